//! The code that the header tool generates for a project.
