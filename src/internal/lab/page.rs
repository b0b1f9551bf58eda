//! Joins `web/src/`, the JavaScript reader and the tables in one file.

use crate::container::{Header, Kind};
use crate::error::Error;
use crate::internal::text::failure::Failure;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Map, Value, json};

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
    "web/src/long-list.js",
    "web/src/main.js",
    "web/src/menus.js",
    "web/src/move-list.js",
    "web/src/numbers.js",
    "web/src/player.js",
    "web/src/question.js",
    "web/src/search.js",
    "web/src/share.js",
    "web/src/stage.js",
    "web/src/stones.js",
    "web/src/tables.js",
    "web/src/tap.js",
    "web/src/water.js",
    "web/src/words.js",
];

/// The page, with these table files inside.
pub fn html(tables: &[&[u8]]) -> Result<String, Failure> {
    let mut scripts: Vec<String> =
        tables.iter().copied().map(table_script).collect::<Result<_, _>>()?;
    scripts.push(format!(r#"<script type="importmap">{}</script>"#, import_map()));
    scripts.push(r#"<script type="module">import "web/src/main.js";</script>"#.to_owned());
    let styles: String = STYLES.iter().map(|&(_, text)| text).collect();
    Ok(TEMPLATE
        .replace("<!-- styles -->", &format!("<style>\n{styles}</style>"))
        .replace("<!-- scripts -->", &scripts.join("\n")))
}

fn table_script(file: &[u8]) -> Result<String, Failure> {
    let Header { puzzle, version, .. } = Header::read(file).map_err(Error::from)?;
    if puzzle == Kind::Jugs && version == 1 {
        return Err(Failure::Failed(
            "the page needs pour counts, and this program embeds jugs.ptb (version 1), which has \
             none. Run `pourtable-gen build jugs --out DIR` to add pours.ptb to the POURTABLE_DATA \
             folder, and install again."
                .to_owned(),
        ));
    }
    let text = BASE64_STANDARD.encode(file);
    Ok(format!(r#"<script id="{puzzle}-table" type="application/octet-stream">{text}</script>"#))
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
