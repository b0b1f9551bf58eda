//! The flags that choose the form of an answer.

use std::io::{self, Write};

use clap::Args;
use pourtable::internal::cli::json;
use pourtable::internal::cli::output::Output;
use pourtable::internal::cli::question::Question;

/// How much of an answer to print, and in what form.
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
}

impl Style {
    /// Whether answers are as the online judges expect them.
    pub fn is_plain(self) -> bool {
        !(self.moves || self.steps || self.json)
    }

    /// Writes the answer, short of its steps, for piles or for jugs with a goal.
    pub fn write_moves(
        self,
        out: &mut Output,
        question: Question<'_>,
        moves: Option<u32>,
    ) -> io::Result<()> {
        match moves {
            _ if self.json => json::write_moves(out, question, moves),
            _ if !self.moves => out.write_all(&[b'0' + u8::from(moves.is_some()), b'\n']),
            Some(moves) => out.number(moves, b'\n'),
            None => out.write_all(b"-\n"),
        }
    }
}
