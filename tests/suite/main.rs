//! The integration tests, as one program so that they link once.

mod accounting;
mod answers;
mod api;
mod batches;
mod columns;
mod damage;

#[cfg(unix)]
mod docs;
mod exports;
mod format;
mod generator;
mod judge;
mod lab;
mod large;
mod layers;
mod oracle;
mod other_tables;
mod page;
#[cfg(target_os = "linux")]
mod progress;
mod query;
#[path = "../../benches/compare/rivals.rs"]
mod rivals;
mod row_forms;
mod row_paths;
mod solutions;
mod stats;
mod support;
mod textbook;
mod writers;
