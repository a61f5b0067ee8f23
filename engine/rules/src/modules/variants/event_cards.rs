//! The deck that replaces the production dice (T3 to T5, TK2).

use super::events;
use crate::agenda::Job;
use crate::modules::base::turn::until_number_stands;
use crate::name::kinds;
use crate::referee::Play;
use crate::rules::Module;
use crate::state::Part;
use crate::{Event, Fixed, OptionSpec, Purpose, Rules, RulesError, Seat, State};

kinds! {
    /// What an event card does before its number produces (T6).
    pub enum EventCard: "an event" {
        Blank = "blank",
        RobberAttacks = "robber_attacks",
        RobberFlees = "robber_flees",
        PlentifulYear = "plentiful_year",
        Epidemic = "epidemic",
        Earthquake = "earthquake",
        GoodNeighbors = "good_neighbors",
        Tournament = "tournament",
        CalmSeas = "calm_seas",
        TradeAdvantage = "trade_advantage",
        Conflict = "conflict",
        NeighborlyAssistance = "neighborly_assistance",
    }
}

pub(crate) const EVENT_CARDS: OptionSpec =
    OptionSpec::flag("eventCards", false, "A deck of 36 cards replaces the production dice.");
pub(crate) const NEW_YEAR: OptionSpec =
    OptionSpec::flag("newYear", true, "The event cards are shuffled again when 5 are left, rather than none.");

pub(crate) static MODULE: Module = Module {
    options: &[EVENT_CARDS, NEW_YEAR],
    install: |rules| {
        if rules.options.is_on(&EVENT_CARDS) {
            replace_dice(rules)?;
            events::install(rules);
        }
        Ok(())
    },
};

/// Until [`events::install`] adds the events, every card is blank.
pub(crate) fn replace_dice(rules: &mut Rules) -> Result<(), RulesError> {
    if rules.balanced_dice {
        return Err(RulesError::Conflict("balancedDice needs dice, and these options replace them with cards"));
    }
    rules.replace_step(Job::ThrowDice, Job::RevealEventCard);
    rules.add_part::<Revealed>(fold);
    rules.hooks.primers.push(&super::catalog::EVENT_CARDS);
    rules.hooks.redraws.push(|play, event| {
        if let Event::EventCardRevealed { seat, .. } = *event {
            reveal(play, seat);
        }
    });
    Ok(())
}

/// The cards turned up since the last shuffle, with their dice.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Revealed(Vec<(EventCard, [u8; 2])>);

impl Part for Revealed {
    const BLANK: &'static Self = &Self(Vec::new());
}

fn fold(state: &mut State, event: &Event) {
    match *event {
        Event::EventCardRevealed { seat: _, card, dice } => {
            state.turn.show(dice);
            state.turn.event_card = Some(card);
            state.parts.edit(|Revealed(cards)| cards.push((card, dice)));
        }
        Event::EventDeckShuffled => state.parts.edit(|Revealed(cards)| cards.clear()),
        _ => {}
    }
}

fn cards_with(number: u8) -> &'static [EventCard] {
    use EventCard::*;
    match number {
        2 => &[PlentifulYear],
        3 => &[Blank, Conflict],
        4 => &[Blank, RobberFlees, RobberFlees],
        5 => &[Blank, Blank, Tournament, TradeAdvantage],
        6 => &[Blank, Blank, Epidemic, Earthquake, GoodNeighbors],
        7 => &[RobberAttacks; 6],
        8 => &[Blank, Blank, Blank, Blank, Epidemic],
        9 => &[Blank, Blank, Blank, CalmSeas],
        10 => &[Blank, Blank, NeighborlyAssistance],
        11 => &[Blank, NeighborlyAssistance],
        _ => &[CalmSeas],
    }
}

/// The 36 cards are the 36 pairs of dice, so drawing an unused pair and then an unused event of its
/// number is drawing a card.
pub(crate) fn reveal(play: &mut Play<'_>, seat: Seat) {
    let pairs: [[u8; 2]; 36] = std::array::from_fn(|index| [index as u8 / 6 + 1, index as u8 % 6 + 1]);
    let playable = if play.rules.options.is_on(&NEW_YEAR) { 31 } else { 36 };
    let has_events = play.rules.course.roll.contains(&Job::ResolveEventCard.into());
    until_number_stands(play, |play| {
        if play.parts.get::<Revealed>().0.len() >= playable {
            play.emit(Event::EventDeckShuffled);
        }
        let Revealed(used) = play.parts.get::<Revealed>().clone();
        let taken = used.iter().map(|&(_, dice)| dice);
        let Some(dice) =
            play.pick_from_stack(Purpose::EventCard, &pairs, taken, |[red, yellow]| Fixed::Dice(red, yellow))
        else {
            return;
        };
        let number = dice[0] + dice[1];
        let taken = used.iter().filter(|(_, [red, yellow])| red + yellow == number).map(|&(card, _)| card);
        let card =
            has_events.then(|| play.pick_from_stack(Purpose::EventCard, cards_with(number), taken, Fixed::EventCard));
        play.emit(Event::EventCardRevealed { seat, card: card.flatten().unwrap_or(EventCard::Blank), dice });
    });
}
