//! What a function compiles to: instructions for a stack of 8-byte values.
//!
//! A number, name or pointer is on the stack as its bits, and anything else as its address. Jumps are
//! relative, so fragments can be joined in any order. In the comments, `a b → c` is what an instruction
//! takes from the stack and what it leaves.

use std::rc::Rc;

use super::machine::Machine;
use super::number::Number;
use super::program::ProcedureId;
use crate::reflect::slots::ShapeId;
use crate::reflect::{FunctionId, RecordId, Type};
use crate::syntax::Span;
use crate::syntax::ast::BinaryOp;
use crate::world::{Fault, Outcome, Routine};

/// The scope level of temporaries, which end before any variable does.
pub(super) const TEMPORARY: u32 = u32::MAX;

pub(super) struct Code {
    pub instructions: Vec<Instruction>,
    /// The parameters, one slot each, then the variables and temporaries.
    pub frame: Option<ShapeId>,
    pub params: Vec<Type>,
    pub returns: Type,
    /// The caller passes the place in which to build the result.
    pub returns_in_place: bool,
    /// What the call stack shows. The interpreter's own glue shows nothing.
    pub routine: Option<Routine>,
    /// The class of a constructor or destructor.
    pub builds: Option<RecordId>,
}

#[derive(Clone)]
pub(super) struct Instruction {
    pub op: Op,
    pub span: Span,
}

type Action = dyn Fn(&mut Machine) -> Outcome;

#[derive(Clone)]
pub(super) enum Op {
    Const(u64),
    Pop,
    /// Copies the value that lies this far below the top.
    Pick(u32),
    Swap,
    /// `→ address` of the receiver, or in a lambda of its captures.
    This,
    /// `→ address` in which to build the result.
    Result,
    /// `→ address` of a slot of the frame.
    Local(u32),
    /// The same, after zeroing a value there.
    Fresh(u32, ShapeId),
    /// `address → address` of a member.
    Offset(u32),
    /// `address index → address` within an array of `count` elements of `size` slots.
    Index {
        size: u32,
        count: u32,
    },
    /// `address → address`, which must be that of something.
    Check,
    /// `address → value`
    Load,
    LoadLocal(u32),
    LoadField(u32),
    /// `address value → address`
    Store,
    /// The same for a pointer to a UObject, which may have to pass the write barrier.
    StorePointer(ShapeId),
    /// `left right → value`
    Binary(BinaryOp, Number),
    /// `right address → address`, as in `+=`.
    Update(BinaryOp, Number),
    Convert(Number, Number),
    Jump(i32),
    /// `condition →`
    JumpUnless(i32),
    /// Stand for jumps until their loop is complete.
    Break,
    Continue,
    /// A statement starts: one step.
    Line,
    /// A value in the frame is now to be destroyed when a scope of this level ends.
    Own(u32, ShapeId, u32),
    /// Destroys what is owned at this level or deeper.
    Unwind(u32),
    /// `[result] receiver arguments → value`. A free function has a null receiver, and `void` is zero.
    Call(ProcedureId),
    CallVirtual {
        function: FunctionId,
        arity: u32,
    },
    /// `[result] delegate 0 arguments → value`
    Invoke {
        arity: u32,
    },
    /// `value →`
    Return,
    Fail(Fault),
    /// Whatever is too rare or too large to be an instruction.
    Run(Rc<Action>),
}

impl Op {
    /// Takes `N` values and leaves one.
    pub fn apply<const N: usize>(action: impl Fn(&mut Machine, [u64; N]) -> Outcome<u64> + 'static) -> Op {
        Op::Run(Rc::new(move |machine| {
            let values = machine.take();
            let result = action(machine, values)?;
            machine.push(result);
            Ok(())
        }))
    }

    /// Takes `count` values and leaves one.
    pub fn apply_to(count: usize, action: impl Fn(&mut Machine, &[u64]) -> Outcome<u64> + 'static) -> Op {
        Op::Run(Rc::new(move |machine| machine.replace_top(count, &action)))
    }
}

/// Instructions on their way to being [`Code`].
#[derive(Clone, Default)]
pub(super) struct Fragment(pub Vec<Instruction>);

impl From<Op> for Fragment {
    fn from(op: Op) -> Self {
        Self::default().op(op)
    }
}

impl Fragment {
    pub fn op(mut self, op: Op) -> Self {
        self.0.push(Instruction { op, span: Span::default() });
        self
    }

    pub fn then(mut self, mut next: Fragment) -> Self {
        self.0.append(&mut next.0);
        self
    }

    pub fn len(&self) -> i32 {
        self.0.len() as i32
    }

    pub fn offset(mut self, slots: u32) -> Self {
        match self.0.as_mut_slice() {
            _ if slots == 0 => {}
            [Instruction { op: Op::Local(offset), .. }] => *offset = offset.saturating_add(slots),
            _ => return self.op(Op::Offset(slots)),
        }
        self
    }

    pub fn load(self) -> Self {
        match self.0.as_slice() {
            [Instruction { op: Op::Local(offset), span }] => Self::from(Op::LoadLocal(*offset)).at(*span),
            [Instruction { op: Op::This, .. }, Instruction { op: Op::Offset(offset), span }] => {
                Self::from(Op::LoadField(*offset)).at(*span)
            }
            _ => self.op(Op::Load),
        }
    }

    /// This leaves a condition, which chooses between the other two.
    pub fn choose(self, then: Fragment, otherwise: Fragment) -> Self {
        let skip = Op::Jump(otherwise.len());
        self.op(Op::JumpUnless(then.len() + 1)).then(then).op(skip).then(otherwise)
    }

    /// Gives a place in the source to the instructions that have none yet.
    pub fn at(mut self, span: Span) -> Self {
        self.0.iter_mut().filter(|it| it.span.end == 0).for_each(|it| it.span = span);
        self
    }

    /// Forgets the places, so that a fault is laid at the door of whoever uses this.
    pub fn anywhere(mut self) -> Self {
        self.0.iter_mut().for_each(|it| it.span = Span::default());
        self
    }

    pub fn owns_from(&self, level: u32) -> bool {
        self.0.iter().any(|it| matches!(it.op, Op::Own(_, _, own) if own >= level))
    }

    /// Ends a scope, or with [`TEMPORARY`] a full expression.
    pub fn unwind(self, level: u32) -> Self {
        if self.owns_from(level) { self.op(Op::Unwind(level)) } else { self }
    }

    /// Makes the temporaries last as long as a scope.
    pub fn prolong(mut self, level: u32) -> Self {
        for instruction in &mut self.0 {
            if let Op::Own(_, _, own @ TEMPORARY) = &mut instruction.op {
                *own = level;
            }
        }
        self
    }

    /// Turns each chosen placeholder into a jump to the end.
    pub fn land(mut self, is_chosen: fn(&Op) -> bool) -> Self {
        let end = self.len();
        for (next, instruction) in (1..).zip(&mut self.0).filter(|(_, it)| is_chosen(&it.op)) {
            instruction.op = Op::Jump(end - next);
        }
        self
    }
}
