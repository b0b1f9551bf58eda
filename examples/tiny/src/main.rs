//! A whole query program on the `no_std` reader: `pourtable-tiny stones|jugs|tap [A B C]`.

#![no_std]
#![no_main]

extern crate alloc;
extern crate libc_alloc;

mod console;
mod failure;
#[allow(unsafe_code, reason = "it calls the C library, as linking `std` would add 275 KB")]
mod system;

use alloc::format;
use alloc::vec::Vec;

use pourtable::{JugsTable, StonesTable};

use crate::console::{Console, LONGEST_WORD};
use crate::failure::Failure;

static STONES: StonesTable = StonesTable::embedded();
static JUGS: JugsTable = JugsTable::embedded();

#[derive(Clone, Copy)]
enum Puzzle {
    Stones,
    Jugs,
    Tap,
}

/// `system` calls this, and exits with the code that it returns.
fn start(arguments: &[&[u8]]) -> u8 {
    let mut console = Console::new();
    let answered = run(arguments, &mut console);
    match answered.and(console.flush()) {
        Ok(()) | Err(Failure::ClosedPipe) => 0,
        Err(failure) => {
            _ = system::write_all(system::ERRORS, format!("error: {failure}\n").as_bytes());
            failure.exit_code()
        }
    }
}

/// Answers the numbers among the arguments, or else those of standard input.
fn run(arguments: &[&[u8]], console: &mut Console) -> Result<(), Failure> {
    let (puzzle, numbers) = match arguments {
        [b"stones", numbers @ ..] => (Puzzle::Stones, numbers),
        [b"jugs", numbers @ ..] => (Puzzle::Jugs, numbers),
        [b"tap", numbers @ ..] => (Puzzle::Tap, numbers),
        _ => return Err(Failure::Usage),
    };
    match numbers {
        [] => answer_input(puzzle, console),
        [a, b, c] => answer(puzzle, [parse(a)?, parse(b)?, parse(c)?], console),
        _ => Err(Failure::Usage),
    }
}

/// Prints what the puzzle's judge expects.
fn answer(puzzle: Puzzle, [a, b, c]: [u32; 3], console: &mut Console) -> Result<(), Failure> {
    match puzzle {
        Puzzle::Stones => console.number(STONES.moves(a, b, c)?.is_some().into()),
        Puzzle::Tap => console.number(JUGS.tap_moves(a, b, c)?.is_some().into()),
        Puzzle::Jugs => {
            for (index, amount) in JUGS.amounts(a, b, c)?.enumerate() {
                console.print(if index == 0 { "" } else { " " });
                console.number(amount);
            }
        }
    }
    console.print("\n");
    Ok(())
}

fn answer_input(puzzle: Puzzle, console: &mut Console) -> Result<(), Failure> {
    let (mut word, mut row, mut count) = (Vec::<u8>::new(), [0; 3], 0_u64);
    while console.read_word(&mut word)? {
        row = [row[1], row[2], parse(&word)?];
        count += 1;
        if count % 3 == 0 {
            answer(puzzle, row, console)?;
        }
    }
    if count > 0 && count % 3 == 0 { Ok(()) } else { Err(Failure::TooFew) }
}

fn parse(word: &[u8]) -> Result<u32, Failure> {
    let text = str::from_utf8(word).ok().filter(|_| word.len() <= LONGEST_WORD);
    text.and_then(|text| text.parse().ok()).ok_or_else(|| Failure::NoNumber(word.into()))
}
