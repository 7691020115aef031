//! The 32-bit FNV-1a hash. Saved bytes hold its value, so it must be the same on every platform and in every release.

/// It changes whenever any one byte does.
pub(crate) fn fnv1a(bytes: impl IntoIterator<Item = u8>) -> u32 {
    bytes.into_iter().fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
