use std::fmt;

/// What was established about a game that checks out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// How many records it has.
    pub records: u32,
    /// How many moves its players made themselves.
    pub player_moves: u32,
    /// How many moves were made for players who ran out of time.
    pub timeout_moves: u32,
    /// How many moves bots made.
    pub bot_moves: u32,
    /// One of the reader's keys signed it.
    pub signed_by_trusted_key: bool,
    /// The latest version for which the reader has a receipt. That vouches for the game up to there.
    pub receipted_version: Option<u32>,
    /// What the checks do not cover.
    pub notes: Vec<Note>,
}

/// A limit to a [`Verdict`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// Some records were decided under an older revision of the rules.
    #[non_exhaustive]
    OlderRules {
        /// The oldest such revision.
        revision: u32,
        /// The records that today's rules decide otherwise. They passed every other check.
        unjudged: Vec<u32>,
    },
    /// It is a sandbox, whose host set the position and could fix what chance gave.
    #[non_exhaustive]
    Sandbox {
        /// How many moves had their outcome fixed.
        fixed_moves: u32,
    },
    /// It was forked from another game, whose events are taken as given.
    #[non_exhaustive]
    Fork {
        /// That game's id.
        parent: String,
    },
    /// A moderator struck it out.
    Voided,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OlderRules { revision, unjudged } => {
                write!(
                    f,
                    "It was played under revision {revision} of the rules, which is older than this program's. "
                )?;
                match unjudged.first() {
                    None => write!(f, "Today's rules decide every record the same way."),
                    Some(first) => write!(
                        f,
                        "Today's rules decide {} of its records otherwise, from record {first} on. Their links, content, \
                         rolls, thefts and drawn cards were checked, but not that their moves were legal.",
                        unjudged.len()
                    ),
                }
            }
            Self::Sandbox { fixed_moves } => {
                write!(
                    f,
                    "It is a sandbox: its host chose the position, and the outcome of {fixed_moves} of its moves."
                )
            }
            Self::Fork { parent } => {
                write!(f, "It is a fork of game {parent}. What record 1 inherits from that game is taken as given.")
            }
            Self::Voided => write!(f, "A moderator voided it."),
        }
    }
}
