//! The names of a table's columns, and how its records are laid out.

use super::cells::{Cells, Syntax, is_line_break};
use super::columns::{ColumnSpec, column_name, require_three};
use super::error::RowError;
use super::kind::LineKind;
use super::lines::Line;
use crate::table::text::escape;

/// What may stand between cells, besides spaces. The comma is last, as it may be a decimal one.
pub const SEPARATORS: [u8; 4] = *b";|\t,";

/// What `sniff` finds.
#[derive(Default)]
pub struct Header {
    pub(super) text: Vec<u8>,
    /// The length of a `#` and a space at the start of that, by which it could pass for a comment.
    pub(super) hash: usize,
    pub(crate) names: Vec<String>,
    /// Where the three numbers are, and the other columns that are read.
    pub(super) columns: [usize; 3],
    pub(crate) others: Vec<usize>,
    pub(crate) syntax: Syntax,
    /// Whether each number has a line of its own.
    pub(super) is_single: bool,
    /// Its line, or `None` if the input has no header.
    pub(crate) line: Option<Line>,
    pub(crate) has_byte_order_mark: bool,
    /// Whether Excel's `sep=` stood above it.
    pub(crate) has_separator_line: bool,
}

impl Header {
    /// For rows that have no header.
    pub fn implied(names: &[String; 3]) -> Self {
        let (text, names) = (names.join(" ").into_bytes(), names.to_vec());
        Self { text, names, columns: [0, 1, 2], ..Self::default() }
    }

    /// The header that these cells are, if they have all three names.
    pub(super) fn read(cells: &Cells<'_>, spec: &ColumnSpec, line: Line) -> Option<Self> {
        let names = cells.values().map(|value| column_name(&value.replace("\"\"", "\"")));
        let names: Vec<String> = names.collect();
        let [a, b, c] = spec.names.each_ref().map(|name| places(&names, name).first().copied());
        let others = spec.others.iter().flat_map(|name| places(&names, name)).collect();
        let (columns, text, syntax) = ([a?, b?, c?], cells.text.to_vec(), cells.syntax);
        // Below `# columns: goal, a, b, c`, the goals would go unread.
        spec.others.iter().all(|name| !names[0].ends_with(&format!(": {name}"))).then_some(())?;
        Some(Self { text, names, columns, others, syntax, line: Some(line), ..Self::default() })
    }

    /// The headings, as they were written. Only a name that is read loses the `#` before it.
    pub(crate) fn cells(&self) -> Cells<'_> {
        let syntax = self.line.map_or(Syntax::Spaces, |_| self.syntax);
        let mut cells = Cells { text: &self.text, ..syntax.split(&self.text[self.hash..]) };
        if self.hash > 0 && !self.reads(0) {
            cells.cells[0] = &self.text[..self.hash + cells.cells[0].len()];
        }
        cells
    }

    pub(crate) fn reads(&self, column: usize) -> bool {
        self.columns.contains(&column) || self.others.contains(&column)
    }

    /// Whether a line is just the three numbers, so that it may have any separator, and a comment.
    pub(super) fn is_bare(&self) -> bool {
        self.names.len() == 3 && self.syntax.has_quoting()
    }

    pub(super) fn reads_all(&self) -> bool {
        self.names.len() == 3 + self.others.len()
    }

    /// Where the column with this name is, if there is one. There must not be two.
    pub(crate) fn column(&self, name: &str) -> Result<Option<usize>, RowError> {
        let columns = places(&self.names, name);
        let twice = || format!("the header names column {} twice", escape(name.as_bytes()));
        if columns.len() > 1 { Err(RowError::Other(twice())) } else { Ok(columns.first().copied()) }
    }

    pub(crate) fn split<'a>(&self, record: &'a [u8]) -> Cells<'a> {
        if !self.is_bare() {
            return self.syntax.split(record);
        }
        if self.is_single && record.iter().any(is_line_break) {
            let lines = record.split(is_line_break).map(|line| self.split(line));
            let cells = lines.filter(|line| self.kind(line) == LineKind::Other).map(|it| it.raw(0));
            return Cells { text: record, cells: cells.collect(), ..Syntax::Spaces.split(b"") };
        }
        // A comment may follow a whole row.
        let is_comment = |start: &[u8]| matches!(start, [b' ', b'#', _] | b"\t# ");
        if let Some(blank) = record.windows(3).position(is_comment) {
            let cells = self.split(&record[..blank]);
            let is_one_number = cells.filled() == 1 && cells.numbers_in([0]) == 1;
            if cells.are_three_numbers() || is_one_number && record[blank + 2] == b' ' {
                return cells;
            }
        }
        let (cells, tabs) = (syntax_of(record, self.syntax).split(record), Syntax::Csv(b'\t'));
        // Tabs may only line up the numbers, unless the header has them too.
        let may_line_up = cells.syntax == tabs
            && (self.line.is_none() || self.syntax != tabs)
            && (cells.count() < 3
                || cells.count() > 3 && !record.contains(&b' ')
                || !record.trim_ascii().contains(&b'\t'));
        let spaced = may_line_up.then(|| Cells { syntax: tabs, ..Syntax::Spaces.split(record) });
        spaced.filter(Cells::are_three_numbers).unwrap_or(cells)
    }

    /// Refuses a record whose cells may not stand below their headings.
    pub(super) fn check_width(&self, cells: &Cells<'_>) -> Result<(), RowError> {
        let (found, width) = (cells.count(), self.names.len());
        let named = self.names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1);
        let has_numbers = |cells: &Cells<'_>, shift: usize| {
            cells.numbers_in(self.columns.map(|column| column + shift)) == 3
        };
        let is_exact = !self.is_bare() && !matches!(self.syntax, Syntax::Csv(_));
        // A stray separator, or a label with no heading, moves the cells to the right.
        let is_too_wide = || {
            let may_move_others = !self.others.is_empty() && !self.reads_all();
            let has_moved = || may_move_others || cells.filled() > width || has_numbers(cells, 1);
            found > width && (is_exact || has_moved())
                || !is_exact && cells.numbers_in(named..found) > 0
        };
        // Two stray quotes, such as ditto marks, join cells, and so move the rest to the left.
        let is_joined = || {
            let plain = self.syntax.unquoted().split(cells.text);
            let is_moved = self.columns.iter().any(|&at| plain.raw(at) != cells.raw(at));
            plain.count() == width && has_numbers(&plain, 0) && is_moved
        };
        Err(cells.fault(match self.line {
            None => return require_three(cells),
            _ if is_too_wide() => {
                "has more cells than the header names: look for a stray separator, or row labels"
            }
            _ if found >= width => return Ok(()),
            _ if is_exact => "has fewer cells than the header",
            _ if is_joined() => "has quotes that join two cells: remove them, or fill up the row",
            _ => return Ok(()),
        }))
    }
}

/// The columns that have this name or, if none has, that have it between marks or stray bytes.
fn places(names: &[String], name: &str) -> Vec<usize> {
    let is_exact = names.iter().any(|other| other == name);
    let is_stray = |char: char| !is_exact && !char.is_alphanumeric();
    (0..names.len()).filter(|&column| names[column].trim_matches(is_stray) == name).collect()
}

/// That of a line which is to be three cells. The `usual` one wins if the line has its separator.
pub fn syntax_of(line: &[u8], usual: Syntax) -> Syntax {
    if usual != Syntax::Spaces && line.contains(&usual.separator()) {
        return usual;
    }
    let count = |text: &[u8], separator: u8| text.iter().filter(|&&byte| byte == separator).count();
    let common =
        |text: &[u8], least: usize| SEPARATORS.into_iter().find(|&it| count(text, it) >= least);
    // Tabs at its ends may be empty cells, or only indent it.
    let inside = line.trim_ascii();
    let lone = || common(inside, 1).filter(|_| !inside.iter().any(u8::is_ascii_whitespace));
    common(inside, 2).or_else(|| common(line, 2)).or_else(lone).map_or(Syntax::Spaces, Syntax::Csv)
}
