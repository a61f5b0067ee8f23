//! Artisan's factories and rows, in a view and in a sandbox position.

use hexhall_proto::{Error, v1 as pb};
use hexhall_rules::{Good, Position, Spot, View};

use crate::field::{Field, read, read_all};

pub(crate) fn workshop(view: &View<'_>) -> Option<pb::Workshop> {
    let (workshop, rules) = (view.workshop(), view.rules());
    let row = |seat, number: u8| pb::Row {
        seat: Field::to_wire(&seat),
        number: number.into(),
        tiles: workshop.tiles(Spot::Row(seat, number)).to_wire(),
        activated: workshop.activated(seat, number).into_iter().map(|color| color.to_wire()).collect(),
        completed: workshop.is_completed(seat, number),
    };
    (rules.factories() > 0).then(|| pb::Workshop {
        factories: (0..rules.factories())
            .map(|index| pb::Factory { tiles: workshop.tiles(Spot::Factory(index)).to_wire() })
            .collect(),
        center: workshop.tiles(Spot::Center).to_wire(),
        rows: rules.seats().into_iter().flat_map(|seat| rules.rows().map(move |number| row(seat, number))).collect(),
    })
}

pub(crate) fn add_workshop(position: &mut Position, wire: &pb::Workshop) -> Result<(), Error> {
    for (index, factory) in (0..).zip(&wire.factories) {
        position.tiles.push((Spot::Factory(read("factories", &index)?), read("tiles", &factory.tiles)?));
    }
    position.tiles.push((Spot::Center, read("center", &wire.center)?));
    for row in &wire.rows {
        let (seat, number) = (read("seat", &row.seat)?, read("number", &row.number)?);
        position.tiles.push((Spot::Row(seat, number), read("tiles", &row.tiles)?));
        let colors = read_all::<Good, _>("activated", &row.activated)?;
        position.completed_rows.extend((row.completed && colors.is_empty()).then_some((seat, number, None)));
        position.completed_rows.extend(colors.into_iter().map(|color| (seat, number, Some(color))));
    }
    Ok(())
}
