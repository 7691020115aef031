//! `.`, `->`, `*`, `&` and `[]`: from a value to a part of it, and between places and pointers.

use super::names::Meaning;
use super::{Callable, Compiler, Form, Operand};
use crate::object::HeapError;
use crate::reflect::{FieldId, IntKind, PointerKind, RecordKind, Scope, Symbol, Type};
use crate::script::code::{Fragment, Op};
use crate::script::machine::address;
use crate::script::types::{self, is_characters, is_opaque, is_pointer};
use crate::syntax::ast::{Expr, ExprKind, Path};
use crate::world::{Fault, Outcome};

impl Compiler<'_> {
    /// What stands before a `.` or `->`.
    pub(super) fn object(&mut self, object: &Expr, arrow: bool) -> Outcome<Operand> {
        let operand = self.expression(object)?;
        if arrow { self.follow(operand) } else { Ok(operand) }
    }

    pub(super) fn follow(&mut self, pointer: Operand) -> Outcome<Operand> {
        if is_pointer(&pointer.ty) || is_opaque(&pointer.ty) {
            return self.pointee(pointer);
        }
        let next = self.method(pointer, "operator->", Vec::new())?;
        self.nested(|it| it.follow(next))
    }

    pub(super) fn member(&mut self, object: Operand, name: &Path) -> Outcome<Operand> {
        let class = self.class(&self.qualifier(name).unwrap_or(object.ty.clone()));
        match class.and_then(|class| self.registry().member(Scope::Record(class), &name.last.name)).cloned() {
            Some(Symbol::Field(field)) => self.field(object, field),
            Some(symbol) => {
                let effects = self.discard(object)?;
                Ok(self.lasting(&symbol)?.after(effects))
            }
            None => self.unknown_member(object, &name.last.name, None),
        }
    }

    pub(super) fn field(&mut self, object: Operand, id: FieldId) -> Outcome<Operand> {
        let (offset, ty) = self.field_of(&object.ty, id)?;
        let object = self.in_memory(object)?;
        let declared = self.registry().field(id);
        let is_indirect = is_pointer(&ty) || matches!(ty, Type::Reference(_));
        let is_const = (object.is_const && !is_indirect)
            || declared.decl.as_ref().is_some_and(|decl| decl.ty.leads_to_const());
        let field =
            Operand { is_const, width: declared.bits, ..Operand::stored(&ty, object.code.offset(offset)) };
        let is_part_of_temporary = matches!(object.form, Form::Expiring) && !matches!(ty, Type::Reference(_));
        Ok(if is_part_of_temporary { field.expiring() } else { field })
    }

    /// The offset and declared type of a field within a value.
    pub(super) fn field_of(&mut self, ty: &Type, id: FieldId) -> Outcome<(u32, Type)> {
        let shape = self.shape(ty);
        let (shapes, field) = (&self.engine.heap.shapes, self.registry().field(id));
        if shapes[shape].oversized {
            return Err(HeapError::TypeTooLarge.into());
        }
        let (offset, _) = shapes.field(shape, id).ok_or_else(|| self.no_member(ty, &field.name))?;
        Ok(match field.decl.as_ref().filter(|_| matches!(ty, Type::Template(..))) {
            Some(decl) => (offset, self.context_in(ty, id.record).resolve(self.registry(), &decl.ty)),
            None => (offset, field.ty.clone()),
        })
    }

    /// The built-in `*`. Nothing is checked until the place is used.
    pub(super) fn pointee(&mut self, pointer: Operand) -> Outcome<Operand> {
        let is_const = pointer.is_const;
        Ok(self.place_at(pointer)?.with_const(is_const))
    }

    fn place_at(&mut self, pointer: Operand) -> Outcome<Operand> {
        match pointer.ty.clone() {
            Type::Object(PointerKind::Subclass, _) => {
                Ok(Operand::place(self.engine_type("UClass")?, pointer.bits()))
            }
            // A pointer to an interface is stored as one to the whole object.
            Type::Object(_, class) if self.registry().record(class).kind == RecordKind::Interface => {
                let part = Op::apply(move |machine, [object]| {
                    let heap = &machine.engine.heap;
                    let shape = heap.shape_of(address(object).object().ok_or(HeapError::Null)?)?;
                    let (offset, _) = heap.shapes.base(shape, class).ok_or(HeapError::Null)?;
                    Ok(address(object).offset(offset).to_slot())
                });
                Ok(Operand::place(Type::Record(class), pointer.bits().op(part)))
            }
            Type::Object(_, class) => Ok(Operand::place(Type::Record(class), pointer.bits())),
            ty if is_characters(&ty) => self.index(pointer, Operand::constant(Type::INT32, 0)),
            Type::Pointer(target) => Ok(Operand::place((*target).clone(), pointer.bits())),
            Type::FixedArray(element, _) => Ok(Operand::place((*element).clone(), self.address(pointer)?)),
            ty if is_opaque(&ty) => Ok(pointer),
            ty => Err(self.no_operator("*", &[&ty])),
        }
    }

    pub(super) fn address_of(&mut self, operand: &Expr) -> Outcome<Operand> {
        if let ExprKind::Name(path) = &operand.kind
            && !path.qualifiers.is_empty()
            && let Meaning::Field(field) = self.meaning(path)?
        {
            return Ok(self.constant_callable(Callable::Field(field)));
        }
        let operand = self.expression(operand)?;
        match self.callable(&operand.ty).as_deref() {
            Some(Callable::Functions(..)) => Ok(operand),
            _ => self.pointer(operand),
        }
    }

    /// The built-in `&`.
    pub(super) fn pointer(&mut self, place: Operand) -> Outcome<Operand> {
        let (ty, is_const) = (self.pointer_to(&place.ty), place.is_const);
        let code = self.address(place)?;
        let pointer = match ty {
            Type::Object(_, class) if self.registry().record(class).kind == RecordKind::Interface => {
                Operand::value(ty, code.op(whole_object()))
            }
            _ => Operand::value(ty, code),
        };
        Ok(pointer.with_const(is_const))
    }

    pub(super) fn index(&mut self, object: Operand, index: Operand) -> Outcome<Operand> {
        match object.ty.clone() {
            Type::FixedArray(element, count) => {
                let (size, index) =
                    (self.size(&element), self.convert(index, &Type::Int(IntKind::I64))?.bits());
                Ok(Operand::place(
                    (*element).clone(),
                    self.address(object)?.then(index).op(Op::Index { size, count }),
                ))
            }
            ty if is_characters(&ty) => self.library("CharacterAt", &[], vec![object, index]),
            Type::Pointer(_) => {
                let pointer = self.advance(object, index, 1)?;
                self.pointee(pointer)
            }
            _ => self.method(object, "operator[]", vec![index]),
        }
    }

    /// A pointer plus or, with a `sign` of -1, minus a number.
    pub(super) fn advance(&mut self, pointer: Operand, count: Operand, sign: i64) -> Outcome<Operand> {
        let ty = super::decayed(self.registry(), &pointer.ty);
        let stride = self.stride(&ty)? * sign;
        let code =
            self.convert(pointer, &ty)?.bits().then(self.convert(count, &Type::Int(IntKind::I64))?.bits());
        let advance = Op::apply(move |_, [at, count]| Ok(shifted(at, (count as i64).saturating_mul(stride))));
        Ok(Operand::value(ty, code.op(advance)))
    }

    pub(super) fn distance(&mut self, left: Operand, right: Operand) -> Outcome<Operand> {
        let ty = super::decayed(self.registry(), &left.ty);
        let stride = self.stride(&ty)?;
        let code = self.convert(left, &ty)?.bits().then(self.convert(right, &ty)?.bits());
        let position = |at| address(at).position() as i64;
        let distance =
            Op::apply(move |_, [left, right]| Ok(((position(left) - position(right)) / stride) as u64));
        Ok(Operand::value(Type::Int(IntKind::I64), code.op(distance)))
    }

    fn stride(&mut self, pointer: &Type) -> Outcome<i64> {
        match pointer {
            Type::Pointer(target) if *pointer != types::characters() => Ok(self.size(target).into()),
            _ => Err(Fault::unsupported(format!(
                "the model has no arithmetic on a `{}`",
                self.type_name(pointer)
            ))),
        }
    }
}

/// An address before the start of its block becomes one far past the end, which is as unusable.
pub(super) fn shifted(at: u64, slots: i64) -> u64 {
    let position = (address(at).position() as i64).saturating_add(slots);
    address(at).base().offset(position.try_into().unwrap_or(u32::MAX)).to_slot()
}

/// Moves a pointer between a value and one of its bases. Null stays null.
pub(super) fn shift(pointer: Fragment, slots: i64) -> Fragment {
    match slots {
        0 => pointer,
        _ => pointer.op(Op::apply(move |_, [at]| Ok(if at == 0 { 0 } else { shifted(at, slots) }))),
    }
}

pub(super) fn whole_object() -> Op {
    Op::apply(|_, [part]| Ok(address(part).base().to_slot()))
}
