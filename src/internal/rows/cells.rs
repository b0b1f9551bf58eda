//! Finds the cells of CSV records, a line at a time.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};

use super::{Cause, LONGEST};

/// One cell, as written, with any quotes.
pub struct Cell<'a> {
    pub column: usize,
    pub text: &'a str,
    pub is_last: bool,
}

pub struct Cells {
    reader: Box<Reader>,
    /// Where spaces end cells, so do tabs.
    is_spaced: bool,
    /// The current cell so far. Between lines it is empty, unless a quote is open.
    written: String,
    column: usize,
}

impl Cells {
    pub fn new(delimiter: u8) -> Self {
        let reader =
            ReaderBuilder::new().delimiter(delimiter).terminator(Terminator::Any(b'\n')).build();
        Self {
            reader: Box::new(reader),
            is_spaced: delimiter == b' ',
            written: String::new(),
            column: 0,
        }
    }

    /// The cell whose quote the last line left open, if there is one.
    pub fn open_cell(&self) -> Option<&str> {
        (!self.written.is_empty()).then_some(&self.written)
    }

    /// Calls `visit` with each cell that ends in this line.
    pub fn feed(&mut self, line: &str, mut visit: impl FnMut(Cell<'_>)) -> Result<(), Cause> {
        let line = if self.is_spaced { &line.replace('\t', " ") } else { line };
        for mut rest in [line.trim_end_matches(' '), "\n"] {
            loop {
                // The parser sees a quote only at the very start of a cell.
                if self.written.is_empty() {
                    rest = rest.trim_start_matches(' ');
                }
                if rest.is_empty() {
                    break;
                }
                let (length, ending) = self.scan(rest.as_bytes());
                self.written.push_str(&rest[..length - usize::from(ending.is_some())]);
                rest = &rest[length..];
                if self.written.len() > LONGEST {
                    return Err(Cause::LongField);
                }
                if let Some(is_last) = ending {
                    self.check_quotes()?;
                    visit(Cell { column: self.column, text: &self.written, is_last });
                    self.column = if is_last { 0 } else { self.column + 1 };
                    self.written.clear();
                }
            }
        }
        Ok(())
    }

    /// The bytes up to the end of the cell or of the input and, if the cell ends, whether the
    /// record does too. The unescaped text is dropped, as it would turn `"8"9` into 89.
    fn scan(&mut self, input: &[u8]) -> (usize, Option<bool>) {
        let mut length: usize = 0;
        while length < input.len() {
            let (result, read, _) = self.reader.read_field(&input[length..], &mut [0; 64]);
            length += read;
            if let ReadFieldResult::Field { record_end } = result {
                return (length, Some(record_end));
            }
        }
        (length, None)
    }

    /// A stray quote runs on to the next one and would swallow the rows between them, so a cell
    /// may span lines only if it is quoted to the letter.
    fn check_quotes(&self) -> Result<(), Cause> {
        let cell = self.written.trim_end();
        let inside = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        let is_proper = |inside: &str| inside.split("\"\"").all(|part| !part.contains('"'));
        if self.written.contains('\n') && !inside.is_some_and(is_proper) {
            return Err(Cause::OpenQuote(cell.into()));
        }
        Ok(())
    }
}
