//! Integer constants: array lengths, bit widths and the values of enumerators.

use std::cell::Cell;

use super::{Registry, Scope, Symbol, Type};
use crate::syntax::ast::{BinaryOp, Expr, ExprKind, InitializerKind, Literal, Modifiers, UnaryOp};

/// How many nodes one constant may take, which ends constants that are defined by each other.
const MAX_STEPS: u32 = 400;

impl Registry {
    /// The value of an integer constant expression, if it is one that the model can work out.
    pub fn constant(&self, expr: &Expr, scope: Scope) -> Option<i64> {
        self.evaluate(expr, scope, &Cell::new(MAX_STEPS))
    }

    fn evaluate(&self, expr: &Expr, scope: Scope, steps: &Cell<u32>) -> Option<i64> {
        steps.set(steps.get().checked_sub(1)?);
        let value = |expr: &Expr| self.evaluate(expr, scope, steps);
        match &expr.kind {
            ExprKind::Literal(Literal::Int { value, .. }) => Some(*value as i64),
            ExprKind::Literal(Literal::Bool(value)) => Some(i64::from(*value)),
            ExprKind::Literal(Literal::Char(value)) => Some(*value as i64),
            ExprKind::Name(path) => self.named_constant(self.lookup_path(scope, path)?, steps),
            ExprKind::Unary { op, operand } => unary(*op, value(operand)?),
            ExprKind::Binary { op, left, right } => binary(*op, value(left)?, value(right)?),
            ExprKind::Conditional { condition, then, otherwise } => {
                value(if value(condition)? != 0 { then } else { otherwise })
            }
            ExprKind::Cast { operand, .. } => value(operand),
            ExprKind::Call { callee, args } => match (&callee.kind, args.as_slice()) {
                (ExprKind::Name(path), [operand]) => match self.resolve_path(path, scope, &|_| None) {
                    Type::Int(_) | Type::Enum(_) => value(operand),
                    _ => None,
                },
                _ => None,
            },
            _ => None,
        }
    }

    fn named_constant(&self, symbol: &Symbol, steps: &Cell<u32>) -> Option<i64> {
        match symbol {
            Symbol::Enumerator(id, index) => self.enumeration(*id).values.get(*index as usize)?.value,
            Symbol::Define(value) => self.evaluate(value, Scope::GLOBAL, steps),
            Symbol::Global(id) => {
                let global = self.global(*id);
                if !global.decl.ty.is_const && !global.decl.modifiers.contains(Modifiers::CONSTEXPR) {
                    return None;
                }
                let value = match &global.initializer()?.kind {
                    InitializerKind::Value(value) => value,
                    InitializerKind::Parens(values) | InitializerKind::Braces(values) => values.first()?,
                };
                self.evaluate(value, global.scope, steps)
            }
            _ => None,
        }
    }
}

fn unary(op: UnaryOp, value: i64) -> Option<i64> {
    match op {
        UnaryOp::Plus => Some(value),
        UnaryOp::Negate => value.checked_neg(),
        UnaryOp::Not => Some(i64::from(value == 0)),
        UnaryOp::Complement => Some(!value),
        _ => None,
    }
}

fn binary(op: BinaryOp, left: i64, right: i64) -> Option<i64> {
    match op {
        BinaryOp::Add => left.checked_add(right),
        BinaryOp::Sub => left.checked_sub(right),
        BinaryOp::Mul => left.checked_mul(right),
        BinaryOp::Div => left.checked_div(right),
        BinaryOp::Rem => left.checked_rem(right),
        BinaryOp::Shl => left.checked_shl(right.try_into().ok()?),
        BinaryOp::Shr => left.checked_shr(right.try_into().ok()?),
        BinaryOp::BitAnd => Some(left & right),
        BinaryOp::BitOr => Some(left | right),
        BinaryOp::BitXor => Some(left ^ right),
        BinaryOp::And => Some(i64::from(left != 0 && right != 0)),
        BinaryOp::Or => Some(i64::from(left != 0 || right != 0)),
        BinaryOp::Eq => Some(i64::from(left == right)),
        BinaryOp::Ne => Some(i64::from(left != right)),
        BinaryOp::Lt => Some(i64::from(left < right)),
        BinaryOp::Le => Some(i64::from(left <= right)),
        BinaryOp::Gt => Some(i64::from(left > right)),
        BinaryOp::Ge => Some(i64::from(left >= right)),
        BinaryOp::Comma | BinaryOp::DotStar | BinaryOp::ArrowStar => None,
    }
}
