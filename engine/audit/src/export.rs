//! Making an export.

use hexhall_proto::Error;
use hexhall_proto::v1::{Export, ExportedRecord, ExportedSeat, Record};
use hexhall_table::{Link, Seed, Table};
use prost::Message;

use crate::Signer;

pub(crate) const FORMAT: &str = "hexhall.export.v1";

/// Exports an ended game. `log` is its stored bodies and links up to the table's version, and
/// `names` are its players' names, by seat.
pub fn export(
    table: &Table,
    log: impl IntoIterator<Item = (Vec<u8>, Link)>,
    names: impl IntoIterator<Item = String>,
    signer: &Signer,
) -> Result<Export, Error> {
    let Some(seed) = table.revealed_seed() else {
        let message = "A game is exported once it has ended, since the export reveals its seed and every hand.";
        return Err(Error::refused("GAME_NOT_OVER", message));
    };
    let mut export = heading(table, seed, names);
    for (body, link) in log {
        let record = Some(Record::decode(body.as_slice()).map_err(Error::internal)?);
        export.records.push(ExportedRecord { record, body, link: hex::encode(link) });
    }
    export.signature = Some(signer.sign(&table.link(), &export.seats));
    Ok(export)
}

/// What an export says of its game before the records.
pub(crate) fn heading(table: &Table, seed: Seed, names: impl IntoIterator<Item = String>) -> Export {
    let mut names = names.into_iter();
    let seats = table.summary().seats.into_iter().map(|seat| ExportedSeat {
        seat: seat.seat,
        color: seat.color,
        player_id: seat.player.map(|player| player.id).unwrap_or_default(),
        display_name: names.next().unwrap_or_default(),
        bot: seat.bot,
    });
    Export {
        format: FORMAT.to_owned(),
        game_id: table.id().to_string(),
        ruleset: table.ruleset().to_owned(),
        status: table.status().into(),
        seats: seats.collect(),
        result: table.result().cloned(),
        seed_commitment: hex::encode(seed.commitment()),
        seed: hex::encode(seed.reveal()),
        records: Vec::new(),
        signature: None,
    }
}
