//! Maps and sets. As in the engine, elements stay where they were added, a removal leaves a hole
//! and the next addition fills the newest hole. A map's element is its key and then its value.

use std::hash::Hasher;

use rustc_hash::{FxHashMap, FxHasher};

use super::{Address, Heap, Result};
use crate::reflect::slots::{Kind, ShapeId};

#[derive(Clone, Default)]
pub(super) struct KeyIndex {
    /// The hash under which each element was filed, or `None` for a hole. A key that the collector
    /// nulls stays filed under its old hash, which is why such entries can no longer be found.
    hashes: Vec<Option<u64>>,
    holes: Vec<usize>,
    buckets: FxHashMap<u64, Vec<usize>>,
}

/// What the index spends on an element.
const BYTES_PER_KEY: usize = 80;

impl KeyIndex {
    pub(super) fn is_occupied(&self, index: usize) -> bool {
        self.hashes.get(index).is_none_or(Option::is_some)
    }

    pub(super) fn holes(&self) -> usize {
        self.holes.len()
    }

    pub(super) fn bytes(&self) -> usize {
        self.hashes.len() * BYTES_PER_KEY
    }
}

impl Heap {
    /// The index and address of the element whose key equals the value at `key`.
    pub(crate) fn find(
        &self,
        container: Address,
        shape: ShapeId,
        key: Address,
    ) -> Result<Option<(usize, Address)>> {
        let Some(elements) = self.elements(container)? else { return Ok(None) };
        let Some(keys) = &self.block(elements)?.keys else { return Ok(None) };
        let key_shape = self.shapes.key(shape);
        for &index in keys.buckets.get(&self.hash(key, key_shape)?).into_iter().flatten() {
            let element = self.element(container, index)?;
            if self.equal(element, key, key_shape)? {
                return Ok(Some((index, element)));
            }
        }
        Ok(None)
    }

    /// The element with this key, and whether it is new.
    pub(crate) fn find_or_add(
        &mut self,
        container: Address,
        shape: ShapeId,
        key: Address,
    ) -> Result<(Address, bool)> {
        match self.find(container, shape, key)? {
            Some((_, element)) => Ok((element, false)),
            None => Ok((self.add_entry(container, shape, key)?, true)),
        }
    }

    /// Adds an element with a copy of the key and a zeroed value, without looking for an equal key.
    pub(crate) fn add_entry(&mut self, container: Address, shape: ShapeId, key: Address) -> Result<Address> {
        let key_shape = self.shapes.key(shape);
        let hash = self.hash(key, key_shape)?;
        let elements = self.elements_or_new(container, shape)?;
        let index = match self.key_index(elements)?.holes.pop() {
            Some(hole) => hole,
            None => {
                self.charge(BYTES_PER_KEY)?;
                self.push(container, shape)?;
                let keys = self.key_index(elements)?;
                keys.hashes.push(None);
                keys.hashes.len() - 1
            }
        };
        let keys = self.key_index(elements)?;
        keys.hashes[index] = Some(hash);
        keys.buckets.entry(hash).or_default().push(index);
        let element = self.element(container, index)?;
        self.copy(element, key, key_shape)?;
        Ok(element)
    }

    /// Clears and removes one element of a map or set. The others keep their indices.
    pub(crate) fn remove_entry(&mut self, container: Address, index: usize) -> Result<()> {
        let element = self.element(container, index)?;
        let keys = self.key_index(element)?;
        if let Some(hash) = keys.hashes.get_mut(index).and_then(Option::take) {
            keys.holes.push(index);
            let bucket = keys.buckets.entry(hash).or_default();
            bucket.retain(|filed| *filed != index);
            if bucket.is_empty() {
                keys.buckets.remove(&hash);
            }
        }
        self.clear(element, self.block(element)?.shape)
    }

    fn key_index(&mut self, elements: Address) -> Result<&mut KeyIndex> {
        Ok(self.block_mut(elements)?.keys.get_or_insert_default())
    }

    /// Agrees with [`Heap::equal`]: equal values have equal hashes.
    fn hash(&self, address: Address, shape: ShapeId) -> Result<u64> {
        let mut hasher = FxHasher::default();
        let mut leaves = self.shapes[shape].leaves.iter().peekable();
        for (offset, bits) in (0..).zip(self.range(address, self.shapes.size(shape) as usize)?) {
            let at = address.offset(offset);
            match leaves.next_if(|leaf| leaf.offset == offset).map(|leaf| self.shapes[leaf.shape].kind) {
                Some(Kind::Text) => {
                    self.text(at)?.bytes().for_each(|byte| hasher.write_u8(byte.to_ascii_lowercase()))
                }
                Some(Kind::Container(..)) => hasher.write_usize(self.len(at)?),
                _ => hasher.write_u64(*bits),
            }
        }
        Ok(hasher.finish())
    }
}
