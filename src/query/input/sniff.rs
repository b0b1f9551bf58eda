//! Looks at the top of an input once, to find its header, or that it has none.

use super::cells::{Cells, SEPARATORS, Syntax};
use super::columns::ColumnSpec;
use super::error::{ReadError, stop};
use super::header::Header;
use super::kind::{LineKind, is_rule, starts_with_digit, uncommented};
use super::lines::{Line, Lines, MAX_RECORD};
use crate::table::text::{escape, join, join_with_and, shell_word};

/// The most lines above a header, besides comments and blank ones.
const MAX_TITLES: usize = 20;
/// The most bytes above the first row, all of which are kept until the header is known.
const MAX_TOP: usize = 16 * MAX_RECORD;

const JIRA: &str = "the header starts with ||, as Jira's does: save the table as CSV or Markdown";
const BOXES: &str = "the table has box characters, as from DuckDB or polars: save it as CSV";
const SPACED: &str = "has a column that is not read, so it needs commas or tabs, and not spaces";

/// Finds the header, and the last line above the rows. It never reads past the first line of three
/// numbers, so a pipe gets its first answer at once.
pub fn sniff(lines: &mut Lines<'_>, spec: &ColumnSpec) -> Result<(Header, Line), ReadError> {
    let separator_line = lines.peek(Line::default())?.filter(|&line| {
        let value = Syntax::Csv(b'\n').split(lines.text(line)).value(0);
        value.strip_prefix("sep=").is_some_and(|rest| rest.len() <= 1)
    });
    let top = separator_line.unwrap_or_default();
    let mut header = find_header(lines, top, spec)?;
    header.has_byte_order_mark = lines.has_byte_order_mark;
    header.has_separator_line = separator_line.is_some();
    let last = header.line.unwrap_or(top);
    check_top(lines, [top, last], &header, spec)?;
    Ok((header, last))
}

fn find_header(lines: &mut Lines<'_>, top: Line, spec: &ColumnSpec) -> Result<Header, ReadError> {
    let mut bare = Header::implied(&spec.names);
    // The last comment that names the columns, and the lines that are titles or else rows.
    let (mut commented, mut others) = (None, Vec::<Line>::new());
    // `singles` counts the numbers, while those lines have one cell each and start with a number.
    let (mut previous, mut is_bare_row, mut singles) = (top, false, Some(0));
    while let Some(line) = lines.peek(previous)? {
        previous = line;
        if line.end > MAX_TOP {
            return stop(line.number, "there are more than 16 MiB above the first row");
        }
        if lines.text(line).contains(&0) {
            return stop(line.number, "this is not text: save it as CSV or plain text, in UTF-8");
        }
        if line.start < line.end
            && let Some(header) = header_at(lines, line, spec)?
        {
            let is_one_line = header.line.is_some_and(|own| own.last == own.number);
            let has_hash = lines.text(line).trim_ascii().starts_with(b"#");
            if !(has_hash && is_one_line && header.syntax.has_quoting()) {
                return Ok(header);
            }
            (bare.syntax, commented) = (header.syntax, Some(header));
            continue;
        }
        let cells = bare.split(lines.text(line));
        if bare.kind(&cells) == LineKind::Other {
            let numbers = cells.numbers_in(0..cells.count());
            let fits = |header: &Header| header.split(cells.text).count() == header.names.len();
            is_bare_row =
                numbers == 3 && cells.count() == 3 && !commented.as_ref().is_some_and(fits);
            singles = singles.filter(|&found| cells.count() == 1 && found + numbers > 0);
            singles = singles.map(|found| found + numbers);
            others.push(line);
            let is_certain = cells.are_three_numbers() || singles == Some(2);
            let opens_record = |header: &Header| header.split(cells.text).is_open;
            let is_below_comment =
                commented.as_ref().is_some_and(|it| numbers > 0 || opens_record(it));
            if is_certain || is_below_comment || spec.is_typed || others.len() > MAX_TITLES {
                break;
            }
        }
    }
    // Above just three numbers, a comment that also names a column that is not read is only a comment.
    if let Some(header) = commented.filter(|header| header.reads_all() || !is_bare_row) {
        return Ok(Header { is_single: singles > Some(0) && header.is_bare(), ..header });
    }
    let others: Vec<_> = others.iter().map(|&line| (line, bare.split(lines.text(line)))).collect();
    let widest = others.iter().max_by_key(|(_, cells)| cells.count().min(3));
    bare.syntax = widest.map_or(Syntax::Spaces, |(_, cells)| cells.syntax);
    bare.is_single = singles > Some(0);
    require_no_header(&bare, &others, spec)?;
    Ok(bare)
}

/// The header that starts on this line, if one does.
fn header_at(
    lines: &mut Lines<'_>,
    line: Line,
    spec: &ColumnSpec,
) -> Result<Option<Header>, ReadError> {
    if Header::read(&Syntax::Markdown.split(lines.text(line)), spec, line).is_some()
        && let Some(syntax) = printed_syntax(lines, line)?
    {
        return Ok(Header::read(&syntax.split(lines.text(line)), spec, line));
    }
    for syntax in SEPARATORS.map(Syntax::Csv).into_iter().chain([Syntax::Spaces]) {
        let text = lines.text(line);
        // There may be any number of comments, and to follow the quotes of each would take too long.
        let may_go_on = uncommented(text) == text || line.number <= MAX_TITLES as u64 + 1;
        let is_open = may_go_on && syntax.split(uncommented(text)).is_open;
        let line = if is_open { lines.read_on(line, syntax)? } else { line };
        let cells = syntax.split(uncommented(lines.text(line)));
        // Spaces can neither mark an empty cell nor be told from those in a text.
        let is_clear = |it: &Header| !cells.is_open && (syntax != Syntax::Spaces || it.reads_all());
        if let Some(header) = Header::read(&cells, spec, line).filter(is_clear) {
            let text = lines.text(line).to_vec();
            return Ok(Some(Header { hash: text.len() - cells.text.len(), text, ..header }));
        }
    }
    Ok(None)
}

/// That of a header with bars, if its frame or the rule below it shows that it is no CSV.
fn printed_syntax(lines: &mut Lines<'_>, line: Line) -> Result<Option<Syntax>, ReadError> {
    let below = lines.peek(line)?.map(|next| lines.text(next)).filter(|next| is_rule(next));
    Ok(match (lines.text(line).trim_ascii(), below) {
        ([b'|', b'|', ..], _) => return stop(line.number, JIRA),
        ([b'|', .., b'|'], _) => Some(Syntax::Markdown),
        (_, Some(rule)) if rule.contains(&b'|') => Some(Syntax::Markdown),
        _ => below.map(|_| Syntax::Plain(b'|')),
    })
}

/// Refuses a header that is unclear, or that would have a row taken for a title.
fn check_top(
    lines: &mut Lines<'_>,
    [mut title, line]: [Line; 2],
    header: &Header,
    spec: &ColumnSpec,
) -> Result<(), ReadError> {
    while title.last + 1 < line.number {
        title = lines.peek(title)?.unwrap_or(line);
        let text = lines.text(title);
        let readings = [header.syntax, header.syntax.unquoted()].map(|syntax| syntax.split(text));
        if header.kind(&header.split(text)) != LineKind::Comment
            && let Some(row) = readings.iter().find(|cells| header.could_be_row(cells))
        {
            let cause = format!("could be a row, but is above the header in line {}", line.number);
            Err(row.fault(&(cause + ": move the header up, or remove this")).at(title.number))?;
        }
    }
    let quotes = match header.cells() {
        _ if line.last == line.number => Ok(()),
        cells => cells.require_closed().and(header.check_quotes(&cells)),
    };
    let names = spec.names.iter().try_for_each(|name| header.column(name).map(drop));
    Ok(names.and(quotes).map_err(|cause| cause.at(line.number))?)
}

/// Refuses rows below what looks like a header with other names, and says how to read them.
fn require_no_header(
    bare: &Header,
    others: &[(Line, Cells<'_>)],
    spec: &ColumnSpec,
) -> Result<(), ReadError> {
    const NAME_THEM: &str = ": name those columns, in that order, with --columns";
    let is_box = |value: &str| value.contains(|char| ('\u{2500}'..'\u{2580}').contains(&char));
    if let Some((line, _)) = others.iter().find(|(_, cells)| cells.values().any(|it| is_box(&it))) {
        return stop(line.number, BOXES);
    }
    let names =
        |cells: &Cells<'_>| cells.values().filter(|it| it.contains(char::is_alphabetic)).count();
    let is_heading = |cells: &Cells<'_>| {
        !cells.values().any(|it| starts_with_digit(&it)) && !cells.value(0).starts_with('#')
    };
    let above = others.iter().take_while(|(_, cells)| !bare.could_be_row(cells) && !bare.is_single);
    let heading = above.filter(|(_, cells)| is_heading(cells) && !spec.is_typed);
    let heading = heading.max_by_key(|(_, cells)| names(cells));
    let Some(&(line, ref cells)) = heading.or(others.first().filter(|_| spec.needs_header)) else {
        return Ok(());
    };
    if Header::read(cells, spec, line).is_some() {
        return Err(cells.fault(SPACED).at(line.number).into());
    }
    let own = join(cells.values().take(3), ",");
    let remedy = match cells.filled() {
        _ if own.starts_with('{') => ": convert JSON to CSV first".to_owned(),
        _ if spec.needs_header => String::new(),
        ..3 => ": add one below it, or start the line with # and a space".to_owned(),
        3 if !spec.is_out_of_order(cells) => format!("{NAME_THEM} {}", shell_word(&own)),
        _ => format!("{NAME_THEM} X,Y,Z"),
    };
    let names = join_with_and(spec.names.iter().map(|name| escape(name.as_bytes())));
    Err(cells.fault(&format!("is not a row, and no header names {names}{remedy}")).at(line.number))?
}
