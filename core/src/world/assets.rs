//! Objects whose values come from elsewhere: stand-in assets, and duplicates.

use super::{Engine, NewObject, Outcome, Value};
use crate::object::{Holder, ObjectFlags, ObjectId};
use crate::reflect::{PropertyFlags, RecordId};

impl Engine {
    /// The asset at `path`. Every path loads, as a default-constructed object of the class asked for.
    ///
    /// `RF_Standalone` keeps it in the editor. In a packaged game only a reference does.
    pub fn load_asset(&mut self, path: &str, class: RecordId) -> Outcome<ObjectId> {
        let full = full_path(path);
        let asset = match self.heap.find_asset(&full) {
            Some(asset) => asset,
            None => {
                let flags = ObjectFlags::PUBLIC | ObjectFlags::STANDALONE | ObjectFlags::WAS_LOADED;
                let request = NewObject { outer: None, name: full.rsplit('.').next(), flags };
                let asset = self.make(class, request, |engine, _| {
                    engine
                        .narrate(|_| format!("The engine loads {full}. Loading does not keep it in memory."));
                })?;
                self.hook(asset, "PostLoad", &[])?;
                asset
            }
        };
        // A soft pointer looks the asset up as it spelled the path.
        self.heap.register_asset(path, asset)?;
        self.heap.register_asset(&full, asset)?;
        Ok(asset)
    }

    /// `DuplicateObject`: the copy gets the source's properties, and copies of the inner objects that
    /// they lead to.
    pub fn duplicate(&mut self, source: ObjectId, request: NewObject) -> Outcome<ObjectId> {
        let copy = self.new_object(self.heap.class_of(source)?, request)?;
        let mut copies = vec![(source, copy)];
        let mut next = 0;
        while let Some(&(from, to)) = copies.get(next) {
            self.copy_properties(from, to)?;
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

    /// Copies what reflection would save, between two objects of one class.
    pub fn copy_properties(&mut self, from: ObjectId, to: ObjectId) -> Outcome {
        let class = self.heap.class_of(from)?;
        if self.heap.class_of(to)? != class {
            return Ok(());
        }
        for field in self.registry.all_fields(class) {
            let skipped = PropertyFlags::TRANSIENT | PropertyFlags::DUPLICATE_TRANSIENT;
            if self
                .registry
                .field(field)
                .property
                .as_ref()
                .is_some_and(|property| !property.flags.intersects(skipped))
            {
                let (offset, shape) = self.offset_of(class, field)?;
                self.heap.copy(to.address().offset(offset), from.address().offset(offset), shape)?;
            }
        }
        Ok(())
    }
}

/// `/Game/Sword.Sword`, from that, from `/Game/Sword` or from `StaticMesh'/Game/Sword.Sword'`.
fn full_path(path: &str) -> String {
    let path = path.split('\'').nth(1).unwrap_or(path);
    let name = path.rsplit('/').next().unwrap_or(path);
    if name.contains('.') { path.to_owned() } else { format!("{path}.{name}") }
}
