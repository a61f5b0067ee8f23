//! Names the modules' folder to `hexhall-words`, which embeds their texts. So a change of wording
//! does not compile the rules again.

fn main() -> Result<(), std::env::VarError> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::metadata=modules={}/src/modules", std::env::var("CARGO_MANIFEST_DIR")?);
    Ok(())
}
