//! How the Fishermen explain themselves.

use super::spending::SpendFish;
use super::{TOKENS, held};
use crate::action::Verb;
use crate::catalog::{Catalog, Form, Price, Primer, Topic};
use crate::referee::At;
use crate::{Action, Card, Cause, FishTokens, Reward, Rules};

pub(super) static PRIMER: Primer = Primer { attempts, form, ..Primer::new("fishermen", describe) };

fn describe(_: &Rules, catalog: &mut Catalog) {
    catalog.guide(&["fish"]);
    catalog.add([Topic::new("good", "fish"), Topic::new("site", "fishery"), Cause::Fish.into()]);
    for token in TOKENS {
        catalog.entry(token).actions.push(Verb::SpendFish);
    }
    catalog.entry(Card::OldBoot).actions.push(Verb::PassBoot);
    let priced = |reward: &Reward| Form {
        price: Price(vec![("fish", reward.full_price())]),
        ..Form::of(Verb::SpendFish).with("reward", reward.name())
    };
    catalog.entry(Verb::SpendFish).forms.extend(Reward::ALL.iter().map(priced));
    catalog.worth_a_preview(&[Verb::SpendFish]);
    catalog.asks(Verb::SpendFish, &["tokens"]);
}

/// For each reward, the largest tokens until they are enough.
fn attempts(at: At<'_>) -> Vec<Action> {
    let attempt = |&reward: &Reward| {
        let (mut counts, mut due) = ([0; 3], reward.price(at, at.seat));
        for (index, token) in TOKENS.into_iter().enumerate().rev() {
            let value = index as u16 + 1;
            counts[index] = held(at, at.seat, token).min(due.div_ceil(value) as u8);
            due = due.saturating_sub(value * u16::from(counts[index]));
        }
        SpendFish { reward, tokens: FishTokens::new(counts[0], counts[1], counts[2]) }.into()
    };
    Reward::ALL.iter().map(attempt).collect()
}

fn form(action: &Action) -> Option<(&'static str, &'static str)> {
    let Action::SpendFish(spending) = action else { return None };
    Some(("reward", spending.reward.name()))
}
