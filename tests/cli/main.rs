//! Every test runs the real binary.

mod arguments;
mod coprocess;
#[cfg(unix)]
mod docs;
mod fast_path;
mod formats;
mod games;
mod layouts;
mod limits;
mod oracle;
mod properties;
mod random;
mod saved_files;
mod scoring;
#[cfg(unix)]
mod streams;
mod support;
#[cfg(target_os = "linux")]
mod terminal;
