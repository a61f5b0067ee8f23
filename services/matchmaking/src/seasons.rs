//! Dated ranges with leaderboards of their own.

use hexhall_identity::parse_optional_id;
use hexhall_proto::{Error, v1 as pb};
use hexhall_table::{from_timestamp, to_timestamp};
use time::{Date, Month, OffsetDateTime};
use uuid::Uuid;

use crate::{Result, config::invalid, parse_name};

pub(crate) const MAX_SEASONS: usize = 1000;
const CURRENT: &str = "current";

/// The configured seasons, or else the calendar's quarters in UTC.
#[derive(Clone, Debug)]
pub struct Seasons {
    pub(crate) configured: Vec<Season>,
    /// Those that were configured once, and are known only by their leaderboards.
    pub(crate) former: Vec<Season>,
    /// Whether quarters are the seasons until the first configured one begins.
    by_calendar: bool,
    /// The app whose own seasons apply, from the start of its first.
    viewer: Option<Uuid>,
}

#[derive(Clone, Debug)]
pub(crate) struct Season {
    pub(crate) id: String,
    pub(crate) start: OffsetDateTime,
    pub(crate) end: OffsetDateTime,
    pub(crate) app: Option<Uuid>,
    pub(crate) pull_percent: i32,
}

impl Seasons {
    pub(crate) fn new(seasons: Vec<pb::Season>) -> Result<Self> {
        if seasons.len() > MAX_SEASONS {
            return Err(invalid(format!("There may be at most {MAX_SEASONS} seasons.")));
        }
        let mut configured: Vec<Season> = Vec::new();
        for (index, season) in seasons.iter().enumerate() {
            let refuse = |why: &str| invalid(format!("seasons[{index}]: {why}"));
            let season = Season::new(season).map_err(|error| refuse(error.message()))?;
            for earlier in &configured {
                if earlier.id == season.id {
                    return Err(refuse(&format!("Two seasons are called {}.", season.id)));
                }
                if earlier.overlaps(&season) {
                    return Err(refuse(&format!("{} overlaps {}.", season.id, earlier.id)));
                }
            }
            configured.push(season);
        }
        let by_calendar = configured.iter().all(|season| season.app.is_some());
        Ok(Self { configured, former: Vec::new(), by_calendar, viewer: None })
    }

    /// The shared seasons and an app's own, as they apply to its queues.
    #[doc(hidden)]
    pub fn of_app(&self, app: Option<Uuid>) -> Self {
        let visible =
            |all: &[Season]| all.iter().filter(|season| season.app.is_none() || season.app == app).cloned().collect();
        Self {
            configured: visible(&self.configured),
            former: visible(&self.former),
            by_calendar: self.by_calendar,
            viewer: app,
        }
    }

    pub(crate) fn running(&self, time: OffsetDateTime) -> Option<Season> {
        let begun = |app| self.configured.iter().filter(move |season| season.app == app && season.start <= time);
        let owner = self.viewer.filter(|_| begun(self.viewer).next().is_some());
        if self.by_calendar && begun(owner).next().is_none() {
            let utc = time.to_utc();
            return Season::quarter(&format!("{}-q{}", utc.year(), u8::from(utc.month()).div_ceil(3)));
        }
        begun(owner).find(|season| time < season.end).cloned()
    }

    /// The id of the season that a time lies in. It is empty between seasons.
    pub fn at(&self, time: OffsetDateTime) -> String {
        self.running(time).map(|season| season.id).unwrap_or_default()
    }

    /// The id of the season that a request names: by its id, as "current", or as nothing for all time.
    pub fn resolve(&self, text: &str, now: OffsetDateTime) -> Result<String> {
        if text.trim().is_empty() {
            return Ok(String::new());
        }
        match parse_name("season", text)? {
            id if id != CURRENT => Ok(id),
            _ => {
                Some(self.at(now)).filter(|id| !id.is_empty()).ok_or_else(|| not_found("No season is running.".into()))
            }
        }
    }

    /// Checks that there is such a season.
    pub fn check(&self, id: &str) -> Result<()> {
        let known = self.find(id).is_some() || self.by_calendar && Season::quarter(id).is_some();
        known.then_some(()).ok_or_else(|| not_found(format!("There is no season \"{id}\".")))
    }

    pub(crate) fn find(&self, id: &str) -> Option<&Season> {
        self.configured.iter().find(|season| season.id == id)
    }

    /// The seasons in order: those that are configured, the current one, and those of `played`.
    pub fn list(&self, played: impl Iterator<Item = String>, now: OffsetDateTime) -> Vec<pb::Season> {
        let mut seasons = self.configured.clone();
        for id in played.chain([self.at(now)]) {
            if seasons.iter().all(|season| season.id != id) {
                seasons.extend(
                    self.former.iter().find(|season| season.id == id).cloned().or_else(|| Season::quarter(&id)),
                );
            }
        }
        seasons.sort_by_key(|season| season.start);
        seasons.iter().map(Season::shown).collect()
    }
}

impl Season {
    pub(crate) fn new(season: &pb::Season) -> Result<Self> {
        let id = parse_name("id", &season.id)?;
        if id == CURRENT {
            return Err(invalid(format!("\"{CURRENT}\" stands for whichever season is running. Choose another id.")));
        }
        let (app, pull_percent) = (parse_optional_id("appId", &season.app_id)?, season.pull_percent);
        if app.is_some() && Self::quarter(&id).is_some() {
            return Err(invalid(format!("{id} names a quarter that all apps share. Choose another id.")));
        }
        if !(0..=100).contains(&pull_percent) {
            return Err(invalid(format!("pullPercent is {pull_percent}, and must be from 0 to 100.")));
        }
        let [start, end] = [season.start_time, season.end_time].map(|time| from_timestamp(&time?));
        match start.zip(end) {
            Some((start, end)) if start < end => Ok(Self { id, start, end, app, pull_percent }),
            _ => Err(invalid("A season needs a startTime, and an endTime after it.".into())),
        }
    }

    pub(crate) fn overlaps(&self, other: &Self) -> bool {
        self.app == other.app && self.start < other.end && other.start < self.end
    }

    pub(crate) fn shown(&self) -> pb::Season {
        pb::Season {
            id: self.id.clone(),
            start_time: Some(to_timestamp(self.start)),
            end_time: Some(to_timestamp(self.end)),
            app_id: self.app.map(String::from).unwrap_or_default(),
            pull_percent: self.pull_percent,
        }
    }

    fn quarter(id: &str) -> Option<Self> {
        let (year, quarter) = id.split_once("-q")?;
        let index = ["1", "2", "3", "4"].iter().position(|&name| name == quarter)? as u8;
        let year = i32::from(year.parse::<u16>().ok()?);
        let start_of = |index: u8| {
            let date = Date::from_calendar_date(year + i32::from(index / 4), Month::January.nth_next(3 * index), 1);
            Some(date.ok()?.midnight().assume_utc())
        };
        Some(Self { id: id.to_owned(), start: start_of(index)?, end: start_of(index + 1)?, app: None, pull_percent: 0 })
    }
}

pub(crate) fn not_found(why: String) -> Error {
    Error::not_found("SEASON_NOT_FOUND", format!("{why} GET /v1/seasons lists them."))
}

#[cfg(test)]
mod tests {
    use time::macros::datetime;

    use super::*;
    use crate::config::tests::read;

    fn season(id: &str, start: &str, end: &str) -> String {
        format!(r#"{{"id": "{id}", "startTime": "{start}T00:00:00Z", "endTime": "{end}T00:00:00Z"}}"#)
    }

    #[test]
    fn without_configuration_each_quarter_in_utc_is_a_season() {
        let seasons = Seasons::new(Vec::new()).unwrap();
        assert_eq!(seasons.at(datetime!(2030-04-01 01:00 +2)), "2030-q1");
        assert_eq!(seasons.at(datetime!(2030-04-01 00:00 UTC)), "2030-q2");
        let listed = seasons.list(["".into(), "2029-q4".into()].into_iter(), datetime!(2030-02-01 00:00 UTC));
        assert_eq!([&listed[0].id, &listed[1].id], ["2029-q4", "2030-q1"]);
        assert_eq!(listed[0].end_time, Some(to_timestamp(datetime!(2030-01-01 00:00 UTC))));
        assert_eq!(listed[0].end_time, listed[1].start_time);
    }

    #[test]
    fn a_season_includes_its_start_but_not_its_end() {
        let config = read(&format!(r#"{{"seasons": [{}]}}"#, season("Winter", "2030-01-01", "2030-03-01"))).unwrap();
        let (start, end) = (datetime!(2030-01-01 00:00 UTC), datetime!(2030-03-01 00:00 UTC));
        assert_eq!(config.seasons().resolve("Current", start).unwrap(), "winter");
        assert_eq!(config.seasons().resolve("current", end).unwrap_err().reason(), "SEASON_NOT_FOUND");
    }

    #[test]
    fn seasons_must_be_distinct_ranges() {
        let first = season("one", "2030-01-01", "2030-03-01");
        for (second, cause) in [
            (season("two", "2030-02-28", "2030-04-01"), "two overlaps one"),
            (season("one", "2030-03-01", "2030-04-01"), "Two seasons"),
            (season("two", "2030-04-01", "2030-03-01"), "endTime after"),
            (season("current", "2030-03-01", "2030-04-01"), "another id"),
        ] {
            let error = read(&format!(r#"{{"seasons": [{first}, {second}]}}"#)).unwrap_err();
            assert!(error.message().contains(cause), "{}", error.message());
        }
    }
}
