//! An operator's folder of languages: one folder in it for each, with Fluent files at any depth.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use hexhall_words::{Languages, Source};

const MAX_FILES: usize = 4096;
const MAX_FILE_BYTES: u64 = 1 << 20;
const MAX_LANGUAGES: usize = 64;
/// It also ends a circle of links.
const MAX_DEPTH: usize = 8;

/// The built-in languages, with those of a folder over them.
pub(crate) fn load(folder: &Path) -> anyhow::Result<Languages> {
    let mut sources = Vec::new();
    let entries = entries(folder)?;
    ensure!(
        entries.iter().filter(|entry| entry.is_dir()).count() <= MAX_LANGUAGES,
        "it has more than {MAX_LANGUAGES} languages"
    );
    for entry in entries {
        let name = entry.file_name().unwrap_or_default().display().to_string();
        if entry.is_dir() {
            gather(&name, &entry, "", &mut sources)?;
        } else if is_fluent(&entry) {
            bail!("{name} is in no language's folder: move it to one such as fr/{name}");
        }
    }
    Ok(hexhall_gateway::built_in_languages()?.extended(sources)?)
}

fn gather(language: &str, folder: &Path, prefix: &str, sources: &mut Vec<Source>) -> anyhow::Result<()> {
    ensure!(prefix.matches('/').count() < MAX_DEPTH, "{language}/{prefix} is more than {MAX_DEPTH} folders deep");
    for entry in entries(folder)? {
        let path = format!("{prefix}{}", entry.file_name().unwrap_or_default().display());
        if entry.is_dir() {
            gather(language, &entry, &format!("{path}/"), sources)?;
        } else if is_fluent(&entry) {
            ensure!(sources.len() < MAX_FILES, "it has more than {MAX_FILES} files");
            let text = read(&entry).with_context(|| format!("cannot read {language}/{path}"))?;
            sources.push(Source::new(language, path, text));
        }
    }
    Ok(())
}

fn read(file: &Path) -> anyhow::Result<String> {
    let metadata = fs::metadata(file)?;
    ensure!(metadata.is_file(), "it is not a file");
    ensure!(metadata.len() <= MAX_FILE_BYTES, "it is larger than 1 MiB");
    String::from_utf8(fs::read(file)?).ok().context("it is not UTF-8, so save it as that")
}

/// Hidden ones are left out: they are an editor's, Git's, or the inner folders of a Kubernetes volume.
fn entries(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let listed = fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let listed = listed.with_context(|| format!("cannot read the folder {}", folder.display()))?;
    let shown = listed.iter().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<_> = shown.map(fs::DirEntry::path).collect();
    paths.sort();
    Ok(paths)
}

fn is_fluent(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ftl"))
}
