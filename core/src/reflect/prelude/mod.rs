//! The engine's types, declared in C++ and read by the same header tool as the reader's code.
//!
//! A prelude header needs no includes and no `GENERATED_BODY()`. It says in `meta` what the real tool
//! would learn from members that the model leaves out:
//!
//! | Key | Meaning |
//! |---|---|
//! | `HasInstancedReference` | The real type holds an instanced reference, such as a component. |
//! | `HasDefaults` | A parameter of this struct gives its function `FUNC_HasDefaults`. |
//! | `Size`, `EditorSize`, `Align` | The real size in bytes. Without `Size` it is shown as unknown. |

mod runtime;
