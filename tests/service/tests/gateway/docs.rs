//! The reference pages keep up with the code.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn is_reason(word: &str) -> bool {
    word.len() > 4 && word.bytes().all(|byte| byte.is_ascii_uppercase() || byte == b'_') && !word.ends_with('_')
}

/// The product's Rust source under `folder`, less its tests and the names of gRPC's codes and Fluent's functions.
fn sources(folder: &Path, found: &mut Vec<String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.file_stem().unwrap() == "tests"
            || ["rest/error.rs", "words/src/review.rs"].iter().any(|end| path.ends_with(end))
        {
            continue;
        } else if path.is_dir() {
            sources(&path, found);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let source = fs::read_to_string(&path).unwrap();
            found.push(source.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned());
        }
    }
}

/// Every string literal that is written like a reason and names no environment variable or flag.
fn reasons_in_the_code() -> BTreeSet<String> {
    let mut files = Vec::new();
    for folder in ["engine", "proto/src", "services"] {
        sources(&root().join(folder), &mut files);
    }
    let mut reasons = BTreeSet::new();
    for pieces in files.iter().map(|file| file.split('"').collect::<Vec<_>>()) {
        for pair in pieces.windows(2).filter(|pair| is_reason(pair[1])) {
            let is_a_name = |call: &&str| pair[0].trim_end().ends_with(call);
            if !["env =", "value_name =", "env!(", "env(", "var(", "var_os("].iter().any(is_a_name)
                && !pair[1].starts_with("OTEL_")
            {
                reasons.insert(pair[1].to_owned());
            }
        }
    }
    reasons
}

#[test]
fn the_page_of_errors_has_every_reason_and_no_other() {
    let page = fs::read_to_string(root().join("docs/errors.md")).unwrap();
    let first_cells = page.lines().filter_map(|line| line.strip_prefix('|')?.split('|').next());
    let words = first_cells.flat_map(|cell| cell.split('`'));
    let listed: BTreeSet<String> = words.filter(|word| is_reason(word)).map(String::from).collect();
    let used = reasons_in_the_code();
    let (missing, stale) = (&used - &listed, &listed - &used);
    assert!(missing.is_empty() && stale.is_empty(), "in docs/errors.md, add {missing:?} and remove {stale:?}");
}

#[test]
fn the_map_of_routes_has_every_rpc_that_a_player_can_call() {
    let page = fs::read_to_string(root().join("docs/api.md")).unwrap();
    let with_a_page_of_their_own = ["AppService", "ModerationService", "WebhookService"];
    for service in hexhall_proto::descriptors().services() {
        for rpc in service.methods().filter(|_| !with_a_page_of_their_own.contains(&service.name())) {
            assert!(page.contains(&format!("`{}`", rpc.name())), "docs/api.md lacks {}", rpc.name());
        }
    }
}
