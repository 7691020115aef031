//! Which objects are clustered. The collector forms clusters and marks them (`gc::cluster`).
//!
//! A cluster is only right while its members' references stay as they were. The engine clusters
//! what does not change, such as assets. The model sees every write, and dissolves the cluster.

use rustc_hash::FxHashMap;

use super::{Address, BitSet, Head, Heap, ObjectId};

/// Objects that live and die as one, so that marking need not look inside them.
#[derive(Clone, Default)]
pub(crate) struct Cluster {
    /// The first is the cluster's root.
    pub(crate) members: Vec<ObjectId>,
    /// The members' references to objects outside the cluster.
    pub(crate) exits: Vec<(ObjectId, Address)>,
    /// The blocks that hold the elements of the members' containers.
    pub(crate) blocks: Vec<Address>,
}

#[derive(Clone, Default)]
pub(super) struct Clusters {
    all: Vec<Cluster>,
    free: Vec<u32>,
    clustered: BitSet,
    /// The cluster of each table entry that is in `clustered`.
    of_object: Vec<u32>,
    of_block: FxHashMap<Address, u32>,
}

impl Heap {
    pub(crate) fn add_cluster(&mut self, cluster: Cluster) {
        let clusters = &mut self.clusters;
        let id = clusters.free.pop().unwrap_or_else(|| {
            clusters.all.push(Cluster::default());
            clusters.all.len() as u32 - 1
        });
        clusters.of_object.resize(self.table.heads.len(), 0);
        for member in &cluster.members {
            clusters.clustered.insert(member.index());
            clusters.of_object[member.index()] = id;
            self.table.heads[member.index()].pointers = Head::SEE_SCHEMA;
        }
        clusters.of_block.extend(cluster.blocks.iter().map(|block| (*block, id)));
        clusters.all[id as usize] = cluster;
    }

    pub(crate) fn cluster_of(&self, object: ObjectId) -> Option<&Cluster> {
        self.cluster_at(object.index()).filter(|_| self.exists(object))
    }

    pub(crate) fn cluster_at(&self, index: usize) -> Option<&Cluster> {
        let clusters = &self.clusters;
        if clusters.clustered.contains(index) {
            Some(&clusters.all[clusters.of_object[index] as usize])
        } else {
            None
        }
    }

    /// Dissolves the cluster that the slot belongs to, if any.
    #[inline(always)]
    pub(super) fn dissolve_cluster_at(&mut self, address: Address) {
        if self.clusters.all.len() > self.clusters.free.len() {
            self.dissolve(address);
        }
    }

    fn dissolve(&mut self, address: Address) {
        let id = match address.object() {
            Some(object) => self.cluster_of(object).map(|_| self.clusters.of_object[object.index()]),
            None => self.clusters.of_block.get(&address.base()).copied(),
        };
        let Some(id) = id else { return };
        let cluster = std::mem::take(&mut self.clusters.all[id as usize]);
        for member in cluster.members {
            self.clusters.clustered.remove(member.index());
            let mask = self.shapes[self.row_at(member.index()).shape].schema.mask;
            self.table.heads[member.index()].pointers = mask.unwrap_or(Head::SEE_SCHEMA);
            // It may have been marked with its cluster and never scanned.
            if self.marks.is_marking() && self.marks.reached.contains(member.index()) {
                self.marks.rescan(member.index());
            }
        }
        for block in cluster.blocks {
            self.clusters.of_block.remove(&block);
        }
        self.clusters.free.push(id);
    }
}
