//! Lists the files under `app/`, for the library to embed.

use std::{
    env,
    error::Error,
    fmt::Write,
    fs,
    hash::{DefaultHasher, Hasher},
    path::{Path, PathBuf},
};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=app");
    let mut table = String::from("&[\n");
    list(Path::new("app"), "", &mut table)?;
    table.push(']');
    let out = PathBuf::from(env::var("OUT_DIR")?);
    Ok(fs::write(out.join("files.rs"), table)?)
}

fn list(folder: &Path, prefix: &str, table: &mut String) -> Result<(), Box<dyn Error>> {
    let mut entries = fs::read_dir(folder)?.collect::<Result<Vec<_>, _>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let path = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            list(&entry.path(), &format!("{path}/"), table)?;
        } else if let Some(media_type) = media_type(&path) {
            let mut hasher = DefaultHasher::new();
            hasher.write(&fs::read(entry.path())?);
            let etag = format!("\"{:016x}\"", hasher.finish());
            writeln!(
                table,
                "File {{ path: {path:?}, media_type: {media_type:?}, etag: {etag:?}, bytes: \
                 include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/app/\", {path:?})) }},"
            )?;
        }
    }
    Ok(())
}

/// Anything else, such as an editor's backup, is left out.
fn media_type(path: &str) -> Option<&'static str> {
    match path.rsplit_once('.')?.1 {
        "css" => Some("text/css; charset=utf-8"),
        "ftl" => Some("text/plain; charset=utf-8"),
        "html" => Some("text/html; charset=utf-8"),
        "js" => Some("text/javascript; charset=utf-8"),
        "svg" => Some("image/svg+xml"),
        _ => None,
    }
}
