//! Runs compiled code. A call between interpreted functions pushes a [`Frame`] and stays in the one
//! loop, so the reader's recursion does not use the host's stack, of which a browser has little.

mod calls;
pub(super) mod delegates;
mod lifetime;

use std::cell::RefMut;
use std::rc::Rc;

use super::Interpreter;
use super::code::{Code, Op};
use super::program::Program;
use crate::object::{Address, HeapError};
use crate::reflect::slots::ShapeId;
use crate::syntax::Span;
use crate::world::{Engine, Fault, MAX_STEPS, Outcome, too_many_steps};

/// Work on this many bytes or elements counts as one step, so that no endless loop is a slow one.
const BULK_A_STEP: usize = 32;

pub(super) struct Machine<'a> {
    pub engine: &'a mut Engine,
    interpreter: &'a Interpreter,
    stacks: Stacks,
    /// The place of the [`Op::Run`] that is running.
    pub span: Span,
}

#[derive(Default)]
pub(super) struct Stacks {
    values: Vec<u64>,
    frames: Vec<Frame>,
    owned: Vec<Owned>,
}

struct Frame {
    code: Rc<Code>,
    next: usize,
    this: Address,
    result: Address,
    locals: Address,
    /// How many values its callers own.
    first_owned: usize,
    /// It is on the engine's call stack, and must leave it.
    is_entered: bool,
    /// It is a binding, whose captures it keeps until it returns.
    holds_captures: bool,
}

/// A variable or temporary that has been constructed.
struct Owned {
    at: Address,
    shape: ShapeId,
    level: u32,
}

pub(super) fn address(bits: u64) -> Address {
    Address::from_slot(bits)
}

impl<'a> Machine<'a> {
    #[inline]
    pub fn with<T>(
        interpreter: &'a Interpreter,
        engine: &'a mut Engine,
        work: impl FnOnce(&mut Machine) -> Outcome<T>,
    ) -> Outcome<T> {
        let stacks = interpreter.spare_stacks.borrow_mut().pop().unwrap_or_default();
        let unfinished = interpreter.unfinished.borrow().len();
        let mut machine = Machine { engine, interpreter, stacks, span: Span::default() };
        let result = work(&mut machine);
        match result {
            Ok(_) => interpreter.spare_stacks.borrow_mut().push(machine.stacks),
            Err(_) => interpreter.unfinished.borrow_mut().truncate(unfinished),
        }
        result
    }

    #[inline]
    pub fn program(&self) -> RefMut<'a, Program> {
        self.interpreter.program.borrow_mut()
    }

    #[inline(always)]
    pub fn push(&mut self, bits: u64) {
        self.stacks.values.push(bits);
    }

    #[inline(always)]
    fn pop(&mut self) -> u64 {
        self.stacks.values.pop().unwrap_or(0)
    }

    #[inline(always)]
    fn below_top(&mut self, distance: usize) -> &mut u64 {
        let index = self.stacks.values.len() - 1 - distance;
        &mut self.stacks.values[index]
    }

    pub fn take<const N: usize>(&mut self) -> [u64; N] {
        let mut values = [0; N];
        values.iter_mut().rev().for_each(|value| *value = self.pop());
        values
    }

    pub fn replace_top(
        &mut self,
        count: usize,
        action: &dyn Fn(&mut Machine, &[u64]) -> Outcome<u64>,
    ) -> Outcome {
        let first = self.stacks.values.len() - count;
        let mut few = [0; 8];
        let result = match few.get_mut(..count) {
            Some(few) => {
                few.copy_from_slice(&self.stacks.values[first..]);
                action(self, few)
            }
            None => {
                let many = self.stacks.values.split_off(first);
                action(self, &many)
            }
        }?;
        self.stacks.values.truncate(first);
        self.push(result);
        Ok(())
    }

    pub fn charge(&mut self, bulk: usize) {
        self.engine.steps = self.engine.steps.saturating_add((bulk / BULK_A_STEP) as u32);
    }

    /// Runs until only `floor` frames are left.
    fn run(&mut self, floor: usize) -> Outcome {
        while self.stacks.frames.len() > floor {
            self.resume().map_err(|fault| {
                let places = self.stacks.frames[floor..].iter().rev();
                places.fold(fault, |fault, frame| {
                    fault.at(frame.code.instructions[frame.next.saturating_sub(1)].span)
                })
            })?;
        }
        Ok(())
    }

    /// Runs the innermost frame up to its next call or its return.
    fn resume(&mut self) -> Outcome {
        let innermost = self.stacks.frames.len() - 1;
        let frame = &self.stacks.frames[innermost];
        let (code, mut next) = (frame.code.clone(), frame.next);
        let outcome = self.execute(&code, &mut next, frame.this, frame.result, frame.locals);
        if let Some(frame) = self.stacks.frames.get_mut(innermost) {
            frame.next = next;
        }
        outcome
    }

    #[inline(always)]
    fn execute(
        &mut self,
        code: &Code,
        next: &mut usize,
        this: Address,
        result: Address,
        locals: Address,
    ) -> Outcome {
        loop {
            let instruction = &code.instructions[*next];
            *next += 1;
            match instruction.op {
                Op::Const(bits) => self.push(bits),
                Op::Pop => drop(self.pop()),
                Op::Pick(distance) => {
                    let bits = *self.below_top(distance as usize);
                    self.push(bits);
                }
                Op::Swap => {
                    let count = self.stacks.values.len();
                    self.stacks.values.swap(count - 1, count - 2);
                }
                Op::This => self.push(this.to_slot()),
                Op::Result => self.push(result.to_slot()),
                Op::Local(offset) => self.push(locals.offset(offset).to_slot()),
                Op::Fresh(offset, shape) => {
                    self.charge(self.engine.heap.shapes.size(shape) as usize);
                    self.engine.heap.clear(locals.offset(offset), shape)?;
                    self.push(locals.offset(offset).to_slot());
                }
                Op::Offset(slots) => {
                    let top = self.below_top(0);
                    *top = address(*top).offset(slots).to_slot();
                }
                Op::Index { size, count } => {
                    let index = self.pop();
                    if index >= u64::from(count) {
                        return Err(out_of_bounds(index, count as usize));
                    }
                    let top = self.below_top(0);
                    *top = address(*top).offset((index as u32).saturating_mul(size)).to_slot();
                }
                Op::Check => {
                    let at = address(*self.below_top(0));
                    self.engine.heap.read(at)?;
                }
                Op::Load => {
                    let at = address(*self.below_top(0));
                    *self.below_top(0) = self.engine.heap.read(at)?;
                }
                Op::LoadLocal(offset) => self.push(self.engine.heap.read(locals.offset(offset))?),
                Op::LoadField(offset) => self.push(self.engine.heap.read(this.offset(offset))?),
                Op::Store => {
                    let (bits, at) = (self.pop(), address(*self.below_top(0)));
                    self.engine.heap.store(at, bits)?;
                }
                Op::StorePointer(shape) => {
                    let (bits, at) = (self.pop(), address(*self.below_top(0)));
                    self.engine.heap.write(at, shape, bits)?;
                }
                Op::Binary(op, number) => {
                    let (right, left) = (self.pop(), self.below_top(0));
                    *left = number.binary(op, *left, right)?;
                }
                Op::Update(op, number) => {
                    let at = address(self.pop());
                    let right = std::mem::replace(self.below_top(0), at.to_slot());
                    let heap = &mut self.engine.heap;
                    heap.store(at, number.binary(op, heap.read(at)?, right)?)?;
                }
                Op::Convert(from, to) => {
                    let top = self.below_top(0);
                    *top = from.convert(to, *top);
                }
                Op::Jump(distance) => *next = next.wrapping_add_signed(distance as isize),
                Op::JumpUnless(distance) => {
                    if self.pop() == 0 {
                        *next = next.wrapping_add_signed(distance as isize);
                    }
                }
                Op::Break | Op::Continue => return Err(Fault::unsupported("there is no loop to leave here")),
                Op::Line => {
                    self.engine.steps = self.engine.steps.saturating_add(1);
                    if self.engine.steps > MAX_STEPS {
                        return Err(too_many_steps());
                    }
                    self.engine.line(instruction.span);
                }
                Op::Own(offset, shape, level) => {
                    self.stacks.owned.push(Owned { at: locals.offset(offset), shape, level });
                }
                Op::Unwind(level) => self.unwind(level)?,
                Op::Call(procedure) => return self.call(procedure, instruction.span),
                Op::CallVirtual { function, arity } => {
                    let procedure = self.dispatch(function, arity as usize)?;
                    return self.call(procedure, instruction.span);
                }
                Op::Invoke { arity } => return self.invoke(arity as usize, instruction.span),
                Op::Return => return self.finish_call(),
                Op::Fail(ref fault) => return Err(fault.clone()),
                Op::Run(ref action) => {
                    self.span = instruction.span;
                    action(self)?;
                }
            }
        }
    }
}

/// The index is a signed one.
pub(super) fn out_of_bounds(index: u64, len: usize) -> Fault {
    let mut fault = Fault::from(HeapError::OutOfBounds { index: 0, len });
    fault.message = format!("index {} is outside an array of {len} elements", index as i64);
    fault
}
