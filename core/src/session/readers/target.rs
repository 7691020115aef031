//! The value that a path such as `Bag.Slots[2].Count` names.

use super::{Refusal, Resolve, refuse};
use crate::archive::{self, Datum, every_field, fields};
use crate::object::ObjectId;
use crate::reflect::{FieldId, Type};
use crate::world::Engine;

pub(super) struct Target {
    /// The last object on the path, which holds the value.
    pub object: ObjectId,
    pub field: FieldId,
    /// All of `field`, and the way down from it.
    pub whole: Datum,
    pub steps: Vec<Step>,
    pub ty: Type,
    /// From `object` on.
    pub path: String,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Step {
    Member(usize),
    Element(usize),
    Key(usize),
    Value(usize),
}

impl Target {
    pub fn find(engine: &Engine, resolve: Resolve, text: &str) -> Result<Target, Refusal> {
        let mut segments = text.split('.');
        let object = resolve(engine, segments.next().unwrap_or_default())?;
        let mut target = Target::member_of(engine, object, segments.next().unwrap_or_default())?;
        for segment in segments {
            target = target.descend(engine, segment)?;
        }
        Ok(target)
    }

    pub fn value(&self) -> &Datum {
        at(&self.whole, &self.steps).unwrap_or(&Datum::Absent)
    }

    fn member_of(engine: &Engine, object: ObjectId, segment: &str) -> Result<Target, Refusal> {
        let (class, name) = (engine.heap.class_of(object)?, segment.split('[').next().unwrap_or_default());
        let Some(field) = engine.registry.find_field(class, name) else {
            return refuse(format!("`{}` has no member `{name}`", engine.registry.record(class).name));
        };
        let whole =
            archive::read(engine, object, field, &every_field).map_err(|fault| fault.message.clone())?;
        let ty = engine.registry.field(field).ty.clone();
        Target { object, field, whole, steps: Vec::new(), ty, path: segment.to_owned() }.index(segment)
    }

    fn descend(mut self, engine: &Engine, segment: &str) -> Result<Target, Refusal> {
        let name = segment.split('[').next().unwrap_or_default();
        let found = match (self.value(), &self.ty, self.steps.last().copied()) {
            (Datum::Object(Some(next)), ..) => return Target::member_of(engine, *next, segment),
            (Datum::Object(None), ..) => return refuse(format!("`{}` is null", self.path)),
            (Datum::Subobject(own), ..) => {
                let own = engine
                    .heap
                    .find_object(Some(self.object), own)
                    .ok_or_else(|| format!("`{own}` is gone"))?;
                return Target::member_of(engine, own, segment);
            }
            (_, Type::Map(key, value), Some(Step::Element(index))) if matches!(name, "Key" | "Value") => {
                self.steps.pop();
                Some(if name == "Key" { (Step::Key(index), &**key) } else { (Step::Value(index), &**value) })
            }
            (_, Type::Record(record), _) => {
                let mut members = fields(&engine.registry, *record).into_iter().enumerate();
                members
                    .rfind(|(_, field)| *field.name == *name)
                    .map(|(index, field)| (Step::Member(index), &field.ty))
            }
            _ => None,
        };
        let Some((step, ty)) = found else {
            return refuse(format!("`{}` has no member `{name}`", self.path));
        };
        self.ty = ty.clone();
        self.steps.push(step);
        self.path = format!("{}.{segment}", self.path);
        self.index(segment)
    }

    /// Follows each `[N]` of a segment. A map's pair keeps the map's type until `Key` or `Value` follows.
    fn index(mut self, segment: &str) -> Result<Target, Refusal> {
        for digits in segment.split('[').skip(1) {
            let count = if self.ty.elements().next().is_some() { self.value().count() } else { 0 };
            let Some(index) = digits.trim_end_matches(']').parse().ok().filter(|index| *index < count) else {
                return refuse(format!("there is no `{}`: it has {count} elements", self.path));
            };
            self.steps.push(Step::Element(index));
            if !matches!(self.ty, Type::Map(..)) {
                let element = self.ty.elements().next().cloned();
                self.ty = element.unwrap_or(Type::Void);
            }
        }
        Ok(self)
    }
}

pub(super) fn at<'a>(whole: &'a Datum, steps: &[Step]) -> Option<&'a Datum> {
    steps.iter().try_fold(whole, |datum, step| match (datum, step) {
        (Datum::Map(pairs), Step::Key(index)) => Some(&pairs.get(*index)?.0),
        (Datum::Map(pairs), Step::Value(index)) => Some(&pairs.get(*index)?.1),
        (_, Step::Member(index) | Step::Element(index)) => datum.parts().get(*index),
        _ => None,
    })
}

pub(super) fn at_mut<'a>(whole: &'a mut Datum, steps: &[Step]) -> Option<&'a mut Datum> {
    steps.iter().try_fold(whole, |datum, step| match (datum, step) {
        (Datum::Map(pairs), Step::Key(index)) => Some(&mut pairs.get_mut(*index)?.0),
        (Datum::Map(pairs), Step::Value(index)) => Some(&mut pairs.get_mut(*index)?.1),
        (Datum::Struct(parts) | Datum::List(parts), Step::Member(index) | Step::Element(index)) => {
            parts.get_mut(*index)
        }
        _ => None,
    })
}
