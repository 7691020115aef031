//! Plain blocks: all the memory that is not a UObject's row. The collector frees none of it.

use std::collections::VecDeque;
use std::rc::Rc;

use super::address::RETIRED;
use super::keyed::KeyIndex;
use super::{Address, Heap, HeapError, Result, SLOT_BYTES};
use crate::reflect::RecordId;
use crate::reflect::slots::ShapeId;

/// What holds a block, for the graph and for explanations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BlockKind {
    /// A call frame, local variable or temporary.
    Local,
    /// A static or global variable.
    Static,
    /// What a lambda captured, or a delegate's payload.
    Capture,
    /// Made by `new`.
    New,
    /// The value behind a `TSharedPtr` or `TUniquePtr`.
    Payload,
    /// A timer's callback.
    Timer,
    /// The engine's other bookkeeping.
    Engine,
    /// The elements of a container, which the heap manages itself.
    Elements,
}

#[derive(Clone, Default)]
pub(super) struct Blocks {
    pub(super) all: Vec<Block>,
    free: Vec<u32>,
    /// Payloads that nothing owns any more, waiting for their destructors.
    pub(super) released: VecDeque<Address>,
    /// The `FGCObject`s, in order of construction.
    referencers: Vec<Address>,
}

#[derive(Clone)]
pub(super) struct Block {
    pub(super) slots: Vec<u64>,
    /// The shape of the one value, or of each element.
    pub(super) shape: ShapeId,
    pub(super) generation: u16,
    /// `None` while the block is free.
    pub(super) kind: Option<BlockKind>,
    /// How many shared or unique pointers own it.
    pub(super) owners: u32,
    pub(super) keys: Option<Box<KeyIndex>>,
    label: Option<Rc<str>>,
}

/// A freed block keeps this many slots, so that calls stop allocating once the model is warm.
const KEPT_CAPACITY: usize = 32;

impl Heap {
    /// Makes a zeroed block for one value.
    pub(crate) fn allocate(&mut self, shape: ShapeId, kind: BlockKind) -> Result<Address> {
        let size = if kind == BlockKind::Elements { 0 } else { self.checked_size(shape)? };
        self.charge(size * SLOT_BYTES)?;
        let index = match self.blocks.free.pop() {
            Some(index) => index as usize,
            None => self.add_block(shape)?,
        };
        let block = &mut self.blocks.all[index];
        block.slots.resize(size, 0);
        block.shape = shape;
        block.kind = Some(kind);
        Ok(Address::of_block(index, block.generation))
    }

    fn add_block(&mut self, shape: ShapeId) -> Result<usize> {
        self.charge(size_of::<Block>())?;
        let slots = Vec::new();
        self.blocks.all.push(Block {
            slots,
            shape,
            generation: 1,
            kind: None,
            owners: 0,
            keys: None,
            label: None,
        });
        Ok(self.blocks.all.len() - 1)
    }

    /// Frees the block in which `address` lies, with all that it owns.
    pub(crate) fn free(&mut self, address: Address) -> Result<()> {
        self.block(address)?;
        self.free_all(vec![], Some(address.base()));
        Ok(())
    }

    /// Works from a list, because a chain of owners can be any length.
    pub(super) fn free_all(&mut self, mut doomed: Vec<Address>, first: Option<Address>) {
        let mut next = first.or_else(|| doomed.pop());
        while let Some(address) = next {
            if let Ok(block) = self.block(address) {
                let (shape, len) = (block.shape, block.slots.len() as u32);
                if self.shapes[shape].owns {
                    for start in (0..len).step_by(self.shapes.size(shape) as usize) {
                        self.disown(address.offset(start), shape, &mut doomed);
                    }
                }
                self.recycle(address.index());
            }
            next = doomed.pop();
        }
    }

    fn recycle(&mut self, index: usize) {
        let block = &mut self.blocks.all[index];
        let bytes = block.slots.len() * SLOT_BYTES + block.keys.take().map_or(0, |keys| keys.bytes());
        block.slots.clear();
        block.slots.shrink_to(KEPT_CAPACITY);
        (block.kind, block.owners, block.label) = (None, 0, None);
        block.generation += 1;
        if block.generation != RETIRED {
            self.blocks.free.push(index as u32);
        }
        self.refund(bytes);
    }

    #[inline(always)]
    pub(super) fn block(&self, address: Address) -> Result<&Block> {
        match self.blocks.all.get(address.index()) {
            Some(block) if address.is_block() && block.generation == address.generation() => Ok(block),
            _ if address.is_null() => Err(HeapError::Null),
            _ => Err(HeapError::FreedBlock),
        }
    }

    #[inline(always)]
    pub(super) fn block_mut(&mut self, address: Address) -> Result<&mut Block> {
        self.block(address)?;
        Ok(&mut self.blocks.all[address.index()])
    }

    /// All the slots of the object or block in which `address` lies, and the shape of each value there.
    pub(crate) fn contents(&self, address: Address) -> Result<(ShapeId, &[u64])> {
        let shape = match address.object() {
            Some(object) => self.shape_of(object)?,
            None => self.block(address)?.shape,
        };
        Ok((shape, self.slots_from(address.base())?))
    }

    pub(super) fn checked_size(&self, shape: ShapeId) -> Result<usize> {
        if self.shapes[shape].oversized {
            Err(HeapError::TypeTooLarge)
        } else {
            Ok(self.shapes.size(shape) as usize)
        }
    }

    pub(crate) fn block_kind(&self, address: Address) -> Option<BlockKind> {
        self.block(address).ok()?.kind
    }

    /// Names a block for the reader, as in `ULootTable::Cached`.
    pub(crate) fn set_label(&mut self, address: Address, label: impl Into<Rc<str>>) -> Result<()> {
        self.block_mut(address)?.label = Some(label.into());
        Ok(())
    }

    /// A block's label, or else the name of its shape.
    pub(crate) fn label(&self, address: Address) -> &str {
        self.block(address)
            .map_or("", |block| block.label.as_deref().unwrap_or(self.shapes.name(block.shape)))
    }

    /// How many shared or unique pointers own a block. A `TWeakPtr` is valid while this is above zero.
    pub(crate) fn owners(&self, address: Address) -> u32 {
        self.block(address).map_or(0, |block| block.owners)
    }

    /// Adds an owner. Writing an owning pointer does this; a caller may too, to hold a block during a call.
    pub(crate) fn retain(&mut self, address: Address) {
        if let Ok(block) = self.block_mut(address) {
            block.owners += 1;
        }
    }

    /// Removes an owner, and frees or queues the block if that was the last.
    pub(crate) fn release(&mut self, address: Address) {
        let mut doomed = Vec::new();
        self.release_into(address, &mut doomed);
        self.free_all(doomed, None);
    }

    pub(super) fn release_into(&mut self, address: Address, doomed: &mut Vec<Address>) {
        let Ok(block) = self.block_mut(address) else { return };
        block.owners = block.owners.saturating_sub(1);
        if block.owners > 0 {
            return;
        }
        let shape = block.shape;
        if self.destructibles(address.base(), shape).is_empty() {
            doomed.push(address.base());
        } else {
            self.blocks.released.push_back(address.base());
        }
    }

    /// `TUniquePtr::Release`: empties an owning pointer and returns its payload, which lives on.
    pub(crate) fn detach(&mut self, owner: Address) -> Result<Address> {
        let payload = Address::from_slot(self.replace(owner, 0)?);
        if let Ok(block) = self.block_mut(payload) {
            block.owners = block.owners.saturating_sub(1);
        }
        Ok(payload)
    }

    /// A block whose last owner has gone and that has destructors to run. Run them, then [`free`](Self::free) it.
    pub(crate) fn take_released(&mut self) -> Option<(Address, ShapeId)> {
        loop {
            let address = self.blocks.released.pop_front()?;
            if let Ok(block) = self.block(address) {
                return Some((address, block.shape));
            }
        }
    }

    /// The whole value of which the `base` at `address` is a part, for virtual calls and casts.
    pub(crate) fn dynamic_record(&self, address: Address, base: RecordId) -> Result<(Address, RecordId)> {
        let (shape, _) = self.contents(address)?;
        let position = address.position() as u32;
        let within = position % self.shapes.size(shape).max(1);
        let (start, record) = self.shapes.most_derived(shape, within, base).unwrap_or((within, base));
        Ok((address.base().offset(position - within + start), record))
    }

    /// Registers an `FGCObject`, which every collection then asks for its references.
    pub(crate) fn add_referencer(&mut self, address: Address) {
        if self.blocks.referencers.len().is_power_of_two() {
            self.blocks.referencers = self.referencers().collect();
        }
        self.blocks.referencers.push(address);
    }

    /// Needed only where the `FGCObject` ends before its block does.
    pub(crate) fn remove_referencer(&mut self, address: Address) {
        if let Some(at) = self.blocks.referencers.iter().rposition(|known| *known == address) {
            self.blocks.referencers.remove(at);
        }
    }

    pub(crate) fn referencers(&self) -> impl Iterator<Item = Address> + '_ {
        self.blocks.referencers.iter().copied().filter(|address| self.read(*address).is_ok())
    }
}
