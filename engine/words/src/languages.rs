//! The languages on offer, and the choice among them.

use std::collections::{BTreeSet, HashMap};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::{Arc, LazyLock};

use unic_langid::LanguageIdentifier;

use crate::file::{File, tag};
use crate::{Flaw, Language, Source};

/// Each file's language, path and text.
static BUILT_IN: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// Of an `Accept-Language`, only so many wishes are read.
const MAX_WISHES: usize = 16;

/// English, and the other languages that there are files for.
#[derive(Clone, Debug)]
pub struct Languages {
    english: Language,
    others: Vec<Language>,
}

// They never change once they are built, and the gateway's `Config`, which holds them, has promised both.
impl UnwindSafe for Languages {}
impl RefUnwindSafe for Languages {}

impl Languages {
    /// English and German, without the web client's texts, which are in its own crate.
    pub fn built_in() -> &'static Self {
        // A test shows that no file is left out.
        static LANGUAGES: LazyLock<Languages> = LazyLock::new(|| {
            let files = Languages::built_in_sources().filter_map(|source| File::parse(source, 0).ok());
            Languages::of(&files.map(Arc::new).collect::<Vec<_>>())
        });
        &LANGUAGES
    }

    /// The files of [`built_in`](Self::built_in).
    pub fn built_in_sources() -> impl Iterator<Item = Source> {
        BUILT_IN.iter().map(|&(language, path, text)| Source::new(language, path, text))
    }

    /// These languages with more files, which add languages or override messages.
    pub fn extended(&self, sources: impl IntoIterator<Item = Source>) -> Result<Self, Flaw> {
        let old: Vec<_> = self.files().cloned().collect();
        let tier = old.iter().map(|file| file.tier + 1).max().unwrap_or_default();
        let new = sources.into_iter().map(|source| File::parse(source, tier).map(Arc::new));
        let new = new.collect::<Result<Vec<_>, _>>()?;
        refuse_doubles(&new)?;
        Ok(Self::of(&[old, new].concat()))
    }

    fn of(files: &[Arc<File>]) -> Self {
        let build = |id: &LanguageIdentifier, fallback: Option<&Language>| {
            let own: Vec<_> = files.iter().filter(|file| file.language == *id).cloned().collect();
            Language::new(id.clone(), &own, fallback)
        };
        let mut languages = Self { english: build(&tag("en").unwrap_or_default(), None), others: Vec::new() };
        // In this order `de` comes before `de-AT`, which falls back to it.
        for id in files.iter().map(|file| &file.language).collect::<BTreeSet<_>>() {
            if *id != languages.english.0.id {
                let fallback = languages.broader(id).unwrap_or(&languages.english);
                languages.others.push(build(id, Some(fallback)));
            }
        }
        languages
    }

    pub(crate) fn english(&self) -> &Language {
        &self.english
    }

    /// English first.
    pub fn iter(&self) -> impl Iterator<Item = &Language> {
        [&self.english].into_iter().chain(&self.others)
    }

    /// The files that they were made of.
    pub fn sources(&self) -> impl Iterator<Item = &Source> {
        self.files().map(|file| &file.source)
    }

    pub(crate) fn files(&self) -> impl Iterator<Item = &Arc<File>> {
        self.iter().flat_map(|language| language.0.files.iter().filter(|file| file.language == language.0.id))
    }

    /// The best language for an `Accept-Language`, such as `de` or `fr-CH, de;q=0.8`, or else English.
    pub fn negotiate(&self, wishes: &str) -> &Language {
        if let Some(language) = self.iter().find(|language| language.tag() == wishes) {
            return language;
        }
        let mut wishes: Vec<_> = wishes.split(',').take(MAX_WISHES).filter_map(wish).collect();
        wishes.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        let related = |id: &LanguageIdentifier| self.iter().find(|language| language.0.id.language == id.language);
        wishes.iter().find_map(|(id, _)| self.broader(id).or_else(|| related(id))).unwrap_or(&self.english)
    }

    /// The most exact language that covers this one: `de` for `de-AT`.
    fn broader(&self, id: &LanguageIdentifier) -> Option<&Language> {
        let covering = self.iter().filter(|language| language.0.id.matches(id, true, false));
        covering.max_by_key(|language| language.tag().len())
    }
}

/// A language with its weight, unless that rules it out.
fn wish(text: &str) -> Option<(LanguageIdentifier, f32)> {
    let (language, parameter) = text.split_once(';').unwrap_or((text, ""));
    let weight = parameter.split_once('=').and_then(|(_, weight)| weight.trim().parse().ok()).unwrap_or(1.0);
    Some((tag(language)?, weight)).filter(|_| weight > 0.0)
}

/// Either of two definitions could be the one that was meant.
fn refuse_doubles(files: &[Arc<File>]) -> Result<(), Flaw> {
    let mut seen = HashMap::new();
    for file in files {
        for (id, name) in file.entries() {
            if let Some((first, there)) = seen.insert((&file.language, file.is_for_web(), id), (file, name)) {
                let (path, line) = (&first.source.path, first.line(there));
                let what = format!("{name} is defined already, in line {line} of {path}");
                return Err(file.source.flaw(file.line(name), what));
            }
        }
    }
    Ok(())
}
