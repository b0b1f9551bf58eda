//! The source keeps to the rooms that `docs/architecture.md` gives, and its imports go one way.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::support::project;

/// The text of each module of a crate, by its path, such as `crate::table::format`.
type Modules = BTreeMap<String, String>;

fn read_modules(folder: &Path, name: &str, modules: &mut Modules) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        // `unix` is the module `system` itself, on those systems.
        let inner = match path.file_stem().unwrap().to_str().unwrap() {
            "bin" => continue,
            "lib" | "main" | "mod" | "unix" => name.to_owned(),
            stem => format!("{name}::{stem}"),
        };
        if path.is_dir() {
            read_modules(&path, &inner, modules);
        } else {
            modules.insert(inner, fs::read_to_string(path).unwrap());
        }
    }
}

fn modules(root: &str) -> Modules {
    let mut modules = Modules::new();
    read_modules(&project(root), "crate", &mut modules);
    modules
}

fn parent(path: &str) -> &str {
    path.rsplit_once("::").map_or("", |(parent, _)| parent)
}

/// The whole path of each item in those statements of a module that start so.
fn paths(module: &str, text: &str, start: &str) -> Vec<String> {
    let statements = text.split(start).skip(1).map(|rest| rest.split(';').next().unwrap());
    let items = statements.flat_map(|statement| {
        let (prefix, list) = statement.split_once('{').unwrap_or(("", statement));
        list.split([',', '}']).map(move |item| format!("{prefix}{}", item.trim()))
    });
    let whole = |path: String| match path.strip_prefix("super::") {
        Some(rest) => format!("{}::{rest}", parent(module)),
        None if path.starts_with("crate::") => path,
        None => format!("{module}::{path}"),
    };
    items.filter(|path| !path.ends_with("::")).map(whole).collect()
}

/// The module that defines an item, behind any re-exports.
fn home<'a>(modules: &'a Modules, path: &str) -> &'a str {
    let Some((module, text)) = modules.get_key_value(parent(path)) else {
        return home(modules, parent(path));
    };
    let exports = paths(module, text, "\npub use ");
    match exports.iter().find(|export| export.ends_with(&path[module.len()..])) {
        Some(export) => home(modules, export),
        None => modules.get_key_value(path).map_or(module, |(own, _)| own),
    }
}

/// What each module imports. One with code of its own may call those that it declares.
fn imports(modules: &Modules) -> BTreeMap<&str, Vec<&str>> {
    let mut all = BTreeMap::new();
    for (module, text) in modules {
        let used = paths(module, text, "\nuse ");
        // A shared file, which `#[path]` brings in, imports nothing from the crate.
        let used: Vec<_> =
            used.into_iter().filter(|it| !it.starts_with("crate::embedded")).collect();
        let mut others: Vec<&str> = used.iter().map(|path| home(modules, path)).collect();
        let children = modules.keys().filter(|it| parent(it) == module && text.contains("fn "));
        others.extend(children.map(String::as_str));
        others.retain(|other| other != module);
        all.insert(module.as_str(), others);
    }
    all
}

#[test]
fn each_room_imports_only_what_the_architecture_allows() {
    let (page, modules) =
        (fs::read_to_string(project("docs/architecture.md")).unwrap(), modules("src"));
    let room = |module: &str| module.split("::").nth(1).map(|name| format!("`{name}`"));
    for (module, others) in imports(&modules) {
        let Some(own) = room(module) else { continue };
        let row = page.lines().find(|line| line.starts_with(&format!("| {own} |"))).expect(module);
        let allowed = format!("{own}{}", row.rsplit('|').nth(1).unwrap());
        for other in others {
            assert!(allowed.contains(&room(other).unwrap()), "{module} imports {other}");
        }
        let is_gated = modules[module].contains("feature = \"cli\"");
        assert!(own != "`table`" || !is_gated, "{module} has a feature gate");
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    for root in ["src", "src/bin/pourtable", "src/bin/pourtable-gen", "src/bin/pourtable-lab"] {
        let modules = modules(root);
        let mut left = imports(&modules);
        assert!(left.values().any(|others| !others.is_empty()), "{root} has no imports");
        while let Some(leaf) =
            left.keys().copied().find(|it| !left[it].iter().any(|other| left.contains_key(other)))
        {
            left.remove(leaf);
        }
        assert!(left.is_empty(), "a circle in {root}: {left:#?}");
    }
}
