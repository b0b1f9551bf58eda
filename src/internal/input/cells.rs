//! The one splitter: it finds the cells of any record, be that right or wrong.

use super::Span;

/// What may stand between cells, besides spaces, in the order in which they are tried.
pub(super) const MARKS: [u8; 4] = *b",;\t|";

pub(super) fn is_separator(char: char) -> bool {
    char.is_whitespace() || u8::try_from(char).is_ok_and(|byte| MARKS.contains(&byte))
}

/// A cell without the spaces and the pair of quotes around it.
#[inline]
pub(super) fn unquoted(cell: &str) -> &str {
    let cell = cell.trim_ascii();
    match cell.as_bytes() {
        [b'"', .., b'"'] | [b'\'', .., b'\''] => cell[1..cell.len() - 1].trim_ascii(),
        _ => cell,
    }
}

/// Whether a cell is quoted to the letter of CSV.
pub fn is_well_quoted(cell: &[u8]) -> bool {
    let cell = cell.trim_ascii();
    cell.starts_with(b"\"") && after_quotes(cell, 0) == Some(cell.len())
}

/// A quoted cell that does not end as it should.
pub(super) struct Unclosed {
    pub cell: Span,
    /// Whether more text may yet close it.
    pub may_go_on: bool,
}

/// Finds the cells, with their quotes, of the record at the start of `text`, and returns its end.
/// It goes on after the cells that are known. A space stands for any run of spaces and tabs.
///
/// A quoted cell may span lines. Without `needs_closing`, a quote that is left open is just text.
pub(super) fn split(
    text: &str,
    separator: u8,
    needs_closing: bool,
    cells: &mut Vec<Span>,
) -> Result<usize, Unclosed> {
    let (text, is_spaced) = (text.as_bytes(), separator == b' ');
    let is_blank = |byte: u8| byte == b' ' || byte == b'\t' && separator != b'\t';
    let ends_line = |byte: u8| byte == b'\n' || byte == b'\r';
    let ends_cell = |byte: u8| byte == separator || ends_line(byte) || is_spaced && byte == b'\t';
    let find = |from: usize, is_found: &dyn Fn(u8) -> bool| {
        from + text[from..].iter().take_while(|&&byte| !is_found(byte)).count()
    };
    let mut start = cells.last().map_or(0, |cell| cell.end + 1);
    loop {
        let first = find(start, &|byte| !is_blank(byte));
        let closed = match text.get(first) {
            Some(b'"') => after_quotes(text, first).or((!needs_closing).then_some(first)),
            _ => Some(first),
        };
        let closed = closed.ok_or(Unclosed { cell: first..text.len(), may_go_on: true })?;
        let end = find(closed, &ends_cell);
        // A stray quote runs on to the next one, which seldom ends a cell.
        if find(closed, &|byte| !is_blank(byte)) < end
            && text[first..closed].iter().copied().any(ends_line)
        {
            return Err(Unclosed { cell: first..end, may_go_on: false });
        }
        if !is_spaced || first < end {
            cells.push(if is_spaced { first } else { start }..end);
        }
        if text.get(end).copied().is_none_or(ends_line) {
            return Ok(end);
        }
        start = end + 1;
    }
}

/// The cells of one line.
pub(super) fn of_line(line: &str, separator: u8) -> Vec<&str> {
    let mut cells: Vec<Span> = Vec::new();
    let _ = split(line, separator, false, &mut cells);
    cells.into_iter().map(|cell| &line[cell]).collect()
}

/// Where a part of `text` lies in it.
pub(super) fn span_of(part: &str, text: &str) -> Span {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// The place after the quote that closes the one at `open`. Two in a row stand for one.
fn after_quotes(text: &[u8], open: usize) -> Option<usize> {
    let mut after = open;
    while text.get(after) == Some(&b'"') {
        after += 2 + memchr::memchr(b'"', &text[after + 1..])?;
    }
    Some(after)
}
