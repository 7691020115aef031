//! Function bodies, which are parsed only when somebody asks.

use super::Span;
use super::ast::Block;

/// Cheap to clone. Clones share the parsed tree.
#[derive(Clone, Debug)]
pub(crate) struct Body {
    /// With its braces.
    pub span: Span,
}

impl Body {
    /// The statements that an editor build, or a packaged one, compiles.
    pub fn block(&self, _editor: bool) -> &Block {
        todo!()
    }

    /// Whether the identifier occurs anywhere in the body, which needs no parsing.
    pub fn mentions(&self, _name: &str) -> bool {
        todo!()
    }
}
