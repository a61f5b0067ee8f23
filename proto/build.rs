//! Compiles every file in `hexhall/v1`, with no need for `protoc`.

use std::{env, error::Error, fs, path::PathBuf};

use prost_build::{Config, Service, ServiceGenerator};

const PACKAGE_DIR: &str = "hexhall/v1";
const MAY_GROW: &str = r#"#[cfg_attr(not(feature = "unstable-exhaustive"), non_exhaustive)]"#;
const NOT_PROMISED: &str = r#"#[cfg(feature = "unstable-exhaustive")]"#;
/// Their handlers put their replies together from encoded parts.
const SENT_ENCODED: [&str; 2] = ["StreamUpdates", "SubmitAction"];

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

    Config::new()
        .enable_type_names()
        // Seldom there, and several times the size of the rest.
        .boxed(".hexhall.v1.Update.game")
        .extern_path(".hexhall.v1.Standing", "crate::standing::Standing")
        // Sorted maps make equal messages encode to equal bytes.
        .btree_map(["."])
        .type_attribute(".", MAY_GROW)
        // They are promised, and prost leaves them off a message that has gained a map.
        .message_attribute(".hexhall.v1.Terms", "#[derive(Eq, Hash)]")
        .service_generator(Box::new(Stubs))
        .compile_fds(compiler.file_descriptor_set())?;
    Ok(())
}

struct Stubs;

impl ServiceGenerator for Stubs {
    fn generate(&mut self, mut service: Service, out: &mut String) {
        let tonic = || tonic_prost_build::configure().codec_path("crate::codec::SmallBuffers");
        let mut write = |builder: tonic_prost_build::Builder, service: &Service| {
            let mut generator = builder.service_generator();
            generator.generate(service.clone(), out);
            generator.finalize(out);
        };
        // Its RPC would clash with tonic's constructor `connect`, and the gateway serves it without a handler.
        if service.name == "ConnectionService" {
            return write(tonic().build_server(false).build_transport(false), &service);
        }
        write(tonic().build_server(false), &service);
        for method in service.methods.iter_mut().filter(|method| SENT_ENCODED.contains(&&*method.proto_name)) {
            method.output_type = format!("crate::encoded::Encoded<super::{}>", method.output_type);
        }
        write(tonic().build_client(false).server_mod_attribute(".", NOT_PROMISED), &service);
    }
}
