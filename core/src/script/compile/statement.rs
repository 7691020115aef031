//! Statements and scopes. A statement leaves the stack as it found it.

use super::expression::unreadable;
use super::resolve::has_auto;
use super::{Compiler, Operand, Storage, or_fail};
use crate::reflect::Type;
use crate::script::code::{Fragment, Op, TEMPORARY};
use crate::script::types::is_scalar;
use crate::syntax::ast::{BinaryOp, Condition, Expr, ExprKind, IfArm, Pattern, Stmt, StmtKind, Switch};
use crate::world::{Fault, Outcome};

impl Compiler<'_> {
    pub(super) fn statements(&mut self, statements: &[Stmt]) -> Fragment {
        statements.iter().fold(Fragment::default(), |code, statement| code.then(self.statement(statement)))
    }

    pub(super) fn statement(&mut self, statement: &Stmt) -> Fragment {
        let code = or_fail(self.nested(|it| it.statement_kind(&statement.kind)));
        let is_step = !matches!(
            statement.kind,
            StmtKind::Block(_) | StmtKind::Empty | StmtKind::Item(_) | StmtKind::While { .. }
        );
        if is_step { Fragment::from(Op::Line).then(code) } else { code }.at(statement.span)
    }

    /// Compiles within a scope of its own, and ends its variables afterwards.
    pub(super) fn scoped(&mut self, work: impl FnOnce(&mut Self) -> Outcome<Fragment>) -> Fragment {
        let (variables, bindings, scope) =
            (self.variables.len(), self.context.bindings.len(), self.context.scope);
        self.level += 1;
        let code = or_fail(work(self)).unwind(self.level);
        self.level -= 1;
        self.variables.truncate(variables);
        self.context.bindings.truncate(bindings);
        self.context.scope = scope;
        code
    }

    pub(super) fn branch(&mut self, statement: &Stmt) -> Fragment {
        match statement.kind {
            StmtKind::Block(_) => self.statement(statement),
            _ => self.scoped(|it| Ok(it.statement(statement))),
        }
    }

    fn statement_kind(&mut self, kind: &StmtKind) -> Outcome<Fragment> {
        Ok(match kind {
            StmtKind::Empty => Fragment::default(),
            StmtKind::Expr(expr) => self.effects(expr)?,
            StmtKind::Locals(locals) => locals
                .iter()
                .try_fold(Fragment::default(), |code, local| self.local(local).map(|next| code.then(next)))?,
            StmtKind::Item(item) => self.local_item(item).map(|()| Fragment::default())?,
            StmtKind::Block(block) => self.scoped(|it| Ok(it.statements(&block.statements))),
            StmtKind::If { arms, otherwise } => {
                self.scoped(|it| Ok(it.if_statement(arms, otherwise.as_deref())))
            }
            StmtKind::Switch(switch) => self.scoped(|it| it.switch(switch)),
            StmtKind::While { condition, body } => {
                self.scoped(|it| Ok(it.while_loop(Some(condition), None, body)))
            }
            StmtKind::DoWhile { body, condition } => self.do_loop(body, condition),
            StmtKind::For(it) => self.scoped(|this| {
                let init = it.init.as_ref().map(|init| this.header_statement(init)).unwrap_or_default();
                Ok(init.then(this.while_loop(it.condition.as_ref(), it.step.as_ref(), &it.body)))
            }),
            StmtKind::RangeFor(range) => self.scoped(|it| it.range_for(range)),
            StmtKind::ScopeExit(block) => self.scope_exit(block)?,
            StmtKind::Return(value) => {
                self.return_statement(value.as_ref()).inspect_err(|_| self.has_unknown_return = true)?
            }
            StmtKind::Break => Op::Break.into(),
            StmtKind::Continue => Op::Continue.into(),
            StmtKind::Unknown(unknown) => return Err(unreadable(unknown)),
        })
    }

    /// A statement in the parentheses of another, which is no step of its own.
    fn header_statement(&mut self, statement: &Stmt) -> Fragment {
        or_fail(self.statement_kind(&statement.kind)).at(statement.span)
    }

    pub(super) fn effects(&mut self, expr: &Expr) -> Outcome<Fragment> {
        let operand = self.expression(expr)?;
        Ok(self.discard(operand)?.unwind(TEMPORARY).at(expr.span))
    }

    /// Declares a condition's variable, if it has one, and gives its value.
    fn tested(&mut self, condition: &Condition) -> Outcome<Operand> {
        match condition {
            Condition::Expr(expr) => self.expression(expr),
            Condition::Local(local) => {
                let declaration = self.local(local)?;
                let variable = self.variables.last().filter(|_| matches!(local.pattern, Pattern::Name(_)));
                Ok(variable
                    .ok_or_else(|| Fault::unsupported("this cannot be tested"))?
                    .operand
                    .clone()
                    .after(declaration))
            }
        }
    }

    pub(super) fn test(&mut self, condition: &Condition) -> Fragment {
        let truth = self.tested(condition).and_then(|operand| self.truth(operand));
        or_fail(truth.map(Operand::bits)).unwind(TEMPORARY).at(span_of(condition))
    }

    fn if_statement(&mut self, arms: &[IfArm], otherwise: Option<&Stmt>) -> Fragment {
        let (mut code, mut exits) = (Fragment::default(), Vec::new());
        for arm in arms {
            let init = arm.init.as_ref().map(|init| self.header_statement(init)).unwrap_or_default();
            let (test, body) = (self.test(&arm.condition), self.branch(&arm.body));
            code = code.then(init).then(test).op(Op::JumpUnless(body.len() + 1)).then(body).op(Op::Jump(0));
            exits.push(code.len());
        }
        code = code.then(otherwise.map(|body| self.branch(body)).unwrap_or_default());
        for exit in exits {
            code.0[exit as usize - 1].op = Op::Jump(code.len() - exit);
        }
        code
    }

    fn switch(&mut self, switch: &Switch) -> Outcome<Fragment> {
        let init = switch.init.as_ref().map(|init| self.header_statement(init)).unwrap_or_default();
        let value = self.tested(&switch.value)?;
        let (declaration, value) = self.declare("", &value.ty.clone(), Some(value))?;
        let (mut code, mut jumps) = (init.then(declaration), Vec::new());
        for (index, case) in switch.cases.iter().enumerate() {
            let Some(label) = &case.label else { continue };
            let differs =
                self.expression(label).and_then(|label| self.binary(BinaryOp::Ne, value.clone(), label));
            code = code.then(or_fail(differs.map(Operand::bits))).op(Op::JumpUnless(0));
            jumps.push((index, code.len()));
        }
        code = code.op(Op::Break);
        let default =
            switch.cases.iter().position(|case| case.label.is_none()).map(|index| (index, code.len()));
        let mut starts = Vec::new();
        for case in &switch.cases {
            starts.push(code.len());
            code = code.then(self.statements(&case.statements));
        }
        for (case, after) in jumps {
            code.0[after as usize - 1].op = Op::JumpUnless(starts[case] - after);
        }
        if let Some((case, after)) = default {
            code.0[after as usize - 1].op = Op::Jump(starts[case] - after);
        }
        Ok(code.land(|op| matches!(op, Op::Break)))
    }

    fn return_statement(&mut self, expr: Option<&Expr>) -> Outcome<Fragment> {
        let Some(expr) = expr else { return self.return_value(Operand::zero(Type::Void)) };
        let value = self.expression(expr)?;
        let name = if let ExprKind::Name(path) = &expr.kind { path.as_name() } else { None };
        let variable = self.variables.iter().rev().find(|variable| Some(&*variable.name) == name);
        let is_last_use = variable.is_some_and(|variable| variable.storage == Storage::Automatic);
        self.return_value(if is_last_use { value.expiring() } else { value })
    }

    pub(super) fn return_value(&mut self, value: Operand) -> Outcome<Fragment> {
        if has_auto(&self.returns) {
            self.returns = self.fill_auto(&self.returns, &value.ty);
            if let Some(procedure) = self.procedure {
                self.program.get(procedure).deduced = Some(self.returns.clone());
            }
        }
        let code = match self.returns.clone() {
            Type::Void => self.discard(value)?.op(Op::Const(0)),
            Type::Reference(target) => self.bind_reference(value, &target)?,
            ty if is_scalar(&ty) => self.convert(value, &ty)?.bits(),
            ty => Fragment::from(Op::Result).then(self.initialize(&ty, value)?),
        };
        Ok(code.op(Op::Return))
    }
}

pub(super) fn span_of(condition: &Condition) -> crate::syntax::Span {
    match condition {
        Condition::Expr(expr) => expr.span,
        Condition::Local(local) => local.span,
    }
}
