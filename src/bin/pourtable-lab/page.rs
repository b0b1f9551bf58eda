//! `pourtable-lab page`: joins `web/src/`, the JavaScript reader and the tables in one file.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use pourtable::Error;
use pourtable::common::error::CliError;
use pourtable::query::output::buffer::Output;
use pourtable::table::format::{Kind, TableHeader};
use serde_json::{Map, Value, json};

/// `build.rs` stages the files only if they are whole. If not, its remedy must be the only error.
const TABLES: &[&[u8]] = &[
    #[cfg(tables)]
    include_bytes!(concat!(env!("OUT_DIR"), "/stones.ptb")),
    #[cfg(tables)]
    include_bytes!(concat!(env!("OUT_DIR"), "/jugs.ptb")),
];

/// Print one HTML file in which anyone can solve, watch and play the puzzles
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pourtable-lab page > pourtable.html")]
pub struct Page {}

impl Page {
    pub fn run(self) -> Result<(), CliError> {
        let html = html(TABLES)?;
        Ok(Output::to_stdout(|out| out.write_all(html.as_bytes()))?)
    }
}

/// Files of the project, each as its path and its text.
macro_rules! sources {
    ($($path:literal),* $(,)?) => { [$(($path, include_str!(concat!("../../../", $path)))),*] };
}

const TEMPLATE: &str = include_str!("../../../web/src/index.html");

const STYLES: &[(&str, &str)] = &sources![
    "web/src/theme.css",
    "web/src/layout.css",
    "web/src/board.css",
    "web/src/stage.css",
    "web/src/drawings.css",
    "web/src/worksheet.css",
];

const MODULES: &[(&str, &str)] = &sources![
    "readers/js/pourtable.mjs",
    "web/src/address.js",
    "web/src/answer.js",
    "web/src/arithmetic.js",
    "web/src/attempt.js",
    "web/src/board.js",
    "web/src/caption.js",
    "web/src/dom.js",
    "web/src/double-tap.js",
    "web/src/drag.js",
    "web/src/drawings.js",
    "web/src/form.js",
    "web/src/invent.js",
    "web/src/journal.js",
    "web/src/jugs.js",
    "web/src/keys.js",
    "web/src/long-list.js",
    "web/src/main.js",
    "web/src/menus.js",
    "web/src/move-list.js",
    "web/src/moves.js",
    "web/src/numbers.js",
    "web/src/player.js",
    "web/src/question.js",
    "web/src/scroll.js",
    "web/src/share.js",
    "web/src/stage.js",
    "web/src/stones.js",
    "web/src/storage.js",
    "web/src/tables.js",
    "web/src/tap.js",
    "web/src/water.js",
    "web/src/words.js",
    "web/src/worksheet.js",
];

/// The page, with these table files inside.
fn html(tables: &[&[u8]]) -> Result<String, CliError> {
    let mut scripts: Vec<String> =
        tables.iter().copied().map(table_script).collect::<Result<_, _>>()?;
    scripts.push(format!(r#"<script type="importmap">{}</script>"#, import_map()));
    scripts.push(r#"<script type="module">import "web/src/main.js";</script>"#.to_owned());
    let styles: String = STYLES.iter().map(|&(_, text)| text).collect();
    Ok(TEMPLATE
        .replace("<!-- styles -->", &format!("<style>\n{styles}</style>"))
        .replace("<!-- scripts -->", &scripts.join("\n")))
}

fn table_script(file: &[u8]) -> Result<String, CliError> {
    let TableHeader { kind, version, .. } = TableHeader::read(file).map_err(Error::from)?;
    if kind == Kind::Jugs && version == 1 {
        return Err(CliError::Failed(
            "the page needs pour counts, and this program embeds jugs.ptb (version 1), which has \
             none. Run `pourtable-gen build jugs --out DIR` to add pours.ptb to the POURTABLE_DATA \
             folder, and install again."
                .to_owned(),
        ));
    }
    let text = BASE64_STANDARD.encode(file);
    Ok(format!(r#"<script id="{kind}-table" type="application/octet-stream">{text}</script>"#))
}

/// Maps each module's path to a `data:` URL, which lets the browser do the linking.
fn import_map() -> Value {
    let urls = MODULES.iter().map(|&(path, text)| {
        // Nothing can be relative to such a URL, so the imports use those paths instead.
        let text = text
            .replace(r#"from "./"#, r#"from "web/src/"#)
            .replace(r#"from "../../"#, r#"from ""#);
        let code = BASE64_STANDARD.encode(format!("{text}//# sourceURL={path}"));
        (path.to_owned(), Value::from(format!("data:text/javascript;base64,{code}")))
    });
    json!({ "imports": urls.collect::<Map<String, Value>>() })
}
