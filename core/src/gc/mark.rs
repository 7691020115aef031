//! Marking: a breadth-first search from the roots, along the references that the schemas list.
//!
//! Nothing here recurses, and all that a pause interrupts is written down in [`Marking`].
//! The small functions are `inline(always)` because the book's WASM is optimised for size.

use std::collections::VecDeque;

use super::{Collector, Event, Host, Observer, Outcome, Phase, Progress, Via, spend};
use crate::object::{Address, Cluster, Heap, Holder, MarkState, Marks, ObjectId};
use crate::reflect::slots::{OUTER_SLOT, Shape, ShapeId};

/// What is left to do for the object being scanned.
#[derive(Clone, Default)]
pub(super) struct Marking {
    current: Option<ObjectId>,
    /// Its row and its containers, as far as they have not been scanned.
    places: VecDeque<Place>,
    must_report: bool,
    /// References from a reporter or out of a cluster.
    listed: VecDeque<(Holder, Via, ObjectId)>,
    /// The slots that pointed at garbage, and what they pointed at.
    pub(super) nulled: Vec<(Address, ObjectId)>,
}

/// A position in an object's row or in a container's elements.
#[derive(Clone, Copy)]
struct Place {
    base: Address,
    /// The first slot of the present element.
    element: usize,
    /// An index into the schema's pointers.
    pointer: usize,
}

impl Collector {
    pub(super) fn mark_reachable<H: Host, O: Observer>(
        &mut self,
        host: &mut H,
        steps: &mut usize,
        observer: &mut O,
    ) -> Result<Progress, H::Error> {
        loop {
            match self.trace(host.heap(), steps, observer) {
                Stop::OutOfSteps => return Ok(Progress::Paused),
                Stop::Report(object) => self.marking.ask(host, Holder::Object(object))?,
                Stop::WorkListEmpty if spend(steps) => break,
                Stop::WorkListEmpty => return Ok(Progress::Paused),
            }
        }
        host.heap().marks.state = MarkState::Decided;
        observer.see(Event::MarkingDone);
        Ok(self.enter(Phase::Sweep))
    }

    /// Runs the search over a heap that stands still, then clears the references to garbage that it met.
    fn trace<O: Observer>(&mut self, heap: &mut Heap, steps: &mut usize, observer: &mut O) -> Stop {
        let already_nulled = self.marking.nulled.len();
        let mut tracer = Tracer {
            marks: std::mem::take(&mut heap.marks),
            eliminate: self.options.eliminate_garbage && heap.table.garbage_count > 0,
            last_class: (ShapeId::BITS, &heap.shapes[ShapeId::BITS]),
            heap,
            left: &mut self.marking,
            dangling: &mut self.summary.dangling,
            steps: *steps,
            observer,
        };
        let stop = tracer.run();
        (*steps, heap.marks) = (tracer.steps, tracer.marks);

        for &(at, target) in &self.marking.nulled[already_nulled..] {
            // A reported slot may have changed since the report.
            if heap.read_object(at) == Ok(Some(target)) && heap.store(at, 0).is_ok() {
                self.summary.nulled += 1;
            }
        }
        stop
    }
}

impl Marking {
    pub(super) fn scanning(&self) -> Option<ObjectId> {
        self.current
    }

    /// Calls `AddReferencedObjects` and lists what it reports.
    pub(super) fn ask<H: Host>(&mut self, host: &mut H, reporter: Holder) -> Result<(), H::Error> {
        let mut references = Vec::new();
        host.report(reporter, &mut references)?;
        let heap = host.heap();
        let edges = references.into_iter().filter_map(|at| resolve_reported(heap, at));
        self.listed.extend(edges.map(|(via, target)| (reporter, via, target)));
        Ok(())
    }
}

/// What a reported slot points at, unless it is null.
pub(super) fn resolve_reported(heap: &Heap, at: Address) -> Option<(Via, ObjectId)> {
    Some((Via::Reported(at), heap.read_object(at).ok()??))
}

enum Stop {
    OutOfSteps,
    /// The object's class has an `AddReferencedObjects`, and only the host can call it.
    Report(ObjectId),
    WorkListEmpty,
}

struct Tracer<'a, O> {
    heap: &'a Heap,
    marks: Marks,
    left: &'a mut Marking,
    dangling: &'a mut Option<(Option<Address>, ObjectId)>,
    eliminate: bool,
    last_class: (ShapeId, &'a Shape),
    steps: usize,
    observer: &'a mut O,
}

impl<O: Observer> Tracer<'_, O> {
    fn run(&mut self) -> Stop {
        if let Some(stop) = self.finish_object() {
            return stop;
        }
        while self.marks.has_work() {
            if !spend(&mut self.steps) {
                return Stop::OutOfSteps;
            }
            let index = self.marks.pop(self.heap);
            if !self.scan_object(index) {
                self.left.current = Some(self.heap.object_at(index));
                if let Some(stop) = self.finish_object() {
                    return stop;
                }
            }
        }
        Stop::WorkListEmpty
    }

    /// Follows the pointers in an object's row. Says whether that was all there is to do for it.
    #[inline(always)]
    fn scan_object(&mut self, index: usize) -> bool {
        let heap = self.heap;
        let object = heap.object_at(index);
        if let Some(cluster) = heap.cluster_at(index) {
            self.mark_cluster(object, cluster);
            return false;
        }
        self.observer.see(Event::Scan { object });
        let row = heap.table.rows[index];
        // Neighbours are mostly of one class, and a guess lets the processor start on the row at once.
        if row.shape != self.last_class.0 {
            std::hint::cold_path();
            self.last_class = (row.shape, &heap.shapes[row.shape]);
        }
        let shape = self.last_class.1;
        let slots = &heap.table.slots[row.start as usize..];
        self.scan_value(object, Place { base: object.address(), element: 0, pointer: 0 }, slots, shape);

        if shape.schema.has_reporter || !self.left.places.is_empty() {
            self.left.must_report = shape.schema.has_reporter;
            return false;
        }
        self.observer.see(Event::Scanned { object });
        true
    }

    /// Follows the pointers of one object or element, and notes its containers for later.
    /// Says whether the steps lasted; if not, it notes where to carry on.
    #[inline(always)]
    fn scan_value(&mut self, holder: ObjectId, mut place: Place, slots: &[u64], shape: &Shape) -> bool {
        let pointers = &shape.schema.pointers[..];
        while place.pointer < pointers.len() {
            let offset = place.element + pointers[place.pointer] as usize;
            if let Some(target) = ObjectId::from_slot(slots[offset]) {
                if !spend(&mut self.steps) {
                    self.left.places.push_front(place);
                    return false;
                }
                self.follow(
                    Holder::Object(holder),
                    move || via_slot(place.base.offset(offset as u32)),
                    target,
                );
            }
            place.pointer += 1;
        }
        if !shape.schema.containers.is_empty() {
            self.note_containers(&slots[place.element..], shape);
        }
        true
    }

    /// The heart of the collector: what happens to one reference.
    #[inline(always)]
    fn follow(&mut self, holder: Holder, via: impl Fn() -> Via, target: ObjectId) {
        let index = target.index();
        let outcome = if !self.heap.exists(target) {
            self.dangling.get_or_insert((via().slot(), target));
            Outcome::Dangling
        } else if self.eliminate && self.heap.table.garbage.contains(index) && via() != Via::Outer {
            // An Outer is never nulled, so it holds even garbage in memory.
            self.left.nulled.extend(via().slot().map(|at| (at, target)));
            Outcome::Nulled
        } else if self.marks.push_if_white(index) {
            Outcome::Marked
        } else {
            Outcome::AlreadyMarked
        };
        if O::WATCHING {
            self.observer.see(Event::Edge { holder, via: via(), target, outcome });
        }
    }

    fn note_containers(&mut self, slots: &[u64], shape: &Shape) {
        for offset in &shape.schema.containers {
            let base = Address::from_slot(slots[*offset as usize]);
            if !base.is_null() {
                self.left.places.push_back(Place { base, element: 0, pointer: 0 });
            }
        }
    }

    /// Does what is left for the present object: the rest of its row, its containers, its reporter.
    fn finish_object(&mut self) -> Option<Stop> {
        if let Some(object) = self.left.current {
            while let Some(place) = self.left.places.pop_front() {
                if !self.scan_place(object, place) {
                    return Some(Stop::OutOfSteps);
                }
            }
            if std::mem::take(&mut self.left.must_report) {
                return Some(Stop::Report(object));
            }
        }
        while let Some(&(holder, via, target)) = self.left.listed.front() {
            if !spend(&mut self.steps) {
                return Some(Stop::OutOfSteps);
            }
            self.left.listed.pop_front();
            self.follow(holder, || via, target);
        }
        if let Some(object) = self.left.current.take() {
            self.observer.see(Event::Scanned { object });
        }
        None
    }

    fn scan_place(&mut self, holder: ObjectId, mut place: Place) -> bool {
        // The container may have been emptied during a pause.
        let Ok((shape, slots)) = self.heap.contents(place.base) else { return true };
        let shape = &self.heap.shapes[shape];
        if shape.size == 1 && shape.schema.pointers.len() == 1 {
            return self.scan_pointers(holder, place, slots);
        }
        while place.element < slots.len() {
            if !self.scan_value(holder, place, slots, shape) {
                return false;
            }
            place = Place { element: place.element + shape.size as usize, pointer: 0, ..place };
        }
        true
    }

    /// The commonest container, an array of plain pointers, needs no schema.
    fn scan_pointers(&mut self, holder: ObjectId, place: Place, slots: &[u64]) -> bool {
        for (element, &slot) in slots.iter().enumerate().skip(place.element) {
            let Some(target) = ObjectId::from_slot(slot) else { continue };
            if !spend(&mut self.steps) {
                self.left.places.push_front(Place { element, ..place });
                return false;
            }
            self.follow(Holder::Object(holder), || via_slot(place.base.offset(element as u32)), target);
        }
        true
    }

    /// Reaching any member keeps them all, and only the references that leave the cluster are followed.
    fn mark_cluster(&mut self, object: ObjectId, cluster: &Cluster) {
        let root = cluster.members[0];
        self.observer.see(Event::Cluster { object, root });
        if self.marks.clusters.contains(root.index()) {
            return;
        }
        self.marks.clusters.insert(root.index());
        for member in &cluster.members {
            self.marks.reached.insert(member.index());
        }
        for &(member, at) in &cluster.exits {
            if let Ok(Some(target)) = self.heap.read_object(at) {
                self.left.listed.push_back((Holder::Object(member), via_slot(at), target));
            }
        }
    }
}

/// What kind of reference a slot of a schema holds.
pub(super) fn via_slot(at: Address) -> Via {
    if at.object().is_some() && at.position() == OUTER_SLOT as usize { Via::Outer } else { Via::Property(at) }
}
