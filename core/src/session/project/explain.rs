//! What each specifier does: for the reader who points at one, and for the book's appendix.

use super::{Flag, FlagWord, Project};
use crate::reflect::specifiers::{self, Specifier};
use crate::syntax::ast::{Annotation, AnnotationKind, Item};
use crate::syntax::{FileId, Span};

/// What one specifier does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// Its name in the usual spelling.
    pub name: &'static str,
    /// A sentence or two, with code between backticks.
    pub about: &'static str,
    /// The bits that it sets.
    pub flags: Vec<Flag>,
    /// Whether it is metadata, which a packaged game does not have.
    pub is_metadata: bool,
}

impl Explanation {
    /// Every specifier, under a title that says where it may stand.
    pub fn catalogue() -> Vec<(&'static str, Vec<Explanation>)> {
        let explain = |&(title, kind, table): &(_, _, &[Specifier])| {
            (title, table.iter().map(|known| Self::of(kind, known)).collect())
        };
        specifiers::CATALOGUE.iter().map(explain).collect()
    }

    fn of(kind: AnnotationKind, known: &Specifier) -> Self {
        let word = match kind {
            AnnotationKind::Property | AnnotationKind::Param => FlagWord::Property,
            AnnotationKind::Function | AnnotationKind::Delegate => FlagWord::Function,
            _ => FlagWord::Class,
        };
        let Specifier { name, about, is_metadata, sets, .. } = *known;
        Self { name, about, flags: word.explain(sets), is_metadata }
    }
}

impl Project {
    /// Explains the specifier, or the key inside `meta = (...)`, that covers this byte of a source.
    pub fn explain(&self, file: FileId, offset: u32) -> Option<Explanation> {
        let annotation = annotation_at(&self.reflection.files.get(file.index())?.items, offset)?;
        let written = annotation.specifiers.iter().find(|specifier| covers(specifier.span, offset))?;
        let key = annotation.meta().find(|entry| covers(entry.span, offset));
        let known = key.and_then(|key| specifiers::find_meta_key(&key.name.name));
        let known = known.or_else(|| specifiers::find(annotation.kind, &written.name.name))?;
        Some(Explanation::of(annotation.kind, known))
    }
}

fn annotation_at(items: &[Item], offset: u32) -> Option<&Annotation> {
    items.iter().find_map(|item| {
        let (head, params, members) = match item {
            Item::Record(decl) => (&decl.head, &[][..], &decl.members[..]),
            Item::Enum(decl) => (&decl.head, &[][..], &[][..]),
            Item::Variable(decl) => (&decl.head, &[][..], &[][..]),
            Item::Function(decl) => (&decl.head, &decl.params[..], &[][..]),
            Item::Delegate(decl) => (&decl.head, &decl.params[..], &[][..]),
            Item::Namespace(namespace) => return annotation_at(&namespace.items, offset),
            _ => return None,
        };
        let mut annotations = head.annotation.iter().chain(params.iter().flat_map(|param| &param.annotation));
        annotations
            .find(|annotation| covers(annotation.span, offset))
            .or_else(|| annotation_at(members, offset))
    })
}

fn covers(span: Span, offset: u32) -> bool {
    (span.start..=span.end).contains(&offset)
}
