//! Keeps one exercise's attempt in the browser.

use reachable_core::exercise::Answer;

use crate::runtime::{Effect, Effects, Start};
use crate::stored::Unreadable;
use crate::stored::progress::{self, Attempt};
use crate::ui::STORAGE_FAILED;

pub struct Keeper {
    key: String,
    attempt: Attempt,
    /// What is stored could not be read, so it is left alone.
    unreadable: Option<Unreadable>,
    is_storage_blocked: bool,
    has_failed: bool,
}

impl Keeper {
    pub fn new(start: &Start) -> Keeper {
        let key = progress::key(&start.spec.id);
        let mut keeper = Keeper {
            key: key.clone(),
            attempt: Attempt::default(),
            unreadable: None,
            is_storage_blocked: start.storage_blocked,
            has_failed: false,
        };
        keeper.stored(&key, start.stored.get(&key).map(String::as_str));
        keeper
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn draft(&self) -> Option<&Answer> {
        self.attempt.draft.as_ref()
    }

    pub fn change(&mut self, effects: &mut Effects, change: impl FnOnce(&mut Attempt)) {
        change(&mut self.attempt);
        // The notice waits until there is something to lose, or every exercise of a page would show it.
        self.has_failed = self.is_storage_blocked;
        if self.unreadable.is_none() {
            let value = (self.attempt != Attempt::default()).then(|| self.attempt.to_json());
            effects.push(Effect::Store { key: self.key.clone(), value });
        }
    }

    /// Takes in a stored value. Returns whether it was this exercise's, and readable.
    pub fn stored(&mut self, key: &str, value: Option<&str>) -> bool {
        if key != self.key {
            return false;
        }
        let read = value.map_or(Ok(Attempt::default()), Attempt::from_json);
        self.unreadable = read.as_ref().err().copied();
        read.map(|attempt| self.attempt = attempt).is_ok()
    }

    /// Takes back the attempt of a worker that was replaced, which may have been unable to store it.
    pub fn restore(&mut self, json: &str) {
        if let Ok(attempt) = Attempt::from_json(json) {
            self.attempt = attempt;
        }
    }

    pub fn storage_failed(&mut self) {
        self.has_failed = true;
    }

    pub fn is_locked(&self) -> bool {
        self.unreadable.is_some()
    }

    pub fn allow_overwriting(&mut self) {
        self.unreadable = None;
    }

    pub fn trouble(&self) -> Option<String> {
        let unreadable = self
            .unreadable
            .map(|why| why.sentence("Your saved draft") + " It is left as it is, and nothing new is saved.");
        unreadable.or_else(|| self.has_failed.then(|| STORAGE_FAILED.to_owned()))
    }
}
