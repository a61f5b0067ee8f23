use super::pieces;
use crate::modules::base::awards;
use crate::modules::harvest::storage;
use crate::modules::{artisan, explorers};
use crate::referee::Play;
use crate::refusal::{Checked, ensure};
use crate::{
    Award, Berth, Card, Cargo, Cause, Corner, Edge, Good, Goods, Hex, Placed, Seat, Spot, State, Tally, Village, Zone,
};

/// A situation after setup, not yet checked. The bank and the decks hold what the seats do not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// Whose turn it is.
    pub active: Seat,
    /// Whether that seat has rolled.
    pub rolled: bool,
    /// The pieces. A robber here replaces the map's.
    pub pieces: Vec<Placed>,
    /// What seats hold.
    pub goods: Vec<(Seat, Goods)>,
    /// The cards that have left their decks, and where they are.
    pub cards: Vec<(Card, Zone)>,
    /// The counters of seats, and of the whole game.
    pub tallies: Vec<(Option<Seat>, Tally, u16)>,
    /// The holders of awards. One that is not named goes to a sole leader.
    pub awards: Vec<(Award, Seat)>,
    /// The tokens that lie in buildings, where they are stored on the board.
    pub stores: Vec<(Corner, Goods)>,
    /// Artisan's tiles outside the bag and the hands.
    pub tiles: Vec<(Spot, Goods)>,
    /// Artisan's completed rows, once for each colour activated.
    pub completed_rows: Vec<(Seat, u8, Option<Good>)>,
    /// The ships that carry cargo: each one's owner, number and edge.
    pub ships: Vec<(Seat, u8, Edge)>,
    /// Their cargo, and that in basins and on hexes, with the owner of each crew on a hex.
    pub cargo: Vec<(Berth, Cargo, Option<Seat>)>,
    /// What shoals and spice hexes show.
    pub sites: Vec<(Hex, u8, Option<Village>)>,
    /// The name of the decision that play goes on from, where `rolled` cannot say it.
    pub phase: String,
}

pub(crate) fn check_seat(state: &State, seat: Seat) -> Checked {
    ensure!(state.seats().contains(seat), InvalidSandbox, "this game has no seat {}", seat);
    Ok(())
}

impl Position {
    pub(super) fn arrange(&self, play: &mut Play<'_>) -> Checked {
        check_seat(play, self.active)?;
        for placed in &self.pieces {
            pieces::arrange(play, placed)?;
        }
        self.deal(play)?;
        for &(seat, tally, value) in &self.tallies {
            seat.map_or(Ok(()), |seat| check_seat(play, seat))?;
            let most = play.rules.tallies.iter().find(|&&(known, _)| known == tally).map_or(0, |&(_, most)| most);
            ensure!(
                most > 0 && tally.is_shared() == seat.is_none(),
                InvalidSandbox,
                "the tally {} cannot be set there",
                tally.name()
            );
            ensure!(value <= most, InvalidSandbox, "a tally is over its limit of {}", most);
            play.set_tally(seat, tally, value);
        }
        storage::arrange(play, &self.stores)?;
        artisan::staging::arrange(play, self)?;
        explorers::staging::arrange(play, self)?;
        self.give_awards(play)?;
        (play.rules.course.resume)(play, self)?;
        // Only now, since a turn's beginning clears some marks.
        for placed in &self.pieces {
            placed.marks.into_iter().for_each(|mark| play.mark(placed.place, mark, true));
        }
        play.rules.hooks.audits.iter().try_for_each(|audit| audit(play))
    }

    fn deal(&self, play: &mut Play<'_>) -> Checked {
        for &(seat, goods) in &self.goods {
            check_seat(play, seat)?;
            ensure!(
                play.bank.covers(goods),
                InvalidSandbox,
                "the hands hold {} more than the game has",
                goods - play.bank
            );
            play.grant(seat, goods, Cause::Staged);
        }
        for &(card, zone) in &self.cards {
            if let Zone::Hand(seat) | Zone::FaceUp(seat) = zone {
                check_seat(play, seat)?;
            }
            ensure!(
                play.decks.undrawn[card] > 0,
                InvalidSandbox,
                "the game does not have that many {} cards",
                card.name()
            );
            let zone = match zone {
                Zone::Hand(seat) if play.rules.open_decks.contains(card.deck()) => Zone::FaceUp(seat),
                zone => zone,
            };
            let hidden = matches!(zone, Zone::Hand(_));
            ensure!(
                !(hidden && card.is_shown_when_drawn()),
                InvalidSandbox,
                "the card {} can only lie face up",
                card.name()
            );
            play.move_card(card, Zone::Deck, zone);
        }
        Ok(())
    }

    /// A named holder need not have earned the award, and keeps it until it is next recounted.
    fn give_awards(&self, play: &mut Play<'_>) -> Checked {
        awards::review(play, self.active);
        for &(award, seat) in &self.awards {
            check_seat(play, seat)?;
            ensure!(play.rules.awards.contains(award), InvalidSandbox, "this game has no award {}", award.name());
            play.set_award(award, Some(seat));
        }
        Ok(())
    }
}
