//! The work that the playground keeps in the browser.
//!
//! Each piece has a numbered slot. An example or a link gets a new one when the reader first changes it,
//! so opening something never overwrites something else.

use std::collections::BTreeMap;

use crate::runtime::{Effect, Effects, Start};
use crate::stored::Unreadable;
use crate::stored::work::Work;

const SLOT_PREFIX: &str = "playground.";
const LATEST_KEY: &str = "playground-latest";

#[derive(Default)]
pub struct Shelf {
    slots: BTreeMap<u32, Result<Work, Unreadable>>,
    /// The slot that was last written or opened, in any tab.
    latest: Option<u32>,
    /// The slot of the work on show, once it has one.
    pub current: Option<u32>,
    pub is_blocked: bool,
}

impl Shelf {
    pub fn new(start: &Start) -> Shelf {
        let mut shelf = Shelf { is_blocked: start.storage_blocked, ..Shelf::default() };
        start.stored.iter().for_each(|(key, value)| shelf.hear(key, Some(value)));
        shelf
    }

    /// Takes note of what is stored. If another tab has written to this one's slot, this one moves out.
    pub fn hear(&mut self, key: &str, value: Option<&str>) {
        if key == LATEST_KEY {
            self.latest = value.and_then(|number| number.parse().ok());
        }
        let Some(slot) = key.strip_prefix(SLOT_PREFIX).and_then(|number| number.parse().ok()) else { return };
        self.current.take_if(|current| *current == slot);
        match value {
            Some(json) => self.slots.insert(slot, Work::from_json(json)),
            None => self.slots.remove(&slot),
        };
    }

    /// Where the reader left off.
    pub fn latest(&self) -> Option<u32> {
        self.latest.filter(|slot| self.slots.contains_key(slot)).or(self.slots.keys().next_back().copied())
    }

    pub fn get(&self, slot: u32) -> Option<&Result<Work, Unreadable>> {
        self.slots.get(&slot)
    }

    /// Each slot with a line for a menu, newest first.
    pub fn entries(&self) -> impl Iterator<Item = (u32, String)> {
        self.slots.iter().rev().map(|(&slot, work)| {
            let contents = match work {
                Ok(work) => {
                    let first = work.sources.first().map_or("", |source| &source.name);
                    format!("{first}{}", if work.sources.len() > 1 { " and more" } else { "" })
                }
                Err(_) => "cannot be opened".to_owned(),
            };
            (slot, format!("Work {slot}: {contents}"))
        })
    }

    pub fn save(&mut self, work: Work, effects: &mut Effects) {
        let next = self.slots.keys().next_back().and_then(|last| last.checked_add(1));
        let unused = || (1..).find(|slot| !self.slots.contains_key(slot));
        let Some(slot) = self.current.or(next).or_else(unused) else { return };
        if self.current.replace(slot).is_none() {
            // Reloading the page should bring back the saved work, and not the link that it began as.
            effects.push(Effect::SetFragment { text: String::new() });
        }
        if self.latest.replace(slot) != Some(slot) {
            effects.push(Effect::Store { key: LATEST_KEY.to_owned(), value: Some(slot.to_string()) });
        }
        if self.get(slot).and_then(|saved| saved.as_ref().ok()) != Some(&work) {
            self.is_blocked = false;
            effects.push(Effect::Store { key: format!("{SLOT_PREFIX}{slot}"), value: Some(work.to_json()) });
            self.slots.insert(slot, Ok(work));
        }
    }

    /// Empties the slot of the work on show, which stays on show.
    pub fn forget(&mut self, effects: &mut Effects) {
        if let Some(slot) = self.current.take() {
            self.slots.remove(&slot);
            effects.push(Effect::Store { key: format!("{SLOT_PREFIX}{slot}"), value: None });
        }
    }
}
