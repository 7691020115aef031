//! The story of a leaked world: the chain that holds it, and whatever else would.

use super::dangling::pointer_name;
use super::{Clue, ClueKind, Crash};
use crate::gc::{Anchor, Chain, Link, Reports, RootReason, Survey, Via};
use crate::object::{Heap, Holder, ObjectId};
use crate::reflect::slots::{Kind, Strength};
use crate::world::Engine;

/// A longer chain or list is cut here, with a count of the rest.
const MAX_LISTED: usize = 40;

pub(super) fn explain(crash: &mut Crash, engine: &mut Engine, world: ObjectId) {
    let (reports, survey) = (engine.reports(), engine.survey());
    let Some(chain) = survey.chain(&engine.heap, world) else { return };
    let is_inside = |object| object == world || engine.heap.outers(object).any(|outer| outer == world);
    let mut holders = holders(engine, &survey, &reports, &is_inside);

    // The chain enters the old world once, and that holder is not listed again.
    let entry = chain
        .links
        .iter()
        .find(|link| is_inside(link.target) && !link.holder.object().is_some_and(is_inside));
    let entered = entry.map(|link| link.target).or(chain.start.object());
    let told = entry.map(|link| pointer_name(engine, link.holder, &link.field));
    if let Some(index) = holders
        .iter()
        .position(|holder| Some(holder.target) == entered && (told.is_none() || told == holder.pointer))
    {
        holders.remove(index);
    }

    crash.clues.push(root(engine, &chain));
    list(crash, ClueKind::Hop, chain.links.iter().map(|link| hop(engine, link)).collect());
    list(crash, ClueKind::OtherHolder, holders.iter().map(|holder| holder.sentence(&engine.heap)).collect());
    crash.advice = Some(
        "An object keeps its Outer, and so the whole world. Let go of it in `EndPlay`, hold it weakly, or give what must outlast the level an Outer that does, such as the game instance.".into(),
    );
}

fn list(crash: &mut Crash, kind: ClueKind, mut sentences: Vec<String>) {
    if sentences.len() > MAX_LISTED {
        let rest = sentences.split_off(MAX_LISTED).len();
        sentences.push(format!("And {rest} more."));
    }
    crash.clues.extend(sentences.into_iter().map(|text| Clue::new(kind, text)));
}

fn root(engine: &Engine, chain: &Chain) -> Clue {
    let heap = &engine.heap;
    let (name, object) = (heap.holder_name(chain.start), chain.start.object());
    let text = match chain.anchor {
        _ if object.is_some() && object == engine.game.instance => {
            format!("`{name}` is the game instance, which outlasts every level.")
        }
        Anchor::Root(RootReason::RootSet) => format!("`{name}` is a root, through `AddToRoot`."),
        Anchor::Root(RootReason::KeepFlag) => {
            format!("`{name}` is a root, because the editor keeps what has `RF_Standalone`.")
        }
        Anchor::Root(RootReason::StrongPointer) => {
            let pointers = object.map(|object| heap.pointers_to(object)).unwrap_or_default();
            let strong =
                pointers.iter().find(|pointer| matches!(pointer.kind, Kind::Object(Strength::Strong, _)));
            let pointer =
                strong.map(|pointer| format!(" `{}`", pointer_name(engine, pointer.holder, &pointer.path)));
            format!(
                "`{name}` is a root, because the `TStrongObjectPtr`{} holds it.",
                pointer.unwrap_or_default()
            )
        }
        Anchor::Permanent => format!("`{name}` is in the permanent pool."),
        Anchor::Referencer => format!("`{name}` is an `FGCObject`, so what it reports is a root."),
    };
    let span = object.and_then(|object| heap.birth(object)?.span);
    Clue { span, ..Clue::new(ClueKind::Root, text) }
}

fn hop(engine: &Engine, link: &Link) -> String {
    let target = engine.heap.name(link.target);
    match link.via {
        Some(Via::Outer) => {
            format!("`{}` has `{target}` as its Outer.", engine.heap.holder_name(link.holder))
        }
        _ => format!("`{}` holds `{target}`.", pointer_name(engine, link.holder, &link.field)),
    }
}

/// A way into the old world from outside it.
struct Hold {
    /// None for an object that is itself rooted.
    pointer: Option<String>,
    target: ObjectId,
}

impl Hold {
    fn sentence(&self, heap: &Heap) -> String {
        let target = heap.name(self.target);
        match &self.pointer {
            Some(pointer) => format!("`{pointer}` also holds `{target}`, which is inside the old world."),
            None => format!("`{target}` is also rooted, and is inside the old world."),
        }
    }
}

fn holders(
    engine: &Engine,
    survey: &Survey,
    reports: &Reports,
    is_inside: &dyn Fn(ObjectId) -> bool,
) -> Vec<Hold> {
    let heap = &engine.heap;
    let rooted = heap.objects().filter(|&object| heap.is_rooted(object) && is_inside(object));
    let mut found: Vec<_> = rooted.map(|target| Hold { pointer: None, target }).collect();
    let is_live_outsider = |holder: Holder| {
        holder.object().is_none_or(|object| survey.is_reachable(object) && !is_inside(object))
    };
    let reported: Vec<_> = reports.edges(heap).filter_map(|(_, via, _)| via.slot()).collect();
    heap.for_each_pointer(&mut |pointer| {
        let Some(target) = pointer.target.filter(|&target| is_inside(target)) else { return };
        let holds = match pointer.kind {
            Kind::Object(Strength::Strong, _) => true,
            Kind::Object(..) => {
                is_live_outsider(pointer.holder)
                    && (pointer.unseen.is_none() || reported.contains(&pointer.at))
            }
            _ => false,
        };
        found.extend(
            holds
                .then(|| Hold { pointer: Some(pointer_name(engine, pointer.holder, &pointer.path)), target }),
        );
    });
    found
}
