//! Looks at the top of an input once, to find its header, or that it has none.

use std::io::sink;

use super::MAX_RECORD;
use super::cells::{Cells, MARKS, value};
use super::columns::{ColumnSpec, Header};
use super::dialect::{Dialect, LineKind, starts_with_digit, uncommented, unframed};
use super::error::{LineError, ReadError, RowError};
use super::lines::{Line, Lines};
use crate::text::{escape, join, join_with_and};

/// The most lines above a header, besides comments and blank ones.
const MAX_TITLES: usize = 20;
/// The most bytes above the first row, all of which are kept until the dialect is known.
const MAX_TOP: usize = 16 * MAX_RECORD;

/// Finds the dialect, and consumes the header and all above it. It never reads past the first line
/// of three numbers, so a pipe gets its first answer at once.
#[cold]
pub fn sniff(lines: &mut Lines<'_>, spec: &ColumnSpec) -> Result<Dialect, ReadError> {
    let first = lines.peek(None, &mut sink())?;
    let separator_line = first.filter(|&line| {
        matches!(value(lines.text(line)).strip_prefix("sep="), Some(rest) if rest.len() <= 1)
    });
    separator_line.inspect(|&line| lines.consume_through(line));
    let mut dialect = find_dialect(lines, spec)?;
    dialect.header.has_byte_order_mark = lines.has_byte_order_mark;
    dialect.header.has_separator_line = separator_line.is_some();
    Ok(dialect)
}

#[cold]
fn find_dialect(lines: &mut Lines<'_>, spec: &ColumnSpec) -> Result<Dialect, ReadError> {
    let (mut bare, mut cells) = (Dialect::new(Header::implied(&spec.names)), Cells::default());
    // The last comment that names the columns, and the lines that are titles or else rows.
    let (mut commented, mut others) = (None, Vec::<(Line, Cells)>::new());
    // `singles` counts the numbers, while those lines have one cell each and start with a number.
    let (mut previous, mut is_bare_row, mut singles) = (None, false, Some(0));
    while let Some(line) = lines.peek(previous, &mut sink())? {
        previous = Some(line);
        if line.end > MAX_TOP {
            return Err(RowError::LongTop.at(line.number).into());
        }
        if lines.text(line).contains(&0) {
            return Err(RowError::NotText.at(line.number).into());
        }
        if let Some(found) = header_at(lines, line, spec)? {
            if !lines.text(line).trim_ascii_start().starts_with(b"#") {
                return below_header(lines, found, spec);
            }
            bare.header.separator = found.0.header.separator;
            commented = Some(found);
        } else if bare.classify(lines.text(line), &mut cells) == LineKind::Row {
            let numbers = cells.numbers_in(0..cells.count());
            is_bare_row = numbers == 3 && cells.count() == 3;
            singles = singles.filter(|&found| cells.count() == 1 && found + numbers > 0);
            singles = singles.map(|found| found + numbers);
            others.push((line, cells.clone()));
            let is_certain = numbers == 3 && cells.filled() == 3 || singles == Some(2);
            let is_below_comment = commented.is_some() && numbers > 0;
            if is_certain || is_below_comment || spec.is_typed || others.len() > MAX_TITLES {
                break;
            }
        }
    }
    bare.is_single = singles > Some(0);
    // Above just three numbers, a comment that names other columns too is only a comment.
    match commented.filter(|(dialect, _)| !(dialect.header.is_wide() && is_bare_row)) {
        Some((dialect, last)) => {
            let is_single = bare.is_single && !dialect.header.is_wide();
            below_header(lines, (Dialect { is_single, ..dialect }, last), spec)
        }
        None => {
            require_no_header(lines, &others, bare.is_single, spec)?;
            let widest = others.iter().max_by_key(|(_, cells)| cells.count().min(3));
            bare.header.separator = widest.map_or(b' ', |(_, cells)| cells.separator);
            Ok(bare)
        }
    }
}

/// The dialect of the header that starts on this line, if one does, and its last line.
#[cold]
fn header_at(
    lines: &mut Lines<'_>,
    line: Line,
    spec: &ColumnSpec,
) -> Result<Option<(Dialect, Line)>, ReadError> {
    let mut cells = Cells::default();
    for separator in MARKS.into_iter().chain([b' ']) {
        let text = uncommented(lines.text(line));
        if separator != b' ' && !text.contains(&separator) && !text.starts_with(b"\"") {
            continue;
        }
        let is_framed = separator == b'|' && matches!(text.trim_ascii(), [b'|', .., b'|']);
        let is_comment = text.len() < line.end - line.start;
        cells.split(if is_framed { unframed(text) } else { text }, separator);
        let last = if is_comment { line } else { cells.read_on(lines, line, &mut sink())? };
        // Spaces can neither mark an empty cell nor be told from those in a text.
        let header = Header::read(&cells, &spec.names, line.number)
            .filter(|header| !cells.is_open && (separator != b' ' || !header.is_wide()));
        if let Some(header) = header {
            return Ok(Some((Dialect { is_framed, ..Dialect::new(header) }, last)));
        }
    }
    Ok(None)
}

/// Passes over a header and the titles above it, unless one of those could be a row.
#[cold]
fn below_header(
    lines: &mut Lines<'_>,
    (dialect, last): (Dialect, Line),
    spec: &ColumnSpec,
) -> Result<Dialect, ReadError> {
    let Header { columns, separator, line, .. } = dialect.header;
    let (bare, mut cells) = (Dialect::new(Header::implied(&spec.names)), Cells::default());
    let (header_line, mut previous) = (line.unwrap_or(last.number), None);
    while let Some(title) = lines.peek(previous, &mut sink())?.filter(|it| it.number < header_line)
    {
        let text = lines.text(title);
        let has_three = bare.classify(text, &mut cells) == LineKind::Row
            && cells.numbers_in(0..cells.count()) >= 3;
        let has_two_in_place = dialect.classify(text, &mut cells) == LineKind::Row
            && cells.separator == separator
            && (cells.numbers_in(columns) >= 2 || dialect.hides_a_row(&[text], 0));
        if has_three || has_two_in_place {
            return Err(RowError::AboveHeader(text.into(), header_line).at(title.number).into());
        }
        previous = Some(title);
    }
    (spec.names.iter().try_for_each(|name| dialect.header.column(name).map(drop)))
        .and_then(|()| dialect.check_quotes(&dialect.header.cells))
        .map_err(|cause| cause.at(header_line))?;
    lines.consume_through(last);
    Ok(dialect)
}

/// Refuses rows below what looks like a header with other names, and says how to read them.
#[cold]
fn require_no_header(
    lines: &Lines<'_>,
    others: &[(Line, Cells)],
    is_single: bool,
    spec: &ColumnSpec,
) -> Result<(), LineError> {
    const NAME_THEM: &str = ": name those columns, in that order, with --columns";
    let figures = |cells: &Cells| cells.values().filter(|it| starts_with_digit(it)).count();
    let names =
        |cells: &Cells| cells.values().filter(|it| it.contains(char::is_alphabetic)).count();
    let above = others.iter().take_while(|(_, cells)| figures(cells) < 2 && !is_single);
    let heading =
        above.filter(|(_, cells)| figures(cells) == 0 && !cells.value(0).starts_with('#'));
    let heading = heading.max_by_key(|(_, cells)| names(cells)).filter(|_| !spec.is_typed);
    let Some((line, cells)) = heading.or(others.first().filter(|_| spec.needs_header)) else {
        return Ok(());
    };
    let title = lines.text(*line).into();
    if Header::read(cells, &spec.names, line.number).is_some() {
        return Err(RowError::SpacedTable(title).at(line.number));
    }
    let own = escape(join(cells.values().take(3), ",").as_bytes());
    let is_word =
        own.chars().all(|char| char.is_alphanumeric() || matches!(char, ',' | '_' | '-' | '.'));
    let is_usable = !own.contains('\'') && !spec.is_out_of_order(cells);
    let remedy = match cells.filled() {
        _ if own.starts_with('{') => ": convert JSON to CSV first".to_owned(),
        _ if spec.needs_header => String::new(),
        ..3 => ": add one below it, or start the line with # and a space".to_owned(),
        3 if is_usable && is_word => format!("{NAME_THEM} {own}"),
        3 if is_usable => format!("{NAME_THEM} '{own}'"),
        _ => format!("{NAME_THEM} X,Y,Z"),
    };
    let names = join_with_and(spec.names.iter().map(|name| escape(name.as_bytes())));
    Err(RowError::NoHeader { title, names, remedy }.at(line.number))
}
