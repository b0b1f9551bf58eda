//! Looks at the first lines of the input, until they show where the records begin. It reads nothing.

use super::buffer::{Text, lines};
use super::cells::{span_of, split};
use super::columns::ColumnSpec;
use super::comment::{is_comment, words};
use super::dialect::{Candidate, Dialect, Line, Top};
use super::error::{LineError, RowError};
use super::header::{Header, Incomplete};
use super::{MAX_LINE, Span, plain, single};
use crate::number::is_number;

/// How far below the first line of text its header may be.
const MAX_TITLES: u64 = 20;
/// After so many bytes of comments and blank lines, what stands above them is settled.
const MAX_COMMENTS: usize = 1 << 16;

/// What a line at the top is, if it is not empty.
enum LineKind {
    Record,
    HeaderKind(Candidate),
    Comment(Option<Candidate>),
    /// Excel's `sep=` line.
    Separator(u8),
    /// A title, or a wrong row.
    Text,
}

/// The layout, and where the records begin. If more lines must come first, there is no layout, and
/// the place is that of the first line that may still matter.
pub fn look(text: Text<'_>, wanted: &ColumnSpec) -> Result<(Option<Dialect>, usize), LineError> {
    let (mut top, mut declared) = (Top::default(), None);
    let (mut matters, mut end) = (0, 0);
    let settle = |top: Top<'_>, end: usize| {
        top.settle(wanted, end).map(|(layout, start)| (Some(layout), start))
    };
    for ((span, next), number) in lines(text.tidy).zip(text.line..) {
        let line = Line {
            text: &text.tidy[span.clone()],
            number,
            start: std::mem::replace(&mut end, next),
        };
        if span.len() > MAX_LINE {
            return Err(RowError::LongLine.at(number));
        }
        let header = top.candidate.as_ref().map_or(0..0, |it| it.lines.clone());
        if top.titles.is_empty() && line.start > matters + header.len() + MAX_COMMENTS {
            declared = None;
            top.candidate.take_if(|it| it.is_comment && it.headings.is_sheet());
            if !top.is_empty() {
                return settle(top, line.start);
            }
        }
        if top.is_empty() && declared.is_none() {
            matters = line.start;
        }
        if top.titles.first().is_some_and(|first| number > first.number + MAX_TITLES) {
            return settle(top, line.start);
        }
        if line.start < header.end || plain::is_empty(line.text) {
            continue;
        }
        let Ok(sort) = sort(&top, text, (line, &span), wanted, declared) else {
            return Ok((None, matters));
        };
        match sort {
            LineKind::Record => return settle(Top { record: Some(line), ..top }, line.start),
            LineKind::HeaderKind(found) => top = Top { candidate: Some(found), ..Top::default() },
            LineKind::Comment(found) if top.header().is_none() && top.titles.is_empty() => {
                top.candidate = found.or(top.candidate.take().filter(|it| it.is_literal));
            }
            LineKind::Comment(found @ Some(_)) if top.candidate.is_none() => {
                (top.candidate, top.excused) = (found, top.titles.drain(..).next());
            }
            LineKind::Comment(_) => {}
            LineKind::Separator(mark) => declared = Some(mark),
            LineKind::Text => top.titles.push(line),
        }
        // Someone at a terminal waits for a reply to each line.
        if wanted.is_typed && (top.header().is_some() || !top.titles.is_empty()) {
            return settle(top, end);
        }
    }
    if text.is_last { settle(top, end) } else { Ok((None, matters)) }
}

fn sort(
    top: &Top<'_>,
    text: Text<'_>,
    (line, span): (Line<'_>, &Span),
    wanted: &ColumnSpec,
    declared: Option<u8>,
) -> Result<LineKind, Incomplete> {
    let held = top.candidate.as_ref().filter(|_| top.titles.is_empty());
    let is_skipped = held.map_or(is_comment(line.text), |it| it.headings.is_comment(line.text));
    // What may be a row is never skipped, so no header can excuse it, or the text above it.
    let is_record = !is_skipped
        && held.is_some_and(|it| match it.is_comment {
            true => it.headings.is_sheet() && it.fit(line.text).is_some(),
            // After an open quote, its numbers may be on a later line.
            false => {
                line.text.contains(char::is_numeric)
                    || split(line.text, it.headings.separator, true, &mut Vec::new()).is_err()
            }
        });
    let is_row = !is_skipped && starts_as_row(line.text);
    if is_record || is_row && !wanted.needs_header {
        return Ok(LineKind::Record);
    }
    if is_skipped && top.header().is_some() {
        return Ok(LineKind::Comment(None));
    }
    let is_single = |line: &Line<'_>| declared.is_none() && single::number(line.text).is_some();
    Ok(match (candidate(text, (line, span), wanted, declared)?, top.header()) {
        (Some(found), Some(header))
            if found.headings.names == header.names
                || text.tidy[found.lines.clone()].contains(char::is_numeric) =>
        {
            LineKind::Record
        }
        (Some(found), _) if !found.is_comment => LineKind::HeaderKind(found),
        (found, None) if is_comment(line.text) => LineKind::Comment(found),
        // Only a header with spaces may be a sentence, which more of a title can follow.
        (_, Some(header)) if header.separator != b' ' || !header.is_sheet() => LineKind::Record,
        _ if is_row => LineKind::Record,
        // With a mark after it, as in `2024,,`, the first number may be a title.
        _ if is_single(&line)
            && top.titles.iter().all(is_single)
            && (!top.titles.is_empty() || single::is_bare(line.text)) =>
        {
            LineKind::Record
        }
        _ => match line.text.trim_matches(['"', ' ']).as_bytes() {
            &[b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', mark] => LineKind::Separator(mark),
            _ => LineKind::Text,
        },
    })
}

/// Whether it starts with two numbers, and with three if more follow, whatever stands between them.
fn starts_as_row(line: &str) -> bool {
    let numbers: Vec<bool> =
        plain::words(line).take(4).map(|word| is_number(word.trim_matches(['"', '\'']))).collect();
    matches!(numbers[..], [true, true] | [true, true, _] | [true, true, true, _])
}

fn candidate(
    text: Text<'_>,
    (line, span): (Line<'_>, &Span),
    wanted: &ColumnSpec,
    declared: Option<u8>,
) -> Result<Option<Candidate>, Incomplete> {
    let is_hashed = is_comment(line.text);
    // Looking for the end of a comment's quote would hold up the answers below it.
    let may_go_on = !wanted.is_typed && (!is_hashed || line.text.starts_with("#,"));
    let limit = if may_go_on { text.tidy.len() } else { span.end };
    let find = |span: &Span| {
        Header::find(
            Text { is_last: text.is_last || !may_go_on, ..text },
            (span, limit),
            &wanted.names,
            declared,
        )
    };
    let literal = find(span)?;
    let is_literal = literal.is_some();
    // `#,a,b,c` is no comment, but `# id,a,b,c` may be.
    let is_comment = is_hashed && literal.as_ref().is_none_or(|(it, _)| it.names[0].contains(' '));
    let bare = if is_comment { find(&span_of(words(line.text), text.tidy))? } else { None };
    // The `#` of `# of case` belongs to its heading.
    let found = bare.filter(|(it, _)| !(is_literal && it.names[0].contains(' '))).or(literal);
    let found = found.filter(|(it, _)| !is_comment || it.check(&wanted.names).is_ok());
    Ok(found.map(|(headings, end)| {
        let below = end + lines(&text.tidy[end..]).next().map_or(0, |(_, next)| next);
        Candidate {
            headings,
            is_comment,
            is_literal,
            number: line.number,
            lines: line.start..below,
        }
    }))
}
