//! Colours for listings, from the lexer that the parser uses.

use std::ops::Range;

use super::lexer::Lexer;
use super::token::{Kind, Token, is_macro_name, is_type_name};

/// What a piece of C++ is, for the purpose of colouring it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Highlight {
    /// A comment of either kind.
    Comment,
    /// A keyword of the language.
    Keyword,
    /// A built-in type, or a name with one of Unreal's type prefixes.
    Type,
    /// A name in front of a `(`.
    Function,
    /// `UPROPERTY` and the other macros that the header tool reads.
    Reflection,
    /// Any other macro.
    Macro,
    /// The `#` and the word of a preprocessor directive.
    Preprocessor,
    /// A string or character literal.
    String,
    /// A number, `true`, `false` or `nullptr`.
    Number,
}

impl Highlight {
    /// The variant's name in lower case, for use in a CSS class.
    pub fn name(self) -> &'static str {
        match self {
            Self::Comment => "comment",
            Self::Keyword => "keyword",
            Self::Type => "type",
            Self::Function => "function",
            Self::Reflection => "reflection",
            Self::Macro => "macro",
            Self::Preprocessor => "preprocessor",
            Self::String => "string",
            Self::Number => "number",
        }
    }
}

/// The byte ranges of `text` that deserve a colour, in order and without overlap.
pub fn highlight(text: &str) -> Vec<(Range<usize>, Highlight)> {
    let mut ranges = Vec::new();
    let mut follows_hash = false;
    for token in Lexer::new(text) {
        let is_hash = token.kind == Kind::Hash && token.starts_line;
        let class = if is_hash || follows_hash && !token.starts_line {
            Some(Highlight::Preprocessor)
        } else {
            classify(token, text)
        };
        ranges.extend(class.map(|class| (token.spelling.0 as usize..token.spelling.1 as usize, class)));
        follows_hash = is_hash;
    }
    ranges
}

fn classify(token: Token, text: &str) -> Option<Highlight> {
    let word = token.text(text);
    Some(match token.kind {
        Kind::Comment => Highlight::Comment,
        Kind::String | Kind::RawString | Kind::Char => Highlight::String,
        Kind::Number | Kind::True | Kind::False | Kind::Null => Highlight::Number,
        Kind::Annotation(_) | Kind::BodyMacro(_) | Kind::UParam | Kind::UMeta => Highlight::Reflection,
        Kind::Sizing => Highlight::Type,
        Kind::Ident if matches!(word, "override" | "final" | "noexcept") => Highlight::Keyword,
        Kind::Ident if is_type_name(word) => Highlight::Type,
        Kind::Ident if is_macro_name(word) => Highlight::Macro,
        Kind::Ident if text[token.spelling.1 as usize..].starts_with('(') => Highlight::Function,
        Kind::Ident => return None,
        _ if word.starts_with(|c: char| c.is_ascii_lowercase()) => Highlight::Keyword,
        _ => return None,
    })
}
