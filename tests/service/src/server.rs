//! One `hexhall serve` process.

use std::{
    env,
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command, ExitStatus, Stdio},
    thread,
};

use rustix::process::{Pid, Signal, kill_process};
use tokio::{sync::oneshot, time::timeout};

use crate::{PATIENCE, eventually};

/// The program, with none of the settings of whoever runs the tests.
pub fn program() -> Command {
    let beside_the_tests = || {
        let deps = env::current_exe().unwrap();
        deps.ancestors().nth(2).unwrap().join("hexhall-under-test")
    };
    let path = env::var_os("CARGO_BIN_EXE_hexhall-under-test").map(PathBuf::from);
    let mut command = Command::new(path.unwrap_or_else(beside_the_tests));
    for (name, _) in env::vars_os() {
        if name == "DATABASE_URL"
            || name.to_string_lossy().starts_with("HEXHALL_")
            || name.to_string_lossy().starts_with("OTEL_")
        {
            command.env_remove(name);
        }
    }
    command
}

pub(crate) struct Server(Child);

impl Server {
    /// Starts `command`. Returns the server and its URL, unless it ends before it listens.
    pub(crate) async fn start(mut command: Command) -> Option<(Self, String)> {
        command.env("END_WITH_INPUT", "1");
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut server = Self(child.expect("the program is built"));
        let mut lines = BufReader::new(server.0.stdout.take().unwrap()).lines();
        let (sender, first_line) = oneshot::channel();
        thread::spawn(move || {
            sender.send(lines.next()).ok();
            lines.map_while(Result::ok).for_each(drop);
        });
        let line = timeout(PATIENCE, first_line).await.ok()?.ok()??.ok()?;
        Some((server, line.split(' ').next_back()?.to_owned()))
    }

    pub(crate) fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.0), signal).unwrap();
    }

    /// Sends SIGTERM, and waits for the end.
    pub(crate) async fn stop(mut self) -> ExitStatus {
        self.signal(Signal::TERM);
        eventually("the server stops", async || self.0.try_wait().unwrap()).await
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}
