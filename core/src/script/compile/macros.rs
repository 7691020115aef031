//! The engine's macros for logging, asserting and replicating.

use super::{Compiler, Operand};
use crate::reflect::Type;
use crate::script::code::{Fragment, Op};
use crate::script::format::{Argument, printf};
use crate::script::machine::{Machine, address};
use crate::script::number::Number;
use crate::script::types::{is_characters, is_opaque, is_pointer};
use crate::syntax::ast::{Expr, ExprKind, Literal};
use crate::world::{Fault, Outcome};

type Sink = fn(&mut Machine, String) -> Outcome;

/// The identifier that an argument of a macro is.
pub(super) fn word(expr: &Expr) -> Option<&crate::reflect::Name> {
    if let ExprKind::Name(path) = &expr.kind { Some(&path.last.name) } else { None }
}

pub(super) fn too_few() -> Fault {
    Fault::unsupported("the arguments are not those that this takes")
}

impl Compiler<'_> {
    /// `FString::Printf`
    pub(super) fn printf(&mut self, written: &[Expr]) -> Outcome<Operand> {
        let (pattern, rest) = written.split_first().ok_or_else(too_few)?;
        let pattern = self.expression(pattern)?;
        let mut code = self.bind_reference(pattern, &Type::String)?;
        let mut kinds: Vec<fn(u64) -> Argument> = Vec::new();
        for expr in rest {
            let mut arg = self.expression(expr)?;
            if arg.ty == Type::Char {
                arg = self.convert(arg, &Type::INT32)?;
            }
            kinds.push(match self.number(&arg.ty) {
                Some(Number::Float | Number::Double) => |bits| Argument::Real(f64::from_bits(bits)),
                None if is_characters(&arg.ty) => |bits| Argument::Text(address(bits)),
                None if is_opaque(&arg.ty) => |_| Argument::Zero,
                None if !is_pointer(&arg.ty) => {
                    let advice = if arg.ty == Type::String { "; write `*` before it" } else { "" };
                    let message =
                        format!("a `{}` cannot be printed with a `%`{advice}", self.type_name(&arg.ty));
                    return Err(Fault::unsupported(message).at(expr.span));
                }
                _ => Argument::Integer,
            });
            code = code.then(arg.bits());
        }
        let format = Op::apply_to(kinds.len() + 2, move |machine, values| {
            let arguments: Vec<_> = kinds.iter().zip(&values[2..]).map(|(kind, bits)| kind(*bits)).collect();
            let heap = &mut machine.engine.heap;
            let text = printf(heap, heap.text(address(values[1]))?, &arguments)?;
            machine.charge(text.len());
            machine.engine.heap.set_text(address(values[0]), text)?;
            Ok(values[0])
        });
        Ok(Operand::init(Type::String, code.op(format)))
    }

    /// Hands a string to `sink`, and leaves zero.
    fn report(&mut self, text: Operand, sink: Sink) -> Outcome<Fragment> {
        let report = Op::apply(move |machine, [text]| {
            let text = machine.engine.heap.text(address(text))?.to_owned();
            sink(machine, text).map(|()| 0)
        });
        Ok(self.bind_reference(text, &Type::String)?.op(report))
    }

    fn log_text(&mut self, verbosity: &Expr, text: Operand) -> Outcome<Operand> {
        let sink: Sink = match word(verbosity).map(|word| &**word) {
            Some("Fatal") => |_, text| Err(Fault::fatal(format!("a `Fatal` line was logged: {text}"))),
            _ => |machine, text| machine.engine.log(text, machine.span),
        };
        Ok(Operand::value(Type::Void, self.report(text, sink)?))
    }

    pub(super) fn log(&mut self, written: &[Expr]) -> Outcome<Operand> {
        let [_category, verbosity, format @ ..] = written else { return Err(too_few()) };
        let text = self.printf(format)?;
        self.log_text(verbosity, text)
    }

    pub(super) fn conditional_log(&mut self, written: &[Expr]) -> Outcome<Operand> {
        let (condition, rest) = written.split_first().ok_or_else(too_few)?;
        Ok(Operand::value(
            Type::Void,
            self.condition(condition).choose(self.log(rest)?.code, Op::Const(0).into()),
        ))
    }

    /// `UE_LOGFMT`, whose values fill the `{Fields}` in order, or by name as in `("Field", Value)`.
    pub(super) fn structured_log(&mut self, written: &[Expr]) -> Outcome<Operand> {
        let [_category, verbosity, pattern, values @ ..] = written else { return Err(too_few()) };
        let (mut names, mut operands) = (Vec::new(), Vec::new());
        for value in values {
            if let ExprKind::Binary { left, op: crate::syntax::ast::BinaryOp::Comma, .. } = &value.kind
                && let ExprKind::Literal(Literal::String(name)) = &left.kind
            {
                names.push(self.string(name)?);
            }
            operands.push(self.expression(value)?);
        }
        let args = vec![self.expression(pattern)?, Operand::list(names), Operand::list(operands)];
        let text = self.library("FormatFields", &[], args)?;
        self.log_text(verbosity, text)
    }

    /// `(condition, format, arguments…)`, where the format may be left out.
    fn assertion(&mut self, written: &[Expr], sink: Sink) -> Outcome<Operand> {
        let (condition, format) = written.split_first().ok_or_else(too_few)?;
        let text = if format.is_empty() { self.string(&"".into()) } else { self.printf(format) };
        let complaint = super::or_fail(text.and_then(|text| self.report(text, sink)));
        Ok(Operand::value(Type::Bool, self.condition(condition).choose(Op::Const(1).into(), complaint)))
    }

    pub(super) fn check(&mut self, written: &[Expr]) -> Outcome<Operand> {
        self.assertion(written, |_, text| Err(Fault::fatal(with_reason("a `check` failed", &text))))
    }

    pub(super) fn ensure(&mut self, written: &[Expr]) -> Outcome<Operand> {
        self.assertion(written, |machine, text| {
            machine.engine.warn("ensure-failed", machine.span, with_reason("an `ensure` failed", &text));
            Ok(())
        })
    }

    /// `GET_MEMBER_NAME_CHECKED(Class, Member)`
    pub(super) fn member_name(&mut self, written: &[Expr]) -> Outcome<Operand> {
        let text = self.string(written.get(1).and_then(word).ok_or_else(too_few)?)?;
        self.construct(&Type::Name, vec![text])
    }

    /// `DOREPLIFETIME(Class, Member, …)`
    pub(super) fn replicate(&mut self, written: &[Expr]) -> Outcome<Operand> {
        let list = self.variables.iter().rev().find(|variable| *variable.name == *"OutLifetimeProps");
        let list = list
            .ok_or_else(|| Fault::unsupported("this needs a parameter called `OutLifetimeProps`"))?
            .operand
            .clone();
        let mut args = vec![self.member_name(written)?];
        args.extend(self.expressions(&written[2..])?);
        self.method(list, "Emplace", args)
    }
}

fn with_reason(complaint: &str, reason: &str) -> String {
    if reason.is_empty() { complaint.to_owned() } else { format!("{complaint}: {reason}") }
}
