//! The kind and flags of members and parameters.

use super::{HOLDS_INSTANCED, when};
use crate::reflect::{
    Access, ClassFlags, Field, IntKind, Metadata, PointerKind, Property, PropertyFlags as P, PropertyKind,
    Record, RecordKind, Registry, Type, specifiers,
};
use crate::syntax::ast::{self, Annotation};

/// Absent where the type cannot be reflected, which a rule reports.
pub(super) fn of_field(
    registry: &Registry,
    owner: &Record,
    field: &Field,
    annotation: &Annotation,
) -> Option<Property> {
    let is_flag = field.bits.is_some() && matches!(field.ty, Type::Int(_) | Type::Bool);
    let kind = if is_flag { PropertyKind::Bool } else { registry.property_kind(&field.ty)? };
    let mut metadata = Metadata::of(Some(annotation), field.decl.as_ref()?.head.doc.as_deref());
    let current_name = field.name.strip_suffix("_DEPRECATED");
    let has = |specifier| annotation.get(specifier).is_some();
    let flags = member_flags(registry, &field.ty, annotation)
        | access_flags(field.access)
        | rig_pin_flags(owner, &metadata)
        | when(current_name.is_some(), P::DEPRECATED)
        | when(field.guard.is_editor_only(), P::EDITOR_ONLY)
        | when(metadata.get("ExposeOnSpawn").is_some(), P::EXPOSE_ON_SPAWN)
        | when(
            has("BlueprintGetter") && !has("BlueprintSetter") && !has("BlueprintReadWrite"),
            P::BLUEPRINT_READ_ONLY,
        )
        | when(
            owner.kind == RecordKind::Class && owner.flags.contains(ClassFlags::CONST),
            P::BLUEPRINT_READ_ONLY,
        );
    if flags.intersects(P::EDIT | P::BLUEPRINT_VISIBLE) && metadata.get("Category").is_none() {
        metadata.set("Category", owner.engine_name());
    }
    if flags.contains(P::EXPORT_OBJECT) && flags.intersects(HOLDS_INSTANCED) {
        metadata.set("EditInline", "true");
    }
    Some(Property {
        name: current_name.map_or_else(|| field.name.clone(), Into::into),
        kind,
        flags,
        notify: annotation.get("ReplicatedUsing").and_then(ast::Specifier::text).map(Into::into),
        metadata,
    })
}

/// What a member's specifiers and type give it.
pub(super) fn member_flags(registry: &Registry, ty: &Type, annotation: &Annotation) -> P {
    let written = P::from_bits_retain(specifiers::apply(Some(annotation), 0));
    let flags = written | registry.type_flags(ty);
    if is_container(ty) && written.contains(P::INSTANCED_REFERENCE) {
        (flags - P::INSTANCED_REFERENCE - P::PERSISTENT_INSTANCE) | P::CONTAINS_INSTANCED_REFERENCE
    } else {
        flags
    }
}

/// Control Rig's metadata turns the members of a struct into pins.
fn rig_pin_flags(owner: &Record, metadata: &Metadata) -> P {
    let has = |key| metadata.get(key).is_some();
    let flags = when(has("Input") || has("Visible"), P::EDIT | P::BLUEPRINT_VISIBLE)
        | when(has("Output"), P::BLUEPRINT_VISIBLE | when(!has("Input"), P::BLUEPRINT_READ_ONLY));
    when(owner.kind == RecordKind::Struct, flags)
}

fn access_flags(access: Access) -> P {
    match access {
        Access::Public => P::NATIVE_ACCESS_SPECIFIER_PUBLIC,
        Access::Protected => P::NATIVE_ACCESS_SPECIFIER_PROTECTED | P::PROTECTED,
        Access::Private => P::NATIVE_ACCESS_SPECIFIER_PRIVATE,
    }
}

fn is_container(ty: &Type) -> bool {
    matches!(ty, Type::Array(_) | Type::Set(_) | Type::Map(..) | Type::Optional(_))
}

impl Registry {
    /// The class of property that holds this type, if the engine has one.
    pub fn property_kind(&self, ty: &Type) -> Option<PropertyKind> {
        use PropertyKind as K;
        let is_class = |id| self.derives_from(id, "UClass");
        Some(match ty {
            Type::Bool => K::Bool,
            Type::Int(kind) => {
                [K::Int8, K::Int16, K::Int, K::Int64, K::Byte, K::UInt16, K::UInt32, K::UInt64]
                    [*kind as usize]
            }
            Type::Float => K::Float,
            Type::Double => K::Double,
            Type::Name => K::Name,
            Type::String => K::Str,
            Type::Text => K::Text,
            Type::Enum(id) => match (&self.enumeration(*id).form, self.enumeration(*id).underlying) {
                (ast::EnumForm::Class, _) => K::Enum,
                (_, IntKind::U8 | IntKind::I32) => K::Byte,
                _ => K::Enum,
            },
            Type::EnumAsByte(_) => K::Byte,
            Type::Record(id) if self.record(*id).kind == RecordKind::Struct => K::Struct,
            Type::Template(name, _) if &**name == "TInstancedStruct" => K::Struct,
            Type::Object(kind, id) => match kind {
                PointerKind::Raw | PointerKind::ObjectPtr if is_class(*id) => K::Class,
                PointerKind::Raw | PointerKind::ObjectPtr => K::Object,
                PointerKind::Weak => K::WeakObject,
                PointerKind::Lazy => K::LazyObject,
                PointerKind::Soft => K::SoftObject,
                PointerKind::Subclass => K::Class,
                PointerKind::SoftClass => K::SoftClass,
                PointerKind::Interface => K::Interface,
                PointerKind::Strong => return None,
            },
            Type::Reference(inner) | Type::FixedArray(inner, _) => return self.property_kind(inner),
            _ if ty.elements().any(|element| self.property_kind(element).is_none()) => return None,
            Type::Array(_) => K::Array,
            Type::Set(_) => K::Set,
            Type::Map(..) => K::Map,
            Type::Optional(_) => K::Optional,
            Type::Delegate(delegate) if !delegate.is_dynamic => return None,
            Type::Delegate(delegate) if delegate.is_sparse => K::SparseMulticastDelegate,
            Type::Delegate(delegate) if delegate.is_multicast => K::InlineMulticastDelegate,
            Type::Delegate(_) => K::Delegate,
            Type::FieldPath(_) => K::FieldPath,
            _ => return None,
        })
    }

    /// The flags that a member or a container's element gets from its type alone.
    pub fn type_flags(&self, ty: &Type) -> P {
        match ty {
            Type::Object(kind, id) => {
                let points_at_instance =
                    !matches!(kind, PointerKind::Subclass | PointerKind::SoftClass | PointerKind::Interface);
                let is_instanced = self.record(*id).flags.contains(ClassFlags::DEFAULT_TO_INSTANCED);
                when(*kind != PointerKind::Raw, P::UOBJECT_WRAPPER)
                    | when(*kind == PointerKind::ObjectPtr, P::TOBJECT_PTR)
                    | when(points_at_instance && is_instanced, P::INSTANCED_REFERENCE | P::EXPORT_OBJECT)
            }
            Type::Record(id) => {
                let holds = self.record(*id).flags.contains(ClassFlags::HAS_INSTANCED_REFERENCE);
                when(holds, P::CONTAINS_INSTANCED_REFERENCE)
            }
            Type::Delegate(_) => P::INSTANCED_REFERENCE,
            Type::Reference(inner) | Type::FixedArray(inner, _) => self.type_flags(inner),
            Type::Array(inner) | Type::Set(inner) | Type::Optional(inner) => {
                contained(self.type_flags(inner))
            }
            Type::Map(key, value) => {
                contained(self.type_flags(value) | (self.type_flags(key) & HOLDS_INSTANCED))
            }
            _ => P::empty(),
        }
    }
}

/// A container is not itself an instanced reference: it contains them.
fn contained(element: P) -> P {
    (element - P::INSTANCED_REFERENCE)
        | when(element.intersects(HOLDS_INSTANCED), P::CONTAINS_INSTANCED_REFERENCE)
}
