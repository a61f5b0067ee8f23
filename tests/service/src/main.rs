//! The real program, built where the tests can find it.

use std::{env, io, process, thread};

fn main() -> process::ExitCode {
    // A server ends with the test that holds its input, however that test ends.
    if env::var_os("END_WITH_INPUT").is_some() {
        thread::spawn(|| {
            io::copy(&mut io::stdin(), &mut io::sink()).ok();
            process::exit(1);
        });
    }
    hexhall::main()
}
