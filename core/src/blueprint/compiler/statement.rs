//! The compiler's intermediate form: flat statements over terms, with no graph left in them.

use crate::blueprint::bytecode::{Local, Site};
use crate::blueprint::types::Constant;
use crate::reflect::{FieldId, FunctionId, Name, RecordId, Registry};

/// One function as statements.
#[derive(Clone, Debug, Default)]
pub(crate) struct Routine {
    pub name: Name,
    pub is_ubergraph: bool,
    /// The parameters in order, the return value, then one for each pin that holds a value.
    pub locals: Vec<Local>,
    pub statements: Vec<(Statement, Site)>,
    /// For each label, the index of the statement that it stands before.
    pub labels: Vec<usize>,
}

/// A place to jump to. The first ones are the nodes, by index.
pub(crate) type Label = usize;

#[derive(Clone, Debug)]
pub(crate) enum Statement {
    CallFunction {
        callee: Callee,
        target: Term,
        arguments: Vec<Term>,
        result: Option<Term>,
    },
    Assignment {
        to: Term,
        from: Term,
    },
    /// A stub hands an event's parameter to a local of the ubergraph.
    AssignmentOnPersistentFrame {
        local: usize,
        from: Term,
    },
    UnconditionalGoto(Label),
    GotoIfNot(Term, Label),
    ComputedGoto(Term),
    /// Notes where to go on when the current line of execution ends.
    PushState(Label),
    EndOfThread,
    EndOfThreadIfNot(Term),
    GotoReturn,
    Return,
    DynamicCast {
        to: Term,
        class: RecordId,
        from: Term,
    },
    ObjectToBool {
        to: Term,
        from: Term,
    },
    CreateArray {
        to: Term,
        elements: Vec<Term>,
    },
    AddMulticastDelegate {
        delegate: Term,
        event: Term,
    },
}

#[derive(Clone, Debug)]
pub(crate) enum Callee {
    /// A static C++ function.
    Static(FunctionId),
    /// Exactly this C++ function.
    Final(FunctionId),
    /// Whatever the target's class has under this name.
    Virtual(Name),
    /// The same, for a function that is known to be Blueprint.
    LocalVirtual(Name),
    /// Exactly this Blueprint function.
    LocalFinal(RecordId, Name),
}

/// Something that can be read, and in some cases written.
#[derive(Clone, Debug)]
pub(crate) enum Term {
    Literal(Constant),
    Local(usize),
    Member {
        target: Box<Term>,
        field: FieldId,
    },
    This,
    /// A custom event, to bind.
    Event(Name),
    /// Where in the ubergraph an event starts.
    EntryPoint(Label),
    /// An `FLatentActionInfo`: where to resume, and a number that tells this node's action from others.
    Latent {
        record: RecordId,
        resume: Option<Label>,
        id: usize,
    },
}

impl Routine {
    /// The statement's kind, after the engine's `KCST_`, and what it does. `ubergraph` is the first routine.
    pub fn describe(
        &self,
        statement: &Statement,
        ubergraph: &Routine,
        registry: &Registry,
    ) -> (&'static str, String) {
        let term = |term: &Term| self.term_text(term, ubergraph, registry);
        let list = |terms: &[Term]| terms.iter().map(term).collect::<Vec<_>>().join(", ");
        let line = |label: &Label| self.labels[*label].to_string();
        match statement {
            Statement::CallFunction { callee, target, arguments, result } => {
                let result = result.as_ref().map(|result| format!("{} = ", term(result))).unwrap_or_default();
                let name = match callee {
                    Callee::Static(id) | Callee::Final(id) => &registry.function(*id).name,
                    Callee::Virtual(name) | Callee::LocalVirtual(name) | Callee::LocalFinal(_, name) => name,
                };
                (
                    "CallFunction",
                    format!("{result}{}({})", self.through(target, name, registry), list(arguments)),
                )
            }
            Statement::Assignment { to, from } => ("Assignment", format!("{} = {}", term(to), term(from))),
            Statement::AssignmentOnPersistentFrame { local, from } => {
                ("AssignmentOnPersistentFrame", format!("{} = {}", ubergraph.locals[*local].name, term(from)))
            }
            Statement::UnconditionalGoto(label) => ("UnconditionalGoto", line(label)),
            Statement::GotoIfNot(condition, label) => {
                ("GotoIfNot", format!("{}, {}", term(condition), line(label)))
            }
            Statement::ComputedGoto(offset) => ("ComputedGoto", term(offset)),
            Statement::PushState(label) => ("PushState", line(label)),
            Statement::EndOfThread => ("EndOfThread", String::new()),
            Statement::EndOfThreadIfNot(condition) => ("EndOfThreadIfNot", term(condition)),
            Statement::GotoReturn => ("GotoReturn", String::new()),
            Statement::Return => ("Return", String::new()),
            Statement::DynamicCast { to, class, from } => (
                "DynamicCast",
                format!("{} = Cast<{}>({})", term(to), registry.record(*class).name, term(from)),
            ),
            Statement::ObjectToBool { to, from } => {
                ("ObjectToBool", format!("{} = {}", term(to), term(from)))
            }
            Statement::CreateArray { to, elements } => {
                ("CreateArray", format!("{} = [{}]", term(to), list(elements)))
            }
            Statement::AddMulticastDelegate { delegate, event } => {
                ("AddMulticastDelegate", format!("{}, {}", term(delegate), term(event)))
            }
        }
    }

    fn term_text(&self, term: &Term, ubergraph: &Routine, registry: &Registry) -> String {
        match term {
            Term::Literal(constant) => constant.text(registry),
            Term::Local(index) => self.locals[*index].name.to_string(),
            Term::Member { target, field } => self.through(target, &registry.field(*field).name, registry),
            Term::This => "self".into(),
            Term::Event(name) => name.to_string(),
            Term::EntryPoint(label) => format!("statement {}", ubergraph.labels[*label]),
            Term::Latent { resume: Some(label), .. } => format!("resume at {}", self.labels[*label]),
            Term::Latent { .. } => "resume nowhere".into(),
        }
    }

    fn through(&self, target: &Term, name: &str, registry: &Registry) -> String {
        match target {
            Term::This => name.into(),
            _ => format!("{}.{name}", self.term_text(target, self, registry)),
        }
    }
}
