//! From bytes to numbered lines, and from lines to checked pairs.

pub mod clean;
pub mod layout;
pub mod lines;
mod words;
