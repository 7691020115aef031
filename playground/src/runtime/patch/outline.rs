//! Where the elements of a view begin and end.
//!
//! This is no HTML parser. Views are well formed, and escape every `<`, `>` and `"` that is text.

const VOID: [&str; 6] = ["br", "col", "hr", "img", "input", "wbr"];

pub(super) struct Outline {
    html: String,
    /// In the order of their start tags. The first stands for the whole view, and has no tags.
    spans: Vec<Span>,
}

#[derive(Clone, Copy)]
struct Span {
    start: usize,
    content: usize,
    end: usize,
    /// The index of the first element after this one's end.
    next: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Element<'a> {
    outline: &'a Outline,
    index: usize,
}

impl Outline {
    pub fn new(html: String) -> Outline {
        let bytes = html.as_bytes();
        let mut spans = vec![Span { start: 0, content: 0, end: html.len(), next: 0 }];
        let (mut open, mut brackets) = (Vec::new(), memchr::memchr2_iter(b'<', b'>', bytes));
        while let Some((start, last)) = brackets.next().zip(brackets.next()) {
            let (end, count) = (last + 1, spans.len());
            if bytes[start + 1] != b'/' {
                spans.push(Span { start, content: end, end, next: count + 1 });
                if !VOID.contains(&tag_name(&html[start..end])) {
                    open.push(count);
                }
            } else if let Some(index) = open.pop() {
                (spans[index].end, spans[index].next) = (end, count);
            }
        }
        spans[0].next = spans.len();
        Outline { html, spans }
    }

    pub fn root(&self) -> Element<'_> {
        Element { outline: self, index: 0 }
    }
}

impl<'a> Element<'a> {
    pub fn whole(self) -> &'a str {
        &self.outline.html[self.span().start..self.span().end]
    }

    pub fn start_tag(self) -> &'a str {
        &self.outline.html[self.span().start..self.span().content]
    }

    pub fn name(self) -> &'a str {
        tag_name(self.start_tag())
    }

    /// What identifies the element across views, if anything does.
    pub fn key(self) -> Option<&'a str> {
        let value = |attribute| self.start_tag().split_once(attribute)?.1.split('"').next();
        value(" data-key=\"").or_else(|| value(" id=\""))
    }

    /// Each child with the text in front of it, and last the text that follows them all.
    pub fn parts(self) -> impl Iterator<Item = (&'a str, Option<Element<'a>>)> {
        let (outline, own) = (self.outline, self.span());
        let mut place = Some((own.content, self.index + 1));
        std::iter::from_fn(move || {
            let (text, index) = place.take()?;
            if index == own.next {
                return Some((&outline.html[text..own.end], None));
            }
            let child = outline.spans[index];
            place = Some((child.end, child.next));
            Some((&outline.html[text..child.start], Some(Element { outline, index })))
        })
    }

    fn span(self) -> Span {
        self.outline.spans[self.index]
    }
}

fn tag_name(start_tag: &str) -> &str {
    let end = start_tag.bytes().position(|byte| byte == b' ' || byte == b'>');
    end.map_or("", |end| &start_tag[1..end])
}
