//! `exec` functions: the way from the script virtual machine into C++.

use super::property::Member;
use super::roles;
use super::signature::type_name;
use super::writer::Writer;
use crate::reflect::{Function, FunctionFlags, PointerKind, PropertyKind, Registry, Type};

/// Needs `$native`, the class that declares the function, and the values of `signature::select`.
pub(super) fn write(out: &mut Writer, function: &Function, members: &[Member]) {
    let (registry, flags) = (out.unit.registry, function.flags());
    out.section(&roles::THUNK);
    out.write("!DEFINE_FUNCTION($native::exec$name)\n!{");
    let mut args = Vec::new();
    for param in members.iter().filter(|member| !member.is_return()) {
        let variable = format!("Z_Param_{}{}", if param.is_reference() { "Out_" } else { "" }, param.name);
        let (getter, types) = getter(registry, param);
        let reference = if param.is_reference() { "_REF" } else { "" };
        out.set(
            "getter",
            format!(
                "P_GET_{getter}{reference}({types}{}{variable})",
                if types.is_empty() { "" } else { "," }
            ),
        );
        out.write("!\t$getter;");
        args.push(argument(registry, param, variable));
    }
    out.set("args", args.join(","));
    out.write("\tP_FINISH;\n\tP_NATIVE_BEGIN;");
    if flags.contains(FunctionFlags::NET_VALIDATE) {
        out.sum_up("\tif (!P_THIS->$name_Validate($args)) { … return; }");
        out.write(
            "
\tif (!P_THIS->$name_Validate($args))
\t{
\t\tRPC_ValidateFailed(TEXT(\"$name_Validate\"));
\t\treturn;
\t}",
        );
    }
    out.bind("callee", if function.is_static() { "$native::$name" } else { "P_THIS->$name" });
    out.set("suffix", if flags.contains(FunctionFlags::EVENT) { "_Implementation" } else { "" });
    match members.last().filter(|last| last.is_return()) {
        Some(result) => {
            out.set("type", result.stored_type(registry));
            out.write("!\t*($type*)Z_Param__Result=$callee$suffix($args);");
        }
        None => out.write("!\t$callee$suffix($args);"),
    }
    out.write("\tP_NATIVE_END;\n!}");
}

/// The `P_GET_` macro that takes a parameter off the script stack, and the types that it needs.
fn getter(registry: &Registry, param: &Member) -> (&'static str, String) {
    let name = |ty: &Type| type_name(registry, ty);
    let ty = param.ty.value();
    match (ty, param.property.kind) {
        (Type::Bool, _) => ("UBOOL", String::new()),
        (Type::Array(element), _) => ("TARRAY", name(element)),
        (Type::Set(element), _) => ("TSET", name(element)),
        (Type::Map(key, value), _) => ("TMAP", format!("{},{}", name(key), name(value))),
        (Type::Object(PointerKind::Subclass, _), _) if param.is_reference() => {
            ("OBJECT_REF_NO_PTR", name(ty))
        }
        (Type::Object(PointerKind::Subclass, _), _) => ("OBJECT", "UClass".into()),
        (Type::Object(PointerKind::Raw | PointerKind::ObjectPtr, id), _) => {
            ("OBJECT", name(&Type::Record(*id)))
        }
        (Type::Object(PointerKind::Interface, id), _) => ("TINTERFACE", name(&Type::Record(*id))),
        (_, PropertyKind::WeakObject) => ("WEAKOBJECT", name(ty)),
        (_, PropertyKind::LazyObject) => ("LAZYOBJECT", name(ty)),
        (_, PropertyKind::SoftObject) => ("SOFTOBJECT", name(ty)),
        (_, PropertyKind::SoftClass) => ("SOFTCLASS", name(ty)),
        (_, PropertyKind::Struct) => ("STRUCT", name(ty)),
        (_, PropertyKind::Enum) => ("ENUM", name(ty)),
        (_, PropertyKind::InlineMulticastDelegate) => ("PROPERTY", "FMulticastInlineDelegateProperty".into()),
        (_, kind) => ("PROPERTY", format!("F{}Property", kind.name())),
    }
}

/// The stack holds enums and delegates without their C++ type, so the call puts it back.
fn argument(registry: &Registry, param: &Member, variable: String) -> String {
    match param.ty.value() {
        ty @ (Type::Enum(_) | Type::EnumAsByte(_)) if param.is_reference() => {
            format!("({}&)({variable})", type_name(registry, ty))
        }
        Type::Enum(id) | Type::EnumAsByte(id) => {
            format!("{}({variable})", registry.enumeration(*id).cpp_name())
        }
        Type::Delegate(delegate) => format!("{}({variable})", delegate.name),
        _ => variable,
    }
}
