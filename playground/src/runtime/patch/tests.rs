use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

fn patches(old: &str, new: &str) -> Vec<Patch> {
    let mut shown = Shown::default();
    shown.update(old.into());
    shown.update(new.into())
}

/// Long enough that patching around it is cheaper than sending it.
fn ballast() -> String {
    format!("<p>{}</p>", "text ".repeat(200))
}

#[test]
fn only_what_changed_is_sent() {
    let view = |class, count| {
        format!(r#"<div>{}<ul class="{class}">{}<li>{count}</li></ul></div>"#, ballast(), ballast())
    };
    let patch = |path: &[usize], html: &str, attributes_only| Patch {
        path: path.into(),
        html: html.into(),
        attributes_only,
    };
    assert_eq!(patches(&view("a", 1), &view("a", 1)), []);
    assert_eq!(
        patches(&view("a", 1), &view("b", 2)),
        [patch(&[0, 1], r#"<ul class="b">"#, true), patch(&[0, 1, 1], "<li>2</li>", false)]
    );
}

#[test]
fn a_new_key_is_left_to_the_page_which_can_move_elements() {
    let view = |key| format!(r#"{}<div><b data-key="{key}">{}</b></div>"#, ballast(), ballast());
    let found = patches(&view(1), &view(2));
    assert_eq!((found.len(), &found[0].path[..], found[0].attributes_only), (1, &[1][..], false));
}

#[test]
fn a_menu_is_sent_whole() {
    let view = |name| {
        format!("<select><option>{name}</option><option selected>{}</option></select>", "long ".repeat(99))
    };
    assert_eq!(patches(&view("a"), &view("b"))[0].html, view("b"));
}

/// A tree whose shape comes from `shape` alone, so that two with different `values` mostly pair up.
fn markup(shape: &mut impl Iterator<Item = u8>, values: &mut impl Iterator<Item = u8>, depth: u8) -> String {
    let (kind, value) = (shape.next().unwrap_or(0), values.next().unwrap_or(0));
    let children: String =
        (0..(kind / 8 % 5).min(depth * 4)).map(|_| markup(shape, values, depth - 1)).collect();
    match (kind % 8, value) {
        (_, 1) => String::new(),
        (0, _) => format!("é &lt;b&gt; {value}"),
        (1, _) => format!(r#"<input title="{value}">"#),
        (2, _) => format!(r#"<span data-key="{value}">{children}</span>"#),
        _ => format!(r#"<div title="{value}">{}{children}</div>"#, ballast()),
    }
}

fn apply(html: &str, patch: &Patch) -> String {
    let outline = Outline::new(html.into());
    let child = |parent, index: &usize| Element::parts(parent).nth(*index).unwrap().1.unwrap();
    let element = patch.path.iter().fold(outline.root(), child);
    let old = if patch.attributes_only { element.start_tag() } else { element.whole() };
    let start = old.as_ptr().addr() - outline.root().whole().as_ptr().addr();
    [&html[..start], &patch.html, &html[start + old.len()..]].concat()
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_patches_turn_the_old_view_into_the_new(
        shape in prop::collection::vec(any::<u8>(), 100),
        values in prop::collection::vec(prop_oneof![12 => Just(0), 1 => 1..4u8], 200),
    ) {
        let [old, new] = [&values[..100], &values[100..]].map(|values| {
            let (mut shape, mut values) = (shape.iter().copied(), values.iter().copied());
            (0..4).map(|_| markup(&mut shape, &mut values, 3)).collect::<String>()
        });
        let patched = patches(&old, &new).iter().fold(old, |html, patch| apply(&html, patch));
        prop_assert_eq!(patched, new);
    }
}
