//! Tells a row of totals from a puzzle, by its label and by the sums of the rows above it.

use super::cells::Cells;
use super::error::RowError;
use super::header::Header;
use crate::common::question::Row;

/// What a spreadsheet or pandas calls the row that adds up the others.
const TOTALS: [&str; 8] = ["total", "totals", "subtotal", "sum", "all", "summe", "합계", "合計"];

#[derive(Default)]
pub struct Totals {
    /// Those of all rows, and of the rows since the last that looked like a subtotal. They are right at
    /// least until they pass the bound.
    sums: [Sums; 2],
    /// Whether a row of totals was refused. Then the label alone gives any other away.
    is_refused: bool,
}

#[derive(Clone, Copy, Default)]
struct Sums {
    numbers: Row,
    rows: u64,
}

impl Totals {
    /// Whether any later row of totals would be out of range, so that the rows need no longer be checked.
    #[inline]
    pub fn are_past(&self, max: u32) -> bool {
        self.sums[1].numbers[0] > max && !self.is_refused
    }

    /// Refuses a record of totals, or else adds its row to the sums.
    #[inline]
    pub fn check(
        &mut self,
        row: &Result<Row, RowError>,
        cells: &Cells<'_>,
        header: &Header,
    ) -> Result<(), RowError> {
        let added_up = match *row {
            Ok(row) => self.sums.iter().find(|sums| sums.numbers == row).map(|sums| sums.rows),
            Err(RowError::OutOfRange { .. }) => Some(self.sums[0].rows),
            Err(_) => return Ok(()),
        };
        let mut unread = (0..cells.count()).filter(|&column| !header.reads(column));
        let is_labelled = (added_up.is_some() || self.is_refused)
            && unread.any(|column| is_label_of_totals(&cells.value(column)));
        if is_labelled && (added_up >= Some(2) || self.is_refused) {
            self.is_refused = true;
            return Err(cells.fault("holds the totals of the rows above it: remove that line"));
        }
        let Ok(row) = row else { return Ok(()) };
        for Sums { numbers, rows } in &mut self.sums {
            (*numbers, *rows) =
                (std::array::from_fn(|at| numbers[at].saturating_add(row[at])), *rows + 1);
        }
        // Below just one row, this may be a puzzle. If it is a subtotal, the next starts here.
        if is_labelled {
            self.sums[1] = Sums::default();
        }
        Ok(())
    }
}

/// Whether a cell begins or ends with a word for totals.
fn is_label_of_totals(cell: &str) -> bool {
    let mut words = cell.split(|char: char| !char.is_alphanumeric()).filter(|it| !it.is_empty());
    let mut ends = words.next().into_iter().chain(words.next_back());
    ends.any(|word| TOTALS.iter().any(|total| word.eq_ignore_ascii_case(total)))
}
