//! An export as one array in NumPy's format 1.0, whose indices are the puzzle's own numbers.
//!
//! A line of the array is all that shares its first two indices, A and B.

use std::io::Write;

use pourtable::common::error::CliError;
use pourtable::common::every_goal::count_each_amount;
use pourtable::common::progress;
use pourtable::common::question::{Place, Queries, Query, Row};
use pourtable::common::solver::Solver;
use pourtable::table::jugs::walks::Walks;
use pourtable::table::text::join;
use pourtable::{Amounts, Error, Jug};
use rayon::prelude::*;

use super::question::Question;

const HEADER_BYTES: usize = 128;
/// One part of the array is written while all cores fill the next.
const PART_BYTES: usize = 1 << 21;

const NO_SOLUTION: i16 = -1;
/// The item of a pile or a capacity of 0.
const NO_PUZZLE: i16 = -2;

pub fn write(
    out: &mut (impl Write + Send),
    solver: Solver<'_>,
    question: Question,
    max: u32,
) -> Result<(), CliError> {
    let array = Array { solver, question, max };
    let (shape, (item, item_bytes)) = (array.shape(), array.item());
    let (lines, line_bytes) =
        (shape[0] * shape[1], shape[2..].iter().product::<usize>() * item_bytes);
    let lines_per_part = (PART_BYTES / line_bytes).max(rayon::current_num_threads());
    let advance = progress::beside_output("exporting", lines as u64);

    let (mut ready, mut next) = (header(item, &shape), Vec::<u8>::new());
    for first in (0..lines).step_by(lines_per_part) {
        let count = lines_per_part.min(lines - first);
        next.resize(count * line_bytes, 0);
        let fill = || {
            let part = next.par_chunks_mut(line_bytes).enumerate();
            part.try_for_each_init(Scratch::default, |scratch, (index, line)| {
                let [a, b] = [(first + index) / shape[1], (first + index) % shape[1]];
                array.fill(line, [a as u32, b as u32], scratch)
            })
        };
        let (written, filled) = rayon::join(|| out.write_all(&ready), fill);
        written?;
        filled?;
        std::mem::swap(&mut ready, &mut next);
        advance(count as u64);
    }
    out.write_all(&ready)?;
    Ok(out.flush()?)
}

/// The magic, the version, the length of the rest, and a Python dictionary that is padded to a line.
fn header(item: &str, shape: &[usize]) -> Vec<u8> {
    const TEXT_BYTES: usize = HEADER_BYTES - 10;
    let shape = join(shape, ", ");
    let text = format!("{{'descr': '{item}', 'fortran_order': False, 'shape': ({shape})}}");
    let line = format!("{text:width$}\n", width = TEXT_BYTES - 1);
    [&b"\x93NUMPY\x01\x00"[..], &(TEXT_BYTES as u16).to_le_bytes(), line.as_bytes()].concat()
}

struct Array<'a> {
    solver: Solver<'a>,
    question: Question,
    max: u32,
}

/// Room for the lookups of a line.
#[derive(Default)]
struct Scratch {
    rows: Vec<Row>,
    counts: Vec<Option<u32>>,
    walks: Vec<Walks>,
}

impl Array<'_> {
    fn shape(&self) -> Vec<usize> {
        let side = self.max as usize + 1;
        match self.question {
            Question::Rows(Query::Tap(Place::Total)) => vec![side, side, 2 * side - 1],
            Question::Rows(Query::Amounts) => vec![side, side, side, side.div_ceil(8)],
            Question::Rows(_) => vec![side; 3],
            Question::Pours(_) => vec![side; 4],
        }
    }

    /// NumPy's name for the type of an item, and its bytes.
    fn item(&self) -> (&'static str, usize) {
        match self.question {
            Question::Rows(Query::Stones) => ("|i1", 1),
            Question::Rows(Query::Amounts) => ("|u1", 1),
            _ => ("<i2", 2),
        }
    }

    fn fill(&self, line: &mut [u8], [a, b]: [u32; 2], scratch: &mut Scratch) -> Result<(), Error> {
        // The third index of the tap is a goal, which may be 0.
        let thirds = match self.question {
            _ if a == 0 || b == 0 => 0..0,
            Question::Rows(Query::Tap(_)) => 0..line.len() as u32 / 2,
            _ => 1..self.max + 1,
        };
        scratch.rows.clear();
        scratch.rows.extend(thirds.map(|c| [a, b, c]));
        match self.question {
            Question::Rows(Query::Amounts) => self.fill_amounts(line, scratch),
            Question::Rows(query @ Query::Stones) => self.fill_counts::<1>(line, query, scratch),
            Question::Rows(query) => self.fill_counts::<2>(line, query, scratch),
            Question::Pours(full) => self.fill_pours(line, full, scratch),
        }
    }

    fn fill_counts<const BYTES: usize>(
        &self,
        line: &mut [u8],
        query: Query,
        Scratch { rows, counts, .. }: &mut Scratch,
    ) -> Result<(), Error> {
        self.solver.fewest_of_all(Queries::Same(query), rows, counts)?;
        let items = last_items::<BYTES>(line, counts.len());
        items.iter_mut().zip(counts).for_each(|(to, count)| *to = item(*count));
        Ok(())
    }

    /// Sets a bit for each amount.
    fn fill_amounts(&self, line: &mut [u8], scratch: &mut Scratch) -> Result<(), Error> {
        let (table, width) = (self.solver.jugs()?, self.max as usize / 8 + 1);
        table.find_walks(&scratch.rows, &mut scratch.walks)?;
        line.fill(0);
        let found = scratch.rows.iter().zip(&scratch.walks);
        for (bits, (&row, walks)) in line.chunks_mut(width).skip(1).zip(found) {
            Amounts::new(walks, row[2])
                .for_each(|amount| bits[amount as usize / 8] |= 1 << (amount % 8));
        }
        Ok(())
    }

    /// Decodes each entry once, for all its goals.
    fn fill_pours(&self, line: &mut [u8], full: Jug, scratch: &mut Scratch) -> Result<(), Error> {
        let (table, side) = (self.solver.jugs()?, self.max as usize + 1);
        scratch.rows.iter_mut().for_each(|row| row.swap(full.into(), Jug::C.into()));
        table.find_walks(&scratch.rows, &mut scratch.walks)?;
        let items = last_items::<2>(line, scratch.rows.len() * side);
        let found = scratch.rows.iter().zip(&scratch.walks);
        for (items, (&[.., water], walks)) in items.chunks_mut(side).zip(found) {
            let (within, above) = items.split_at_mut(water as usize + 1);
            above.fill(item(None));
            count_each_amount((*walks, water), false, within, item);
        }
        Ok(())
    }
}

/// So many items at the end of a line. Those before them are of no puzzle, and are filled in.
fn last_items<const BYTES: usize>(line: &mut [u8], count: usize) -> &mut [[u8; BYTES]] {
    let (before, items) = line.split_at_mut(line.len() - count * BYTES);
    before.as_chunks_mut::<BYTES>().0.fill(little_endian(NO_PUZZLE));
    items.as_chunks_mut().0
}

#[inline(always)]
fn item<const BYTES: usize>(count: Option<u32>) -> [u8; BYTES] {
    little_endian(count.map_or(NO_SOLUTION, |count| count as i16))
}

#[inline(always)]
fn little_endian<const BYTES: usize>(number: i16) -> [u8; BYTES] {
    std::array::from_fn(|index| number.to_le_bytes()[index])
}
