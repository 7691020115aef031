//! Containers. Each is one slot that points to a block of elements, and is named by that slot's address.
//!
//! An element keeps its address when its array grows. The engine's may not, but when it does
//! depends on the allocator, so the model reports only what is certainly wrong.

use super::{Address, BlockKind, Heap, HeapError, Result, SLOT_BYTES};
use crate::reflect::slots::ShapeId;

impl Heap {
    /// `Num()` of any container; 0 or 1 for an optional.
    pub(crate) fn len(&self, container: Address) -> Result<usize> {
        let Some(elements) = self.elements(container)? else { return Ok(0) };
        let holes = self.block(elements)?.keys.as_ref().map_or(0, |keys| keys.holes());
        Ok(self.places(elements)? - holes)
    }

    /// The element at `index`. For a map or set, the index is one that a search or an iteration gave.
    pub(crate) fn element(&self, container: Address, index: usize) -> Result<Address> {
        match self.next_entry(container, index)? {
            Some((found, address)) if found == index => Ok(address),
            _ => Err(HeapError::OutOfBounds { index, len: self.len(container)? }),
        }
    }

    /// The first element at or after index `from`, with its index. Maps and sets have holes to pass over.
    pub(crate) fn next_entry(&self, container: Address, from: usize) -> Result<Option<(usize, Address)>> {
        let Some(elements) = self.elements(container)? else { return Ok(None) };
        let block = self.block(elements)?;
        let size = self.shapes.size(block.shape);
        let occupied = |index: &usize| block.keys.as_ref().is_none_or(|keys| keys.is_occupied(*index));
        let found = (from..block.slots.len() / size as usize).find(occupied);
        Ok(found.map(|index| (index, elements.offset(index as u32 * size))))
    }

    /// Every element in order, with its index.
    pub(crate) fn entries(&self, container: Address) -> impl Iterator<Item = (usize, Address)> + '_ {
        let next = move |from| self.next_entry(container, from).ok().flatten();
        std::iter::successors(next(0), move |(index, _)| next(index + 1))
    }

    /// Appends a zeroed element to the array or optional whose shape is `shape`.
    pub(crate) fn push(&mut self, container: Address, shape: ShapeId) -> Result<Address> {
        let elements = self.elements_or_new(container, shape)?;
        self.insert(container, shape, self.places(elements)?, 1)
    }

    /// Inserts `count` zeroed elements before `index`, and returns the address of the first.
    pub(crate) fn insert(
        &mut self,
        container: Address,
        shape: ShapeId,
        index: usize,
        count: usize,
    ) -> Result<Address> {
        let elements = self.elements_or_new(container, shape)?;
        let len = self.places(elements)?;
        if index > len {
            return Err(HeapError::OutOfBounds { index, len });
        }
        let size = self.checked_size(self.block(elements)?.shape)?;
        let added = count.saturating_mul(size);
        self.charge(added.saturating_mul(SLOT_BYTES))?;
        let slots = &mut self.block_mut(elements)?.slots;
        slots.resize(slots.len() + added, 0);
        slots[index * size..].rotate_right(added);
        self.note_shifted(elements, index + count..len + count)?;
        Ok(elements.offset((index * size) as u32))
    }

    /// Clears and removes `count` elements of an array or optional, closing the gap.
    pub(crate) fn remove(&mut self, container: Address, index: usize, count: usize) -> Result<()> {
        let len = self.len(container)?;
        if index.saturating_add(count) > len {
            return Err(HeapError::OutOfBounds { index: index.saturating_add(count.max(1) - 1), len });
        }
        let Some(elements) = self.elements(container)? else { return Ok(()) };
        let element = self.block(elements)?.shape;
        let size = self.shapes.size(element) as usize;
        let mut doomed = Vec::new();
        for removed in index..index + count {
            self.disown(elements.offset((removed * size) as u32), element, &mut doomed);
        }
        self.block_mut(elements)?.slots.drain(index * size..(index + count) * size);
        self.refund(count * size * SLOT_BYTES);
        self.note_shifted(elements, index..len - count)?;
        self.free_all(doomed, None);
        Ok(())
    }

    /// Exchanges two values of one shape, such as two elements.
    pub(crate) fn swap(&mut self, left: Address, right: Address, shape: ShapeId) -> Result<()> {
        let size = self.shapes.size(shape);
        self.range(left, size as usize)?;
        self.range(right, size as usize)?;
        for (left, right) in (0..size).map(|offset| (left.offset(offset), right.offset(offset))) {
            let held = self.read(left)?;
            self.store(left, self.read(right)?)?;
            self.store(right, held)?;
        }
        self.note_moved(left, shape);
        self.note_moved(right, shape);
        Ok(())
    }

    /// Marking can pause in the middle of an array, and elements that shift could slip past it.
    fn note_shifted(&mut self, elements: Address, indices: std::ops::Range<usize>) -> Result<()> {
        self.dissolve_cluster_at(elements);
        if self.marks.is_marking() {
            let element = self.block(elements)?.shape;
            for index in indices {
                self.note_moved(elements.offset(index as u32 * self.shapes.size(element)), element);
            }
        }
        Ok(())
    }

    /// The block of elements, which an empty container need not have.
    pub(super) fn elements(&self, container: Address) -> Result<Option<Address>> {
        Ok(Some(Address::from_slot(self.read(container)?)).filter(|elements| !elements.is_null()))
    }

    pub(super) fn elements_or_new(&mut self, container: Address, shape: ShapeId) -> Result<Address> {
        if let Some(elements) = self.elements(container)? {
            return Ok(elements);
        }
        let elements = self.allocate(self.shapes.element(shape), BlockKind::Elements)?;
        self.dissolve_cluster_at(container);
        self.store(container, elements.to_slot())?;
        Ok(elements)
    }

    /// How many elements the block has room for, holes included.
    fn places(&self, elements: Address) -> Result<usize> {
        let block = self.block(elements)?;
        Ok(block.slots.len() / self.shapes.size(block.shape) as usize)
    }

    /// Gives an empty container zeroed elements in the same places as those of `source`.
    pub(super) fn allocate_like(&mut self, container: Address, source: Address) -> Result<Address> {
        let source = self.block(source)?;
        let (element, len, keys) = (source.shape, source.slots.len(), source.keys.clone());
        self.charge(len * SLOT_BYTES + keys.as_ref().map_or(0, |keys| keys.bytes()))?;
        let elements = self.allocate(element, BlockKind::Elements)?;
        let block = self.block_mut(elements)?;
        block.slots.resize(len, 0);
        block.keys = keys;
        self.store(container, elements.to_slot())?;
        Ok(elements)
    }
}
