//! The language of a call.

use bytes::Bytes;
use hexhall_words::{Language, Languages, Source};
use http::header::{ACCEPT_LANGUAGE, CONTENT_LANGUAGE};
use http::{HeaderMap, HeaderValue};
use prost::Message;
use tonic::Status;
use tonic_types::StatusExt;

/// gRPC carries a message in a header, which peers limit.
const MAX_MESSAGE_BYTES: usize = 1000;

tokio::task_local! {
    static LANGUAGE: Language;
}

/// English and German, for the server and the web client.
#[doc(hidden)]
pub fn built_in_languages() -> Result<Languages, hexhall_words::Flaw> {
    let files = hexhall_web::words().map(|(language, name, text)| Source::new(language, format!("web/{name}"), text));
    Languages::built_in().extended(files)
}

/// What `?language=` asks for comes before the wishes in the header.
pub(crate) fn choose<'a>(languages: &'a Languages, asked: Option<&str>, headers: &HeaderMap) -> &'a Language {
    let wishes = headers.get(ACCEPT_LANGUAGE).and_then(|wishes| wishes.to_str().ok()).unwrap_or_default();
    match asked {
        Some(asked) => languages.negotiate(&format!("{asked},{wishes}")),
        None => languages.negotiate(wishes),
    }
}

pub(crate) fn speaking<F: Future>(language: &Language, call: F) -> impl Future<Output = F::Output> + use<F> {
    LANGUAGE.scope(language.clone(), call)
}

/// The language of the call that is being handled. A stream outlives its call, and must keep this.
pub(crate) fn current() -> Language {
    LANGUAGE.try_with(Language::clone).unwrap_or_else(|_| Language::english().clone())
}

pub(crate) fn header(language: &Language) -> HeaderValue {
    match language.tag() {
        "en" => HeaderValue::from_static("en"),
        tag => tag.parse().unwrap_or(HeaderValue::from_static("und")),
    }
}

/// An error with its message in a language, unless the node that it comes from has seen to that.
pub(crate) fn translate(status: Status, language: &Language) -> Status {
    if status.metadata().contains_key(CONTENT_LANGUAGE.as_str()) {
        return status;
    }
    let (Some(mut message), Ok(mut details)) =
        (reworded(&status, language), tonic_types::Status::decode(status.details()))
    else {
        return status;
    };
    message.truncate(message.floor_char_boundary(MAX_MESSAGE_BYTES));
    details.message.clone_from(&message);
    let metadata = HeaderMap::from_iter([(CONTENT_LANGUAGE, header(language))]);
    let (details, metadata) =
        (Bytes::from(details.encode_to_vec()), tonic::metadata::MetadataMap::from_headers(metadata));
    Status::with_details_and_metadata(status.code(), message, details, metadata)
}

/// The server's own English says more, such as the place. It gives way only where it spells an id.
fn reworded(status: &Status, language: &Language) -> Option<String> {
    let (info, message) = (status.get_details_error_info()?, status.message());
    let metadata: Vec<_> = info.metadata.iter().map(|(key, value)| (key.as_str(), value.as_str())).collect();
    if info.metadata.get("name").is_some_and(|id| id.contains('_') && message.contains(id)) {
        language.refusal(&info.reason, message, &metadata)
    } else {
        language.translated_refusal(&info.reason, message, &metadata)
    }
}
