//! The flags that choose the form of an answer.

use clap::Args;

#[derive(Args, Clone, Copy)]
pub struct Style {
    /// Print the fewest moves, or - if there is no solution
    #[arg(long, conflicts_with = "steps")]
    pub moves: bool,
    /// Print a shortest solution, or why there is none
    #[arg(long)]
    pub steps: bool,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
    /// Print the input again as CSV, with columns added for the answers
    #[arg(long, conflicts_with_all = ["json", "steps"])]
    pub csv: bool,
}
