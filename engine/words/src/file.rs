//! One Fluent file, before and after it is parsed.

use std::fmt::Display;
use std::sync::Arc;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Attribute, Entry, Pattern, Resource};
use fluent_syntax::serializer::serialize;
use unic_langid::LanguageIdentifier;

/// The parser recurses into each brace.
const MAX_NESTING: usize = 32;

/// The text of a Fluent file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Source {
    /// Its language, such as `fr` or `pt-BR`.
    pub language: String,
    /// Its path within that language's folder. The web client's files are under `web/`.
    pub path: String,
    /// What it holds.
    pub text: String,
}

impl Source {
    /// A file of a language.
    pub fn new(language: impl Into<String>, path: impl Into<String>, text: impl Into<String>) -> Self {
        Self { language: language.into(), path: path.into(), text: text.into() }
    }

    pub(crate) fn flaw(&self, line: usize, what: impl Display) -> Flaw {
        Flaw(format!("{}/{}, line {line}: {what}", self.language, self.path))
    }
}

/// What is wrong with a file, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Flaw(String);

pub(crate) struct File {
    pub(crate) source: Source,
    pub(crate) language: LanguageIdentifier,
    /// Files that were added later have a higher tier, and override those of a lower one.
    pub(crate) tier: usize,
    pub(crate) resource: Arc<FluentResource>,
}

/// A value or an attribute, of a message or a term.
pub(crate) struct Text<'a> {
    /// Such as `piece-road`, `piece-road.a` or `-brand`.
    pub(crate) key: String,
    pub(crate) pattern: &'a Pattern<&'a str>,
    /// Its name where it stands in the file.
    pub(crate) name: &'a str,
}

impl Text<'_> {
    /// The message or term that it belongs to.
    pub(crate) fn id(&self) -> &str {
        split(&self.key).0
    }
}

/// A key's message, and its attribute.
pub(crate) fn split(key: &str) -> (&str, Option<&str>) {
    key.split_once('.').map_or((key, None), |(id, attribute)| (id, Some(attribute)))
}

impl File {
    pub(crate) fn parse(source: Source, tier: usize) -> Result<Self, Flaw> {
        let Some(language) = tag(&source.language) else {
            let name = &source.language;
            return Err(Flaw(format!("{name} is no language: name each language's folder like fr or pt-BR")));
        };
        let text = tidy(&source.text);
        if let Some(line) = too_deep(&text) {
            return Err(source.flaw(line, format!("braces are nested more than {MAX_NESTING} deep")));
        }
        match FluentResource::try_new(text) {
            Ok(resource) => Ok(Self { source, language, tier, resource: Arc::new(resource) }),
            Err((resource, errors)) => {
                let (text, error) = (resource.source(), &errors[0]);
                let line = line_at(text, error.pos.start.min(text.trim_end().len()));
                // An unclosed brace is noticed only on a later line.
                let first = error.slice.as_ref().map_or(line, |entry| line_at(text, entry.start));
                let within = if first < line { format!(", in the entry from line {first}") } else { String::new() };
                Err(source.flaw(line, format!("{error}{within}")))
            }
        }
    }

    pub(crate) fn is_for_web(&self) -> bool {
        self.source.path.split_once('/').is_some_and(|(folder, _)| folder.eq_ignore_ascii_case("web"))
    }

    /// What the web client gets of it. It finds the seats in a sentence by their colours.
    pub(crate) fn web_text(&self) -> String {
        if self.is_for_web() {
            return self.resource.source().to_owned();
        }
        let is_color = |entry: &&Entry<&str>| matches!(entry, Entry::Message(one) if one.id.name.starts_with("color-"));
        serialize(&Resource { body: self.resource.entries().filter(is_color).cloned().collect() })
    }

    pub(crate) fn texts(&self) -> impl Iterator<Item = Text<'_>> {
        self.resource.entries().flat_map(|entry| match entry {
            Entry::Message(message) => texts("", message.id.name, message.value.as_ref(), &message.attributes),
            Entry::Term(term) => texts("-", term.id.name, Some(&term.value), &term.attributes),
            _ => Vec::new(),
        })
    }

    /// Its messages and terms, each with its name where it stands in the file.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (String, &str)> {
        self.resource.entries().filter_map(|entry| match entry {
            Entry::Message(message) => Some((message.id.name.to_owned(), message.id.name)),
            Entry::Term(term) => Some((format!("-{}", term.id.name), term.id.name)),
            _ => None,
        })
    }

    /// The line of a name that is a slice of this file.
    pub(crate) fn line(&self, name: &str) -> usize {
        let source = self.resource.source();
        line_at(source, name.as_ptr().addr().saturating_sub(source.as_ptr().addr()))
    }
}

fn texts<'a>(
    sign: &str,
    id: &'a str,
    value: Option<&'a Pattern<&'a str>>,
    attributes: &'a [Attribute<&'a str>],
) -> Vec<Text<'a>> {
    let value = value.map(|pattern| Text { key: format!("{sign}{id}"), pattern, name: id });
    let attributes = attributes.iter().map(|Attribute { id: attribute, value }| Text {
        key: format!("{sign}{id}.{}", attribute.name),
        pattern: value,
        name: attribute.name,
    });
    value.into_iter().chain(attributes).collect()
}

/// A language as people spell it: `de`, `DE-at`, `pt_BR.UTF-8`.
pub(crate) fn tag(text: &str) -> Option<LanguageIdentifier> {
    let tag: LanguageIdentifier = text.trim().split(['.', '@']).next()?.parse().ok()?;
    let language = tag.language.as_str();
    (language.len() <= 3 && !matches!(language, "und" | "web")).then_some(tag)
}

/// Fluent knows only spaces and line feeds, and editors write more than those.
fn tidy(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', "");
    let lines = text.lines().map(|line| {
        let rest = line.trim_start();
        let indent = line[..line.len() - rest.len()].chars().map(|blank| if blank == '\t' { "    " } else { " " });
        indent.collect::<String>() + rest.replace('\t', " ").trim_end() + "\n"
    });
    lines.collect()
}

fn too_deep(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    let at = text.bytes().position(|byte| {
        depth = (depth + usize::from(byte == b'{')).saturating_sub(usize::from(byte == b'}'));
        depth > MAX_NESTING
    });
    at.map(|at| line_at(text, at))
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
