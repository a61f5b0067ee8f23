//! `hexhall playtest`, as a user runs it.

use std::{
    fs,
    path::Path,
    process::{Command, Output},
};

fn playtest(directory: &Path, arguments: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_hexhall-under-test"))
        .current_dir(directory)
        .arg("playtest")
        .args(arguments.split(' '))
        .output()
        .unwrap()
}

#[test]
fn a_playtest_prints_a_summary_and_writes_a_report_and_a_csv() {
    let directory = tempfile::tempdir().unwrap();
    let arguments = "--ruleset artisan --players 2, 4 --sweep rounds=2..3 --games 1";
    let output = playtest(directory.path(), arguments);
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(String::from_utf8_lossy(&output.stdout).contains("rounds=3\n"));
    let read = |name| fs::read_to_string(directory.path().join(name)).unwrap();
    assert!(read("playtest.html").contains("6 with 2 players and 36 with 4 players"));
    assert!(read("playtest.csv").contains("rounds=2,2,4,length,rounds,2.0000,"));
}

#[test]
fn a_mistake_is_named_and_no_file_is_touched() {
    let directory = tempfile::tempdir().unwrap();
    let older = directory.path().join("playtest.html");
    fs::write(&older, "older").unwrap();
    for (arguments, expected) in [
        ("--sweep victoryPoints=10,99", "from 3 to 30"),
        ("--out nowhere/report.html", "cannot write nowhere/report"),
        ("--out report.csv", "must name an HTML file"),
    ] {
        let output = playtest(directory.path(), arguments);
        assert!(!output.status.success());
        assert!(String::from_utf8_lossy(&output.stderr).contains(expected));
    }
    assert_eq!(fs::read_to_string(older).unwrap(), "older");
    assert_eq!(fs::read_dir(directory.path()).unwrap().count(), 1);
}
