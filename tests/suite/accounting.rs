//! Every record is accounted for: it comes back in its place, unchanged, with its own answer or an
//! error. The fuzzer includes this file, so it takes its choices from a function.

use std::cell::RefCell;
use std::io::{self, Read, Write};
use std::ops::Range;
use std::rc::Rc;

use pourtable::JugsTable;
use pourtable::common::error::CliError;
use pourtable::common::solver::Solver;
use pourtable::common::source::Source;
use pourtable::query::args::QueryArgs;
use pourtable::query::input::{ColumnSpec, Next, ReadError, Rows};
use pourtable::query::output::buffer::Output;
use pourtable::query::output::printer::Style;
use pourtable::query::run::{InputArgs, Runner};
use pourtable::table::format::Kind;

/// Gives a number below its argument.
pub type Choose<'a> = &'a mut dyn FnMut(usize) -> usize;

/// `@` stands for the separator. The first three may hold another.
const WRONG: &[&str] = &[
    "3,5", "1;2", "1|2", "", "NA", "x", "0", "201", "-3", "1.5", "about 3", "3 4", "=1+1", "#N/A",
    "#Error", "#Div/0!", "#WERT!", "#####", "3@5", "5\"", "a", "물", "n/a #1", " ? ",
];
const NOTES: &[&str] = &[
    "",
    "x",
    "7",
    "#1",
    "#N/A",
    "a b c",
    " padded ",
    "x@y",
    "1,5",
    "5\" jug",
    "say \"hi\"",
    "two\nlines",
    "물통",
    "it's",
    "=1+1",
    "# 2",
];

fn pick<T: Copy>(choose: Choose<'_>, items: &[T]) -> T {
    items[choose(items.len())]
}

/// Makes up a table, and checks what `pourtable jugs --csv --keep-going` makes of it.
pub fn check_a_table(choose: Choose<'_>) {
    let separator = pick(choose, &[",", ",", ";", "\t", "|"]);
    let (end, form) = (pick(choose, &["\n", "\r\n", "\r"]), choose(4));
    let mut names = vec!["a", "b", "c"];
    if form > 0 {
        names.rotate_left(choose(3));
        names.swap(0, choose(2));
    }
    for name in &["id", "my note"][..if form > 2 { 1 + choose(2) } else { 0 }] {
        names.insert(choose(names.len() + 1), name);
    }
    let header = format!("{}{}{end}", if form == 1 { "# " } else { "" }, names.join(separator));
    let titles = if form > 1 {
        pick(choose, &["", "My jugs\n", "2024@@\n\n", "# made by hand\n"])
    } else {
        ""
    };
    let mut text = if form == 0 { String::new() } else { titles.replace('@', separator) + &header };

    let mut expected: Vec<(Vec<String>, Option<String>)> = Vec::new();
    let mut is_separator_shown = form > 0;
    for index in 0..1 + choose(12) {
        let row = [(); 3].map(|()| 1 + choose(200) as u32);
        let place = |name: &str| ["a", "b", "c"].iter().position(|wanted| *wanted == name);
        let cell = |name: &&str| match place(name) {
            Some(place) => pick(choose, &["@", "@", "@", "@.0", " @", "\"@\""])
                .replace('@', &row[place].to_string()),
            None => quoted(&pick(choose, NOTES).replace('@', separator), separator, choose(4) == 0),
        };
        let mut cells: Vec<String> = names.iter().map(cell).collect();
        let columns: Vec<usize> =
            (0..names.len()).filter(|&at| place(names[at]).is_some()).collect();
        let fault = choose(8);
        match fault {
            // One number stays, or the row could not be told from a header or a comment.
            0 | 1 => {
                let kept = pick(choose, &columns);
                // With no header, the first row shows that a row is one line, and the first right
                // one shows the separator.
                let wrong = if is_separator_shown { WRONG } else { &WRONG[3..] };
                let count = if form + index == 0 { 1 } else { 1 + fault };
                for &column in columns.iter().filter(|&&column| column != kept).take(count) {
                    cells[column] = quoted(
                        &pick(choose, wrong).replace('@', separator),
                        separator,
                        choose(4) == 0,
                    );
                }
            }
            2 if index > 0 => cells.truncate(columns[2]),
            3 if index > 0 => cells.push("7".to_owned()),
            _ => {}
        }
        text += &(cells.join(separator) + end);
        if cells.len() > names.len() {
            let surplus = cells.split_off(names.len() - 1).join(separator);
            cells.push(quoted(
                if separator == "|" { surplus.trim() } else { &surplus },
                separator,
                true,
            ));
        }
        cells.resize(names.len(), String::new());
        let amounts = JugsTable::embedded().amounts(row[0], row[1], row[2]).unwrap();
        let amounts = format!("{amounts:?}").replace(' ', "");
        let is_right = fault > 3 || fault > 1 && index == 0;
        is_separator_shown |= is_right;
        let given_back =
            |cell: &String| unquoted(if separator == "|" { cell.trim() } else { cell });
        expected.push((cells.iter().map(given_back).collect(), is_right.then_some(amounts)));

        match choose(12) {
            0 => text += &format!("# a note{end}"),
            1 if form > 0 => text += &header,
            2 => {
                text += &(separator.repeat(choose(4)) + end);
                expected.push((vec![String::new(); names.len()], Some(String::new())));
            }
            _ => {}
        }
    }

    let (head, tail) = text.as_bytes().split_at(choose(text.len()));
    let (output, result) = given_back(&mut head.chain(tail), 200);
    assert_eq!(result, Ok(()), "{text:?}");
    let output = String::from_utf8(output).unwrap();
    let found = records(&output, if separator == "|" { ',' } else { separator.parse().unwrap() });
    assert_eq!(found.len(), 1 + expected.len(), "{text:?} gave {output:?}");
    assert_eq!(found[0], [&names[..], &["amounts", "error"]].concat(), "{text:?}");
    for (found, (cells, answer)) in found[1..].iter().zip(expected) {
        let [own @ .., amounts, error] = &found[..] else { panic!("{output:?}") };
        assert_eq!(
            (own, amounts.as_str()),
            (&cells[..], answer.as_deref().unwrap_or("")),
            "{text:?}"
        );
        assert_eq!(error.starts_with("line "), answer.is_none(), "{text:?} gave {output:?}");
    }
}

/// Makes up a valid table, then shuffles, sorts, shortens and misquotes its lines. Each line with
/// two numbers must still be in a record, and no answer may stand for two rows, unless the whole input
/// is refused. Returns whether it was read.
pub fn check_a_damaged_table(choose: Choose<'_>) -> bool {
    let separator = pick(choose, &[",", ",", ";", "\t", "|"]);
    let mut names = vec!["a", "b", "c"];
    for name in &["name", "note"][..choose(3)] {
        names.insert(choose(names.len() + 1), name);
    }
    let mut lines = vec![names.join(separator)];
    for _ in 0..1 + choose(8) {
        let words = ["ann", "zed", "#1", "# 2", "#N/A", "", "7", "\"big", "pipe 6\"", "\""];
        let cell = |name: &&str| match name.len() {
            1 => (1 + choose(200)).to_string(),
            _ => pick(choose, &words).to_owned(),
        };
        let mut cells: Vec<String> = names.iter().map(cell).collect();
        if choose(4) == 0 {
            cells.truncate(1 + choose(names.len()));
        }
        let at = choose(cells.len());
        cells[at] = pick(choose, &["@", "@", "@", "@", "\"@", "@\""]).replace('@', &cells[at]);
        lines.push(cells.join(separator));
        lines.extend((choose(8) == 0).then(Default::default));
    }
    let order = choose(4);
    match order {
        0 => lines.sort(),
        1 => (1..lines.len()).for_each(|last| lines.swap(last, choose(last + 1))),
        _ => {}
    }
    let text = lines.join("\n") + "\n";
    // With its quotes taken as text, a row has three numbers, and is as wide as the header.
    let numbers = |line: &String| {
        let cells = names.iter().zip(line.split(separator));
        cells.filter(|(name, cell)| name.len() == 1 && cell.parse::<u32>().is_ok()).count()
    };
    let is_row =
        |line: &&String| numbers(line) == 3 && line.split(separator).count() == names.len();
    let Ok(records) = record_lines(&text) else {
        let has_rows = lines.iter().any(|line| numbers(line) > 1);
        assert!(order < 2 || !has_rows, "{text:?} is refused, although its header is at the top");
        return false;
    };
    for (at, line) in lines.iter().enumerate().filter(|(_, line)| numbers(line) > 1) {
        assert!(records.iter().any(|(own, _)| own.contains(&at)), "{text:?} loses {line:?}");
    }
    for (own, _) in records.into_iter().filter(|&(_, is_answered)| is_answered) {
        assert!(lines[own].iter().filter(is_row).count() <= 1, "{text:?} has two rows as one");
    }
    true
}

/// The lines of each record, counted from 0, and whether it gets an answer and not an error.
fn record_lines(text: &str) -> Result<Vec<(Range<usize>, bool)>, ReadError> {
    let (mut rows, mut all) = (Rows::open(text.as_bytes(), ColumnSpec::up_to(200))?, Vec::new());
    let lines = |first: u64, record: &[u8]| {
        first as usize - 1..first as usize + record.iter().filter(|&&byte| byte == b'\n').count()
    };
    while let Some(next) = rows.read(&mut io::sink())? {
        match next {
            Next::Rows(batch) => all.extend((0..batch.rows.len()).map(|row| {
                let (first, record, _) = batch.record(row);
                (lines(first, record), true)
            })),
            Next::Unanswered(cells, bad) => {
                all.extend(bad.map(|bad| (lines(bad.line, cells.text), false)));
            }
        }
    }
    Ok(all)
}

fn quoted(text: &str, separator: &str, anyway: bool) -> String {
    let is_needed = text.contains(separator) || text.contains('\n');
    if anyway || is_needed { format!("\"{}\"", text.replace('"', "\"\"")) } else { text.to_owned() }
}

fn unquoted(cell: &str) -> String {
    let inside = cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"'));
    inside.map_or(cell.to_owned(), |inside| inside.replace("\"\"", "\""))
}

/// Reads strict CSV.
pub fn records(text: &str, separator: char) -> Vec<Vec<String>> {
    let (mut records, mut cells, mut cell) = (Vec::new(), Vec::new(), String::new());
    let mut is_quoted = false;
    for char in text.chars() {
        is_quoted ^= char == '"';
        if is_quoted || char != separator && char != '\n' {
            cell.push(char);
            continue;
        }
        cells.push(unquoted(&std::mem::take(&mut cell)));
        records.extend((char == '\n').then(|| std::mem::take(&mut cells)));
    }
    records
}

#[derive(Clone, Default)]
struct Shared(Rc<RefCell<Vec<u8>>>);

impl Write for Shared {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// What `pourtable jugs --csv --keep-going --max MAX` prints, and what stopped it.
pub fn given_back(source: &mut dyn Read, max: u32) -> (Vec<u8>, Result<(), String>) {
    let style = Style { csv: true, keep_going: true, ..Style::default() };
    let (input, args) = (
        &InputArgs { style, ..InputArgs::default() },
        &QueryArgs { max: Some(max), ..QueryArgs::new(Kind::Jugs) },
    );
    let runner =
        Runner { input, args, solver: Solver::Jugs(JugsTable::embedded()), report: |_| {} };
    let sink = Shared::default();
    let source = Source { reader: Box::new(source), path: None, is_typed: false, length: None };
    let result = Output::to(Box::new(sink.clone()), |out| runner.answer_rows(source, out));
    let result = match result {
        // That only says that some rows were wrong.
        Err(CliError::Reported(2)) => Ok(()),
        result => result.map_err(|failure| format!("{failure:?}")),
    };
    (sink.0.take(), result)
}
