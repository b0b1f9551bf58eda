//! Input with one number on every line, three lines to a row.

use super::cells::unquoted;
use super::error::{Cause, ReadError};
use super::lines::Lines;
use super::loose::Split;
use super::wanted::Wanted;
use super::{Row, Span};
use crate::internal::words::number::whole;

#[derive(Default)]
pub struct Singles {
    /// The first number and its line. It may be a count of rows, which only later lines can show.
    first: Option<(String, u64)>,
    rows: u64,
    /// After a line of several numbers, it is not known where a row starts.
    pub is_out_of_step: bool,
}

impl Singles {
    /// Reads the next row, or `None` at the end.
    pub fn read(
        &mut self,
        lines: &mut Lines<'_>,
        cells: &mut Vec<Span>,
        wanted: &Wanted,
    ) -> Result<Option<Row>, ReadError> {
        let mut numbers: Vec<u64> = Vec::new();
        while cells.len() < 3 {
            let mark = lines.mark();
            let Some(line) = lines.read()? else {
                return numbers
                    .last()
                    .map_or(Ok(None), |&last| Err(self.unfinished(cells.len(), last)));
            };
            let line = lines.text(&line);
            match Split::new(line, false).cells[..] {
                [] => lines.cut(mark),
                [cell] => {
                    self.first.get_or_insert_with(|| (unquoted(cell).to_owned(), lines.line));
                    cells.push(lines.span(cell));
                    numbers.push(lines.line);
                }
                ref several => {
                    self.is_out_of_step = true;
                    let is_first_row = self.rows == 0 && cells.len() == 1 && several.len() >= 3;
                    if let Some((count, line)) = self.first.take().filter(|_| is_first_row) {
                        lines.rewind(mark);
                        return Err(Cause::RowCount(count.as_str().into()).at(line).into());
                    }
                    cells.extend(several.iter().map(|cell| lines.span(cell)));
                    return Err(Cause::NotOneNumber(line.into()).at(lines.line).into());
                }
            }
        }
        self.rows += 1;
        let values = [0, 1, 2].map(|place| unquoted(lines.text(&cells[place])));
        Ok(Some(wanted.row(values).map_err(|(place, cause)| cause.at(numbers[place]))?))
    }

    fn unfinished(&self, found: usize, last_line: u64) -> ReadError {
        match &self.first {
            Some((count, line))
                if found == 1 && whole(count, 0).map(u64::from) == Ok(self.rows) =>
            {
                Cause::LateRowCount(count.as_str().into()).at(*line).into()
            }
            _ => Cause::Unfinished { found }.at(last_line).into(),
        }
    }
}
