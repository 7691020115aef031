//! Unary and binary operators, built in or overloaded.

use super::resolve::type_of;
use super::{Compiler, Operand};
use crate::reflect::{PointerKind, Scope, Symbol, Type};
use crate::script::code::{Fragment, Op};
use crate::script::number::Number;
use crate::script::types::{self, is_null, is_pointer, is_scalar};
use crate::syntax::ast::{BinaryOp, CastKind, Expr, ExprKind, UnaryOp};
use crate::world::Outcome;

fn spelling(op: BinaryOp) -> &'static str {
    const SPELLINGS: &str = "+ - * / % << >> & | ^ && || == != < <= > >= , .* ->*";
    SPELLINGS.split(' ').nth(op as usize).unwrap_or_default()
}

fn is_comparison(op: BinaryOp) -> bool {
    use BinaryOp::*;
    matches!(op, Eq | Ne | Lt | Le | Gt | Ge)
}

impl Compiler<'_> {
    /// `A + B + C + …` leans to the left as deep as it is long, so it is compiled in a loop.
    pub(super) fn chain(&mut self, expr: &Expr) -> Outcome<Operand> {
        let (mut first, mut links) = (expr, Vec::new());
        while let ExprKind::Binary { op, left, right } = &first.kind {
            links.push((*op, &**right, first.span));
            first = left;
        }
        let mut left = self.expression(first)?;
        for (op, right, span) in links.into_iter().rev() {
            left = self.link(op, left, right).map_err(|fault| fault.at(span))?;
        }
        Ok(left)
    }

    fn link(&mut self, op: BinaryOp, left: Operand, right: &Expr) -> Outcome<Operand> {
        if let BinaryOp::And | BinaryOp::Or = op {
            let (left, right) = (self.truth(left)?.bits(), self.condition(right));
            let code = match op {
                BinaryOp::And => left.choose(right, Op::Const(0).into()),
                _ => left.choose(Op::Const(1).into(), right),
            };
            return Ok(Operand::value(Type::Bool, code));
        }
        let right = self.expression(right)?;
        match op {
            BinaryOp::Comma => Ok(right.after(self.discard(left)?)),
            BinaryOp::DotStar | BinaryOp::ArrowStar => self.call_value(right, vec![left]),
            _ => self.binary(op, left, right),
        }
    }

    pub(super) fn binary(&mut self, op: BinaryOp, left: Operand, right: Operand) -> Outcome<Operand> {
        let mut operands = vec![left, right];
        if let Some(result) = self.overloaded(spelling(op), &mut operands)? {
            return Ok(result);
        }
        if let BinaryOp::Eq | BinaryOp::Ne = op
            && let Some(equal) = self.rewritten_equality(&mut operands)?
        {
            return if op == BinaryOp::Eq { Ok(equal) } else { self.not(equal) };
        }
        if operands.iter().any(|operand| self.is_harmless(&operand.ty) && !types::is_opaque(&operand.ty)) {
            return self.passed_over(None, operands, &types::opaque());
        }
        let (Some(right), Some(left)) = (operands.pop(), operands.pop()) else {
            return Ok(Operand::zero(Type::Void));
        };
        let is_address =
            |operand: &Operand| is_pointer(&operand.ty) || matches!(operand.ty, Type::FixedArray(..));
        match (op, is_address(&left), is_address(&right)) {
            (BinaryOp::Add, true, false) => self.advance(left, right, 1),
            (BinaryOp::Add, false, true) => self.advance(right, left, 1),
            (BinaryOp::Sub, true, false) => self.advance(left, right, -1),
            (BinaryOp::Sub, true, true) => self.distance(left, right),
            (_, false, false) if left.ty != Type::Name && right.ty != Type::Name => {
                self.arithmetic(op, left, right)
            }
            _ => self.compare_bits(op, left, right),
        }
    }

    /// As in C++20, one `operator==` also serves for `!=` and for the other order.
    fn rewritten_equality(&mut self, operands: &mut Vec<Operand>) -> Outcome<Option<Operand>> {
        for _ in 0..2 {
            if let Some(equal) = self.overloaded("==", operands)? {
                return Ok(Some(equal));
            }
            operands.reverse();
        }
        let is_compared_with_null = operands.iter().any(|operand| is_null(&operand.ty));
        let Some(class) =
            operands.iter().position(|operand| !is_scalar(&operand.ty) && is_compared_with_null)
        else {
            return Ok(None);
        };
        self.not(operands.swap_remove(class)).map(Some)
    }

    /// Calls the operator function that fits, if there is one. Only then does it take the operands.
    fn overloaded(&mut self, symbol: &str, operands: &mut Vec<Operand>) -> Outcome<Option<Operand>> {
        let is_built_in = |ty: &Type| is_scalar(ty) && !matches!(ty, Type::Enum(_) | Type::Name);
        if operands.iter().all(|operand| is_built_in(&operand.ty)) {
            return Ok(None);
        }
        let name = format!("operator{symbol}");
        let homes = operands.iter().filter_map(|operand| match operand.ty {
            Type::Enum(id) => Some(self.registry().enumeration(id).scope),
            _ => Some(self.registry().record(self.class(&operand.ty)?).scope),
        });
        let mut free = Vec::new();
        for scope in homes.chain([self.context.scope, Scope::GLOBAL]) {
            if let Some(Symbol::Functions(overloads)) = self.registry().lookup(scope, &name) {
                free.extend(overloads.iter().filter(|&&id| self.registry().function(id).owner().is_none()));
            }
        }
        let members = self.methods(&operands[0].ty, &name);
        let member =
            self.choose_on(operands[0].is_const, &members, Some(&operands[0].ty), &[], &operands[1..]);
        let free = self.choose(&free, None, &[], operands);
        let Some(chosen) = member.into_iter().chain(free).min_by_key(|candidate| candidate.score) else {
            return Ok(None);
        };
        let receiver = self.registry().function(chosen.function).owner().map(|_| operands.remove(0));
        self.call(chosen, receiver, std::mem::take(operands), true).map(Some)
    }

    fn compare_bits(&mut self, op: BinaryOp, left: Operand, right: Operand) -> Outcome<Operand> {
        let are_objects = matches!((&left.ty, &right.ty), (Type::Object(..), Type::Object(..)));
        if are_objects && is_comparison(op) && is_pointer(&left.ty) && is_pointer(&right.ty) {
            return Ok(Operand::value(
                Type::Bool,
                left.bits().then(right.bits()).op(Op::Binary(op, Number::BITS)),
            ));
        }
        let ty = self.common_type(&left, &right).filter(|ty| is_comparison(op) && is_scalar(ty));
        let ty = ty.ok_or_else(|| self.no_operator(spelling(op), &[&left.ty, &right.ty]))?;
        let code = self.convert(left, &ty)?.bits().then(self.convert(right, &ty)?.bits());
        Ok(Operand::value(Type::Bool, code.op(Op::Binary(op, Number::BITS))))
    }

    /// The number that an operand is or converts to.
    pub(super) fn numeric(&self, ty: &Type) -> Option<Number> {
        let converted =
            || self.conversion_functions(ty).find_map(|(_, returns)| self.number(returns.value()));
        let stand_in = || self.number(&Type::INT32).filter(|_| types::is_opaque(ty));
        self.number(ty).or_else(converted).or_else(stand_in)
    }

    fn arithmetic(&mut self, op: BinaryOp, left: Operand, right: Operand) -> Outcome<Operand> {
        use BinaryOp::*;
        let numbers = self.numeric(&left.ty).zip(self.numeric(&right.ty));
        let number = numbers
            .map(|(left, right)| if matches!(op, Shl | Shr) { left.promoted() } else { left.common(right) });
        let fits = |number: &Number| {
            matches!(number, Number::Int(_)) || is_comparison(op) || matches!(op, Add | Sub | Mul | Div)
        };
        let number =
            number.filter(fits).ok_or_else(|| self.no_operator(spelling(op), &[&left.ty, &right.ty]))?;
        let ty = match (op, &left.ty) {
            _ if is_comparison(op) => Type::Bool,
            // What `ENUM_CLASS_FLAGS` would declare.
            (BitAnd | BitOr | BitXor, Type::Enum(_)) if left.ty == right.ty => left.ty.clone(),
            _ if types::is_opaque(&left.ty) || types::is_opaque(&right.ty) => {
                return self.passed_over(None, vec![left, right], &types::opaque());
            }
            _ => type_of(number),
        };
        let (left, right) = (self.convert(left, &type_of(number))?, self.convert(right, &type_of(number))?);
        let known = left.known_bits().zip(right.known_bits());
        Ok(match known.and_then(|(left, right)| number.binary(op, left, right).ok()) {
            Some(bits) => Operand::constant(ty, bits),
            None => Operand::value(ty, left.bits().then(right.bits()).op(Op::Binary(op, number))),
        })
    }

    /// `+=` and its kin. As in C++17, the right side is evaluated first.
    pub(super) fn update(&mut self, op: BinaryOp, target: Operand, value: Operand) -> Outcome<Operand> {
        let mut operands = vec![target, value];
        if let Some(result) = self.overloaded(&format!("{}=", spelling(op)), &mut operands)? {
            return Ok(result);
        }
        if self.is_harmless(&operands[0].ty) {
            return self.passed_over(None, operands, &types::opaque());
        }
        let (Some(value), Some(target)) = (operands.pop(), operands.pop()) else {
            return Ok(Operand::zero(Type::Void));
        };
        let (ty, own) = (target.ty.clone(), self.number(&target.ty));
        let right = self.numeric(&value.ty).filter(|_| target.is_place() && is_scalar(&ty));
        let right =
            right.ok_or_else(|| self.no_operator(&format!("{}=", spelling(op)), &[&ty, &value.ty]))?;
        if let Some(own) =
            own.filter(|own| own.common(right) == *own && matches!(op, BinaryOp::Add | BinaryOp::Sub))
        {
            let code = self.convert(value, &type_of(own))?.bits().then(target.code);
            return Ok(self.narrowed(Operand::place(ty, code.op(Op::Update(op, own))), target.width));
        }
        let code = self.convert(value, &type_of(right))?.bits().then(target.code);
        let result = self.binary(
            op,
            Operand::place(ty.clone(), Op::Pick(0)),
            Operand::value(type_of(right), Op::Pick(2)),
        )?;
        let result = self.cast(result, &ty, CastKind::Static)?.bits();
        let code = code.then(result).op(Op::Store).op(Op::Swap).op(Op::Pop);
        Ok(self.narrowed(Operand::place(ty, code), target.width))
    }

    pub(super) fn unary(&mut self, op: UnaryOp, operand: &Expr) -> Outcome<Operand> {
        if op == UnaryOp::AddressOf {
            return self.address_of(operand);
        }
        let operand = self.expression(operand)?;
        self.apply_unary(op, operand)
    }

    pub(super) fn apply_unary(&mut self, op: UnaryOp, operand: Operand) -> Outcome<Operand> {
        use UnaryOp::*;
        let symbol = ["+", "-", "!", "~", "*", "&", "++", "--", "++", "--"][op as usize];
        let one = Operand::constant(Type::INT32, 1);
        let mut operands = vec![operand, one.clone()];
        if matches!(op, PostIncrement | PostDecrement)
            && let Some(result) = self.overloaded(symbol, &mut operands)?
        {
            return Ok(result);
        }
        operands.truncate(1);
        if let Some(result) = self.overloaded(symbol, &mut operands)? {
            return Ok(result);
        }
        let operand = operands.swap_remove(0);
        let (ty, step) = (operand.ty.clone(), if symbol == "++" { BinaryOp::Add } else { BinaryOp::Sub });
        let minus_one = Operand::constant(Type::INT32, u64::MAX);
        match op {
            Not => self.not(operand),
            Deref if matches!(ty, Type::Object(PointerKind::Subclass, _)) => {
                self.method(operand, "Get", Vec::new())
            }
            Deref if self.callable(&ty).is_some() || matches!(ty, Type::Function(_)) => Ok(operand),
            Deref if is_scalar(&ty) || matches!(ty, Type::FixedArray(..)) => self.pointee(operand),
            Plus => self.arithmetic(BinaryOp::Mul, operand, one),
            Negate => self.binary(BinaryOp::Mul, operand, minus_one),
            Complement if matches!(ty, Type::Enum(_)) => {
                let all = self.cast(minus_one, &ty, CastKind::Static)?;
                self.arithmetic(BinaryOp::BitXor, operand, all)
            }
            Complement => self.arithmetic(BinaryOp::BitXor, operand, minus_one),
            PreIncrement | PreDecrement => self.update(step, operand, one),
            PostIncrement | PostDecrement if operand.is_place() && is_scalar(&ty) => {
                // The address lies under the old value and, by the time that it is wanted, the 1.
                let target = Operand { code: Op::Pick(2).into(), ..operand.clone() };
                let stepped = self.update(step, target, one)?;
                let tidy = Fragment::from(Op::Pop).op(Op::Swap).op(Op::Pop);
                Ok(Operand::value(
                    ty,
                    operand.code.op(Op::Pick(0)).op(Op::Load).then(stepped.code).then(tidy),
                ))
            }
            _ => Err(self.no_operator(symbol, &[&ty])),
        }
    }

    fn not(&mut self, operand: Operand) -> Outcome<Operand> {
        let code = self.truth(operand)?.bits().op(Op::Const(0));
        Ok(Operand::value(Type::Bool, code.op(Op::Binary(BinaryOp::Eq, Number::BITS))))
    }
}
