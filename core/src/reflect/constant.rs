//! Integer constants: array lengths, bit widths and the values of enumerators.

use std::cell::Cell;

use super::{Registry, Scope, Symbol, Type};
use crate::syntax::ast::{Expr, ExprKind, InitializerKind, Literal, Modifiers};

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
            ExprKind::Unary { op, operand } => op.fold(value(operand)?),
            ExprKind::Binary { op, left, right } => op.fold(value(left)?, value(right)?),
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
