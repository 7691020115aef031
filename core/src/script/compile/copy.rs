//! Copying, moving and assigning. The heap copies a value whole unless the reader's code has a say.

use super::{Compiler, Form, Operand};
use crate::reflect::slots::ShapeId;
use crate::reflect::{FunctionId, Type};
use crate::script::code::{Fragment, Op};
use crate::script::machine::address;
use crate::script::program::Target;
use crate::script::types::{self, is_scalar};
use crate::syntax::ast::Modifiers;
use crate::world::{Fault, Outcome};

impl Compiler<'_> {
    /// Builds a copy of a place at the address on top of the stack.
    pub(super) fn copy_construct(&mut self, source: Operand) -> Outcome<Fragment> {
        let (ty, moves) = (source.ty.clone(), matches!(source.form, Form::Expiring));
        let is_container = self.record(&ty).is_none() && !matches!(ty, Type::FixedArray(..));
        if !self.has_copy_logic(&ty) || (is_container && moves) {
            return Ok(source.code.op(transfer(self.shape(&ty), moves)));
        }
        if is_container {
            let copied = self.method(Operand::place(ty, Op::Pick(0)), "CopyFrom", vec![source])?;
            return self.discard(copied);
        }
        let (own, args) = (self.copiers(&ty, self.constructors(&ty)), vec![source]);
        match self.choose(&own, Some(&ty), &[], &args).filter(|chosen| !self.is_defaulted(chosen.function)) {
            Some(chosen) => Ok(self.call_constructor(chosen, &ty, args)?.code),
            None => Ok(args
                .into_iter()
                .fold(Fragment::from(Op::Pick(0)), |code, source| code.then(source.code))
                .op(self.memberwise(&ty, moves, false))
                .op(Op::Pop)),
        }
    }

    pub(super) fn assign(&mut self, target: Operand, value: Operand) -> Outcome<Operand> {
        let ty = target.ty.clone();
        if self.is_harmless(&ty) {
            return self.passed_over(None, vec![value, target], &types::opaque());
        }
        if is_scalar(&ty) && !target.is_place() {
            return Err(Fault::unsupported("the model cannot assign to this"));
        }
        self.require_known(&ty)?;
        if is_scalar(&ty) {
            let code = self.convert(value, &ty)?.bits().then(target.code).op(Op::Swap).op(self.store(&ty));
            return Ok(self.narrowed(Operand::place(ty, code), target.width));
        }
        let mut args = vec![value];
        let own = self.record(&ty).map_or(Vec::new(), |_| self.assignments(&ty));
        if let Some(chosen) =
            self.choose(&own, Some(&ty), &[], &args).filter(|chosen| !self.is_defaulted(chosen.function))
        {
            return self.call(chosen, Some(target), args, true);
        }
        let (value, shape) = (self.convert(args.remove(0), &ty)?, self.shape(&ty));
        let moves = !value.is_place();
        let (source, finish) = if self.record(&ty).is_none() && !matches!(ty, Type::FixedArray(..)) {
            let init = self.initialize(&ty, value)?;
            let replace = Op::apply(move |machine, [to, new]| {
                machine.replace(address(to), address(new), shape).map(|()| to)
            });
            (self.temporary(&ty, init, false), replace)
        } else if self.has_copy_logic(&ty) || self.engine.heap.shapes[shape].destructs {
            (self.address(value)?, self.memberwise(&ty, moves, true))
        } else {
            (self.address(value)?, transfer(shape, moves))
        };
        Ok(Operand::place(ty, source.then(self.address(target)?).op(Op::Swap).op(finish)))
    }

    /// A class's own `operator=`s: those of its bases are always hidden.
    fn assignments(&self, ty: &Type) -> Vec<FunctionId> {
        let mut found = self.methods(ty, "operator=");
        found.retain(|&id| self.registry().function(id).owner() == self.class(ty));
        found
    }

    fn is_defaulted(&self, function: FunctionId) -> bool {
        let function = self.registry().function(function);
        function
            .definition
            .as_ref()
            .is_some_and(|definition| definition.modifiers.contains(Modifiers::DEFAULTED))
    }

    /// Those of the functions that take just another value of the class.
    fn copiers(&self, ty: &Type, mut functions: Vec<FunctionId>) -> Vec<FunctionId> {
        functions.retain(|&id| match &self.registry().function(id).params[..] {
            [only] => self.class(only.ty.value()) == self.class(ty),
            _ => false,
        });
        functions
    }

    /// Whether the type, or any part of it, has a copy or move of the reader's own.
    fn has_copy_logic(&mut self, ty: &Type) -> bool {
        if let Some(known) = self.program.copy_logic.get(ty) {
            return *known;
        }
        let (mut seen, mut next, mut found) = (vec![ty.clone()], 0, false);
        while let Some(ty) =
            seen.get(next).filter(|_| !found && next < crate::reflect::MAX_NESTING * 10).cloned()
        {
            let mut inner: Vec<Type> = ty.elements().cloned().collect();
            if let Some(record) = self.record(&ty) {
                let functions = self.copiers(&ty, [self.constructors(&ty), self.assignments(&ty)].concat());
                found = functions
                    .into_iter()
                    .any(|id| self.registry().function(id).definition.is_some() && !self.is_defaulted(id));
                inner.extend(self.parts(&ty, record).into_iter().flatten().map(|part| part.ty));
            }
            inner.retain(|part| !is_scalar(part) && !seen.contains(part));
            seen.append(&mut inner);
            next += 1;
        }
        self.program.copy_logic.insert(ty.clone(), found);
        found
    }

    /// `to from → to`
    fn memberwise(&mut self, ty: &Type, moves: bool, assigns: bool) -> Op {
        let target = Target::Memberwise { ty: ty.clone(), moves, assigns };
        Op::Call(self.program.procedure(target, vec![Type::Reference(ty.clone().into())]))
    }

    /// The body of the copy or move that the compiler writes. The source is the first parameter.
    pub(super) fn memberwise_body(&mut self, ty: &Type, moves: bool, assigns: bool) -> Outcome<Fragment> {
        let one = |it: &mut Self, part: &Type, to: Fragment, from: Fragment| -> Outcome<Fragment> {
            let source = Operand::stored(part, from);
            let source = if moves { source.expiring() } else { source };
            let code = match assigns && !it.is_harmless(part) && it.require_known(part).is_ok() {
                true => it.assign(Operand::stored(part, to), source).and_then(|result| it.discard(result))?,
                false => to.then(it.initialize(part, source)?).op(Op::Pop),
            };
            Ok(code.unwind(crate::script::code::TEMPORARY))
        };
        let (to, from) = (Fragment::from(Op::This), Fragment::from(Op::LoadLocal(0)));
        if let Type::FixedArray(element, count) = ty {
            let index = Op::Index { size: self.size(element), count: *count };
            return self.repeat(*count, |it, counter| {
                let [to, from] = [to, from].map(|array| array.op(Op::LoadLocal(counter)).op(index.clone()));
                one(it, element, to, from)
            });
        }
        let mut code = Fragment::default();
        for part in self.record(ty).map(|record| self.parts(ty, record)).transpose()?.unwrap_or_default() {
            code = code.then(one(
                self,
                &part.ty,
                to.clone().offset(part.offset),
                from.clone().offset(part.offset),
            )?);
        }
        Ok(code)
    }

    /// The body of a copy, move or assignment that is declared `= default`.
    pub(super) fn defaulted_copy(&mut self, id: FunctionId, ty: &Type, assigns: bool) -> Outcome<Fragment> {
        let moves = self.registry().function(id).takes_rvalue(0);
        self.memberwise_body(ty, moves, assigns)
    }
}

/// `to from → to`
fn transfer(shape: ShapeId, moves: bool) -> Op {
    Op::apply(move |machine, [to, from]| {
        match moves {
            true => machine.move_value(address(to), address(from), shape)?,
            false => machine.copy(address(to), address(from), shape)?,
        }
        Ok(to)
    })
}
