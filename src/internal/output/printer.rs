//! Prints the answer to each row, in the chosen style.

use std::io::{self, Write};

use super::batch::{self, Sieve};
use super::csv::Csv;
use super::{Output, json, steps};
use crate::Move;
use crate::internal::error::CliError;
use crate::internal::input::{Cells, Header, LineError, Row};
use crate::internal::puzzle::{Query, Solver};
use crate::text::{join, pluralize};

/// The form of the answers, by the flags of those names.
#[derive(Clone, Copy, Default)]
pub struct Style {
    pub moves: bool,
    pub steps: bool,
    pub json: bool,
    pub csv: bool,
}

/// Answers rows in one style.
pub struct Printer<'a> {
    solver: Solver<'a>,
    style: Style,
    csv: Option<Csv>,
    sieve: Sieve,
}

impl<'a> Printer<'a> {
    /// With `style.csv`, [`Self::write_header`] must come first.
    pub fn new(solver: Solver<'a>, style: Style) -> Self {
        Self { solver, style, csv: None, sieve: Sieve::default() }
    }

    /// With `style.csv`: writes this header, and the headings of the answers and perhaps the errors.
    pub fn write_header(
        &mut self,
        out: &mut Output,
        header: &Header,
        query: Query,
        has_errors: bool,
    ) -> Result<(), CliError> {
        let answers: &[&str] = match (query == Query::Amounts, self.style) {
            (_, Style { csv: false, .. }) => return Ok(()),
            (true, Style { steps: true, .. }) => {
                return Err(CliError::Usage("with --csv, --steps needs a goal".to_owned()));
            }
            (true, Style { moves: true, .. }) => &["amounts", "moves"],
            (true, _) => &["amounts"],
            (false, Style { steps: true, .. }) => &["solvable", "moves", "steps"],
            (false, _) => &["solvable", "moves"],
        };
        self.csv = Some(Csv::start(out, header, answers, has_errors)?);
        Ok(())
    }

    /// Answers some rows. `lines` is their CSV, or is empty if their cells are just the numbers.
    pub fn write_rows(
        &mut self,
        out: &mut Output,
        query: Query,
        rows: &[Row],
        lines: &[u8],
    ) -> Result<(), CliError> {
        let Style { moves, steps, json, csv } = self.style;
        match query {
            Query::Amounts if !(moves || steps || json || csv) => {
                batch::write_amounts(&self.solver.jugs, rows, out)
            }
            Query::Amounts if json && !(moves || steps) => {
                batch::write_amounts_as_json(&self.solver.jugs, rows, out)
            }
            Query::Amounts if moves && !(json || csv) => {
                batch::write_pour_counts(&self.solver.jugs, rows, out)
            }
            Query::Stones if !(moves || steps || json || csv) => {
                batch::write_verdicts(&self.solver.stones, &mut self.sieve, rows, out)
            }
            _ if !(steps || json || csv) => {
                batch::write_counts(&self.solver, query, moves, rows, out)
            }
            _ => {
                let (mut ends, mut start) = (memchr::memchr_iter(b'\n', lines), 0);
                rows.iter().try_for_each(|&row| {
                    let line =
                        ends.next().map(|end| &lines[std::mem::replace(&mut start, end + 1)..end]);
                    self.write(out, query, row, &|csv, out| csv.write_clean(out, row, line))
                })
            }
        }
    }

    /// Answers the row in a record that has these cells.
    pub(crate) fn write_record(
        &mut self,
        out: &mut Output,
        query: Query,
        row: Row,
        cells: &Cells,
    ) -> Result<(), CliError> {
        match self.csv {
            Some(_) => self.write(out, query, row, &|csv, out| csv.write_cells(out, cells)),
            None => self.write_rows(out, query, &[row], &[]),
        }
    }

    /// Keeps the place of a record that is empty, or wrong.
    pub(crate) fn write_unanswered(
        &self,
        out: &mut Output,
        cells: &Cells,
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

    /// Each lookup comes before any output, so that a damaged table leaves no half of a line.
    #[inline]
    fn write(
        &self,
        out: &mut Output,
        query: Query,
        row: Row,
        cells: WriteCells<'_>,
    ) -> Result<(), CliError> {
        match query {
            Query::Amounts => self.write_amounts(out, row, cells),
            _ => self.write_answer(out, query, row, cells),
        }
    }

    #[inline(never)]
    fn write_answer(
        &self,
        out: &mut Output,
        query: Query,
        row: Row,
        cells: WriteCells<'_>,
    ) -> Result<(), CliError> {
        let moves = self.solver.look_up(query, row)?;
        let solution = self.style.steps.then(|| self.solver.solve_row(query, row)).transpose()?;
        if let Some(csv) = &self.csv {
            cells(csv, out)?;
            out.write_all(&[b'0' + u8::from(moves.is_some()), csv.separator])?;
            match moves {
                Some(moves) => out.number(moves, csv.separator)?,
                None => out.write_all(&[csv.separator])?,
            }
            if let Some(solution) = solution {
                csv.write_cell(out, join(solution.iter().flatten(), "; ").as_bytes())?;
            }
            return Ok(csv.end_line(out)?);
        }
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
        row @ [a, b, c]: Row,
        cells: WriteCells<'_>,
    ) -> Result<(), CliError> {
        let (table, style) = (&self.solver.jugs, self.style);
        if !(style.csv || style.json) {
            return self.write_ways(out, row);
        }
        let amounts = table.amounts(a, b, c)?;
        let counts = style.moves.then(|| table.pour_counts(a, b, c)).transpose()?;
        if let Some(csv) = &self.csv {
            cells(csv, out)?;
            csv.write_list(out, amounts)?;
            if let Some(counts) = counts {
                csv.write_list(out, counts.map(|(_, pours)| pours))?;
            }
            return Ok(csv.end_line(out)?);
        }
        json::open_amounts(out, row)?;
        out.numbers(amounts, b',', b']')?;
        out.write_all(b",")?;
        match counts {
            Some(mut counts) => json::write_ways(out, &mut counts, &json::write_moves)?,
            None => self.write_ways(out, row)?,
        }
        Ok(json::close(out)?)
    }

    #[inline(never)]
    fn write_ways(&self, out: &mut Output, row @ [a, b, c]: Row) -> Result<(), CliError> {
        let (puzzle, ways) = (Query::Amounts.puzzle(row), self.solver.jugs.ways(a, b, c)?);
        let mut ways = ways.iter().map(|way| {
            (way.amount, way.steps.iter().map(|step| step.action).collect::<Vec<Move>>())
        });
        if self.style.json {
            return Ok(json::write_ways(out, &mut ways, &|out, way| {
                json::write_way(out, &puzzle, &way)
            })?);
        }
        for (amount, way) in ways {
            writeln!(
                out,
                "jugs {a} {b} {c}, {amount} in C with A empty: {}",
                pluralize(way.len(), "pour")
            )?;
            steps::write_steps(out, &puzzle, &way)?;
        }
        Ok(())
    }
}

/// Writes the cells that stand before an answer in CSV.
type WriteCells<'a> = &'a dyn Fn(&Csv, &mut Output) -> io::Result<()>;
