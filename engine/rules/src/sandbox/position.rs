use super::{features, pieces};
use crate::modules::base::awards;
use crate::referee::Play;
use crate::refusal::{Checked, ensure};
use crate::{Cause, Position, Reason, Seat, State, Zone};

pub(crate) fn check_seat(state: &State, seat: Seat) -> Checked {
    ensure!(state.seats().contains(seat), InvalidSandbox, "this game has no seat {}", seat);
    Ok(())
}

impl Position {
    pub(super) fn arrange(&self, play: &mut Play<'_>) -> Checked {
        check_seat(play, self.active)?;
        features::check(&play.rules, play.board.hexes(), &self.features)?;
        self.features.iter().for_each(|&feature| play.set_feature(feature));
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
        self.stage_modules(play)?;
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

    fn stage_modules(&self, play: &mut Play<'_>) -> Checked {
        let (rules, mut rest) = (play.rules.clone(), self.clone());
        rules.hooks.stagings.iter().try_for_each(|stage| stage(play, &mut rest))?;
        rest.leftover().map_or(Ok(()), |name| Err(Reason::InvalidSandbox.because("this game has no {}").about(name)))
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
