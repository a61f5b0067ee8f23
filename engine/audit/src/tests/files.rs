//! Exports as people save them.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use hexhall_proto::json;
use hexhall_proto::v1::{self as pb, Export};
use hexhall_table::{Command, Order};
use serde_json::{Value, json};

use super::games::{Played, server, trusting};
use crate::{Check, Failure, Trust, read, verify};

fn short_game() -> Export {
    let mut game = Played::start("base", 3, 1, 1);
    (0..20).for_each(|_| game.step());
    game.submit(&Order::by_server(Command::Abort(pb::AbortCommand::default()), game.table.update_time()));
    game.export(&server())
}

fn read_all(file: impl AsRef<[u8]>) -> Vec<Result<Export, Failure>> {
    read(file.as_ref()).collect()
}

fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn reversed(value: &Value) -> Value {
    match value {
        Value::Object(fields) => fields.iter().rev().map(|(key, value)| (key.clone(), reversed(value))).collect(),
        Value::Array(items) => items.iter().map(reversed).collect(),
        leaf => leaf.clone(),
    }
}

#[test]
fn saving_a_file_again_changes_nothing() {
    let game = short_game();
    verify(&game, &Trust::default()).unwrap();
    let tree = json::to_value(&game);
    let windows = format!("\u{feff}{tree:#}\n").replace('\n', "\r\n");
    let forms = [
        tree.to_string().into(),
        reversed(&tree).to_string().into(),
        json!({"export": tree}).to_string().into(),
        tree.to_string().replace('Ä', "\\u00c4").replace('/', "\\/").into(),
        windows.clone().into(),
        utf16(&windows, u16::to_le_bytes),
        utf16(&windows, u16::to_be_bytes),
        utf16(&tree.to_string(), u16::to_le_bytes),
        gzip(tree.to_string()),
        gzip(utf16(&windows, u16::to_le_bytes)),
    ];
    for (index, form) in forms.iter().enumerate() {
        assert!(read_all(form) == [Ok(game.clone())], "form {index}");
    }
}

#[test]
fn a_game_that_cannot_be_read_does_not_hide_the_next() {
    let game = short_game();
    let line = json::to_string(&game);
    let read = read_all(line.replacen(r#""text":"""#, r#""txet":"""#, 1) + &line);
    assert_eq!(read[0].as_ref().unwrap_err().record, Some(1));
    assert!(read[1..] == [Ok(game)]);
}

#[test]
fn a_name_may_be_saved_decomposed_but_entropy_may_not() {
    let text = json::to_string(&short_game());
    let verified = |text: String| verify(read_all(text)[0].as_ref().unwrap(), &trusting(&server()));
    assert!(verified(text.replace('Ä', "A\u{308}")).unwrap().signed_by_trusted_key);
    assert_eq!(verified(text.replace('Ä', "A")).unwrap_err().check, Check::Signature);

    let failure = verified(text.replace('ö', "o\u{308}")).unwrap_err();
    assert!(failure.check == Check::Content && failure.to_string().contains("another Unicode form"), "{failure}");
}

#[test]
fn a_record_is_read_even_if_it_holds_nul() {
    let text = json::to_string(&short_game()).replace("Ann's", "\\u0000");
    assert_eq!(json::to_string(read_all(&text)[0].as_ref().unwrap()), text);
}

#[test]
fn a_file_may_hold_many_games() {
    let game = short_game();
    let line = json::to_string(&game) + "\n";
    let forms = [
        line.repeat(2).into(),
        format!("[{line},{line}]").into(),
        gzip(&line).repeat(2),
        format!("\u{feff}{line}").repeat(2).into(),
    ];
    for (index, form) in forms.iter().enumerate() {
        assert!(read_all(form) == [Ok(game.clone()), Ok(game.clone())], "form {index}");
    }
}

#[test]
fn what_is_no_export_is_refused_with_the_cause() {
    let text = json::to_string(&short_game());
    let cases: [(Vec<u8>, &str); 10] = [
        ("".into(), "holds no export"),
        ("[]".into(), "holds no export"),
        ("<html>".into(), "not JSON"),
        (r#"{"game": {}}"#.into(), "not an export"),
        (
            r#"{"error": {"message": "It has not ended."}}"#.into(),
            "the server's error, not an export: It has not ended.",
        ),
        (text.as_bytes()[..text.len() / 2].into(), "ends in the middle"),
        (gzip(&text)[..500].into(), "cannot be read"),
        (format!("{text} and more").into(), "follows an export"),
        (text.replace("export.v1", "export.v2").into(), "use a newer hexhall"),
        (text.replace(r#""version":7,"#, r#""version":"seven","#).into(), "record 7: "),
    ];
    for (file, cause) in cases {
        let failure = read_all(file).pop().unwrap().map(drop).unwrap_err();
        assert!(failure.to_string().contains(cause), "{failure}");
    }
}

#[test]
fn a_key_that_appears_twice_is_refused_since_readers_differ_on_it() {
    let text = json::to_string(&short_game()).replacen(r#""dice":["#, r#""dice":[6,6],"dice":["#, 1);
    assert!(read_all(text)[0].as_ref().is_err_and(|failure| failure.to_string().contains("appears twice")));
}
