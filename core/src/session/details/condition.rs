//! `EditCondition`: tests of a property's neighbours, joined by `&&` and `||`.

use crate::archive::{Datum, as_double};
use crate::reflect::Field;
use crate::session::readers::value_text;
use crate::world::Engine;

/// The members of the same object or struct, with their values.
pub(super) type Siblings<'a> = &'a [(&'a Field, &'a Datum)];

/// A test that the model cannot read passes, so that it locks nothing by mistake.
pub(super) fn holds(engine: &Engine, text: &str, siblings: Siblings) -> bool {
    text.split("||")
        .any(|all| all.split("&&").all(|test| passes(engine, test.trim(), siblings).unwrap_or(true)))
}

fn passes(engine: &Engine, test: &str, siblings: Siblings) -> Option<bool> {
    let find = |name: &str| {
        siblings.iter().find(|(field, _)| *field.name == *name.trim() && field.property.is_some())
    };
    let operator = ["==", "!=", "<=", ">=", "<", ">"].into_iter().find(|operator| test.contains(operator));
    let Some(operator) = operator else {
        let name = test.trim_start_matches('!');
        return Some((find(name)?.1.bits() != 0) == (name == test));
    };
    let (left, right) = test.split_once(operator)?;
    let ((field, value), right) = (find(left)?, right.trim().rsplit("::").next()?);
    let order = match right.trim_end_matches('f').parse::<f64>() {
        Ok(number) => as_double(value.bits(), &field.ty).partial_cmp(&number)?,
        Err(_) => {
            value_text(engine, value, &field.ty).as_str().cmp(if right == "nullptr" { "None" } else { right })
        }
    };
    Some(match operator {
        "==" => order.is_eq(),
        "!=" => order.is_ne(),
        "<=" => order.is_le(),
        ">=" => order.is_ge(),
        "<" => order.is_lt(),
        _ => order.is_gt(),
    })
}
