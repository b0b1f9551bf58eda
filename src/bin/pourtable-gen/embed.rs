//! `pourtable-gen embed`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use pourtable::common::error::CliError;
use pourtable::common::table_file::{TableArg, TableFile};
use pourtable::query::output::buffer::Output;
use pourtable::table::format::{Container, TableHeader};
use pourtable::table::text::shell_word;

use crate::open::open_table;

const C_READER: &str = include_str!("../../../readers/c/pourtable.h");
const PYTHON_READER: &str = include_str!("../../../readers/python/pourtable.py");

/// Print a reader and a table as one source file
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pourtable-gen embed jugs --lang c > jugs.h
  pourtable-gen embed stones --lang python --table big > stones.py")]
pub struct Embed {
    /// The table file, or stones, jugs or tap for the default table
    file: PathBuf,
    /// The language. The C is also C++
    #[arg(long, ignore_case = true)]
    lang: Language,
    #[command(flatten)]
    table: TableArg,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Language {
    C,
    Python,
}

impl Embed {
    pub fn run(self) -> Result<(), CliError> {
        let (_, file) = open_table(&self.file, self.table.table.as_deref())?;
        Ok(Output::to_stdout(|out| match self.lang {
            Language::C => {
                self.write_origin(out, &file, "//", "c").and_then(|()| write_c(out, &file))
            }
            Language::Python => {
                self.write_origin(out, &file, "#", "python").and_then(|()| write_python(out, &file))
            }
        })?)
    }

    /// The command is on the third line, as Python reads an encoding from the first two.
    fn write_origin(
        &self,
        out: &mut Output,
        file: &TableFile,
        mark: &str,
        language: &str,
    ) -> io::Result<()> {
        let Container { header: TableHeader { kind, max, .. }, checksum, .. } = file.container();
        let word = |path: &Path| shell_word(&path.to_string_lossy());
        let table = self.table.table.as_deref().map(|path| format!(" --table {}", word(path)));
        let (version, table) = (env!("CARGO_PKG_VERSION"), table.unwrap_or_default());
        writeln!(
            out,
            "{mark} The {kind} table for inputs from 1 to {max}, with CRC-32 {checksum:08x}."
        )?;
        writeln!(out, "{mark} pourtable {version} made this file, with this command:")?;
        writeln!(
            out,
            "{mark}     pourtable-gen embed {} --lang {language}{table}\n",
            word(&self.file)
        )
    }
}

/// The bytes are in decimal, which takes less than half the room of hexadecimal. A string would take
/// less still, but C99 promises only 4,095 characters.
fn write_c(out: &mut Output, file: &TableFile) -> io::Result<()> {
    let Container { header: TableHeader { kind, .. }, checksum, .. } = file.container();
    writeln!(
        out,
        "#ifndef POURTABLE_TABLE_{checksum:08X}_
#define POURTABLE_TABLE_{checksum:08X}_

/* Outside a header, clang warns of each function that the program does not call. */
#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored \"-Wunused-function\"
#endif

{C_READER}
static const unsigned char pourtable_{kind}_bytes_[] = {{"
    )?;
    for bytes in file.bytes().chunks(32) {
        out.numbers(bytes.iter().map(|&byte| byte.into()), b',', b',')?;
        writeln!(out)?;
    }
    writeln!(
        out,
        "}};

/* Opens the table above, and returns what pourtable_load does. */
static inline pourtable_error pourtable_{kind}(pourtable *table) {{
    return pourtable_load(table, pourtable_{kind}_bytes_, sizeof pourtable_{kind}_bytes_);
}}

#ifdef __clang__
#pragma clang diagnostic pop
#endif
#endif"
    )
}

/// `stones()` and `jugs()` get their files from `_packaged`, which this defines anew.
fn write_python(out: &mut Output, file: &TableFile) -> io::Result<()> {
    let kind = file.container().header.kind;
    let name = kind.file_names()[0];
    writeln!(out, "{PYTHON_READER}\n\n_TABLE = \"\"\"")?;
    for bytes in miniz_oxide::deflate::compress_to_vec_zlib(file.bytes(), 9).chunks(75) {
        writeln!(out, "{}", BASE64_STANDARD.encode(bytes))?;
    }
    writeln!(
        out,
        r#""""


def _packaged(name: str) -> Table:  # type: ignore[no-redef]
    """Give the table above, in place of a file beside this one."""
    import binascii

    if name != "{name}":
        raise FileNotFoundError("this file holds only the table of {kind}()")
    return _read(io.BytesIO(zlib.decompress(binascii.a2b_base64(_TABLE))), name)

"#
    )
}
