//! Forming clusters: doing part of the search once, ahead of all collections.
//!
//! The price is precision. While anything reaches one member, none of them is freed.

use rustc_hash::FxHashSet;

use crate::object::{Address, Cluster, Heap, MarkState, ObjectId};

/// Clusters `root` with the objects inside it that its properties lead to. Returns how many members
/// there are, or `None` and changes nothing if that is under `min_size` (`gc.MinGCClusterSize`).
pub(crate) fn create_cluster(heap: &mut Heap, root: ObjectId, min_size: usize) -> Option<usize> {
    // In the middle of a collection, some members could be condemned already.
    if heap.marks.state != MarkState::Idle || !can_join(heap, root) {
        return None;
    }
    let mut cluster = Cluster { members: vec![root], ..Cluster::default() };
    let mut inside = FxHashSet::from_iter([root]);
    let mut next = 0;
    while let Some(&member) = cluster.members.get(next) {
        next += 1;
        for (at, target) in references(heap, member, &mut cluster.blocks) {
            if inside.contains(&target) {
                continue;
            }
            if can_join(heap, target)
                && !heap.is_rooted(target)
                && heap.outers(target).any(|outer| outer == root)
            {
                inside.insert(target);
                cluster.members.push(target);
            } else {
                cluster.exits.push((member, at));
            }
        }
    }
    let size = cluster.members.len();
    (size >= min_size).then(|| {
        heap.add_cluster(cluster);
        size
    })
}

/// A reporter's references can change unseen, so its objects stay outside.
fn can_join(heap: &Heap, object: ObjectId) -> bool {
    heap.shape_of(object).is_ok_and(|shape| !heap.shapes[shape].schema.has_reporter)
        && heap.cluster_of(object).is_none()
        && !heap.is_garbage(object)
        && !heap.is_permanent(object)
}

/// What an object's schema leads to, Outer included. The containers on the way are added to `blocks`.
pub(super) fn references(
    heap: &Heap,
    object: ObjectId,
    blocks: &mut Vec<Address>,
) -> Vec<(Address, ObjectId)> {
    let mut found = Vec::new();
    let mut pending = vec![object.address()];
    while let Some(base) = pending.pop() {
        let Ok((shape, slots)) = heap.contents(base) else { continue };
        let shape = &heap.shapes[shape];
        for start in (0..slots.len() as u32).step_by(shape.size as usize) {
            let slot = |offset: &u32| (base.offset(start + offset), slots[(start + offset) as usize]);
            let pointers = shape.schema.pointers.iter().map(slot);
            found.extend(pointers.filter_map(|(at, bits)| Some((at, ObjectId::from_slot(bits)?))));
            for (_, bits) in shape.schema.containers.iter().map(slot).filter(|(_, bits)| *bits != 0) {
                blocks.push(Address::from_slot(bits));
                pending.push(Address::from_slot(bits));
            }
        }
    }
    found
}
