use std::ops::RangeInclusive;

use hexhall_proto::{Error, v1 as pb};
use hexhall_rules::{Design, Rules, Ruleset, Seat};
use prost::Message;

use crate::field::{Counts, Field, read, read_all};
use crate::ruleset::invalid;
use crate::sandbox::layout;

/// Twice what the largest map needs with a feature of every kind on every hex.
const MOST_BYTES: usize = 48 * 1024;

/// Reads a map, with the ruleset that it was drawn for. The rules check it when they are compiled.
#[doc(hidden)]
pub fn design_from(wire: &pb::MapDesign) -> Result<(&'static Ruleset, Design), Error> {
    if wire.encoded_len() > MOST_BYTES {
        return Err(Error::invalid("INVALID_MAP", format!("a map may have at most {MOST_BYTES} bytes as protobuf")));
    }
    let ruleset = if wire.ruleset.trim().is_empty() { "base" } else { &wire.ruleset }.parse().map_err(invalid)?;
    let board = wire.board.as_ref().ok_or_else(|| Error::invalid("INVALID_MAP", "a map needs a `board`"))?;
    let mut design = Design::new(layout(board)?);
    let Some(settings) = &wire.settings else { return Ok((ruleset, design)) };

    let fewest: Option<u8> = read("min_players", &settings.min_players)?;
    let most: Option<u8> = read("max_players", &settings.max_players)?;
    design.players = fewest.or(most).map(|_| fewest.map_or(0, usize::from)..=most.map_or(Seat::MOST, usize::from));
    design.target = read("victory_points", &settings.victory_points)?;
    design.shuffles_harbors = settings.shuffle_harbors;
    design.island_bonus = read("island_bonus", &settings.island_bonus)?;
    design.robber = read("robber", &settings.robber)?;
    design.pirate = read("pirate", &settings.pirate)?;
    design.hidden_terrains = read_all("hidden_terrains", &settings.hidden_terrains)?;
    design.hidden_numbers = read_all("hidden_numbers", &settings.hidden_numbers)?;
    design.pieces = amounts("pieces", &settings.pieces)?;
    design.cards = amounts("cards", &settings.cards)?;
    design.bank = amounts("bank", &settings.bank)?;
    Ok((ruleset, design))
}

fn amounts<K: Field<String>, N: Field<i32>>(name: &str, counts: &Counts) -> Result<Vec<(K, N)>, Error> {
    counts.iter().map(|(kind, count)| Ok((read(name, kind)?, read(name, count)?))).collect()
}

/// How many can play on a map in its own ruleset, or why nobody can. Seats that it asks for must fit.
#[doc(hidden)]
pub fn seats_on(wire: &pb::MapDesign) -> Result<RangeInclusive<usize>, Error> {
    let (ruleset, design) = design_from(wire)?;
    let wanted = |players: &usize| design.players.as_ref().is_none_or(|range| range.contains(players));
    let counts: Vec<usize> = ruleset.players().filter(wanted).collect();
    let Some(&fewest) = counts.first() else {
        let (fewest, most) = ruleset.players().into_inner();
        let message = format!("minPlayers and maxPlayers leave none of this ruleset's {fewest} to {most} seats");
        return Err(Error::invalid("INVALID_MAP", message));
    };
    let promises_all = wire.settings.as_ref().is_some_and(|settings| settings.max_players.is_some());
    let mut most = fewest;
    for players in counts {
        match Rules::on_map(ruleset, players, &[], &design) {
            Ok(_) => most = players,
            Err(why) if players == fewest || promises_all => return Err(invalid(why)),
            Err(_) => break,
        }
    }
    Ok(fewest..=most)
}
