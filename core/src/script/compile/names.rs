//! What a name means where it stands.

use super::{Callable, Compiler, Context, Operand};
use crate::object::BlockKind;
use crate::reflect::slots::ShapeId;
use crate::reflect::{FieldId, FunctionId, GlobalId, Name, Scope, Symbol, Type};
use crate::script::code::{Fragment, Op};
use crate::script::number::wrap;
use crate::script::types::characters;
use crate::syntax::ast::{Modifiers, Path};
use crate::world::{Fault, Outcome};

pub(super) enum Meaning {
    Operand(Operand),
    Field(FieldId),
    /// With the class that the name is qualified by.
    Functions(Vec<FunctionId>, Option<Type>),
    Type(Type),
    Missing,
}

impl Compiler<'_> {
    pub(super) fn meaning(&mut self, path: &Path) -> Outcome<Meaning> {
        let name = &path.last.name;
        let written = if path.qualifiers.is_empty() { name.clone() } else { path.to_string().into() };
        if let Some(variable) = self.variables.iter().rev().find(|it| it.name == written && !path.is_global) {
            return Ok(Meaning::Operand(variable.operand.clone()));
        }
        let class = self.qualifier(path).filter(|ty| self.class(ty).is_some());
        let symbol = match class.as_ref().and_then(|ty| self.class(ty)) {
            Some(record) => self.registry().member(Scope::Record(record), name),
            None => self.registry().lookup_path(self.context.scope, path),
        };
        Ok(match symbol.cloned() {
            Some(Symbol::Field(field)) => Meaning::Field(field),
            Some(Symbol::Functions(overloads)) => Meaning::Functions(overloads, class),
            Some(symbol @ (Symbol::Global(_) | Symbol::Enumerator(..) | Symbol::Define(_))) => {
                Meaning::Operand(self.lasting(&symbol)?)
            }
            _ => match self.resolve_path(path) {
                ty if self.require_known(&ty).is_ok() => Meaning::Type(ty),
                _ => Meaning::Missing,
            },
        })
    }

    pub(super) fn name(&mut self, path: &Path) -> Outcome<Operand> {
        match self.meaning(path)? {
            Meaning::Operand(operand) => Ok(operand),
            Meaning::Field(field) => {
                let this = self.this()?;
                self.field(this, field)
            }
            Meaning::Functions(overloads, _) => {
                let arguments = self.template_arguments(path);
                Ok(self.constant_callable(Callable::Functions(overloads, arguments)))
            }
            Meaning::Missing if matches!(&*path.last.name, "__FUNCTION__" | "__func__") => {
                self.string(&self.name.as_str().into())
            }
            _ => self.unknown_name(path),
        }
    }

    pub(super) fn this(&self) -> Outcome<Operand> {
        self.this.clone().ok_or_else(|| Fault::unsupported("there is no `this` here"))
    }

    /// A global, a static member, an enumerator or a `#define`.
    pub(super) fn lasting(&mut self, symbol: &Symbol) -> Outcome<Operand> {
        match symbol {
            Symbol::Global(id) => self.global(*id),
            Symbol::Enumerator(id, index) => {
                let described = self.registry().enumeration(*id);
                let value = described.values[*index as usize].value;
                let value =
                    value.ok_or_else(|| Fault::unsupported("the model cannot work this enumerator out"))?;
                Ok(Operand::constant(Type::Enum(*id), wrap(described.underlying, value as u64)))
            }
            Symbol::Define(value) => {
                let operand = self.expression(value).map_err(|mut fault| {
                    fault.span = None;
                    fault
                })?;
                Ok(Operand { code: operand.code.anywhere(), ..operand })
            }
            _ => Err(Fault::unsupported("this is not a value")),
        }
    }

    fn global(&mut self, id: GlobalId) -> Outcome<Operand> {
        if let Some(constant) = self.constant_global(id) {
            return Ok(constant);
        }
        Self::declare_global(self.engine, self.program, id)?;
        let global = &self.program.globals[&id];
        let at = global.at.to_slot();
        let code = match global.initializer {
            None => Op::Const(at),
            Some(_) => Op::apply(move |machine, []| machine.start_global(id).map(|()| at)),
        };
        Ok(Operand::stored(&global.ty, code.into()))
    }

    /// A `const` number whose initialiser folds, so that it can give the length of an array.
    fn constant_global(&mut self, id: GlobalId) -> Option<Operand> {
        let global = self.registry().global(id).clone();
        let is_const = global.decl.ty.is_const || global.decl.modifiers.contains(Modifiers::CONSTEXPR);
        let init = global.initializer().filter(|_| is_const && self.number(&global.ty).is_some())?;
        let value = self.elsewhere(Context::of(global.scope), |it| it.initial_value(&global.ty, Some(init)));
        let bits = self.convert(value.ok()?.1?, &global.ty).ok()?.known_bits()?;
        Some(Operand::constant(global.ty.clone(), bits))
    }

    pub(super) fn string(&mut self, text: &Name) -> Outcome<Operand> {
        let at = match self.program.literals.get(text) {
            Some(at) => *at,
            None => {
                let at = self.engine.heap.allocate(ShapeId::TEXT, BlockKind::Engine)?;
                self.engine.heap.set_text(at, &**text)?;
                self.program.literals.insert(text.clone(), at);
                at
            }
        };
        Ok(Operand::value(characters(), Fragment::from(Op::Const(at.to_slot()))))
    }
}
