//! The flags with which `solve` and `draw custom` describe any jug puzzle.

use crate::solver::read;
use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use pourtable::Jug;
use pourtable::common::error::CliError;
use pourtable::common::puzzle::Puzzle;
use pourtable::common::variant::Variant;

#[derive(clap::Args, Default, PartialEq, Eq)]
#[command(about = None, long_about = None)]
pub struct CustomArgs {
    /// What each jug holds at first [default: the largest is full or, with --tap, all are empty]
    #[arg(long, value_name = "STATE", allow_hyphen_values = true)]
    start: Option<String>,
    /// Jugs may also be filled from a tap, and emptied down a drain
    #[arg(long)]
    tap: bool,
    /// With two jugs and a tap: fill this one first, and never have it empty while the other is full
    #[arg(long, value_name = "JUG", value_parser = a_or_b(), ignore_case = true)]
    first: Option<Jug>,
    /// What the best solution has least of: moves, or litres moved [default: moves]
    #[arg(long, value_name = "COST", ignore_case = true)]
    least: Option<Cost>,
    /// If no jug can hold the goal, go for the largest amount below it
    #[arg(long)]
    or_less: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Cost {
    Moves,
    Water,
}

fn a_or_b() -> impl TypedValueParser<Value = Jug> {
    PossibleValuesParser::new(["a", "b"]).try_map(|name: String| Jug::from_str(&name, true))
}

impl CustomArgs {
    pub fn puzzle(&self, capacities: &[String], goal: &str) -> Result<Puzzle, CliError> {
        if capacities.iter().any(|word| word.trim().is_empty()) {
            return Err(CliError::Usage("a capacity is empty".to_owned()));
        }
        let capacities = capacities.join(" ");
        capacities.split_whitespace().try_for_each(|word| refuse_thousands("capacity", word))?;
        refuse_thousands("goal", goal)?;
        let variant = Variant {
            first: self.first,
            least_water: self.least == Some(Cost::Water),
            or_less: self.or_less,
        };
        let flag = |name: &str| format!("--{}", name.replace('_', "-"));
        let puzzle = read::puzzle(&capacities, self.start.as_deref(), self.tap, goal);
        puzzle.and_then(|puzzle| read::with_variant(puzzle, variant, flag)).map_err(CliError::Usage)
    }
}

/// Refuses `1,500`, which could be one amount or two.
fn refuse_thousands(part: &str, text: &str) -> Result<(), CliError> {
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    match text.trim().split_once(',') {
        Some((high, low))
            if matches!(high.as_bytes(), [b'1'..=b'9', rest @ ..] if rest.len() < 3)
                && low.len() == 3
                && is_digits(high)
                && is_digits(low) =>
        {
            Err(CliError::Usage(format!(
                "the {part} {high},{low} could be one amount or two: \
                 write {high}{low} for one, or '[{high}, {}]' for two",
                low.parse::<u32>().unwrap_or(0)
            )))
        }
        _ => Ok(()),
    }
}
