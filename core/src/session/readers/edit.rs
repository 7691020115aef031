//! Changing a value: as C++ would, or through the Details panel and under its rules.

use super::command::Change;
use super::literal::{Literal, Typing, value_text};
use super::target::{Step, Target, at, at_mut};
use super::{Refusal, Resolve, State, is_defaults, is_reflected, refuse};
use crate::archive::{self, Datum, Elements, as_double, convert, default_value, fields};
use crate::object::ObjectId;
use crate::reflect::{RecordKind, Registry, Type};
use crate::session::details::{self, Control};
use crate::world::{Engine, Outcome};

impl State {
    pub(super) fn change(
        &mut self,
        engine: &mut Engine,
        resolve: Resolve,
        field: &str,
        change: &Change,
        in_details: bool,
    ) -> Result<String, Refusal> {
        let mut target = Target::find(engine, resolve, field)?;
        engine.default_object(engine.heap.class_of(target.object)?)?;
        let last_step = target.steps.last().copied();
        if let (Change::DeleteElement, Some((container, _))) = (change, field.rsplit_once('[')) {
            target = Target::find(engine, resolve, container)?;
        }
        let control = in_details.then(|| self.editable_control(engine, &target, change)).transpose()?;
        let value = match change {
            Change::To(literal) => clamped(
                typed(engine, resolve, Some(target.object), literal, &target.ty)?,
                &target.ty,
                control,
            ),
            Change::Reset => {
                match at(&self.default_of(engine, target.object, target.field)?, &target.steps) {
                    Some(default) => default.clone(),
                    None => default_value(engine, &target.ty)?,
                }
            }
            Change::AddElement => with_new_element(engine, &target)?,
            Change::DeleteElement => without_element(target.value().clone(), last_step),
        };
        let followers = self.store(engine, &target, value)?;
        let whole = archive::read(engine, target.object, target.field, &is_reflected)?;
        let text = value_text(engine, at(&whole, &target.steps).unwrap_or(&Datum::Absent), &target.ty);
        let sentence = match text.chars().count() {
            ..=60 if text != "…" => format!("`{}` is now `{text}`", target.path),
            _ => format!("`{}` has changed", target.path),
        };
        Ok(match followers {
            0 => format!("{sentence}."),
            1 => format!("{sentence}, and so it is in the one object that still had the old default."),
            count => {
                format!("{sentence}, and so it is in the {count} objects that still had the old default.")
            }
        })
    }

    /// The panel's own row decides, so that what it shows and what it allows cannot differ.
    fn editable_control(
        &self,
        engine: &Engine,
        target: &Target,
        change: &Change,
    ) -> Result<Control, Refusal> {
        let panel = details::panel(engine, self, target.object)?;
        let Some(row) = panel.row(&target.path) else {
            return refuse(format!("Details does not show `{}`", target.path));
        };
        if let Some(reason) = &row.read_only {
            return refuse(format!("`{}` is read-only in Details: {reason}", target.path));
        }
        let is_offered = match (change, &row.control) {
            (Change::To(Literal::Group(parts)), Control::Container { can_resize, .. }) => {
                *can_resize && parts.is_empty()
            }
            (Change::To(Literal::Group(_)), _) => false,
            (Change::To(Literal::Word(word)), Control::Pointer { can_clear: false, .. }) => {
                !matches!(word.as_str(), "None" | "nullptr")
            }
            (Change::To(_), _) => true,
            (_, control) => matches!(control, Control::Container { can_resize: true, .. }),
        };
        if is_offered {
            Ok(row.control.clone())
        } else {
            refuse(format!("Details offers no such change to `{}`", target.path))
        }
    }

    /// Returns how many other objects took the value too, because it is a default.
    fn store(&mut self, engine: &mut Engine, target: &Target, value: Datum) -> Result<usize, Refusal> {
        let mut whole = target.whole.clone();
        *at_mut(&mut whole, &target.steps)
            .ok_or_else(|| format!("name `{}.Key` or `.Value`", target.path))? = value;
        if has_equal_keys(&engine.registry, &whole, &engine.registry.field(target.field).ty) {
            return refuse("a set or map cannot hold the same key twice");
        }
        let before = archive::read(engine, target.object, target.field, &is_reflected)?;
        archive::write(engine, target.object, &[(target.field, whole)], Elements::Kept)?;
        if !is_defaults(engine, target.object) || engine.registry.field(target.field).property.is_none() {
            return Ok(0);
        }
        self.constructed.entry((target.object, target.field)).or_insert_with(|| before.clone());
        Ok(pass_on_default(engine, target, &before)?)
    }
}

/// As in the editor, an object follows a default for as long as it has not been given a value of its own.
fn pass_on_default(engine: &mut Engine, target: &Target, before: &Datum) -> Outcome<usize> {
    let class = engine.heap.class_of(target.object)?;
    engine.override_default(class, target.field);
    let after = archive::read(engine, target.object, target.field, &is_reflected)?;
    // A struct's members follow one by one, and a container only as a whole.
    let steps =
        &target.steps[..target.steps.iter().take_while(|step| matches!(step, Step::Member(_))).count()];
    let is_kin =
        |object: &ObjectId| engine.heap.class_of(*object).is_ok_and(|own| engine.registry.is_a(own, class));
    let kin: Vec<ObjectId> =
        engine.heap.objects().filter(|object| *object != target.object).filter(is_kin).collect();
    let mut followers = 0;
    for object in kin {
        let mut whole = archive::read(engine, object, target.field, &is_reflected)?;
        if let (Some(own), Some(new)) = (at_mut(&mut whole, steps), at(&after, steps))
            && Some(&*own) == at(before, steps)
        {
            *own = new.clone();
            archive::write(engine, object, &[(target.field, whole)], Elements::Kept)?;
            followers += 1;
        }
    }
    Ok(followers)
}

pub(super) fn typed(
    engine: &mut Engine,
    resolve: Resolve,
    holder: Option<ObjectId>,
    literal: &Literal,
    ty: &Type,
) -> Result<Datum, Refusal> {
    // Class objects are made when first asked for.
    for word in literal.words() {
        if let Some(class) = engine
            .registry
            .find_record(word)
            .filter(|id| engine.registry.record(*id).kind == RecordKind::Class)
        {
            engine.class_object(class)?;
        }
    }
    Ok(Typing { engine, resolve, holder }.datum(literal, ty)?)
}

fn clamped(value: Datum, ty: &Type, control: Option<Control>) -> Datum {
    let Some(Control::Number { clamp: (least, most), .. }) = control else { return value };
    let number = as_double(value.bits(), ty);
    let broken = least.filter(|least| number < *least).or(most.filter(|most| number > *most));
    broken.map_or(value, |limit| Datum::Number(convert(limit.to_bits(), &Type::Double, ty)))
}

fn with_new_element(engine: &mut Engine, target: &Target) -> Outcome<Datum> {
    let mut container = target.value().clone();
    match (&mut container, &target.ty) {
        (Datum::Map(pairs), Type::Map(key, value)) => {
            pairs.push((default_value(engine, key)?, default_value(engine, value)?))
        }
        (Datum::List(items), Type::Optional(value)) => *items = vec![default_value(engine, value)?],
        (Datum::List(items), Type::Array(element) | Type::Set(element)) => {
            items.push(default_value(engine, element)?)
        }
        _ => {}
    }
    Ok(container)
}

fn without_element(mut container: Datum, step: Option<Step>) -> Datum {
    match (&mut container, step) {
        (Datum::Map(pairs), Some(Step::Element(index))) => drop(pairs.remove(index)),
        (Datum::List(items), Some(Step::Element(index))) => drop(items.remove(index)),
        _ => {}
    }
    container
}

fn has_equal_keys(registry: &Registry, datum: &Datum, ty: &Type) -> bool {
    let repeats = |keys: Vec<&Datum>| {
        let mut keys: Vec<Datum> = keys.into_iter().cloned().collect();
        let ignore_case = &mut |part: &mut Datum| {
            if let Datum::Text(text) = part {
                text.make_ascii_lowercase();
            }
        };
        keys.iter_mut().for_each(|key| key.visit(ignore_case));
        let mut seen = std::collections::BTreeSet::new();
        !keys.into_iter().all(|key| seen.insert(key))
    };
    match (datum, ty) {
        (Datum::List(keys), Type::Set(_)) => repeats(keys.iter().collect()),
        (Datum::Map(pairs), Type::Map(_, value)) => {
            repeats(pairs.iter().map(|pair| &pair.0).collect())
                || pairs.iter().any(|pair| has_equal_keys(registry, &pair.1, value))
        }
        (Datum::Struct(members), Type::Record(record)) => fields(registry, *record)
            .iter()
            .zip(members)
            .any(|(field, member)| has_equal_keys(registry, member, &field.ty)),
        _ => ty
            .elements()
            .any(|element| datum.parts().iter().any(|item| has_equal_keys(registry, item, element))),
    }
}
