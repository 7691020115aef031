//! Spares a pure function from running again on the same input.

use std::borrow::Borrow;
use std::cell::RefCell;

/// The last text that was made, and what it was made from.
pub(crate) struct Memo<Input: ToOwned + ?Sized>(RefCell<Option<(Input::Owned, String)>>);

impl<Input: ToOwned + PartialEq + ?Sized> Memo<Input> {
    pub fn new() -> Self {
        Memo(RefCell::new(None))
    }

    /// `make` can capture nothing, so the text cannot go stale.
    pub fn of(&self, input: &Input, make: fn(&Input) -> String) -> String {
        let mut last = self.0.borrow_mut();
        last.take_if(|(known, _)| (*known).borrow() != input);
        last.get_or_insert_with(|| (input.to_owned(), make(input))).1.clone()
    }
}
