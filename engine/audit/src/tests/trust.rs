//! What only a key or a receipt can show.

use hexhall_proto::json;
use hexhall_proto::v1::{self as pb, Export};
use hexhall_table::{Command, Order};
use serde_json::json;

use super::games::{GAME, Played, server, trusting};
use crate::{Check, Note, Signer, Trust, verify};

/// The same game id, seed and players, with other moves, all of them legal.
fn forged(signer: &Signer) -> Export {
    Played::to_the_end("base", 3, 1, 99).export(signer)
}

fn holding(receipt: &str) -> Trust {
    let mut trust = Trust::default();
    trust.add_receipts(receipt.as_bytes()).unwrap();
    trust
}

#[test]
fn a_forged_game_with_a_rebuilt_chain_fails_against_the_key() {
    let mut forged = forged(&Signer::new([2; 32]));
    assert!(!verify(&forged, &Trust::default()).unwrap().signed_by_trusted_key);

    let own = forged.signature.clone().unwrap();
    let misnamed = pb::Signature { public_key: hex::encode(server().public_key()), ..own.clone() };
    for signature in [Some(own), Some(misnamed), GAME.signature.clone(), None] {
        forged.signature = signature;
        assert_eq!(verify(&forged, &trusting(&server())).unwrap_err().check, Check::Signature);
    }
}

#[test]
fn a_receipt_exposes_another_game_even_if_the_server_signed_it() {
    let (forged, link) = (forged(&server()), &GAME.records[99].link);
    for receipt in [link.clone(), format!("100:{link}"), json!({"game": {"version": 100, "link": link}}).to_string()] {
        assert_eq!(verify(&GAME, &holding(&receipt)).unwrap().receipted_version, Some(100));
        assert_eq!(verify(&forged, &holding(&receipt)).unwrap_err().check, Check::Receipt);
    }
    assert_eq!(verify(&GAME, &holding(&format!("99:{link}"))).unwrap_err().record, Some(99));
}

#[test]
fn a_receipt_for_every_version_names_the_first_record_that_was_replaced() {
    let forged = forged(&server());
    let updates = (1..).zip(&GAME.records).map(|(version, record)| json!({"version": version, "link": record.link}));
    let trust = holding(&json!({"updates": updates.collect::<Vec<_>>()}).to_string());
    let first = (1..).zip(GAME.records.iter().zip(&forged.records)).find(|(_, (true_one, other))| true_one != other);
    assert_eq!(verify(&forged, &trust).unwrap_err().record, first.map(|(version, _)| version));
}

#[test]
fn a_voiding_is_noted_and_cannot_be_cut_off() {
    let mut game = Played::to_the_end("base", 3, 1, 1);
    game.submit(&Order::by_server(Command::Void(pb::VoidCommand {}), game.table.update_time()));
    let voided = game.export(&server());
    assert_eq!(verify(&voided, &Trust::default()).unwrap().notes, [Note::Voided]);
    let cut = Export { signature: voided.signature, ..GAME.clone() };
    assert_eq!(verify(&cut, &Trust::default()).unwrap_err().check, Check::Signature);
}

#[test]
fn keys_are_read_as_people_save_them_but_never_from_an_export() {
    let key = hex::encode(server().public_key());
    let reply = json!({"keys": [{"publicKey": "00".repeat(32)}, {"publicKey": key}]}).to_string();
    let utf16 =
        |text: &str| format!("\u{feff}{text}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    for text in [reply.clone().into(), utf16(&reply), utf16(&key), format!(" \"{}\"\n", key.to_uppercase()).into()] {
        let mut trust = Trust::default();
        trust.add_keys(&text).unwrap();
        assert!(verify(&GAME, &trust).unwrap().signed_by_trusted_key);
    }
    for text in ["", "{}", "{\"keys\": []}", &key[1..], &json::to_string(&*GAME)] {
        assert!(Trust::default().add_keys(text.as_bytes()).is_err(), "{text:.80}");
    }
}
