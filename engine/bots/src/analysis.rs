//! Judging a game that has been played, with the `expert`'s search and its learned value.

use hexhall_rules::{Action, Chance, Purpose, Seat, State, View};

use crate::medium::{Mind, Style};
use crate::search::{Guess, Search};
use crate::{Luck, expert, table, value};

/// Rises whenever the weights, the search or anything here would judge a game otherwise.
pub const METHOD: i32 = 1;

/// It gives the played move no benefit of the doubt, or no move of a player with little chance left could be faulted.
const SEARCH: Search = Search { doubt: 0.0, ..expert::SEARCH };
/// The value was learned among equals. Among others, who leads is often the better player too, and so wins more often.
const SHARPNESS: f32 = 1.12;
/// In so many fresh guesses a move is compared with the search's choice.
const COMPARISONS: usize = 48;
/// So many outcomes are averaged to tell what a roll or a draw was worth beforehand.
const OUTCOMES: usize = 144;
/// Accuracy falls by a factor of e for each 1/`STRICTNESS` of mean loss.
const STRICTNESS: f32 = 2.0;
/// No move's loss counts for more. Putting off a sure win would otherwise outweigh a whole game.
const WORST_LOSS: f32 = 2.0;

/// What one decision cost.
pub struct Judgement {
    /// The move that would have been better, if one was found.
    pub better: Option<Action>,
    /// The chance to win that was given away.
    pub cost: f32,
    /// The standard error of `cost`.
    pub noise: f32,
    /// The same in log-odds, by which a player who is far behind is still judged.
    pub loss: f32,
}

/// What was to be expected of a move that leaves something to chance.
pub struct Prospect {
    /// Whether it rolls, rather than draws.
    pub rolls: bool,
    /// Each seat's mean chance to win after it.
    pub chances: Vec<f32>,
}

/// Each seat's chance to win, with every hand known.
pub fn win_chances(state: &State) -> Vec<f32> {
    let weights = value::chances(state).into_iter().map(|chance| chance.powf(SHARPNESS));
    let total: f32 = weights.clone().sum();
    weights.map(|weight| weight / total).collect()
}

/// Judges a move by what its seat could see. `None` if there was no choice, or if it only makes or withdraws an offer.
pub fn judge(view: &View<'_>, made: &Action, luck: &mut Luck) -> Option<Judgement> {
    let is_offer = |action: &Action| matches!(action, Action::OfferTrade(_) | Action::WithdrawOffer(_));
    let (seat, mut scratch) = (view.seat().filter(|_| !is_offer(made))?, view.legal_actions());
    let mut moves = SEARCH.shortlist(&Mind::new(*view, luck.seed(), Style::KEEN.silent())?, &mut scratch);
    moves.retain(|other| other != made && !is_offer(other));
    moves.first()?;
    moves.insert(0, *made);
    let sound = Judgement { better: None, cost: 0.0, noise: 0.0, loss: 0.0 };
    let Some(better) = SEARCH.best(view, moves, luck).filter(|best| best != made) else { return Some(sound) };

    // The search favours whichever move its own guesses flatter, so the cost is measured in others.
    let compare = |_| {
        let guess = Guess::new(view, luck);
        let mut chance = |action| SEARCH.chance_after(&guess, seat, &[action], &mut scratch);
        Some([chance(better)?, chance(*made)?])
    };
    let pairs: Vec<[f32; 2]> = (0..COMPARISONS).filter_map(compare).collect();
    let count = pairs.len().max(2) as f32;
    let [with, without] = [0, 1].map(|side| pairs.iter().map(|pair| pair[side]).sum::<f32>() / count);
    let cost = with - without;
    if cost <= 0.0 {
        return Some(sound);
    }
    let variance = pairs.iter().map(|[with, without]| (with - without - cost).powi(2)).sum::<f32>() / (count - 1.0);
    let loss = (log_odds(with) - log_odds(without)).min(WORST_LOSS);
    Some(Judgement { better: Some(better), cost, noise: (variance / count).sqrt(), loss })
}

/// A player's accuracy, from 0 to 100, by the losses of their decisions. Without any it is 0.
pub fn accuracy(losses: &[f32]) -> f32 {
    if losses.is_empty() { 0.0 } else { 100.0 * (-STRICTNESS * losses.iter().sum::<f32>() / losses.len() as f32).exp() }
}

fn log_odds(chance: f32) -> f32 {
    let chance = chance.clamp(1e-6, 1.0 - 1e-6);
    (chance / (1.0 - chance)).ln()
}

/// `None` if the move leaves nothing to chance.
pub fn prospect(state: &State, seat: Seat, action: &Action, luck: &mut Luck) -> Option<Prospect> {
    let (mut noted, mut chances) = (Noted { luck, first: None }, vec![0.0; state.rules().players()]);
    for _ in 0..OUTCOMES {
        let mut after = state.clone();
        table::play(&mut after, seat, action, &mut noted)?;
        noted.first?;
        chances.iter_mut().zip(win_chances(&after)).for_each(|(mean, chance)| *mean += chance / OUTCOMES as f32);
    }
    Some(Prospect { rolls: matches!(noted.first?, Purpose::Dice | Purpose::EventDie | Purpose::EventCard), chances })
}

/// Chance that notes what it was first asked for.
struct Noted<'a> {
    luck: &'a mut Luck,
    first: Option<Purpose>,
}

impl Chance for Noted<'_> {
    fn below(&mut self, purpose: Purpose, _: u32, bound: u32) -> u32 {
        self.first.get_or_insert(purpose);
        self.luck.below(bound)
    }
}
