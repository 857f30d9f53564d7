//! Every test runs the real binary.

mod arguments;
#[cfg(unix)]
mod docs;
mod formats;
mod games;
mod layouts;
mod limits;
mod oracle;
mod properties;
mod random;
mod saved_files;
mod scoring;
mod shortcut;
mod streams;
mod support;
#[cfg(target_os = "linux")]
mod terminal;
