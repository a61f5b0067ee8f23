//! Sets the cfg `oracle` if the recorded games are at hand, so that their test is otherwise ignored.

fn main() {
    println!("cargo::rerun-if-env-changed=HEXHALL_ORACLE_DIR");
    println!("cargo::rustc-check-cfg=cfg(oracle)");
    if std::env::var_os("HEXHALL_ORACLE_DIR").is_some_and(|folder| !folder.is_empty()) {
        println!("cargo::rustc-cfg=oracle");
    }
}
