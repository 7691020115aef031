//! The words, numbers and strings of one line.

use crate::reflect::Name;

pub(super) type Parsed<T> = Result<T, String>;

const NAME_LIMIT: usize = 100;

pub(crate) fn is_name(text: &str) -> bool {
    text.len() <= NAME_LIMIT
        && text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && text.chars().all(is_name_letter)
        && !matches!(text, "true" | "false")
}

/// Whether a literal can be written without quotes.
pub(super) fn is_bare_literal(text: &str) -> bool {
    let digits = text.strip_prefix('-').unwrap_or(text);
    matches!(text, "true" | "false")
        || digits.starts_with(|first: char| first.is_ascii_digit())
            && digits.chars().all(|letter| letter.is_ascii_digit() || letter == '.')
}

fn is_name_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    rest: &'a str,
}

impl<'a> Cursor<'a> {
    pub fn new(line: &'a str) -> Self {
        Self { rest: line.trim() }
    }

    pub fn at(&self, symbol: &str) -> bool {
        self.rest.starts_with(symbol)
    }

    pub fn eat(&mut self, symbol: &str) -> bool {
        let found = self.at(symbol);
        if found {
            self.advance(symbol.len());
        }
        found
    }

    pub fn expect(&mut self, symbol: &str) -> Parsed<()> {
        if self.eat(symbol) { Ok(()) } else { Err(self.expected(&format!("`{symbol}`"))) }
    }

    pub fn name(&mut self) -> Parsed<Name> {
        let word = self.peek(is_name_letter);
        if !is_name(word) {
            return Err(self.expected("a name"));
        }
        Ok(self.advance(word.len()).into())
    }

    pub fn integer(&mut self) -> Parsed<i32> {
        let word = self.peek(|letter| letter.is_ascii_digit() || letter == '-');
        let number = word.parse().map_err(|_| self.expected("a whole number"))?;
        self.advance(word.len());
        Ok(number)
    }

    /// `int`, `AActor[]` or `class<AActor>`. What it means is decided later, with the registry.
    pub fn type_name(&mut self) -> Parsed<Name> {
        match self.peek(|letter| is_name_letter(letter) || "<>[]".contains(letter)) {
            "" => Err(self.expected("a type")),
            word => Ok(self.advance(word.len()).into()),
        }
    }

    /// A number, `true`, `false` or a quoted string, if one comes next.
    pub fn literal(&mut self) -> Parsed<Option<Name>> {
        if self.at("\"") {
            return self.string().map(Some);
        }
        let word = self.peek(|letter| is_name_letter(letter) || "-.".contains(letter));
        Ok(is_bare_literal(word).then(|| self.advance(word.len()).into()))
    }

    fn string(&mut self) -> Parsed<Name> {
        let mut text = String::new();
        let mut letters = self.rest.char_indices().skip(1);
        while let Some((at, letter)) = letters.next() {
            match letter {
                '"' => {
                    self.advance(at + 1);
                    return Ok(text.into());
                }
                '\\' => text.extend(letters.next().map(|(_, next)| if next == 'n' { '\n' } else { next })),
                _ => text.push(letter),
            }
        }
        Err("the string has no closing `\"`".into())
    }

    /// Calls `item` for each entry of `(a, b, c)`. No parentheses is the same as none in them.
    pub fn list(&mut self, item: &mut dyn FnMut(&mut Self) -> Parsed<()>) -> Parsed<()> {
        if !self.eat("(") || self.eat(")") {
            return Ok(());
        }
        item(self)?;
        while self.eat(",") {
            item(self)?;
        }
        self.expect(")")
    }

    /// The end of the line, and its comment if it has one.
    pub fn end(&mut self) -> Parsed<Option<Name>> {
        if self.eat("//") {
            return Ok((!self.rest.is_empty()).then(|| self.rest.into()));
        }
        if self.rest.is_empty() { Ok(None) } else { Err(self.expected("the end of the line")) }
    }

    pub fn expected(&self, what: &str) -> String {
        match self.rest.chars().take(20).collect::<String>().as_str() {
            "" => format!("expected {what} before the end of the line"),
            found => format!("expected {what}, found `{found}`"),
        }
    }

    fn peek(&self, belongs: fn(char) -> bool) -> &'a str {
        &self.rest[..self.rest.find(|letter| !belongs(letter)).unwrap_or(self.rest.len())]
    }

    fn advance(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest.trim_start();
        taken
    }
}
