//! Mark bits and the work list. They live with the objects because a collection can pause, and
//! the write barrier, new objects and weak pointers all need them meanwhile.
//!
//! | Colour | Bit | On the work list | Meaning |
//! |---|---|---|---|
//! | White | clear | no | Not reached so far. Still white at the end means unreachable. |
//! | Grey | set | yes | Reached, but its references have not all been followed. |
//! | Black | set | no | Reached and scanned. The collector will not look at it again. |
//!
//! Marking is right as long as no black object holds the only reference to a white one.

use std::hint::black_box;

use super::{Address, BitSet, Heap, ObjectFlags, ObjectId};

/// A batch this long is put in table order. Shorter work lists are strictly first in, first out.
const MIN_SORTED: usize = 4096;

/// Sorting cannot pause, so a batch must take well under a millisecond.
const MAX_BATCH: usize = 1 << 17;

/// How many rows are fetched into the processor's cache together.
const PREFETCHED: usize = 128;

/// How many slots of each row are taken for references, on the chance that they are.
const PREFETCHED_SLOTS: usize = 8;

#[derive(Clone, Default)]
pub(crate) struct Marks {
    pub(crate) state: MarkState,
    /// Objects with any of these flags are roots in this collection.
    pub(crate) keep: ObjectFlags,
    pub(crate) reached: BitSet,
    /// The roots of the clusters that have been marked as a whole.
    pub(crate) clusters: BitSet,
    /// Table indices in the order reached. Those from `scanned` on are the work list.
    found: Vec<u32>,
    scanned: usize,
    /// How far `found` is prefetched, how far it is sorted, and how far its objects are at the
    /// present distance from the roots.
    prefetched: usize,
    batch_end: usize,
    depth_end: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum MarkState {
    /// No collection is under way, and the bits mean nothing.
    #[default]
    Idle,
    Marking,
    /// Marking is over: white objects are condemned, though not yet freed.
    Decided,
}

impl Heap {
    /// Turns everything white but the permanent pool.
    pub(crate) fn begin_marking(&mut self, keep: ObjectFlags) {
        let mut found = std::mem::take(&mut self.marks.found);
        found.clear();
        found.reserve_exact(self.object_count() + 1);
        let reached = self.table.permanent.clone();
        self.marks = Marks { state: MarkState::Marking, keep, reached, found, ..Marks::default() };
    }

    /// Whether the collection under way has condemned the object.
    pub(crate) fn is_unreachable(&self, object: ObjectId) -> bool {
        self.marks.state == MarkState::Decided
            && self.exists(object)
            && !self.marks.reached.contains(object.index())
    }
}

impl Marks {
    #[inline(always)]
    pub(crate) fn is_marking(&self) -> bool {
        self.state == MarkState::Marking
    }

    /// Turns a white object grey, if marking is under way. Says whether it did.
    pub(crate) fn shade(&mut self, object: ObjectId) -> bool {
        self.is_marking() && self.push_if_white(object.index())
    }

    /// Whether the next reference leads somewhere new is a coin toss that no processor can predict.
    /// So this has no branch: it always pushes, and takes the entry back if the bit was set.
    #[inline(always)]
    pub(crate) fn push_if_white(&mut self, index: usize) -> bool {
        let (white, len) = (self.reached.insert(index), self.found.len());
        self.found.push(index as u32);
        self.found.truncate(len + usize::from(white));
        white
    }

    /// Turns an object grey whatever its colour.
    pub(crate) fn push(&mut self, index: usize) {
        self.reached.insert(index);
        self.found.push(index as u32);
    }

    /// An object born during a collection survives it.
    pub(super) fn admit(&mut self, object: ObjectId) {
        match self.state {
            MarkState::Idle => {}
            MarkState::Marking => self.push(object.index()),
            MarkState::Decided => _ = self.reached.insert(object.index()),
        }
    }

    /// The work list, next first.
    pub(crate) fn waiting(&self) -> &[u32] {
        &self.found[self.scanned..]
    }

    #[inline(always)]
    pub(crate) fn has_work(&self) -> bool {
        self.scanned < self.found.len()
    }

    /// Takes the next index from a work list that is not empty.
    #[inline(always)]
    pub(crate) fn pop(&mut self, heap: &Heap) -> usize {
        if self.scanned >= self.prefetched && self.found.len() - self.scanned >= PREFETCHED {
            self.sort_batch();
            self.prefetch(heap);
        }
        self.scanned += 1;
        let index = self.found[self.scanned - 1] as usize;
        if self.scanned > self.depth_end {
            self.depth_end = self.found.len();
        }
        index
    }

    /// Most of marking is waiting for memory, and rows come sooner in table order than at random.
    /// A batch holds only objects equally far from the roots, so the search stays breadth-first.
    fn sort_batch(&mut self) {
        if self.scanned >= self.batch_end && self.depth_end >= self.scanned + MIN_SORTED {
            self.batch_end = self.depth_end.min(self.scanned + MAX_BATCH);
            let batch = &mut self.found[self.scanned..self.batch_end];
            if !batch.is_sorted() {
                BitSet::sort(batch);
            }
        }
    }

    /// Touches both ends of many rows before any is needed, so that the waits for them overlap.
    fn prefetch(&mut self, heap: &Heap) {
        self.prefetched = self.scanned + PREFETCHED;
        // The processor foresees a walk through neighbours by itself.
        if self.found[self.prefetched - 1].wrapping_sub(self.found[self.scanned]) as usize == PREFETCHED - 1 {
            return;
        }
        let mut ends = [(0, 0); PREFETCHED];
        for (ends, index) in ends.iter_mut().zip(self.waiting()) {
            let row = heap.table.rows[*index as usize];
            *ends = (row.start as usize, (row.start + heap.shapes.size(row.shape)) as usize - 1);
        }
        let slots = &heap.table.slots[..];
        black_box(ends.iter().fold(0, |sum, (first, last)| sum ^ slots[*first] ^ slots[*last]));
        // Each reference will be checked for dangling, which takes another read from anywhere in the table.
        let mut sum = 0;
        for (first, last) in ends {
            for slot in &slots[first..(last + 1).min(first + PREFETCHED_SLOTS)] {
                sum ^= heap.table.generations.get(Address::from_slot(*slot).index()).unwrap_or(&0);
            }
        }
        black_box(sum);
    }
}
