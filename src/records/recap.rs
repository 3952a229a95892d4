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
    /// The bests that beat those of a player's earlier games.
    pub records: Vec<String>,
    /// How each two opponents stand, unless this was their first game.
    pub rivalries: Vec<String>,
}

impl Records {
    /// The recap of one of these games. Later games do not change it.
    pub fn recap(&self, game: &Summary) -> Recap {
        let so_far = self.up_to(game.started);
        let careers = so_far.careers();
        let records_of =
            |player: &Performance| match careers.get(&self.merges.identity(&player.name)) {
                Some(career) => records_broken(career, game, &player.name),
                None => Vec::new(),
            };

        let mut rivalries = so_far.rivalries();
        rivalries.retain(|rivalry| rivalry.latest == game.key && rivalry.games() > 1);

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
    let earlier = career.0.iter().filter(|(each, _)| each.key != game.key);
    let before = Career(earlier.copied().collect()).bests();

    let mut sentences = Vec::new();
    for best in career.bests() {
        let is_from_this_game = best.game.as_ref().is_some_and(|(key, _)| *key == game.key);
        if let Some(old) = before
            .iter()
            .find(|old| old.name == best.name && is_from_this_game)
        {
            let what = best.name.to_lowercase();
            sentences.push(format!(
                "A record for {name}: {what}, {} (it was {}).",
                best.value, old.value
            ));
        }
    }
    sentences
}
