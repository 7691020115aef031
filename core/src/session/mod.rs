//! The public face of the model: sources and commands in, plain data out.

pub mod archive;
pub mod blueprint;
pub mod details;
pub mod generated;
pub mod lab;
pub mod layout;
pub mod play;
pub mod project;
pub mod readers;
pub mod run;
pub mod source;
