//! Values as text, much as the editor copies them: `50`, `"Ada"`, `Rare`, `(Count=3, Item=Sword)`, `(1, 2)`.

use super::Resolve;
use crate::archive::{Datum, MAX_DEPTH, can_point_at, convert, enumerator_text, fields, number_text};
use crate::object::{ObjectFlags, ObjectId};
use crate::reflect::{EnumId, IntKind, PointerKind, RecordId, Type};
use crate::world::Engine;

/// A value before its type is known.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Literal {
    Word(String),
    Quoted(String),
    /// Each part with the name before its `=`, if it has one.
    Group(Vec<(Option<String>, Literal)>),
}

impl Literal {
    pub fn parse(text: &str) -> Result<Literal, String> {
        let mut rest = text;
        let literal = Self::parse_prefix(&mut rest, MAX_DEPTH).filter(|_| rest.trim().is_empty());
        literal
            .ok_or_else(|| format!("`{}` is not a value such as `50`, `\"text\"` or `(1, 2)`", text.trim()))
    }

    fn parse_prefix(rest: &mut &str, depth: usize) -> Option<Literal> {
        if eat(rest, '"') {
            return quoted(rest).map(Literal::Quoted);
        }
        if !eat(rest, '(') {
            let (word, after) = rest.split_at(rest.find(['(', ')', ',', '=', '"']).unwrap_or(rest.len()));
            *rest = after;
            return Some(word.trim())
                .filter(|word| !word.is_empty())
                .map(|word| Literal::Word(word.to_owned()));
        }
        let mut parts = Vec::new();
        while !eat(rest, ')') {
            if !parts.is_empty() && !eat(rest, ',') {
                return None;
            }
            parts.push(match Self::parse_prefix(rest, depth.checked_sub(1)?)? {
                Literal::Word(name) if eat(rest, '=') => (Some(name), Self::parse_prefix(rest, depth - 1)?),
                part => (None, part),
            });
        }
        Some(Literal::Group(parts))
    }

    pub fn words(&self) -> Vec<&str> {
        match self {
            Literal::Word(word) => vec![word],
            Literal::Quoted(_) => Vec::new(),
            Literal::Group(parts) => parts.iter().flat_map(|(_, part)| part.words()).collect(),
        }
    }
}

fn eat(rest: &mut &str, mark: char) -> bool {
    rest.trim_start().strip_prefix(mark).map(|after| *rest = after).is_some()
}

/// The text up to the closing quote.
fn quoted(rest: &mut &str) -> Option<String> {
    let (mut text, mut letters) = (String::new(), rest.chars());
    loop {
        text.push(match letters.next()? {
            '"' => break,
            '\\' => letters.next().map(|escaped| if escaped == 'n' { '\n' } else { escaped })?,
            letter => letter,
        });
    }
    *rest = letters.as_str();
    Some(text)
}

/// Gives literals their types.
pub(super) struct Typing<'a> {
    pub engine: &'a Engine,
    pub resolve: Resolve<'a>,
    /// The object that will hold the value.
    pub holder: Option<ObjectId>,
}

impl Typing<'_> {
    /// Members that a struct's literal does not name are absent.
    pub fn datum(&self, literal: &Literal, ty: &Type) -> Result<Datum, String> {
        use Literal::{Group, Quoted, Word};
        let datum = match (literal, ty) {
            (Word(word), Type::Bool | Type::Int(_) | Type::Float | Type::Double) => {
                number(word, ty).map(Datum::Number)
            }
            (Word(word), Type::Enum(id) | Type::EnumAsByte(id)) => self.enumerator(*id, word),
            (Quoted(name), Type::Name) if name.is_empty() => Some(Datum::Text("None".into())),
            (Word(text) | Quoted(text), Type::String | Type::Text | Type::Name) => {
                Some(Datum::Text(text.clone()))
            }
            (Quoted(path), Type::Object(PointerKind::Soft | PointerKind::SoftClass, _)) => {
                Some(Datum::Text(path.clone()))
            }
            (Word(word), Type::Object(kind, class)) => Some(self.pointer(*kind, *class, word)?),
            (Group(parts), Type::Record(record)) => Some(self.members(*record, parts)?),
            (Group(parts), Type::Map(key, value)) => Some(Datum::Map(
                parts.iter().map(|part| self.pair(part, key, value)).collect::<Result<_, _>>()?,
            )),
            (Group(parts), Type::Optional(_)) if parts.len() > 1 => None,
            (Group(parts), Type::FixedArray(_, length)) if parts.len() != *length as usize => None,
            (
                Group(parts),
                Type::Array(element)
                | Type::Set(element)
                | Type::Optional(element)
                | Type::FixedArray(element, _),
            ) => Some(Datum::List(
                parts.iter().map(|(_, part)| self.datum(part, element)).collect::<Result<_, _>>()?,
            )),
            _ => None,
        };
        datum.ok_or_else(|| {
            let given = if let Word(text) | Quoted(text) = literal {
                format!("`{text}`")
            } else {
                "that list".into()
            };
            format!("{given} is not a value of type `{}`", self.engine.registry.type_name(ty))
        })
    }

    fn enumerator(&self, id: EnumId, word: &str) -> Option<Datum> {
        let name = word.rsplit("::").next()?;
        let declared = self.engine.registry.enumeration(id);
        match declared.values.iter().find(|known| *known.name == *name) {
            Some(known) => Some(Datum::Number(known.value? as u64)),
            None => number(word, &Type::Int(declared.underlying)).map(Datum::Number),
        }
    }

    fn pointer(&self, kind: PointerKind, class: RecordId, word: &str) -> Result<Datum, String> {
        let Engine { heap, registry, .. } = self.engine;
        let is_soft = matches!(kind, PointerKind::Soft | PointerKind::SoftClass);
        if matches!(word, "None" | "nullptr") {
            return Ok(if is_soft { Datum::Text(String::new()) } else { Datum::Object(None) });
        }
        if let Some(own) = heap
            .find_object(self.holder, word)
            .filter(|own| heap.flags(*own).contains(ObjectFlags::DEFAULT_SUBOBJECT))
            && can_point_at(self.engine, kind, class, own)
            && !is_soft
        {
            return Ok(Datum::Subobject(heap.name(own)));
        }
        let wants_class = matches!(kind, PointerKind::Subclass | PointerKind::SoftClass)
            || *registry.record(class).name == *"UClass";
        let target = match registry.find_record(word).filter(|_| wants_class) {
            Some(named) => {
                heap.class_object(named).ok_or_else(|| format!("nothing points at the class `{word}`"))?
            }
            None => (self.resolve)(self.engine, word)?,
        };
        if !can_point_at(self.engine, kind, class, target) {
            return Err(format!("`{word}` is not a `{}`", registry.record(class).name));
        }
        Ok(if is_soft { Datum::Text(heap.path_name(target)) } else { Datum::Object(Some(target)) })
    }

    /// Parts without names fill the members in order.
    fn members(&self, record: RecordId, parts: &[(Option<String>, Literal)]) -> Result<Datum, String> {
        let all = fields(&self.engine.registry, record);
        let mut members = vec![Datum::Absent; all.len()];
        let mut in_order = (0..all.len()).filter(|index| all[*index].property.is_some());
        for (name, part) in parts {
            let index = match name {
                Some(name) => all.iter().position(|field| *field.name == **name),
                None => in_order.next(),
            };
            let missing = name.as_ref().map_or("more members".into(), |name| format!("member `{name}`"));
            let index = index
                .ok_or_else(|| format!("`{}` has no {missing}", self.engine.registry.record(record).name))?;
            members[index] = self.datum(part, &all[index].ty)?;
        }
        Ok(Datum::Struct(members))
    }

    /// `(Key, Value)` or `Key=Value`
    fn pair(
        &self,
        part: &(Option<String>, Literal),
        key: &Type,
        value: &Type,
    ) -> Result<(Datum, Datum), String> {
        let (left, right) = match part {
            (Some(word), right) => (&Literal::Word(word.clone()), right),
            (None, Literal::Group(halves)) if halves.len() == 2 => (&halves[0].1, &halves[1].1),
            _ => return Err("a map is written `((Key, Value), (Key, Value))`".into()),
        };
        Ok((self.datum(left, key)?, self.datum(right, value)?))
    }
}

/// `None` for a number that the type cannot hold.
fn number(word: &str, ty: &Type) -> Option<u64> {
    match ty {
        Type::Bool => {
            ["false", "true"].iter().position(|known| known.eq_ignore_ascii_case(word)).map(|at| at as u64)
        }
        Type::Int(IntKind::U64) => word.parse().ok(),
        Type::Int(_) => {
            word.parse::<i64>().ok().map(|whole| whole as u64).filter(|bits| convert(*bits, ty, ty) == *bits)
        }
        _ => {
            let bits = convert(word.trim_end_matches('f').parse::<f64>().ok()?.to_bits(), &Type::Double, ty);
            f64::from_bits(bits).is_finite().then_some(bits)
        }
    }
}

/// The text that [`Typing::datum`] reads back.
pub(crate) fn value_text(engine: &Engine, datum: &Datum, ty: &Type) -> String {
    let group = |parts: Vec<String>| format!("({})", parts.join(", "));
    match (datum, ty) {
        (Datum::Number(bits), Type::Enum(id) | Type::EnumAsByte(id)) => {
            enumerator_text(&engine.registry, *id, *bits)
        }
        (Datum::Number(bits), _) => number_text(*bits, ty),
        (Datum::Text(path), Type::Object(..)) if path.is_empty() => "None".into(),
        (Datum::Text(text), _) => {
            format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"))
        }
        (Datum::Subobject(name), _) => name.clone(),
        (Datum::Object(None), _) => "None".into(),
        (Datum::Object(Some(target)), _) => match engine.heap.represented_class(*target) {
            Some(class) => engine.registry.record(class).name.to_string(),
            None => engine.heap.name(*target),
        },
        (Datum::Struct(members), Type::Record(record)) => {
            let known = fields(&engine.registry, *record)
                .into_iter()
                .zip(members)
                .filter(|(_, it)| **it != Datum::Absent);
            group(
                known
                    .map(|(field, it)| format!("{}={}", field.name, value_text(engine, it, &field.ty)))
                    .collect(),
            )
        }
        (Datum::List(items), _) => group(
            ty.elements()
                .flat_map(|element| items.iter().map(move |it| value_text(engine, it, element)))
                .collect(),
        ),
        (Datum::Map(pairs), Type::Map(key, value)) => {
            let pair = |pair: &(Datum, Datum)| {
                group(vec![value_text(engine, &pair.0, key), value_text(engine, &pair.1, value)])
            };
            group(pairs.iter().map(pair).collect())
        }
        _ => "…".into(),
    }
}
