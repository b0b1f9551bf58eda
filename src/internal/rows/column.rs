//! Input with one number on every line, three lines to a row.

use super::{BadLine, Cause, Row, header, number, plain};

pub struct Column {
    /// The first number may be a count of rows, which only the lines after it can show. Until
    /// the second line has come, it is not refused for anything else.
    first: String,
    first_line: u64,
    row: Row,
    numbers_read: u64,
    last_line: u64,
}

impl Column {
    pub fn new(first: &str, line: u64) -> Self {
        let first = first.to_owned();
        Self { first, first_line: line, row: [0; 3], numbers_read: 1, last_line: line }
    }

    pub fn take(&mut self, text: &str, line: u64, max: u32) -> Result<Option<Row>, BadLine> {
        let split = plain::split(plain::uncommented(text));
        if split.count == 0 {
            return Ok(None);
        }
        if self.numbers_read == 1 {
            let starts_rows = split.numbers >= 3 || header::find(text, None).is_some();
            if starts_rows && number::whole(&self.first).is_ok() {
                return Err(Cause::RowCount(self.first.as_str().into()).at(self.first_line));
            }
            self.row[0] = self.first_number(max)?;
        }
        if !split.is_single() {
            return Err(Cause::NotOneNumber(text.into()).at(line));
        }
        let place = (self.numbers_read % 3) as usize;
        self.row[place] = number::in_range(split.cells[0], max).map_err(|cause| cause.at(line))?;
        self.numbers_read += 1;
        self.last_line = line;
        Ok((place == 2).then_some(self.row))
    }

    pub fn finish(&self, max: u32) -> Result<(), BadLine> {
        let first = self.first_number(max)?;
        match (self.numbers_read % 3) as usize {
            0 => Ok(()),
            1 if u64::from(first) == self.numbers_read / 3 => {
                Err(Cause::LateRowCount(self.first.as_str().into()).at(self.first_line))
            }
            found => Err(Cause::Unfinished { found }.at(self.last_line)),
        }
    }

    fn first_number(&self, max: u32) -> Result<u32, BadLine> {
        number::in_range(&self.first, max).map_err(|cause| cause.at(self.first_line))
    }
}
