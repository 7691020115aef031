//! Copying, moving and destroying values. The heap frees memory; the destructors are run from here.

use super::Machine;
use crate::object::Address;
use crate::reflect::slots::{Kind, ShapeId, Strength};
use crate::script::compile::Compiler;
use crate::world::{Fault, Outcome};

impl Machine<'_> {
    /// Destroys what the innermost frame owns at this level or deeper, last first.
    #[inline]
    pub(super) fn unwind(&mut self, level: u32) -> Outcome {
        let first = self.stacks.frames.last().map_or(0, |frame| frame.first_owned);
        while self.stacks.owned.len() > first
            && let Some(owned) = self.stacks.owned.pop_if(|owned| owned.level >= level)
        {
            self.destroy(owned.at, owned.shape)?;
        }
        Ok(())
    }

    /// Ends a value, and leaves its slots zeroed.
    pub fn destroy(&mut self, at: Address, shape: ShapeId) -> Outcome {
        if self.engine.heap.shapes[shape].destructs {
            self.destruct(at, shape)?;
        }
        self.engine.heap.clear(at, shape)?;
        self.drop_released()
    }

    /// The destructor, then the members from last to first, then the bases.
    pub fn destruct(&mut self, at: Address, shape: ShapeId) -> Outcome {
        self.engine.descend(1)?;
        if self.engine.heap.shapes[shape].has_destructor {
            let destructor = Compiler::destructor(self.engine, &mut self.program(), shape);
            destructor.map_or(Ok(0), |destructor| self.call_now(destructor, &[at.to_slot()]))?;
        }
        let (heap, shapes) = (&self.engine.heap, &self.engine.heap.shapes);
        let parts: Vec<_> = match shapes[shape].kind {
            Kind::Container(_, element) => heap.entries(at).map(|(_, at)| (at, element)).collect(),
            _ => {
                let mut parts: Vec<_> =
                    shapes.parts(shape).map(|(start, part)| (at.offset(start), part)).collect();
                parts.reverse();
                parts
            }
        };
        for (at, part) in parts {
            let described = &self.engine.heap.shapes[part];
            // A base class holds the Outer, which must last until the object is freed.
            if described.is_class {
                self.destruct(at, part)?;
            } else if described.destructs || described.owns {
                self.destroy(at, part)?;
            }
        }
        self.engine.depth -= 1;
        Ok(())
    }

    #[inline]
    pub fn drop_released(&mut self) -> Outcome {
        while let Some((at, _)) = self.engine.heap.take_released() {
            self.delete(at)?;
        }
        Ok(())
    }

    /// Destroys the value, or all the elements, of the block in which `at` lies, and frees it.
    pub fn delete(&mut self, at: Address) -> Outcome {
        if at.object().is_some() {
            return Err(Fault::fatal("a UObject cannot be deleted; only the collector frees one"));
        }
        let (shape, slots) = self.engine.heap.contents(at)?;
        let (len, size) = (slots.len() as u32, self.engine.heap.shapes.size(shape));
        if self.engine.heap.shapes[shape].destructs {
            for element in (0..len / size).rev() {
                self.destruct(at.base().offset(element * size), shape)?;
            }
        }
        self.engine.heap.free(at)?;
        self.drop_released()
    }

    /// For a type that has no copy constructor of the reader's anywhere in it.
    pub fn copy(&mut self, to: Address, from: Address, shape: ShapeId) -> Outcome {
        let before = self.engine.heap.bytes_taken();
        self.engine.heap.copy(to, from, shape)?;
        let taken = self.engine.heap.bytes_taken().wrapping_sub(before);
        self.charge(taken / 4 + self.engine.heap.shapes.size(shape) as usize);
        self.drop_released()
    }

    /// Like [`copy`](Self::copy), but `from` loses what it owns. Its numbers and raw pointers stay.
    pub fn move_value(&mut self, to: Address, from: Address, shape: ShapeId) -> Outcome {
        let heap = &mut self.engine.heap;
        if !heap.shapes[shape].owns {
            return self.copy(to, from, shape);
        }
        heap.take(to, from, shape)?;
        let mut leaves = 0;
        for offset in 0..heap.shapes.size(shape) {
            let leaf = heap.shapes[shape].leaves.get(leaves).filter(|leaf| leaf.offset == offset);
            leaves += usize::from(leaf.is_some());
            let kind = leaf.map(|leaf| heap.shapes[leaf.shape].kind);
            if matches!(kind, None | Some(Kind::Object(Strength::Raw | Strength::ObjectPtr, _))) {
                heap.store(from.offset(offset), heap.read(to.offset(offset))?)?;
            }
        }
        self.drop_released()
    }

    /// Assigns a finished value, and only then destroys the old one.
    pub fn replace(&mut self, to: Address, new: Address, shape: ShapeId) -> Outcome {
        self.engine.heap.swap(to, new, shape)?;
        self.destroy(new, shape)
    }
}
