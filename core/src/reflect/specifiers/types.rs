//! The specifiers of `UCLASS`, `UINTERFACE`, `USTRUCT` and `UENUM`.

use super::{Specifier, bits, directive, flags, metadata, undoes};
use crate::reflect::ClassFlags as C;

#[rustfmt::skip]
pub(super) const CLASS: &[Specifier] = &[
    flags("Abstract", bits!(C: ABSTRACT), "It cannot be spawned or placed. Derived classes can."),
    flags("MinimalAPI", bits!(C: MINIMAL_API), "Other modules can cast to it, and cannot call its functions."),
    flags("Const", bits!(C: CONST), "Blueprint cannot change its instances. Inherited."),
    flags("Transient", bits!(C: TRANSIENT), "Its instances are never saved. Inherited."),
    undoes("NonTransient", bits!(C: TRANSIENT), "Takes back an inherited `Transient`."),
    flags("Optional", bits!(C: OPTIONAL), "Its instances may be left out of a packaged game. Inherited."),
    flags("NotPlaceable", bits!(C: NOT_PLACEABLE), "The editor cannot place it in a level. Inherited."),
    undoes("Placeable", bits!(C: NOT_PLACEABLE), "Takes back an inherited `NotPlaceable`."),
    flags("Deprecated", bits!(C: DEPRECATED | NOT_PLACEABLE), "Its instances are loaded, and no longer saved. Inherited."),
    flags("DefaultToInstanced", bits!(C: DEFAULT_TO_INSTANCED), "Every property that points at it is an instanced reference. Inherited."),
    flags("EditInlineNew", bits!(C: EDIT_INLINE_NEW), "The Details panel can create one inside an `Instanced` property. Inherited."),
    undoes("NotEditInlineNew", bits!(C: EDIT_INLINE_NEW), "Takes back an inherited `EditInlineNew`."),
    flags("CollapseCategories", bits!(C: COLLAPSE_CATEGORIES), "The Details panel lists its properties without headings. Inherited."),
    undoes("DontCollapseCategories", bits!(C: COLLAPSE_CATEGORIES), "Takes back an inherited `CollapseCategories`."),
    flags("HideDropdown", bits!(C: HIDE_DROP_DOWN), "The editor's class pickers leave it out."),
    flags("Hidden", bits!(C: HIDDEN), "The editor's class browser leaves it out."),
    directive("Config", "Names the `.ini` file of its `Config` properties. Inherited."),
    flags("DefaultConfig", bits!(C: DEFAULT_CONFIG), "Its settings are saved to the project's default `.ini` file."),
    flags("GlobalUserConfig", bits!(C: GLOBAL_USER_CONFIG), "Its settings are saved for the user, across projects."),
    flags("ProjectUserConfig", bits!(C: PROJECT_USER_CONFIG), "Its settings are saved for the user of this project."),
    flags("PerObjectConfig", bits!(C: PER_OBJECT_CONFIG), "Each object has its own `.ini` section."),
    flags("PerPlatformConfig", bits!(C: PER_PLATFORM_CONFIG), "Each platform has its own settings."),
    flags("ConfigDoNotCheckDefaults", bits!(C: CONFIG_DO_NOT_CHECK_DEFAULTS), "Its settings are saved even where they equal the defaults."),
    metadata("EditorConfig", "Names the JSON file of its editor settings."),
    flags("Intrinsic", bits!(C: INTRINSIC), "The class is registered by hand, without generated code."),
    flags("MatchedSerializers", bits!(C: MATCHED_SERIALIZERS), "It has both forms of `Serialize`."),
    flags("Interface", bits!(C: INTERFACE), "It is an interface class."),
    flags("NeedsDeferredDependencyLoading", bits!(C: NEEDS_DEFERRED_DEPENDENCY_LOADING), "The loader resolves its dependencies late. Inherited."),
    directive("Within", "Its Outer must be of the named class. Inherited."),
    directive("NoExport", "The header tool writes no declarations for it."),
    directive("CustomConstructor", "The header tool declares no constructor for it."),
    directive("CustomFieldNotify", "The header tool writes no field notification code for it."),
    metadata("ClassGroup", "The group under which the editor's menus list it."),
    metadata("HideCategories", "The Details panel hides these categories."),
    metadata("ShowCategories", "Takes back inherited `HideCategories`."),
    metadata("HideFunctions", "Blueprint's menus hide these functions."),
    metadata("ShowFunctions", "Takes back inherited `HideFunctions`."),
    metadata("AutoExpandCategories", "The Details panel opens these categories."),
    metadata("AutoCollapseCategories", "The Details panel folds these categories."),
    metadata("DontAutoCollapseCategories", "Takes back inherited `AutoCollapseCategories`."),
    metadata("PrioritizeCategories", "The Details panel lists these categories first."),
    metadata("AdvancedClassDisplay", "The Details panel folds all its properties away under Advanced."),
    metadata("ConversionRoot", "The editor converts actors only within this family."),
    metadata("ComponentWrapperClass", "The actor exists only to carry one component."),
];

#[rustfmt::skip]
pub(super) const STRUCT: &[Specifier] = &[
    directive("Atomic", "It is always saved whole, never as a difference."),
    directive("Immutable", "It is saved without tags, so its members can never change."),
    directive("NoExport", "The header tool writes no declarations for it."),
    directive("HasDefaults", "Its constructor must run, even for a function's parameter."),
    directive("HasNoOpConstructor", "It has a constructor that leaves it uninitialised."),
    directive("IsAlwaysAccessible", "Generated code can always see its declaration."),
    directive("IsCoreType", "It is declared in the Core module."),
];

#[rustfmt::skip]
pub(super) const ENUM: &[Specifier] = &[
    directive("Flags", "Its values are bits, to be combined."),
];
