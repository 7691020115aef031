//! Why a member has no row, and the specifier that would bring it in.

use crate::reflect::{Field, PropertyFlags, Registry};
use crate::syntax::{Diagnostic, Edit};

/// `None` for a member that its flags let in.
pub(super) fn why(registry: &Registry, field: &Field, on_defaults: bool) -> Option<Diagnostic> {
    let Some(property) = &field.property else { return Some(unreflected(registry, field)) };
    let annotation = field.decl.as_ref().and_then(|decl| decl.head.annotation.as_ref());
    if !property.flags.contains(PropertyFlags::EDIT) {
        let edit = annotation.map(|annotation| match annotation.specifiers.first() {
            Some(first) => Edit::new(first.span.before(), "EditAnywhere, "),
            None => Edit::new(annotation.span, "UPROPERTY(EditAnywhere)"),
        });
        return Some(with_fix(
            note(field, "it has no `Edit` or `Visible` specifier"),
            "Add `EditAnywhere`",
            edit,
        ));
    }
    let (barrier, scope, place) = match on_defaults {
        true => (PropertyFlags::DISABLE_EDIT_ON_TEMPLATE, "InstanceOnly", "on instances"),
        false => (PropertyFlags::DISABLE_EDIT_ON_INSTANCE, "DefaultsOnly", "in the class defaults"),
    };
    property.flags.contains(barrier).then(|| {
        let verb = if property.flags.contains(PropertyFlags::EDIT_CONST) { "Visible" } else { "Edit" };
        let (written, wider) = (format!("{verb}{scope}"), format!("{verb}Anywhere"));
        let edit = annotation
            .and_then(|annotation| annotation.get(&written))
            .map(|found| Edit::new(found.span, &wider));
        with_fix(note(field, &format!("`{written}` shows it only {place}")), &format!("Use `{wider}`"), edit)
    })
}

pub(super) fn note(field: &Field, reason: &str) -> Diagnostic {
    Diagnostic::note("not-in-details", field.span, format!("`{}`: {reason}.", field.name))
}

fn unreflected(registry: &Registry, field: &Field) -> Diagnostic {
    if registry.property_kind(&field.ty).is_none() {
        return note(field, &format!("the type `{}` cannot be a property", registry.type_name(&field.ty)));
    }
    let edit = field.decl.as_ref().map(|decl| Edit::new(decl.head.span.before(), "UPROPERTY(EditAnywhere) "));
    let reason = "it has no `UPROPERTY`, so the editor does not know that it exists";
    with_fix(note(field, reason), "Add `UPROPERTY(EditAnywhere)`", edit)
}

fn with_fix(note: Diagnostic, title: &str, edit: Option<Edit>) -> Diagnostic {
    match edit {
        Some(edit) => note.with_fix(title, vec![edit]),
        None => note,
    }
}
