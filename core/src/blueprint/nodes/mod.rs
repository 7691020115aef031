//! What each node looks like and refers to, worked out from reflection.

mod faces;
mod members;
mod wiring;

use std::sync::OnceLock;

pub(crate) use members::{Parameter, find_event, function_label, is_exposed_on_spawn, metadata, parameters};
pub use wiring::End;
pub(crate) use wiring::Wiring;

use super::graph::{Blueprint, Graph};
use super::text;
use super::types::{EXEC, label};
use crate::reflect::{FieldId, FunctionId, Name, RecordId, Registry, Type};
use crate::syntax::FileId;

/// Where a graph's names are looked up.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    /// Holds the skeleton classes, so that a graph can use functions that have not been compiled yet.
    pub registry: &'a Registry,
    pub blueprint: &'a Blueprint,
    pub class: RecordId,
}

#[derive(Clone, Debug)]
pub(crate) struct Face {
    pub title: String,
    pub subtitle: Option<String>,
    pub style: NodeStyle,
    pub pins: Vec<Pin>,
    pub meaning: Meaning,
    /// Why the node cannot be compiled.
    pub problem: Option<String>,
}

/// The families of node that the editor draws differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NodeStyle {
    /// Where the engine comes in.
    Event,
    /// A call with execution pins.
    Function,
    /// A call that waits, and goes on in a later frame.
    Latent,
    /// A call without execution pins.
    Pure,
    /// A pure call drawn as a symbol, such as `+`.
    Compact,
    /// Reads a variable.
    Get,
    /// Writes a variable.
    Set,
    /// Branch, Sequence and macros.
    Flow,
    /// A cast.
    Cast,
    /// The start or end of a function.
    Terminal,
}

/// What in the registry a node stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    Itself,
    Function(FunctionId),
    Field(FieldId),
    Class(RecordId),
    /// What it names is gone.
    Missing,
}

#[derive(Clone, Debug)]
pub(crate) struct Pin {
    pub name: Name,
    pub label: String,
    pub ty: Type,
    pub is_input: bool,
    /// The value of an input that has neither a wire nor a literal.
    pub default: Option<Name>,
    /// Unwired, it means the Blueprint's own object.
    pub defaults_to_self: bool,
    /// The node has no such pin any more, but a wire still leads to it.
    pub is_orphan: bool,
    pub is_wired: bool,
    /// Where an execution output leads, or where a data input comes from.
    pub peer: Option<End>,
}

impl<'a> Context<'a> {
    /// A macro or collapsed graph: the Blueprint's own, or a standard one.
    pub fn inlined_graph(&self, name: &str) -> Option<&'a Graph> {
        let own = self.blueprint.graph(name).filter(|graph| graph.kind.is_inlined());
        own.or_else(|| standard_macros().graph(name))
    }
}

pub(crate) fn standard_macros() -> &'static Blueprint {
    static MACROS: OnceLock<Blueprint> = OnceLock::new();
    MACROS.get_or_init(|| text::read(FileId(u32::MAX), include_str!("../standard_macros.bp")).0)
}

impl Face {
    pub fn is_pure(&self) -> bool {
        self.pins.iter().all(|pin| !pin.is_execution())
    }

    pub fn find(&self, name: &str, is_input: bool) -> Option<usize> {
        self.pins.iter().position(|pin| pin.is_input == is_input && &*pin.name == name)
    }

    pub fn pin(&self, name: &str, is_input: bool) -> Option<&Pin> {
        self.find(name, is_input).map(|index| &self.pins[index])
    }

    /// The inputs or the outputs that carry values, with their indices.
    pub fn data_pins(&self, is_input: bool) -> impl Iterator<Item = (usize, &Pin)> {
        self.pins.iter().enumerate().filter(move |(_, pin)| pin.is_input == is_input && !pin.is_execution())
    }

    /// The nodes that execution can go to next, in the order of the pins.
    pub fn successors(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.pins.iter().filter(|pin| pin.is_execution()).filter_map(|pin| Some(pin.peer?.node))
    }

    /// The nodes that its values come from.
    pub fn sources(&self) -> impl Iterator<Item = usize> {
        self.data_pins(true).filter_map(|(_, pin)| Some(pin.peer?.node))
    }
}

impl Pin {
    pub fn new(name: &str, ty: Type, is_input: bool) -> Self {
        let is_unspoken = ty == EXEC && matches!(name, super::graph::EXECUTE | super::graph::THEN);
        Self {
            name: name.into(),
            label: if is_unspoken { String::new() } else { label(name) },
            ty,
            is_input,
            default: None,
            defaults_to_self: false,
            is_orphan: false,
            is_wired: false,
            peer: None,
        }
    }

    pub fn is_execution(&self) -> bool {
        self.ty == EXEC
    }
}
