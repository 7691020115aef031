//! Finding the function or property that a node names, and saying why Blueprint may not use it.

use super::Context;
use crate::blueprint::graph::{Member, RETURN_VALUE};
use crate::blueprint::types::{find_class, label};
use crate::reflect::{
    Field, FieldId, Function, FunctionFlags, FunctionId, Name, PropertyFlags, RecordId, Registry, Scope, Type,
};
use crate::syntax::ast::{Expr, ExprKind, Literal, UnaryOp};

/// One parameter of a reflected function, or its return value.
pub(crate) struct Parameter<'a> {
    pub name: &'a str,
    pub ty: &'a Type,
    pub is_input: bool,
    /// A reference through which the function may write.
    pub is_written: bool,
    pub default: Option<&'a Expr>,
}

/// The parameters in order, then `ReturnValue` if there is one.
pub(crate) fn parameters(function: &Function) -> impl Iterator<Item = Parameter<'_>> {
    let properties = function.reflected.as_ref().map_or(&[][..], |reflected| &reflected.properties);
    let declared = function.params.iter().enumerate().map(move |(index, param)| {
        let flags = properties.get(index).map(|property| property.flags).unwrap_or_default();
        let is_written =
            flags.contains(PropertyFlags::OUT_PARM) && !flags.contains(PropertyFlags::CONST_PARM);
        Parameter {
            name: &param.name,
            ty: param.ty.value(),
            is_input: !is_written || flags.contains(PropertyFlags::REFERENCE_PARM),
            is_written,
            default: function.default_argument(index),
        }
    });
    let ty = function.returns.value();
    let returned = Parameter { name: RETURN_VALUE, ty, is_input: false, is_written: true, default: None };
    declared.chain((*ty != Type::Void).then_some(returned))
}

/// A default argument as the text of a pin, where it is a plain value.
pub(super) fn default_text(expr: &Expr) -> Option<String> {
    Some(match &expr.kind {
        ExprKind::Literal(Literal::Int { value, .. }) => value.to_string(),
        ExprKind::Literal(Literal::Float(value)) => format!("{value:?}"),
        ExprKind::Literal(Literal::Double(value)) => format!("{value:?}"),
        ExprKind::Literal(Literal::Bool(value)) => value.to_string(),
        ExprKind::Literal(Literal::String(value)) => value.to_string(),
        ExprKind::Unary { op: UnaryOp::Negate, operand } if matches!(operand.kind, ExprKind::Literal(_)) => {
            format!("-{}", default_text(operand)?)
        }
        ExprKind::Name(path) if !path.qualifiers.is_empty() => path.last.name.to_string(),
        _ => return None,
    })
}

pub(crate) fn metadata<'a>(function: &'a Function, key: &str) -> Option<&'a str> {
    function.reflected.as_ref()?.metadata.get(key)
}

pub(crate) fn function_label(function: &Function) -> String {
    metadata(function, "DisplayName").map_or_else(|| label(&function.name), str::to_owned)
}

pub(crate) fn is_exposed_on_spawn(field: &Field) -> bool {
    field.property.as_ref().is_some_and(|property| property.flags.contains(PropertyFlags::EXPOSE_ON_SPAWN))
}

/// The event of this name that a Blueprint of `class` can implement. `BeginPlay` finds `ReceiveBeginPlay`.
pub(crate) fn find_event(registry: &Registry, class: RecordId, name: &str) -> Result<FunctionId, String> {
    let parent = registry.record(class).parent.unwrap_or(class);
    let is_event = |id: &FunctionId| registry.function(*id).flags().contains(FunctionFlags::BLUEPRINT_EVENT);
    let find = |name: &str| registry.find_reflected_function(parent, name).filter(is_event);
    find(name).or_else(|| find(&format!("Receive{name}"))).ok_or_else(|| {
        if registry.find_functions(Scope::Record(parent), name).is_empty() {
            format!("`{}` has no event called `{name}`", registry.record(parent).name)
        } else {
            format!("`{name}` is neither a `BlueprintImplementableEvent` nor a `BlueprintNativeEvent`")
        }
    })
}

impl Context<'_> {
    pub(super) fn find_function(&self, member: &Member) -> Result<FunctionId, String> {
        let (registry, name) = (self.registry, &*member.name);
        let class = self.class_of(member)?;
        let found = registry.find_reflected_function(class, name);
        let found = found.or_else(|| registry.find_reflected_function(class, &format!("K2_{name}")));
        found.or_else(|| self.library_function(member)).ok_or_else(|| {
            if registry.find_functions(Scope::Record(class), name).is_empty() {
                format!("`{}` has no function called `{name}`", registry.record(class).name)
            } else {
                format!("`{name}` has no `UFUNCTION`, so as far as Blueprint knows it does not exist")
            }
        })
    }

    fn library_function(&self, member: &Member) -> Option<FunctionId> {
        self.registry.library_function(&member.name).filter(|_| member.class.is_none())
    }

    pub(super) fn find_property(&self, member: &Member) -> Result<(FieldId, PropertyFlags), String> {
        let (class, name): (_, &Name) = (self.class_of(member)?, &member.name);
        let Some(id) = self.registry.find_field(class, name) else {
            return Err(format!("`{}` has no variable called `{name}`", self.registry.record(class).name));
        };
        match &self.registry.field(id).property {
            Some(property) => Ok((id, property.flags)),
            None => {
                Err(format!("`{name}` has no `UPROPERTY`, so as far as Blueprint knows it does not exist"))
            }
        }
    }

    fn class_of(&self, member: &Member) -> Result<RecordId, String> {
        member.class.as_ref().map_or(Ok(self.class), |name| find_class(self.registry, name))
    }
}
