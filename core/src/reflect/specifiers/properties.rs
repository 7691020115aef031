//! The specifiers of `UPROPERTY` and `UPARAM`.

use super::{Specifier, bits, directive, flags};
use crate::reflect::PropertyFlags as P;

#[rustfmt::skip]
pub(super) const PROPERTY: &[Specifier] = &[
    flags("EditAnywhere", bits!(P: EDIT), "The Details panel can change it, on class defaults and on instances."),
    flags("EditDefaultsOnly", bits!(P: EDIT | DISABLE_EDIT_ON_INSTANCE), "The Details panel can change it on class defaults only."),
    flags("EditInstanceOnly", bits!(P: EDIT | DISABLE_EDIT_ON_TEMPLATE), "The Details panel can change it on instances only."),
    flags("VisibleAnywhere", bits!(P: EDIT | EDIT_CONST), "The Details panel shows it, read-only."),
    flags("VisibleDefaultsOnly", bits!(P: EDIT | EDIT_CONST | DISABLE_EDIT_ON_INSTANCE), "The Details panel shows it, read-only, on class defaults."),
    flags("VisibleInstanceOnly", bits!(P: EDIT | EDIT_CONST | DISABLE_EDIT_ON_TEMPLATE), "The Details panel shows it, read-only, on instances."),
    flags("BlueprintReadWrite", bits!(P: BLUEPRINT_VISIBLE), "Blueprint gets a Get and a Set node for it."),
    flags("BlueprintReadOnly", bits!(P: BLUEPRINT_VISIBLE | BLUEPRINT_READ_ONLY), "Blueprint gets a Get node for it."),
    flags("BlueprintGetter", bits!(P: BLUEPRINT_VISIBLE), "Blueprint reads it through the named function."),
    flags("BlueprintSetter", bits!(P: BLUEPRINT_VISIBLE), "Blueprint writes it through the named function."),
    flags("BlueprintAssignable", bits!(P: BLUEPRINT_ASSIGNABLE), "Blueprint may bind events to this multicast delegate."),
    flags("BlueprintCallable", bits!(P: BLUEPRINT_CALLABLE), "Blueprint may broadcast this multicast delegate."),
    flags("BlueprintAuthorityOnly", bits!(P: BLUEPRINT_AUTHORITY_ONLY), "This delegate accepts only events that run on the server."),
    flags("Replicated", bits!(P: NET), "Replication sends its changes from the server to clients."),
    flags("ReplicatedUsing", bits!(P: NET | REP_NOTIFY), "Replicated, and the client calls the named function when a change arrives."),
    flags("NotReplicated", bits!(P: REP_SKIP), "Replication leaves this member of a struct out."),
    flags("Transient", bits!(P: TRANSIENT), "Saving skips it. The collector still follows it."),
    flags("DuplicateTransient", bits!(P: DUPLICATE_TRANSIENT), "Duplicating the object does not copy it."),
    flags("NonPIEDuplicateTransient", bits!(P: NON_PIE_DUPLICATE_TRANSIENT), "Only duplication for Play In Editor copies it."),
    flags("NonPIETransient", bits!(P: NON_PIE_DUPLICATE_TRANSIENT), "An older spelling of `NonPIEDuplicateTransient`."),
    flags("TextExportTransient", bits!(P: TEXT_EXPORT_TRANSIENT), "Copy and paste in the editor skips it."),
    flags("SkipSerialization", bits!(P: SKIP_SERIALIZATION), "Saving skips it, but copy and paste does not."),
    flags("SaveGame", bits!(P: SAVE_GAME), "An archive with `ArIsSaveGame` writes only such members. `SaveGameToSlot` ignores the flag."),
    flags("Config", bits!(P: CONFIG), "Its default is read from the class's `.ini` file."),
    flags("GlobalConfig", bits!(P: CONFIG | GLOBAL_CONFIG), "Read from the `.ini` section of this class, for derived classes too."),
    flags("Instanced", bits!(P: PERSISTENT_INSTANCE | EXPORT_OBJECT | INSTANCED_REFERENCE), "Each instance gets its own copy of the object, edited in place."),
    flags("Export", bits!(P: EXPORT_OBJECT), "Copying the owner copies the object too, not just the reference."),
    flags("NoClear", bits!(P: NO_CLEAR), "The Details panel cannot set it to None."),
    flags("EditFixedSize", bits!(P: EDIT_FIXED_SIZE), "The Details panel can change the elements, and not their number."),
    flags("Interp", bits!(P: EDIT | BLUEPRINT_VISIBLE | INTERP), "Sequencer can animate it."),
    flags("NonTransactional", bits!(P: NON_TRANSACTIONAL), "The editor's undo ignores it."),
    flags("AssetRegistrySearchable", bits!(P: ASSET_REGISTRY_SEARCHABLE), "The asset registry lists its value without loading the asset."),
    flags("SimpleDisplay", bits!(P: SIMPLE_DISPLAY), "The Details panel always shows it."),
    flags("AdvancedDisplay", bits!(P: ADVANCED_DISPLAY), "The Details panel folds it away under Advanced."),
    directive("Getter", "Reflection reads it through a C++ getter."),
    directive("Setter", "Reflection writes it through a C++ setter."),
    directive("FieldNotify", "View models can observe its changes."),
];

#[rustfmt::skip]
pub(super) const PARAM: &[Specifier] = &[
    flags("ref", bits!(P: OUT_PARM | REFERENCE_PARM), "Blueprint shows this reference as an input pin, not as an output."),
    flags("Const", bits!(P: CONST_PARM), "Blueprint treats the parameter as constant."),
    flags("NotReplicated", bits!(P: REP_SKIP), "A service request leaves it out."),
    flags("Required", bits!(P: REQUIRED_PARM), "Blueprint demands that the pin is connected."),
];
