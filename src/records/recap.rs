//! What there is to say of a game that has ended.

use super::Records;
use super::player::Career;
use super::summary::{Performance, Summary};
use crate::formats::save::GameKind;

/// Each part is a list of sentences.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recap {
    /// Each player's best word or hand.
    pub moments: Vec<String>,
    /// The bests that beat those of a player's other games.
    pub records: Vec<String>,
    /// How each two opponents stand, unless this was their first game.
    pub rivalries: Vec<String>,
}

impl Records {
    /// The recap of one of these games, against all the others: a game that began earlier may
    /// have ended later.
    pub fn recap(&self, game: &Summary) -> Recap {
        let careers = self.careers();
        let records_of =
            |player: &Performance| match careers.get(&self.merges.identity(&player.name)) {
                Some(career) => records_broken(career, game, &player.name),
                None => Vec::new(),
            };

        let mut rivalries = self.rivalries();
        rivalries.retain(|rivalry| rivalry.includes(game.started) && rivalry.games() > 1);

        Recap {
            moments: game
                .players
                .iter()
                .filter_map(|player| moment(game, player))
                .collect(),
            records: game.players.iter().flat_map(records_of).collect(),
            rivalries: rivalries
                .iter()
                .map(|rivalry| format!("{}.", rivalry.standing()))
                .collect(),
        }
    }
}

impl Recap {
    /// Every sentence, the rivalry first.
    pub fn lines(&self) -> Vec<String> {
        [&self.rivalries, &self.records, &self.moments]
            .into_iter()
            .flatten()
            .cloned()
            .collect()
    }
}

fn moment(game: &Summary, player: &Performance) -> Option<String> {
    let what = if game.kind == GameKind::Scrabble {
        "play"
    } else {
        "hand"
    };
    let best = player.best.as_ref()?.in_words();
    Some(format!("{}’s best {what}: {best}.", player.name))
}

fn records_broken(career: &Career, game: &Summary, name: &str) -> Vec<String> {
    let others = career.0.iter().filter(|(each, _)| each.key != game.key);
    let next_bests = Career(others.copied().collect()).bests();

    let mut sentences = Vec::new();
    for best in career.bests() {
        // Taking this game away lowers a best only if it holds that best alone.
        let next = next_bests.iter().find(|next| next.name == best.name);
        if let Some(next) = next.filter(|next| next.value != best.value) {
            let what = best.name.to_lowercase();
            sentences.push(format!(
                "A record for {name}: {what}, {} (next best {}).",
                best.value, next.value
            ));
        }
    }
    sentences
}
