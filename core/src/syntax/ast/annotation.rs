//! The reflection macros and their specifiers.

use super::{Ident, Span};

/// `UPROPERTY(...)` or one of its kin. The parser attaches it to whatever declaration follows, fitting
/// or not: a `UPROPERTY` above a function is for the header tool's rules to report.
#[derive(Clone, Debug)]
pub(crate) struct Annotation {
    pub kind: AnnotationKind,
    /// From the macro's name to its `)`.
    pub span: Span,
    pub specifiers: Vec<Specifier>,
}

impl Annotation {
    pub fn get(&self, name: &str) -> Option<&Specifier> {
        self.specifiers.iter().find(|specifier| specifier.is(name))
    }

    /// The entries of every `meta = (...)`.
    pub fn meta(&self) -> impl Iterator<Item = &Specifier> {
        self.specifiers.iter().filter(|specifier| specifier.is("meta")).flat_map(Specifier::list)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AnnotationKind {
    Class,
    Struct,
    Enum,
    Interface,
    Property,
    Function,
    Delegate,
    Param,
    Meta,
}

impl AnnotationKind {
    pub fn macro_name(self) -> &'static str {
        match self {
            Self::Class => "UCLASS",
            Self::Struct => "USTRUCT",
            Self::Enum => "UENUM",
            Self::Interface => "UINTERFACE",
            Self::Property => "UPROPERTY",
            Self::Function => "UFUNCTION",
            Self::Delegate => "UDELEGATE",
            Self::Param => "UPARAM",
            Self::Meta => "UMETA",
        }
    }
}

/// `EditAnywhere`, `Category = "Aim"` or `meta = (...)`.
#[derive(Clone, Debug)]
pub(crate) struct Specifier {
    /// As written. In a list it may have been quoted or hold punctuation: `HideCategories = ("A|B")`.
    pub name: Ident,
    pub value: SpecifierValue,
    /// The name and the value.
    pub span: Span,
}

#[derive(Clone, Debug)]
pub(crate) enum SpecifierValue {
    None,
    /// Quoted or bare. Quotes are removed and escapes resolved.
    Text(String),
    List(Vec<Specifier>),
}

impl Specifier {
    /// Specifiers ignore letter case.
    pub fn is(&self, name: &str) -> bool {
        self.name.name.eq_ignore_ascii_case(name)
    }

    pub fn text(&self) -> Option<&str> {
        match &self.value {
            SpecifierValue::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn list(&self) -> &[Specifier] {
        match &self.value {
            SpecifierValue::List(list) => list,
            _ => &[],
        }
    }
}

/// `GENERATED_BODY()` or an older form of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BodyMacro {
    pub kind: BodyMacroKind,
    pub span: Span,
    /// The access level in force where it stands, which `GENERATED_BODY()` restores.
    pub access: super::Access,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BodyMacroKind {
    /// `GENERATED_BODY`
    Body,
    /// `GENERATED_UCLASS_BODY`
    Class,
    /// `GENERATED_USTRUCT_BODY`
    Struct,
    /// `GENERATED_UINTERFACE_BODY`
    Interface,
    /// `GENERATED_IINTERFACE_BODY`
    NativeInterface,
}
