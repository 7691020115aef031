//! How generated code spells a function's parameters: in declarations, and as a struct.

use super::property::Member;
use super::writer::Writer;
use crate::reflect::{Function, PointerKind, PropertyFlags, Registry, Type};
use crate::syntax::ast;

/// The parameters, then the return value.
pub(super) fn members(function: &Function) -> Vec<Member<'_>> {
    let types = function.params.iter().map(|param| &param.ty).chain([&function.returns]);
    let properties = function.reflected.iter().flat_map(|reflected| &reflected.properties);
    types
        .zip(properties)
        .enumerate()
        .map(|(index, (ty, property))| Member {
            name: &property.name,
            ty,
            property,
            is_bit_field: false,
            is_instanced: false,
            is_parameter: true,
            is_written_const: function
                .decl
                .as_ref()
                .and_then(|decl| decl.params.get(index))
                .is_some_and(is_written_const),
            span: function.span,
        })
        .collect()
}

fn is_written_const(param: &ast::Param) -> bool {
    match &param.ty.kind {
        ast::TypeKind::Reference(target) => target.is_const,
        _ => param.ty.is_const,
    }
}

impl Member<'_> {
    pub fn is_return(&self) -> bool {
        self.property.flags.contains(PropertyFlags::RETURN_PARM)
    }

    pub fn is_reference(&self) -> bool {
        self.property.flags.contains(PropertyFlags::OUT_PARM) && !self.is_return()
    }

    fn is_const(&self) -> bool {
        self.property.flags.contains(PropertyFlags::CONST_PARM)
    }

    /// The type of a variable that can hold the value.
    pub fn stored_type(&self, registry: &Registry) -> String {
        let points_to_const = self.is_const() && matches!(self.ty.value(), Type::Object(PointerKind::Raw, _));
        format!("{}{}", if points_to_const { "const " } else { "" }, type_name(registry, self.ty.value()))
    }

    fn declared_type(&self, registry: &Registry) -> String {
        let ty = self.stored_type(registry);
        let is_costly = matches!(self.ty, Type::String | Type::Text | Type::Array(_) | Type::Reference(_));
        match (self.is_reference(), self.is_const() && !ty.starts_with("const ")) {
            (true, true) => format!("{ty} const&"),
            (true, false) => format!("{ty}&"),
            (false, _) if is_costly && !self.is_return() => format!("const {ty}&"),
            (false, true) => format!("const {ty}"),
            (false, false) => ty,
        }
    }
}

/// With no space after a comma, since the name may become a macro's argument.
pub(super) fn type_name(registry: &Registry, ty: &Type) -> String {
    registry.type_name(ty).replace(", ", ",")
}

/// Sets `$name`, `$returns`, `$const`, `$object` for a `UObject` of that constness, `$list` for
/// `int32 A, bool B`, and `$more` for that after a comma.
pub(super) fn select(out: &mut Writer, function: &Function, members: &[Member]) {
    let registry = out.unit.registry;
    let params = members.iter().filter(|member| !member.is_return());
    let more: String =
        params.map(|param| format!(", {} {}", param.declared_type(registry), param.name)).collect();
    out.set("name", &*function.name);
    out.set("list", more.get(2..).unwrap_or_default());
    out.set("more", more);
    out.set(
        "returns",
        members
            .last()
            .filter(|last| last.is_return())
            .map_or("void".into(), |value| value.declared_type(registry)),
    );
    out.set("object", if function.is_const() { "const UObject" } else { "UObject" });
    out.set("const", if function.is_const() { " const" } else { "" });
}

/// Writes the struct called `$owner`. An event's zeroes its return value, in case nobody answers the call.
pub(super) fn write_struct(out: &mut Writer, members: &[Member], indent: &str, zeroes_result: bool) {
    if members.is_empty() {
        return;
    }
    out.set("indent", indent);
    out.write("$indent~struct $owner\n$indent{");
    for member in members {
        out.set("type", member.stored_type(out.unit.registry));
        out.set("member", member.name);
        out.write("$indent\t$type $member;");
    }
    let zero =
        members.last().filter(|last| last.is_return() && zeroes_result).and_then(|result| {
            match result.ty.value() {
                Type::Bool => Some("false"),
                Type::Int(_) | Type::Float | Type::Double => Some("0"),
                Type::Enum(_) => Some("($type)0"),
                Type::Object(PointerKind::Raw | PointerKind::Subclass, _) => Some("NULL"),
                _ => None,
            }
        });
    if let Some(zero) = zero {
        out.bind("zero", zero);
        out.write("\n\n$indent\t/** Zeroes the return value. */\n$indent\t$owner()\n$indent\t\t: ReturnValue($zero)\n$indent\t{\n$indent\t}");
    }
    out.write("$indent};");
}

/// Copies the arguments into `Parms`.
pub(super) fn write_packing(out: &mut Writer, members: &[Member], indent: &str) {
    out.set("indent", indent);
    for member in members.iter().filter(|member| !member.is_return()) {
        out.set("member", member.name);
        out.write(if *member.ty.value() == Type::Bool {
            "$indentParms.$member=$member ? true : false;"
        } else {
            "$indentParms.$member=$member;"
        });
    }
}

/// Copies what the callee wrote to its reference parameters back out of `Parms`.
pub(super) fn write_unpacking(out: &mut Writer, members: &[Member], indent: &str) {
    out.set("indent", indent);
    for member in members.iter().filter(|member| member.is_reference() && !member.is_const()) {
        out.set("member", member.name);
        out.write("$indent$member=Parms.$member;");
    }
}

pub(super) fn write_return(out: &mut Writer, members: &[Member]) {
    if let Some(result) = members.last().filter(|last| last.is_return()) {
        out.write(if *result.ty == Type::Bool {
            "\treturn !!Parms.ReturnValue;"
        } else {
            "\treturn Parms.ReturnValue;"
        });
    }
}
