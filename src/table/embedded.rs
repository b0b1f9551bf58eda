//! The tables that `build.rs` checked.

use super::format::{Container, Kind, TableHeader};
use crate::{JugsTable, StonesTable};

static STONES: Container<'_> = include!(concat!(env!("OUT_DIR"), "/stones.rs"))
    .split(Kind::Stones, include_bytes!(concat!(env!("OUT_DIR"), "/stones.ptb")));
static JUGS: Container<'_> = include!(concat!(env!("OUT_DIR"), "/jugs.rs"))
    .split(Kind::Jugs, include_bytes!(concat!(env!("OUT_DIR"), "/jugs.ptb")));

impl StonesTable<'static> {
    /// The table compiled into the program, by default for piles up to 500.
    ///
    /// It was checked at build time, so this costs nothing.
    ///
    /// ```
    /// static STONES: pourtable::StonesTable = pourtable::StonesTable::embedded();
    /// assert_eq!(STONES.moves(10, 15, 35), Ok(Some(2)));
    /// ```
    pub const fn embedded() -> Self {
        Self::from_container(STONES)
    }
}

impl JugsTable<'static> {
    /// The table compiled into the program, by default for capacities up to 200.
    ///
    /// It was checked at build time, so this costs nothing.
    ///
    /// ```
    /// static JUGS: pourtable::JugsTable = pourtable::JugsTable::embedded();
    /// assert_eq!(JUGS.tap_moves(3, 5, 4), Ok(Some(6)));
    /// ```
    pub const fn embedded() -> Self {
        Self::from_container(JUGS)
    }
}

/// What `build.rs` read from a file, as no `const fn` can call bincode.
struct Layout {
    version: u16,
    max: u32,
    /// Where each starts, and its length.
    sections: [(usize, usize); 3],
    checksum: u32,
}

impl Layout {
    const fn split(self, kind: Kind, file: &[u8]) -> Container<'_> {
        const fn part(file: &[u8], (start, length): (usize, usize)) -> &[u8] {
            file.split_at(start).1.split_at(length).0
        }
        let Self { version, max, sections: [first, second, third], checksum } = self;
        Container {
            header: TableHeader { kind, version, max, length: file.len() as u64 },
            sections: [part(file, first), part(file, second), part(file, third)],
            checksum,
        }
    }
}
