//! The arrays of key and value strings that only the editor is compiled with.

use std::fmt::Write;

use super::writer::Writer;
use crate::reflect::Metadata;
use crate::syntax::Span;

pub(super) struct Pair<'a> {
    pub key: String,
    pub value: &'a str,
    /// The declaration that it is about, if not the one that owns the array.
    pub span: Option<Span>,
}

/// The pairs of a declaration, and the header's path, which the editor uses to open its source.
pub(super) fn located<'a>(out: &Writer<'a>, metadata: &'a Metadata) -> Vec<Pair<'a>> {
    let mut pairs = pairs(metadata);
    pairs.push(location(out));
    pairs
}

pub(super) fn location<'a>(out: &Writer<'a>) -> Pair<'a> {
    Pair { key: "ModuleRelativePath".into(), value: &out.unit.place.relative_path, span: None }
}

pub(super) fn pairs(metadata: &Metadata) -> Vec<Pair<'_>> {
    metadata.0.iter().map(|(key, value)| Pair { key: key.to_string(), value, span: None }).collect()
}

/// Writes the array called `$array`.
pub(super) fn write(out: &mut Writer, mut pairs: Vec<Pair>) {
    pairs.sort_by_cached_key(|pair| pair.key.to_ascii_uppercase());
    out.write("\tstatic constexpr @FMetaDataPairParam $array[] = {");
    for pair in &pairs {
        out.aside(&mut |out| {
            if let Some(span) = pair.span {
                out.because_of(span);
            }
            out.set("key", escape(&pair.key));
            out.set("value", escape(pair.value));
            let is_prose = matches!(&*pair.key, "Comment" | "ToolTip");
            let last_word = pair.key.rsplit('.').next().unwrap_or_default();
            let is_routine = matches!(
                last_word,
                "ModuleRelativePath" | "IncludePath" | "Comment" | "Name" | "NativeConst"
            );
            out.write_if(is_prose, "#if !UE_BUILD_SHIPPING");
            out.write(&"!\t\t{ \"$key\", \"$value\" },"[usize::from(is_routine)..]);
            out.write_if(is_prose, "#endif");
        });
    }
    out.write("\t};");
}

/// The inside of a C++ string literal, in ASCII.
fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    let mut follows_hex = false;
    for byte in text.bytes().filter(|&byte| byte != b'\r') {
        // A hexadecimal escape would swallow a following digit, unless the literal is split.
        if std::mem::take(&mut follows_hex) && byte.is_ascii_hexdigit() {
            escaped += "\"\"";
        }
        match byte {
            b'\n' => escaped += "\\n",
            b'"' | b'\\' => escaped.extend(['\\', byte.into()]),
            b' '..=b'~' => escaped.push(byte.into()),
            _ => follows_hex = write!(escaped, "\\x{byte:02x}").is_ok(),
        }
    }
    escaped
}
