//! Delegates and `TFunction`s at run time. Each is an array of bindings.
//!
//! A binding's code is a thunk. Its receiver is the block of captures, and its first argument the
//! object that the binding holds weakly.

use super::{Machine, address};
use crate::object::{Address, ObjectId};
use crate::reflect::FunctionId;
use crate::reflect::slots::ShapeId;
use crate::script::compile::Compiler;
use crate::script::program::{Bound, ProcedureId};
use crate::syntax::Span;
use crate::world::{Fault, Outcome};

// The slots of a binding, after its code.
pub(in crate::script) const OBJECT: u32 = 1;
const CAPTURES: u32 = 2;
const HANDLE: u32 = 3;

#[derive(Clone, Copy)]
pub(in crate::script) struct Binding {
    pub thunk: ProcedureId,
    pub bound: Bound,
    pub weak: u64,
    pub captures: Address,
    pub handle: u64,
}

impl Machine<'_> {
    fn binding(&self, at: Address) -> Option<Binding> {
        let slot = |offset| self.engine.heap.read(at.offset(offset)).ok();
        let (thunk, bound) = self.program().bound(slot(0)?)?;
        Some(Binding {
            thunk,
            bound,
            weak: slot(OBJECT)?,
            captures: address(slot(CAPTURES)?),
            handle: slot(HANDLE)?,
        })
    }

    pub fn bindings(&mut self, delegate: Address) -> Outcome<Vec<Binding>> {
        self.charge(self.engine.heap.len(delegate)? * 8);
        Ok(self.engine.heap.entries(delegate).filter_map(|(_, at)| self.binding(at)).collect())
    }

    /// False once the object or shared value that it was bound to has gone.
    pub fn is_alive(&self, binding: &Binding) -> bool {
        let heap = &self.engine.heap;
        match binding.bound {
            Bound::Shared => heap.read(binding.captures).is_ok_and(|target| heap.owners(address(target)) > 0),
            _ => binding.weak == 0 || heap.resolve_weak(binding.weak).is_some(),
        }
    }

    pub fn is_bound_to(&self, binding: &Binding, target: u64) -> bool {
        let heap = &self.engine.heap;
        match binding.bound {
            Bound::Raw | Bound::Shared => heap.read(binding.captures) == Ok(target),
            _ => heap.weak_target(binding.weak).is_some_and(|object| object.to_slot() == target),
        }
    }

    /// Adds a binding, which takes the captures over.
    pub fn bind(&mut self, delegate: Address, thunk: ProcedureId, object: u64, captures: u64) -> Outcome {
        let handle = self.next_handle();
        let heap = &mut self.engine.heap;
        let weak = heap.weak(ObjectId::from_slot(object))?;
        let binding = heap.push(delegate, ShapeId::DELEGATE)?;
        heap.store(binding, thunk.0.into())?;
        heap.store(binding.offset(OBJECT), weak)?;
        heap.write(binding.offset(CAPTURES), ShapeId::BOXED, captures)?;
        Ok(heap.store(binding.offset(HANDLE), handle)?)
    }

    fn next_handle(&mut self) -> u64 {
        let mut program = self.program();
        program.last_handle += 1;
        program.last_handle
    }

    /// Moves the binding of a single-cast delegate into a multicast one, and gives its handle.
    pub fn subscribe(&mut self, list: Address, single: Address) -> Outcome<u64> {
        self.unbind(list, &|machine, binding| !machine.is_alive(binding))?;
        let Some((_, binding)) = self.engine.heap.next_entry(single, 0)? else { return Ok(0) };
        let handle = self.next_handle();
        let heap = &mut self.engine.heap;
        let added = heap.push(list, ShapeId::DELEGATE)?;
        heap.take(added, binding, ShapeId::BINDING)?;
        heap.store(added.offset(HANDLE), handle)?;
        Ok(handle)
    }

    /// Removes the bindings that pass the test, and counts them.
    pub fn unbind(&mut self, delegate: Address, test: &dyn Fn(&Self, &Binding) -> bool) -> Outcome<u64> {
        let mut removed = 0;
        for (index, binding) in self.bindings(delegate)?.iter().enumerate().rev() {
            if test(self, binding) {
                self.engine.heap.remove(delegate, index, 1)?;
                removed += 1;
            }
        }
        self.drop_released()?;
        Ok(removed)
    }

    /// A dynamic delegate knows a function by its name.
    pub fn is_dynamic(&self, binding: &Binding, object: u64, function: FunctionId) -> bool {
        let name = |id| &self.engine.registry.function(id).name;
        matches!(binding.bound, Bound::Dynamic(own) if name(own) == name(function))
            && self.is_bound_to(binding, object)
    }

    pub fn has_dynamic(&mut self, delegate: Address, object: u64, function: FunctionId) -> Outcome<bool> {
        Ok(self.bindings(delegate)?.iter().any(|binding| self.is_dynamic(binding, object, function)))
    }

    pub fn add_dynamic(
        &mut self,
        delegate: Address,
        object: u64,
        function: FunctionId,
        unique: bool,
    ) -> Outcome {
        if self.has_dynamic(delegate, object, function)? {
            if unique {
                return Ok(());
            }
            let message = "this function is bound to this object already, which trips an `ensure` and calls it twice; use `AddUniqueDynamic`";
            self.engine.warn("ensure-failed", self.span, message);
        }
        let thunk = Compiler::dynamic_thunk(self.engine, &mut self.program(), function);
        self.bind(delegate, thunk, object, 0)
    }

    /// `Execute`, or the call of a `TFunction`.
    pub(super) fn invoke(&mut self, arity: usize, site: Span) -> Outcome {
        let delegate = address(*self.below_top(arity + 1));
        let first = self.engine.heap.next_entry(delegate, 0)?.and_then(|(_, at)| self.binding(at));
        let binding = first.filter(|binding| self.is_alive(binding));
        let unbound = || Fault::fatal("this is called while it is unbound, or after its object has gone");
        self.enter_binding(&binding.ok_or_else(unbound)?, arity, site)
    }

    /// The stack holds two values that are to be replaced, and the arguments.
    fn enter_binding(&mut self, binding: &Binding, arity: usize, site: Span) -> Outcome {
        if self.program().get(binding.thunk).params.len() != arity + 1 {
            return Err(Fault::unsupported("the function that is bound takes other parameters"));
        }
        *self.below_top(arity + 1) = binding.captures.to_slot();
        *self.below_top(arity) = ObjectId::slot_of(self.engine.heap.resolve_weak(binding.weak));
        self.call(binding.thunk, site)?;
        // The callee may unbind itself, and must not lose its captures by that.
        self.engine.heap.retain(binding.captures);
        self.stacks.frames.last_mut().into_iter().for_each(|frame| frame.holds_captures = true);
        Ok(())
    }

    /// Calls what is bound now and still is when its turn comes. Says whether anything was.
    pub fn broadcast(&mut self, delegate: Address, arguments: &[u64]) -> Outcome<bool> {
        let mut was_called = false;
        for (index, binding) in self.bindings(delegate)?.into_iter().enumerate() {
            // Removals move a binding only towards the front.
            let heap = &self.engine.heap;
            let handle_at = |index| heap.read(heap.element(delegate, index)?.offset(HANDLE));
            heap.read(delegate)?;
            if (0..=index).rev().any(|index| handle_at(index) == Ok(binding.handle))
                && self.is_alive(&binding)
            {
                self.stacks.values.extend([0, 0].iter().chain(arguments));
                self.enter_binding(&binding, arguments.len(), self.span)?;
                self.complete()?;
                was_called = true;
            }
        }
        Ok(was_called)
    }
}
