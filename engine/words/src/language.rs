//! One language, with those that it falls back to.

use std::borrow::Cow;
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use fluent_bundle::{FluentArgs, FluentValue};
use unic_langid::LanguageIdentifier;

use crate::Languages;
use crate::file::File;
use crate::layer::Layer;

/// The value of a message's variable: a text or a whole number.
#[derive(Clone, Debug)]
pub struct Arg<'a>(FluentValue<'a>);

macro_rules! args_from {
    ($($Type:ty),+) => {$(
        impl<'a> From<$Type> for Arg<'a> {
            fn from(value: $Type) -> Self {
                Self(value.into())
            }
        }
    )+};
}

args_from!(&'a str, &'a String, String, Cow<'a, str>, u8, u16, u32, usize, i32, i64);

/// A language to speak in. It is cheap to clone.
#[derive(Clone)]
pub struct Language(pub(crate) Arc<Inner>);

pub(crate) struct Inner {
    pub(crate) id: LanguageIdentifier,
    tag: String,
    /// The built-in English comes first, and each overrides those before it.
    pub(crate) layers: Vec<Arc<Layer>>,
    /// In the same order, with the web client's.
    pub(crate) files: Vec<Arc<File>>,
    fingerprint: u64,
}

impl Language {
    /// `files` are its own, in the order of their tiers.
    pub(crate) fn new(id: LanguageIdentifier, files: &[Arc<File>], fallback: Option<&Self>) -> Self {
        let mut layers = fallback.map(|fallback| fallback.0.layers.clone()).unwrap_or_default();
        let for_server: Vec<_> = files.iter().filter(|file| !file.is_for_web()).cloned().collect();
        for tier in for_server.chunk_by(|one, next| one.tier == next.tier) {
            layers.push(Arc::new(Layer::new(&id, tier, layers.last().map(Arc::as_ref))));
        }
        let files = [fallback.map_or(&[][..], |fallback| &fallback.0.files), files].concat();
        let mut hasher = DefaultHasher::new();
        files.iter().for_each(|file| (&file.language, &file.source.text).hash(&mut hasher));
        Self(Arc::new(Inner { tag: id.to_string(), id, layers, files, fingerprint: hasher.finish() }))
    }

    /// English as it is built in.
    pub fn english() -> &'static Self {
        Languages::built_in().english()
    }

    /// Whether the server says everything in it as in [`english`](Self::english).
    pub fn is_default(&self) -> bool {
        self.0.layers.len() == 1
    }

    /// The same with nothing to fall back to, for a test of whether it is complete.
    #[must_use]
    pub fn alone(&self) -> Self {
        let own: Vec<_> = self.0.files.iter().filter(|file| file.language == self.0.id).cloned().collect();
        Self::new(self.0.id.clone(), &own, None)
    }

    /// Such as `de` or `pt-BR`.
    pub fn tag(&self) -> &str {
        &self.0.tag
    }

    /// A number that changes with any of its texts.
    pub fn fingerprint(&self) -> u64 {
        self.0.fingerprint
    }

    /// Whether it has this message or `message.attribute` without falling back to another language.
    pub fn has(&self, key: &str) -> bool {
        self.0.layers.iter().any(|layer| layer.language == self.0.id && layer.has(key))
    }

    /// A message, or a `message.attribute`. One that is missing, or that needs what there is not,
    /// is taken from the language to fall back to.
    pub fn text(&self, key: &str, args: &[(&str, Arg<'_>)]) -> Option<String> {
        let args = fluent_args(args);
        self.0.layers.iter().rev().find_map(|layer| layer.format(key, &args))
    }

    /// A message that takes no variables, such as `color-red`.
    pub fn name(&self, id: &str) -> Option<&str> {
        self.0.layers.last()?.name(id)
    }

    /// "2 ore and 1 wool".
    pub fn goods<'a>(&self, goods: impl IntoIterator<Item = (&'a str, i32)>) -> String {
        let counted = goods.into_iter().map(|(kind, count)| {
            let key = ["good-", kind, ".count"].concat();
            self.text(&key, &[("count", count.into())]).unwrap_or_else(|| format!("{count} {key}"))
        });
        self.list(&counted.collect::<Vec<_>>())
    }

    /// "a, b and c", or "nothing".
    pub fn list(&self, items: &[impl AsRef<str>]) -> String {
        let Some((first, rest)) = items.split_first() else {
            return self.name("list-empty").unwrap_or_default().to_owned();
        };
        rest.iter().enumerate().fold(first.as_ref().to_owned(), |start, (index, item)| {
            let key = if index + 1 == rest.len() { "list-last" } else { "list-next" };
            self.text(key, &[("start", start.into()), ("item", item.as_ref().into())]).unwrap_or_default()
        })
    }

    /// What the web client needs: its own texts and the colours, as each layer's language and Fluent
    /// text. Each overrides those before it.
    pub fn web_layers(&self) -> Vec<(String, String)> {
        let tiers = self.0.files.chunk_by(|one, next| (&one.language, one.tier) == (&next.language, next.tier));
        let layers = tiers.filter_map(|files| {
            let text: String = files.iter().map(|file| file.web_text()).collect();
            Some((files.first()?.language.to_string(), text))
        });
        layers.collect()
    }
}

pub(crate) fn fluent_args<'a>(args: &'a [(&'a str, Arg<'_>)]) -> FluentArgs<'a> {
    let borrowed = |Arg(value): &'a Arg<'_>| match value {
        FluentValue::String(text) => FluentValue::from(&**text),
        number => number.into_owned(),
    };
    args.iter().map(|(name, arg)| (*name, borrowed(arg))).collect()
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}
