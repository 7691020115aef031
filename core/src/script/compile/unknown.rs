//! What the model does not know. It is passed over with a note if it cannot affect a lifetime, and
//! otherwise stops the run: there is never a false all-clear.

use super::{Compiler, Operand};
use crate::reflect::{FunctionId, Origin, PointerKind, RecordId, SmartKind, Type};
use crate::script::code::{Fragment, Op};
use crate::script::engine::{is_harmless_type, passed_over};
use crate::script::machine::address;
use crate::script::types::{self, is_opaque, is_pointer, is_scalar};
use crate::syntax::ast::{Expr, Path};
use crate::world::{Fault, Outcome};

impl Compiler<'_> {
    /// Whether the model knows no more of this record than its name.
    pub(super) fn is_engines(&self, record: RecordId) -> bool {
        matches!(self.registry().record(record).origin, Origin::Engine | Origin::Assumed)
    }

    /// Whether all that can be done with a value of this type is harmless, as with an `FTransform`.
    pub(super) fn is_harmless(&self, ty: &Type) -> bool {
        match ty {
            Type::Record(id) => {
                self.is_engines(*id)
                    && !self.registry().is_object(*id)
                    && is_harmless_type(&self.registry().record(*id).name)
            }
            _ => is_opaque(ty),
        }
    }

    /// The type that stands in for a member which the model's account of a class leaves out.
    fn harmless_member(&self, ty: &Type, name: &str, is_call: bool) -> Option<Type> {
        let registry = self.registry();
        let lineage = self.record(ty).map_or(Vec::new(), |record| registry.lineage(record));
        let mut engines = lineage
            .into_iter()
            .map(|id| registry.record(id))
            .filter(|record| record.origin != Origin::Source);
        let has_more = engines.clone().any(|record| is_call || *record.name != *"UObject");
        let listed = passed_over(registry, name).filter(|_| has_more || is_opaque(ty));
        listed.or_else(|| {
            (is_opaque(ty) || engines.any(|record| is_harmless_type(&record.name))).then(types::opaque)
        })
    }

    /// A data member, or with `args` a call.
    pub(super) fn unknown_member(
        &mut self,
        object: Operand,
        name: &str,
        args: Option<Vec<Operand>>,
    ) -> Outcome<Operand> {
        let ty = self
            .harmless_member(&object.ty, name, args.is_some())
            .ok_or_else(|| self.no_member(&object.ty, name))?;
        let receiver = self.address(object)?.op(Op::Check).op(Op::Pop);
        let is_call = args.is_some();
        let result = self.passed_over(Some(name), args.unwrap_or_default(), &ty)?.after(receiver);
        Ok(if is_call { result } else { Operand::place(result.ty.clone(), self.address(result)?) })
    }

    pub(super) fn unknown_name(&mut self, path: &Path) -> Outcome<Operand> {
        let name = &*path.last.name;
        if path.segments().any(|segment| is_harmless_type(&segment.name)) {
            return Ok(Operand::zero(types::opaque()));
        }
        match self.this.clone().filter(|this| self.harmless_member(&this.ty, name, false).is_some()) {
            Some(this) => self.unknown_member(this, name, None),
            None => Err(Fault::unsupported(format!("the model does not know `{path}`"))),
        }
    }

    pub(super) fn unknown_function(&mut self, path: &Path, written: &[Expr]) -> Outcome<Operand> {
        let name = &*path.last.name;
        let is_in_harmless_class = path.qualifiers.iter().any(|segment| is_harmless_type(&segment.name));
        let this = self.this.clone().filter(|this| self.harmless_member(&this.ty, name, true).is_some());
        let listed = passed_over(self.registry(), name).or(is_in_harmless_class.then(types::opaque));
        if listed.is_none() && this.is_none() {
            return Err(Fault::unsupported(format!("the model does not know `{path}`")));
        }
        // The arguments of a profiling macro need not be expressions.
        let is_macro = !name.contains(char::is_lowercase);
        let args = if is_macro { Vec::new() } else { self.expressions(written)? };
        match this.filter(|_| !is_in_harmless_class && !is_macro) {
            Some(this) => self.unknown_member(this, name, Some(args)),
            None => self.passed_over(Some(name), args, &listed.unwrap_or_else(types::opaque)),
        }
    }

    /// A function of the prelude that has neither a body nor a binding.
    pub(super) fn unknown_call(&mut self, name: &str, args: Vec<Operand>) -> Outcome<Operand> {
        passed_over(self.registry(), name)
            .ok_or_else(|| Fault::unsupported(format!("the model does not run `{name}` from C++")))?;
        self.passed_over(Some(name), args, &types::opaque())
    }

    /// The engine may have an overload that the prelude leaves out.
    pub(super) fn unfitting(
        &mut self,
        name: &str,
        overloads: &[FunctionId],
        object: Option<Operand>,
        args: Vec<Operand>,
    ) -> Outcome<Operand> {
        let is_engines = overloads.iter().all(|&id| self.registry().function(id).origin == Origin::Runtime);
        match (object, passed_over(self.registry(), name).filter(|_| is_engines)) {
            (Some(object), Some(_)) => self.unknown_member(object, name, Some(args)),
            (None, Some(ty)) => self.passed_over(Some(name), args, &ty),
            _ => {
                let types: Vec<_> = args.iter().map(|arg| self.type_name(&arg.ty)).collect();
                Err(Fault::unsupported(format!(
                    "the model knows no `{name}` that takes `({})`{}",
                    types.join(", "),
                    args.first().map_or("", |arg| likely_mistake(&arg.ty))
                )))
            }
        }
    }

    /// Evaluates the arguments, checks that no pointer among them dangles, and gives a zero.
    pub(super) fn passed_over(
        &mut self,
        name: Option<&str>,
        args: Vec<Operand>,
        ty: &Type,
    ) -> Outcome<Operand> {
        let mut code = Fragment::default();
        for arg in args {
            code = code.then(match arg.ty {
                Type::Object(..) if is_pointer(&arg.ty) => arg
                    .bits()
                    .op(Op::apply(|machine, [pointer]| match pointer {
                        0 => Ok(0),
                        _ => Ok(machine.engine.heap.read(address(pointer))?),
                    }))
                    .op(Op::Pop),
                _ if arg.is_place() => arg.code.op(Op::Check).op(Op::Pop),
                _ => self.discard(arg)?,
            });
        }
        if let Some(name) = name.map(str::to_owned) {
            let noted = std::cell::Cell::new(false);
            code = code.op(Op::Run(std::rc::Rc::new(move |machine| {
                if !noted.replace(true) {
                    machine.engine.note_passed_over(&name, machine.span);
                }
                Ok(())
            })));
        }
        let ty = if is_scalar(ty) && matches!(ty, Type::Unknown(_)) { types::opaque() } else { ty.clone() };
        Ok(Operand::zero(ty).after(code))
    }

    pub(super) fn no_member(&self, ty: &Type, name: &str) -> Fault {
        let unknown = self.require_known(ty).err();
        unknown.unwrap_or_else(|| {
            Fault::unsupported(format!(
                "the model does not know `{name}` of `{}`{}",
                self.type_name(ty),
                likely_mistake(ty)
            ))
        })
    }

    pub(super) fn no_operator(&self, symbol: &str, operands: &[&Type]) -> Fault {
        let types: Vec<_> = operands.iter().map(|ty| self.type_name(ty)).collect();
        Fault::unsupported(format!("the model knows no `{symbol}` for `{}`", types.join("` and `")))
    }
}

/// Where the code is more likely at fault than the model, a clause that says so.
pub(super) fn likely_mistake(ty: &Type) -> &'static str {
    match ty {
        Type::Object(PointerKind::Weak, _) => {
            ". A compiler would probably refuse it too: ask a weak pointer with `Get()` or `IsValid()`"
        }
        Type::Smart(SmartKind::WeakPtr, _) => {
            ". A compiler would probably refuse it too: `Pin()` gives a weak pointer's target"
        }
        _ => "",
    }
}
