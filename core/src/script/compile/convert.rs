//! Implicit conversions: whether there is one, how good it is, and its code.

use super::members::shift;
use super::overload::Candidate;
use super::{Callable, Compiler, Form, Operand};
use crate::reflect::{FunctionId, IntKind, PointerKind, RecordId, Type};
use crate::script::code::{Fragment, Op};
use crate::script::machine::address;
use crate::script::number::Number;
use crate::script::types::{is_characters, is_null, is_opaque, is_pointer, is_scalar};
use crate::syntax::ast::{BinaryOp, FunctionKind, Modifiers};
use crate::world::{Fault, Outcome};

/// How bad a conversion is. Overload resolution adds these up.
mod rank {
    pub const EXACT: u32 = 0;
    pub const WRAPPER: u32 = 2;
    pub const PROMOTION: u32 = 4;
    /// Plus the number of classes in between.
    pub const UPCAST: u32 = 6;
    pub const CONVERSION: u32 = 30;
    pub const NARROWING: u32 = 34;
    /// Not C++, but needed where the model's types are coarser than the engine's.
    pub const LENIENT: u32 = 60;
    pub const STRING: u32 = 90;
    pub const USER: u32 = 200;
}

pub(super) enum Conversion {
    Same,
    Number,
    Truth,
    /// From a pointer or a value to its base at this offset.
    Upcast(u32),
    /// From `nullptr`, or from what was passed over.
    Zero,
    String,
    Decay,
    Subclass(RecordId),
    Callable,
    List,
    Constructor(Box<Candidate>),
    Function(FunctionId),
}

impl Compiler<'_> {
    pub(super) fn rank(&mut self, from: &Operand, to: &Type) -> Option<u32> {
        self.conversion(from, to).map(|(_, rank)| rank)
    }

    fn conversion(&mut self, from: &Operand, to: &Type) -> Option<(Conversion, u32)> {
        self.built_in_conversion(from, to).or_else(|| self.user_conversion(from, to))
    }

    pub(super) fn built_in_conversion(&mut self, operand: &Operand, to: &Type) -> Option<(Conversion, u32)> {
        use Conversion::*;
        let from = &operand.ty;
        if let Form::List(items) = &operand.form {
            return self.list_rank(items, to).map(|rank| (List, rank));
        }
        if from == to {
            return Some((Same, rank::EXACT));
        }
        if let (Some(_), Some(_)) = (self.number(from), self.number(to)) {
            return Some((if *to == Type::Bool { Truth } else { Number }, self.number_rank(from, to)?));
        }
        let is_callable =
            self.callable(from).is_some_and(|callable| !matches!(*callable, super::Callable::Field(_)));
        Some(match (from, to) {
            (_, Type::Bool) if is_pointer(from) => (Truth, rank::NARROWING),
            _ if is_null(from) && (is_pointer(to) || matches!(to, Type::Function(_) | Type::Delegate(_))) => {
                (Zero, rank::CONVERSION)
            }
            (Type::Int(_), _) if is_pointer(to) && operand.known_bits() == Some(0) => (Zero, rank::LENIENT),
            (_, Type::String) if is_characters(from) => (String, rank::STRING),
            (Type::Object(..), Type::Object(..)) => return self.object_conversion(from, to),
            (Type::FixedArray(element, _), Type::Pointer(target)) if element == target => {
                (Decay, rank::WRAPPER)
            }
            (_, Type::Pointer(target)) if is_pointer(from) && **target == Type::Void => (Same, rank::LENIENT),
            (Type::Object(..) | Type::Pointer(_), Type::Object(PointerKind::Raw, _) | Type::Pointer(_))
                if is_pointer(from) =>
            {
                let derived = self.pointed_record(from)?;
                return self
                    .upcast(&Type::Record(derived), self.pointed_record(to)?)
                    .filter(|_| matches!(to, Type::Pointer(_)));
            }
            // The engine's lists of raw pointers and of `TObjectPtr`s have one layout, and pass for each other.
            (Type::Array(own), Type::Array(wanted)) if is_pointer(own) && is_pointer(wanted) => {
                let is_same =
                    self.pointed_record(own).is_some_and(|class| Some(class) == self.pointed_record(wanted));
                return is_same.then_some((Same, rank::LENIENT));
            }
            (Type::Function(_), Type::Function(_)) => (Callable, rank::USER),
            (_, Type::Function(signature)) if is_callable && self.accepts(from, &signature.params) => {
                (Callable, rank::STRING)
            }
            (Type::Delegate(own), Type::Delegate(wanted))
                if own.signature == wanted.signature && own.is_multicast == wanted.is_multicast =>
            {
                (Same, rank::WRAPPER)
            }
            _ if is_opaque(from) && *to != Type::Void => (Zero, rank::LENIENT),
            _ if is_opaque(to) && is_scalar(from) => (Zero, rank::USER),
            (_, Type::Record(base)) => return self.upcast(from, *base),
            _ => return None,
        })
    }

    fn number_rank(&self, from: &Type, to: &Type) -> Option<u32> {
        let (own, wanted) = (self.number(from)?, self.number(to)?);
        Some(match (from, to) {
            (Type::Enum(own) | Type::EnumAsByte(own), Type::Enum(wanted) | Type::EnumAsByte(wanted)) => {
                return (own == wanted).then_some(rank::WRAPPER);
            }
            (Type::Int(_), Type::Enum(_) | Type::EnumAsByte(_)) => rank::USER,
            (_, Type::Enum(_) | Type::EnumAsByte(_)) => return None,
            (Type::Float, Type::Double) => rank::PROMOTION,
            (_, Type::Int(IntKind::I32)) if own.promoted() == wanted => rank::PROMOTION,
            (_, Type::Bool | Type::Char) => rank::NARROWING,
            _ if own.common(wanted) == wanted => rank::CONVERSION,
            _ => rank::NARROWING,
        })
    }

    fn upcast(&mut self, from: &Type, base: RecordId) -> Option<(Conversion, u32)> {
        let distance = self.distance_to(self.record(from)?, base)?;
        Some((Conversion::Upcast(self.base_offset(from, base)?), rank::UPCAST + distance))
    }

    fn distance_to(&self, derived: RecordId, base: RecordId) -> Option<u32> {
        self.registry()
            .lineage(derived)
            .iter()
            .position(|&id| id == base)
            .map(|distance| distance.min(20) as u32)
    }

    fn object_conversion(&self, from: &Type, to: &Type) -> Option<(Conversion, u32)> {
        use PointerKind::*;
        let (&Type::Object(own, class), &Type::Object(wanted, base)) = (from, to) else { return None };
        let class_class = self.registry().find_record("UClass")?;
        let is_plain = |kind| matches!(kind, Raw | ObjectPtr | Interface);
        let distance = match (own, wanted) {
            (Raw | ObjectPtr, Subclass) if self.registry().is_a(class, class_class) => {
                return Some((Conversion::Subclass(base), rank::CONVERSION));
            }
            (Subclass, Raw | ObjectPtr) => self.distance_to(class_class, base)?,
            (_, Interface) if is_plain(own) => return Some((Conversion::Same, rank::CONVERSION)),
            (Interface, _) if is_plain(wanted) && class != base => {
                return Some((Conversion::Same, rank::LENIENT));
            }
            _ if own == wanted || (is_plain(own) && is_plain(wanted)) => self.distance_to(class, base)?,
            _ => return None,
        };
        let unwrapping = if own == wanted { rank::EXACT } else { rank::WRAPPER };
        Some((Conversion::Same, unwrapping + if distance == 0 { 0 } else { rank::UPCAST + distance }))
    }

    fn user_conversion(&mut self, from: &Operand, to: &Type) -> Option<(Conversion, u32)> {
        if from.is_list() {
            return None;
        }
        let mut constructors = self.constructors(to);
        constructors.retain(|&id| !self.registry().function(id).modifiers.contains(Modifiers::EXPLICIT));
        if let Some(constructor) = self.choose_directly(&constructors, to, from) {
            return Some((Conversion::Constructor(constructor.into()), rank::USER));
        }
        let functions: Vec<_> = self.conversion_functions(&from.ty).collect();
        let fitting = functions.into_iter().filter_map(|(id, returns)| {
            let is_explicit = self.registry().function(id).modifiers.contains(Modifiers::EXPLICIT);
            let (_, rank) = self.built_in_conversion(&Operand::result(&returns, Fragment::default()), to)?;
            (!is_explicit).then_some((Conversion::Function(id), rank::USER + rank))
        });
        fitting.min_by_key(|(_, rank)| *rank)
    }

    /// Each `operator T` of a type, with its `T`.
    pub(super) fn conversion_functions(&self, ty: &Type) -> impl Iterator<Item = (FunctionId, Type)> {
        let registry = self.registry();
        let lineage = self.class(ty).into_iter().flat_map(|class| registry.lineage(class));
        lineage
            .flat_map(|class| registry.record(class).functions.iter().map(move |&id| (class, id)))
            .filter_map(move |(class, id)| {
                let function = registry.function(id);
                let converts =
                    function.kind == FunctionKind::Operator && function.name.starts_with("operator ");
                let decl = function.decl.as_ref().filter(|_| converts)?;
                Some((id, self.context_in(ty, class).resolve(registry, &decl.returns)))
            })
    }

    pub(super) fn convert(&mut self, operand: Operand, to: &Type) -> Outcome<Operand> {
        let Some((conversion, _)) = self.conversion(&operand, to) else {
            self.require_known(to)?;
            let (from, to) = (self.type_name(&operand.ty), self.type_name(to));
            let hint = super::unknown::likely_mistake(&operand.ty);
            return Err(Fault::unsupported(format!(
                "the model knows no conversion from `{from}` to `{to}`{hint}"
            )));
        };
        let ty = to.clone();
        Ok(match conversion {
            Conversion::Same if is_scalar(to) && operand.ty != ty => operand.loaded().with_type(ty),
            Conversion::Same => operand.with_type(ty),
            Conversion::Number => self.convert_number(operand, to),
            Conversion::Truth => self.truth(operand)?,
            Conversion::Upcast(offset) if is_scalar(to) => {
                Operand::value(ty, shift(operand.bits(), offset.into()))
            }
            Conversion::Upcast(offset) => {
                let whole = self.in_memory(operand)?;
                Operand { ty, code: whole.code.offset(offset), ..whole }
            }
            Conversion::Zero if is_null(&operand.ty) && operand.known_bits().is_some() => Operand::zero(ty),
            Conversion::Zero => Operand::zero(ty).after(self.discard(operand)?),
            Conversion::String => Operand::place(ty, operand.bits()),
            Conversion::Decay => Operand::value(ty, self.address(operand)?),
            Conversion::Subclass(base) => Operand::value(ty, operand.bits().op(only_subclass(base))),
            Conversion::Callable => self.wrap_callable(operand, to)?,
            Conversion::List => self.nested(|it| it.construct_from_list(to, operand))?,
            Conversion::Constructor(constructor) => self.call_constructor(*constructor, to, vec![operand])?,
            Conversion::Function(id) => {
                let name = self.registry().function(id).name.clone();
                let converted = self.method(operand, &name, Vec::new())?;
                self.convert(converted, to)?
            }
        })
    }

    pub(super) fn convert_number(&self, operand: Operand, to: &Type) -> Operand {
        let numbers = self.number(&operand.ty).zip(self.number(to));
        let is_free = |from, to| from == to || (from, to) == (Number::Float, Number::Double);
        match (numbers.filter(|&(from, to)| !is_free(from, to)), operand.known_bits()) {
            (Some((from, wanted)), Some(bits)) => Operand::constant(to.clone(), from.convert(wanted, bits)),
            (Some((from, wanted)), None) => {
                Operand::value(to.clone(), operand.bits().op(Op::Convert(from, wanted)))
            }
            (None, _) => operand.loaded().with_type(to.clone()),
        }
    }

    /// The conversion that an `if` makes, which may use an `explicit operator bool`.
    pub(super) fn truth(&mut self, operand: Operand) -> Outcome<Operand> {
        if operand.ty == Type::Bool {
            return Ok(operand.loaded());
        }
        if !self.methods(&operand.ty, "operator bool").is_empty() {
            return self.method(operand, "operator bool", Vec::new());
        }
        if let Some(Callable::Functions(..)) = self.callable(&operand.ty).as_deref() {
            return Ok(Operand::constant(Type::Bool, 1));
        }
        match self.number(&operand.ty).or(is_pointer(&operand.ty).then_some(Number::BITS)) {
            Some(number) => Ok(Operand::value(
                Type::Bool,
                operand.bits().op(Op::Const(0)).op(Op::Binary(BinaryOp::Ne, number)),
            )),
            None => self.convert(operand, &Type::Bool),
        }
    }
}

/// A `TSubclassOf` answers null for a class that does not derive from its own.
fn only_subclass(base: RecordId) -> Op {
    Op::apply(move |machine, [class]| {
        let engine = &machine.engine;
        let represented = address(class).object().and_then(|class| engine.heap.represented_class(class));
        Ok(if represented.is_some_and(|own| engine.registry.is_a(own, base)) { class } else { 0 })
    })
}
