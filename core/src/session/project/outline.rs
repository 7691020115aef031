//! What the engine will know of each file, as plain data.

use serde::{Serialize, Serializer};

use super::Project;
use crate::reflect::{FunctionId, Origin, Record, RecordId, RecordKind, Registry};

/// The reflected types of one source, each list in the order of declaration.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct FileOutline {
    /// The source's name.
    pub path: String,
    /// Its `UCLASS`es, and the `U` half of each interface.
    pub classes: Vec<ClassOutline>,
    /// Its `USTRUCT`s.
    pub structs: Vec<StructOutline>,
    /// Its `UENUM`s.
    pub enums: Vec<EnumOutline>,
}

/// A reflected class.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ClassOutline {
    /// The C++ name.
    pub name: String,
    /// The C++ name of its parent.
    #[serde(rename = "super")]
    pub parent: Option<String>,
    /// The `CLASS_` bits.
    #[serde(serialize_with = "hex32")]
    pub flags: u32,
    /// Its own properties, in the order of declaration.
    pub properties: Vec<PropertyOutline>,
    /// Its own functions, alphabetically. An interface has those of its `I` half.
    pub functions: Vec<FunctionOutline>,
}

/// A reflected struct.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct StructOutline {
    /// The C++ name.
    pub name: String,
    /// Its own properties, in the order of declaration.
    pub properties: Vec<PropertyOutline>,
}

/// A reflected enum.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct EnumOutline {
    /// The C++ name.
    pub name: String,
    /// The names of its values, unqualified.
    pub values: Vec<String>,
}

/// A `UPROPERTY`.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct PropertyOutline {
    /// The registered name, which leaves out `_DEPRECATED`.
    pub name: String,
    /// The `Int` of `FIntProperty`.
    pub kind: String,
    /// The `CPF_` bits.
    #[serde(serialize_with = "hex64")]
    pub flags: u64,
}

/// A `UFUNCTION`.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct FunctionOutline {
    /// The C++ name.
    pub name: String,
    /// The `FUNC_` bits.
    #[serde(serialize_with = "hex32")]
    pub flags: u32,
    /// The names of its parameters, then `ReturnValue` if it has one.
    pub params: Vec<String>,
}

impl Project {
    /// One outline for each source.
    pub fn outlines(&self) -> Vec<FileOutline> {
        let registry = &self.reflection.registry;
        let empty = |path: &String| FileOutline { path: path.clone(), ..FileOutline::default() };
        let mut files: Vec<FileOutline> = self.sources.iter().map(|source| empty(&source.name)).collect();
        for (id, record) in registry.records().filter(|(_, record)| record.origin == Origin::Source) {
            let file = &mut files[record.span.file.index()];
            match record.kind {
                RecordKind::Class => file.classes.push(class(registry, id)),
                RecordKind::Struct => {
                    file.structs.push(StructOutline {
                        name: record.name.to_string(),
                        properties: properties(record),
                    });
                }
                RecordKind::Interface | RecordKind::Plain => {}
            }
        }
        for (_, entry) in
            registry.enums().filter(|(_, entry)| entry.origin == Origin::Source && entry.is_reflected)
        {
            let values = entry.values.iter().map(|value| value.name.to_string()).collect();
            files[entry.span.file.index()].enums.push(EnumOutline { name: entry.name.to_string(), values });
        }
        files
    }
}

fn class(registry: &Registry, id: RecordId) -> ClassOutline {
    let record = registry.record(id);
    ClassOutline {
        name: record.name.to_string(),
        parent: record.parent.map(|parent| registry.record(parent).name.to_string()),
        flags: record.flags.bits(),
        properties: properties(record),
        functions: registry.reflected_functions(id).into_iter().map(|id| function(registry, id)).collect(),
    }
}

fn properties(record: &Record) -> Vec<PropertyOutline> {
    (record.properties())
        .map(|(_, property)| PropertyOutline {
            name: property.name.to_string(),
            kind: property.kind.name(),
            flags: property.flags.bits(),
        })
        .collect()
}

fn function(registry: &Registry, id: FunctionId) -> FunctionOutline {
    let function = registry.function(id);
    let params = function.reflected.iter().flat_map(|reflected| &reflected.properties);
    FunctionOutline {
        name: function.name.to_string(),
        flags: function.flags().bits(),
        params: params.map(|param| param.name.to_string()).collect(),
    }
}

fn hex32<S: Serializer>(flags: &u32, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&format_args!("{flags:#010X}"))
}

fn hex64<S: Serializer>(flags: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&format_args!("{flags:#018x}"))
}
