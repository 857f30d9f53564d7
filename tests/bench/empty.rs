//! The least that starting a Rust program can cost, for the benchmark to compare with.

fn main() {}
