//! One bit for each entry of the object table. A million of them fit in the processor's cache.

#[derive(Clone, Default)]
pub(crate) struct BitSet {
    words: Vec<u64>,
}

/// A [`BitSet`] borrowed for reading. The default is empty.
#[derive(Clone, Copy, Default)]
pub(crate) struct Bits<'a>(&'a [u64]);

impl Bits<'_> {
    pub(crate) fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    #[inline(always)]
    pub(crate) fn contains(self, index: usize) -> bool {
        index / 64 < self.0.len() && self.0[index / 64] >> (index % 64) & 1 != 0
    }
}

/// Sets a bit in words that have room for it. Says whether it is new.
#[inline(always)]
pub(super) fn insert(words: &mut [u64], index: usize) -> bool {
    let (word, bit) = (&mut words[index / 64], 1 << (index % 64));
    let new = *word & bit == 0;
    *word |= bit;
    new
}

impl BitSet {
    #[inline(always)]
    pub(crate) fn bits(&self) -> Bits<'_> {
        Bits(&self.words)
    }

    #[inline(always)]
    pub(crate) fn contains(&self, index: usize) -> bool {
        self.bits().contains(index)
    }

    /// Says whether it is new.
    #[inline(always)]
    pub(crate) fn insert(&mut self, index: usize) -> bool {
        if index / 64 >= self.words.len() {
            self.make_room(index);
        }
        insert(&mut self.words, index)
    }

    #[inline(always)]
    pub(crate) fn remove(&mut self, index: usize) {
        if index / 64 < self.words.len() {
            self.words[index / 64] &= !(1 << (index % 64));
        }
    }

    /// The first member at or after `from` that `except` lacks. Passes over 64 entries at a time.
    #[inline(always)]
    pub(crate) fn next_without(&self, except: &BitSet, from: usize) -> Option<usize> {
        let mut wanted = u64::MAX << (from % 64);
        for at in from / 64..self.words.len() {
            let found = self.words[at] & !except.word(at) & wanted;
            if found != 0 {
                return Some(at * 64 + found.trailing_zeros() as usize);
            }
            wanted = u64::MAX;
        }
        None
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = usize> + '_ {
        let next = |from| self.next_without(&BitSet::default(), from);
        std::iter::successors(next(0), move |index| next(index + 1))
    }

    /// Sorts indices in linear time, by setting their bits and reading them back. Repeats come last.
    pub(super) fn sort(indices: &mut [u32]) {
        if indices.is_sorted() {
            return;
        }
        let mut set = BitSet::default();
        let repeats: Vec<u32> =
            indices.iter().copied().filter(|index| !set.insert(*index as usize)).collect();
        let mut sorted = 0;
        for (at, mut word) in set.words.into_iter().enumerate() {
            while word != 0 {
                indices[sorted] = at as u32 * 64 + word.trailing_zeros();
                (sorted, word) = (sorted + 1, word & (word - 1));
            }
        }
        indices[sorted..].copy_from_slice(&repeats);
    }

    #[inline(always)]
    fn word(&self, at: usize) -> u64 {
        if at < self.words.len() { self.words[at] } else { 0 }
    }

    pub(super) fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words
    }

    #[cold]
    pub(super) fn make_room(&mut self, index: usize) {
        self.words.resize(self.words.len().max(index / 64 + 1), 0);
    }
}
