use serde_json::json;

use super::map::pieces;
use crate::runtime::{Event, Input};
use crate::widgets::reader::{Reader, block};

const HEADER: &str = "struct FItem { bool bRare; UObject* Icon; };
UCLASS() class UItem : public UObject { GENERATED_BODY()
    UPROPERTY() FName Label;
};";

fn open(sizes: &[u64]) -> Reader {
    Reader::open(&block("layout", &[("Item.h", HEADER)], json!({ "sizes": sizes })))
}

#[test]
fn the_page_must_have_the_sizes_right() {
    assert_eq!(open(&[16, 48]).instance.verify(), Ok(()));
    assert_eq!(open(&[9, 48]).instance.verify(), Err("the sizes are [16, 48]".into()));
}

#[test]
fn a_press_or_the_cursor_explains_a_cell_in_either_build() {
    let mut reader = open(&[]);
    reader.give(r#"data-cell="Outer""#, "data-click", Input::Press);
    reader.sees("Outer: 8 bytes at offset 32.");
    reader.send(Event::Cursor { line: 3 });
    reader.sees("Label: 8 bytes at offset 40.");
    reader.press("Editor");
    reader.sees("Label: 12 bytes at offset 48.");
    reader.sees("Bytes: 44 of header, 12 of members, 8 of padding");
}

#[test]
fn a_cell_is_cut_at_the_ends_of_rows() {
    assert_eq!(pieces(2, 4), [(2, 4)]);
    assert_eq!(pieces(8, 16), [(8, 16)]);
    assert_eq!(pieces(4, 22), [(4, 4), (8, 16), (24, 2)]);
}
