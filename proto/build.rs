//! Compiles every file in `hexhall/v1`, with no need for `protoc`.

use std::{env, error::Error, fs, path::PathBuf};

const PACKAGE_DIR: &str = "hexhall/v1";
const MAY_GROW: &str = r#"#[cfg_attr(not(feature = "unstable-exhaustive"), non_exhaustive)]"#;
const NOT_PROMISED: &str = r#"#[cfg(feature = "unstable-exhaustive")]"#;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={PACKAGE_DIR}");
    println!("cargo::rerun-if-changed=google");

    let mut files = Vec::new();
    for entry in fs::read_dir(PACKAGE_DIR)? {
        let path = entry?.path();
        if path.extension().is_some_and(|ext| ext == "proto") {
            files.push(path);
        }
    }
    files.sort();

    let mut compiler = protox::Compiler::new(["."])?;
    compiler.include_imports(true).include_source_info(true).open_files(files)?;

    // protox's own encoding, since a trip through prost-types drops the HTTP annotations.
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out_dir.join("descriptors.bin"), compiler.encode_file_descriptor_set())?;

    let mut config = tonic_prost_build::Config::new();
    config.enable_type_names();
    tonic_prost_build::configure()
        .codec_path("crate::codec::SmallBuffers")
        // Seldom there, and several times the size of the rest.
        .boxed(".hexhall.v1.Update.game")
        .extern_path(".hexhall.v1.Standing", "crate::standing::Standing")
        // Sorted maps make equal messages encode to equal bytes.
        .btree_map(".")
        .type_attribute(".", MAY_GROW)
        .server_mod_attribute(".", NOT_PROMISED)
        .compile_fds_with_config(compiler.file_descriptor_set(), config)?;
    Ok(())
}
