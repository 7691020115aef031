//! Expansion of a file's own `#define`s, in bodies and initialisers only: the header tool expands nothing.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rustc_hash::FxHashMap;

use super::token::{Kind, Token};

/// How many tokens the macros of one file may produce. Past it they are left as they stand.
const MAX_EXPANDED_TOKENS: usize = 1_000_000;
const MAX_NESTED_MACROS: usize = 32;

#[derive(Clone, Debug, Default)]
pub(super) struct Macros {
    /// For each name, what it means from which offset on.
    history: FxHashMap<Box<str>, Vec<(u32, Option<Macro>)>>,
    produced: Arc<AtomicUsize>,
}

#[derive(Clone, Debug)]
pub(super) struct Macro {
    params: Option<Vec<Box<str>>>,
    replacement: Vec<Token>,
}

const VARIADIC: &str = "__VA_ARGS__";

impl Macro {
    /// From what follows the name in a `#define`.
    pub fn new(name: Token, rest: &[Token], text: &str) -> Self {
        let has_params = rest
            .first()
            .is_some_and(|open| open.kind == Kind::OpenParen && open.spelling.0 == name.spelling.1);
        let Some(close) = rest.iter().position(|token| token.kind == Kind::CloseParen).filter(|_| has_params)
        else {
            return Self { params: None, replacement: rest.to_vec() };
        };
        let names = rest[1..close].iter().filter(|token| token.kind != Kind::Comma);
        let params =
            names.map(|token| if token.kind == Kind::Ellipsis { VARIADIC } else { token.text(text) }.into());
        let mut replacement: Vec<Token> = Vec::new();
        for &token in &rest[close + 1..] {
            // The `##` of `, ##__VA_ARGS__` only asks for the comma to go when nothing follows it.
            while token.text(text) == VARIADIC && replacement.pop_if(|last| last.kind == Kind::Hash).is_some()
            {
            }
            replacement.push(token);
        }
        Self { params: Some(params.collect()), replacement }
    }

    pub fn is_object_like(&self) -> bool {
        self.params.is_none()
    }
}

impl Macros {
    pub fn set(&mut self, name: &str, from: u32, definition: Option<Macro>) {
        self.history.entry(name.into()).or_default().push((from, definition));
    }

    /// The definition in force where the token stands.
    pub fn find(&self, token: Token, text: &str) -> Option<&Macro> {
        if token.kind != Kind::Ident || self.history.is_empty() {
            return None;
        }
        let history = self.history.get(token.text(text))?;
        history[..history.partition_point(|(from, _)| *from <= token.place.0)].last()?.1.as_ref()
    }

    pub fn occur_in(&self, tokens: &[Token], text: &str) -> bool {
        !self.history.is_empty() && tokens.iter().any(|&token| self.find(token, text).is_some())
    }

    pub fn expand(&self, tokens: &[Token], text: &str) -> Vec<Token> {
        let mut expansion = Expansion { macros: self, text, active: Vec::new() };
        expansion.run(tokens)
    }

    /// Takes `count` tokens out of the file's allowance, if there are that many left.
    fn afford(&self, count: usize) -> bool {
        let add = |produced: usize| Some(produced.saturating_add(count));
        self.produced
            .fetch_update(Ordering::Relaxed, Ordering::Relaxed, add)
            .is_ok_and(|before| before.saturating_add(count) <= MAX_EXPANDED_TOKENS)
    }
}

struct Expansion<'a> {
    macros: &'a Macros,
    text: &'a str,
    /// The macros being expanded, which do not expand again. An empty name stands for an argument.
    active: Vec<&'a str>,
}

impl<'a> Expansion<'a> {
    fn run(&mut self, mut tokens: &[Token]) -> Vec<Token> {
        let mut output = Vec::with_capacity(tokens.len());
        while let [token, rest @ ..] = tokens {
            tokens = match self.replace(*token, rest) {
                Some((replacement, used)) => {
                    output.extend(self.nested(token.text(self.text), &replacement));
                    &rest[used..]
                }
                None => {
                    output.push(*token);
                    rest
                }
            };
        }
        output
    }

    fn nested(&mut self, name: &'a str, tokens: &[Token]) -> Vec<Token> {
        self.active.push(name);
        let expanded = self.run(tokens);
        self.active.pop();
        expanded
    }

    /// What a use of a macro becomes, and how many of the tokens after its name are its arguments.
    fn replace(&mut self, name: Token, rest: &[Token]) -> Option<(Vec<Token>, usize)> {
        let definition = self.macros.find(name, self.text)?;
        let is_blocked =
            self.active.len() >= MAX_NESTED_MACROS || self.active.contains(&name.text(self.text));
        if is_blocked || !self.macros.afford(definition.replacement.len() + 1) {
            return None;
        }
        // Stringising and pasting would need text that is nowhere in the file.
        if definition.replacement.iter().any(|token| token.kind == Kind::Hash) {
            return None;
        }
        let params = definition.params.as_deref().unwrap_or_default();
        let (args, used) =
            if definition.is_object_like() { (Vec::new(), 0) } else { self.arguments(rest, params.len())? };
        let mut output: Vec<Token> = Vec::new();
        for &token in &definition.replacement {
            let word = token.text(self.text);
            let Some(index) = params.iter().position(|param| **param == *word) else {
                output.push(Token { place: name.place, ..token });
                continue;
            };
            let arg = args.get(index).map_or(&[][..], Vec::as_slice);
            output.pop_if(|last| arg.is_empty() && word == VARIADIC && last.kind == Kind::Comma);
            output.extend(self.macros.afford(arg.len()).then_some(arg)?);
        }
        Some((output, used))
    }

    /// Splits `(A, B, C)` into at most `count` expanded arguments, of which the last takes any surplus.
    fn arguments(&mut self, tokens: &[Token], count: usize) -> Option<(Vec<Vec<Token>>, usize)> {
        tokens.first().filter(|open| open.kind == Kind::OpenParen)?;
        let (mut args, mut start, mut depth) = (Vec::new(), 1, 0);
        for (index, token) in tokens.iter().enumerate().take_while(|_| self.macros.afford(1)) {
            depth += i32::from(token.kind == Kind::OpenParen) - i32::from(token.kind == Kind::CloseParen);
            if depth == 0 || (depth == 1 && token.kind == Kind::Comma && args.len() + 1 < count) {
                args.push(&tokens[start..index]);
                start = index + 1;
            }
            if depth == 0 {
                return Some((args.into_iter().map(|arg| self.nested("", arg)).collect(), start));
            }
        }
        None
    }
}
