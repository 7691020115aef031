//! A small game for the collector's tests, driven by one-line statements.

mod cases;
mod properties;

use std::convert::Infallible;

use super::*;
use crate::object::{BlockKind, Holder};
use crate::reflect::slots::{Kind, ShapeId};
use crate::reflect::{Registry, reflect};
use crate::syntax::Source;

const HEADER: &str = "
USTRUCT() struct FSocket { GENERATED_BODY() UPROPERTY() TObjectPtr<UObject> Fitted; UObject* Preview; };
UCLASS() class UNode : public UObject {
    GENERATED_BODY()
    UPROPERTY() TObjectPtr<UObject> Ptr;
    UPROPERTY() TObjectPtr<UObject> Other;
    UPROPERTY() UObject* Raw;
    UObject* Hidden;
    UPROPERTY() TWeakObjectPtr<UObject> Weak;
    UPROPERTY() TSoftObjectPtr<UObject> Soft;
    TStrongObjectPtr<UObject> Strong;
    UPROPERTY() FSocket Socket;
    UPROPERTY() TArray<TObjectPtr<UObject>> Items;
    UPROPERTY() TArray<FSocket> Sockets;
    TArray<FSocket> Spares;
    UPROPERTY() TMap<TObjectPtr<UObject>, TObjectPtr<UObject>> Map;
    UPROPERTY() TOptional<TObjectPtr<UObject>> Maybe;
    UPROPERTY() TObjectPtr<UObject> Fixed[2];
};
UCLASS() class UPlain : public UObject {
    GENERATED_BODY()
    UPROPERTY() TObjectPtr<UObject> Ptr;
    UObject* Hidden;
    UPROPERTY() UObject* Raw;
    UPROPERTY() FSocket Socket;
    UPROPERTY() TObjectPtr<UObject> Fixed[2];
};
UCLASS() class UPadded : public UObject {
    GENERATED_BODY()
    UPROPERTY() TObjectPtr<UObject> Ptr;
    UObject* Hidden;
    UPROPERTY() UObject* Raw;
    UPROPERTY() FSocket Socket;
    int32 Padding[25];
    UPROPERTY() TObjectPtr<UObject> Fixed[2];
};
UCLASS() class UReporter : public UNode {
    GENERATED_BODY()
    static void AddReferencedObjects(UObject* This, FReferenceCollector& Collector);
};";

fn registry() -> &'static Registry {
    static REGISTRY: std::sync::OnceLock<Registry> = std::sync::OnceLock::new();
    REGISTRY.get_or_init(|| reflect(&[Source::new("Node.cpp", HEADER)], &Settings::default()).registry)
}

#[derive(Clone)]
struct Game {
    heap: Heap,
    collector: Collector,
    options: Options,
    named: Vec<(String, ObjectId)>,
    events: Vec<Event>,
    /// Objects that are not ready for `FinishDestroy`, once for each time that they will say so.
    slow: Vec<ObjectId>,
}

/// Reporters report `Hidden`, and an `FGCObject` is one bare pointer.
impl Host for Game {
    type Error = Infallible;

    fn heap(&mut self) -> &mut Heap {
        &mut self.heap
    }

    fn report(&mut self, reporter: Holder, references: &mut Vec<Address>) -> Result<(), Infallible> {
        references.push(match reporter {
            Holder::Object(object) => self.member(object, "Hidden").0,
            Holder::Block(at) => at,
        });
        Ok(())
    }

    fn is_ready_for_finish_destroy(&mut self, object: ObjectId) -> Result<bool, Infallible> {
        let slow = self.slow.iter().position(|slow| *slow == object);
        Ok(slow.map(|at| self.slow.remove(at)).is_none())
    }
}

impl Game {
    fn new() -> Game {
        let (heap, collector, options) = Default::default();
        Game { heap, collector, options, named: Vec::new(), events: Vec::new(), slow: Vec::new() }
    }

    fn play(script: &str) -> Game {
        let mut game = Game::new();
        for statement in script.split(';') {
            game.execute(&statement.split_whitespace().collect::<Vec<_>>());
        }
        game
    }

    /// Objects are made when first named.
    fn execute(&mut self, words: &[&str]) {
        match *words {
            ["new", name] => _ = self.object(name),
            ["new", name, "in", outer] => {
                let outer = self.object(outer);
                self.create(name, Some(outer));
            }
            ["collect"] => _ = self.with_collector(|gc, game, events| gc.collect(game, game.options, events)),
            ["finish"] => _ = self.with_collector(Collector::finish),
            ["steps", count] => _ = self.step(count.parse().unwrap()),
            ["set", name, value] => {
                let mut settings = Settings::default();
                settings.set(name, value).unwrap();
                self.options = Options::new(&settings, "a test");
            }
            ["count"] => _ = rivals::free_uncounted(self, &|_| true),
            [place, "=", target] => {
                let (holder, field) = place.split_once('.').unwrap();
                let (holder, target) = (self.object(holder), (target != "null").then(|| self.object(target)));
                self.point(holder, field, target);
            }
            [verb, name] => {
                let object = self.object(name);
                self.apply(verb, object);
            }
            _ => panic!("no such statement: {words:?}"),
        }
    }

    fn apply(&mut self, verb: &str, object: ObjectId) {
        let heap = &mut self.heap;
        match verb {
            "root" | "unroot" => heap.set_rooted(object, verb == "root").unwrap(),
            "garbage" => heap.mark_as_garbage(object).unwrap(),
            "standalone" => heap.set_flags(object, ObjectFlags::STANDALONE, true).unwrap(),
            "permanent" => heap.make_permanent(object).unwrap(),
            "cluster" => _ = create_cluster(heap, object, 2),
            "slow" => self.slow.push(object),
            "delete" => _ = rivals::delete(self, object),
            "static" | "referencer" => {
                let at = heap.allocate(ShapeId::RAW, BlockKind::Static).unwrap();
                heap.set_label(at, "GCache").unwrap();
                heap.write(at, ShapeId::RAW, object.to_slot()).unwrap();
                if verb == "referencer" {
                    heap.add_referencer(at);
                }
            }
            _ => panic!("no such verb: {verb}"),
        }
    }

    fn object(&mut self, name: &str) -> ObjectId {
        let known = self.named.iter().find(|(known, _)| known == name).map(|(_, object)| *object);
        known.unwrap_or_else(|| self.create(name, None))
    }

    fn create(&mut self, name: &str, outer: Option<ObjectId>) -> ObjectId {
        let mut classes = ["UReporter", "UPlain", "UPadded"].into_iter();
        let class = classes.find(|class| name.starts_with(&class[1..])).unwrap_or("UNode");
        let shape = self.heap.shapes.of_record(registry(), registry().find_record(class).unwrap());
        let object = self.heap.create(shape, outer, Some(name), None).unwrap();
        self.named.push((name.to_owned(), object));
        object
    }

    fn member(&self, object: ObjectId, name: &str) -> (Address, ShapeId) {
        let (offset, shape) = self.heap.shapes.member(self.heap.shape_of(object).unwrap(), name).unwrap();
        (object.address().offset(offset), shape)
    }

    /// Assigns to a field such as `Sockets.Fitted`, adding an element to any container on the way.
    fn point(&mut self, holder: ObjectId, field: &str, target: Option<ObjectId>) {
        let (mut at, mut shape) = (holder.address(), self.heap.shape_of(holder).unwrap());
        let heap = &mut self.heap;
        for name in field.split('.') {
            let (offset, member) = heap.shapes.member(shape, name).unwrap();
            (at, shape) = (at.offset(offset), member);
            match heap.shapes[shape].kind {
                Kind::Container(_, element) => (at, shape) = (heap.push(at, shape).unwrap(), element),
                Kind::Repeat(element, count) => (at, shape) = (at.offset(count - 1), element),
                _ => {}
            }
        }
        let bits = match heap.shapes[shape].kind {
            Kind::Weak(_) => heap.weak(target).unwrap(),
            Kind::Soft(_) => heap.soft(target).unwrap(),
            _ => ObjectId::slot_of(target),
        };
        heap.write(at, shape, bits).unwrap();
    }

    fn step(&mut self, count: usize) -> Progress {
        self.collector.start(&mut self.heap, self.options);
        self.with_collector(|collector, game, events| collector.run(game, &mut Steps(count), events))
    }

    fn with_collector(
        &mut self,
        run: impl FnOnce(&mut Collector, &mut Game, &mut Vec<Event>) -> Result<Progress, Infallible>,
    ) -> Progress {
        let (mut collector, mut events) =
            (std::mem::take(&mut self.collector), std::mem::take(&mut self.events));
        let Ok(progress) = run(&mut collector, self, &mut events);
        (self.collector, self.events) = (collector, events);
        progress
    }

    fn survey(&mut self) -> Survey {
        let Ok(reports) = Reports::gather(self);
        Survey::new(&self.heap, reports, self.options)
    }
}
