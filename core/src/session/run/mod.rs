//! Running a project's code, and what the run recorded.
