//! `hexhall languages`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use crate::languages;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Writes the English texts into a new folder, to be translated there.
    Template {
        /// The new language's folder, such as languages/fr.
        folder: PathBuf,
    },
    /// Reads a folder as `serve --languages` does, and says what is wrong and what is missing.
    Check {
        /// The folder that has a folder for each language.
        folder: PathBuf,
        /// Lists each text that will be said in English.
        #[arg(long)]
        missing: bool,
    },
}

impl Command {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Template { folder } => template(&folder),
            Self::Check { folder, missing } => check(&folder, missing),
        }
    }
}

fn template(folder: &Path) -> anyhow::Result<()> {
    let is_unused = fs::read_dir(folder).map_or(true, |mut entries| entries.next().is_none());
    ensure!(is_unused, "{} is not empty, and a translation in it would be lost", folder.display());
    for source in hexhall_gateway::built_in_languages()?.sources().filter(|source| source.language == "en") {
        let file = folder.join(&source.path);
        let written = fs::create_dir_all(file.parent().unwrap_or(folder)).and_then(|()| fs::write(&file, &source.text));
        written.with_context(|| format!("cannot write {}", file.display()))?;
    }
    println!("Wrote the English texts to {}.", folder.display());
    Ok(())
}

fn check(folder: &Path, lists_missing: bool) -> anyhow::Result<()> {
    let (languages, mut out) = (languages::load(folder)?, io::stdout().lock());
    for language in languages.iter() {
        let missing = languages.untranslated(language);
        match missing.len() {
            0 => writeln!(out, "{}: complete", language.tag())?,
            count => writeln!(out, "{}: {count} missing, and said in English", language.tag())?,
        }
        missing.iter().filter(|_| lists_missing).try_for_each(|key| writeln!(out, "  {key}"))?;
    }
    let doubts = languages.doubts();
    doubts.iter().for_each(|doubt| eprintln!("{doubt}"));
    ensure!(doubts.is_empty(), "{} of the texts will not be used", doubts.len());
    Ok(())
}
