//! Goes forward through the records of an input, in constant memory.

use std::io::Read;

use super::buffer::{BYTE_ORDER_MARK, Input, lines};
use super::columns::ColumnSpec;
use super::error::ReadError;
use super::header::Header;
use super::parser::{Extent, RecordParser};
use super::record::{Next, Record};
use super::{Row, sniff};

/// The records below the top of an input.
pub struct Rows<'a> {
    input: Input<'a>,
    follower: RecordParser,
    has_byte_order_mark: bool,
    /// Of what was last handed out.
    used: Extent,
    clean: Vec<Row>,
    is_waiting: bool,
    has_rows: bool,
}

impl<'a> Rows<'a> {
    /// Reads as far as it takes to know the layout.
    pub fn open(source: impl Read + 'a, wanted: ColumnSpec) -> Result<Self, ReadError> {
        let mut input = Input::new(source);
        input.fill()?;
        let has_byte_order_mark = input.raw().starts_with(BYTE_ORDER_MARK);
        let layout = loop {
            let text = input.text();
            let (layout, start) = sniff::look(text, &wanted).map_err(ReadError::Stop)?;
            let above = lines(&text.tidy[..start]).count();
            input.advance(start, above);
            match layout {
                Some(layout) => break layout,
                None => input.fill()?,
            }
        };
        let follower = RecordParser::new(layout, wanted);
        Ok(Self {
            input,
            follower,
            has_byte_order_mark,
            used: (0, 0),
            clean: Vec::new(),
            is_waiting: false,
            has_rows: false,
        })
    }

    pub(crate) fn headings(&self) -> &Header {
        &self.follower.headings
    }

    /// Whether the input started with one, in UTF-8.
    pub(crate) fn has_byte_order_mark(&self) -> bool {
        self.has_byte_order_mark
    }

    /// Goes on. Without `may_be_clean`, every row is a record of its own.
    pub fn read(&mut self, may_be_clean: bool) -> Result<Next<'_>, ReadError> {
        let (bytes, lines) = std::mem::take(&mut self.used);
        self.input.advance(bytes, lines);
        if std::mem::take(&mut self.is_waiting) {
            self.input.fill()?;
        }
        self.clean.clear();
        let (taken, has_lines) = self
            .follower
            .read_clean(if may_be_clean { self.input.raw() } else { &[] }, &mut self.clean);
        if taken > 0 {
            (self.used, self.has_rows) = ((taken, self.clean.len()), true);
            let lines = if has_lines { taken } else { 0 };
            return Ok(Next::Clean(&self.clean, &self.input.raw()[..lines]));
        }
        let next;
        (next, self.used) = self.follower.read(self.input.text()).map_err(ReadError::Stop)?;
        match next {
            Next::Record(Record { row: Ok(Some(_)) | Err(_), .. }) => self.has_rows = true,
            Next::Pause => self.is_waiting = true,
            Next::End if !self.has_rows => return Err(ReadError::NoRows),
            _ => {}
        }
        Ok(next)
    }
}
