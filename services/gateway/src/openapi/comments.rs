//! The comments of the proto files.

use prost_reflect::FileDescriptor;

/// The comment above the item at `path` in `file`, with its paragraphs unwrapped.
pub(super) fn comment(file: &FileDescriptor, path: &[i32]) -> String {
    let source = file.file_descriptor_proto().source_code_info.iter();
    let mut locations = source.flat_map(|source| &source.location);
    let location = locations.find(|location| location.path == path);
    let text = location.map(|location| location.leading_comments()).unwrap_or_default();
    let unwrap = |paragraph: &str| paragraph.split_whitespace().collect::<Vec<_>>().join(" ");
    text.split("\n\n").map(unwrap).collect::<Vec<_>>().join("\n\n")
}
