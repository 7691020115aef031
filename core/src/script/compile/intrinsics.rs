//! Calls of what no header declares: macros, variadic templates, and what `GENERATED_BODY()` adds.

use super::casts::checked_cast;
use super::macros::too_few;
use super::{Compiler, Operand};
use crate::object::BlockKind;
use crate::reflect::{EnumId, PointerKind, RecordId, SmartKind, Type};
use crate::script::code::Op;
use crate::script::machine::address;
use crate::script::types::{is_pointer, is_scalar};
use crate::syntax::ast::{EnumForm, Expr, Path};
use crate::world::{Fault, Outcome};

type Intrinsic = fn(&mut Compiler, &[Type], &[Expr]) -> Outcome<Operand>;

/// Names, parted by spaces, with what a call of any of them compiles to.
const INTRINSICS: &[(&str, Intrinsic)] = &[
    ("UE_LOG", |it, _, args| it.log(args)),
    ("UE_CLOG", |it, _, args| it.conditional_log(args)),
    ("UE_LOGFMT", |it, _, args| it.structured_log(args)),
    ("FString::Printf", |it, _, args| it.printf(args)),
    ("check checkf checkSlow checkfSlow verify verifyf verifySlow assert", |it, _, args| it.check(args)),
    ("ensure ensureMsgf ensureAlways ensureAlwaysMsgf", |it, _, args| it.ensure(args)),
    ("checkNoEntry unimplemented", |_, _, _| Err(Fault::fatal("this line should never be reached"))),
    ("GET_MEMBER_NAME_CHECKED GET_FUNCTION_NAME_CHECKED", |it, _, args| it.member_name(args)),
    ("DOREPLIFETIME", |it, _, args| match args.len() {
        2 => it.replicate(args),
        _ => Err(Fault::unsupported(
            "`DOREPLIFETIME` takes a class and a member; for a condition, write `DOREPLIFETIME_CONDITION`",
        )),
    }),
    (
        "DOREPLIFETIME_CONDITION DOREPLIFETIME_CONDITION_NOTIFY DOREPLIFETIME_WITH_PARAMS DOREPLIFETIME_WITH_PARAMS_FAST",
        |it, _, args| it.replicate(args),
    ),
    ("MoveTemp MoveTempIfPossible std::move", |it, _, args| Ok(it.only(args)?.expiring())),
    ("Forward std::forward LIKELY UNLIKELY AsConst", |it, _, args| it.only(args)),
    ("Cast", |it, types, args| it.object_cast(types, args, false)),
    ("ExactCast", |it, types, args| it.object_cast(types, args, true)),
    ("CastChecked", |it, types, args| {
        let cast = it.object_cast(types, args, false)?;
        let failed = || Fault::fatal("`CastChecked` was given null, or an object of another class");
        let check = Op::apply(move |_, [object]| if object == 0 { Err(failed()) } else { Ok(object) });
        Ok(Operand::value(cast.ty, cast.code.op(check)))
    }),
    ("MakeShared", |it, types, args| it.make_smart(SmartKind::SharedRef, types, args)),
    ("MakeUnique", |it, types, args| it.make_smart(SmartKind::UniquePtr, types, args)),
    ("Invoke", |it, _, args| {
        let (callee, rest) = (it.only(args)?, it.expressions(&args[1..])?);
        it.call_value(callee, rest)
    }),
    ("UE_ARRAY_COUNT", |it, _, args| match it.only(args)?.ty {
        Type::FixedArray(_, count) => Ok(Operand::constant(Type::INT32, count.into())),
        _ => Err(too_few()),
    }),
    ("UEnum::GetValueAsString", |it, _, args| {
        it.only(args).and_then(|value| it.enumerator_name(value, true))
    }),
    ("UEnum::GetValueAsName", |it, _, args| {
        let text = it.only(args).and_then(|value| it.enumerator_name(value, true))?;
        it.construct(&Type::Name, vec![text])
    }),
    ("UEnum::GetDisplayValueAsText", |it, _, args| {
        Ok(it.only(args).and_then(|value| it.enumerator_name(value, false))?.with_type(Type::Text))
    }),
    ("ModelLibrary::ShortName", |it, _, args| {
        it.only(args).and_then(|value| it.enumerator_name(value, false))
    }),
];

impl Compiler<'_> {
    pub(super) fn intrinsic(&mut self, path: &Path, written: &[Expr]) -> Outcome<Operand> {
        let name = &*path.last.name;
        let full_name = path.segments().map(|segment| &*segment.name).collect::<Vec<_>>().join("::");
        if let Some((_, intrinsic)) =
            INTRINSICS.iter().find(|(names, _)| names.split(' ').any(|it| it == full_name))
        {
            let types = self.template_arguments(path);
            return intrinsic(self, &types, written);
        }
        let qualifier = self.qualifier(path);
        if let (Some(ty), Some(kind)) = (&qualifier, name.strip_prefix("Create"))
            && let Some(delegate) = self.create_delegate(ty, kind, written)?
        {
            return Ok(delegate);
        }
        let this = self.this.clone().map(|this| this.ty);
        let class = qualifier.as_ref().or(this.as_ref()).and_then(|ty| self.class(ty));
        match (class.or(self.context.scope.record()), name.strip_prefix("Execute_")) {
            (Some(class), _) if name == "StaticClass" && self.registry().is_object(class) => {
                self.static_class(class)
            }
            (Some(interface), Some(event)) if !written.is_empty() => {
                let mut args = self.expressions(written)?;
                let object = self.object_pointer(args.remove(0))?;
                let object = self.pointee(object.with_type(Type::Object(PointerKind::Raw, interface)))?;
                self.method(object, event, args)
            }
            _ if matches!(name, "AsShared" | "AsWeak") => {
                self.this().and_then(|this| self.intrinsic_method(this, name, written))
            }
            _ => self.unknown_function(path, written),
        }
    }

    pub(super) fn intrinsic_method(
        &mut self,
        object: Operand,
        name: &str,
        written: &[Expr],
    ) -> Outcome<Operand> {
        if let Some(result) = self.delegate_method(&object, name, written)? {
            return Ok(result);
        }
        let class = self.class(&object.ty);
        match (name, &object.ty, class) {
            ("Appendf", Type::String, _) => {
                let tail = self.printf(written)?;
                self.method(object, "Append", vec![tail])
            }
            ("GetValue", Type::EnumAsByte(id), _) => {
                Ok(Operand::value(Type::Enum(*id), object.clone().bits()))
            }
            ("StaticClass", _, Some(class)) if self.registry().is_object(class) => self.static_class(class),
            ("AsShared" | "AsWeak", _, Some(class))
                if self.registry().derives_from(class, "TSharedFromThis") =>
            {
                let pointer = self.pointer(object)?;
                self.library(name, &[], vec![pointer])
            }
            ("_getUObject", _, Some(class)) if self.registry().is_object(class) => {
                let whole = self.pointer_to(&self.engine_type("UObject")?);
                Ok(self.pointer(object)?.with_type(whole))
            }
            _ => {
                // Which member is missing says more than a fault among its arguments.
                self.unknown_member(object.clone(), name, Some(Vec::new()))?;
                let args = self.expressions(written)?;
                self.unknown_member(object, name, Some(args))
            }
        }
    }

    fn only(&mut self, written: &[Expr]) -> Outcome<Operand> {
        self.expression(written.first().ok_or_else(too_few)?)
    }

    fn static_class(&mut self, class: RecordId) -> Outcome<Operand> {
        let ty = self.pointer_to(&self.engine_type("UClass")?);
        Ok(Operand::value(
            ty,
            Op::apply(move |machine, []| Ok(machine.engine.class_object(class)?.to_slot())),
        ))
    }

    /// The bits of any kind of pointer to a UObject.
    fn object_pointer(&mut self, pointer: Operand) -> Outcome<Operand> {
        match pointer.ty {
            Type::Object(..) if !is_scalar(&pointer.ty) => self.method(pointer, "Get", Vec::new()),
            _ if is_pointer(&pointer.ty) || self.is_harmless(&pointer.ty) => Ok(pointer.loaded()),
            _ => Err(Fault::unsupported(format!(
                "a `{}` is not a pointer to a UObject",
                self.type_name(&pointer.ty)
            ))),
        }
    }

    fn object_cast(&mut self, types: &[Type], written: &[Expr], is_exact: bool) -> Outcome<Operand> {
        let wanted = types.first().ok_or_else(too_few)?;
        self.require_known(wanted)?;
        let class =
            self.class(wanted).filter(|&class| self.registry().is_object(class) || self.is_engines(class));
        let class =
            class.ok_or_else(|| Fault::unsupported("`Cast` is for UObject classes and interfaces"))?;
        let pointer = self.only(written).and_then(|pointer| self.object_pointer(pointer))?;
        Ok(Operand::value(
            Type::Object(PointerKind::Raw, class),
            pointer.code.op(checked_cast(class, is_exact)),
        ))
    }

    fn make_smart(&mut self, kind: SmartKind, types: &[Type], written: &[Expr]) -> Outcome<Operand> {
        let ty = types.first().ok_or_else(too_few)?;
        let args = self.expressions(written)?;
        let value = self.construct(ty, args)?;
        let pointer = self.allocate(value, ty, BlockKind::Payload)?;
        self.construct(&Type::Smart(kind, ty.clone().into()), vec![pointer])
    }

    fn enumerator_name(&mut self, value: Operand, is_qualified: bool) -> Outcome<Operand> {
        let (Type::Enum(id) | Type::EnumAsByte(id)) = value.ty else { return Err(too_few()) };
        Ok(Operand::init(Type::String, value.bits().op(spell(id, is_qualified))))
    }
}

fn spell(id: EnumId, is_qualified: bool) -> Op {
    Op::apply(move |machine, [text, value]| {
        let described = machine.engine.registry.enumeration(id);
        let name =
            described.values.iter().find(|it| it.value == Some(value as i64)).map(|it| {
                match described.form {
                    EnumForm::Class | EnumForm::Namespaced(_) if is_qualified => {
                        format!("{}::{}", described.name, it.name)
                    }
                    _ => it.name.to_string(),
                }
            });
        machine.engine.heap.set_text(address(text), name.unwrap_or_default())?;
        Ok(text)
    })
}
