//! Hands each line to the reader for the input's layout.

use super::column::Column;
use super::table::Sheet;
use super::top::Top;
use super::{BadLine, Row, plain};

pub enum Layout {
    /// Not known yet.
    Top(Box<Top>),
    /// Three numbers a line, of which a, b and c are these.
    Plain {
        columns: [usize; 3],
        /// Below a header with tabs, each tab ends a cell. Elsewhere tabs may only align.
        is_tabbed: bool,
    },
    Column(Column),
    Sheet(Box<Sheet>),
}

impl Default for Layout {
    fn default() -> Self {
        Self::Top(Box::default())
    }
}

impl Layout {
    pub const PLAIN: Self = Self::Plain { columns: [0, 1, 2], is_tabbed: false };

    pub fn takes_clean_rows(&self) -> bool {
        matches!(self, Self::Plain { columns: [0, 1, 2], .. })
    }

    /// Takes a line, and returns the row that it completes.
    pub fn take(&mut self, text: &str, line: u64, max: u32) -> Result<Option<Row>, BadLine> {
        match self {
            Self::Top(top) => {
                let Some((layout, row)) = top.take(text, line, max)? else { return Ok(None) };
                *self = layout;
                Ok(row)
            }
            Self::Plain { columns, is_tabbed } => {
                let text = if *is_tabbed { &text.replace('\t', ",") } else { text };
                let split = plain::split(plain::uncommented(text));
                if split.count == 0 {
                    return Ok(None);
                }
                let row = split.row(max).map_err(|cause| cause.at(line))?;
                Ok(Some(columns.map(|column| row[column])))
            }
            Self::Column(column) => column.take(text, line, max),
            Self::Sheet(table) => table.take(text, line, max),
        }
    }

    /// Refuses input that ends with something left over.
    pub fn finish(&self, max: u32) -> Result<(), BadLine> {
        match self {
            Self::Top(top) => top.finish(),
            Self::Plain { .. } => Ok(()),
            Self::Column(column) => column.finish(max),
            Self::Sheet(table) => table.finish(),
        }
    }
}
