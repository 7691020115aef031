//! A compiled expression, and the ways to get at its value.

use super::Compiler;
use crate::reflect::slots::ShapeId;
use crate::reflect::{Name, Type};
use crate::script::code::{Fragment, Instruction, Op};
use crate::script::machine::address;
use crate::script::types::is_scalar;
use crate::world::{Fault, Outcome};

#[derive(Clone)]
pub(super) struct Operand {
    /// Never a reference.
    pub ty: Type,
    pub form: Form,
    pub code: Fragment,
    /// Whether it is const or, if it is a pointer, what it points at. This only chooses among overloads.
    pub is_const: bool,
    /// The width of a bit field.
    pub width: Option<u32>,
}

/// What an operand's code does.
#[derive(Clone)]
pub(super) enum Form {
    /// Leaves the bits of a scalar.
    Value,
    /// Leaves an address: an lvalue.
    Place,
    /// Leaves the address of something that may be moved from.
    Expiring,
    /// Builds a value at the zeroed place whose address is on top of the stack, and leaves that there.
    Init,
    /// A braced list, which has no code and no type until it is converted. An item may name its field.
    List(Vec<(Option<Name>, Operand)>),
}

impl Operand {
    fn new(ty: Type, form: Form, code: Fragment) -> Self {
        Self { ty, form, code, is_const: false, width: None }
    }

    pub fn value(ty: Type, code: impl Into<Fragment>) -> Self {
        Self::new(ty, Form::Value, code.into())
    }

    pub fn place(ty: Type, code: impl Into<Fragment>) -> Self {
        Self::new(ty, Form::Place, code.into())
    }

    pub fn init(ty: Type, code: impl Into<Fragment>) -> Self {
        Self::new(ty, Form::Init, code.into())
    }

    pub fn list(items: Vec<Operand>) -> Self {
        let form = Form::List(items.into_iter().map(|item| (None, item)).collect());
        Self::new(Type::Unknown("{…}".into()), form, Fragment::default())
    }

    pub fn constant(ty: Type, bits: u64) -> Self {
        Self::value(ty, Op::Const(bits))
    }

    /// All bits zero, which for a class is not yet constructed.
    pub fn zero(ty: Type) -> Self {
        if is_scalar(&ty) { Self::constant(ty, 0) } else { Self::init(ty, Fragment::default()) }
    }

    /// What a call with this declared result gives. `code` leaves one value, or builds one.
    pub fn result(ty: &Type, code: Fragment) -> Self {
        match ty {
            Type::Reference(target) => Self::place((**target).clone(), code),
            _ if is_scalar(ty) => Self::value(ty.clone(), code),
            _ => Self::init(ty.clone(), code),
        }
    }

    /// A variable or member with this declared type, at the address that `code` leaves.
    pub fn stored(ty: &Type, code: Fragment) -> Self {
        Self::place(ty.value().clone(), if matches!(ty, Type::Reference(_)) { code.load() } else { code })
    }

    pub fn known_bits(&self) -> Option<u64> {
        match (&self.form, self.code.0.as_slice()) {
            (Form::Value, [Instruction { op: Op::Const(bits), .. }]) => Some(*bits),
            _ => None,
        }
    }

    pub fn is_place(&self) -> bool {
        matches!(self.form, Form::Place)
    }

    pub fn is_list(&self) -> bool {
        matches!(self.form, Form::List(_))
    }

    pub fn with_type(self, ty: Type) -> Self {
        Self { ty, ..self }
    }

    pub fn with_const(self, is_const: bool) -> Self {
        Self { is_const, ..self }
    }

    pub fn expiring(self) -> Self {
        if self.is_place() { Self { form: Form::Expiring, ..self } } else { self }
    }

    /// The same, after code that leaves the stack as it found it.
    pub fn after(self, effects: Fragment) -> Self {
        Self { code: effects.then(self.code), ..self }
    }

    /// The code that leaves a scalar's bits.
    pub fn bits(self) -> Fragment {
        match self.form {
            Form::Place | Form::Expiring => self.code.load(),
            _ => self.code,
        }
    }

    pub fn loaded(self) -> Self {
        Self::value(self.ty.clone(), self.bits())
    }
}

impl Compiler<'_> {
    /// The same operand with an address, which for a mere value is that of a temporary.
    pub(super) fn in_memory(&mut self, operand: Operand) -> Outcome<Operand> {
        let init = match operand.form {
            Form::Place | Form::Expiring => return Ok(operand),
            Form::List(_) => {
                return Err(Fault::unsupported("the model cannot tell the type of this braced list"));
            }
            Form::Value => operand.code.op(Op::Store),
            Form::Init => operand.code,
        };
        Ok(Operand { code: self.temporary(&operand.ty, init, true), form: Form::Expiring, ..operand })
    }

    pub(super) fn address(&mut self, operand: Operand) -> Outcome<Fragment> {
        Ok(self.in_memory(operand)?.code)
    }

    /// The code for an operand's effects alone.
    pub(super) fn discard(&mut self, operand: Operand) -> Outcome<Fragment> {
        match operand.form {
            Form::List(items) => items
                .into_iter()
                .try_fold(Fragment::default(), |code, (_, item)| Ok(code.then(self.discard(item)?))),
            Form::Init => Ok(self.address(operand)?.op(Op::Pop)),
            _ => Ok(operand.code.op(Op::Pop)),
        }
    }

    /// A place that has just been assigned, cut down to its width if it is a bit field.
    pub(super) fn narrowed(&self, place: Operand, width: Option<u32>) -> Operand {
        let (Some(width @ 1..64), Type::Int(kind)) = (width, &place.ty) else { return place };
        let (spare, is_signed) = (64 - width, kind.is_signed());
        let narrow = Op::apply(move |machine, [at]| {
            let high = machine.engine.heap.read(address(at))? << spare;
            let bits = if is_signed { (high as i64 >> spare) as u64 } else { high >> spare };
            machine.engine.heap.store(address(at), bits)?;
            Ok(at)
        });
        Operand { code: place.code.op(narrow), ..place }
    }

    pub(super) fn store(&mut self, ty: &Type) -> Op {
        match self.shape(ty) {
            ShapeId::BITS => Op::Store,
            shape => Op::StorePointer(shape),
        }
    }
}
