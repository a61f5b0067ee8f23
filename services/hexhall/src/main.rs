//! The `hexhall` program.

fn main() -> std::process::ExitCode {
    hexhall::main()
}
