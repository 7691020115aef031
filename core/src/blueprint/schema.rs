//! What may be wired to what. The schema keeps no state: it looks at two pins and answers.

use super::nodes::Pin;
use super::types::{BYTE, EXEC, WILDCARD, class_label, pin_type, type_label};
use crate::reflect::{FunctionId, PointerKind, Registry, Type};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Response {
    Allow,
    /// Allowed through a node that calls this function.
    Convert(FunctionId),
    Refuse(String),
}

/// The pins may come in either order.
pub(crate) fn can_connect(registry: &Registry, first: &Pin, second: &Pin, on_one_node: bool) -> Response {
    let refuse = |reason: &str| Response::Refuse(reason.into());
    let (from, to) = if first.is_input { (second, first) } else { (first, second) };
    if on_one_node {
        refuse("Both pins are on the same node.")
    } else if from.is_input == to.is_input {
        refuse(if from.is_input { "Both pins are inputs." } else { "Both pins are outputs." })
    } else if from.is_orphan || to.is_orphan {
        refuse("That pin no longer exists.")
    } else if (from.ty == EXEC) != (to.ty == EXEC) {
        refuse("An execution pin says when, and a data pin says what. They cannot be joined.")
    } else if fits(registry, &from.ty, &to.ty) {
        Response::Allow
    } else {
        let convert = conversion(registry, &from.ty, &to.ty).map(Response::Convert);
        convert.unwrap_or_else(|| Response::Refuse(mismatch(registry, &from.ty, &to.ty)))
    }
}

/// Whether a value of one type can flow unchanged into a pin of another.
fn fits(registry: &Registry, from: &Type, to: &Type) -> bool {
    match (from, to) {
        (Type::Array(from), Type::Array(to)) => fits(registry, from, to),
        (Type::Array(_), _) | (_, Type::Array(_)) => false,
        (Type::Function(_), _) | (_, Type::Function(_)) => from == to,
        (Type::Object(from_kind, from), Type::Object(to_kind, to)) => {
            from_kind == to_kind && registry.is_a(*from, *to)
        }
        (Type::Enum(_), _) if *to == BYTE => true,
        _ => from == to || *from == WILDCARD || *to == WILDCARD,
    }
}

/// Conversions are not built in either: they are functions marked `BlueprintAutocast`.
fn conversion(registry: &Registry, from: &Type, to: &Type) -> Option<FunctionId> {
    let (id, _) = registry.functions().find(|(_, function)| {
        function
            .reflected
            .as_ref()
            .is_some_and(|reflected| reflected.metadata.get("BlueprintAutocast").is_some())
            && function.is_static()
            && pin_type(registry, &function.returns) == *to
            && matches!(&function.params[..], [only] if fits(registry, from, &pin_type(registry, &only.ty)))
    })?;
    Some(id)
}

fn mismatch(registry: &Registry, from: &Type, to: &Type) -> String {
    let advice = match (from, to) {
        (Type::Function(_), Type::Function(_)) => {
            return "The event's inputs differ from the delegate's.".into();
        }
        (Type::Object(PointerKind::Raw, base), Type::Object(PointerKind::Raw, derived))
            if registry.is_a(*derived, *base) =>
        {
            format!(" Put a Cast To {} between them.", class_label(registry, *derived))
        }
        (Type::Array(element), _) if fits(registry, element, to) => {
            " Take one element with Get, or each with a For Each Loop.".into()
        }
        _ => String::new(),
    };
    format!("{} is not compatible with {}.{advice}", type_label(registry, from), type_label(registry, to))
}
