//! `FString`, `FName` and `FText`. Positions count characters, and letter case is that of ASCII.

use super::{Call, Table, found, text_result};
use crate::object::{Address, Name};
use crate::script::machine::{Machine, out_of_bounds};
use crate::world::Outcome;

const IGNORE_CASE: u64 = 1;
const FROM_END: u64 = 1;

pub(super) const TABLE: Table = &[
    ("FString", "operator*", this),
    ("FText", "ToString", this),
    ("FString", "Len", |machine, call| Ok(text(machine, call.this)?.chars().count() as u64)),
    ("FString", "operator[]", |machine, call| {
        let text = text(machine, call.this)?;
        let letter = usize::try_from(call.int(0)).ok().and_then(|index| text.chars().nth(index));
        letter.map(u64::from).ok_or_else(|| out_of_bounds(call.arg(0), text.chars().count()))
    }),
    ("FString", "Mid", |machine, call| {
        let (start, end) = (call.int(0).max(0), (call.int(0) + call.int(1)).max(0));
        let part = text(machine, call.this)?.chars().take(end as usize).skip(start as usize).collect();
        text_result(machine, call, part)
    }),
    ("FString", "Append operator+=", |machine, call| {
        let tail = text(machine, call.at(0))?.to_owned();
        append(machine, call, &tail)
    }),
    ("FString", "AppendChar", |machine, call| {
        let letter = char::from_u32(call.arg(0) as u32).filter(|letter| *letter != '\0');
        append(machine, call, &letter.map(String::from).unwrap_or_default())
    }),
    ("FString", "Compare", |machine, call| {
        let (left, right) =
            (folded(machine, call.this, call.arg(1))?, folded(machine, call.at(0), call.arg(1))?);
        Ok(left.cmp(&right) as i64 as u64)
    }),
    ("FString", "Find", find),
    ("FString", "ToUpper", |machine, call| map(machine, call, str::to_ascii_uppercase)),
    ("FString", "ToLower", |machine, call| map(machine, call, str::to_ascii_lowercase)),
    ("FString", "TrimStart", |machine, call| map(machine, call, |text| text.trim_start().into())),
    ("FString", "TrimEnd", |machine, call| map(machine, call, |text| text.trim_end().into())),
    ("FText", "FromString", |machine, call| {
        let copy = text(machine, call.at(0))?.to_owned();
        text_result(machine, call, copy)
    }),
    ("FCString", "Atoi64", |machine, call| {
        let digits = leading(text(machine, call.at(0))?, |text| text.parse::<i64>().is_ok());
        Ok(digits.parse::<i64>().unwrap_or(0) as u64)
    }),
    ("FCString", "Atod", |machine, call| {
        let digits = leading(text(machine, call.at(0))?, |text| text.parse::<f64>().is_ok());
        Ok(digits.parse::<f64>().unwrap_or(0.0).to_bits())
    }),
    ("FName", "FName", |machine, call| {
        let text = if call.arg(0) == 0 { String::new() } else { text(machine, call.at(0))?.to_owned() };
        let name = if text.is_empty() { Name::default() } else { machine.engine.heap.intern(&text)? };
        machine.engine.heap.store(call.this, name.to_slot())?;
        Ok(0)
    }),
    ("FName", "ToString", |machine, call| {
        let heap = &machine.engine.heap;
        let spelling = heap.spelling(Name::from_slot(heap.read(call.this)?)).to_owned();
        text_result(machine, call, spelling)
    }),
];

fn this(machine: &mut Machine, call: &Call) -> Outcome<u64> {
    machine.engine.heap.read(call.this)?;
    Ok(call.this.to_slot())
}

/// The text at an address, paid for in steps.
fn text<'a>(machine: &'a mut Machine, at: Address) -> Outcome<&'a str> {
    machine.charge(machine.engine.heap.text(at)?.len());
    Ok(machine.engine.heap.text(at)?)
}

fn folded(machine: &mut Machine, at: Address, case: u64) -> Outcome<String> {
    let text = text(machine, at)?;
    Ok(if case == IGNORE_CASE { text.to_ascii_lowercase() } else { text.to_owned() })
}

fn map(machine: &mut Machine, call: &Call, change: fn(&str) -> String) -> Outcome<u64> {
    let changed = change(text(machine, call.this)?);
    text_result(machine, call, changed)
}

fn append(machine: &mut Machine, call: &Call, tail: &str) -> Outcome<u64> {
    machine.engine.heap.append_text(call.this, tail)?;
    Ok(call.this.to_slot())
}

fn find(machine: &mut Machine, call: &Call) -> Outcome<u64> {
    let (whole, part) = (folded(machine, call.this, call.arg(1))?, folded(machine, call.at(0), call.arg(1))?);
    let from = usize::try_from(call.int(3)).ok();
    let from = from.map(|from| whole.char_indices().nth(from).map_or(whole.len(), |(byte, _)| byte));
    let byte = if call.arg(2) == FROM_END {
        whole[..from.unwrap_or(whole.len())].rfind(&part)
    } else {
        whole[from.unwrap_or(0)..].find(&part).map(|byte| byte + from.unwrap_or(0))
    };
    Ok(found(byte.map(|byte| whole[..byte].chars().count())))
}

/// The longest start of a text that is a number.
fn leading(text: &str, is_number: fn(&str) -> bool) -> &str {
    let text = text.trim_start();
    (1..=text.len().min(64))
        .rev()
        .filter_map(|end| text.get(..end))
        .find(|start| is_number(start))
        .unwrap_or("")
}
