//! What a translator should know: texts that will never be said, and texts that are missing.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use fluent_syntax::ast::{Expression, Identifier, InlineExpression, Pattern, PatternElement};

use crate::file::{File, split};
use crate::{Flaw, Language, Languages};

/// What a text names.
#[derive(Default)]
struct Uses {
    variables: Vec<String>,
    references: Vec<String>,
    functions: Vec<String>,
}

impl Uses {
    fn of(pattern: &Pattern<&str>) -> Self {
        let mut uses = Self::default();
        uses.pattern(pattern);
        uses
    }

    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                self.inline(selector);
                variants.iter().for_each(|variant| self.pattern(&variant.value));
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) {
        let key = |sign: &str, id: &Identifier<&str>, attribute: &Option<Identifier<&str>>| match attribute {
            None => format!("{sign}{}", id.name),
            Some(attribute) => format!("{sign}{}.{}", id.name, attribute.name),
        };
        match inline {
            InlineExpression::VariableReference { id } => self.variables.push(id.name.to_owned()),
            InlineExpression::MessageReference { id, attribute } => self.references.push(key("", id, attribute)),
            InlineExpression::TermReference { id, attribute, .. } => self.references.push(key("-", id, attribute)),
            InlineExpression::FunctionReference { id, arguments } => {
                self.functions.push(id.name.to_owned());
                arguments.positional.iter().for_each(|argument| self.inline(argument));
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }
}

/// Texts by key, of the server or of the web client.
type Texts = HashMap<String, Uses>;

fn texts_of(files: &[Arc<File>], for_web: bool) -> Texts {
    let files = files.iter().filter(|file| file.is_for_web() == for_web);
    files.flat_map(|file| file.texts().map(|text| (text.key, Uses::of(text.pattern)))).collect()
}

/// The variables that each message uses in any of its texts, or through those that it refers to.
fn variables(texts: &Texts) -> HashMap<&str, BTreeSet<&str>> {
    let mut variables: HashMap<_, BTreeSet<_>> = HashMap::new();
    for key in texts.keys() {
        let (used, mut seen, mut open) = (variables.entry(split(key).0).or_default(), BTreeSet::new(), vec![&**key]);
        while let Some(key) = open.pop() {
            if let Some(uses) = texts.get(key).filter(|_| seen.insert(key)) {
                used.extend(uses.variables.iter().map(String::as_str));
                open.extend(uses.references.iter().map(String::as_str));
            }
        }
    }
    variables
}

impl Languages {
    /// The texts that name something unknown. They harm nothing: English is said in their place.
    pub fn doubts(&self) -> Vec<Flaw> {
        let mut doubts = Vec::new();
        for for_web in [false, true] {
            let original = texts_of(&self.originals(for_web), for_web);
            let given = variables(&original);
            for language in self.iter() {
                let known = texts_of(&language.0.files, for_web);
                let own = |file: &&Arc<File>| file.language == language.0.id && file.is_for_web() == for_web;
                doubts.extend(language.0.files.iter().filter(own).flat_map(|file| review(file, &given, &known)));
            }
        }
        doubts
    }

    /// The keys that a language says in English. Those of the web client begin with `web/`.
    pub fn untranslated(&self, language: &Language) -> Vec<String> {
        let keys = |file: &Arc<File>| -> Vec<String> {
            let folder = if file.is_for_web() { "web/" } else { "" };
            file.texts().filter(|text| !text.key.starts_with('-')).map(|text| [folder, &text.key].concat()).collect()
        };
        let own = language.0.files.iter().filter(|file| file.language.language == language.0.id.language);
        let translated: BTreeSet<_> = own.flat_map(keys).collect();
        let originals = [self.originals(false), self.originals(true)].concat();
        originals.iter().flat_map(keys).filter(|key| !translated.contains(key)).collect()
    }

    /// The English files that came first.
    fn originals(&self, for_web: bool) -> Vec<Arc<File>> {
        let files = || self.english().0.files.iter().filter(|file| file.is_for_web() == for_web);
        let first = files().map(|file| file.tier).min();
        files().filter(|file| Some(file.tier) == first).cloned().collect()
    }
}

fn review(file: &File, given: &HashMap<&str, BTreeSet<&str>>, known: &Texts) -> Vec<Flaw> {
    let functions = ["NUMBER", if file.is_for_web() { "DATETIME" } else { "NAME" }];
    let doubts = file.texts().filter_map(|text| {
        let (id, uses) = (text.id(), Uses::of(text.pattern));
        let is_given = |name: &&String| given.get(id).is_none_or(|given| given.contains(name.as_str()));
        let doubt = if !id.starts_with('-') && !given.contains_key(id) {
            format!("{id} is no message of {}", if file.is_for_web() { "the web client" } else { "the server" })
        } else if let Some(name) = uses.variables.iter().find(|name| !id.starts_with('-') && !is_given(name)) {
            format!("{id} has no variable ${name} in English")
        } else if let Some(name) = uses.references.iter().find(|name| !known.contains_key(*name)) {
            format!("{id} refers to {name}, which is not defined")
        } else {
            format!("there is no function {}", uses.functions.iter().find(|name| !functions.contains(&name.as_str()))?)
        };
        Some(file.source.flaw(file.line(text.name), doubt))
    });
    doubts.collect()
}
