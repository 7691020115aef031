use reachable_core::session::source::Source;
use serde_json::json;

use super::*;
use crate::runtime::Spec;

const HEADER: &str = "struct FItem { bool bRare; UObject* Icon; };
UCLASS() class UItem : public UObject { GENERATED_BODY()
    UPROPERTY() FName Label;
};";

fn open(sizes: &[u64]) -> Layout {
    let options = json!({ "sizes": sizes }).as_object().unwrap().clone();
    Layout::open(&Spec { files: vec![Source::new("Item.h", HEADER)], options, ..Spec::default() }.into())
        .unwrap()
}

#[test]
fn the_page_must_have_the_sizes_right() {
    assert_eq!(open(&[16, 48]).verify(), Ok(()));
    assert_eq!(open(&[9, 48]).verify(), Err("the sizes are [16, 48]".into()));
}

#[test]
fn a_cell_explains_itself_in_either_build() {
    let mut layout = open(&[]);
    let mut press = |action| {
        layout.act(action, Input::Press, &mut Vec::new());
        layout.explained().map(map::sentence).unwrap_or_default()
    };
    assert!(press(Action::Pick(1, 6)).starts_with("`Label`: 8 bytes at offset 40."));
    press(Action::InEditor(true));
    assert!(press(Action::Pick(1, 7)).starts_with("`Label`: 12 bytes at offset 48."));
}

#[test]
fn a_cell_is_cut_at_the_ends_of_rows() {
    assert_eq!(map::pieces(2, 4), [(2, 4)]);
    assert_eq!(map::pieces(8, 16), [(8, 16)]);
    assert_eq!(map::pieces(4, 22), [(4, 4), (8, 16), (24, 2)]);
}
