//! What the reader is told about each member.

use super::Fate;
use crate::archive::{Arrival, Omitted, Unsent};

const UNREFLECTED: &str = "no `UPROPERTY`, so the engine cannot see it";

pub(super) fn omitted(reason: Omitted) -> (Fate, String) {
    let text = match reason {
        Omitted::SameAsDefault => return (Fate::Spared, "same as the default".into()),
        Omitted::Unreflected => UNREFLECTED,
        Omitted::Transient => "`Transient`",
        Omitted::Skipped => "deprecated, or has `SkipSerialization`",
        Omitted::NotSaveGame => "no `SaveGame` specifier",
        Omitted::NotModelled => "the model does not save this type",
    };
    (Fate::Excluded, text.into())
}

pub(super) fn arrival_fate(arrival: &Arrival) -> Fate {
    match arrival {
        Arrival::Restored | Arrival::Redirected(_) | Arrival::Converted(_) => Fate::Carried,
        Arrival::NotInFile => Fate::Spared,
        Arrival::Transient => Fate::Excluded,
        _ => Fate::Lost,
    }
}

pub(crate) fn arrival_text(arrival: &Arrival) -> String {
    match arrival {
        Arrival::Restored => "restored from its tag".into(),
        Arrival::Redirected(old) => format!("redirected from the tag `{old}`"),
        Arrival::Converted(old) => format!("converted from `{old}`"),
        Arrival::NotInFile => "no tag, so it keeps its value".into(),
        Arrival::NoSuchProperty(_) => "no property has this tag's name, so its value is lost".into(),
        Arrival::Transient => "`Transient`, so its tag is passed over".into(),
        Arrival::WrongType(old) => format!("saved as `{old}`, which does not convert, so its value is lost"),
        Arrival::NoSuchObject(path) => {
            format!("null: only the path `{path}` was saved, and nothing is there now")
        }
        Arrival::NoSuchEnumerator(name) => format!("the enum no longer has `{name}`"),
    }
}

pub(super) fn unsent_fate(reason: &Unsent) -> Fate {
    match reason {
        Unsent::Unchanged => Fate::Spared,
        Unsent::Unreflected | Unsent::NoSpecifier { is_listed: false } | Unsent::Withheld(_) => {
            Fate::Excluded
        }
        _ => Fate::Lost,
    }
}

pub(crate) fn unsent_text(reason: &Unsent) -> String {
    match reason {
        Unsent::Unreflected => UNREFLECTED.into(),
        Unsent::NoSpecifier { is_listed: false } => "no `Replicated` specifier".into(),
        Unsent::NoSpecifier { is_listed: true } => {
            "`DOREPLIFETIME` names it, but it has no `Replicated` specifier".into()
        }
        Unsent::Unlisted => "`GetLifetimeReplicatedProps` does not list it".into(),
        Unsent::SwitchedOff => "`bReplicates` is off".into(),
        Unsent::Withheld(condition) => format!("`{condition}` keeps it from this client"),
        Unsent::Unchanged => "same as its shadow".into(),
        Unsent::NotMarked => "changed without `MarkItemDirty` or `MarkArrayDirty`".into(),
    }
}

/// `1 byte`, `2 bytes`
pub(crate) fn quantity(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
