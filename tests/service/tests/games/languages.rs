//! A game in its reader's language.

use std::fs;
use std::path::Path;

use hexhall_proto::v1::game_service_client::GameServiceClient;
use hexhall_proto::v1::{self as pb, stream_updates_response::Item};
use hexhall_service_tests::{Client, Reply, TestApp, reason};
use reqwest::Method;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Game, items, projected, sandbox};

async fn before_a_roll(host: &Client) -> Game {
    sandbox(host, false, json!([{"settlements": ["0,-1,N"], "roads": ["0,-1,NE"]}])).await
}

fn roll() -> Value {
    json!({"action": {"roll": {}}, "outcome": {"dice": [4, 6]}})
}

fn lines(update: &Value) -> Vec<&str> {
    let shown = items(&update["events"]).iter().filter(|event| event["minor"] != true);
    shown.map(|event| event["text"].as_str().unwrap()).collect()
}

fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (path, bytes) in files {
        let file = folder.path().join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, bytes).unwrap();
    }
    folder
}

/// Whether it succeeded, and all that it printed.
async fn run(arguments: &[&str], folder: &Path) -> (bool, String) {
    let mut command = tokio::process::Command::from(hexhall_service_tests::program());
    let output = command.args(arguments).arg(folder).kill_on_drop(true).output().await.unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[tokio::test]
async fn every_read_and_stream_speaks_the_language_that_is_asked_for() {
    let command = TestApp::start().await;
    let gateway = command.node(&["--roles", "gateway", "--command-url", &command.url()]).await;
    let ann = gateway.guest("Ann").await;
    let game = before_a_roll(&ann).await;
    projected(&command).await;

    let prompt = async |query: &str, wishes: &str| {
        let reply = Reply::to(ann.request(Method::GET, &game.path(query)).header("accept-language", wishes)).await;
        format!(
            "{} {}",
            reply.headers["content-language"].to_str().unwrap(),
            reply.ok()["game"]["decisions"][0]["prompt"]
        )
    };
    for (query, wishes) in [("?language=de", "en"), ("", "fr, de-AT;q=0.8"), ("?language=xx&version=1", "de")] {
        assert_eq!(prompt(query, wishes).await, r#"de "Würfle.""#);
    }
    for (query, wishes) in [("", "fr"), ("?language=en", "de"), ("?language=%00%0A;q=", "*")] {
        assert_eq!(prompt(query, wishes).await, r#"en "Roll the dice.""#);
    }

    let told = ["Rot würfelt 10 (4 und 6).", "Rot erhält 1 Erz."];
    let mut stream = ann.stream(&game.path("/stream?after=1&language=de")).await;
    assert_eq!(lines(&game.post(&ann, "/actions?language=de", roll()).await.ok()), told);
    let update = stream.next().await.unwrap().data;
    assert_eq!(lines(&update), told);
    assert_eq!(update["decisions"][0]["prompt"], "Handle, baue oder beende deinen Zug.");
    assert_eq!(game.updates(&ann, "language=de").await[1], update);
    assert_eq!(lines(&game.updates(&ann, "").await[1]), ["Red rolled 10 (4 and 6).", "Red collected 1 ore."]);

    let mut request =
        tonic::Request::new(pb::StreamUpdatesRequest { id: game.id.clone(), after: 1, ..Default::default() });
    request.metadata_mut().insert("accept-language", "de".parse().unwrap());
    let mut stream = GameServiceClient::new(ann.grpc()).stream_updates(request).await.unwrap().into_inner();
    let Some(Item::Update(update)) = stream.message().await.unwrap().unwrap().item else { panic!("no update") };
    assert_eq!(update.events[0].text, told[0]);
}

#[tokio::test]
async fn a_refusal_is_translated_once_and_keeps_its_reason() {
    let command = TestApp::start().await;
    let gateway = command.node(&["--roles", "gateway", "--command-url", &command.url()]).await;
    let ann = gateway.guest("Ann").await;
    let game = sandbox(&ann, true, json!([{"cards": {"ore": 4}}])).await;
    let trade = json!({"action": {"tradeWithBank": {"give": {"ore": 4}}}});
    let refused = async |query| game.post(&ann, query, trade.clone()).await.refused(400, "INVALID_TRADE");
    assert_eq!(refused("/actions").await, "each side of a trade needs at least one card");
    assert_eq!(refused("/actions?language=de").await, "Jede Seite eines Tauschs braucht mindestens eine Karte.");
    assert!(game.get(&ann, "?language=de&nope=1").await.refused(400, "UNKNOWN_FIELD").contains("nope"));

    let mut request = tonic::Request::new(pb::GetInviteRequest { invite_code: "NOSUCHCODE".into() });
    request.metadata_mut().insert("accept-language", "de".parse().unwrap());
    let status = GameServiceClient::new(ann.grpc()).get_invite(request).await.unwrap_err();
    assert!(reason(&status) == "INVITE_NOT_FOUND" && status.message().contains("geändert"), "{status:?}");
}

#[tokio::test]
async fn an_operator_adds_a_language_with_a_folder() {
    let folder = folder(&[
        ("fr/log.ftl", "log-rolled = { $seat } fait { $sum }.\nlog-roled = Faute.\ncolor-red = Rouge".as_bytes()),
        ("fr/web/common.ftl", b"common-log = Journal"),
        ("fr/notes.txt", b"{"),
        (".git/x.ftl", b"{"),
    ]);
    let app = TestApp::with(&["--languages", folder.path().to_str().unwrap()]).await;
    let doubt = "fr/log.ftl, line 2: log-roled is no message of the server";
    assert!(app.log().contains(doubt), "{}", app.log());

    let ann = app.guest("Ann").await;
    let played = before_a_roll(&ann).await.post(&ann, "/actions?language=fr", roll()).await.ok();
    assert_eq!(lines(&played), ["Rouge fait 10.", "Rouge collected 1 ore."]);

    let reply = ann.get("/assets/words.json?language=fr-CA").await;
    let words = reply.ok();
    assert_eq!((&words["language"], &words["languages"]), (&json!("fr"), &json!(["en", "de", "fr"])));
    let own = items(&words["layers"]).last().unwrap()["text"].as_str().unwrap();
    assert!(own.contains("Journal") && own.contains("Rouge") && !own.contains("log-rolled"), "{own}");
    for (language, status) in [("fr", 304), ("de", 200)] {
        let again = ann.request(Method::GET, &format!("/assets/words.json?language={language}"));
        assert_eq!(Reply::to(again.header("if-none-match", &reply.headers["etag"])).await.status, status);
    }

    let (passed, said) = run(&["languages", "check", "--missing"], folder.path()).await;
    assert!(
        !passed && said.contains(doubt) && said.contains("\n  color-blue\n") && !said.contains("color-red"),
        "{said}"
    );
}

#[tokio::test]
async fn the_template_is_a_complete_language_as_german_is() {
    let folder = folder(&[]);
    let french = folder.path().join("fr");
    assert!(run(&["languages", "template"], &french).await.0);
    let checked = run(&["languages", "check", "--missing"], folder.path()).await;
    assert_eq!(checked, (true, "en: complete\nde: complete\nfr: complete\n".to_owned()));
    let (passed, said) = run(&["languages", "template"], &french).await;
    assert!(!passed && said.contains("is not empty"), "{said}");
}

#[tokio::test]
async fn a_bad_folder_stops_the_start_and_says_why() {
    let huge = vec![b'#'; (1 << 20) + 1];
    let cases: [(&str, &[u8], &str); 6] = [
        ("fr/log.ftl", b"a = A\nb: B", "fr/log.ftl, line 2: "),
        ("fr/web/log.ftl", b"a = caf\xe9", "cannot read fr/web/log.ftl: it is not UTF-8"),
        ("fr/log.ftl", &huge, "larger than 1 MiB"),
        ("fr/a/a/a/a/a/a/a/a/log.ftl", b"", "more than 8 folders deep"),
        ("french/log.ftl", b"", "french is no language"),
        ("log.ftl", b"", "log.ftl is in no language's folder"),
    ];
    for (path, bytes, cause) in cases {
        let (passed, said) =
            run(&["serve", "--listen", "127.0.0.1:0", "--languages"], folder(&[(path, bytes)]).path()).await;
        assert!(!passed && said.contains("cannot use --languages") && said.contains(cause), "{said}");
    }
    let (passed, said) = run(&["languages", "check"], &folder(&[]).path().join("missing")).await;
    assert!(!passed && said.contains("cannot read the folder"), "{said}");
}
