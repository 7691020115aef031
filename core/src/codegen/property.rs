//! The records of members and parameters, which classes, structs and functions all have.
//!
//! The caller sets `$statics`, and `$owner` to the C++ type that holds the values.

use super::metadata::{self, Pair};
use super::writer::Writer;
use super::{Section, roles};
use crate::reflect::specifiers::FlagWord;
use crate::reflect::{PointerKind, Property, PropertyFlags, PropertyKind, Record, Registry, Type};
use crate::syntax::Span;

/// A reflected member or parameter.
pub(super) struct Member<'a> {
    /// In C++, which differs from the property's for `Health_DEPRECATED`.
    pub name: &'a str,
    pub ty: &'a Type,
    pub property: &'a Property,
    pub is_bit_field: bool,
    pub is_instanced: bool,
    pub is_parameter: bool,
    /// Whether a parameter is written with `const`, which its flags tell only of some types.
    pub is_written_const: bool,
    pub span: Span,
}

pub(super) fn members(record: &Record) -> Vec<Member<'_>> {
    let properties = record.properties();
    properties
        .map(|(field, property)| Member {
            name: &field.name,
            ty: &field.ty,
            property,
            is_bit_field: field.bits.is_some(),
            is_instanced: field.decl.as_ref().is_some_and(|decl| decl.head.has("Instanced")),
            is_parameter: false,
            is_written_const: false,
            span: field.span,
        })
        .collect()
}

/// One `NewProp_` record: a member's own, or that of an element or underlying type of it.
pub(super) struct Entry<'a> {
    member: &'a Member<'a>,
    /// What follows `NewProp_`.
    symbol: String,
    name: String,
    ty: Type,
    kind: PropertyKind,
    flags: PropertyFlags,
    /// A part has a fixed number in place of an offset.
    part_offset: Option<u8>,
}

pub(super) struct Table<'a> {
    members: &'a [Member<'a>],
    entries: Vec<Entry<'a>>,
}

const EDITOR_DATA: &str = "WITH_EDITORONLY_DATA";

impl<'a> Table<'a> {
    pub fn new(registry: &Registry, members: &'a [Member<'a>]) -> Self {
        let mut entries = Vec::new();
        for member in members {
            let Property { name, kind, flags, .. } = member.property;
            let ty = match member.ty.value() {
                Type::FixedArray(element, _) => (**element).clone(),
                ty => ty.clone(),
            };
            let (symbol, name) = (name.to_string(), name.to_string());
            flatten(
                registry,
                Entry { member, symbol, name, ty, kind: *kind, flags: *flags, part_offset: None },
                &mut entries,
            );
        }
        Self { members, entries }
    }

    /// The start of the statics struct's metadata, with the owner's own array, which is called `array`.
    pub fn write_metadata(&self, out: &mut Writer, array: &str, own: Vec<Pair>) {
        out.section(&roles::METADATA);
        out.write("#if WITH_METADATA");
        out.set("array", array);
        metadata::write(out, own);
        let described: Vec<&Member> = self.members.iter().filter(|member| member.has_metadata()).collect();
        out.each_guarded(EDITOR_DATA, &described, |member| member.is_editor_only(), &mut |out, member| {
            out.because_of(member.span);
            out.set("array", format!("NewProp_{}_MetaData", member.property.name));
            let mut pairs = metadata::pairs(&member.property.metadata);
            pairs.extend((!member.is_parameter).then(|| metadata::location(out)));
            pairs.extend(member.is_native_const().then(|| Pair::new("NativeConst", "")));
            pairs.extend(member.is_edited_inline().then(|| Pair::new("EditInline", "true")));
            metadata::write(out, pairs);
        });
        out.write("#endif // WITH_METADATA");
    }

    /// Inside the statics struct.
    pub fn write_declarations(&self, out: &mut Writer) {
        out.section(&roles::STATICS);
        self.each(out, &mut |out, entry| {
            out.write_if(entry.has_setter(), "\tstatic void NewProp_$symbol_SetBit(void* Obj);");
            out.write("\tstatic const @F$paramsPropertyParams NewProp_$symbol;");
        });
        self.whole(out, &mut |out| out.write("\tstatic const @FPropertyParamsBase* const PropPointers[];"));
    }

    /// After the statics struct. Sets `$props` and `$propcount`, for the owner's record.
    pub fn write_definitions(&self, out: &mut Writer, section: &'static Section) {
        out.section(section);
        self.each(out, &mut |out, entry| entry.write(out));
        out.section(&roles::PROPERTY_TABLE);
        self.whole(out, &mut |out| {
            out.write("const @FPropertyParamsBase* const ‹$statics::›PropPointers[] = {");
            let write = &mut |out: &mut Writer, entry: &Entry| {
                entry.select(out);
                out.write("\t‹(const UECodeGen_Private::FPropertyParamsBase*)›&‹$statics::›NewProp_$symbol,");
            };
            out.each_guarded(
                EDITOR_DATA,
                &self.entries,
                if self.is_editor_only() { |_| false } else { Entry::is_editor_only },
                write,
            );
            out.write("};\nstatic_assert(UE_ARRAY_COUNT(‹$statics::›PropPointers) < 2048);");
        });
        let (props, count) = match (self.entries.is_empty(), self.is_editor_only()) {
            (true, _) => ("nullptr", "0"),
            (_, true) => (
                "IF_WITH_EDITORONLY_DATA($statics::PropPointers, nullptr)",
                "IF_WITH_EDITORONLY_DATA(UE_ARRAY_COUNT($statics::PropPointers), 0)",
            ),
            _ => ("$statics::PropPointers", "UE_ARRAY_COUNT($statics::PropPointers)"),
        };
        out.bind("props", props);
        out.bind("propcount", count);
    }

    fn is_editor_only(&self) -> bool {
        self.entries.iter().all(Entry::is_editor_only)
    }

    fn each(&self, out: &mut Writer, write: &mut dyn FnMut(&mut Writer, &Entry)) {
        out.each_guarded(EDITOR_DATA, &self.entries, Entry::is_editor_only, &mut |out, entry| {
            entry.select(out);
            write(out, entry);
        });
    }

    /// C++ has no empty arrays, so the table exists only in builds that have something to put in it.
    fn whole(&self, out: &mut Writer, write: &mut dyn FnMut(&mut Writer)) {
        if !self.entries.is_empty() {
            out.guarded(EDITOR_DATA, self.is_editor_only(), &mut |out| write(out));
        }
    }
}

/// Adds the parts of an entry, and then the entry.
fn flatten<'a>(registry: &Registry, entry: Entry<'a>, entries: &mut Vec<Entry<'a>>) {
    let mut part = |suffix: &str, name: String, ty: &Type, flags, offset| {
        if let Some(kind) = registry.property_kind(ty) {
            let symbol = format!("{}{suffix}", entry.symbol);
            flatten(
                registry,
                Entry {
                    member: entry.member,
                    symbol,
                    name,
                    ty: ty.clone(),
                    kind,
                    flags,
                    part_offset: Some(offset),
                },
                entries,
            );
        }
    };
    let flags = |element| element_flags(registry, &entry, element);
    let name = || entry.name.clone();
    match &entry.ty {
        Type::Array(element) | Type::Optional(element) => part("_Inner", name(), element, flags(element), 0),
        Type::Set(element) => part("_ElementProp", name(), element, flags(element), 0),
        Type::Map(key, value) => {
            part("_ValueProp", name(), value, flags(value), 1);
            part(
                "_Key_KeyProp",
                name() + "_Key",
                key,
                flags(key) | (flags(value) - PropertyFlags::UOBJECT_WRAPPER),
                0,
            );
        }
        Type::Enum(id) if entry.kind == PropertyKind::Enum => {
            let underlying = Type::Int(registry.enumeration(*id).underlying);
            part("_Underlying", "UnderlyingType".into(), &underlying, PropertyFlags::empty(), 0);
        }
        _ => {}
    }
    entries.push(entry);
}

/// An element has the flags of its own type, and a few of its container's.
fn element_flags(registry: &Registry, container: &Entry, element: &Type) -> PropertyFlags {
    use PropertyFlags as P;
    let mut inherited = P::EXPORT_OBJECT | P::CONFIG | P::EDIT_CONST | P::DEPRECATED | P::EDITOR_ONLY;
    inherited.set(P::EDIT, container.kind != PropertyKind::Array);
    let mut flags = (container.flags & inherited) | registry.type_flags(element);
    if container.member.is_parameter {
        flags -= P::EXPORT_OBJECT;
    }
    if container.member.is_instanced {
        flags |= P::PERSISTENT_INSTANCE | P::INSTANCED_REFERENCE;
    }
    flags
}

impl Member<'_> {
    fn is_editor_only(&self) -> bool {
        self.property.flags.contains(PropertyFlags::EDITOR_ONLY)
    }

    fn is_native_const(&self) -> bool {
        self.is_written_const || self.property.flags.contains(PropertyFlags::CONST_PARM)
    }

    /// A component passed as a parameter is marked as a member of its type would be.
    fn is_edited_inline(&self) -> bool {
        self.is_parameter
            && self.property.kind == PropertyKind::Object
            && self.property.flags.contains(PropertyFlags::INSTANCED_REFERENCE)
            && self.property.metadata.get("EditInline").is_none()
    }

    fn has_metadata(&self) -> bool {
        !self.is_parameter
            || !self.property.metadata.0.is_empty()
            || self.is_native_const()
            || self.is_edited_inline()
    }
}

impl Entry<'_> {
    fn is_editor_only(&self) -> bool {
        self.member.is_editor_only()
    }

    /// C++ cannot take the offset of a bit, so the engine finds it by setting it in a zeroed object.
    fn has_setter(&self) -> bool {
        self.kind == PropertyKind::Bool && self.part_offset.is_none()
    }

    fn select(&self, out: &mut Writer) {
        out.because_of(self.member.span);
        out.set("symbol", &self.symbol);
        out.set(
            "params",
            match self.kind {
                PropertyKind::InlineMulticastDelegate | PropertyKind::SparseMulticastDelegate => {
                    "MulticastDelegate".into()
                }
                PropertyKind::Optional => "Generic".into(),
                kind => kind.name(),
            },
        );
    }

    fn write(&self, out: &mut Writer) {
        let is_member = self.part_offset.is_none();
        out.set("member", self.member.name);
        out.set("prop", &self.name);
        out.set_flags(FlagWord::Property, self.flags.bits());
        out.set("kind", self.kind.name());
        out.write_if(
            self.has_setter(),
            "void ‹$statics::›NewProp_$symbol_SetBit(void* Obj)\n{\n\t(($owner*)Obj)->$member = 1;\n}",
        );

        let notify = self.member.property.notify.as_deref().filter(|_| is_member);
        out.set("notify", notify.unwrap_or_default());
        let is_essential = !self.symbol.ends_with("_Underlying") && !self.member.is_parameter;
        let template = [
            if is_essential { "!" } else { "" },
            "‹const ›@F$paramsPropertyParams ‹$statics::›NewProp_$symbol = { \"$prop\", ",
            if notify.is_some() { "\"$notify\", " } else { "‹nullptr, ›" },
            "‹(EPropertyFlags)›$word, «UECodeGen_Private::EPropertyGenFlags::$kind",
            match self.ty {
                Type::Bool if !self.member.is_bit_field => {
                    " | UECodeGen_Private::EPropertyGenFlags::NativeBool"
                }
                Type::Object(PointerKind::ObjectPtr, _) => {
                    " | UECodeGen_Private::EPropertyGenFlags::ObjectPtr"
                }
                _ => "",
            },
            ", $public, nullptr, nullptr",
            if is_member && matches!(self.member.ty, Type::FixedArray(..)) {
                "», CPP_ARRAY_DIM($member, $owner), "
            } else {
                ", 1», "
            },
            self.location(out),
            self.target(out),
            if is_member && self.member.has_metadata() {
                "‹, METADATA_PARAMS(UE_ARRAY_COUNT(NewProp_$symbol_MetaData), NewProp_$symbol_MetaData)› };"
            } else {
                "‹, METADATA_PARAMS(0, nullptr)› };"
            },
        ];
        out.write(&template.concat());
    }

    fn location(&self, out: &mut Writer) -> &'static str {
        match (self.kind, self.part_offset) {
            (PropertyKind::Bool, None) => {
                out.set("storage", if self.member.is_bit_field { "uint8" } else { "bool" });
                "‹sizeof($storage), sizeof($owner), ›&‹$statics::›NewProp_$symbol_SetBit"
            }
            (PropertyKind::Bool, Some(_)) => "sizeof(bool), 0, nullptr",
            (_, None) => "STRUCT_OFFSET($owner, $member)",
            (_, Some(0)) => "0",
            (_, Some(_)) => "1",
        }
    }

    /// The fields that only some kinds have. Most name the builder of the type that the property holds.
    fn target(&self, out: &mut Writer) -> &'static str {
        let target = match &self.ty {
            Type::Array(_) => return "‹, EArrayPropertyFlags::None›",
            Type::Map(..) => return "‹, EMapPropertyFlags::None›",
            Type::Int(_) if self.kind == PropertyKind::Byte => return "‹, nullptr›",
            Type::Enum(id) | Type::EnumAsByte(id) => out.enum_builder(*id),
            Type::Record(id) => {
                out.include(*id);
                out.struct_builder(*id)
            }
            Type::Template(..) => {
                out.refer("CoreUObject", "UScriptStruct", "Z_Construct_UScriptStruct_FInstancedStruct".into())
            }
            Type::Object(kind, id) if self.kind == PropertyKind::Class => {
                let class = out.refer("CoreUObject", "UClass", "Z_Construct_UClass_UClass".into());
                let any = out.unit.registry.find_record("UObject").filter(|_| *kind != PointerKind::Subclass);
                format!("{class}, {}", out.class_getter(any.unwrap_or(*id)))
            }
            Type::Object(_, id) => out.class_getter(*id),
            Type::Delegate(delegate) => out.delegate_builder(&delegate.name, delegate.function),
            Type::FieldPath(class) => format!("&{class}::StaticClass"),
            _ => return "",
        };
        out.set("target", target);
        ", $target"
    }
}
