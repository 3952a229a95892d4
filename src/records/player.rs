//! One player's bests and averages.

use std::collections::HashMap;

use super::summary::{Made, Mean, Moment, Performance, Summary};
use super::{Records, identity};
use crate::formats::save::GameKind;

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerRecord {
    pub name: String,
    pub figures: Vec<Figure>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub measure: Measure,
    /// A number.
    pub value: String,
    pub made: Made,
    /// For a best, the key and start of the first game in which it was made.
    pub game: Option<(String, u64)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Games,
    Wins,
    BestGame,
    BestWord,
    BestHand,
    Bingos,
    PointsATurn,
    AverageHand,
    AverageCrib,
    AveragePegging,
    SkunksGiven,
    SkunksTaken,
}

/// A player's games, oldest first.
#[derive(Default)]
pub(super) struct Career<'a>(pub Vec<(&'a Summary, &'a Performance)>);

impl Records {
    /// Everyone who has finished a game, the most recent first.
    pub fn players(&self) -> Vec<PlayerRecord> {
        let careers = self.careers();
        let record = |name: &String| {
            Some(PlayerRecord {
                name: name.clone(),
                figures: careers.get(&identity(name))?.figures(),
            })
        };
        self.names.iter().filter_map(record).collect()
    }

    /// By each player's identity.
    pub(super) fn careers(&self) -> HashMap<String, Career<'_>> {
        let mut careers: HashMap<String, Career> = HashMap::new();
        for game in &self.games {
            for (identity, player) in self.counted_in(game) {
                careers.entry(identity).or_default().0.push((game, player));
            }
        }
        careers
    }
}

impl Career<'_> {
    /// The high marks that there are in this kind of game.
    pub fn bests(&self) -> Vec<Figure> {
        let whole_game = |player: &Performance| {
            Some(Moment {
                points: player.score,
                made: Made::Unknown,
            })
        };
        let one_turn = |player: &Performance| player.best.clone();

        let bests = match self.kind() {
            Some(GameKind::Scrabble) => [
                self.best(Measure::BestGame, whole_game),
                self.best(Measure::BestWord, one_turn),
            ],
            _ => [self.best(Measure::BestHand, one_turn), None],
        };
        bests.into_iter().flatten().collect()
    }

    fn figures(&self) -> Vec<Figure> {
        let mut figures = vec![
            self.total(Measure::Games, |_| 1),
            self.total(Measure::Wins, |player| player.has_won.into()),
        ];
        figures.extend(self.bests());

        if self.kind() == Some(GameKind::Scrabble) {
            figures.push(self.total(Measure::Bingos, |player| player.bingos));
            figures.extend(self.mean(Measure::PointsATurn, |player| player.turns));
        } else {
            figures.extend(self.mean(Measure::AverageHand, |player| player.hands));
            figures.extend(self.mean(Measure::AverageCrib, |player| player.cribs));
            figures.extend(self.mean(Measure::AveragePegging, |player| player.pegging));
            figures.push(self.total(Measure::SkunksGiven, |player| player.has_skunked.into()));
            figures.push(self.total(Measure::SkunksTaken, |player| player.was_skunked.into()));
        }
        figures
    }

    fn kind(&self) -> Option<GameKind> {
        self.0.first().map(|(game, _)| game.kind)
    }

    fn total(&self, measure: Measure, of: fn(&Performance) -> u32) -> Figure {
        let total: u32 = self.0.iter().map(|(_, player)| of(player)).sum();
        Figure::plain(measure, total.to_string())
    }

    fn mean(&self, measure: Measure, of: fn(&Performance) -> Mean) -> Option<Figure> {
        let means = self.0.iter().map(|(_, player)| of(player));
        let mean = means.fold(Mean::default(), Mean::with).value()?;
        Some(Figure::plain(measure, format!("{mean:.1}")))
    }

    fn best(&self, measure: Measure, of: fn(&Performance) -> Option<Moment>) -> Option<Figure> {
        // Of equals, `max_by_key` takes the last that it meets, which is here the oldest.
        let moments = self
            .0
            .iter()
            .rev()
            .filter_map(|(game, player)| Some((game, of(player)?)));
        let (game, best) = moments.max_by_key(|(_, moment)| moment.points)?;

        Some(Figure {
            measure,
            value: best.points.to_string(),
            made: best.made,
            game: Some((game.key.clone(), game.started)),
        })
    }
}

impl Figure {
    fn plain(measure: Measure, value: String) -> Self {
        Self {
            measure,
            value,
            made: Made::Unknown,
            game: None,
        }
    }
}
