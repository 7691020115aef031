//! The `reflect` layer.
