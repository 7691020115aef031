//! What to show when the reader points at a specifier.

use super::{Flag, FlagWord, Project};
use crate::reflect::specifiers;
use crate::syntax::ast::{Annotation, AnnotationKind, Item};
use crate::syntax::{FileId, Span};

/// What one specifier does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// Where it is written.
    pub span: Span,
    /// Its name in the usual spelling.
    pub name: &'static str,
    /// A sentence or two, with code between backticks.
    pub about: &'static str,
    /// The bits that it sets.
    pub flags: Vec<Flag>,
    /// Whether it is metadata, which a packaged game does not have.
    pub is_metadata: bool,
}

impl Project {
    /// Explains the specifier that covers this byte of a source.
    pub fn explain(&self, file: FileId, offset: u32) -> Option<Explanation> {
        let annotation = annotation_at(&self.reflection.files.get(file.index())?.items, offset)?;
        let written = annotation.specifiers.iter().find(|specifier| covers(specifier.span, offset))?;
        let known = specifiers::find(annotation.kind, &written.name.name)?;
        let word = match annotation.kind {
            AnnotationKind::Property | AnnotationKind::Param => FlagWord::Property,
            AnnotationKind::Function | AnnotationKind::Delegate => FlagWord::Function,
            _ => FlagWord::Class,
        };
        Some(Explanation {
            span: written.span,
            name: known.name,
            about: known.about,
            flags: word.explain(known.sets),
            is_metadata: known.is_metadata || written.is("meta"),
        })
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
