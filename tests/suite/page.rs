//! How the page is put together. `web/check` tests what it does in a browser.

use std::collections::BTreeMap;
use std::fs;

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::support::{Place, project};

fn page() -> String {
    Place::new().run("pourtable-lab page").ok()
}

/// The text of the script whose opening tag has this in it.
fn script<'a>(html: &'a str, attribute: &str) -> &'a str {
    let (_, tag_onwards) = html.split_once(attribute).unwrap();
    let (_, text_onwards) = tag_onwards.split_once('>').unwrap();
    text_onwards.split_once("</script>").unwrap().0
}

/// The code of each module, by its path.
fn modules(html: &str) -> BTreeMap<String, String> {
    let map: serde_json::Value = serde_json::from_str(script(html, "importmap")).unwrap();
    let decode = |url: &serde_json::Value| {
        let text = url.as_str().unwrap().strip_prefix("data:text/javascript;base64,").unwrap();
        String::from_utf8(BASE64_STANDARD.decode(text).unwrap()).unwrap()
    };
    map["imports"]
        .as_object()
        .unwrap()
        .iter()
        .map(|(path, url)| (path.clone(), decode(url)))
        .collect()
}

#[test]
fn the_page_is_small_and_holds_both_tables() {
    let html = page();
    assert!(html.starts_with("<!doctype html>"));
    assert!(html.len() < 450_000, "{} bytes", html.len());
    for (id, file) in [("stones-table", "data/stones.ptb"), ("jugs-table", "data/pours.ptb")] {
        let carried = BASE64_STANDARD.decode(script(&html, id)).unwrap();
        assert!(carried == fs::read(project(file)).unwrap(), "{id} is not {file}");
    }
}

#[test]
fn the_page_holds_every_module_that_it_imports() {
    let modules = modules(&page());
    let lines = modules.values().flat_map(|code| code.lines());
    let imported: Vec<&str> = lines
        .filter(|line| line.starts_with("import ") || line.starts_with("} from "))
        .filter_map(|line| line.split('"').nth(1))
        .collect();
    assert!(imported.contains(&"readers/js/pourtable.mjs"));
    for path in imported {
        assert!(modules.contains_key(path), "{path} is not among the modules in page.rs");
    }
}

#[test]
fn the_page_holds_every_style_sheet() {
    let html = page();
    for entry in fs::read_dir(project("web/src")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "css") {
            let text = fs::read_to_string(&path).unwrap();
            assert!(html.contains(&text), "{} is not among the styles in page.rs", path.display());
        }
    }
}
