//! Large synthetic heaps, for timing the collector.
