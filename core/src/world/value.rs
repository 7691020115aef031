//! What native, interpreted and bytecode functions pass to each other.

use crate::object::{Address, Name, ObjectId};

/// An argument or a result. What does not fit in a slot travels as the place where it is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Value {
    #[default]
    Void,
    Bool(bool),
    /// Any integer or enum.
    Int(i64),
    Float(f64),
    Name(Name),
    Object(Option<ObjectId>),
    /// A string, struct or container, what a reference names, or a plain pointer.
    Place(Address),
}

impl Value {
    pub fn bool(self) -> bool {
        self == Self::Bool(true)
    }

    pub fn int(self) -> i64 {
        if let Self::Int(number) = self { number } else { 0 }
    }

    pub fn float(self) -> f64 {
        if let Self::Float(number) = self { number } else { 0.0 }
    }

    pub fn name(self) -> Name {
        if let Self::Name(name) = self { name } else { Name::default() }
    }

    pub fn object(self) -> Option<ObjectId> {
        if let Self::Object(object) = self { object } else { None }
    }

    pub fn place(self) -> Address {
        if let Self::Place(address) = self { address } else { Address::NULL }
    }
}

impl From<ObjectId> for Value {
    fn from(object: ObjectId) -> Self {
        Self::Object(Some(object))
    }
}
