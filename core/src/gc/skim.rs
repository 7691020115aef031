//! The inner loops of marking, for what most objects and arrays hold: plain pointers to living objects.
//!
//! They call nothing and keep their state in locals, so that all of it fits in the processor's
//! registers. Whatever is unusual goes back to `mark`, which knows every case.

use super::mark::{Tracer, via_slot};
use super::{Event, Observer, Outcome};
use crate::object::{Address, Head, Heap, Holder, ObjectId};
use crate::reflect::schema::SlotMask;

/// One step takes an object from the work list, and one follows each of its pointers.
const MOST_STEPS_AN_OBJECT: usize = 1 + SlotMask::BITS as usize;
const STEPS_A_LINK: usize = 2;

/// An object that has left the work list, but is not yet black.
pub(super) struct Unusual {
    pub(super) index: usize,
    /// How many of its slots are dealt with, if its scan has begun.
    pub(super) done: Option<u32>,
}

impl<O: Observer> Tracer<'_, O> {
    /// Takes one object or more. There must be work, and a step to pay for it.
    pub(super) fn skim(&mut self) -> Option<Unusual> {
        if self.work.only().is_some_and(|first| self.skim_chain(first) > 0) {
            return None;
        }
        match self.work.prepared(self.heap).min(self.steps / MOST_STEPS_AN_OBJECT) {
            0 => {
                self.steps -= 1;
                Some(Unusual { index: self.work.pop(), done: None })
            }
            objects if self.trusts_pointers && self.eliminated.is_empty() => {
                self.skim_objects::<false>(objects)
            }
            objects => self.skim_objects::<true>(objects),
        }
    }

    /// The steps are known to last for so many objects.
    #[inline(never)]
    fn skim_objects<const CHECKED: bool>(&mut self, objects: usize) -> Option<Unusual> {
        let (heap, eliminated, observer) = (self.heap, self.eliminated, &mut *self.observer);
        let (heads, slots) = (heap.table.heads(), heap.table.slots());
        let generations = &heap.table.generations()[..heads.len()];
        let (first, mut work, mut followed) = (self.work.taken(), self.work.lend(), 0);

        let unusual = 'objects: loop {
            let index = work.pop();
            let Head { start, mut pointers } = heads[index];
            if pointers == Head::SEE_SCHEMA {
                break Some(Unusual { index, done: None });
            }
            observer.tell(|| Event::Scan { object: heap.object_at(index) });
            while pointers != 0 {
                let offset = pointers.trailing_zeros();
                let slot = slots[(start + offset) as usize];
                if slot != 0 {
                    let address = Address::from_slot(slot);
                    let target = match address.living_index(generations) {
                        _ if !CHECKED => address.index(),
                        Some(target) if !eliminated.contains(target) => target,
                        _ => break 'objects Some(Unusual { index, done: Some(offset) }),
                    };
                    let was_white = work.push_if_white(target);
                    followed += 1;
                    observer.tell(|| member_edge(heap, index, offset, target, was_white));
                }
                pointers &= pointers - 1;
            }
            observer.tell(|| Event::Scanned { object: heap.object_at(index) });
            if work.is_empty() || work.taken() == first + objects {
                break None;
            }
        };
        self.steps -= work.taken() - first + followed;
        self.work.cursors = work.cursors;
        unusual
    }

    /// Walks a linked list from the only grey object, and says how many objects it scanned. Each must be
    /// read before the next is known, so a detour through the work list would be pure waiting.
    #[inline(never)]
    fn skim_chain(&mut self, first: usize) -> usize {
        let (heap, eliminated, observer) = (self.heap, self.eliminated, &mut *self.observer);
        let (heads, slots) = (heap.table.heads(), heap.table.slots());
        let generations = &heap.table.generations()[..heads.len()];
        let link = heads[first].pointers;
        let affordable = if link.is_power_of_two() { self.steps / STEPS_A_LINK } else { 0 };
        let (offset, mut work, mut index, mut scanned) = (link.trailing_zeros(), self.work.lend(), first, 0);
        while scanned < affordable && heads[index].pointers == link {
            let slot = slots[heads[index].start as usize + offset as usize];
            let Some(target) = Address::from_slot(slot).living_index(generations) else { break };
            if eliminated.contains(target) || !work.blacken(target) {
                break;
            }
            observer.tell(|| Event::Scan { object: heap.object_at(index) });
            observer.tell(|| member_edge(heap, index, offset, target, true));
            observer.tell(|| Event::Scanned { object: heap.object_at(index) });
            (index, scanned) = (target, scanned + 1);
        }
        work.replace_next(index);
        self.steps -= scanned * STEPS_A_LINK;
        scanned
    }

    /// Follows the pointers of an array from `first` on. Returns the place of the first that it leaves:
    /// one that dangles, leads to garbage, or has no step to pay for it.
    #[inline(never)]
    pub(super) fn skim_array(
        &mut self,
        holder: ObjectId,
        array: Address,
        slots: &[u64],
        first: usize,
    ) -> usize {
        let (heap, eliminated, observer) = (self.heap, self.eliminated, &mut *self.observer);
        let (generations, mut work) = (heap.table.generations(), self.work.lend());
        let affordable = &slots[..slots.len().min(first.saturating_add(self.steps))];
        let (mut element, mut nulls) = (first, 0);
        while element < affordable.len() {
            match Address::from_slot(affordable[element]).living_index(generations) {
                Some(target) if !eliminated.contains(target) => {
                    let was_white = work.push_if_white(target);
                    observer.tell(|| {
                        edge(holder, array.offset(element as u32), heap.object_at(target), was_white)
                    });
                }
                None if affordable[element] == 0 => nulls += 1,
                _ => break,
            }
            element += 1;
        }
        self.steps -= element - first - nulls;
        self.work.cursors = work.cursors;
        element
    }
}

fn member_edge(heap: &Heap, index: usize, offset: u32, target: usize, was_white: bool) -> Event {
    let holder = heap.object_at(index);
    edge(holder, holder.address().offset(offset), heap.object_at(target), was_white)
}

fn edge(holder: ObjectId, at: Address, target: ObjectId, was_white: bool) -> Event {
    let outcome = if was_white { Outcome::Marked } else { Outcome::AlreadyMarked };
    Event::Edge { holder: Holder::Object(holder), via: via_slot(at), target, outcome }
}
