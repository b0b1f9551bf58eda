//! A puzzle as a row of pictures: its solution, or only its start and goal.

use super::panel::{Frame, Vessel};
use super::steps;
use crate::internal::cli::explain::{counted, why_not_stones};
use crate::internal::cli::failure::Failure;
use crate::internal::cli::question::AnyStep;
use crate::internal::lab::action::{Action, letter};
use crate::internal::lab::custom::goal::JugGoal;
use crate::internal::lab::custom::puzzle::JugPuzzle;
use crate::internal::lab::custom::{obstacle, search};
use crate::internal::rows::Row;
use crate::jugs::goal::Goal;
use crate::stones::table::StonesTable;

/// Each move, and the amounts after it.
type Moves = Vec<(Action, Vec<u32>)>;

/// A puzzle to draw.
pub enum Scene<'a> {
    /// Three piles.
    Piles(StonesTable<'a>, Row),
    /// Three jugs, or two and a tap.
    Jugs(JugPuzzle),
}

impl Scene<'_> {
    /// Each step of a shortest solution, or the puzzle and why it has none.
    pub fn solution(&self) -> Result<String, Failure> {
        let moves = match self.solve()? {
            Ok(moves) => moves,
            Err(reason) => {
                return Ok(self.puzzle(&[&self.aim(), &format!("No solution: {reason}.")]));
            }
        };
        let mut frames = vec![self.start()];
        for (number, (action, amounts)) in (1..).zip(&moves) {
            let heading = format!("{number}. {action}").replace("->", " → ");
            frames.push(Frame { action: Some(*action), ..self.frame(heading, amounts) });
        }
        for (index, vessel) in frames[moves.len()].vessels.iter_mut().enumerate() {
            vessel.is_goal = self.jugs().is_none_or(|puzzle| match puzzle.goal() {
                JugGoal::AnyJug(amount) => vessel.amount == *amount,
                JugGoal::State(cells) => cells[index].is_some(),
            });
        }
        let summary = format!("{} It takes {}.", self.aim(), counted(moves.len(), "move"));
        Ok(self.draw(&[&summary], &frames))
    }

    /// The rules, the start and the goal, with no hint of the answer.
    pub fn worksheet(&self) -> String {
        self.puzzle(&[&self.aim(), self.rules()])
    }

    /// The same for jugs with no goal, which ask for amounts.
    pub fn amounts_worksheet(capacities: Row) -> String {
        let scene =
            Self::Jugs(JugPuzzle::three_jugs(capacities, Goal::State([Some(0), None, None])));
        scene.puzzle(&["Which amounts can C hold while A is empty?", scene.rules()])
    }

    fn puzzle(&self, captions: &[&str]) -> String {
        self.draw(captions, &[self.start(), self.goal()])
    }

    fn draw(&self, captions: &[&str], frames: &[Frame]) -> String {
        let has_tap = self.jugs().is_some_and(JugPuzzle::has_tap);
        let title = match self {
            Self::Piles(_, piles) => format!("Piles of {} stones", listed(piles)),
            Self::Jugs(puzzle) => jugs_title(puzzle.capacities()),
        };
        steps::draw(&(title + if has_tap { ", and a tap" } else { "" }), captions, frames, has_tap)
    }

    fn jugs(&self) -> Option<&JugPuzzle> {
        if let Self::Jugs(puzzle) = self { Some(puzzle) } else { None }
    }

    /// A shortest solution, or why there is none.
    fn solve(&self) -> Result<Result<Moves, String>, Failure> {
        Ok(match self {
            &Self::Piles(table, piles @ [a, b, c]) => (table.steps(a, b, c)?)
                .map(|steps| {
                    steps.iter().map(|step| (step.action.into(), step.state.into())).collect()
                })
                .ok_or_else(|| why_not_stones(piles)),
            Self::Jugs(puzzle) => (search::solve(puzzle)?)
                .map(|steps| steps.iter().map(|step| (step.action, step.state().into())).collect())
                .ok_or_else(|| obstacle::why_not(puzzle)),
        })
    }

    fn rules(&self) -> &'static str {
        match self.jugs().map(JugPuzzle::has_tap) {
            None => "A move doubles one pile, with stones from a larger one.",
            Some(false) => {
                "A move pours one jug into another, until it is empty or the other is full."
            }
            Some(true) => {
                "A move fills a jug, empties it, or pours it into the other until it is empty or \
                 the other is full."
            }
        }
    }

    fn aim(&self) -> String {
        let litres = |amount: u32| match amount {
            u32::MAX => format!("{amount} litres or more"),
            _ => counted(amount as usize, "litre"),
        };
        let aim = match self.jugs().map(JugPuzzle::goal) {
            None => "equal piles".to_owned(),
            Some(&JugGoal::AnyJug(amount)) => format!("{} in any jug", litres(amount)),
            Some(JugGoal::State(cells)) => {
                let part = |(jug, cell): (u8, &Option<u32>)| {
                    format!("{} in {}", cell.map_or("any amount".to_owned(), litres), letter(jug))
                };
                listed(&(0..).zip(cells).map(part).collect::<Vec<String>>())
            }
        };
        format!("Goal: {aim}.")
    }

    fn start(&self) -> Frame {
        let heading = "Start".to_owned();
        match self {
            Self::Piles(_, piles) => self.frame(heading, piles),
            Self::Jugs(puzzle) => self.frame(heading, &puzzle.amounts(puzzle.start())),
        }
    }

    fn goal(&self) -> Frame {
        let mut frame = Frame { heading: "Goal".to_owned(), ..self.start() };
        let even = frame.vessels.iter().map(|vessel| vessel.amount).sum::<u32>() / 3;
        // The caption has room for a longer number.
        let short = |amount: u32| if amount < 1000 { amount.to_string() } else { "…".to_owned() };
        for (index, vessel) in frame.vessels.iter_mut().enumerate() {
            (vessel.amount, vessel.note, vessel.is_goal) = match self.jugs().map(JugPuzzle::goal) {
                None => (even, "=".to_owned(), true),
                Some(&JugGoal::AnyJug(amount)) => {
                    frame.goal_line = Some(amount);
                    let fits = Some(amount) <= vessel.capacity;
                    (0, if fits { format!("{amount}?") } else { "?".to_owned() }, fits)
                }
                Some(JugGoal::State(cells)) => match cells[index] {
                    Some(amount) => (amount, short(amount), true),
                    None => (0, "?".to_owned(), false),
                },
            };
        }
        frame
    }

    fn frame(&self, heading: String, amounts: &[u32]) -> Frame {
        let vessel = |(index, &amount): (usize, &u32)| Vessel {
            capacity: self.jugs().map(|puzzle| puzzle.capacities()[index]),
            amount,
            note: amount.to_string(),
            is_goal: false,
        };
        let vessels = amounts.iter().enumerate().map(vessel).collect();
        Frame { heading, action: None, vessels, goal_line: None }
    }
}

/// The title of any picture of these jugs.
pub fn jugs_title(capacities: &[u32]) -> String {
    format!("Jugs of {} litres", listed(capacities))
}

/// Two or more items, as in `3, 5 and 8`.
fn listed(items: &[impl ToString]) -> String {
    let mut items: Vec<String> = items.iter().map(ToString::to_string).collect();
    let last = items.pop().unwrap_or_default();
    format!("{} and {last}", items.join(", "))
}
