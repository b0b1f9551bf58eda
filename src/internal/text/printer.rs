//! Prints the answer to each row, in the chosen style.

use std::io::{self, Write};

use super::batch::{self, Sieve};
use super::csv::Csv;
use super::failure::Failure;
use super::output::Output;
use super::{json, steps};
use crate::internal::puzzle::action::Action;
use crate::internal::puzzle::question::{Question, with_a_empty};
use crate::internal::puzzle::solver::Solver;
use crate::internal::rows::Row;
use crate::internal::rows::error::BadLine;
use crate::internal::rows::header::Headings;
use crate::internal::words::phrase::{counted, joined};

/// The form of the answers, by the flags of those names.
#[derive(Clone, Copy, Default)]
#[allow(missing_docs, reason = "the flags' help is the documentation")]
pub struct Style {
    pub moves: bool,
    pub steps: bool,
    pub json: bool,
    pub csv: bool,
}

/// Where a method takes an optional question, jugs with none are asked for their amounts.
pub(crate) struct Printer<'a> {
    solver: Solver<'a>,
    style: Style,
    csv: Option<Csv>,
    sieve: Sieve,
}

impl<'a> Printer<'a> {
    /// With `style.csv`, [`Self::write_header`] must come first.
    pub(crate) fn new(solver: Solver<'a>, style: Style) -> Self {
        Self { solver, style, csv: None, sieve: Sieve::default() }
    }

    /// With `style.csv`: writes these headings, and those of the answers and perhaps the errors.
    pub(crate) fn write_header(
        &mut self,
        out: &mut Output,
        headings: &Headings,
        lists_amounts: bool,
        has_errors: bool,
    ) -> io::Result<()> {
        let answers: &[&str] = match (lists_amounts, self.style) {
            (_, Style { csv: false, .. }) => return Ok(()),
            (true, Style { moves: true, .. }) => &["amounts", "moves"],
            (true, _) => &["amounts"],
            (false, Style { steps: true, .. }) => &["solvable", "moves", "steps"],
            (false, _) => &["solvable", "moves"],
        };
        self.csv = Some(Csv::start(out, headings, answers, has_errors)?);
        Ok(())
    }

    /// Answers some rows. `lines` is their CSV, or is empty if their cells are just the numbers.
    pub(crate) fn write_rows(
        &mut self,
        out: &mut Output,
        question: Option<&Question>,
        rows: &[Row],
        lines: &[u8],
    ) -> Result<(), Failure> {
        let Style { moves, steps, json, csv } = self.style;
        match question {
            None if !(moves || steps || json || csv) => {
                batch::write_amounts(&self.solver.jugs, rows, out)
            }
            None if json && !(moves || steps) => {
                batch::write_amounts_as_json(&self.solver.jugs, rows, out)
            }
            None if moves && !(json || csv) => {
                batch::write_pour_counts(&self.solver.jugs, rows, out)
            }
            Some(Question::Stones) if !(moves || steps || json || csv) => {
                batch::write_verdicts(&self.solver.stones, &mut self.sieve, rows, out)
            }
            Some(question) if !(steps || json || csv) => {
                batch::write_counts(&self.solver, question, moves, rows, out)
            }
            _ => {
                let (mut ends, mut start) = (memchr::memchr_iter(b'\n', lines), 0);
                rows.iter().try_for_each(|&row| {
                    let line =
                        ends.next().map(|end| &lines[std::mem::replace(&mut start, end + 1)..end]);
                    self.write(out, question, row, &|csv, out| csv.write_clean(out, row, line))
                })
            }
        }
    }

    /// Answers the row in a record that has these cells.
    pub(crate) fn write_record(
        &mut self,
        out: &mut Output,
        question: Option<&Question>,
        row: Row,
        cells: &[&[u8]],
    ) -> Result<(), Failure> {
        match self.csv {
            Some(_) => self.write(out, question, row, &|csv, out| csv.write_cells(out, cells)),
            None => self.write_rows(out, question, &[row], &[]),
        }
    }

    /// Keeps the place of a record that is empty, or wrong.
    pub(crate) fn write_unanswered(
        &self,
        out: &mut Output,
        cells: &[&[u8]],
        bad: Option<&BadLine>,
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

    /// Each lookup comes before any output, so that a damaged table leaves no half of a line.
    #[inline]
    fn write(
        &self,
        out: &mut Output,
        question: Option<&Question>,
        row: Row,
        cells: WriteCells<'_>,
    ) -> Result<(), Failure> {
        match question {
            Some(question) => self.write_answer(out, question, row, cells),
            None => self.write_amounts(out, row, cells),
        }
    }

    #[inline(never)]
    fn write_answer(
        &self,
        out: &mut Output,
        question: &Question,
        row: Row,
        cells: WriteCells<'_>,
    ) -> Result<(), Failure> {
        let moves = self.solver.look_up(question, row)?;
        let solve = || moves.map_or(Ok(None), |_| self.solver.solve_covered(&question.puzzle(row)));
        let solution = self.style.steps.then(solve).transpose()?;
        if let Some(csv) = &self.csv {
            cells(csv, out)?;
            out.write_all(&[b'0' + u8::from(moves.is_some()), csv.separator])?;
            match moves {
                Some(moves) => out.number(moves, csv.separator)?,
                None => out.write_all(&[csv.separator])?,
            }
            if let Some(solution) = solution {
                csv.write_cell(out, joined(solution.iter().flatten(), "; ").as_bytes())?;
            }
            return Ok(csv.end_line(out)?);
        }
        let puzzle = question.puzzle(row);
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
        row @ [a, b, c]: Row,
        cells: WriteCells<'_>,
    ) -> Result<(), Failure> {
        let (table, style) = (&self.solver.jugs, self.style);
        if !(style.csv || style.json) {
            return self.write_ways(out, row);
        }
        let amounts = table.amounts(a, b, c)?;
        let (between, after) = match &self.csv {
            Some(csv) => cells(csv, out).map(|()| (b' ', csv.separator))?,
            None => json::open_amounts(out, row).map(|()| (b',', b']'))?,
        };
        out.numbers(amounts, between, after)?;
        let counts = style.moves.then(|| table.pour_counts(a, b, c)).transpose()?;
        if let Some(csv) = &self.csv {
            counts.map_or(Ok(()), |counts| {
                out.numbers(counts.map(|(_, pours)| pours), between, after)
            })?;
            return Ok(csv.end_line(out)?);
        }
        out.write_all(b",")?;
        match counts {
            Some(mut counts) => json::write_ways(out, &mut counts, &json::write_moves)?,
            None => self.write_ways(out, row)?,
        }
        Ok(json::close(out)?)
    }

    #[inline(never)]
    fn write_ways(&self, out: &mut Output, row @ [a, b, c]: Row) -> Result<(), Failure> {
        let (puzzle, ways) = (with_a_empty(row), self.solver.jugs.ways(a, b, c)?);
        let mut ways =
            ways.iter().map(|way| (way.amount, Action::of_steps(&way.steps, puzzle.kind)));
        if self.style.json {
            return Ok(json::write_ways(out, &mut ways, &|out, way| {
                json::write_way(out, &puzzle, &way)
            })?);
        }
        for (amount, way) in ways {
            writeln!(
                out,
                "jugs {a} {b} {c}, {amount} in C with A empty: {}",
                counted(way.len(), "pour")
            )?;
            steps::write_steps(out, &puzzle, &way)?;
        }
        Ok(())
    }
}

/// Writes the cells that stand before an answer in CSV.
type WriteCells<'a> = &'a dyn Fn(&Csv, &mut Output) -> io::Result<()>;
