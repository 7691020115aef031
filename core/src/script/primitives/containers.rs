//! `TArray`, `TMap`, `TSet` and `TOptional`.

use super::{Call, Table, found};
use crate::object::Address;
use crate::reflect::slots::{Kind, ShapeId};
use crate::script::machine::{Machine, out_of_bounds};
use crate::world::{Fault, Outcome};

const ALL: &str = "TArray TMap TSet TOptional";
const KEYED: &str = "TMap TSet";

pub(super) const TABLE: Table = &[
    (ALL, "Num", |machine, call| Ok(machine.engine.heap.len(call.this)? as u64)),
    (ALL, "ElementAt operator[]", |machine, call| Ok(element(machine, call, call.arg(0))?.to_slot())),
    (ALL, "NextIndex", |machine, call| {
        Ok(found(
            machine.engine.heap.next_entry(call.this, call.int(0).max(0) as usize)?.map(|(index, _)| index),
        ))
    }),
    (ALL, "Empty Reset", |machine, call| machine.destroy(call.this, call.shape).map(|()| 0)),
    ("TArray", "Add Emplace Push", |machine, call| {
        add(machine, call)?;
        Ok(machine.engine.heap.len(call.this)? as u64 - 1)
    }),
    (ALL, "Add_GetRef Emplace_GetRef", add),
    ("TOptional", "Emplace", |machine, call| {
        machine.destroy(call.this, call.shape)?;
        add(machine, call)
    }),
    ("TArray", "Insert", |machine, call| insert(machine, call, call.arg(1), call.at(0))),
    ("TArray", "EmplaceAt", |machine, call| insert(machine, call, call.arg(0), call.at(1))),
    ("TArray", "InsertZeroed", |machine, call| open_gap(machine, call, call.arg(0), count(call)?).map(|_| 0)),
    ("TArray", "Detach", |machine, call| {
        let elements = machine.engine.heap.read(call.this)?;
        machine.engine.heap.store(call.this, 0)?;
        Ok(elements)
    }),
    ("TArray", "RemoveAt", remove),
    ("TArray", "Swap", |machine, call| {
        let (first, second) = (element(machine, call, call.arg(0))?, element(machine, call, call.arg(1))?);
        let heap = &mut machine.engine.heap;
        heap.swap(first, second, heap.shapes.element(call.shape))?;
        Ok(0)
    }),
    ("TArray", "CheckAddress", |machine, call| match machine.engine.heap.next_entry(call.this, 0)? {
        Some((_, first)) if first.base() == call.at(0).base() => {
            Err(Fault::fatal("the argument is an element of the array that is being changed; copy it first"))
        }
        _ => Ok(0),
    }),
    (KEYED, "HasHashedKeys", |machine, call| {
        let shapes = &machine.engine.heap.shapes;
        Ok((!matches!(shapes[shapes.key(call.shape)].kind, Kind::Struct | Kind::Weak(_))).into())
    }),
    (KEYED, "FindHashed", |machine, call| {
        Ok(found(machine.engine.heap.find(call.this, call.shape, call.at(0))?.map(|(index, _)| index)))
    }),
    ("TSet", "AddEntry", |machine, call| {
        Ok(machine.engine.heap.add_entry(call.this, call.shape, call.at(0))?.to_slot())
    }),
    ("TMap", "AddEntry", |machine, call| {
        let heap = &mut machine.engine.heap;
        let pair = heap.add_entry(call.this, call.shape, call.at(0))?;
        let (offset, shape) =
            heap.shapes.member(heap.shapes.element(call.shape), "Value").unwrap_or((0, ShapeId::BITS));
        heap.take(pair.offset(offset), call.at(1), shape)?;
        Ok(pair.offset(offset).to_slot())
    }),
    (KEYED, "RemoveAtCursor", |machine, call| {
        let at = element(machine, call, call.arg(0))?;
        machine.destroy(at, machine.engine.heap.shapes.element(call.shape))?;
        machine.engine.heap.remove_entry(call.this, call.arg(0) as usize)?;
        Ok(call.arg(0))
    }),
];

/// An index is an `int32`, so as an unsigned number a negative one is past the end of anything.
fn position(index: u64) -> usize {
    index as u32 as usize
}

fn element(machine: &Machine, call: &Call, index: u64) -> Outcome<Address> {
    match machine.engine.heap.element(call.this, position(index)) {
        Ok(at) => Ok(at),
        Err(_) => Err(out_of_bounds(index, machine.engine.heap.len(call.this)?)),
    }
}

fn count(call: &Call) -> Outcome<usize> {
    usize::try_from(call.int(1)).map_err(|_| Fault::fatal("a number of elements cannot be negative"))
}

fn add(machine: &mut Machine, call: &Call) -> Outcome<u64> {
    let heap = &mut machine.engine.heap;
    let at = heap.push(call.this, call.shape)?;
    heap.take(at, call.at(0), heap.shapes.element(call.shape))?;
    Ok(at.to_slot())
}

fn open_gap(machine: &mut Machine, call: &Call, index: u64, count: usize) -> Outcome<Address> {
    let len = machine.engine.heap.len(call.this)?;
    let shifted = len.checked_sub(position(index)).ok_or_else(|| out_of_bounds(index, len))?;
    machine.charge(shifted.saturating_add(count));
    Ok(machine.engine.heap.insert(call.this, call.shape, position(index), count)?)
}

fn insert(machine: &mut Machine, call: &Call, index: u64, item: Address) -> Outcome<u64> {
    let at = open_gap(machine, call, index, 1)?;
    let heap = &mut machine.engine.heap;
    heap.take(at, item, heap.shapes.element(call.shape))?;
    Ok(index)
}

fn remove(machine: &mut Machine, call: &Call) -> Outcome<u64> {
    let (first, count, len) = (position(call.arg(0)), count(call)?, machine.engine.heap.len(call.this)?);
    if first.saturating_add(count) > len {
        return Err(out_of_bounds(if first < len { len as u64 } else { call.arg(0) }, len));
    }
    machine.charge(len - first);
    let shape = machine.engine.heap.shapes.element(call.shape);
    if machine.engine.heap.shapes[shape].destructs {
        for index in first..first + count {
            machine.destroy(element(machine, call, index as u64)?, shape)?;
        }
    }
    machine.engine.heap.remove(call.this, first, count)?;
    machine.drop_released().map(|()| 0)
}
