//! Rebuilds the crate when a migration is added, which `sqlx::migrate!` cannot see.

fn main() {
    println!("cargo::rerun-if-changed=sql");
}
