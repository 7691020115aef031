//! A session: sources, settings and the commands played on them.
