//! The values of number, string and character literals.

use std::iter::Peekable;
use std::str::Chars;

use super::ast::Literal;

/// `None` for a malformed number, or an integer past 64 bits.
pub(super) fn number(text: &str) -> Option<Literal> {
    let text = text.replace('\'', "").to_ascii_lowercase();
    if !text.starts_with("0x") && text.contains(['.', 'e']) {
        return match text.strip_suffix('f') {
            Some(digits) => digits.parse().ok().map(Literal::Float),
            None => text.trim_end_matches('l').parse().ok().map(Literal::Double),
        };
    }
    let digits = text.trim_end_matches(['u', 'l']);
    let suffix = &text[digits.len()..];
    let (radix, digits) = match digits.split_at_checked(2) {
        Some(("0x", digits)) => (16, digits),
        Some(("0b", digits)) => (2, digits),
        _ => (if digits.starts_with('0') { 8 } else { 10 }, digits),
    };
    let value = u64::from_str_radix(digits, radix).ok()?;
    // A literal takes the first type that fits. A decimal one is unsigned only by its suffix.
    let may_be_unsigned = suffix.contains('u') || radix != 10;
    let narrow_max = if may_be_unsigned { u32::MAX.into() } else { i32::MAX as u64 };
    let is_wide = suffix.contains("ll") || value > narrow_max;
    let signed_max = if is_wide { i64::MAX as u64 } else { i32::MAX as u64 };
    Some(Literal::Int { value, is_unsigned: suffix.contains('u') || value > signed_max, is_wide })
}

/// What stands between the quotes of a string or character literal, with its escapes resolved.
pub(super) fn unquote(text: &str) -> String {
    let mut chars = text.trim_start_matches(['L', 'u', 'U', '8']).chars();
    let quote = chars.next();
    if quote == Some('R') {
        let inside = chars.as_str().split_once('(').and_then(|(_, rest)| rest.rsplit_once(')'));
        return inside.map_or("", |(inside, _)| inside).into();
    }
    chars.next_back();
    let mut chars = chars.peekable();
    let mut value = String::new();
    while let Some(c) = chars.next() {
        value.extend(if c == '\\' { escape(&mut chars) } else { Some(c) });
    }
    value
}

fn escape(chars: &mut Peekable<Chars>) -> Option<char> {
    if chars.peek()?.is_digit(8) {
        return code_point(chars, 8, 3);
    }
    chars.next_if_eq(&'\r');
    match chars.next()? {
        '\n' => None,
        'n' => Some('\n'),
        'r' => Some('\r'),
        't' => Some('\t'),
        'a' => Some('\x07'),
        'b' => Some('\x08'),
        'f' => Some('\x0C'),
        'v' => Some('\x0B'),
        'x' | 'u' => code_point(chars, 16, 4),
        'U' => code_point(chars, 16, 8),
        other => Some(other),
    }
}

fn code_point(chars: &mut Peekable<Chars>, radix: u32, most_digits: usize) -> Option<char> {
    let digits = std::iter::from_fn(|| chars.next_if(|c| c.is_digit(radix))?.to_digit(radix));
    char::from_u32(digits.take(most_digits).fold(0, |code, digit| code * radix + digit))
}
