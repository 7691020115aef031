//! Name lookup, and the way from a written type to a resolved one.

use std::sync::Arc;

use super::{
    Delegate, IntKind, MAX_NESTING, PointerKind, Registry, Scope, Signature, SmartKind, Symbol, Type,
};
use crate::syntax::ast::{self, TypeKind};

/// Names that stand for types before the registry is asked: template parameters and local aliases.
pub(crate) type Bindings<'a> = &'a dyn Fn(&str) -> Option<Type>;

impl Registry {
    pub fn resolve_type(&self, ty: &ast::Type, scope: Scope) -> Type {
        self.resolve_type_with(ty, scope, &|_| None)
    }

    pub fn resolve_type_with(&self, ty: &ast::Type, scope: Scope, bindings: Bindings) -> Type {
        Resolver { registry: self, scope, bindings }.resolve(ty, 0)
    }

    /// A path read as a type, such as the callee of `FVector(1, 2, 3)` or `TArray<int32>()`.
    pub fn resolve_path(&self, path: &ast::Path, scope: Scope, bindings: Bindings) -> Type {
        Resolver { registry: self, scope, bindings }.named(path, 0)
    }

    /// What a possibly qualified name means inside `scope`. Template arguments are ignored.
    pub fn lookup_path(&self, scope: Scope, path: &ast::Path) -> Option<&Symbol> {
        let start = if path.is_global { Scope::GLOBAL } else { scope };
        self.lookup_names(start, &mut path.segments().map(|segment| &*segment.name))
    }

    pub(super) fn lookup_names(
        &self,
        scope: Scope,
        names: &mut dyn Iterator<Item = &str>,
    ) -> Option<&Symbol> {
        let mut symbol = self.lookup(scope, names.next()?)?;
        for name in names {
            symbol = self.member(symbol.scope()?, name)?;
        }
        Some(symbol)
    }

    /// What an unqualified name means inside `scope`: bases are searched, then the enclosing scopes.
    pub fn lookup(&self, scope: Scope, name: &str) -> Option<&Symbol> {
        std::iter::successors(Some(scope), |&scope| self.outer(scope))
            .find_map(|scope| self.member(scope, name))
    }

    /// What `scope::name` means: bases are searched, and enclosing scopes are not.
    pub fn member(&self, scope: Scope, name: &str) -> Option<&Symbol> {
        self.declared(scope, name).or_else(|| match scope {
            Scope::Record(id) => {
                self.record(id).bases().find_map(|base| self.member(Scope::Record(base), name))
            }
            Scope::Namespace(id) => {
                self.namespaces.get(id.index())?.opened.iter().find_map(|&opened| self.declared(opened, name))
            }
            Scope::Enum(_) => None,
        })
    }

    fn outer(&self, scope: Scope) -> Option<Scope> {
        match scope {
            Scope::Namespace(id) => self.namespaces.get(id.index())?.outer,
            Scope::Record(id) => Some(self.record(id).scope),
            Scope::Enum(id) => Some(self.enumeration(id).scope),
        }
    }

    /// `T*`, which is an object pointer if `T` is a UObject class or an interface.
    pub fn pointer_to(&self, target: Type) -> Type {
        match target {
            Type::Record(id) if self.is_object(id) => Type::Object(PointerKind::Raw, id),
            Type::Function(_) => target,
            _ => Type::Pointer(Arc::new(target)),
        }
    }
}

impl Symbol {
    /// The scope that `Name::` opens.
    pub fn scope(&self) -> Option<Scope> {
        match self {
            Self::Namespace(id) => Some(Scope::Namespace(*id)),
            Self::Type(Type::Record(id)) | Self::Alias(Type::Record(id)) => Some(Scope::Record(*id)),
            Self::Type(Type::Enum(id)) | Self::Alias(Type::Enum(id)) => Some(Scope::Enum(*id)),
            _ => None,
        }
    }

    pub fn as_type(&self) -> Option<&Type> {
        match self {
            Self::Type(ty) | Self::Alias(ty) => Some(ty),
            _ => None,
        }
    }
}

struct Resolver<'a> {
    registry: &'a Registry,
    scope: Scope,
    bindings: Bindings<'a>,
}

impl Resolver<'_> {
    fn resolve(&self, ty: &ast::Type, depth: usize) -> Type {
        if depth > MAX_NESTING {
            return Type::Unknown("…".into());
        }
        let inner = |ty: &ast::Type| self.resolve(ty, depth + 1);
        match &ty.kind {
            TypeKind::Named { path, .. } => self.named(path, depth),
            TypeKind::Auto => Type::Auto,
            TypeKind::Pointer(target) => self.registry.pointer_to(inner(target)),
            TypeKind::Reference(target) | TypeKind::RvalueReference(target) => match inner(target) {
                reference @ Type::Reference(_) => reference,
                value => Type::Reference(Arc::new(value)),
            },
            TypeKind::Array { element, length } => {
                let length = length.as_ref().and_then(|length| self.registry.constant(length, self.scope));
                let length = length.and_then(|length| u32::try_from(length).ok());
                Type::FixedArray(Arc::new(inner(element)), length.unwrap_or(0))
            }
            TypeKind::Function { returns, params } => {
                let params = params.iter().filter(|param| !param.is_void()).map(inner).collect();
                Type::Function(Arc::new(Signature { returns: inner(returns), params }))
            }
            TypeKind::Unknown(text) => Type::Unknown(text.clone()),
        }
    }

    fn named(&self, path: &ast::Path, depth: usize) -> Type {
        if !path.last.args.is_empty() {
            let args = path.last.args.iter().filter_map(ast::TemplateArg::as_type);
            return template(&path.last.name, args.map(|arg| self.resolve(arg, depth + 1)).collect());
        }
        if let Some(container) = path.qualifiers.last().filter(|it| !it.args.is_empty())
            && matches!(&*path.last.name, "TIterator" | "TConstIterator")
        {
            let container = ast::Path { qualifiers: Vec::new(), last: container.clone(), ..*path };
            return Type::Template("TContainerIterator".into(), [self.named(&container, depth + 1)].into());
        }
        let name = path.as_name();
        name.and_then(|name| builtin(name).or_else(|| (self.bindings)(name)))
            .or_else(|| self.declared_type(path).cloned())
            .unwrap_or_else(|| {
                Type::Unknown(name.map_or_else(|| path.to_string().into(), |_| path.last.name.clone()))
            })
    }

    fn declared_type(&self, path: &ast::Path) -> Option<&Type> {
        // A member may have the name of its own type, so a name that is no type is tried at file scope too.
        let found = |scope| self.registry.lookup_path(scope, path).map(Symbol::as_type);
        found(self.scope)?.or_else(|| found(Scope::GLOBAL)?)
    }
}

pub(super) fn builtin(name: &str) -> Option<Type> {
    use IntKind::*;
    Some(match name {
        "void" => Type::Void,
        "bool" => Type::Bool,
        "float" => Type::Float,
        "double" | "long double" => Type::Double,
        "FName" => Type::Name,
        "FString" => Type::String,
        "FText" => Type::Text,
        "TCHAR" | "char" | "ANSICHAR" | "WIDECHAR" | "wchar_t" => Type::Char,
        "int8" | "int8_t" | "signed char" => Type::Int(I8),
        "int16" | "int16_t" | "short" => Type::Int(I16),
        "int32" | "int32_t" | "int" => Type::Int(I32),
        "int64" | "int64_t" | "long" | "long long" | "SSIZE_T" | "PTRINT" => Type::Int(I64),
        "uint8" | "uint8_t" | "unsigned char" => Type::Int(U8),
        "uint16" | "uint16_t" | "unsigned short" => Type::Int(U16),
        "uint32" | "uint32_t" | "unsigned int" | "unsigned" => Type::Int(U32),
        "uint64" | "uint64_t" | "unsigned long" | "unsigned long long" | "size_t" | "SIZE_T" | "UPTRINT" => {
            Type::Int(U64)
        }
        _ => return None,
    })
}

/// The templates that the model knows. Allocators and thread-safety modes are ignored.
fn template(name: &ast::Name, args: Vec<Type>) -> Type {
    let shared = |ty: &Type| Arc::new(ty.clone());
    let wrapper = PointerKind::WRAPPERS.into_iter().find(|kind| kind.template() == &**name);
    let smart = SmartKind::ALL.into_iter().find(|kind| kind.template() == &**name);
    match (&**name, args.as_slice(), wrapper, smart) {
        (_, [Type::Record(id), ..], Some(kind), _) => Type::Object(kind, *id),
        (_, [target, ..], _, Some(kind)) => Type::Smart(kind, shared(target)),
        ("TArray", [element, ..], ..) => Type::Array(shared(element)),
        ("TSet", [element, ..], ..) => Type::Set(shared(element)),
        ("TMap", [key, value, ..], ..) => Type::Map(shared(key), shared(value)),
        ("TTuple", [_, _], ..) => Type::Template("TPair".into(), args.into()),
        ("TOptional", [value], ..) => Type::Optional(shared(value)),
        ("TEnumAsByte", [Type::Enum(id)], ..) => Type::EnumAsByte(*id),
        ("TFieldPath", [Type::Unknown(class)], ..) => Type::FieldPath(class.clone()),
        ("TFunction" | "TUniqueFunction" | "TFunctionRef", [function @ Type::Function(_)], ..) => {
            function.clone()
        }
        ("TDelegate" | "TMulticastDelegate", [Type::Function(signature), ..], ..) => {
            Type::Delegate(Arc::new(Delegate {
                name: name.clone(),
                is_dynamic: false,
                is_multicast: &**name == "TMulticastDelegate",
                is_sparse: false,
                signature: (**signature).clone(),
                function: None,
            }))
        }
        _ => Type::Template(name.clone(), args.into()),
    }
}
