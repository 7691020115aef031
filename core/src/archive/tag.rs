//! What a save holds. Every tag carries its own name and type, so a file makes sense without its class.

use std::fmt;

use super::datum::ATOMIC_STRUCTS;
use crate::reflect::{IntKind, PointerKind, Registry, Type};

/// One object's saved properties.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Saved {
    /// The engine's name of the class, without its prefix.
    pub class: String,
    pub tags: Vec<Tag>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tag {
    pub name: String,
    pub ty: TagType,
    /// Which element of a C array this is. Each gets a tag of its own.
    pub index: u32,
    pub value: Stored,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Stored {
    Number(u64),
    /// A string, an enumerator's name or an object's path.
    Word(String),
    Tags(Vec<Tag>),
    /// Elements; a map's keys and values in turn; or the numbers of a vector.
    Row(Vec<Stored>),
}

/// A type as a tag spells it: `ArrayProperty(StructProperty(Item))`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TagType {
    pub name: String,
    pub args: Vec<TagType>,
}

/// How a value of some [`TagType`] is laid down.
#[derive(PartialEq, Eq)]
pub(super) enum Form<'a> {
    Number(Type),
    Text,
    Enum,
    Path,
    Tags,
    Doubles(usize),
    /// A count, then for each element one value of each of these types.
    Counted(&'a [TagType]),
}

const NUMBERS: [(&str, Type); 11] = [
    ("Bool", Type::Bool),
    ("Int8", Type::Int(IntKind::I8)),
    ("Int16", Type::Int(IntKind::I16)),
    ("Int", Type::INT32),
    ("Int64", Type::Int(IntKind::I64)),
    ("Byte", Type::Int(IntKind::U8)),
    ("UInt16", Type::Int(IntKind::U16)),
    ("UInt32", Type::Int(IntKind::U32)),
    ("UInt64", Type::Int(IntKind::U64)),
    ("Float", Type::Float),
    ("Double", Type::Double),
];

/// No property's type comes near this, since containers cannot hold containers.
const MAX_TYPE_DEPTH: usize = 8;

impl TagType {
    /// `None` for a type that the model does not save, such as a delegate.
    pub fn of(ty: &Type, registry: &Registry) -> Option<TagType> {
        let named = |name: &str| vec![TagType { name: name.to_owned(), args: Vec::new() }];
        let elements =
            || ty.elements().map(|element| Self::of(element, registry)).collect::<Option<Vec<_>>>();
        let (kind, args) = match ty {
            Type::FixedArray(element, _) => return Self::of(element, registry),
            Type::String => ("Str", Vec::new()),
            Type::Name => ("Name", Vec::new()),
            Type::Text => ("Text", Vec::new()),
            Type::Enum(id) | Type::EnumAsByte(id) => ("Enum", named(&registry.enumeration(*id).name)),
            Type::Record(id) => ("Struct", named(registry.record(*id).engine_name())),
            Type::Object(PointerKind::Soft | PointerKind::SoftClass, _) => ("SoftObject", Vec::new()),
            Type::Object(..) => ("Object", Vec::new()),
            Type::Array(_) => ("Array", elements()?),
            Type::Set(_) => ("Set", elements()?),
            Type::Optional(_) => ("Optional", elements()?),
            Type::Map(..) => ("Map", elements()?),
            _ => (NUMBERS.iter().find(|(_, number)| number == ty)?.0, Vec::new()),
        };
        Some(TagType { name: format!("{kind}Property"), args })
    }

    /// `None` if this is no type that a save can hold.
    pub(super) fn form(&self) -> Option<Form<'_>> {
        Some(match (self.name.strip_suffix("Property")?, self.args.as_slice()) {
            ("Str" | "Name" | "Text", []) => Form::Text,
            ("Object" | "SoftObject", []) => Form::Path,
            ("Enum", [_]) => Form::Enum,
            ("Struct", [which]) => match ATOMIC_STRUCTS.iter().find(|(name, _)| *name == which.name) {
                Some((_, count)) => Form::Doubles(*count),
                None => Form::Tags,
            },
            ("Array" | "Set" | "Optional", parts @ [_]) | ("Map", parts @ [_, _]) => Form::Counted(parts),
            (kind, []) => Form::Number(NUMBERS.iter().find(|(name, _)| *name == kind)?.1.clone()),
            _ => return None,
        })
    }

    pub(super) fn parse(mut text: &str) -> Option<TagType> {
        Self::parse_prefix(&mut text, MAX_TYPE_DEPTH).filter(|_| text.is_empty())
    }

    fn parse_prefix(text: &mut &str, depth: usize) -> Option<TagType> {
        let (name, rest) = text.split_at(text.find(['(', ',', ')']).unwrap_or(text.len()));
        *text = rest;
        let mut args = Vec::new();
        while let Some(rest) = text.strip_prefix(if args.is_empty() { '(' } else { ',' }) {
            *text = rest;
            args.push(Self::parse_prefix(text, depth.checked_sub(1)?)?);
        }
        if !args.is_empty() {
            *text = text.strip_prefix(')')?;
        }
        Some(TagType { name: name.to_owned(), args })
    }
}

impl fmt::Display for TagType {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let args: Vec<String> = self.args.iter().map(TagType::to_string).collect();
        if args.is_empty() {
            out.write_str(&self.name)
        } else {
            write!(out, "{}({})", self.name, args.join(","))
        }
    }
}
