//! The queues and seasons that an operator sets.

use hexhall_proto::{Error, v1 as pb};

use crate::{Result, Seasons, queue::Queue};

const DEFAULT_QUEUES: [&str; 4] = ["base-4", "base-3", "base-2", "cities-knights-4"];
pub(crate) const MAX_QUEUES: usize = 256;
const MAX_NAME_BYTES: usize = 64;

/// A checked configuration, with every default filled in.
#[derive(Debug)]
pub struct Config {
    pub(crate) queues: Vec<Queue>,
    pub(crate) seasons: Seasons,
}

impl Config {
    /// Checks a configuration. An error names the queue or the season at fault.
    pub fn new(mut config: pb::LadderConfig) -> Result<Self> {
        if config.queues.is_empty() {
            let named = |id: &str| pb::Queue { id: id.into(), ..pb::Queue::default() };
            config.queues = DEFAULT_QUEUES.map(named).into();
        }
        if config.queues.len() > MAX_QUEUES {
            return Err(invalid(format!("There may be at most {MAX_QUEUES} queues.")));
        }
        let mut queues: Vec<Queue> = Vec::new();
        for (index, queue) in config.queues.into_iter().enumerate() {
            let queue = Queue::new(queue).map_err(|error| invalid(format!("queues[{index}]: {}", error.message())))?;
            if queues.iter().any(|earlier| earlier.id() == queue.id()) {
                return Err(invalid(format!(
                    "queues[{index}]: Two queues are called {}. Give each its own id.",
                    queue.id()
                )));
            }
            queues.push(queue);
        }
        Ok(Self { queues, seasons: Seasons::new(config.seasons)? })
    }

    /// Its seasons.
    pub fn seasons(&self) -> &Seasons {
        &self.seasons
    }

    /// The seasons as they apply to a queue.
    #[doc(hidden)]
    pub fn seasons_of(&self, queue: &str) -> Seasons {
        self.seasons.of_app(self.queue(queue).and_then(|queue| queue.app))
    }

    /// Whether a queue of this id takes tickets.
    pub fn has_queue(&self, id: &str) -> bool {
        self.queue(id).is_some()
    }

    pub(crate) fn queue(&self, id: &str) -> Option<&Queue> {
        self.queues.iter().find(|queue| queue.id() == id)
    }

    /// The error for an id that names no queue.
    pub fn no_such_queue(&self, id: &str) -> Error {
        let example = self.queues.iter().find(|queue| queue.app.is_none()).map_or("base-4", Queue::id);
        let message = format!("There is no queue \"{id:.64}\". GET /v1/queues lists them, with ids like {example}.");
        Error::not_found("QUEUE_NOT_FOUND", message)
    }
}

/// Reads the id of a queue or a season, in any letter case, from the field that the JSON calls `field`.
pub fn parse_name(field: &str, text: &str) -> Result<String> {
    let name = text.trim().to_ascii_lowercase();
    let allowed = |letter: char| letter.is_ascii_alphanumeric() || "._-".contains(letter);
    if name.len() <= MAX_NAME_BYTES && name.starts_with(char::is_alphanumeric) && name.chars().all(allowed) {
        return Ok(name);
    }
    let message = format!(
        "{field} must be an id of 1 to {MAX_NAME_BYTES} letters, digits, dots, dashes and underscores, like base-4 or 2030-q1, but is \"{text:.64}\"."
    );
    Err(Error::invalid("INVALID_FIELD", message).with_metadata("field", field))
}

pub(crate) fn invalid(message: String) -> Error {
    Error::invalid("INVALID_FIELD", message)
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;

    pub(crate) fn read(json: &str) -> Result<Config> {
        Config::new(hexhall_proto::json::from_slice(json.as_bytes())?)
    }

    #[test]
    fn a_queue_is_named_by_its_id_or_by_its_ruleset_and_seats() {
        for queue in [r#"{"id": " Base-3 "}"#, r#"{"ruleset": "BASE", "players": 3}"#] {
            let config = read(&format!(r#"{{"queues": [{queue}]}}"#)).unwrap();
            let shown = &config.queue("base-3").unwrap().shown;
            assert_eq!((shown.ruleset.as_str(), shown.players), ("base", 3));
        }
    }

    #[test]
    fn the_listed_queues_are_a_configuration_of_the_same_queues() {
        let shown = |config: Config| config.queues.into_iter().map(|queue| queue.shown).collect::<Vec<_>>();
        let queues = shown(read("{}").unwrap());
        let again = Config::new(pb::LadderConfig { queues: queues.clone(), seasons: vec![] });
        assert_eq!(shown(again.unwrap()), queues);
    }

    #[test]
    fn a_bad_queue_is_refused_with_its_place_and_cause() {
        for (queue, cause) in [
            (r#"{"id": "blitz"}"#, "ruleset and players"),
            (r#"{"id": "chess-2"}"#, "chess"),
            (r#"{"id": "base-9"}"#, "players"),
            (r#"{"id": "base-4"}"#, "Two queues"),
            (r#"{"id": "a/b", "ruleset": "base", "players": 4}"#, "letters"),
            (r#"{"id": "base-3", "options": {"victoryPoint": 8}}"#, "victoryPoint"),
            (r#"{"id": "base-3", "clock": {}}"#, "decisionSeconds"),
            (r#"{"id": "base-3", "confirmSeconds": 0}"#, "confirmSeconds"),
            (r#"{"id": "base-3", "appId": "mine"}"#, "appId"),
        ] {
            let error = read(&format!(r#"{{"queues": [{{"id": "base-4"}}, {queue}]}}"#)).unwrap_err();
            let message = error.message();
            assert!(message.starts_with("queues[1]") && message.contains(cause), "{queue}: {message}");
        }
    }
}
