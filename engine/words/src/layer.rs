//! Files of one language that were added together, ready to format.

use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use rustc_hash::{FxHashMap, FxHashSet};
use unic_langid::LanguageIdentifier;

use crate::file::{File, Text, split};

/// What `NAME` gives for an unknown name, since a function has no other way to fail a message.
const UNKNOWN: &str = "\0";

/// For each message, those of its texts that take no variables, by attribute. Its value's is empty.
type Names = FxHashMap<String, FxHashMap<String, String>>;

pub(crate) struct Layer {
    pub(crate) language: LanguageIdentifier,
    /// With the layers below it, so that a message can refer to theirs.
    bundle: FluentBundle<Arc<FluentResource>>,
    resources: Vec<Arc<FluentResource>>,
    own: FxHashSet<String>,
    /// The keys of the layers below in the same language, such as `de` for `de-CH`. It says those too,
    /// so that a name which it changes is changed in every sentence.
    inherited: FxHashSet<String>,
    names: Arc<Names>,
}

impl Layer {
    pub(crate) fn new(language: &LanguageIdentifier, files: &[Arc<File>], below: Option<&Self>) -> Self {
        let mut resources = below.map(|below| below.resources.clone()).unwrap_or_default();
        resources.extend(files.iter().map(|file| file.resource.clone()));
        let mut bundle = FluentBundle::new_concurrent(vec![language.clone()]);
        // The marks would stand between a client and the colours that it looks for.
        bundle.set_use_isolating(false);
        resources.iter().for_each(|resource| bundle.add_resource_overriding(resource.clone()));
        bundle.add_builtins().ok();

        let texts: Vec<Text<'_>> = files.iter().flat_map(|file| file.texts()).collect();
        let mut names = below.map(|below| Names::clone(&below.names)).unwrap_or_default();
        for text in &texts {
            let (mut errors, (id, form)) = (Vec::new(), split(&text.key));
            let name = bundle.format_pattern(text.pattern, None, &mut errors).into_owned();
            if errors.is_empty() {
                names.entry(id.to_owned()).or_default().insert(form.unwrap_or_default().to_owned(), name);
            }
        }
        let names = Arc::new(names);
        let known = names.clone();
        bundle.add_function("NAME", move |arguments, _| name(&known, arguments).to_owned().into()).ok();

        let own = texts.into_iter().map(|text| text.key).collect();
        let kin = below.filter(|below| below.language.language == language.language);
        let inherited = kin.map(|kin| &kin.own | &kin.inherited).unwrap_or_default();
        Self { language: language.clone(), bundle, resources, own, inherited, names }
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.own.contains(key)
    }

    pub(crate) fn keys(&self) -> impl Iterator<Item = &str> {
        self.own.iter().map(String::as_str)
    }

    /// A text without variables, of this layer or one below it.
    pub(crate) fn name(&self, id: &str) -> Option<&str> {
        Some(self.names.get(id)?.get("")?)
    }

    /// A text of this layer, unless it needs a variable, a message or a name that there is not.
    pub(crate) fn format(&self, key: &str, args: &FluentArgs<'_>) -> Option<String> {
        if !self.has(key) && !self.inherited.contains(key) {
            return None;
        }
        let (id, attribute) = split(key);
        let message = self.bundle.get_message(id)?;
        let pattern = match attribute {
            None => message.value()?,
            Some(attribute) => message.get_attribute(attribute)?.value(),
        };
        let (mut text, mut errors) = (String::with_capacity(64), Vec::new());
        self.bundle.write_pattern(&mut text, pattern, Some(args), &mut errors).ok()?;
        (errors.is_empty() && !text.contains(UNKNOWN)).then_some(text)
    }
}

/// `NAME($id)` is the value of that message, and `NAME($id, "a")` one of its attributes.
fn name<'a>(names: &'a Names, arguments: &[FluentValue<'_>]) -> &'a str {
    let (id, form) = match arguments {
        [FluentValue::String(id)] => (id, ""),
        [FluentValue::String(id), FluentValue::String(form)] => (id, &**form),
        _ => return UNKNOWN,
    };
    names.get(&**id).and_then(|forms| forms.get(form)).map_or(UNKNOWN, String::as_str)
}
