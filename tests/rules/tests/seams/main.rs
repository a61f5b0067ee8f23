//! The engine's core knows no expansion: only the lists in docs/rule-modules.md name one.

#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

const GUIDE: &str = include_str!("../../../../docs/rule-modules.md");

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../engine/rules/src")
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn files(path: PathBuf) -> Vec<PathBuf> {
    match path.extension() {
        None => entries(&path).flat_map(files).collect(),
        Some(extension) if extension == "rs" => vec![path],
        Some(_) => Vec::new(),
    }
}

/// The files in the first column of the guide's table of lists.
fn lists() -> BTreeSet<PathBuf> {
    let section = GUIDE.split("\n#").find(|section| section.starts_with("## In the rules crate")).unwrap();
    section
        .lines()
        .filter_map(|row| row.strip_prefix("| `")?.split('`').next())
        .map(|file| source().join(file))
        .collect()
}

fn expansions() -> Vec<PathBuf> {
    entries(&source().join("modules")).filter(|path| !path.ends_with("base") && !path.ends_with("mod.rs")).collect()
}

/// The text without its comments and strings.
fn code(text: &str) -> String {
    let lines: Vec<_> = text.lines().filter_map(|line| line.split("//").next()).collect();
    lines.join("\n").split('"').step_by(2).collect()
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// What belongs to the expansions.
struct Names {
    modules: BTreeSet<String>,
    /// The types that they show outside their folders, which include their actions and so their verbs.
    types: BTreeSet<String>,
}

impl Names {
    fn read() -> Self {
        let modules = expansions().iter().map(|path| path.file_stem().unwrap().to_str().unwrap().to_owned()).collect();
        let mut types = BTreeSet::new();
        for file in expansions().into_iter().flat_map(files) {
            let code = code(&fs::read_to_string(file).unwrap());
            for declared in words(&code).collect::<Vec<_>>().windows(3) {
                if let ["pub" | "crate", "struct" | "enum", name] = *declared {
                    types.insert(name.to_owned());
                }
            }
        }
        Self { modules, types }
    }

    fn used_in(&self, text: &str) -> BTreeSet<String> {
        let code = code(text);
        let imports = code.split(';').filter(|statement| words(statement).any(|word| word == "use"));
        let paths = code.split("::").filter_map(|before| words(before).last());
        let modules = imports.flat_map(words).chain(paths).filter(|&word| self.modules.contains(word));
        modules.chain(words(&code).filter(|&word| self.types.contains(word))).map(str::to_owned).collect()
    }
}

#[test]
fn only_the_lists_name_an_expansion() {
    let (names, lists, expansions) = (Names::read(), lists(), expansions());
    let is_core = |file: &PathBuf| !lists.contains(file) && !expansions.iter().any(|folder| file.starts_with(folder));
    for file in files(source()).into_iter().filter(is_core) {
        let used = names.used_in(&fs::read_to_string(&file).unwrap());
        assert!(used.is_empty(), "{} names {used:?}: let the module's `install` register it", file.display());
    }
}

#[test]
fn the_guide_has_every_list_and_there_are_at_most_eight() {
    let lists = lists();
    assert!(lists.len() <= 8 && lists.iter().all(|list| list.is_file()), "{lists:?}");
    assert!(entries(&source().join("lists")).all(|file| file.ends_with("mod.rs") || lists.contains(&file)));
    for core in ["modules/base", "rules", "sandbox", "referee", "state"] {
        assert!(!lists.iter().any(|list| list.starts_with(source().join(core))), "{core} holds a list");
    }
}

#[test]
fn a_module_is_found_by_its_path_its_types_and_its_verbs() {
    let names = Names::read();
    for (text, named) in [
        ("use crate::modules::{artisan, base};", "artisan"),
        ("fn arrange() { crate::modules::explorers::staging::arrange() }", "explorers"),
        ("struct State { voyage: Voyage }", "Voyage"),
        ("rules.has(Verb::DraftTiles)", "DraftTiles"),
    ] {
        assert_eq!(names.used_in(text), BTreeSet::from([named.to_owned()]));
    }
    assert!(names.used_in("let knights = count(\"harvest::Store\"); // see explorers::Voyage").is_empty());
}
