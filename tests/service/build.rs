//! Marks the tests that need Citus as ignored, unless `HEXHALL_TEST_CITUS` names a Postgres that has it.

fn main() {
    println!("cargo::rerun-if-env-changed=HEXHALL_TEST_CITUS");
    println!("cargo::rustc-check-cfg=cfg(citus)");
    if std::env::var_os("HEXHALL_TEST_CITUS").is_some_and(|folder| !folder.is_empty()) {
        println!("cargo::rustc-cfg=citus");
    }
}
