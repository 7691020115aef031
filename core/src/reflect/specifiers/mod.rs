//! What each specifier sets and which system reads it. One table serves flags, errors and hovers.

mod functions;
mod meanings;
mod meta;
mod properties;
mod types;

pub use meanings::{Flag, FlagWord};

use crate::syntax::ast::{self, AnnotationKind};

pub(crate) struct Specifier {
    pub name: &'static str,
    /// The bits that it sets in the flag word of what it stands on.
    pub sets: u64,
    /// The inherited bits that it takes away.
    pub clears: u64,
    /// Whether it is recorded as metadata under its own name.
    pub is_metadata: bool,
    pub about: &'static str,
}

const fn flags(name: &'static str, sets: u64, about: &'static str) -> Specifier {
    Specifier { name, sets, clears: 0, is_metadata: false, about }
}

const fn undoes(name: &'static str, clears: u64, about: &'static str) -> Specifier {
    Specifier { clears, ..flags(name, 0, about) }
}

const fn metadata(name: &'static str, about: &'static str) -> Specifier {
    Specifier { is_metadata: true, ..flags(name, 0, about) }
}

/// One that steers the header tool and sets no flag.
const fn directive(name: &'static str, about: &'static str) -> Specifier {
    flags(name, 0, about)
}

/// The flags of one type, joined at compile time.
macro_rules! bits {
    ($flags:ident: $($name:ident)|+) => { 0 $(| $flags::$name.bits() as u64)+ };
}
use bits;

/// What the header tool accepts on anything, and files as metadata.
const EVERYWHERE: &[Specifier] = &[
    directive("meta", "Key and value pairs for the editor. A packaged game has none of them."),
    metadata("DisplayName", "The name that the editor shows."),
    metadata("FriendlyName", "An older spelling of `DisplayName`."),
    metadata("Category", "The heading under which the Details panel and Blueprint's menus list it."),
    metadata("BlueprintType", "Blueprint may have variables and pins of this type."),
    metadata("NotBlueprintType", "Takes back an inherited `BlueprintType`."),
    metadata("Blueprintable", "A Blueprint may derive from it. Implies `BlueprintType`."),
    metadata("NotBlueprintable", "Takes back an inherited `Blueprintable`."),
    metadata("BlueprintInternalUseOnly", "Blueprint's own nodes may use it, and its menus hide it."),
    metadata("BlueprintInternalUseOnlyHierarchical", "`BlueprintInternalUseOnly`, for derived types too."),
    metadata("CallInEditor", "The Details panel shows a button that calls it."),
    metadata("Experimental", "The editor warns that it is experimental."),
    metadata("EarlyAccessPreview", "The editor warns that it is a preview."),
    metadata("DocumentationPolicy", "How strictly the header tool demands tooltips."),
    metadata("SparseClassDataType", "The struct that holds data shared by all instances."),
    metadata("SparseClassDataTypes", "Another spelling of `SparseClassDataType`."),
];

/// Each table with its title, and a macro whose flag word its bits belong to.
pub(crate) static CATALOGUE: [(&str, AnnotationKind, &[Specifier]); 8] = [
    ("UPROPERTY", AnnotationKind::Property, properties::PROPERTY),
    ("UFUNCTION and UDELEGATE", AnnotationKind::Function, functions::FUNCTION),
    ("UPARAM", AnnotationKind::Param, properties::PARAM),
    ("UCLASS and UINTERFACE", AnnotationKind::Class, types::CLASS),
    ("USTRUCT", AnnotationKind::Struct, types::STRUCT),
    ("UENUM", AnnotationKind::Enum, types::ENUM),
    ("In any macro", AnnotationKind::Meta, EVERYWHERE),
    ("Common keys of meta", AnnotationKind::Meta, meta::KEYS),
];

pub(crate) fn find_meta_key(name: &str) -> Option<&'static Specifier> {
    meta::KEYS.iter().chain(EVERYWHERE).find(|key| key.name.eq_ignore_ascii_case(name))
}

/// Every specifier that may stand in this macro.
pub(crate) fn allowed_in(kind: AnnotationKind) -> impl Iterator<Item = &'static Specifier> {
    let own = match kind {
        AnnotationKind::Class | AnnotationKind::Interface => types::CLASS,
        AnnotationKind::Struct => types::STRUCT,
        AnnotationKind::Enum => types::ENUM,
        AnnotationKind::Property => properties::PROPERTY,
        AnnotationKind::Param => properties::PARAM,
        AnnotationKind::Function | AnnotationKind::Delegate => functions::FUNCTION,
        AnnotationKind::Meta => &[],
    };
    own.iter().chain(EVERYWHERE)
}

pub(crate) fn find(kind: AnnotationKind, name: &str) -> Option<&'static Specifier> {
    allowed_in(kind).find(|specifier| specifier.name.eq_ignore_ascii_case(name))
}

/// The flag word after the annotation's specifiers have acted on it.
pub(super) fn apply(annotation: Option<&ast::Annotation>, start: u64) -> u64 {
    let Some(annotation) = annotation else { return start };
    let known = annotation.specifiers.iter().filter_map(|written| find(annotation.kind, &written.name.name));
    known.fold(start, |word, specifier| (word | specifier.sets) & !specifier.clears)
}
