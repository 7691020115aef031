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

use super::{BitSet, Heap, ObjectFlags, ObjectId};

#[derive(Clone, Default)]
pub(crate) struct Marks {
    pub(crate) state: MarkState,
    /// Objects with any of these flags are roots in this collection.
    pub(crate) keep: ObjectFlags,
    pub(crate) reached: BitSet,
    /// The roots of the clusters that have been marked as a whole.
    pub(crate) clusters: BitSet,
    /// Table indices in the order reached. Those from `scanned` on are the work list.
    pub(crate) found: Vec<u32>,
    pub(crate) scanned: usize,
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

impl Marks {
    #[inline(always)]
    pub(crate) fn is_marking(&self) -> bool {
        self.state == MarkState::Marking
    }

    /// Turns a white object grey, if marking is under way. Says whether it did.
    pub(crate) fn shade(&mut self, object: ObjectId) -> bool {
        let white = self.is_marking() && !self.reached.contains(object.index());
        if white {
            self.push(object.index());
        }
        white
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, index: usize) {
        self.reached.insert(index);
        self.found.push(index as u32);
    }

    /// An object born during a collection survives it.
    pub(super) fn admit(&mut self, object: ObjectId) {
        match self.state {
            MarkState::Idle => {}
            MarkState::Marking => self.push(object.index()),
            MarkState::Decided => self.reached.insert(object.index()),
        }
    }
}

impl Heap {
    /// Whether the collection under way has condemned the object.
    pub(crate) fn is_unreachable(&self, object: ObjectId) -> bool {
        self.marks.state == MarkState::Decided
            && self.exists(object)
            && !self.marks.reached.contains(object.index())
    }
}
