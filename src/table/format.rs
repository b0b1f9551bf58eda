//! What all table files share: a header, three sections and a checksum.
//!
//! `build.rs` includes this file, so it imports nothing from the crate.
//! `docs/format.md` describes the bytes.

use core::cmp::Ordering;
use core::fmt;

use bincode::config::{self, Config};
use serde::{Deserialize, Serialize};

pub(crate) const MAGIC: [u8; 8] = *b"\x89PTB\r\n\x1a\n";
pub(crate) const CHECKSUM_BYTES: usize = 4;
const SECTION_LENGTH_BYTES: usize = 8;

pub const HEADER_BYTES: usize = 24;

/// The size of a file whose sections are empty.
pub(crate) const FRAME_BYTES: usize = HEADER_BYTES + 3 * SECTION_LENGTH_BYTES + CHECKSUM_BYTES;

pub(crate) fn encoding() -> impl Config {
    config::standard().with_little_endian().with_fixed_int_encoding()
}

/// One of the puzzles. For those with a table of their own, the discriminant is its header's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Stones = 1,
    Jugs = 2,
    /// Water jugs, a tap and a drain.
    Tap,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Stones, Self::Jugs, Self::Tap];
    /// Those with a table of their own.
    pub const TABLES: [Self; 2] = [Self::Stones, Self::Jugs];

    /// The one whose table answers this one.
    pub const fn table(self) -> Self {
        if let Self::Tap = self { Self::Jugs } else { self }
    }

    /// The name on the command line and in output.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Stones => "stones",
            Self::Jugs => "jugs",
            Self::Tap => "tap",
        }
    }

    /// The names that its table may have in a folder, newest version first. The first that is there
    /// is used.
    pub const fn file_names(self) -> &'static [&'static str] {
        match self {
            Self::Stones => &["stones.ptb"],
            Self::Jugs | Self::Tap => &["pours.ptb", "jugs.ptb"],
        }
    }

    /// The newest version of its layout, which is the one that is written.
    pub const fn version(self) -> u16 {
        match self {
            Self::Stones => 1,
            Self::Jugs | Self::Tap => 2,
        }
    }

    /// The bound of its problem statement, and of the default table.
    pub const fn default_max(self) -> u32 {
        match self {
            Self::Stones => 500,
            Self::Jugs | Self::Tap => 200,
        }
    }

    /// The largest bound that a table can have.
    pub const fn limit(self) -> u32 {
        match self {
            Self::Stones => 10_000,
            Self::Jugs | Self::Tap => 1_000,
        }
    }

    /// Caps what a header can make a reader hold in memory.
    fn most_bytes(self, max: u32) -> u64 {
        let max = u64::from(max);
        match self {
            Self::Stones => 1024 + 8 * max + max * max,
            Self::Jugs | Self::Tap => 1024 + 8 * max * max + max * max * max / 8,
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Why some bytes are not a usable table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages are the documentation")]
pub enum FormatError {
    #[error("empty, so not a table")]
    Empty,
    #[error("not a table: the magic number is wrong")]
    Magic,
    #[error("damaged: its line ends seem to have been changed, so copy it again as a binary file")]
    LineEnds,
    #[error("cut short: {found} bytes, less than a header")]
    NoHeader { found: usize },
    #[error("unknown puzzle code {code}: damaged, or written by a later release")]
    UnknownPuzzle { code: u16 },
    #[error("a {found} table, not a {expected} table")]
    OtherPuzzle { expected: Kind, found: Kind },
    #[error(
        "{kind} layout version {found}, but the latest that this release reads is {}: \
         upgrade pourtable, or build the table again",
        kind.version()
    )]
    Version { kind: Kind, found: u16 },
    #[error("damaged header: the bound {max} is not from 1 to {}", kind.limit())]
    Bound { kind: Kind, max: u32 },
    #[error("damaged header: a table with bound {max} cannot have {claimed} bytes")]
    ImpossibleLength { max: u32, claimed: u64 },
    #[error("cut short: {found} bytes of the {claimed} that the header gives")]
    CutShort { claimed: u64, found: u64 },
    #[error("too long: it goes on after the {claimed} bytes that the header gives")]
    Extended { claimed: u64 },
    #[error("damaged: the checksum is {computed:08x}, but should be {stored:08x}")]
    Checksum { stored: u32, computed: u32 },
    #[error("damaged: the sections do not fill the file")]
    Sections,
    #[error("damaged: the checksum is right, but an entry is impossible")]
    Entry,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredHeader {
    pub magic: [u8; 8],
    pub kind: u16,
    pub version: u16,
    pub max: u32,
    pub length: u64,
}

/// A header whose fields are all possible.
#[derive(Clone, Copy, Debug)]
pub struct TableHeader {
    pub kind: Kind,
    /// The version of that puzzle's layout.
    pub version: u16,
    /// The bound: the table answers inputs from 1 to this.
    pub max: u32,
    pub length: u64,
}

impl TableHeader {
    /// Reads the header at the start of `bytes`.
    pub fn read(bytes: &[u8]) -> Result<Self, FormatError> {
        if bytes.is_empty() {
            return Err(FormatError::Empty);
        }
        if bytes.iter().zip(&MAGIC).any(|(found, expected)| found != expected) {
            // The rest of the magic number is line ends, which a transfer as text changes.
            let has_name = bytes.starts_with(&MAGIC[..4]);
            return Err(if has_name { FormatError::LineEnds } else { FormatError::Magic });
        }
        let (StoredHeader { kind: code, version, max, length, .. }, _) =
            bincode::serde::borrow_decode_from_slice(bytes, encoding())
                .map_err(|_| FormatError::NoHeader { found: bytes.len() })?;
        let kind = (Kind::TABLES.into_iter().find(|&kind| kind as u16 == code))
            .ok_or(FormatError::UnknownPuzzle { code })?;
        // A later version may give the other fields a new meaning, so this comes first.
        if !(1..=kind.version()).contains(&version) {
            return Err(FormatError::Version { kind, found: version });
        }
        if !(1..=kind.limit()).contains(&max) {
            return Err(FormatError::Bound { kind, max });
        }
        if !(FRAME_BYTES as u64..=kind.most_bytes(max)).contains(&length) {
            return Err(FormatError::ImpossibleLength { max, claimed: length });
        }
        Ok(Self { kind, version, max, length })
    }

    /// Refuses the other puzzle's table.
    pub fn require(&self, expected: Kind) -> Result<(), FormatError> {
        let (found, expected) = (self.kind, expected.table());
        if found == expected { Ok(()) } else { Err(FormatError::OtherPuzzle { expected, found }) }
    }

    /// Refuses a file of any size but the one that the header gives.
    pub fn require_length(&self, found: u64) -> Result<(), FormatError> {
        let claimed = self.length;
        match found.cmp(&claimed) {
            Ordering::Less => Err(FormatError::CutShort { claimed, found }),
            Ordering::Equal => Ok(()),
            Ordering::Greater => Err(FormatError::Extended { claimed }),
        }
    }
}

/// A table file, split into borrowed parts.
#[derive(Clone, Copy)]
pub struct Container<'a> {
    pub header: TableHeader,
    /// The sections, whose meaning depends on the puzzle.
    pub sections: [&'a [u8]; 3],
    /// The stored CRC-32.
    pub checksum: u32,
}

impl<'a> Container<'a> {
    /// Checks and splits a whole file.
    pub fn open(bytes: &'a [u8]) -> Result<Self, FormatError> {
        let (header, covered, stored) = split_checksum(bytes)?;
        let computed = crc32fast::hash(covered);
        if computed != stored {
            return Err(FormatError::Checksum { stored, computed });
        }
        Ok(Self { header, sections: split_sections(covered)?, checksum: stored })
    }

    /// Like `open`, but without the pass over every byte, for a file that is known to be whole.
    pub fn open_trusted(bytes: &'a [u8]) -> Result<Self, FormatError> {
        let (header, covered, checksum) = split_checksum(bytes)?;
        Ok(Self { header, sections: split_sections(covered)?, checksum })
    }
}

fn split_checksum(bytes: &[u8]) -> Result<(TableHeader, &[u8], u32), FormatError> {
    let header = TableHeader::read(bytes)?;
    header.require_length(bytes.len() as u64)?;
    let (covered, checksum) = bytes.split_last_chunk().ok_or(FormatError::Empty)?;
    Ok((header, covered, u32::from_le_bytes(*checksum)))
}

fn split_sections(covered: &[u8]) -> Result<[&[u8]; 3], FormatError> {
    let body = &covered[HEADER_BYTES..];
    match bincode::serde::borrow_decode_from_slice(body, encoding()) {
        Ok((sections, used)) if used == body.len() => Ok(sections),
        _ => Err(FormatError::Sections),
    }
}

/// The little-endian `u32` at `index` of a section.
#[inline]
pub fn word(section: &[u8], index: usize) -> Option<u32> {
    section.as_chunks().0.get(index).copied().map(u32::from_le_bytes)
}
