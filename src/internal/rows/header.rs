//! Recognises a line that names the columns a, b and c.

use super::cells::Cells;
use super::{Cause, plain};

pub const HEADINGS: [char; 3] = ['a', 'b', 'c'];

#[derive(Clone, Copy)]
pub struct Headings {
    /// The columns of a, b and c.
    pub columns: [usize; 3],
    /// The number of cells, and the number up to the last that has a name.
    pub width: usize,
    pub named: usize,
    /// `None` if there are no other columns, so that the rows are plain ones.
    pub delimiter: Option<u8>,
}

/// The header that `text` is, if it is one. `declared` is the delimiter from a `sep=` line.
pub fn find(text: &str, declared: Option<u8>) -> Option<Result<Headings, Cause>> {
    // Setting up a CSV parser is slow, and any number of comments may come first.
    let words = || text.split(|char: char| !char.is_ascii_alphanumeric());
    if !HEADINGS.into_iter().all(|name| words().any(|word| is_name(word, name))) {
        return None;
    }
    let delimited = |delimiter: u8| delimited(text, delimiter);
    (declared.into_iter().chain(*b",;\t").find_map(delimited))
        .or_else(|| bare(text))
        // `# a b c` is a comment, not a header with a column called `#`.
        .or_else(|| delimited(b' ').filter(|_| !plain::is_comment(text)))
}

fn is_name(cell: &str, name: char) -> bool {
    cell.as_bytes().eq_ignore_ascii_case(&[name as u8])
}

fn bare(text: &str) -> Option<Result<Headings, Cause>> {
    let split = plain::split(plain::uncommented(text));
    let mut names = Names::default();
    split.cells.into_iter().for_each(|cell| names.add(cell));
    if split.count == 3 { names.into_header(None) } else { None }
}

fn delimited(text: &str, delimiter: u8) -> Option<Result<Headings, Cause>> {
    let (mut cells, mut names) = (Cells::new(delimiter), Names::default());
    for (index, line) in text.split('\n').enumerate() {
        if index > 0 {
            cells.open_cell()?;
        }
        cells.feed(line, |cell| names.add(plain::unquoted(cell.text))).ok()?;
    }
    let is_plain = names.width == 3 && b",;\t ".contains(&delimiter);
    cells.open_cell().is_none().then(|| names.into_header((!is_plain).then_some(delimiter)))?
}

#[derive(Default)]
struct Names {
    columns: [Option<usize>; 3],
    repeated: Option<char>,
    width: usize,
    named: usize,
}

impl Names {
    fn add(&mut self, cell: &str) {
        for (name, column) in HEADINGS.into_iter().zip(&mut self.columns) {
            if is_name(cell, name) && column.replace(self.width).is_some() {
                self.repeated = Some(name);
            }
        }
        self.width += 1;
        if !cell.is_empty() {
            self.named = self.width;
        }
    }

    fn into_header(self, delimiter: Option<u8>) -> Option<Result<Headings, Cause>> {
        let [a, b, c] = self.columns;
        let header =
            Headings { columns: [a?, b?, c?], width: self.width, named: self.named, delimiter };
        Some(self.repeated.map_or(Ok(header), |name| Err(Cause::RepeatedColumn(name))))
    }
}
