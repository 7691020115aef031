//! Where marking starts. The C++ stack is not among the roots: a local pointer keeps nothing alive.

use super::{Collector, Event, Host, Observer, Phase, Progress, RootReason, spend};
use crate::object::{Heap, Holder};

impl Collector {
    pub(super) fn mark_roots<H: Host>(
        &mut self,
        host: &mut H,
        steps: &mut usize,
        observer: &mut impl Observer,
    ) -> Result<Progress, H::Error> {
        let heap = host.heap();
        while let Some(reason) = self.seek_root(heap) {
            if !spend(steps) {
                return Ok(Progress::Paused);
            }
            let object = heap.object_at(self.cursor);
            heap.marks.shade(object);
            observer.see(Event::Root { object, reason });
        }
        while let Some(&at) = self.referencers.last() {
            let exists = host.heap().read(at).is_ok();
            if exists && !spend(steps) {
                return Ok(Progress::Paused);
            }
            self.referencers.pop();
            if exists {
                observer.see(Event::Referencer { at });
                self.marking.ask(host, Holder::Block(at))?;
            }
        }
        Ok(self.enter(Phase::Mark))
    }

    /// Moves the cursor to the next root that is still white.
    fn seek_root(&mut self, heap: &Heap) -> Option<RootReason> {
        // Without keep flags there is no need to look at every object.
        let candidates = if self.options.keep.is_empty() { &heap.table.pinned } else { &heap.table.live };
        loop {
            let next = candidates.next_without(&heap.marks.reached, self.cursor);
            self.cursor = next.unwrap_or(heap.table.heads().len());
            let object = heap.object_at(next?);
            if heap.is_rooted(object) {
                return Some(RootReason::RootSet);
            } else if heap.strong_pointers(object) > 0 {
                return Some(RootReason::StrongPointer);
            } else if heap.flags(object).intersects(self.options.keep) && !heap.is_garbage(object) {
                return Some(RootReason::KeepFlag);
            }
            self.cursor += 1;
        }
    }
}
