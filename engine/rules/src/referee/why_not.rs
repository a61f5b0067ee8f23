//! Why a seat cannot take an action now.

use super::At;
use crate::action::Verb;
use crate::{Action, Choice, Reason, Refusal, Seat, State};

/// An action, or one form of it, that is refused whichever way it is sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable {
    /// The action.
    pub verb: Verb,
    /// The field and the value of the form, unless the whole action is meant.
    pub form: Option<(&'static str, &'static str)>,
    /// Why.
    pub refusal: Refusal,
    /// What gets this refusal, where others would get another.
    pub example: Option<Action>,
}

impl State {
    /// It is made of the refusals that the seat would get, and so tells no more than they do.
    pub(crate) fn unavailable(&self, seat: Seat) -> Vec<Unavailable> {
        let mut legal = Vec::new();
        self.list(seat, &mut legal);
        let choices = self.choices(seat);
        let is_open = |verb: Verb| {
            legal.iter().any(|action| action.verb() == verb) || choices.iter().any(|choice| choice.verb() == verb)
        };
        let form_of = |action: &Action| self.rules.hooks.primers.iter().find_map(|primer| (primer.form)(action));

        let (mut unavailable, mut attempts) = (Vec::new(), None);
        for &verb in Verb::ALL.iter().filter(|&&verb| self.rules.has(verb)) {
            let at = &match self.moment_for(seat, verb).and_then(|at| verb.ready(&at).map(|()| at)) {
                Ok(at) => at,
                Err(refusal) => {
                    unavailable.push(Unavailable { verb, form: None, refusal, example: None });
                    continue;
                }
            };
            let attempts: &Vec<Action> = attempts
                .get_or_insert_with(|| self.rules.hooks.primers.iter().flat_map(|one| (one.attempts)(at)).collect());
            let mut tried: Vec<Action> = attempts.iter().copied().filter(|action| action.verb() == verb).collect();
            let forms = tried.iter().filter_map(form_of).map(Some);
            let is_listed = |form| legal.iter().any(|action| action.verb() == verb && form_of(action) == form);
            let closed: Vec<_> =
                (!is_open(verb)).then_some(None).into_iter().chain(forms.filter(|&form| !is_listed(form))).collect();
            if !closed.is_empty() {
                verb.candidates(at, &mut tried);
            }
            for form in closed {
                let alike = tried.iter().filter(|action| form.is_none() || form_of(action) == form);
                let nearest = nearest_miss(at, alike);
                unavailable.extend(nearest.map(|(action, refusal)| Unavailable {
                    verb,
                    form,
                    refusal,
                    example: Some(action),
                }));
            }
        }
        unavailable
    }
}

/// The first action that only a veto stops, or else only a lack of cards, or else the first.
fn nearest_miss<'a>(at: At<'_>, tried: impl Iterator<Item = &'a Action>) -> Option<(Action, Refusal)> {
    let refused = tried.filter_map(|action| Some((*action, at.state.check(at.seat, action).err()?)));
    refused
        .min_by_key(|(action, refusal)| (action.check(at).is_err(), refusal.reason() != Reason::NotEnoughCards.name()))
}

impl Choice {
    const fn verb(&self) -> Verb {
        match self {
            Self::Goods { verb, .. } => *verb,
            Self::Offer { .. } => Verb::OfferTrade,
        }
    }
}
