//! Why the program stops early, in words for its user, and the exit code for that.

use alloc::vec::Vec;
use core::fmt;

use errno::Errno;
use pourtable::Error;

pub enum Failure {
    Usage,
    TooFew,
    NoNumber(Vec<u8>),
    Lookup(Error),
    Read(Errno),
    Write(Errno),
    /// The reader of the output has gone, which is no error.
    ClosedPipe,
}

impl Failure {
    pub fn exit_code(&self) -> u8 {
        match self {
            Self::Read(_) | Self::Write(_) | Self::Lookup(Error::BadTable(_)) => 1,
            _ => 2,
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Lookup(error)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Usage => f.write_str("expected `pourtable-tiny stones|jugs|tap [A B C]`"),
            Self::TooFew => f.write_str("the input ends too soon: a puzzle has three numbers"),
            Self::NoNumber(word) => {
                write!(f, "'{}' is not a whole number from 0 to 4294967295", word.escape_ascii())
            }
            Self::Lookup(error) => error.fmt(f),
            Self::Read(cause) => write!(f, "cannot read the input: {cause}"),
            Self::Write(cause) => write!(f, "cannot write the output: {cause}"),
            Self::ClosedPipe => Ok(()),
        }
    }
}
