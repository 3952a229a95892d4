//! The records as CSV, a figure to a row.

use super::Records;
use crate::formats::cell::defused;

const HEADER: [&str; 5] = ["player", "opponent", "record", "value", "detail"];
/// Without it, Excel does not read the names as UTF-8.
const BYTE_ORDER_MARK: char = '\u{feff}';

impl Records {
    pub fn csv(&self) -> String {
        let mut writer = csv::Writer::from_writer(Vec::new());
        let mut write = |row: [&str; 5]| {
            // Rows of one length, written to memory, cannot fail.
            let _ = writer.write_record(row);
        };
        write(HEADER);

        for rivalry in self.rivalries() {
            for (own, other) in [(0, 1), (1, 0)] {
                let scores = rivalry.average_scores();
                let (player, opponent) = (&rivalry.names[own], &rivalry.names[other]);
                let streak = rivalry.streak().filter(|(name, _)| name == player);
                for (record, value) in [
                    ("Won", rivalry.wins()[own].to_string()),
                    ("Lost", rivalry.wins()[other].to_string()),
                    ("Tied", rivalry.ties().to_string()),
                    ("Streak", streak.map_or(0, |(_, games)| games).to_string()),
                    ("Average score", format!("{:.1}", scores[own])),
                    (
                        "Average spread",
                        format!("{:.1}", scores[own] - scores[other]),
                    ),
                ] {
                    write([&defused(player), &defused(opponent), record, &value, ""]);
                }
            }
        }
        for player in self.players() {
            for figure in player.figures {
                write([
                    &defused(&player.name),
                    "",
                    figure.name,
                    &figure.value,
                    &defused(&figure.detail),
                ]);
            }
        }

        let bytes = writer.into_inner().unwrap_or_default();
        format!("{BYTE_ORDER_MARK}{}", String::from_utf8_lossy(&bytes))
    }
}
