//! A whole query program on the bare library: `tiny stones|jugs|tap A B C`.
//!
//! Build it with `cargo build --release --no-default-features --example tiny`.

use std::error::Error;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use pourtable::{JugsTable, StonesTable};

const USAGE: &str = "expected stones A B C, jugs A B C, or tap A B GOAL";

fn main() -> ExitCode {
    let words: Vec<String> =
        std::env::args_os().skip(1).map(|word| word.to_string_lossy().into()).collect();
    let (error, code) = match answer(&words).map(|line| writeln!(io::stdout(), "{line}")) {
        Ok(Err(error)) if error.kind() != ErrorKind::BrokenPipe => (error.into(), 1),
        Ok(_) => return ExitCode::SUCCESS,
        Err(mistake) => (mistake, 2),
    };
    let _ = writeln!(io::stderr(), "error: {error}");
    ExitCode::from(code)
}

fn answer(words: &[String]) -> Result<String, Box<dyn Error>> {
    let [puzzle, a, b, c] = words else { return Err(USAGE.into()) };
    let (a, b, c) = (number(a)?, number(b)?, number(c)?);
    let verdict = |moves: Option<u32>| u8::from(moves.is_some()).to_string();
    match puzzle.as_str() {
        "stones" => Ok(verdict(StonesTable::embedded().moves(a, b, c)?)),
        "tap" => Ok(verdict(JugsTable::embedded().tap_moves(a, b, c)?)),
        "jugs" => {
            let amounts = JugsTable::embedded().amounts(a, b, c)?;
            Ok(amounts.map(|amount| amount.to_string()).collect::<Vec<String>>().join(" "))
        }
        _ => Err(USAGE.into()),
    }
}

fn number(word: &str) -> Result<u32, String> {
    word.parse().map_err(|_| format!("{word:?} is not a whole number from 0 to {}", u32::MAX))
}
