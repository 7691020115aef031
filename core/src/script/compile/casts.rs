//! The casts of the language.

use super::members::{shift, whole_object};
use super::{Compiler, Operand};
use crate::reflect::{RecordId, Type};
use crate::script::code::Op;
use crate::script::machine::address;
use crate::script::number::Number;
use crate::script::types::{is_pointer, is_scalar};
use crate::syntax::ast::CastKind;
use crate::world::{Fault, Outcome};

impl Compiler<'_> {
    pub(super) fn cast(&mut self, operand: Operand, to: &Type, kind: CastKind) -> Outcome<Operand> {
        let from = operand.ty.clone();
        let is_integer = |ty| matches!(self.number(ty), Some(Number::Int(_)));
        match to {
            Type::Void => Ok(Operand::constant(Type::Void, 0).after(self.discard(operand)?)),
            Type::Bool => self.truth(operand),
            Type::Reference(target) if self.record(target).is_some() && self.record(&from).is_some() => {
                let (pointer, wanted) = (self.pointer(operand)?, self.pointer_to(target));
                let pointer = self.cast(pointer, &wanted, kind)?;
                self.pointee(pointer)
            }
            Type::Reference(target) => self.convert(operand, target),
            Type::Enum(_) if self.number(&from).is_some() => Ok(self.convert_number(operand, to)),
            _ if is_pointer(&from) && is_integer(to) => {
                Ok(self.convert_number(operand.loaded().with_type(super::resolve::type_of(Number::BITS)), to))
            }
            _ if is_pointer(&from) && is_pointer(to) && self.rank(&operand, to).is_none() => {
                self.downcast(operand, to, kind)
            }
            _ if is_scalar(to) && is_scalar(&from) && *to != Type::Name => {
                Ok(self.convert(operand, to)?.loaded())
            }
            _ => self.construct(to, vec![operand]),
        }
    }

    /// The record that a pointer points to.
    pub(super) fn pointed_record(&self, pointer: &Type) -> Option<RecordId> {
        match pointer {
            Type::Object(_, class) => Some(*class),
            Type::Pointer(target) => self.record(target),
            _ => None,
        }
    }

    fn downcast(&mut self, pointer: Operand, to: &Type, kind: CastKind) -> Outcome<Operand> {
        let from = pointer.ty.clone();
        let records = self.pointed_record(&from).zip(self.pointed_record(to));
        let code = match (&from, to, records) {
            (Type::Object(..), Type::Object(..), Some((_, class))) if kind == CastKind::Dynamic => {
                pointer.bits().op(checked_cast(class, false))
            }
            (Type::Object(..), Type::Object(..), _) => pointer.bits(),
            (Type::Pointer(target), ..) if **target == Type::Void => pointer.bits(),
            (_, _, Some((base, wanted))) if kind == CastKind::Dynamic => {
                pointer.bits().op(dynamic_cast(base, wanted))
            }
            (_, Type::Object(..), Some(_)) => pointer.bits().op(whole_object()),
            (_, Type::Pointer(target), Some((base, _))) if self.base_offset(target, base).is_some() => {
                shift(pointer.bits(), -i64::from(self.base_offset(target, base).unwrap_or(0)))
            }
            _ => {
                let (from, to) = (self.type_name(&from), self.type_name(to));
                return Err(Fault::unsupported(format!(
                    "the model has no bytes, so it cannot read a `{from}` as a `{to}`"
                )));
            }
        };
        Ok(Operand::value(to.clone(), code))
    }
}

/// `Cast<T>`, or with `is_exact` `ExactCast<T>`. It reads the object, so it may not dangle.
pub(super) fn checked_cast(wanted: RecordId, is_exact: bool) -> Op {
    Op::apply(move |machine, [pointer]| {
        let Some(object) = address(pointer).object() else { return Ok(0) };
        let class = machine.engine.heap.class_of(object)?;
        let fits = class == wanted || (!is_exact && machine.engine.registry.is_a(class, wanted));
        Ok(if fits { object.to_slot() } else { 0 })
    })
}

fn dynamic_cast(base: RecordId, wanted: RecordId) -> Op {
    Op::apply(move |machine, [pointer]| {
        if pointer == 0 {
            return Ok(0);
        }
        let (whole, record) = machine.dynamic_type(address(pointer), base)?;
        let shape = machine.engine.shape(record);
        Ok(machine
            .engine
            .heap
            .shapes
            .base(shape, wanted)
            .map_or(0, |(offset, _)| whole.offset(offset).to_slot()))
    })
}
