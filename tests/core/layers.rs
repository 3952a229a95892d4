//! Imports point one way: down the layers, and never in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each layer and its height. One may name only itself and those that are lower.
const CORE: [(&str, u8); 8] = [
    ("text", 0),
    ("table", 1),
    ("scrabble", 2),
    ("cribbage", 2),
    ("calculator", 3),
    ("formats", 4),
    ("records", 5),
    ("wording", 6),
];
const PAGE: [(&str, u8); 11] = [
    ("ui::language", 0),
    ("ui::browser", 1),
    ("ui::widgets", 2),
    ("ui::chart", 3),
    ("ui::state", 3),
    ("ui::borrowed_rules", 4),
    ("ui::share", 4),
    ("ui::game", 5),
    ("ui::scrabble", 6),
    ("ui::cribbage", 6),
    ("ui::frame", 7),
];
const CALCULATORS: [(&str, u8); 2] = [("calculator::scrabble", 0), ("calculator::cribbage", 0)];

type Imports = BTreeMap<String, BTreeSet<String>>;

/// Each module of src/, with its code less the comments, which may link to anything.
pub fn sources() -> BTreeMap<String, String> {
    fn gather(path: &Path, module: &str, all: &mut BTreeMap<String, String>) {
        for entry in fs::read_dir(path).unwrap() {
            let path = entry.unwrap().path();
            let name = path.file_stem().unwrap().to_str().unwrap();
            let inner = format!("{module}::{name}");
            if path.is_dir() {
                gather(&path, &inner, all);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let text = fs::read_to_string(&path).unwrap();
                let code = text.lines().filter(|line| !line.trim().starts_with("//"));
                let module = if name == "mod" { module } else { &inner };
                all.insert(
                    module.trim_start_matches(':').to_owned(),
                    Vec::from_iter(code).join("\n"),
                );
            }
        }
    }

    let mut all = BTreeMap::new();
    gather(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
        "",
        &mut all,
    );
    all
}

/// The paths that `module` names from `crate` or `super`, with a group such as `a::{b, c::D}` spelt out.
fn paths_in(module: &str, code: &str) -> Vec<String> {
    let parent = module
        .rsplit_once("::")
        .map_or(String::new(), |(parent, _)| format!("{parent}::"));
    let mut paths = Vec::new();
    for (root, prefix) in [("crate::", ""), ("super::", parent.as_str())] {
        for rest in code.split(root).skip(1) {
            let end = rest.find(|c: char| !c.is_alphanumeric() && !"_:".contains(c));
            let (stem, after) = rest.split_at(end.unwrap_or(rest.len()));
            let group = after
                .strip_prefix('{')
                .filter(|_| stem.is_empty() || stem.ends_with(':'));
            let leaves = group.map_or("", |group| group.split(';').next().unwrap());
            paths.extend(
                leaves
                    .split(',')
                    .map(|leaf| format!("{prefix}{stem}{}", leaf.trim_matches([' ', '\n', '}']))),
            );
        }
    }
    paths
}

fn is_within(module: &str, outer: &str) -> bool {
    module == outer || module.starts_with(&format!("{outer}::"))
}

/// For each module, those that it names, but for the folders that it lies in.
fn imports(sources: &BTreeMap<String, String>) -> Imports {
    let named = |module: &String, code: &String| {
        let innermost = |path: String| {
            sources
                .keys()
                .rfind(|other| is_within(&path, other))
                .cloned()
        };
        let named = paths_in(module, code).into_iter().filter_map(innermost);
        named.filter(|other| !is_within(module, other)).collect()
    };
    sources
        .iter()
        .map(|(module, code)| (module.clone(), named(module, code)))
        .collect()
}

/// The modules that are left once all are gone that lead nowhere, or that nothing leads to.
fn in_circles(mut imports: Imports) -> Vec<String> {
    loop {
        let before = imports.clone();
        let is_named = |module: &String| before.values().any(|named| named.contains(module));
        imports.retain(|module, named| {
            is_named(module) && named.iter().any(|other| before.contains_key(other))
        });
        if imports.len() == before.len() {
            return imports.into_keys().collect();
        }
    }
}

#[test]
fn no_layer_imports_from_above_or_beside_it() {
    for (module, named) in imports(&sources()) {
        for layers in [&CORE[..], &PAGE, &CALCULATORS] {
            let layer_of = |module: &str| layers.iter().find(|(layer, _)| is_within(module, layer));
            let Some(own) = layer_of(&module) else {
                continue;
            };
            for other in named.iter().filter_map(|other| layer_of(other)) {
                assert!(
                    other == own || other.1 < own.1,
                    "{module} imports {}",
                    other.0
                );
            }
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(in_circles(imports(&sources())), [""; 0]);
}

#[test]
fn a_circle_is_seen_through_groups_and_super() {
    let sources = [
        ("a::b", "use super::{c::C, D};"),
        ("a::c", "use crate::{e, a::b};"),
        ("e", "let a = 2;"),
    ];
    let sources = sources.map(|(module, code)| (module.to_owned(), code.to_owned()));
    assert_eq!(in_circles(imports(&sources.into())), ["a::b", "a::c"]);
}
