use super::*;

#[track_caller]
fn check(script: &str, observe: fn(&mut Game) -> Vec<String>, expected: &str) {
    assert_eq!(observe(&mut Game::play(script)).join(", "), expected, "after `{script}`");
}

fn freed(game: &mut Game) -> Vec<String> {
    game.named.iter().filter(|(_, object)| !game.heap.exists(*object)).map(|(name, _)| name.clone()).collect()
}

/// Each pointer that is not null, with `!` if its target is freed.
fn pointers(game: &mut Game) -> Vec<String> {
    let (heap, mut found) = (&game.heap, Vec::new());
    heap.for_each_pointer(&mut |pointer| {
        if let Some(target) = pointer.target {
            let mark = if heap.exists(target) { "" } else { "!" };
            found.push(format!(
                "{}.{}={}{mark}",
                heap.holder_name(pointer.holder),
                pointer.path,
                heap.name(target)
            ));
        }
    });
    found
}

fn story(game: &mut Game) -> Vec<String> {
    let name = |object: &ObjectId| game.heap.name(*object);
    let tell = |event: &Event| match event {
        Event::Edge { target, outcome, .. } => format!("{outcome:?} {}", name(target)),
        Event::Root { object, .. }
        | Event::Scan { object }
        | Event::Cluster { object, .. }
        | Event::Scanned { object }
        | Event::Barrier { target: object, .. }
        | Event::Unreachable { object }
        | Event::BeginDestroy { object }
        | Event::NotReady { object }
        | Event::FinishDestroy { object }
        | Event::Freed { object } => {
            format!("{} {}", format!("{event:?}").split(' ').next().unwrap(), name(object))
        }
        Event::Referencer { .. } => "Referencer".to_owned(),
        Event::MarkingDone | Event::Finished => format!("{event:?}"),
    };
    game.events.iter().map(tell).collect()
}

/// The chain to `X` if it lives, or else the verdict on each pointer to it.
fn why(game: &mut Game) -> Vec<String> {
    let (object, survey) = (game.object("X"), game.survey());
    let heap = &game.heap;
    let chain = survey.chain(heap, object).map(|chain| {
        let hops = chain.links.iter().map(|link| format!(" -{}-> {}", link.field, heap.name(link.target)));
        format!("{:?} {}{}", chain.anchor, heap.holder_name(chain.start), hops.collect::<String>())
    });
    let claims = if heap.exists(object) { Vec::new() } else { post_mortem(heap, object) };
    let tell = |claim: &Claim| match &claim.verdict {
        Verdict::Unseen(_) => {
            format!("{}.{} {}", heap.holder_name(claim.holder), claim.field, claim.verdict.reason())
        }
        verdict => format!("{}.{} {verdict:?}", heap.holder_name(claim.holder), claim.field),
    };
    chain.into_iter().chain(claims.iter().map(tell)).collect()
}

#[test]
fn only_reflected_and_strong_pointers_keep() {
    let keeping = "Ptr Raw Strong Socket.Fitted Items Sockets.Fitted Map.Key Map.Value Maybe Fixed";
    for field in keeping.split(' ') {
        check(&format!("root A; A.{field} = B; collect"), freed, "");
    }
    for field in "Hidden Weak Soft Socket.Preview Sockets.Preview Spares.Fitted".split(' ') {
        check(&format!("root A; A.{field} = B; collect"), freed, "B");
    }
}

#[test]
fn roots() {
    check("A.Ptr = B; B.Ptr = A; root A; collect", freed, "");
    check("A.Ptr = B; B.Ptr = A; root A; collect; unroot A; collect", freed, "A, B");
    check("static A; referencer B; collect", freed, "A");
    check("standalone A; collect", freed, "A");
    check("set Editor 1; standalone A; A.Ptr = B; new C; collect", freed, "C");
    check("set Editor 1; standalone A; garbage A; collect", freed, "A");
    check("A.Strong = B; collect", freed, "A");
    check("A.Strong = B; collect; collect", freed, "A, B");
    check("permanent A; A.Ptr = B; collect", freed, "B");
}

#[test]
fn outers_and_reporters() {
    check("root A; new B in A; collect", freed, "B");
    check("new B in A; root B; garbage A; collect", freed, "");
    check("root Reporter; Reporter.Hidden = B; collect", freed, "");
    check("Reporter.Hidden = B; collect", freed, "Reporter, B");
}

#[test]
fn garbage_elimination() {
    let held = "root A; A.Raw = B; A.Hidden = B; A.Items = B; A.Items = C; garbage B; collect";
    check(held, pointers, "A.Hidden=B!, A.Items[1]=C");
    check(&format!("set gc.GarbageEliminationEnabled 0; {held}"), freed, "");
    check("root Reporter; Reporter.Hidden = B; referencer B; garbage B; collect", pointers, "");
    // Held in memory by other means, it is still nulled wherever it can be.
    check("root A; A.Strong = B; A.Ptr = B; garbage B; collect", pointers, "A.Strong=B");
    check("new B in G; root B; B.Ptr = G; garbage G; collect", pointers, "");
}

#[test]
fn marking_is_breadth_first() {
    check(
        "root A; A.Ptr = B; A.Items = C; B.Ptr = A; collect",
        story,
        "Root A, Scan A, Marked B, Marked C, Scanned A, Scan B, AlreadyMarked A, Scanned B, Scan C, Scanned C, \
         MarkingDone, Finished",
    );
}

#[test]
fn the_purge_goes_round_by_round() {
    check(
        "slow A; new B; collect",
        story,
        "MarkingDone, Unreachable A, Unreachable B, BeginDestroy A, BeginDestroy B, NotReady A, FinishDestroy B, \
         FinishDestroy A, Freed A, Freed B, Finished",
    );
    check("slow A; new B; steps 100", freed, "");
    check("slow A; new B; steps 100; steps 2", freed, "A");
}

#[test]
fn a_full_collection_gives_up_on_an_object_that_is_never_ready() {
    let mut game = Game::play(&["slow A"; MAX_POLLS + 1].join(";"));
    assert_eq!(
        game.with_collector(|gc, game, events| gc.collect(game, game.options, events)),
        Progress::Waiting
    );
}

#[test]
fn the_barrier_saves_what_a_raw_pointer_loses() {
    let paused = "root A; A.Ptr = B; B.Ptr = X; steps 3; B.Ptr = null";
    check(&format!("{paused}; A.Other = X; finish"), freed, "");
    check(&format!("{paused}; A.Raw = X; finish"), why, "A.Raw MissedByMarking");
    check(&format!("{paused}; root X; finish"), freed, "");
    check(&format!("{paused}; new Late in X; finish"), freed, "");
    check(
        &format!("{paused}; A.Other = X; steps 1"),
        story,
        "Root A, Scan A, Marked B, Scanned A, Barrier X, Scan B, Scanned B",
    );
}

#[test]
fn an_object_born_in_any_phase_survives_the_cycle() {
    for steps in 0..8 {
        check(&format!("root A; new B; steps {steps}; new Late; finish"), freed, "B");
    }
}

#[test]
fn a_dangling_property_is_reported_and_not_followed() {
    let game = Game::play("root A; A.Ptr = B; delete B; new Heir; collect");
    assert_eq!(game.collector.summary().dangling.map(|(_, target)| game.heap.name(target)), Some("B".into()));
    assert_eq!(freed(&mut { game }), ["B", "Heir"]);
}

/// Also checks that each slice takes exactly its steps.
fn story_in_slices(script: &str, stride: usize) -> Vec<String> {
    let (mut game, mut granted) = (Game::play(script), stride);
    while game.step(stride) != Progress::Finished {
        assert_eq!(game.events.iter().filter(|event| event.is_step()).count(), granted);
        granted += stride;
    }
    story(&mut game)
}

#[test]
fn an_array_is_followed_past_null_garbage_and_dangling_elements_in_slices_of_any_size() {
    let items = ["B", "null", "Dead", "null", "null", "C", "Gone", "B", "D", "null"];
    let script = items.map(|item| format!("A.Items = {item}")).join("; ");
    for stride in 1..16 {
        let story = story_in_slices(&format!("root A; {script}; garbage Dead; delete Gone"), stride);
        assert_eq!(
            story[..9].join(", "),
            "Root A, Scan A, Marked B, Nulled Dead, Marked C, Dangling Gone, AlreadyMarked B, Marked D, Scanned A"
        );
    }
}

#[test]
fn a_linked_list_tells_one_story_in_slices_of_any_size_however_it_ends() {
    let list = "root Plain0; Plain0.Ptr = Plain1; Plain1.Ptr = Plain2; Plain2.Ptr = Plain3";
    for (ending, after_plain3) in [
        ("Plain3.Ptr = X; Plain3.Ptr = null", "Scanned Plain3"),
        ("Plain3.Ptr = Plain1", "AlreadyMarked Plain1"),
        ("Plain3.Ptr = X; garbage X", "Nulled X"),
        ("Plain3.Ptr = X; delete X; new Heir", "Dangling X"),
        ("Plain3.Raw = Plain4; Plain4.Raw = X", "Marked Plain4"),
        ("Plain3.Ptr = X; Plain3.Raw = Y", "Marked X"),
    ] {
        let stories = (1..12).map(|stride| story_in_slices(&format!("{list}; {ending}"), stride));
        let stories: Vec<_> = stories.collect();
        assert_eq!(stories[0][10..12], ["Scan Plain3", after_plain3]);
        assert!(stories.iter().all(|story| *story == stories[0]), "{ending}: {stories:?}");
    }
}

#[test]
fn clusters() {
    let made = "new B in A; new C in A; A.Ptr = B; A.Items = C; C.Ptr = Out; cluster A";
    check(
        &format!("{made}; root R; R.Ptr = B; collect"),
        story,
        "Root R, Scan R, Marked B, Scanned R, Cluster B, Marked Out, Scanned B, Scan Out, Scanned Out, \
         MarkingDone, Finished",
    );
    check(&format!("{made}; collect"), freed, "A, B, C, Out");
    check(&format!("{made}; root A; B.Raw = New; collect"), freed, "");
    check(&format!("{made}; root A; A.Items = New; collect"), freed, "");
    check(&format!("{made}; root A; garbage B; collect"), freed, "B");
    check(&format!("{made}; root A; garbage Out; collect"), pointers, "A.Ptr=B, A.Items[0]=C");
}

#[test]
fn rivals() {
    let graph = "root A; A.Ptr = B; B.Ptr = C; C.Ptr = B; A.Other = D; D.Items = E";
    check(&format!("{graph}; delete D"), pointers, "A.Ptr=B, A.Other=D!, B.Ptr=C, C.Ptr=B");
    check(&format!("{graph}; A.Ptr = null; A.Other = null; count"), freed, "D, E");
    check(&format!("{graph}; A.Ptr = null; A.Other = null; collect"), freed, "B, C, D, E");
}

#[test]
fn why_alive() {
    check(
        "root A; A.Ptr = B; B.Ptr = C; C.Raw = X; A.Sockets.Fitted = D; new E in X; D.Weak = X; A.Items = E",
        why,
        "Root(RootSet) A -Items[0]-> E -Outer-> X",
    );
    check("referencer X; Lost.Ptr = X", why, "Referencer GCache --> X");
    check("root A; A.Ptr = X; garbage X", why, "");
}

#[test]
fn why_dead() {
    check(
        "root A; A.Spares.Fitted = X; A.Socket.Preview = X; static X; collect",
        why,
        "A.Socket.Preview is invisible to the collector, because `FSocket::Preview` is not a `UPROPERTY`, \
         A.Spares[0].Fitted is invisible to the collector, because `UNode::Spares` is not a `UPROPERTY`, \
         GCache. is in a static or global variable, where the collector never looks",
    );
    check("X.Ptr = Y; Y.Ptr = X; collect", why, "Y.Ptr HolderUnreachable");
    check("Y.Spares.Fitted = X; collect", why, "Y.Spares[0].Fitted HolderUnreachable");
    check("new Y in X; collect", why, "Y.Outer HolderUnreachable");
    check("root A; A.Ptr = X; A.Soft = X; garbage X; collect", why, "A.Ptr Nulled, A.Soft Soft");
    check("root A; A.Weak = X; A.Soft = X; collect", why, "A.Weak Weak, A.Soft Soft");
    check("permanent A; A.Ptr = X; collect", why, "A.Ptr HolderPermanent");
}

/// So many wait at once that a collection would sort them, and take `Deep` before `Late`.
#[test]
fn a_chain_is_a_shortest_one_in_a_large_heap() {
    let mut game = Game::play("Deep.Ptr = Target; root Top; Top.Items = Early; Early.Ptr = Deep");
    let top = game.object("Top");
    for number in 0..6000 {
        let filler = game.create(&format!("Plain{number}"), None);
        game.point(top, "Items", Some(filler));
    }
    game.execute(&["Top.Items", "=", "Late"]);
    game.execute(&["Late.Ptr", "=", "Target"]);
    let target = game.object("Target");
    assert_eq!(game.survey().chain(&game.heap, target).unwrap().links.len(), 2);
}
