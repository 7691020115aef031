//! The `codegen` layer.
