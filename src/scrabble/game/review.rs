//! Each turn of a game beside the best play that its rack had.

use super::{Action, Game, Keeping, doubt};
use crate::scrabble::{Board, Finder, Listing, PlayScore, RACK_SIZE, Rack, Situation};

/// A turn, and the best that it could have been.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judgement {
    /// The tiles that the best play was chosen from.
    pub rack: Rack,
    /// How much of the rack they are.
    pub knowledge: RackKnowledge,
    /// What the turn scores by the rules. It is 0 for a pass or an exchange.
    pub played: u32,
    /// Whether it was challenged off, and so gained nothing.
    pub is_withdrawn: bool,
    /// The words that it made which are not in the list.
    pub unlisted: Vec<String>,
    /// The play that scores most, if there was any.
    pub best: Option<PlayScore>,
}

impl Judgement {
    /// What the best play scores, or 0.
    pub fn best_points(&self) -> u32 {
        self.best.as_ref().map_or(0, PlayScore::total)
    }

    /// How many more points the best play would have brought.
    pub fn missed(&self) -> u32 {
        let gained = if self.is_withdrawn { 0 } else { self.played };
        self.best_points().saturating_sub(gained)
    }
}

/// How much is known of the tiles that a player held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RackKnowledge {
    /// All of them.
    Whole,
    /// Some were recorded.
    Part,
    /// Only those that the turn used.
    TilesUsed,
}

/// Why an entry has no [`Judgement`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unjudged {
    /// It is a challenge, a penalty or the like.
    NotATurn,
    /// A correction has stranded it.
    Stranded,
    /// It was entered by its score.
    Unplaced,
    /// An earlier turn was entered by its score.
    BoardUnknown,
    /// It used no tile that is known, and has no rack.
    RackUnknown,
    /// Its rack and the tiles that it used come to more than seven.
    RackDiffers,
    /// With the board, its rack has more of some tile than the set.
    RackImpossible,
    /// It is an exchange of which only the number of tiles is known.
    ExchangeUnknown,
}

/// A game as one that came from a record, which is open to review even if it is unfinished.
pub fn imported(mut game: Game) -> Game {
    game.setup.is_imported = true;
    game
}

/// Whether it came from a record, and nobody has played on from it.
pub fn is_imported(game: &Game) -> bool {
    game.setup.is_imported
}

/// Whether a review can give nothing away: the game is over, or nobody has played on from its record.
pub fn is_open_to_review(game: &Game) -> bool {
    game.setup.keeping() == Keeping::Board && (game.state.is_over() || game.setup.is_imported)
}

impl Game {
    /// The entry at `index`, beside the play of its rack that scores most. See also [`Game::decision`].
    pub fn judge(&self, index: usize, finder: &Finder) -> Result<Judgement, Unjudged> {
        let (board, rack, knowledge) = self.faced(index)?;
        let outcome = &self.outcomes[index];
        let played = outcome.score();

        let situation = Situation::new(self.set(), board, rack.clone());
        let leaders = finder.advise(&situation, 1, Listing::EveryPlay).by_points;

        Ok(Judgement {
            best: leaders
                .first()
                .and_then(|best| best.action().play().cloned()),
            rack,
            knowledge,
            played: played.map_or(0, PlayScore::total),
            is_withdrawn: outcome.is_withdrawn(),
            unlisted: played.map_or(Vec::new(), |score| finder.unlisted(score)),
        })
    }

    /// The board and the tiles that the player had for the entry at `index`.
    pub(super) fn faced(&self, index: usize) -> Result<(Board, Rack, RackKnowledge), Unjudged> {
        let entry = self.log.get(index).ok_or(Unjudged::NotATurn)?;
        let outcome = &self.outcomes[index];
        match entry.action {
            Action::Unplaced(_) => return Err(Unjudged::Unplaced),
            Action::Play(_) | Action::Pass | Action::Exchange(_) => {}
            _ => return Err(Unjudged::NotATurn),
        }
        if outcome.stranded.is_some() {
            return Err(Unjudged::Stranded);
        }
        let board = self.board_before(index);
        if self.setup.keeping() != Keeping::Board || !board.is_whole() {
            return Err(Unjudged::BoardUnknown);
        }

        let used = match outcome.score() {
            Some(score) => Rack::new(&score.play().tiles()),
            None => entry.tiles_used(),
        };
        let rack = entry.rack.clone().unwrap_or_default().including(&used);
        let doubts = doubt::about_tiles(self.set(), &rack, &board.tiles());

        let knowledge = match rack.len() {
            0 => return Err(Unjudged::RackUnknown),
            tiles if tiles > RACK_SIZE => return Err(Unjudged::RackDiffers),
            _ if !doubts.is_empty() => return Err(Unjudged::RackImpossible),
            tiles if tiles >= outcome.held.unwrap_or(RACK_SIZE) => RackKnowledge::Whole,
            _ if entry.rack.is_some() => RackKnowledge::Part,
            _ => RackKnowledge::TilesUsed,
        };
        Ok((board, rack, knowledge))
    }
}
