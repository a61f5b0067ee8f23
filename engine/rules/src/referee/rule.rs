use super::{At, Cue, Play};
use crate::action::Verb;
use crate::refusal::Checked;
use crate::{Action, Goods, Kinds, Seats};

/// What an action does to the decision that it answers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flow {
    /// It closes the decision. A phase is asked again once the action is resolved.
    Continues,
    /// It closes the decision, and ends a phase.
    Concludes,
    /// As `Continues`, and a turn may need it before it can end.
    Clears,
    /// It leaves the decision open, so that bargaining cannot wind back a clock.
    Aside,
}

/// The rule of one kind of action: when it is legal, and what it does.
///
/// Legality may depend only on what the acting seat knows (B68).
pub(crate) trait Rule: Copy + Into<Action> {
    const FLOW: Flow = Flow::Continues;
    /// Whether every candidate is legal, so that listing need not check them.
    const VETTED: bool = false;

    /// The conditions that hold whatever the arguments are. Those of common actions are always
    /// inlined, so that listing them builds no refusal.
    #[inline]
    fn ready(_at: At<'_>) -> Checked {
        Ok(())
    }

    /// A quick test that spares listing the call to `candidates`, where there mostly are none.
    #[inline(always)]
    fn may_have_candidates(_at: At<'_>) -> bool {
        true
    }

    /// The canonical forms to try, once the action is [`ready`](Self::ready).
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self>;

    /// The conditions on the arguments, once the action is [`ready`](Self::ready).
    #[inline]
    fn check(&self, _at: At<'_>) -> Checked {
        Ok(())
    }

    /// Carries out a checked action.
    fn play(self, play: &mut Play<'_>, cue: Cue);

    /// How well a legal action suits a seat whose time has run out. The highest is played for it.
    fn merit(&self, _at: At<'_>) -> i32 {
        0
    }

    /// Describes the forms, where they are too many for `candidates` to give.
    fn choice(_at: At<'_>) -> Option<Choice> {
        None
    }

    #[inline(always)]
    fn list(at: At<'_>, list: &mut Vec<Action>) {
        if Self::may_have_candidates(at) && Self::ready(at).is_ok() {
            Self::list_ready(at, list);
        }
    }

    #[inline]
    fn list_ready(at: At<'_>, list: &mut Vec<Action>) {
        let candidates = Self::candidates(at);
        // Most often there are none, and this saves a call.
        if candidates.size_hint().1 != Some(0) {
            let legal = candidates.filter(|action| Self::VETTED || action.check(at).is_ok());
            legal.for_each(|action| list.push(action.into()));
        }
    }

    fn is_possible(at: At<'_>) -> bool {
        Self::ready(at).is_ok() && Self::candidates(at).any(|action| Self::VETTED || action.check(at).is_ok())
    }
}

/// The constraint on an action whose forms are too many to list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Choice {
    /// Exactly `count` of the goods in `from`.
    #[non_exhaustive]
    Goods {
        /// The action that takes them.
        verb: Verb,
        /// What there is to choose from.
        from: Goods,
        /// How many to choose.
        count: u16,
    },
    /// A trade offer.
    #[non_exhaustive]
    Offer {
        /// What may be given.
        from: Goods,
        /// What may be asked for.
        kinds: Kinds,
        /// Whom it may go to.
        seats: Seats,
        /// The offers that may be countered.
        counterable: Vec<u32>,
        /// Whether it must counter one of them.
        counter_only: bool,
    },
}
