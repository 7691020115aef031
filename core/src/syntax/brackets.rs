//! Pairs up brackets before parsing, so that the parser can step over any group at once.
//!
//! Counting alone blames a missing `}` on the outermost `{`, far from the mistake. So where the brackets
//! do not pair up, indentation decides, and the missing ones are put in.

use super::ast::Guard;
use super::token::{Kind, Token};
use super::{Context, Diagnostic, Edit, LineIndex};

/// Afterwards every bracket has a partner. Returns the first mistake that had to be repaired.
pub(super) fn balance(context: &Context, tokens: &mut Vec<Token>) -> Option<Diagnostic> {
    if pair(tokens) {
        return None;
    }
    // `#if WITH_EDITOR` and its `#else` may each open the same bracket.
    let mut one_branch: Vec<Token> =
        tokens.iter().copied().filter(|token| !token.guard.contains(Guard::NOT_EDITOR)).collect();
    if pair(&mut one_branch) {
        *tokens = one_branch;
        return None;
    }
    let count = |kind| tokens.iter().filter(|token| token.kind == kind).count() as isize;
    let surplus = count(Kind::OpenBrace) - count(Kind::CloseBrace);
    let lines = LineIndex::new(&context.text);
    let mut repair =
        Repair { context, lines, output: Vec::new(), open: Vec::new(), surplus, indent: 0, mistake: None };
    tokens.iter().for_each(|&token| repair.take(token));
    while !repair.open.is_empty() {
        repair.close_innermost(true);
    }
    *tokens = repair.output;
    pair(tokens);
    repair.mistake
}

/// Links each opening bracket to its partner, and says whether all have one.
pub(super) fn pair(tokens: &mut [Token]) -> bool {
    let mut open = Vec::new();
    for index in 0..tokens.len() {
        let kind = tokens[index].kind;
        if kind.closer().is_some() {
            open.push(index);
        } else if kind.is_closer() {
            match open.pop() {
                Some(start) if tokens[start].kind.closer() == Some(kind) => {
                    tokens[start].to_partner = (index - start) as u32
                }
                _ => return false,
            }
        }
    }
    open.is_empty()
}

struct Repair<'a> {
    context: &'a Context,
    lines: LineIndex,
    output: Vec<Token>,
    open: Vec<Open>,
    /// How many more `{` than `}` are still unexplained.
    surplus: isize,
    /// Of the current line.
    indent: usize,
    mistake: Option<Diagnostic>,
}

#[derive(Clone, Copy)]
struct Open {
    index: usize,
    kind: Kind,
    after: Kind,
    indent: usize,
    /// Whether its content is indented, so that a line which is not has left it.
    is_indented: bool,
}

impl Repair<'_> {
    fn take(&mut self, token: Token) {
        if token.starts_line {
            let line = self.lines.range(self.lines.line(token.place.0));
            let blanks = self.context.text[line].chars().take_while(|c| c.is_whitespace());
            self.indent = blanks.map(|c| if c == '\t' { 4 } else { 1 }).sum();
        }
        while let Some(&open) = self.open.last().filter(|&&open| self.is_ended_by(open, token)) {
            self.close_innermost(
                open.kind == Kind::OpenBrace
                    || !matches!(open.after, Kind::If | Kind::For | Kind::While | Kind::Switch),
            );
        }
        if let Some(open) = self.open.last_mut() {
            open.is_indented |= !token.starts_line || self.indent > open.indent;
        }
        if token.kind.closer().is_some() {
            let after = self.output.last().map_or(Kind::End, |last| last.kind);
            self.open.push(Open {
                index: self.output.len(),
                kind: token.kind,
                after,
                indent: self.indent,
                is_indented: false,
            });
        } else if token.kind.is_closer() && !self.closes_innermost(token) {
            return self.drop_stray(token);
        }
        self.output.push(token);
    }

    /// Whether `token` cannot be inside `open`, which should therefore have been closed by now.
    fn is_ended_by(&self, open: Open, token: Token) -> bool {
        if open.kind != Kind::OpenBrace {
            return match token.kind {
                Kind::Semicolon => !matches!(open.after, Kind::For | Kind::If | Kind::Switch),
                Kind::CloseParen => open.kind == Kind::OpenBracket,
                kind => matches!(kind, Kind::CloseBrace | Kind::Annotation(_)),
            };
        }
        self.surplus > 0
            && token.starts_line
            && match token.kind {
                Kind::CloseBrace | Kind::Access | Kind::Case | Kind::Default => self.indent < open.indent,
                _ => open.is_indented && self.indent <= open.indent,
            }
    }

    fn closes_innermost(&mut self, token: Token) -> bool {
        let is_surplus_brace = token.kind == Kind::CloseBrace && self.surplus < 0 && token.starts_line;
        let is_partner = |open: &mut Open| {
            open.kind.closer() == Some(token.kind) && !(is_surplus_brace && self.indent > open.indent)
        };
        self.open.pop_if(is_partner).is_some()
    }

    fn drop_stray(&mut self, token: Token) {
        self.surplus += isize::from(token.kind == Kind::CloseBrace);
        self.mistake.get_or_insert_with(|| {
            let (opener, closer) = spelling(token.kind);
            Diagnostic::error(
                "syntax",
                self.context.span(token),
                format!("Unexpected `{closer}`: no `{opener}` is open for it to close"),
            )
        });
    }

    fn close_innermost(&mut self, is_place_known: bool) {
        let (Some(open), Some(&last)) = (self.open.pop(), self.output.last()) else { return };
        let Some(kind) = open.kind.closer() else { return };
        self.surplus -= isize::from(kind == Kind::CloseBrace);
        let at = if self.mistake.is_none() { self.place_of_closer(open) } else { self.output.len() };
        let end = self.output.get(at - 1).unwrap_or(&last).place.1 as usize;
        self.output.insert(at, Token::new(kind, end, end));
        if self.mistake.is_some() {
            return;
        }
        let (opener, closer) = spelling(kind);
        let message = format!("This `{opener}` is never closed: a `{closer}` is missing");
        let error = Diagnostic::error("syntax", self.context.span(self.output[open.index]), message);
        let is_on_later_line = self.output[open.index + 1..at].iter().any(|token| token.starts_line);
        let text = match kind {
            Kind::CloseBrace if is_on_later_line => format!("\n{}}}", "\t".repeat(open.indent / 4)),
            _ => closer.to_string(),
        };
        let edit = Edit::new(self.context.span(self.output[at]), text);
        self.mistake =
            Some(if is_place_known { error.with_fix(format!("Add `{closer}`"), vec![edit]) } else { error });
    }

    /// A macro's list ends with the first line that does not ask to be continued.
    fn place_of_closer(&self, open: Open) -> usize {
        let is_macro_list =
            open.kind == Kind::OpenParen && matches!(open.after, Kind::Annotation(_) | Kind::BodyMacro(_));
        let mut depth = 0;
        let mut ends_list = |&index: &usize| {
            let (previous, token) = (self.output[index - 1].kind, self.output[index]);
            depth += i32::from(previous.closer().is_some()) - i32::from(previous.is_closer());
            let is_continued = matches!(previous, Kind::Comma | Kind::Eq) || token.kind == Kind::Comma;
            depth == 1 && token.starts_line && !is_continued
        };
        (open.index + 1..self.output.len())
            .find(|index| is_macro_list && ends_list(index))
            .unwrap_or(self.output.len())
    }
}

fn spelling(closer: Kind) -> (char, char) {
    match closer {
        Kind::CloseParen => ('(', ')'),
        Kind::CloseBracket => ('[', ']'),
        _ => ('{', '}'),
    }
}
