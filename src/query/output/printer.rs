//! Takes a block of rows to its answers: one batch lookup, and then each answer in the chosen style.

use std::io::{self, Write};

use super::buffer::Output;
use super::csv::{Csv, Echo};
use super::{json, steps};
use crate::common::error::CliError;
use crate::common::question::{Queries, Query, Row};
use crate::common::solver::Solver;
use crate::query::input::{Cells, Header, LineError};
use crate::table::jugs::search::Search;
use crate::table::jugs::walks::Walks;
use crate::table::text::pluralize;
use crate::{Amounts, Move};

/// The form of the answers, by the flags of those names.
#[derive(Clone, Copy, Default)]
pub struct Style {
    pub moves: bool,
    pub steps: bool,
    pub json: bool,
    pub csv: bool,
    /// A wrong row keeps its place among the answers, and does not end the run.
    pub keep_going: bool,
}

/// Answers rows in one style.
pub struct Printer<'a> {
    solver: Solver<'a>,
    style: Style,
    csv: Option<Csv>,
    counts: Vec<Option<u32>>,
    entries: Vec<Walks>,
}

impl<'a> Printer<'a> {
    /// For CSV, this writes the header, with headings for the answers and perhaps for the errors.
    /// `are_lists` says that the answers are the amounts of jugs, and not counts.
    pub fn start(
        out: &mut Output,
        solver: Solver<'a>,
        style: Style,
        header: &Header,
        are_lists: bool,
    ) -> Result<Self, CliError> {
        let answers: &[&str] = match (are_lists, style) {
            (true, Style { csv: true, steps: true, .. }) => {
                return Err(CliError::Usage("with --csv, --steps needs a goal".to_owned()));
            }
            (true, Style { moves: true, .. }) => &["amounts", "moves"],
            (true, _) => &["amounts"],
            (false, Style { steps: true, .. }) => &["solvable", "moves", "steps"],
            (false, _) => &["solvable", "moves"],
        };
        let csv =
            style.csv.then(|| Csv::start(out, header, answers, style.keep_going)).transpose()?;
        Ok(Self { solver, style, csv, counts: Vec::new(), entries: Vec::new() })
    }

    /// Answers some rows. All lookups come first, so that a damaged table leaves the answers before
    /// its entry, and no half of a line.
    pub fn write_rows(
        &mut self,
        out: &mut Output,
        queries: Queries<'_>,
        rows: &[Row],
        mut echo: Echo<'_>,
    ) -> Result<(), CliError> {
        if queries.get(0) == Query::Amounts {
            let found = self.solver.find_entries(rows, &mut self.entries);
            for (&row, entry) in rows.iter().zip(&self.entries) {
                match self.style {
                    // The judges' own question takes a quarter less time with no other style in its way.
                    Style { moves: false, steps: false, json: false, csv: false, .. }
                        if self.solver.covers(Query::Amounts, row) =>
                    {
                        out.amounts(Amounts::new(entry, row[2]))?;
                    }
                    _ => self.write_amounts(out, row, entry, &mut echo)?,
                }
            }
            return Ok(found?);
        }
        let found = self.solver.fewest_of_all(queries, rows, &mut self.counts);
        if !(self.style.steps || self.style.json || self.style.csv) {
            out.counts(&self.counts, self.style.moves)?;
            return Ok(found?);
        }
        for (index, (&row, &moves)) in rows.iter().zip(&self.counts).enumerate() {
            let solve = || self.solver.solve_row(queries.get(index), row);
            let Some(csv) = &self.csv else {
                self.write_answer(out, queries.get(index), row, moves)?;
                continue;
            };
            let solution = if self.style.steps { Some(solve()?) } else { None };
            csv.write_echo(out, row, &mut echo)?;
            csv.write_count(out, moves)?;
            if let Some(solution) = solution {
                csv.separate(out)?;
                csv.write_steps(out, &solution.unwrap_or_default())?;
            }
            csv.end_line(out)?;
        }
        Ok(found?)
    }

    /// Keeps the place of a record that is empty, or wrong.
    pub(crate) fn write_unanswered(
        &self,
        out: &mut Output,
        cells: &Cells<'_>,
        bad: Option<&LineError>,
    ) -> io::Result<()> {
        match (&self.csv, bad) {
            (Some(csv), bad) => csv.write_unanswered(out, cells, bad),
            (None, None) => Ok(()),
            (None, Some(bad)) if self.style.json => {
                json::write_error(out, bad.line, &bad.cause.to_string())
            }
            (None, Some(_)) => out.write_all(b"?\n"),
        }
    }

    #[inline(never)]
    fn write_answer(
        &self,
        out: &mut Output,
        query: Query,
        row: Row,
        moves: Option<u32>,
    ) -> Result<(), CliError> {
        let solution = self.style.steps.then(|| self.solver.solve_row(query, row)).transpose()?;
        let puzzle = query.puzzle(row);
        if self.style.json {
            json::open(out, &puzzle)?;
        }
        Ok(match solution.as_ref().map(Option::as_deref) {
            Some(solution) if self.style.json => {
                json::write_solution(out, &puzzle, solution).and_then(|()| json::close(out))
            }
            Some(solution) => steps::write_solution(out, &puzzle, solution),
            None => json::end_with_moves(out, moves),
        }?)
    }

    #[inline(never)]
    fn write_amounts(
        &self,
        out: &mut Output,
        row: Row,
        entry: &Walks,
        echo: &mut Echo<'_>,
    ) -> Result<(), CliError> {
        let Style { moves, steps, json, .. } = self.style;
        let counts = || self.solver.pour_counts(row, entry);
        let amounts = counts().amounts;
        if let Some(csv) = &self.csv {
            csv.write_echo(out, row, echo)?;
            csv.write_list(out, amounts)?;
            if moves {
                csv.separate(out)?;
                csv.write_list(out, counts().map(|(_, pours)| pours))?;
            }
            csv.end_line(out)?;
        } else if json {
            json::open_amounts(out, row)?;
            out.numbers(amounts, b',', b']')?;
            if moves {
                json::write_ways(out, &mut counts(), &json::write_moves)?;
            } else if steps {
                self.write_ways(out, row)?;
            }
            json::close(out)?;
        } else if moves {
            let mut list = out.list();
            counts().for_each(
                #[inline(always)]
                |(amount, pours)| {
                    list.push(amount, b':');
                    list.push(pours, b' ');
                },
            );
            list.end(b'\n')?;
        } else if steps {
            self.write_ways(out, row)?;
        } else {
            out.numbers(amounts, b' ', b'\n')?;
        }
        Ok(())
    }

    fn write_ways(&self, out: &mut Output, row @ [a, b, c]: Row) -> Result<(), CliError> {
        let (puzzle, search) = (Query::Amounts.puzzle(row), Search::all(row));
        let mut ways = search.answers().into_iter().map(|end| {
            (
                end.state[2],
                search.steps_to(end).iter().map(|step| step.action).collect::<Vec<Move>>(),
            )
        });
        if self.style.json {
            return Ok(json::write_ways(out, &mut ways, &|out, way| {
                json::write_way(out, &puzzle, &way)
            })?);
        }
        for (amount, way) in ways {
            writeln!(
                out,
                "jugs {a} {b} {c}, C full, {amount} in C with A empty: {}",
                pluralize(way.len(), "pour")
            )?;
            steps::write_steps(out, &puzzle, &way)?;
        }
        Ok(())
    }
}
