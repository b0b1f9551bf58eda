//! Tables as each format's own writer saves them. Every row comes back with its own answer.

use csv::{QuoteStyle, Terminator, WriterBuilder};
use pourtable::table::number::is_number;
use pourtable::{Goal, Jug, JugsTable};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::accounting::{given_back, records};
use crate::support::seeded;

/// A cell is up to three of these.
const PARTS: &[&str] = &[
    "", " ", "x", "7", "12", "8.0", "1,5", "3 5 8", "\"", "\"", "\"\"", "'", ",", ";", "\t", "|",
    "\\", "#", "# ", "-", "---", "+", "(2 rows)", "a", "b", "물통", "é", "│", "=1+1", "N/A", "```",
    "sep=;",
];
/// Some lines of these look like states of jugs.
const BREAKS: &[&str] = &[
    "two\nlines",
    "\n",
    "x\r\n\r\n# y",
    "a,b,c\n\"z\"",
    "steps:\n- x",
    "Start: (0, 0, 8)\nC->B gives (0, 5, 3)",
    "(0,0,8) -> (0,5,3) -> (3,2,3)\n(0,2,6) -> (2,0,6) -> (2,5,1)",
    "states:\n3,2,3\n2;5;1\n3\t4\t1\nend",
];

struct Table {
    /// The header, and then the rows.
    cells: Vec<Vec<String>>,
    /// The cells that each row gains.
    answers: Vec<Vec<String>>,
}

/// `note` makes the text of a column that is not read into what the format can hold.
fn table(random: &mut Random, note: impl Fn(&mut Random, String) -> String) -> Table {
    let mut names = vec!["a", "b", "c"];
    names.extend(&["goal", "full"][..random.random_range(0..3)]);
    names.extend(&["id", "my note", "x", "#"][..random.random_range(0..5)]);
    names.shuffle(random);
    let point = *["", "", ".0", ".000000000000000000e+00"].choose(random).unwrap();
    let mut cells = vec![names.iter().map(|name| name.to_string()).collect::<Vec<_>>()];
    let mut answers = Vec::new();
    for _ in 0..random.random_range(1..30) {
        let mut row = [(); 3].map(|()| random.random_range(1..100));
        let has_full = names.contains(&"full");
        let full = if has_full { *Jug::ALL.choose(random).unwrap() } else { Jug::C };
        row[2] += if has_full { 0 } else { 100 };
        let amount = random.random_range(0..20);
        let goals = [Goal::AnyJug(amount), Goal::State([None, Some(amount), None])];
        let (goal, [a, b, c]) = (*goals.choose(random).unwrap(), row);
        let cell = |name: &&str| match (*name, goal) {
            ("a" | "b" | "c", _) => {
                format!("{}{point}", row[usize::from(name.as_bytes()[0] - b'a')])
            }
            ("goal", Goal::AnyJug(_)) => format!("{amount}{point}"),
            ("goal", _) => goal.to_string(),
            ("full", _) => format!("{full:?}"),
            _ => {
                let count = random.random_range(0..4);
                let text = (0..count).map(|_| *PARTS.choose(random).unwrap()).collect();
                note(random, text)
            }
        };
        cells.push(names.iter().map(cell).collect());
        let jugs = JugsTable::embedded();
        answers.push(match jugs.moves_from(a, b, c, full, goal).unwrap() {
            _ if !names.contains(&"goal") => {
                vec![format!("{:?}", jugs.amounts(a, b, c).unwrap()).replace(' ', "")]
            }
            Some(moves) => vec!["1".to_owned(), moves.to_string()],
            None => vec!["0".to_owned(), String::new()],
        });
    }
    Table { cells, answers }
}

#[track_caller]
fn assert_comes_back(table: &Table, text: &str, separator: char, is_trimmed: bool) {
    let (output, result) = given_back(&mut text.as_bytes(), 200);
    assert_eq!(result, Ok(()), "{text}");
    let output = String::from_utf8(output).unwrap();
    let found = records(&output, separator);
    assert_eq!(found.len(), table.cells.len(), "{text}\ngave\n{output}");
    let trim = |cell: &String| if is_trimmed { cell.trim().to_owned() } else { cell.clone() };
    for ((found, cells), answer) in found[1..].iter().zip(&table.cells[1..]).zip(&table.answers) {
        let expected =
            cells.iter().chain(answer).chain([&String::new()]).map(trim).collect::<Vec<_>>();
        assert_eq!(found.iter().map(trim).collect::<Vec<_>>(), expected, "{text}\ngave\n{output}");
    }
}

#[test]
fn csv_with_each_kind_of_quoting() {
    let (random, mut doubtful) = (&mut seeded(11), 0);
    for _ in 0..4000 {
        let separator = *b",,;\t|".choose(random).unwrap();
        let styles = [QuoteStyle::Necessary, QuoteStyle::Always, QuoteStyle::NonNumeric];
        let ends = [Terminator::CRLF, Terminator::Any(b'\n')];
        let mut writer = WriterBuilder::new()
            .delimiter(separator)
            .quote_style(*styles.choose(random).unwrap())
            .terminator(*ends.choose(random).unwrap())
            .from_writer(Vec::new());
        let table = table(random, |random, text| match random.random_ratio(1, 20) {
            true => BREAKS.choose(random).unwrap().to_string(),
            false => text,
        });
        table.cells.iter().for_each(|record| writer.write_record(record).unwrap());
        let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
        if hides_a_row(&table, &text, separator.into()) {
            doubtful += 1;
            continue;
        }
        let has_bars = separator == b'|';
        assert_comes_back(&table, &text, if has_bars { ',' } else { separator.into() }, has_bars);
    }
    assert!(doubtful < 40, "{doubtful} tables were left out");
}

/// Whether a line that holds no record's first number has all three, and the width of the header.
fn hides_a_row(table: &Table, text: &str, separator: char) -> bool {
    let header = &table.cells[0];
    let columns = || (0..header.len()).filter(|&at| ["a", "b", "c"].contains(&&*header[at]));
    let breaks = |cells: &[String]| cells.concat().matches('\n').count();
    let mut lines = text.lines();
    table.cells.iter().any(|record| {
        let own = breaks(&record[..columns().next().unwrap()]);
        lines.by_ref().take(1 + breaks(record)).enumerate().any(|(at, line)| {
            let cells: Vec<&str> = line.split(separator).collect();
            at != own
                && cells.len() == header.len()
                && columns().all(|it| is_number(cells[it].trim()))
        })
    })
}

#[test]
fn markdown_with_or_without_outer_bars() {
    let random = &mut seeded(12);
    for _ in 0..4000 {
        let table = table(random, |_, text| text);
        let rule = ["---", ":--", "--:", ":-:", "-"];
        let rule =
            table.cells[0].iter().map(|_| rule.choose(random).unwrap().to_string()).collect();
        let mut text = ["", "## Jugs\n\n", "Run 12 of 2026\n"].choose(random).unwrap().to_string();
        for cells in [&table.cells[0], &rule].into_iter().chain(&table.cells[1..]) {
            let [left, right] = [&cells[0], &cells[cells.len() - 1]]
                .map(|cell| if cell.trim().is_empty() || random.random() { "|" } else { "" });
            let cells: Vec<String> = cells.iter().map(|cell| cell.replace('|', "\\|")).collect();
            text += &format!("{left} {} {right}\n", cells.join(" | "));
        }
        assert_comes_back(&table, &(text + "\n"), ',', true);
    }
}

#[test]
fn psql_with_each_border_and_footer() {
    let random = &mut seeded(13);
    for _ in 0..4000 {
        let table = table(random, |_, text| text.replace(['|', '\t'], ""));
        let width =
            |at: usize| table.cells.iter().map(|row| row[at].chars().count()).max().unwrap();
        let widths: Vec<usize> = (0..table.cells[0].len()).map(width).collect();
        let [bar, corner] = *[["", ""], ["|", "+"]].choose(random).unwrap();
        let line = |cells: &Vec<String>| {
            let cells = cells.iter().zip(&widths).map(|(cell, width)| format!(" {cell:width$} "));
            format!("{bar}{}{bar}\n", cells.collect::<Vec<_>>().join("|"))
        };
        let dashes: Vec<String> = widths.iter().map(|width| "-".repeat(width + 2)).collect();
        let rule = format!("{corner}{}{corner}\n", dashes.join("+"));
        let border = if bar.is_empty() { "" } else { &rule };
        let rows: String = table.cells[1..].iter().map(line).collect();
        let noun = [" rows", " Zeilen", "개 행", " 行记录", " строки"].choose(random).unwrap();
        let (header, count) = (line(&table.cells[0]), table.answers.len());
        let text = format!("{border}{header}{rule}{rows}{border}({count}{noun})\n\n");
        assert_comes_back(&table, &text, ',', true);
    }
}
