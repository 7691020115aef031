//! Common keys of `meta = (...)`. The header tool accepts any key, so these serve only to explain.

use super::{Specifier, metadata};

#[rustfmt::skip]
pub(super) const KEYS: &[Specifier] = &[
    metadata("ToolTip", "The editor's tooltip. Without it, the comment above the declaration is used."),
    metadata("ClampMin", "The least value that the Details panel accepts. C++ and Blueprint can still set less."),
    metadata("ClampMax", "The greatest value that the Details panel accepts. C++ and Blueprint can still set more."),
    metadata("UIMin", "Where the Details panel's slider starts. A smaller value can be typed."),
    metadata("UIMax", "Where the Details panel's slider ends. A greater value can be typed."),
    metadata("Units", "The unit that the Details panel shows beside the number."),
    metadata("EditCondition", "The Details panel disables the row unless this expression holds."),
    metadata("EditConditionHides", "The row is hidden, not disabled, while its `EditCondition` fails."),
    metadata("InlineEditConditionToggle", "This switch is drawn inside the row that it enables."),
    metadata("MultiLine", "The Details panel lets the text have several lines."),
    metadata("TitleProperty", "The member that labels each element of an array of structs."),
    metadata("AllowedClasses", "The classes that the asset picker offers."),
    metadata("MustImplement", "The class picker offers only classes with this interface."),
    metadata("MakeEditWidget", "The level viewport shows a handle for dragging this vector or transform."),
    metadata("Bitmask", "The Details panel edits the integer as a set of flags."),
    metadata("AllowPrivateAccess", "Lets `BlueprintReadOnly` or `BlueprintReadWrite` stand on a private member."),
    metadata("ExposeOnSpawn", "The Blueprint node that spawns the class gets a pin for this property."),
    metadata("BindWidget", "The widget Blueprint must hold a widget of this name, which the property then points at."),
    metadata("BindWidgetOptional", "`BindWidget`, for a widget that may be missing."),
    metadata("BlueprintSpawnableComponent", "The editor's Add Component menu lists the class."),
    metadata("WorldContext", "Blueprint fills this parameter with an object from which the world can be found."),
    metadata("DefaultToSelf", "Blueprint fills this parameter with Self, unless its pin is connected."),
    metadata("DeterminesOutputType", "The node's result takes the class given to this parameter."),
    metadata("ExpandEnumAsExecs", "The node gets an execution pin for each value of this enum parameter."),
    metadata("AutoCreateRefTerm", "The pins of these reference parameters may be left unconnected."),
    metadata("CompactNodeTitle", "The node is drawn small, with this title and no pin names."),
    metadata("Keywords", "More words by which Blueprint's search finds the node."),
    metadata("Latent", "The node finishes in a later frame, as Delay does."),
    metadata("DeprecatedFunction", "Compiling a Blueprint that calls it gives a warning."),
    metadata("DeprecationMessage", "What the warning about a deprecated member says."),
];
