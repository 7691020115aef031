//! Calls: finding the callee, passing the arguments, and reaching whatever runs it.

use super::names::Meaning;
use super::overload::{Candidate, emplaces, sink};
use super::resolve::has_auto;
use super::{Compiler, Operand};
use crate::object::Address;
use crate::reflect::{Function, FunctionFlags, FunctionId, Origin, Scope, Symbol, Type};
use crate::script::code::{Fragment, Op};
use crate::script::machine::address;
use crate::script::number::Number;
use crate::script::primitives;
use crate::script::program::Target;
use crate::script::types::{is_scalar, to_bits, to_value};
use crate::syntax::ast::{BinaryOp, CastKind, Expr, ExprKind, Path};
use crate::world::{Body, Call, Fault, Outcome, Value};

impl Compiler<'_> {
    pub(super) fn call_expression(&mut self, callee: &Expr, args: &[Expr]) -> Outcome<Operand> {
        let mut bound = None;
        let callee = match &callee.kind {
            ExprKind::Name(path) => return self.call_name(path, args),
            ExprKind::Member { object, arrow, name } => {
                let object = self.object(object, *arrow)?;
                return self.call_member(object, name, args);
            }
            ExprKind::Binary { op: BinaryOp::ArrowStar | BinaryOp::DotStar, left, right } => {
                bound = Some(self.expression(left)?);
                self.expression(right)?
            }
            _ => self.expression(callee)?,
        };
        let args = bound.into_iter().chain(self.expressions(args)?).collect();
        self.call_value(callee, args)
    }

    fn call_name(&mut self, path: &Path, written: &[Expr]) -> Outcome<Operand> {
        let callee = match self.meaning(path)? {
            Meaning::Missing => return self.intrinsic(path, written),
            Meaning::Type(ty) => {
                let mut args = self.expressions(written)?;
                return match args.pop_if(|_| written.len() == 1 && is_scalar(&ty)) {
                    Some(only) => self.cast(only, &ty, CastKind::CStyle),
                    None => self.construct(&ty, args),
                };
            }
            Meaning::Functions(overloads, class) => {
                let (explicit, args) = (self.template_arguments(path), self.expressions(written)?);
                let class = class.or_else(|| self.context.owner.clone());
                let Some(chosen) = self.choose(&overloads, class.as_ref(), &explicit, &args) else {
                    return self.unfitting(&path.last.name, &overloads, None, args);
                };
                let receiver = self.needs_receiver(chosen.function).then(|| self.this()).transpose()?;
                return self.call(chosen, receiver, args, path.qualifiers.is_empty());
            }
            _ => self.name(path)?,
        };
        let args = self.expressions(written)?;
        self.call_value(callee, args)
    }

    fn call_member(&mut self, object: Operand, path: &Path, written: &[Expr]) -> Outcome<Operand> {
        let (qualifier, name) = (self.qualifier(path), &path.last.name);
        let class = qualifier.clone().unwrap_or(object.ty.clone());
        match self.class(&class).and_then(|class| self.registry().member(Scope::Record(class), name)).cloned()
        {
            Some(Symbol::Functions(overloads)) => {
                let (explicit, args) = (self.template_arguments(path), self.expressions(written)?);
                match self.choose_on(object.is_const, &overloads, Some(&class), &explicit, &args) {
                    Some(chosen) => self.call(chosen, Some(object), args, qualifier.is_none()),
                    None => self.unfitting(name, &overloads, Some(object), args),
                }
            }
            Some(_) => {
                let (callee, args) = (self.member(object, path)?, self.expressions(written)?);
                self.call_value(callee, args)
            }
            None => self.intrinsic_method(object, name, written),
        }
    }

    pub(super) fn method(&mut self, object: Operand, name: &str, args: Vec<Operand>) -> Outcome<Operand> {
        let overloads = self.methods(&object.ty, name);
        match self.choose_on(object.is_const, &overloads, Some(&object.ty), &[], &args) {
            Some(chosen) => self.call(chosen, Some(object), args, true),
            None if overloads.is_empty() => self.unknown_member(object, name, Some(args)),
            None => self.unfitting(name, &overloads, Some(object), args),
        }
    }

    /// Calls a helper in the library's namespace `ModelLibrary`.
    pub(super) fn library(&mut self, name: &str, explicit: &[Type], args: Vec<Operand>) -> Outcome<Operand> {
        let scope = self.registry().lookup(Scope::GLOBAL, "ModelLibrary").and_then(Symbol::scope);
        let overloads = scope.map_or(&[][..], |scope| self.registry().find_functions(scope, name)).to_vec();
        match self.choose(&overloads, None, explicit, &args) {
            Some(chosen) => self.call(chosen, None, args, false),
            None => self.unfitting(name, &overloads, None, args),
        }
    }

    pub(super) fn needs_receiver(&self, function: FunctionId) -> bool {
        let function = self.registry().function(function);
        function.owner().is_some() && !function.is_static()
    }

    pub(super) fn call(
        &mut self,
        chosen: Candidate,
        receiver: Option<Operand>,
        args: Vec<Operand>,
        may_dispatch: bool,
    ) -> Outcome<Operand> {
        let function = self.registry().function(chosen.function).clone();
        let code = match (receiver, function.owner().filter(|_| !function.is_static())) {
            (Some(receiver), Some(owner)) => {
                let offset = self.base_offset(&receiver.ty, owner);
                let offset = offset.ok_or_else(|| self.no_member(&receiver.ty, &function.name))?;
                let needs_check = receiver.is_place()
                    && !matches!(&receiver.code.0[..], [only] if matches!(only.op, Op::Local(_)));
                let whole = self.address(receiver)?;
                if needs_check { whole.op(Op::Check) } else { whole }.offset(offset)
            }
            (Some(receiver), None) => self.discard(receiver)?.op(Op::Const(0)),
            (None, _) => Op::Const(0).into(),
        };
        let code = code.then(self.arguments(&chosen, args)?);
        let is_const = function.decl.as_ref().is_some_and(|decl| decl.returns.leads_to_const());
        let is_event = function.flags().contains(FunctionFlags::BLUEPRINT_EVENT);
        if may_dispatch && (function.is_virtual() || is_event) && chosen.context.bindings.is_empty() {
            let call = Op::CallVirtual { function: chosen.function, arity: chosen.params.len() as u32 };
            return Ok(Operand::result(&function.returns, code.op(call)).with_const(is_const));
        }
        let (call, returns) = self.direct_call(chosen)?;
        Ok(Operand::result(&returns, code.op(call)).with_const(is_const))
    }

    pub(super) fn arguments(&mut self, chosen: &Candidate, mut args: Vec<Operand>) -> Outcome<Fragment> {
        let function = self.registry().function(chosen.function).clone();
        if emplaces(&function, &chosen.params)
            && let Some(ty) = chosen.params.last().and_then(sink)
        {
            let rest = args.split_off(chosen.params.len() - 1);
            args.push(self.construct(ty, rest)?);
        }
        let (mut code, mut args) = (Fragment::default(), args.into_iter());
        for (index, param) in chosen.params.iter().enumerate() {
            code = code.then(match (args.next(), function.default_argument(index)) {
                (Some(arg), _) if function.takes_rvalue(index) && arg.ty != *param.value() => {
                    self.argument(arg, param.value()).and_then(|value| self.spilled(value, param.value()))?
                }
                (Some(arg), _) => self.argument(arg, param)?,
                (None, Some(default)) => {
                    let default = self.elsewhere(chosen.context.clone(), |it| it.expression(default))?;
                    self.argument(default, param)?.anywhere()
                }
                (None, None) => return Err(Fault::unsupported("an argument is missing")),
            });
        }
        Ok(code)
    }

    fn spilled(&mut self, passed: Fragment, ty: &Type) -> Outcome<Fragment> {
        if is_scalar(ty) { self.address(Operand::value(ty.clone(), passed)) } else { Ok(passed) }
    }

    /// Leaves a scalar's bits, or the address of what a reference names or of the parameter's own copy.
    pub(super) fn argument(&mut self, arg: Operand, param: &Type) -> Outcome<Fragment> {
        let ty = sink(param).unwrap_or(param);
        match param {
            Type::Reference(target) => self.bind_reference(arg, target),
            _ if is_scalar(param) => Ok(self.convert(arg, param)?.bits()),
            _ => {
                let init = self.initialize(ty, arg)?;
                Ok(self.temporary(ty, init, sink(param).is_none()))
            }
        }
    }

    pub(super) fn bind_reference(&mut self, value: Operand, target: &Type) -> Outcome<Fragment> {
        let is_same_slot = match (&value.ty, target) {
            (Type::Object(own, class), Type::Object(wanted, same)) => {
                class == same && own.needs_tracking() && wanted.needs_tracking()
            }
            (Type::Enum(own) | Type::EnumAsByte(own), Type::Enum(same) | Type::EnumAsByte(same)) => {
                own == same
            }
            _ => false,
        };
        let value = if is_same_slot { value } else { self.convert(value, target)? };
        self.address(value)
    }

    /// The instruction that calls exactly this function, and the type of its result.
    pub(super) fn direct_call(&mut self, chosen: Candidate) -> Outcome<(Op, Type)> {
        let function = self.registry().function(chosen.function).clone();
        let returns = self.declared_result(&function, &chosen.context);
        if let Some(native) = self.native_call(&chosen, &function, &returns) {
            return Ok((native, returns));
        }
        let procedure =
            self.program.procedure(Target::Function(chosen.function, chosen.context), chosen.params);
        let returns = if has_auto(&returns) { self.deduced_result(procedure)? } else { returns };
        Ok((Op::Call(procedure), returns))
    }

    pub(super) fn declared_result(&self, function: &Function, context: &super::Context) -> Type {
        let decl = function.decl.as_ref().filter(|_| !context.bindings.is_empty());
        decl.map_or_else(|| function.returns.clone(), |decl| context.resolve(self.registry(), &decl.returns))
    }

    /// The call of a function that Rust or Blueprint runs, if this is one.
    pub(super) fn native_call(
        &mut self,
        chosen: &Candidate,
        function: &Function,
        returns: &Type,
    ) -> Option<Op> {
        let (id, first) = (chosen.function, usize::from(!is_scalar(returns)));
        let count = first + 1 + chosen.params.len();
        let result = move |values: &[u64]| if first == 1 { address(values[0]) } else { Address::NULL };
        if !matches!(self.engine.body(id), Body::Interpreted) {
            let template = chosen.context.bindings.first().and_then(|(_, ty)| self.class(ty));
            let (params, returns) = (chosen.params.clone(), returns.clone());
            return Some(Op::apply_to(count, move |machine, values| {
                let (mut few, mut many) = ([Value::Void; 6], Vec::new());
                let args = few.get_mut(..params.len()).unwrap_or_else(|| {
                    many.resize(params.len(), Value::Void);
                    &mut many
                });
                for ((arg, ty), bits) in args.iter_mut().zip(&params).zip(&values[first + 1..]) {
                    *arg = to_value(ty, *bits);
                }
                let call = Call {
                    this: address(values[first]),
                    args,
                    template,
                    result: result(values),
                    span: machine.span,
                };
                let value = machine.engine.call(id, &call)?;
                Ok(if first == 1 { values[0] } else { to_bits(&returns, value) })
            }));
        }
        let owner = function
            .owner()
            .filter(|_| function.origin == Origin::Runtime && function.definition.is_none())?;
        let primitive = primitives::find(&self.registry().record(owner).name, &function.name)?;
        let (shape, rounds) =
            (self.shape(chosen.context.owner.as_ref().unwrap_or(&Type::Void)), *returns == Type::Float);
        Some(Op::apply_to(count, move |machine, values| {
            let call = primitives::Call {
                this: address(values[first]),
                shape,
                args: &values[first + 1..],
                result: result(values),
            };
            let bits = primitive(machine, &call)?;
            Ok(if rounds { Number::Float.round(f64::from_bits(bits)) } else { bits })
        }))
    }
}
