//! Lists this crate's texts and those of each rule module, for the library to embed.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    let own = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("words");
    let modules = PathBuf::from(env::var("DEP_HEXHALL_RULES_MODULES")?);
    println!("cargo::rerun-if-changed=words");
    println!("cargo::rerun-if-changed={}", modules.display());

    let mut table = String::from("&[\n");
    let of_modules = entries(&modules)?.into_iter().map(|module| (name(&module), module.join("words")));
    for (owner, folder) in [("common".to_owned(), own)].into_iter().chain(of_modules) {
        for language in entries(&folder)? {
            for file in entries(&language)?.iter().filter(|file| file.extension().is_some_and(|end| end == "ftl")) {
                let path = format!("{owner}/{}", name(file));
                writeln!(table, "({:?}, {path:?}, include_str!({file:?})),", name(&language))?;
            }
        }
    }
    table.push(']');
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("files.rs"), table)?)
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}
