//! Loops. Every turn is a step, so that an empty loop ends too.

use super::statement::span_of;
use super::{Compiler, Form, Operand, or_fail};
use crate::reflect::slots::ShapeId;
use crate::reflect::{IntKind, Type};
use crate::script::code::{Fragment, Op, TEMPORARY};
use crate::script::machine::{Machine, address};
use crate::script::number::Number;
use crate::script::types::element_of;
use crate::syntax::ast::{BinaryOp, Condition, Expr, RangeFor, Stmt, UnaryOp};
use crate::world::Outcome;

/// One walk over a range.
struct Walk {
    start: Fragment,
    has_more: Fragment,
    element: Operand,
    step: Fragment,
}

impl Compiler<'_> {
    /// `turn` compiles the test and the body, in the scope of one turn.
    fn turns(&mut self, step: Fragment, turn: impl FnOnce(&mut Self) -> (Fragment, Fragment)) -> Fragment {
        let code = self.scoped(|it| {
            let (test, body) = turn(it);
            let code = test.op(Op::JumpUnless(1)).op(Op::Jump(1)).op(Op::Break).then(body);
            Ok(code.land(|op| matches!(op, Op::Continue)))
        });
        let code = code.then(step);
        let back = Op::Jump(-code.len() - 1);
        code.op(back).land(|op| matches!(op, Op::Break)).unwind(self.level + 1)
    }

    pub(super) fn while_loop(
        &mut self,
        condition: Option<&Condition>,
        step: Option<&Expr>,
        body: &Stmt,
    ) -> Fragment {
        let step = step.map(|step| or_fail(self.effects(step))).unwrap_or_default();
        self.turns(step, |it| {
            let line = Fragment::from(Op::Line).at(condition.map(span_of).unwrap_or_default());
            let test = condition.map_or(Op::Const(1).into(), |condition| it.test(condition));
            (line.then(test), it.branch(body))
        })
    }

    pub(super) fn do_loop(&mut self, body: &Stmt, condition: &Expr) -> Fragment {
        let test =
            Fragment::from(Op::Line).at(condition.span).then(self.condition(condition).unwind(TEMPORARY));
        self.turns(test.choose(Fragment::default(), Op::Break.into()), |it| {
            (Op::Const(1).into(), it.branch(body))
        })
    }

    /// Runs `body` this many times. It is told where in the frame the counter is.
    pub(super) fn repeat(
        &mut self,
        count: u32,
        body: impl FnOnce(&mut Self, u32) -> Outcome<Fragment>,
    ) -> Outcome<Fragment> {
        let (counter, walk) = self.count_to(count);
        let body = body(self, counter)?;
        Ok(walk.start.then(self.turns(walk.step, |_| (Fragment::from(Op::Line).then(walk.has_more), body))))
    }

    fn count_to(&mut self, count: u32) -> (u32, Walk) {
        let counter = self.reserve("", ShapeId::BITS);
        let walk = Walk {
            start: Fragment::from(Op::Fresh(counter, ShapeId::BITS)).op(Op::Pop),
            has_more: Fragment::from(Op::LoadLocal(counter))
                .op(Op::Const(count.into()))
                .op(Op::Binary(BinaryOp::Lt, Number::BITS)),
            element: Operand::value(Type::Int(IntKind::U64), Op::LoadLocal(counter)),
            step: Fragment::from(Op::Const(1))
                .op(Op::Local(counter))
                .op(Op::Update(BinaryOp::Add, Number::BITS))
                .op(Op::Pop),
        };
        (counter, walk)
    }

    pub(super) fn range_for(&mut self, it: &RangeFor) -> Outcome<Fragment> {
        let mut range = self.expression(&it.range)?;
        if let Form::List(items) = &range.form {
            let element = items.first().map_or(Type::INT32, |(_, first)| first.ty.clone());
            range = self.convert(range, &Type::Array(element.into()))?;
        } else if range.ty == Type::String {
            range = self.library("Characters", &[], vec![range])?;
        }
        let (declaration, range) =
            self.declare("", &Type::Reference(range.ty.clone().into()), Some(range))?;
        let walk = match (&range.ty, element_of(&range.ty)) {
            (Type::FixedArray(_, count), _) => {
                let (_, walk) = self.count_to(*count);
                Walk { element: self.index(range, walk.element)?, ..walk }
            }
            (_, Some(element)) => self.walk_container(range, element),
            _ => self.walk_iterators(range)?,
        };
        let turns = self.turns(walk.step, |this| {
            let test = Fragment::from(Op::Line).then(walk.has_more).at(it.variable.span);
            let variable = or_fail(this.declare_pattern(&it.variable, walk.element)).at(it.variable.span);
            (test, variable.then(this.branch(&it.body)))
        });
        Ok(declaration.then(walk.start).then(turns))
    }

    fn walk_container(&mut self, range: Operand, element: Type) -> Walk {
        let [next, ..] = [(); 3].map(|()| self.reserve("", ShapeId::BITS));
        let state = range.code.op(Op::Local(next));
        let start = Op::apply(|machine, [container, state]| {
            let heap = &mut machine.engine.heap;
            heap.store(address(state).offset(COUNT), heap.len(address(container))? as u64)?;
            heap.store(address(state), 0)?;
            Ok(0)
        });
        Walk {
            start: state.clone().op(start).op(Op::Pop),
            has_more: state.op(Op::apply(next_element)),
            element: Operand::place(element, Op::LoadLocal(next + ELEMENT)),
            step: Fragment::default(),
        }
    }

    fn walk_iterators(&mut self, range: Operand) -> Outcome<Walk> {
        let (begin, end) =
            (self.method(range.clone(), "begin", Vec::new())?, self.method(range, "end", Vec::new())?);
        let (first, cursor) = self.declare("", &begin.ty.clone(), Some(begin))?;
        let (second, end) = self.declare("", &end.ty.clone(), Some(end))?;
        let differs = self.binary(BinaryOp::Ne, cursor.clone(), end)?;
        let step = self.apply_unary(UnaryOp::PreIncrement, cursor.clone())?;
        Ok(Walk {
            start: first.then(second),
            has_more: self.truth(differs)?.bits().unwind(TEMPORARY),
            element: self.apply_unary(UnaryOp::Deref, cursor)?,
            step: self.discard(step)?.unwind(TEMPORARY),
        })
    }
}

/// A walk over a container keeps the next index, then these.
const COUNT: u32 = 1;
const ELEMENT: u32 = 2;

fn next_element(machine: &mut Machine, [container, state]: [u64; 2]) -> Outcome<u64> {
    let (container, state, heap) = (address(container), address(state), &machine.engine.heap);
    let (from, count, len) =
        (heap.read(state)?, heap.read(state.offset(COUNT))?, heap.len(container)? as u64);
    if len != count {
        let message = "the container changed during this range-`for`, which trips an `ensure`; walk a copy, or use an iterator's `RemoveCurrent`";
        machine.engine.warn("ensure-failed", machine.span, message);
    }
    let heap = &mut machine.engine.heap;
    let is_past_old_end = len > count && from >= count;
    let Some((index, at)) = heap.next_entry(container, from as usize)?.filter(|_| !is_past_old_end) else {
        return Ok(0);
    };
    heap.store(state, index as u64 + 1)?;
    heap.store(state.offset(ELEMENT), at.to_slot())?;
    Ok(1)
}
