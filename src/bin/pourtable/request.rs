//! The arguments that every puzzle takes.

use std::path::PathBuf;

use clap::Args;

use crate::style::Style;

#[derive(Args)]
pub struct Request {
    /// The three numbers. Without them, rows are read from --input or standard input
    #[arg(value_name = "A B C", allow_negative_numbers = true)]
    pub numbers: Vec<String>,
    /// Read rows from this text or CSV file
    #[arg(long, value_name = "FILE", conflicts_with = "numbers")]
    pub input: Option<PathBuf>,
    #[command(flatten)]
    pub style: Style,
    /// Answer from this table file instead of the embedded one
    #[arg(long, value_name = "FILE")]
    pub table: Option<PathBuf>,
}
