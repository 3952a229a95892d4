//! Records across games, as sentences and as CSV.

use super::{Language, Say};
use crate::formats::cell::defused;
use crate::records::{Broken, Made, Measure, Moment, Recap, Records, Rivalry};
use crate::say;

const CSV_HEADER: [&str; 5] = ["player", "opponent", "record", "value", "detail"];
/// Without it, Excel does not read the names as UTF-8.
const BYTE_ORDER_MARK: char = '\u{feff}';

impl Say for Measure {
    fn say(&self, language: Language) -> String {
        match self {
            Self::Games => say!(language, record_games),
            Self::Wins => say!(language, record_wins),
            Self::BestGame => say!(language, record_best_game),
            Self::BestWord => say!(language, record_best_word),
            Self::BestHand => say!(language, record_best_hand),
            Self::Bingos => say!(language, bingos),
            Self::PointsATurn => say!(language, record_points_a_turn),
            Self::AverageHand => say!(language, record_average_hand),
            Self::AverageCrib => say!(language, record_average_crib),
            Self::AveragePegging => say!(language, record_average_pegging),
            Self::SkunksGiven => say!(language, record_skunks_given),
            Self::SkunksTaken => say!(language, record_skunks_taken),
        }
        .into()
    }
}

impl Say for Made {
    fn say(&self, language: Language) -> String {
        match self {
            Self::Unknown => String::new(),
            Self::Words(words) => words.clone(),
            Self::Cards(cards) => language.labels(cards),
        }
    }
}

impl Say for Moment {
    fn say(&self, language: Language) -> String {
        match self.made.say(language) {
            made if made.is_empty() => self.points.to_string(),
            made => say!(language, made_for, made, points = self.points),
        }
    }
}

impl Say for Broken {
    fn say(&self, language: Language) -> String {
        let Self {
            name,
            value,
            next_best,
            ..
        } = self;
        match self.measure {
            Measure::BestWord => say!(language, broke_best_word, name, value, next_best),
            Measure::BestHand => say!(language, broke_best_hand, name, value, next_best),
            _ => say!(language, broke_best_game, name, value, next_best),
        }
    }
}

impl Recap {
    pub fn moments_in_words(&self, language: Language) -> Vec<String> {
        let sentence = |(name, best): &(String, Moment)| match best.made {
            Made::Words(_) => say!(language, their_best_play, name, best),
            Made::Cards(_) | Made::Unknown => say!(language, their_best_hand, name, best),
        };
        self.moments.iter().map(sentence).collect()
    }

    pub fn rivalries_in_words(&self, language: Language) -> Vec<String> {
        self.rivalries
            .iter()
            .map(|rivalry| format!("{}.", rivalry.standing(language)))
            .collect()
    }

    /// Every sentence, the rivalry first.
    pub fn lines(&self, language: Language) -> Vec<String> {
        [
            self.rivalries_in_words(language),
            language.each(&self.records),
            self.moments_in_words(language),
        ]
        .concat()
    }
}

impl Rivalry {
    pub fn standing(&self, language: Language) -> String {
        let [first, second] = &self.names;
        let [most, fewest] = self.wins();
        let standing = match most == fewest {
            true => say!(language, rivals_level, first, second, most, fewest),
            false => say!(language, rival_leads, first, second, most, fewest),
        };
        match self.ties() {
            0 => standing,
            ties => say!(language, rivals_with_ties, standing, ties),
        }
    }

    pub fn streak_in_words(&self, language: Language) -> String {
        match self.streak() {
            Some((name, games)) => say!(language, rival_streak, games, name),
            None => say!(language, rivals_last_tied).into(),
        }
    }

    pub fn averages_in_words(&self, language: Language) -> String {
        let [first, second] = &self.names;
        let [firsts, seconds] = self.average_scores().map(|score| language.tenths(score));
        let spread = language.digits(&format!("{:+.1}", self.average_spread()));
        say!(
            language,
            rivals_averages,
            first,
            firsts,
            second,
            seconds,
            spread
        )
    }

    /// Each record's name and value, for one of the two.
    fn figures(&self, own: usize, language: Language) -> [(&'static str, String); 6] {
        let (scores, other) = (self.average_scores(), 1 - own);
        let streak = self.streak().filter(|(name, _)| *name == self.names[own]);
        [
            (say!(language, record_won), self.wins()[own].to_string()),
            (say!(language, record_lost), self.wins()[other].to_string()),
            (say!(language, record_tied), self.ties().to_string()),
            (
                say!(language, record_streak),
                streak.map_or(0, |(_, games)| games).to_string(),
            ),
            (
                say!(language, record_average_score),
                format!("{:.1}", scores[own]),
            ),
            (
                say!(language, record_average_spread),
                format!("{:.1}", scores[own] - scores[other]),
            ),
        ]
    }
}

impl Records {
    /// A figure to a row.
    pub fn csv(&self, language: Language) -> String {
        let mut writer = csv::Writer::from_writer(Vec::new());
        // Rows of one length, written to memory, cannot fail.
        let mut write = |row: [&str; 5]| drop(writer.write_record(row));
        write(CSV_HEADER);

        for rivalry in self.rivalries() {
            for own in [0, 1] {
                let [player, opponent] = [own, 1 - own].map(|place| defused(&rivalry.names[place]));
                for (record, value) in rivalry.figures(own, language) {
                    write([&player, &opponent, record, &value, ""]);
                }
            }
        }
        for player in self.players() {
            for figure in player.figures {
                let (record, detail) = (
                    figure.measure.say(language),
                    defused(&figure.made.say(language)),
                );
                write([&defused(&player.name), "", &record, &figure.value, &detail]);
            }
        }

        let bytes = writer.into_inner().unwrap_or_default();
        format!("{BYTE_ORDER_MARK}{}", String::from_utf8_lossy(&bytes))
    }
}
