//! The specifiers of `UFUNCTION` and `UDELEGATE`.

use super::{Specifier, bits, directive, flags};
use crate::reflect::FunctionFlags as F;

#[rustfmt::skip]
pub(super) const FUNCTION: &[Specifier] = &[
    flags("BlueprintCallable", bits!(F: BLUEPRINT_CALLABLE), "Blueprint gets a node that calls it."),
    flags("BlueprintPure", bits!(F: BLUEPRINT_CALLABLE | BLUEPRINT_PURE), "Blueprint gets a node without execution pins, evaluated for each use."),
    flags("BlueprintImplementableEvent", bits!(F: EVENT | BLUEPRINT_EVENT), "Blueprint supplies the body. The generated stub calls it through `ProcessEvent`."),
    flags("BlueprintNativeEvent", bits!(F: EVENT | BLUEPRINT_EVENT | NATIVE), "Blueprint may override it. The C++ default goes in `_Implementation`."),
    flags("BlueprintGetter", bits!(F: BLUEPRINT_CALLABLE | BLUEPRINT_PURE), "Blueprint reads a property through it."),
    flags("BlueprintSetter", bits!(F: BLUEPRINT_CALLABLE), "Blueprint writes a property through it."),
    flags("BlueprintAuthorityOnly", bits!(F: BLUEPRINT_AUTHORITY_ONLY), "A call from Blueprint runs only with network authority."),
    flags("BlueprintCosmetic", bits!(F: BLUEPRINT_COSMETIC), "A call from Blueprint is skipped on a dedicated server."),
    flags("Server", bits!(F: NET | EVENT | NET_SERVER), "A call on the owning client runs `_Implementation` on the server."),
    flags("Client", bits!(F: NET | EVENT | NET_CLIENT), "A call on the server runs `_Implementation` on the owning client."),
    flags("NetMulticast", bits!(F: NET | EVENT | NET_MULTICAST), "A call on the server runs `_Implementation` there and on every client."),
    flags("Reliable", bits!(F: NET_RELIABLE), "The network resends the call until it arrives."),
    directive("Unreliable", "The network may drop the call."),
    flags("WithValidation", bits!(F: NET_VALIDATE), "The receiver runs `_Validate` first, and drops the sender if it fails."),
    flags("ServiceRequest", bits!(F: NET | EVENT | NET_RELIABLE | NET_REQUEST), "A request to an online service."),
    flags("ServiceResponse", bits!(F: NET | EVENT | NET_RELIABLE | NET_RESPONSE), "An online service's answer."),
    flags("Exec", bits!(F: EXEC), "The console can call it by name."),
    flags("SealedEvent", bits!(F: FINAL), "Derived classes cannot override this event."),
    directive("CustomThunk", "The header tool writes no `exec` thunk, because you do."),
    directive("Variadic", "Its custom thunk takes further arguments."),
    directive("FieldNotify", "View models can observe its result."),
];
