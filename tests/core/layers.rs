//! Imports point one way: down the layers.

use std::fs;
use std::path::Path;

/// The core's modules and their heights. One may name only itself and those that are lower.
const LAYERS: [(&str, u8); 8] = [
    ("text", 0),
    ("table", 1),
    ("scrabble", 2),
    ("cribbage", 2),
    ("calculator", 3),
    ("formats", 4),
    ("records", 5),
    ("shell", 6),
];

/// The code in a file or folder, without its comments, which may link to anything.
fn code_in(path: &Path) -> String {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries
            .map(|entry| code_in(&entry.unwrap().path()))
            .collect();
    }
    if path.extension().is_none_or(|extension| extension != "rs") {
        return String::new();
    }

    let text = fs::read_to_string(path).unwrap();
    let code = text.lines().filter(|line| !line.trim().starts_with("//"));
    code.collect::<Vec<_>>().join("\n")
}

/// Whether `code` has a path into `module`, alone or in a group such as `crate::{a, b::C}`.
fn imports(code: &str, module: &str) -> bool {
    code.split("crate::").skip(1).any(|path| {
        let statement = path.split(';').next().unwrap();
        let mut names = statement.split(|c: char| !c.is_alphanumeric() && c != '_');

        if statement.starts_with('{') {
            names.any(|name| name == module)
        } else {
            names.next() == Some(module)
        }
    })
}

#[test]
fn no_layer_imports_from_above_or_beside_it() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");

    for (layer, height) in LAYERS {
        let folder = src.join(layer);
        let code = if folder.is_dir() {
            code_in(&folder)
        } else {
            code_in(&folder.with_extension("rs"))
        };

        for (other, other_height) in LAYERS {
            let is_allowed = other == layer || other_height < height;
            assert!(
                is_allowed || !imports(&code, other),
                "{layer} imports {other}"
            );
        }
    }
}

#[test]
fn an_import_is_seen_alone_or_in_a_group() {
    assert!(imports("use crate::formats::save;", "formats"));
    assert!(imports("use crate::{table, formats::save};", "formats"));
    assert!(!imports(
        "use crate::table::Seat; let formats = 2;",
        "formats"
    ));
}
