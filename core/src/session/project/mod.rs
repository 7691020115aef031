//! What the header tool makes of a set of sources.
