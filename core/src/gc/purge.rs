//! The sweep, which finds what is still white, and the purge, which destroys it.
//!
//! The purge has three rounds, and each ends for all objects before the next begins. So when
//! `BeginDestroy` runs, every other condemned object is still in memory; by the destructors, any may be gone.
//! Flags see to it that no call is made twice, even if an object's owner began destroying it early.

use super::{Collector, Event, Host, Observer, Phase, Progress, spend};
use crate::object::{Heap, MarkState, ObjectFlags, ObjectId};

#[derive(Clone, Default)]
pub(super) struct Unfinished {
    /// Being asked again. Empty in the first round, which asks all the unreachable.
    asking: Vec<ObjectId>,
    not_ready: Vec<ObjectId>,
}

impl Collector {
    pub(super) fn sweep(
        &mut self,
        heap: &mut Heap,
        steps: &mut usize,
        observer: &mut impl Observer,
    ) -> Progress {
        while let Some(index) = heap.table.live.next_without(&heap.marks.reached, self.cursor) {
            if !spend(steps) {
                return Progress::Paused;
            }
            self.cursor = index + 1;
            let object = heap.object_at(index);
            self.unreachable.push(object);
            observer.see(Event::Unreachable { object });
        }
        heap.write_obituaries(&self.unreachable, &self.marking.nulled, self.summary.pass);
        self.marking.nulled.clear();
        self.enter(Phase::BeginDestroy)
    }

    pub(super) fn begin_destroy<H: Host>(
        &mut self,
        host: &mut H,
        steps: &mut usize,
        observer: &mut impl Observer,
    ) -> Result<Progress, H::Error> {
        while let Some(&object) = self.unreachable.get(self.cursor) {
            if !spend(steps) {
                return Ok(Progress::Paused);
            }
            self.cursor += 1;
            observer.see(Event::BeginDestroy { object });
            if host.heap().raise_flag(object, ObjectFlags::BEGIN_DESTROYED) {
                host.begin_destroy(object)?;
            }
        }
        Ok(self.enter(Phase::FinishDestroy))
    }

    /// An object may be waiting for something, as a texture waits for the render thread. Nothing is
    /// freed until all have finished.
    pub(super) fn finish_destroy<H: Host>(
        &mut self,
        host: &mut H,
        steps: &mut usize,
        observer: &mut impl Observer,
    ) -> Result<Progress, H::Error> {
        let Unfinished { asking, not_ready } = &mut self.unfinished;
        let round = if asking.is_empty() { &self.unreachable } else { &*asking };
        while let Some(&object) = round.get(self.cursor) {
            if !spend(steps) {
                return Ok(Progress::Paused);
            }
            self.cursor += 1;
            if host.heap().exists(object) && !host.is_ready_for_finish_destroy(object)? {
                not_ready.push(object);
                observer.see(Event::NotReady { object });
                continue;
            }
            observer.see(Event::FinishDestroy { object });
            if host.heap().raise_flag(object, ObjectFlags::FINISH_DESTROYED) {
                host.finish_destroy(object)?;
            }
        }
        (*asking, self.cursor) = (std::mem::take(not_ready), 0);
        Ok(if asking.is_empty() { self.enter(Phase::Free) } else { Progress::Waiting })
    }

    pub(super) fn free<H: Host>(
        &mut self,
        host: &mut H,
        steps: &mut usize,
        observer: &mut impl Observer,
    ) -> Result<Progress, H::Error> {
        while let Some(&object) = self.unreachable.get(self.cursor) {
            if !spend(steps) {
                return Ok(Progress::Paused);
            }
            self.cursor += 1;
            if host.heap().exists(object) {
                host.destruct(object)?;
            }
            host.heap().free_object(object);
            self.summary.freed += 1;
            observer.see(Event::Freed { object });
        }
        self.unreachable.clear();
        host.heap().marks.state = MarkState::Idle;
        observer.see(Event::Finished);
        Ok(self.enter(Phase::Idle))
    }
}
