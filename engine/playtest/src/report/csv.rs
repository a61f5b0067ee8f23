use csv::{Terminator, WriterBuilder};

use super::Report;

impl Report {
    /// Every figure, one a line, with the value of each swept option in a column of its own.
    pub fn csv(&self) -> String {
        let mut bytes = Vec::new();
        // Memory takes every write, and all lines have the same number of fields.
        let _ = self.write_csv(&mut bytes);
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// RFC 4180. Every field is the engine's own spelling, so none begins like a formula.
    fn write_csv(&self, bytes: &mut Vec<u8>) -> csv::Result<()> {
        let mut csv = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(bytes);
        let mut keys = Vec::new();
        for (key, _) in self.playtest.sets.iter().flat_map(|set| &set.changes) {
            if !keys.contains(key) {
                keys.push(*key);
            }
        }
        let columns = ["players", "measure", "subject", "value", "low", "high", "samples"];
        csv.write_record(["set"].iter().chain(&keys).chain(&columns))?;

        let sizes =
            self.playtest.tables.iter().enumerate().map(|(index, table)| (Some(index), table.players.to_string()));
        let tables: Vec<_> = sizes.chain([(None, "all".to_owned())]).collect();
        for (row, set) in self.rows().zip(&self.playtest.sets) {
            let value = |key: &&str| set.rules[0].options().find(|(known, _)| known == key);
            let values = keys.iter().filter_map(value).map(|(_, value)| value.to_string());
            let start: Vec<_> = [row.label()].into_iter().chain(values).collect();
            let mut add = |rest: [&str; 7]| csv.write_record(start.iter().map(String::as_str).chain(rest));
            for (table, players) in &tables {
                let measures =
                    if table.is_some() { self.measures.iter().copied().collect() } else { self.bot_measures() };
                for measure in measures {
                    let (Some(found), (kind, subject)) = (row.estimate(*table, measure), measure.name()) else {
                        continue;
                    };
                    let [value, low, high] = [found.value, found.low, found.high].map(|figure| format!("{figure:.4}"));
                    add([players, kind, &subject, &value, &low, &high, &found.count.to_string()])?;
                }
            }
            if let Some(miss) = row.miss() {
                add(["all", "miss", "targets", &format!("{miss:.4}"), "", "", ""])?;
            }
        }
        Ok(csv.flush()?)
    }
}
