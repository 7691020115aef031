//! One bit for each entry of the object table. A million of them fit in the processor's cache.

#[derive(Clone, Default)]
pub(crate) struct BitSet {
    words: Vec<u64>,
}

impl BitSet {
    #[inline(always)]
    pub(crate) fn contains(&self, index: usize) -> bool {
        self.word(index / 64) >> (index % 64) & 1 != 0
    }

    #[inline(always)]
    pub(crate) fn insert(&mut self, index: usize) {
        if index / 64 >= self.words.len() {
            self.grow(index);
        }
        self.words[index / 64] |= 1 << (index % 64);
    }

    #[inline(always)]
    pub(crate) fn remove(&mut self, index: usize) {
        if index / 64 < self.words.len() {
            self.words[index / 64] &= !(1 << (index % 64));
        }
    }

    /// The first member at or after `from` that `except` lacks. Passes over 64 entries at a time.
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

    #[inline(always)]
    fn word(&self, at: usize) -> u64 {
        if at < self.words.len() { self.words[at] } else { 0 }
    }

    #[cold]
    fn grow(&mut self, index: usize) {
        self.words.resize(index / 64 + 1, 0);
    }
}
