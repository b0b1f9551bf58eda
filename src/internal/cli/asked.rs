//! What is asked of each row, from the flags that `pourtable` and `draw` share.

use clap::builder::PossibleValue;

use super::arguments::Range;
use super::exit::say;
use super::hints;
use crate::container::Kind;
use crate::internal::puzzle::question::{C, Place, Question};
use crate::internal::puzzle::solver::Solver;
use crate::internal::puzzle::target::{BadGoal, Target};
use crate::internal::rows::wanted::Wanted;
use crate::internal::rows::{Row, loose};
use crate::internal::text::failure::Failure;

/// The value of `--full`.
#[derive(Clone, Copy, clap::ValueEnum)]
#[allow(missing_docs, reason = "clap would list each letter's comment in the help")]
pub enum Jug {
    A,
    B,
    C,
}

impl clap::ValueEnum for Place {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Either, Self::A, Self::B, Self::Total]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(["either", "a", "b", "total"][*self as usize]))
    }
}

/// A kind of puzzle, and the flags of these names.
#[allow(missing_docs, reason = "the flags' help is the documentation")]
pub struct Asked {
    pub kind: Kind,
    pub goal: Option<String>,
    pub goal_column: Option<String>,
    pub full: Option<Jug>,
    pub place: Option<Place>,
}

impl Asked {
    /// With no flags.
    pub fn plainly(kind: Kind) -> Self {
        Self { kind, goal: None, goal_column: None, full: None, place: None }
    }

    /// Refuses flags that do not go together. `program` and `numbers` are for the remedy.
    pub fn check(&self, program: &str, numbers: &[String]) -> Result<(), Failure> {
        Err(Failure::Usage(match (self.kind, &self.goal) {
            (Kind::Stones, Some(_)) => "--goal is for jugs: piles are to be made equal".to_owned(),
            (Kind::Tap, Some(goal)) => format!(
                "with a tap, the third number is the goal: use `{}`",
                hints::tap_call(program, numbers, Some(goal))
            ),
            (Kind::Stones | Kind::Tap, _) if self.full.is_some() => "--full is for jugs".to_owned(),
            (Kind::Stones | Kind::Jugs, _) if self.place.is_some() => "--in is for tap".to_owned(),
            _ if self.lists_amounts() && self.full() != C => {
                "--full a and --full b need a goal, as the amounts are those of a full C".to_owned()
            }
            _ => return Ok(()),
        }))
    }

    /// Whether these are jugs with no goal.
    pub(super) fn lists_amounts(&self) -> bool {
        self.kind == Kind::Jugs && self.goal.is_none() && self.goal_column.is_none()
    }

    /// The question for every row. Jugs have none without `--goal`.
    pub(crate) fn question(&self, solver: &Solver<'_>) -> Result<Option<Question>, BadGoal> {
        match self.kind {
            Kind::Stones => Ok(Some(Question::Stones)),
            Kind::Jugs => self.goal.as_deref().map(|goal| self.with_goal(solver, goal)).transpose(),
            Kind::Tap => Ok(Some(self.with_tap(None))),
        }
    }

    /// The question for jugs with this goal.
    pub(super) fn with_goal(&self, solver: &Solver<'_>, goal: &str) -> Result<Question, BadGoal> {
        Ok(Question::Jugs(self.full(), Target::read(goal, self.kind, 3, solver.max(self.kind))?))
    }

    /// The question for a tap, given the text of an amount that is too large for its row.
    pub(super) fn with_tap(&self, too_large: Option<&str>) -> Question {
        Question::Tap(self.place.unwrap_or(Place::Either), too_large.map(str::to_owned))
    }

    pub(super) fn wanted(&self, solver: &Solver<'_>) -> Wanted {
        let wanted = Range::of(solver, self.kind).wanted();
        let jugs = if let Some(Place::Total) = self.place { 2 } else { 1 };
        Wanted { free_last: wanted.free_last.map(|bound| jugs * bound), ..wanted }
    }

    /// The question and the row that the arguments give.
    pub fn read(
        &self,
        solver: &Solver<'_>,
        words: &[String],
    ) -> Result<(Option<Question>, Row), Failure> {
        let (row, last) = loose::from_arguments(words, &self.wanted(solver)).map_err(|cause| {
            let hint = hints::for_arguments(self.kind, self.goal.as_deref(), words, &cause);
            let hint = hint.map_or(String::new(), |hint| format!("\nhint: {hint}"));
            Failure::Usage(Range::of(solver, self.kind).explain(&cause) + &hint)
        })?;
        Ok((
            if row[2] == u32::MAX {
                Some(self.with_tap(Some(&last)))
            } else {
                self.question(solver)?
            },
            row,
        ))
    }

    /// Most books write the full jug first. Tells whether this gave a hint about that.
    pub fn hint_at_full_jug(
        &self,
        solver: &Solver<'_>,
        question: Option<&Question>,
        row: Row,
    ) -> bool {
        let better = question
            .filter(|_| self.full.is_none())
            .and_then(|question| solver.better_full_jug(question, row));
        better
            .inspect(|&jug| say(format_args!("hint: {}", hints::for_full_jug(row, jug))))
            .is_some()
    }

    fn full(&self) -> usize {
        self.full.map_or(C, |jug| jug as usize)
    }
}
