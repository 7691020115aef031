//! Entering and leaving functions, in both directions between the engine and the interpreter.

use std::rc::Rc;

use super::{Frame, Machine, address};
use crate::object::{Address, BlockKind};
use crate::reflect::slots::ShapeId;
use crate::reflect::{FunctionId, GlobalId, RecordId, RecordKind, Type};
use crate::script::code::Code;
use crate::script::compile::Compiler;
use crate::script::program::ProcedureId;
use crate::script::types::{is_scalar, to_bits, to_value};
use crate::syntax::Span;
use crate::world::{Call, Outcome, Value};

/// Starting the loop afresh takes several frames of the host's stack, so it counts for more than a call.
const REENTRY_DEPTH: u32 = 3;

impl Machine<'_> {
    #[inline]
    fn code(&mut self, procedure: ProcedureId) -> Rc<Code> {
        let mut program = self.program();
        let known = program.get(procedure).code.clone();
        known.unwrap_or_else(|| Compiler::compile(self.engine, &mut program, procedure))
    }

    /// Takes the receiver and the arguments from the stack, and makes the callee the innermost frame.
    pub(super) fn call(&mut self, procedure: ProcedureId, site: Span) -> Outcome {
        let code = self.code(procedure);
        let this = address(*self.below_top(code.params.len()));
        let is_entered = code.routine.is_some();
        if let Some(routine) = code.routine {
            self.engine.enter(routine, this.object(), site)?;
        }
        self.open_frame(code, is_entered)
    }

    #[inline]
    fn open_frame(&mut self, code: Rc<Code>, is_entered: bool) -> Outcome {
        let (heap, values) = (&mut self.engine.heap, &mut self.stacks.values);
        let first = values.len() - code.params.len();
        let locals = code.frame.map_or(Ok(Address::NULL), |shape| heap.allocate(shape, BlockKind::Local))?;
        for (offset, bits) in (0..).zip(&values[first..]) {
            heap.store(locals.offset(offset), *bits)?;
        }
        values.truncate(first);
        let this = address(self.pop());
        let result = if code.returns_in_place { address(self.pop()) } else { Address::NULL };
        if let Some(record) = code.builds {
            self.interpreter.unfinished.borrow_mut().push((this, record));
        }
        let first_owned = self.stacks.owned.len();
        let frame =
            Frame { code, next: 0, this, result, locals, first_owned, is_entered, holds_captures: false };
        self.stacks.frames.push(frame);
        if is_entered { Ok(()) } else { self.engine.descend(1) }
    }

    /// The result stays on the stack.
    pub(super) fn finish_call(&mut self) -> Outcome {
        self.unwind(0)?;
        let Some(frame) = self.stacks.frames.pop() else { return Ok(()) };
        if frame.code.builds.is_some() {
            self.interpreter.unfinished.borrow_mut().pop();
        }
        if frame.code.frame.is_some() {
            self.engine.heap.free(frame.locals)?;
        }
        if frame.is_entered {
            self.engine.leave();
        } else {
            self.engine.depth -= 1;
        }
        if frame.holds_captures {
            self.engine.heap.release(frame.this);
            self.drop_released()?;
        }
        Ok(())
    }

    /// Runs the frame that was opened last to its end.
    pub(super) fn complete(&mut self) -> Outcome<u64> {
        let span = self.span;
        self.engine.descend(REENTRY_DEPTH)?;
        self.run(self.stacks.frames.len() - 1)?;
        self.engine.depth -= REENTRY_DEPTH;
        self.span = span;
        Ok(self.pop())
    }

    /// A call from within an instruction. The values are the receiver and the arguments.
    pub fn call_now(&mut self, procedure: ProcedureId, values: &[u64]) -> Outcome<u64> {
        self.stacks.values.extend(values);
        self.call(procedure, self.span)?;
        self.complete()
    }

    /// A call from the engine, which has put the function on its stack already.
    pub fn answer(&mut self, function: FunctionId, call: &Call) -> Outcome<Value> {
        let procedure = self.program().function(&self.engine.registry, function);
        let code = self.code(procedure);
        let mut lent = Vec::new();
        if code.returns_in_place && call.result.is_null() {
            let shape = self.engine.heap.shapes.of(&self.engine.registry, &code.returns);
            self.lend(shape, &mut lent)?;
        } else if code.returns_in_place {
            self.push(call.result.to_slot());
        }
        let this = match call.this.object().filter(|_| call.this.position() == 0) {
            Some(object) => self.receiver(call.this, self.engine.heap.shape_of(object)?, function),
            None => call.this,
        };
        self.push(this.to_slot());
        for (index, param) in code.params.iter().enumerate() {
            let value = call.arg(index);
            match param {
                Type::Reference(ty) if is_scalar(ty) && !matches!(value, Value::Place(_)) => {
                    let at = self.lend(ShapeId::BITS, &mut lent)?;
                    self.engine.heap.store(at, to_bits(ty, value))?;
                }
                _ => self.push(to_bits(param, value)),
            }
        }
        self.open_frame(code.clone(), false)?;
        let bits = self.complete()?;
        lent.into_iter().try_for_each(|at| self.delete(at))?;
        Ok(to_value(&code.returns, bits))
    }

    /// Pushes room for what the engine did not pass by address.
    fn lend(&mut self, shape: ShapeId, lent: &mut Vec<Address>) -> Outcome<Address> {
        let at = self.engine.heap.allocate(shape, BlockKind::Local)?;
        lent.push(at);
        self.push(at.to_slot());
        Ok(at)
    }

    /// The part of the value at `whole` on which a member function works.
    #[inline]
    fn receiver(&self, whole: Address, shape: ShapeId, function: FunctionId) -> Address {
        let registry = &self.engine.registry;
        let owner = registry.function(function).owner();
        let other_base = owner.filter(|&owner| registry.record(owner).kind != RecordKind::Class);
        let part = other_base.and_then(|owner| self.engine.heap.shapes.base(shape, owner));
        whole.offset(part.map_or(0, |(offset, _)| offset))
    }

    /// Finds what a virtual call reaches, and turns the receiver on the stack into that function's.
    pub(super) fn dispatch(&mut self, function: FunctionId, arity: usize) -> Outcome<ProcedureId> {
        let this = address(*self.below_top(arity));
        let mut reached = function;
        if let Some(owner) = self.engine.registry.function(function).owner() {
            let (whole, record) = self.dynamic_type(this, owner)?;
            reached = self.engine.overrider(record, function);
            let shape = match whole.object().filter(|_| whole.position() == 0) {
                Some(object) => self.engine.heap.shape_of(object)?,
                None => self.engine.shape(record),
            };
            *self.below_top(arity) = self.receiver(whole, shape, reached).to_slot();
        }
        Ok(self.program().function(&self.engine.registry, reached))
    }

    /// The whole value of which the `base` at `this` is a part. While a constructor or destructor runs,
    /// the value is of that function's class.
    pub fn dynamic_type(&mut self, this: Address, base: RecordId) -> Outcome<(Address, RecordId)> {
        let unfinished = self.interpreter.unfinished.borrow();
        for &(whole, record) in unfinished.iter().rev().filter(|(whole, _)| whole.base() == this.base()) {
            let shape = self.engine.shape(record);
            if self.engine.heap.shapes.base(shape, base).is_some_and(|(at, _)| whole.offset(at) == this) {
                return Ok((whole, record));
            }
        }
        Ok(match this.object().filter(|_| this.position() == 0) {
            Some(object) => (this, self.engine.heap.class_of(object)?),
            None => self.engine.heap.dynamic_record(this, base)?,
        })
    }

    /// Runs a global's initialiser, unless that has begun already.
    pub fn start_global(&mut self, id: GlobalId) -> Outcome {
        let initializer = {
            let mut program = self.program();
            Compiler::declare_global(self.engine, &mut program, id)?;
            program.globals.get_mut(&id).and_then(|global| global.initializer.take())
        };
        initializer.map_or(Ok(()), |initializer| self.call_now(initializer, &[0]).map(drop))
    }
}
