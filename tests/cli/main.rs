//! Every test runs the real binary.

#[cfg(unix)]
mod advice;
mod alphabets;
mod arguments;
mod causes;
mod cells;
mod check;
mod columns;
mod coprocess;
mod ditto_marks;
mod ditto_properties;
#[cfg(unix)]
mod docs;
mod fast_path;
mod files;
mod formats;
mod games;
mod layouts;
mod limits;
mod long_output;
mod lost_rows;
mod marks;
mod open_quote;
mod oracle;
mod properties;
mod ragged_rows;
mod random;
mod random_table;
#[cfg(unix)]
mod recipes;
mod rivals;
mod saved_files;
mod scoring;
mod second_header;
mod separators;
mod shown_rows;
#[cfg(unix)]
mod streams;
mod support;
mod table_properties;
mod tables;
#[cfg(target_os = "linux")]
mod terminal;
mod wrapped_headers;
