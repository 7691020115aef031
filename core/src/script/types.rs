//! What the interpreter asks of a type, where the type alone can answer.

use crate::object::{Address, Name, ObjectId};
use crate::reflect::{PointerKind, Type};
use crate::world::Value;

/// What stands in for the result of a call that is passed over. It converts to the zero of any type.
const OPAQUE: &str = "(passed over)";
const NULL: &str = "nullptr_t";

pub(super) fn opaque() -> Type {
    Type::Unknown(OPAQUE.into())
}

pub(super) fn is_opaque(ty: &Type) -> bool {
    matches!(ty, Type::Unknown(name) if **name == *OPAQUE || super::engine::is_harmless_type(name))
}

pub(super) fn null() -> Type {
    Type::Unknown(NULL.into())
}

pub(super) fn is_null(ty: &Type) -> bool {
    matches!(ty, Type::Unknown(name) if **name == *NULL)
}

/// `const TCHAR*`, which in the model is the address of a whole string.
pub(super) fn characters() -> Type {
    Type::Pointer(Type::Char.into())
}

pub(super) fn is_characters(ty: &Type) -> bool {
    matches!(ty, Type::Pointer(target) if **target == Type::Char)
}

pub(super) fn is_pointer(ty: &Type) -> bool {
    match ty {
        Type::Object(kind, _) => kind.needs_tracking(),
        _ => matches!(ty, Type::Pointer(_)) || is_null(ty),
    }
}

/// Whether a value travels as its bits. Any other travels as its address.
pub(super) fn is_scalar(ty: &Type) -> bool {
    use Type::*;
    is_pointer(ty)
        || matches!(ty, Void | Bool | Int(_) | Char | Float | Double | Name | Enum(_) | EnumAsByte(_))
        || matches!(ty, Reference(_) | FieldPath(_) | Auto | Unknown(_))
}

/// The class template, or the library's class, that declares the members of a type, and its arguments.
pub(super) fn template_of(ty: &Type) -> Option<(&str, Vec<Type>)> {
    let name = match ty {
        Type::Object(PointerKind::Raw, _) => return None,
        Type::Object(PointerKind::Lazy, class) => {
            return Some(("TWeakObjectPtr", vec![Type::Record(*class)]));
        }
        Type::Object(kind, class) => return Some((kind.template(), vec![Type::Record(*class)])),
        Type::Smart(kind, target) => return Some((kind.template(), vec![(**target).clone()])),
        Type::Template(name, arguments) => return Some((name, arguments.to_vec())),
        Type::EnumAsByte(id) => return Some(("TEnumAsByte", vec![Type::Enum(*id)])),
        Type::Name => "FName",
        Type::String => "FString",
        Type::Text => "FText",
        Type::Array(_) => "TArray",
        Type::Set(_) => "TSet",
        Type::Map(..) => "TMap",
        Type::Optional(_) => "TOptional",
        Type::Function(_) => "TFunction",
        Type::Delegate(delegate) if delegate.is_multicast => "TMulticastDelegate",
        Type::Delegate(_) => "TDelegate",
        _ => return None,
    };
    Some((name, ty.elements().cloned().collect()))
}

/// What a range-`for` or a braced list sees in a container.
pub(super) fn element_of(ty: &Type) -> Option<Type> {
    match ty {
        Type::Array(element) | Type::Set(element) | Type::FixedArray(element, _) => Some((**element).clone()),
        Type::Map(..) => Some(Type::Template("TPair".into(), ty.elements().cloned().collect())),
        _ => None,
    }
}

/// The engine's form of an argument or a result.
pub(super) fn to_value(ty: &Type, bits: u64) -> Value {
    match ty {
        Type::Void => Value::Void,
        Type::Bool => Value::Bool(bits != 0),
        Type::Int(_) | Type::Char | Type::Enum(_) | Type::EnumAsByte(_) => Value::Int(bits as i64),
        Type::Float | Type::Double => Value::Float(f64::from_bits(bits)),
        Type::Name => Value::Name(Name::from_slot(bits)),
        Type::Object(kind, _) if kind.needs_tracking() => Value::Object(ObjectId::from_slot(bits)),
        _ => Value::Place(Address::from_slot(bits)),
    }
}

pub(super) fn to_bits(ty: &Type, value: Value) -> u64 {
    match value {
        Value::Void => 0,
        Value::Bool(value) => value.into(),
        Value::Int(value) => value as u64,
        Value::Float(value) if *ty == Type::Float => f64::from(value as f32).to_bits(),
        Value::Float(value) => value.to_bits(),
        Value::Name(name) => name.to_slot(),
        Value::Object(object) => ObjectId::slot_of(object),
        Value::Place(at) => at.to_slot(),
    }
}
