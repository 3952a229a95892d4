//! What there is to say of a game that has ended.

use super::Records;
use super::player::{Career, Measure};
use super::rivalry::Rivalry;
use super::summary::{Moment, Performance, Summary};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recap {
    /// Each player's name, and their best word or hand.
    pub moments: Vec<(String, Moment)>,
    pub records: Vec<Broken>,
    /// Of each two opponents, unless this was their first game.
    pub rivalries: Vec<Rivalry>,
}

/// A best that beats those of a player's other games.
#[derive(Clone, Debug, PartialEq)]
pub struct Broken {
    pub name: String,
    pub measure: Measure,
    pub value: String,
    pub next_best: String,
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
                .filter_map(|player| Some((player.name.clone(), player.best.clone()?)))
                .collect(),
            records: game.players.iter().flat_map(records_of).collect(),
            rivalries,
        }
    }
}

fn records_broken(career: &Career, game: &Summary, name: &str) -> Vec<Broken> {
    let others = career.0.iter().filter(|(each, _)| each.key != game.key);
    let next_bests = Career(others.copied().collect()).bests();

    let mut broken = Vec::new();
    for best in career.bests() {
        // Taking this game away lowers a best only if it holds that best alone.
        let next = next_bests.iter().find(|next| next.measure == best.measure);
        if let Some(next) = next.filter(|next| next.value != best.value) {
            broken.push(Broken {
                name: name.to_owned(),
                measure: best.measure,
                value: best.value,
                next_best: next.value.clone(),
            });
        }
    }
    broken
}
