//! Objects whose values come from elsewhere: stand-in assets, and copies of a template.

use super::{Engine, NewObject, Outcome};
use crate::object::{ObjectFlags, ObjectId};
use crate::reflect::{Field, FieldId, PropertyFlags, RecordId};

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

    /// Gives an object the properties of its template, each as its assignment would.
    pub fn copy_properties(&mut self, from: ObjectId, to: ObjectId) -> Outcome {
        self.copied_fields(from, to)?.into_iter().try_for_each(|field| self.copy_member(from, to, field))
    }

    /// The members that one object takes from another, which are none unless the two are of one class.
    pub fn copied_fields(&self, from: ObjectId, to: ObjectId) -> Outcome<Vec<FieldId>> {
        let class = self.heap.class_of(from)?;
        if self.heap.class_of(to)? != class {
            return Ok(Vec::new());
        }
        let mut fields = self.registry.all_fields(class);
        fields.retain(|&id| is_copied(self.registry.field(id)));
        Ok(fields)
    }

    pub fn copy_member(&mut self, from: ObjectId, to: ObjectId, field: FieldId) -> Outcome {
        let (offset, shape) = self.offset_of(self.heap.class_of(from)?, field)?;
        Ok(self.heap.copy(to.address().offset(offset), from.address().offset(offset), shape)?)
    }
}

/// Whether a duplicate gets this member from its original.
pub(crate) fn is_copied(field: &Field) -> bool {
    let skipped = PropertyFlags::TRANSIENT | PropertyFlags::DUPLICATE_TRANSIENT;
    field.property.as_ref().is_some_and(|property| !property.flags.intersects(skipped))
}

/// `/Game/Sword.Sword`, from that, from `/Game/Sword` or from `StaticMesh'/Game/Sword.Sword'`.
fn full_path(path: &str) -> String {
    let path = path.split('\'').nth(1).unwrap_or(path);
    let name = path.rsplit('/').next().unwrap_or(path);
    if name.contains('.') { path.to_owned() } else { format!("{path}.{name}") }
}
