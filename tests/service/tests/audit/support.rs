//! Games to audit, and the commands that audit them.

use std::io::Write;

use hexhall_service_tests::{Client, play, program};
use serde_json::{Value, json};
use tempfile::NamedTempFile;

pub(crate) fn items(array: &Value) -> &[Value] {
    array.as_array().unwrap_or_else(|| panic!("not an array: {array}"))
}

pub(crate) fn text(string: &Value) -> &str {
    string.as_str().unwrap_or_else(|| panic!("not a string: {string}"))
}

/// Creates a game, and gives its path.
pub(crate) async fn create(host: &Client, request: Value) -> String {
    format!("/v1/games/{}", text(&host.post("/v1/games", request).await.ok()["game"]["id"]))
}

/// A game against bots that its host ends at once.
pub(crate) async fn resigned(host: &Client, private: bool) -> String {
    let game = create(host, json!({"players": 3, "bots": ["easy", "easy"], "private": private})).await;
    resign(host, &game).await;
    game
}

pub(crate) async fn resign(player: &Client, game: &str) {
    player.post(&format!("{game}/actions"), json!({"action": {"resign": {}}})).await.ok();
}

/// A short game against bots, played to its end, with the updates that its host was sent.
pub(crate) async fn played(host: &Client) -> (String, Vec<Value>) {
    let request = json!({"players": 3, "bots": ["medium", "medium"], "options": {"victoryPoints": 6}});
    let game = create(host, request).await;
    let updates = play(host, &game, 0).await;
    (game, updates)
}

/// The events of these updates or records.
pub(crate) fn events<'a>(holders: impl IntoIterator<Item = &'a Value>) -> impl Iterator<Item = &'a Value> {
    holders.into_iter().flat_map(|holder| items(&holder["events"]))
}

pub(crate) fn records(export: &Value) -> impl Iterator<Item = &Value> {
    items(&export["records"]).iter().map(|exported| &exported["record"])
}

/// A file that lasts as long as this value.
pub(crate) struct Saved(NamedTempFile);

impl Saved {
    pub(crate) fn new(content: impl AsRef<[u8]>) -> Self {
        let mut file = NamedTempFile::new().unwrap();
        file.write_all(content.as_ref()).unwrap();
        Self(file)
    }

    /// The body of a reply, which must be a success.
    pub(crate) async fn from(client: &Client, path: &str) -> Self {
        let reply = client.get(path).await;
        assert_eq!(reply.status, 200, "{}", reply.text);
        Self::new(reply.text)
    }

    pub(crate) fn path(&self) -> &str {
        self.0.path().to_str().unwrap()
    }
}

/// Runs the program, with no database, and gives all that it printed.
pub(crate) async fn hexhall(arguments: &[&str], exit_code: i32) -> String {
    let output = tokio::process::Command::from(program()).args(arguments).output().await.unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(exit_code), "hexhall {arguments:?} printed:\n{printed}");
    printed
}

/// Exports a game and verifies it against the server's keys.
pub(crate) async fn verified(client: &Client, game: &str) -> String {
    let (export, keys) = (Saved::from(client, &format!("{game}/export")).await, Saved::from(client, "/v1/keys").await);
    hexhall(&["verify", export.path(), "--key", keys.path()], 0).await
}

#[track_caller]
pub(crate) fn says(printed: &str, part: &str) {
    assert!(printed.contains(part), "{part:?} is not in:\n{printed:.3000}");
}
