//! Integer arithmetic at compile time. There is no result where C++ would refuse the expression.

use super::ast::{BinaryOp, UnaryOp};

impl UnaryOp {
    pub(crate) fn fold(self, value: i64) -> Option<i64> {
        match self {
            UnaryOp::Plus => Some(value),
            UnaryOp::Negate => value.checked_neg(),
            UnaryOp::Not => Some(i64::from(value == 0)),
            UnaryOp::Complement => Some(!value),
            _ => None,
        }
    }
}

impl BinaryOp {
    pub(crate) fn fold(self, left: i64, right: i64) -> Option<i64> {
        match self {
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
}
