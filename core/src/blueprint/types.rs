//! The types of pins, and the values that can be typed into them.
//!
//! A pin's type is a reflected [`Type`] with the distinctions that Blueprint lacks taken out: `float`
//! and `double` are one, and so are the kinds of object pointer.

use std::sync::Arc;

use crate::reflect::{IntKind, Name, PointerKind, RecordId, RecordKind, Registry, Type};

pub(crate) const EXEC: Type = Type::Void;
/// Takes the type of whatever is wired to it.
pub(crate) const WILDCARD: Type = Type::Auto;
pub(crate) const BYTE: Type = Type::Int(IntKind::U8);

/// The types that have a word of their own in the text form, and their names in the editor.
pub(crate) const BASIC_TYPES: [(&str, &str, Type); 10] = [
    ("bool", "Boolean", Type::Bool),
    ("int", "Integer", Type::INT32),
    ("float", "Float", Type::Double),
    ("string", "String", Type::String),
    ("name", "Name", Type::Name),
    ("text", "Text", Type::Text),
    ("byte", "Byte", BYTE),
    ("int64", "Integer64", Type::Int(IntKind::I64)),
    ("exec", "Exec", EXEC),
    ("wildcard", "Wildcard", WILDCARD),
];

/// A value that is known when the graph is compiled.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Constant {
    Bool(bool),
    Byte(u8),
    Int(i32),
    Int64(i64),
    Float(f64),
    String(Name),
    Name(Name),
    Class(RecordId),
    None,
    /// The values of a struct's first members.
    Struct(RecordId, Vec<Constant>),
    /// An empty container.
    Empty,
}

pub(crate) fn object(class: RecordId) -> Type {
    Type::Object(PointerKind::Raw, class)
}

pub(crate) fn array(element: Type) -> Type {
    Type::Array(Arc::new(element))
}

/// The type of the pin for a C++ member or parameter.
pub(crate) fn pin_type(registry: &Registry, ty: &Type) -> Type {
    match ty.value() {
        Type::Object(PointerKind::Raw | PointerKind::ObjectPtr, class)
            if &*registry.record(*class).name == "UClass" =>
        {
            Type::Object(PointerKind::Subclass, registry.ancestors(*class).last().unwrap_or(*class))
        }
        Type::Float => Type::Double,
        Type::EnumAsByte(id) => Type::Enum(*id),
        Type::Object(PointerKind::ObjectPtr | PointerKind::Weak, class) => object(*class),
        Type::Array(element) => array(pin_type(registry, element)),
        other => other.clone(),
    }
}

/// The type itself, or for an array that of its elements.
pub(crate) fn element_type(ty: &Type) -> &Type {
    if let Type::Array(element) = ty { element } else { ty }
}

pub(crate) fn is_wild(ty: &Type) -> bool {
    *element_type(ty) == WILDCARD
}

/// A reflected class, by its C++ name or by the name of its Blueprint.
pub(crate) fn find_class(registry: &Registry, name: &str) -> Result<RecordId, String> {
    let found = registry.find_record(name).or_else(|| registry.find_record(&format!("{name}_C")));
    match found.map(|id| (id, registry.record(id).kind)) {
        Some((id, RecordKind::Class)) => Ok(id),
        Some(_) => Err(format!("`{name}` is not a `UCLASS`, so Blueprint cannot see it")),
        None => Err(format!("there is no class called `{name}`")),
    }
}

/// Reads `int`, `AActor`, `class<AActor>`, `FVector`, `EMode`, or one of those and `[]`.
pub(crate) fn read_type(registry: &Registry, text: &str) -> Result<Type, String> {
    if let Some(element) = text.strip_suffix("[]") {
        if element.ends_with(']') || element == "exec" {
            return Err(format!("Blueprint has no array of `{element}`"));
        }
        return read_type(registry, element).map(array);
    }
    if let Some(class) = text.strip_prefix("class<").and_then(|rest| rest.strip_suffix('>')) {
        return Ok(Type::Object(PointerKind::Subclass, find_class(registry, class)?));
    }
    if let Some((.., ty)) = BASIC_TYPES.iter().find(|(word, ..)| *word == text) {
        return Ok(ty.clone());
    }
    let structure = registry.find_record(text).filter(|id| registry.record(*id).kind == RecordKind::Struct);
    let (ty, metadata) = match (structure, registry.enums().find(|(_, found)| &*found.name == text)) {
        (Some(id), _) => (Type::Record(id), &registry.record(id).metadata),
        (_, Some((id, found))) => (Type::Enum(id), &found.metadata),
        _ => return find_class(registry, text).map(object),
    };
    if metadata.is_set("BlueprintType") { Ok(ty) } else { Err(format!("`{text}` is not a `BlueprintType`")) }
}

/// The inverse of [`read_type`].
pub(crate) fn write_type(registry: &Registry, ty: &Type) -> String {
    match ty {
        Type::Array(element) => format!("{}[]", write_type(registry, element)),
        Type::Object(PointerKind::Raw, class) => registry.record(*class).name.to_string(),
        Type::Object(PointerKind::Subclass, class) => format!("class<{}>", registry.record(*class).name),
        _ => basic(ty).map_or_else(|| registry.type_name(ty), |(word, ..)| (*word).into()),
    }
}

/// The type as the editor names it: `Array of Actor Object Reference`.
pub(crate) fn type_label(registry: &Registry, ty: &Type) -> String {
    match ty {
        Type::Array(element) => format!("Array of {}", type_label(registry, element)),
        Type::Object(PointerKind::Raw, class) => {
            format!("{} Object Reference", class_label(registry, *class))
        }
        Type::Object(PointerKind::Subclass, class) => {
            format!("{} Class Reference", class_label(registry, *class))
        }
        Type::Record(id) => class_label(registry, *id),
        Type::Function(_) => "Delegate".into(),
        _ => basic(ty).map_or_else(|| registry.type_name(ty), |(_, label, _)| (*label).into()),
    }
}

fn basic(ty: &Type) -> Option<&'static (&'static str, &'static str, Type)> {
    static TYPES: [(&str, &str, Type); 10] = BASIC_TYPES;
    TYPES.iter().find(|(.., basic)| basic == ty)
}

pub(crate) fn class_label(registry: &Registry, class: RecordId) -> String {
    let name = registry.record(class).engine_name();
    name.strip_suffix("_C").map_or_else(|| label(name), str::to_owned)
}

/// `Is Armed` for `bIsArmed`.
pub(crate) fn label(name: &str) -> String {
    let name = name.strip_prefix('b').filter(|rest| rest.starts_with(char::is_uppercase)).unwrap_or(name);
    let mut words = String::new();
    for letter in name.chars() {
        if (letter.is_uppercase() || letter.is_ascii_digit()) && words.ends_with(char::is_lowercase) {
            words.push(' ');
        }
        words.push(if letter == '_' { ' ' } else { letter });
    }
    words
}

/// The value that `text` gives a pin of this type. Empty text is the type's zero.
pub(crate) fn read_literal(registry: &Registry, ty: &Type, text: &str) -> Result<Constant, String> {
    let trimmed = text.trim();
    let number = if trimmed.is_empty() { "0" } else { trimmed };
    let constant = match ty {
        Type::String | Type::Text => Some(Constant::String(text.into())),
        Type::Name => Some(Constant::Name(text.into())),
        Type::Bool if trimmed.is_empty() => Some(Constant::Bool(false)),
        Type::Bool => trimmed.parse().ok().map(Constant::Bool),
        Type::Int(IntKind::U8) => number.parse().ok().map(Constant::Byte),
        Type::Int(IntKind::I64) => number.parse().ok().map(Constant::Int64),
        Type::Int(_) => number.parse().ok().map(Constant::Int),
        Type::Double => number.parse().ok().filter(|value: &f64| value.is_finite()).map(Constant::Float),
        Type::Enum(_) if trimmed.is_empty() => Some(Constant::Byte(0)),
        Type::Enum(id) => {
            let found = registry.enumeration(*id).values.iter().find(|value| &*value.name == trimmed);
            found.and_then(|found| found.value).map(|value| Constant::Byte(value as u8))
        }
        Type::Object(..) if matches!(trimmed, "" | "None") => Some(Constant::None),
        Type::Object(PointerKind::Subclass, base) => Some(find_class(registry, trimmed)?)
            .filter(|class| registry.is_a(*class, *base))
            .map(Constant::Class),
        _ if trimmed.is_empty() => Some(Constant::Empty),
        Type::Record(id) if is_numeric_struct(registry, *id) => read_numbers(registry, *id, trimmed),
        _ => None,
    };
    constant.ok_or_else(|| format!("`{text}` is not a value of type {}", type_label(registry, ty)))
}

/// Whether the struct is like `FVector`, whose value can be typed as `1, 2, 3`.
pub(crate) fn is_numeric_struct(registry: &Registry, id: RecordId) -> bool {
    let record = registry.record(id);
    let is_number = |ty: &Type| matches!(ty, Type::Float | Type::Double | Type::Int(_));
    record.parent.is_none()
        && !record.fields.is_empty()
        && record.fields.iter().all(|field| is_number(&field.ty))
}

fn read_numbers(registry: &Registry, id: RecordId, text: &str) -> Option<Constant> {
    let fields = &registry.record(id).fields;
    let values = fields.iter().zip(text.split(','));
    let values =
        values.map(|(field, text)| read_literal(registry, &pin_type(registry, &field.ty), text).ok());
    let values = values.collect::<Option<_>>()?;
    (text.split(',').count() == fields.len()).then_some(Constant::Struct(id, values))
}

impl Constant {
    pub fn text(&self, registry: &Registry) -> String {
        match self {
            Self::Bool(value) => value.to_string(),
            Self::Byte(value) => value.to_string(),
            Self::Int(value) => value.to_string(),
            Self::Int64(value) => value.to_string(),
            Self::Float(value) => format!("{value:?}"),
            Self::String(text) | Self::Name(text) => format!("\"{text}\""),
            Self::Class(class) => registry.record(*class).name.to_string(),
            Self::None => "None".into(),
            Self::Struct(_, values) => {
                format!(
                    "({})",
                    values.iter().map(|value| value.text(registry)).collect::<Vec<_>>().join(", ")
                )
            }
            Self::Empty => "()".into(),
        }
    }
}
