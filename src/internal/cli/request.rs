//! The arguments that every puzzle takes.

use std::path::PathBuf;

use clap::Args;

use super::table_file::TableChoice;
use crate::internal::text::printer::Style;

/// What `pourtable` is to read, and the form of its answers.
#[derive(Args)]
#[command(about = None, long_about = None)]
pub struct Request {
    /// A, B and C, or for tap A, B and the goal. Without them, rows are read from --input or standard input
    #[arg(value_name = "NUMBER", allow_negative_numbers = true)]
    pub(crate) numbers: Vec<String>,
    /// Read rows from this text or CSV file
    #[arg(long, value_name = "FILE", conflicts_with = "numbers")]
    pub(crate) input: Option<PathBuf>,
    /// The header's names for the three numbers
    #[arg(long, value_name = "X,Y,Z", value_parser = three_names, conflicts_with = "numbers")]
    pub(crate) columns: Option<[String; 3]>,
    /// Report a bad row and go on. The exit code is then 2
    #[arg(long, conflicts_with = "numbers")]
    pub(crate) keep_going: bool,
    /// Print the fewest moves, or - if there is no solution
    #[arg(long, conflicts_with = "steps")]
    moves: bool,
    /// Print a shortest solution, or why there is none
    #[arg(long)]
    steps: bool,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    /// Print the input again as CSV, with columns added for the answers
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// The table to answer from.
    #[command(flatten)]
    pub table: TableChoice,
}

impl Request {
    pub(super) fn style(&self) -> Style {
        Style { moves: self.moves, steps: self.steps, json: self.json, csv: self.csv }
    }
}

/// Reads a column's name, in any letter case.
pub fn column_name(text: &str) -> Result<String, &'static str> {
    let name = text.trim().replace(char::is_whitespace, " ").to_lowercase();
    if name.is_empty() { Err("a name is empty") } else { Ok(name) }
}

fn three_names(text: &str) -> Result<[String; 3], &'static str> {
    let names: Vec<String> = text.split(',').map(column_name).collect::<Result<_, _>>()?;
    let names = <[String; 3]>::try_from(names).ok().filter(|[a, b, c]| a != b && b != c && a != c);
    names.ok_or("expected three different names, with commas between them")
}
