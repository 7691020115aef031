//! `DuplicateObject`, which in effect saves an object and loads the result into a new one.

use super::{Elements, read, write};
use crate::object::{Holder, ObjectId};
use crate::reflect::{Origin, Type};
use crate::world::{Engine, NewObject, Outcome, Value, is_copied};

impl Engine {
    /// The copy gets the source's properties, and copies of the inner objects that they lead to.
    pub fn duplicate(&mut self, source: ObjectId, request: NewObject) -> Outcome<ObjectId> {
        let copy = self.new_object(self.heap.class_of(source)?, request)?;
        let mut copies = vec![(source, copy)];
        let mut next = 0;
        while let Some(&(from, to)) = copies.get(next) {
            self.copy_saved(from, to)?;
            for pointer in self.heap.pointers_of(Holder::Object(to)) {
                let is_inner = |&target: &ObjectId| {
                    target == source || self.heap.outers(target).any(|outer| outer == source)
                };
                if let Some(inner) = pointer.target.filter(is_inner).filter(|_| pointer.unseen.is_none())
                    && self.heap.read_object(pointer.at)? == Some(inner)
                {
                    let twin = self.twin_of(inner, &mut copies)?;
                    self.heap.write(pointer.at, pointer.shape, twin.to_slot())?;
                }
            }
            next += 1;
        }
        for (_, copy) in copies {
            self.hook(copy, "PostDuplicate", &[Value::Bool(false)])?;
        }
        Ok(copy)
    }

    /// The copy of an inner object. A constructor may have made it already, as a default subobject.
    fn twin_of(&mut self, inner: ObjectId, copies: &mut Vec<(ObjectId, ObjectId)>) -> Outcome<ObjectId> {
        let twin_in = |copies: &[(ObjectId, ObjectId)], object| {
            copies.iter().find(|pair| pair.0 == object).map(|pair| pair.1)
        };
        let chain: Vec<_> = std::iter::once(inner).chain(self.heap.outers(inner)).collect();
        let mut outer = None;
        for &object in chain.iter().rev() {
            if let Some(twin) = twin_in(copies, object) {
                outer = Some(twin);
            } else if outer.is_some() {
                let name = self.heap.name(object);
                let twin = match self.heap.find_object(outer, &name) {
                    Some(twin) => twin,
                    None => self.new_object(
                        self.heap.class_of(object)?,
                        NewObject { outer, name: Some(&name), ..Default::default() },
                    )?,
                };
                copies.push((object, twin));
                outer = Some(twin);
            }
        }
        Ok(outer.unwrap_or(inner))
    }

    fn copy_saved(&mut self, from: ObjectId, to: ObjectId) -> Outcome {
        let registry = self.registry.clone();
        let is_own_struct =
            |ty: &Type| matches!(ty, Type::Record(id) if registry.record(*id).origin == Origin::Source);
        for field in self.copied_fields(from, to)? {
            // Only a struct can have members that reflection leaves out.
            if registry.field(field).ty.holds(&is_own_struct) {
                let value = read(self, from, field, &is_copied)?;
                write(self, to, &[(field, value)], Elements::Discarded)?;
            } else {
                self.copy_member(from, to, field)?;
            }
        }
        Ok(())
    }
}
