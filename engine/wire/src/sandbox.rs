use hexhall_proto::{Error, v1 as pb};
use hexhall_rules::{
    Award, Card, Corner, Edge, Fixed, Harbor, Hex, Layout, Mark, Outcome, Piece, Place, Placed, Position, Sandbox,
    Seat, Tile, Zone,
};

use crate::field::{Counts, convert, read, read_all};
use crate::voyage::add_voyage;
use crate::workshop::add_workshop;

/// More than any one action draws.
const MOST_FIXED_DRAWS: usize = 64;

/// Reads how a sandbox game begins. The rules check it when it is staged.
pub fn sandbox_from(wire: &pb::Sandbox) -> Result<Sandbox, Error> {
    let mut sandbox = Sandbox::default();
    sandbox.layout = wire.board.as_ref().map(layout).transpose()?;
    sandbox.position = wire.position.as_ref().map(position).transpose()?;
    Ok(sandbox)
}

pub(crate) fn layout(board: &pb::SandboxBoard) -> Result<Layout, Error> {
    let tiles = board.hexes.iter().map(|wire| Ok(convert!(from wire Tile { hex, terrain, number })));
    let harbors = board.harbors.iter().map(|wire| Ok(convert!(from wire Harbor { edge, resource })));
    let mut layout = Layout::new(tiles.collect::<Result<_, Error>>()?, harbors.collect::<Result<_, Error>>()?);
    // A lake's fishery follows from its terrain, so a board's own list can be sent back as it is.
    for fishery in &board.fisheries {
        if let Place::Corner(corner) = read("place", &fishery.place)? {
            let [number] = fishery.numbers[..] else {
                return Err(Error::invalid("INVALID_SANDBOX", "numbers: a fishing ground has one number"));
            };
            layout.add_fishing_ground(corner, read("numbers", &number)?);
        }
    }
    read_all("features", &board.features)?.into_iter().for_each(|feature| layout.add_feature(feature));
    Ok(layout)
}

fn position(wire: &pb::Position) -> Result<Position, Error> {
    let mut position = Position::default();
    position.active = read("active_seat", &wire.active_seat)?;
    position.rolled = wire.rolled;
    let robber: Option<Hex> = read("robber", &wire.robber)?;
    position.pieces.extend(robber.map(|hex| Placed::new(Piece::Robber, hex, None)));
    for (award, holder) in [(Award::LongestRoad, wire.longest_road), (Award::LargestArmy, wire.largest_army)] {
        let holder: Option<Seat> = read(award.name(), &holder)?;
        position.awards.extend(holder.map(|seat| (award, seat)));
    }
    for (index, holdings) in (0..).zip(&wire.seats) {
        add_seat(&mut position, read("seats", &index)?, holdings)?;
    }
    for piece in &wire.pieces {
        let place: Place = read("place", &piece.place)?;
        let mut placed = Placed::new(read("piece", &piece.piece)?, place, read("owner", &piece.owner)?);
        placed.marks = read_all::<Mark, _>("marks", &piece.marks)?.into_iter().collect();
        position.pieces.push(placed);
    }
    for (award, holder) in &wire.awards {
        position.awards.push((read("awards", award)?, read("awards", holder)?));
    }
    for store in &wire.stores {
        position.stores.push((read("corner", &store.corner)?, read("tokens", &store.tokens)?));
    }
    if let Some(workshop) = &wire.workshop {
        add_workshop(&mut position, workshop)?;
    }
    if let Some(voyage) = &wire.voyage {
        add_voyage(&mut position, voyage)?;
    }
    position.features = read_all("features", &wire.features)?;
    position.phase.clone_from(&wire.phase);
    add_tallies(&mut position, None, &wire.tallies)?;
    Ok(position)
}

fn add_seat(position: &mut Position, seat: Seat, wire: &pb::SeatPosition) -> Result<(), Error> {
    for (piece, name, corners) in
        [(Piece::Settlement, "settlements", &wire.settlements), (Piece::City, "cities", &wire.cities)]
    {
        let corners = read_all::<Corner, _>(name, corners)?;
        position.pieces.extend(corners.into_iter().map(|corner| Placed::new(piece, corner, Some(seat))));
    }
    let roads = read_all::<Edge, _>("roads", &wire.roads)?;
    position.pieces.extend(roads.into_iter().map(|edge| Placed::new(Piece::Road, edge, Some(seat))));

    position.goods.push((seat, read("cards", &wire.cards)?));
    let held = read_all::<Card, _>("development_cards", &wire.development_cards)?;
    position.cards.extend(held.into_iter().map(|card| (card, Zone::Hand(seat))));
    let knights: u8 = read("knights_played", &wire.knights_played)?;
    let shown = read_all::<Card, _>("face_up_cards", &wire.face_up_cards)?;
    let shown = shown.into_iter().chain(std::iter::repeat_n(Card::Knight, knights.into()));
    position.cards.extend(shown.map(|card| (card, Zone::FaceUp(seat))));
    add_tallies(position, Some(seat), &wire.tallies)
}

fn add_tallies(position: &mut Position, seat: Option<Seat>, tallies: &Counts) -> Result<(), Error> {
    for (tally, value) in tallies {
        position.tallies.push((seat, read("tallies", tally)?, read("tallies", value)?));
    }
    Ok(())
}

/// Reads what chance shall give for one action of a sandbox game.
pub fn outcome_from(wire: &pb::Outcome) -> Result<Outcome, Error> {
    if wire.then.len() > MOST_FIXED_DRAWS || wire.then.iter().any(|later| !later.then.is_empty()) {
        let message = format!("then: list at most {MOST_FIXED_DRAWS} draws, none with a `then` of its own");
        return Err(Error::invalid("IMPOSSIBLE_OUTCOME", message));
    }
    let mut outcome = Outcome::new();
    for draw in std::iter::once(wire).chain(&wire.then) {
        if !draw.dice.is_empty() {
            let [red, yellow] = read("dice", &draw.dice)?;
            outcome.push(Fixed::Dice(red, yellow));
        }
        outcome.extend(read::<Option<_>, _>("stolen", &draw.stolen)?.map(Fixed::Stolen));
        outcome.extend(read::<Option<_>, _>("drawn", &draw.drawn)?.map(Fixed::Drawn));
        outcome.extend(read::<Option<_>, _>("event_die", &draw.event_die)?.map(Fixed::EventDie));
        outcome.extend(read::<Option<_>, _>("terrain", &draw.terrain)?.map(Fixed::Terrain));
        outcome.extend(read::<Option<_>, _>("number", &draw.number)?.map(Fixed::Number));
        outcome.extend(read::<Option<_>, _>("event_card", &draw.event_card)?.map(Fixed::EventCard));
        outcome.extend(read_all("tiles", &draw.tiles)?.into_iter().map(Fixed::Tile));
        outcome.extend(read_all("single_dice", &draw.single_dice)?.into_iter().map(Fixed::Die));
        outcome.extend(read::<Option<_>, _>("village", &draw.village)?.map(Fixed::Village));
        outcome.extend(read::<Option<_>, _>("freight", &draw.freight)?.map(Fixed::Freight));
    }
    Ok(outcome)
}
