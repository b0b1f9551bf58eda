//! The commands and their flags, as a table. clap's derive would add 60 KB to the program.

use clap::builder::{PossibleValuesParser, ValueParser};
use clap::{Arg, ArgAction, Command};

#[derive(Clone, Copy)]
enum Value {
    None,
    Text(&'static str),
    Path(&'static str),
    OneOf(&'static [&'static str]),
}

/// Its name, its value, the flags that it excludes, and its help. With no help, it is hidden.
type Flag = (&'static str, Value, &'static [&'static str], &'static str);

#[rustfmt::skip]
const SHARED: &[Flag] = &[
    ("input", Value::Path("FILE"), &["numbers"], "Read rows from this text or CSV file"),
    ("columns", Value::Text("X,Y,Z"), &["numbers"], "The header's names for the three numbers"),
    ("keep-going", Value::None, &["numbers"], "Report a bad row and go on. The exit code is then 2"),
    ("moves", Value::None, &["steps"], "Print the fewest moves, or - if there is no solution"),
    ("steps", Value::None, &[], "Print a shortest solution, or why there is none"),
    ("json", Value::None, &[], "Print one JSON object a line"),
    ("csv", Value::None, &["json"], "Print the input again as CSV, with columns added for the answers"),
    ("max", Value::Text("N"), &[], "Accept piles and jugs up to N, at most 1000000. Those past the table are worked out [default: the table's bound]"),
    ("table", Value::Path("FILE|DIR"), &[], "Use this table file, or the puzzle's file in this folder"),
];

#[rustfmt::skip]
const JUGS: &[Flag] = &[
    ("goal", Value::Text("GOAL"), &[], "Ask for a state (0,4,4), one with blanks (2,_,_), or an amount in any jug (4)"),
    ("goal-column", Value::Text("NAME"), &["goal", "numbers"], "Take each row's goal from this column"),
    ("full", Value::OneOf(&["a", "b", "c"]), &[], "The jug that starts full. a and b need a goal [default: c, if it is the largest]"),
];

#[rustfmt::skip]
const TAP: &[Flag] = &[
    // Only to be refused, with the right call.
    ("goal", Value::Text("GOAL"), &[], ""),
    ("goal-column", Value::Text("NAME"), &["numbers"], "Take each row's goal from this column [default: goal]"),
    ("in", Value::OneOf(&["either", "a", "b", "total"]), &[], "Where the amount is wanted; total is both jugs together [default: either]"),
];

pub fn command() -> Command {
    // Setting up the other commands would be a third of a single query's work.
    let commands = [
        described(
            "stones",
            "Can three piles be made equal? A move takes piles X < Y to X+X and Y-X",
            "\
Examples:
  pourtable stones 10 15 35                 1 if it can be done, 0 if not
  pourtable stones 10 15 35 --steps         a shortest solution
  pourtable stones --input piles.csv --csv  the table, with the answers added",
        )
        .defer(|stones| with_flags(stones, &[])),
        described(
            "jugs",
            "Which amounts can jug C hold while A is empty? Only C starts full",
            "\
Examples:
  pourtable jugs 8 9 10                       the amounts, ascending
  pourtable jugs 8 9 10 --moves               each amount and its fewest pours
  pourtable jugs 3 5 8 --goal 0,4,4 --steps   a shortest way to a state
  pourtable jugs 8 5 3 --full a --goal 4,4,0  the same puzzle, as books write it
  pourtable jugs --json < jugs.txt            an object for each row",
        )
        .defer(|jugs| with_flags(jugs, JUGS)),
        described(
            "tap",
            "Can two empty jugs, a tap and a drain measure an amount?",
            "\
Examples:
  pourtable tap 3 5 4                   1 if it can be done, 0 if not
  pourtable tap 3 5 4 --steps           a shortest solution
  pourtable tap 3 5 7 --in total        7 in both jugs together
  pourtable tap 753 357 159 --max 1000  jugs that are past the table",
        )
        .defer(|tap| with_flags(tap, TAP)),
    ];
    described(
        "pourtable",
        "Answers three pouring puzzles from lookup tables: stones (BOJ 12886), jugs (BOJ 2251) and tap",
        "\
Examples:
  pourtable stones 10 15 35
  pourtable jugs 8 9 10
  pourtable jugs 3 5 8 --goal 0,4,4 --steps
  pourtable tap 3 5 4 --moves

See also pourtable-gen, which builds and exports the tables, and pourtable-lab, which
judges solutions, solves other jug puzzles, and sets, grades and draws puzzles.",
    )
    .version(env!("CARGO_PKG_VERSION"))
    .subcommand_required(true)
    .arg_required_else_help(true)
    .subcommands(commands)
}

fn described(name: &'static str, about: &'static str, examples: &'static str) -> Command {
    Command::new(name).about(about).after_help(examples)
}

fn with_flags(command: Command, own: &[Flag]) -> Command {
    let help = "A, B and C, or for tap A, B and the goal. \
                Without them, rows are read from --input or standard input";
    let numbers = Arg::new("numbers").value_name("NUMBER").help(help).action(ArgAction::Append);
    let numbers = numbers.num_args(1..).allow_negative_numbers(true);
    command.arg(numbers).args([SHARED, own].concat().into_iter().map(argument))
}

fn argument((name, value, excluded, help): Flag) -> Arg {
    let flag =
        Arg::new(name).long(name).conflicts_with_all(excluded).help(help).hide(help.is_empty());
    let (value_name, parser) = match value {
        Value::None => return flag.action(ArgAction::SetTrue),
        Value::Text(value_name) => (value_name, ValueParser::string()),
        Value::Path(value_name) => (value_name, ValueParser::path_buf()),
        Value::OneOf(names) => ("JUG", PossibleValuesParser::new(names).into()),
    };
    // A negative goal or bound gets the message of a bad one.
    flag.value_name(value_name)
        .value_parser(parser)
        .ignore_case(true)
        .allow_hyphen_values(name == "goal")
        .allow_negative_numbers(name == "max")
}
