//! The columns that the caller wants, and the numbers in them.

use super::cells::{Cells, Syntax, syntax_of};
use super::error::RowError;
use crate::common::question::Row;
use crate::table::number::{NumberError, is_number, parse_whole};
use crate::table::text::{Excerpt, escape};
use crate::{Goal, TapGoal};

const HASH_HINT: &str = ". If it starts a comment, put a space after the #";

/// The columns to read, and the numbers that they may hold.
#[derive(Clone)]
pub struct ColumnSpec {
    /// What a header calls the three numbers, as [`column_name`] gives it.
    pub(crate) names: [String; 3],
    /// The names of the other columns that the caller reads if they are there.
    pub(crate) others: Vec<String>,
    /// Whether the user chose the three names, so that there must be a header.
    pub(crate) needs_header: bool,
    /// Numbers are from 1 to this.
    pub(crate) max: u32,
    /// If the third is an amount, which may be any whole number: the largest that can be of use.
    pub(crate) largest_amount: Option<u32>,
    /// Whether someone waits for a reply to each line, so that none can be taken for a title.
    pub(crate) is_typed: bool,
}

impl ColumnSpec {
    /// Columns a, b and c, from 1 to `max`.
    pub fn up_to(max: u32) -> Self {
        let (names, others) = (["a", "b", "c"].map(String::from), Vec::new());
        Self { names, others, needs_header: false, max, largest_amount: None, is_typed: false }
    }

    /// Whether a short heading, such as `Jug C` or `capC`, is in the place of another column.
    pub(super) fn is_out_of_order(&self, headings: &Cells<'_>) -> bool {
        headings.values().enumerate().any(|(place, heading)| {
            let words = words(heading.as_bytes());
            let named = self.names.iter().chain(&self.others).position(|name| words.contains(name));
            words.len() <= 2 && named.is_some_and(|named| named != place)
        })
    }

    /// Reads a program's arguments: three words, or one with separators.
    pub(crate) fn read_arguments(&self, words: &[String]) -> Result<Row, RowError> {
        if words.iter().any(|word| word.trim().is_empty()) {
            return Err(RowError::Numbers("an argument is empty".to_owned()));
        }
        let line = words.join(" ").replace(['\r', '\n'], " ").into_bytes();
        let are_numbers = words.len() == 3 && words.iter().all(|word| is_number(word));
        let syntax = if are_numbers { Syntax::Spaces } else { syntax_of(&line, Syntax::Spaces) };
        // A state may have spaces, which would split it below.
        if let [a, b, goal] = words
            && let (Ok(a), Ok(b)) = (a.parse(), b.parse())
        {
            self.refuse_state([a, b], goal)?;
        }
        let cells = syntax.split(&line);
        require_three(&cells)?;
        self.row(&cells, [0, 1, 2]).map_err(|(_, cause)| cause)
    }

    /// Refuses a goal of a tap that is a state or a total. `1,500` is a state only if it fits.
    fn refuse_state(&self, jugs @ [_, b]: [u32; 2], text: &str) -> Result<(), RowError> {
        match self
            .largest_amount
            .and_then(|bound| TapGoal::parse(text, [None; 2], true, bound).ok())
        {
            None | Some(Goal::AnyJug(_)) => Ok(()),
            Some(Goal::State([_, Some(y @ 100..)])) if y > b => Ok(()),
            Some(goal) => Err(RowError::NoAmount { text: text.into(), jugs, goal }),
        }
    }

    /// Reads these columns of a record. An error comes with its column.
    #[inline(always)]
    pub(super) fn row(
        &self,
        cells: &Cells<'_>,
        columns: [usize; 3],
    ) -> Result<Row, (usize, RowError)> {
        let mut row: Row = [0; 3];
        for (place, column) in columns.into_iter().enumerate() {
            row[place] = match cells.plain_number(column) {
                Some(number) => number,
                None => self.number(cells, columns, place, row).map_err(|cause| (column, cause))?,
            };
        }
        let sizes = 3 - usize::from(self.largest_amount.is_some());
        match row[..sizes].iter().position(|size| size.wrapping_sub(1) >= self.max) {
            Some(place) => {
                Err((columns[place], out_of_range(&cells.value(columns[place]), row, sizes)))
            }
            None => Ok(row),
        }
    }

    /// Reads the number at one place of a row, in any form. `row` has those before it.
    #[inline(never)]
    fn number(
        &self,
        cells: &Cells<'_>,
        columns: [usize; 3],
        place: usize,
        [a, b, _]: Row,
    ) -> Result<u32, RowError> {
        let (column, value) = (columns[place], cells.value(columns[place]));
        let number =
            parse_whole(&value, self.largest_amount.filter(|_| place == 2).unwrap_or(self.max));
        let has_decimal_commas =
            || b";\t".contains(&cells.syntax.separator()) || cells.raw(columns[0]).contains(&b',');
        if place == 2 && (number.is_err() || value.contains(',') && !has_decimal_commas()) {
            self.refuse_state([a, b], &value)?;
        }
        number.map_err(|cause| {
            RowError::Numbers(match (&*value, &self.names[place]) {
                ("", name) => {
                    let (name, row) = (escape(name.as_bytes()), Excerpt::from(cells.text));
                    format!("column {name} is empty or missing in {row}")
                }
                (text, _) if text.contains('\u{fffd}') => format!("{cause}, and not UTF-8 either"),
                (text, _) if text.starts_with('#') && column == 0 => format!("{cause}{HASH_HINT}"),
                _ => cause.to_string(),
            })
        })
    }
}

#[cold]
fn out_of_range(text: &str, row: Row, sizes: usize) -> RowError {
    RowError::OutOfRange {
        text: text.into(),
        row,
        largest: row[..sizes].iter().copied().fold(0, u32::max),
    }
}

/// Refuses a line that has more or fewer than three cells.
pub fn require_three(cells: &Cells<'_>) -> Result<(), RowError> {
    let found @ (..=2 | 4..) = cells.filled() else { return Ok(()) };
    let row = Excerpt::from(cells.text);
    Err(match cells.values().find(|value| !value.is_empty() && !is_number(value)) {
        Some(word) => RowError::Numbers(NumberError::Unreadable((*word).into()).to_string()),
        None if found < 3 => RowError::TooFew { found, row },
        None => RowError::Numbers(format!("{row} has too many numbers: {found}")),
    })
}

/// The words of a text, in lower case. A capital starts one, and `target` counts as `goal`.
pub(super) fn words(text: &[u8]) -> Vec<String> {
    let is_joined = |one: &u8, next: &u8| !(one.is_ascii_lowercase() && next.is_ascii_uppercase());
    let runs = text.split(|byte| !byte.is_ascii_alphanumeric());
    let words = runs.flat_map(|run| run.chunk_by(is_joined)).map(String::from_utf8_lossy);
    let words = words.map(|word| word.to_ascii_lowercase());
    words.map(|word| if word == "target" { "goal".to_owned() } else { word }).collect()
}

/// A column's name may be in any letter case, and in Markdown's bold. Python writes `in` as `in_`.
pub fn column_name(text: &str) -> String {
    match text.trim().trim_matches('*').replace(char::is_whitespace, " ").to_lowercase() {
        name if name == "in_" => "in".to_owned(),
        name => name,
    }
}
