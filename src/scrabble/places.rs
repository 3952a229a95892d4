//! Where a typed word can go on the board.

use std::cmp::Reverse;

use itertools::Itertools;

use serde::{Deserialize, Serialize};

use super::{
    Board, Direction, Letter, Part, Play, PlayError, PlayScore, Position, RACK_SIZE, Rack, Square,
    Tile, TileSet, WordScore,
};

/// What the player has said about where the word goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    /// Nothing.
    #[default]
    Anywhere,
    /// It covers this square, most likely with its first tile.
    Over(Square),
    /// It starts here.
    From(Position),
}

impl Aim {
    /// The square that was named.
    pub fn square(self) -> Option<Square> {
        match self {
            Self::Anywhere => None,
            Self::Over(square) => Some(square),
            Self::From(position) => Some(position.square()),
        }
    }

    /// The direction that was named.
    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::From(position) => Some(position.direction()),
            Self::Anywhere | Self::Over(_) => None,
        }
    }

    /// The tiles as they would lie from the position given, whether or not they can.
    pub fn play(self, tiles: &[Tile]) -> Option<Play> {
        match self {
            Self::From(position) => Some(laid(tiles, position)),
            Self::Anywhere | Self::Over(_) => None,
        }
    }

    /// Tapping one square again and again gives: over it, across from it, down from it, and
    /// anywhere. A step that would leave the `previewed` play where it is gets skipped.
    pub fn after_tap(self, square: Square, previewed: Option<Position>) -> Self {
        if self.square() != Some(square) {
            return Self::Over(square);
        }

        let across = Position::new(square, Direction::Across);
        let down = Position::new(square, Direction::Down);
        match self.direction() {
            None if previewed != Some(across) => Self::From(across),
            None | Some(Direction::Across) => Self::From(down),
            Some(Direction::Down) => Self::Anywhere,
        }
    }

    /// The same without "over it", so that no place is a guess.
    pub fn after_tap_on_start(self, square: Square) -> Self {
        match self.after_tap(square, None) {
            Self::Over(square) => Self::From(Position::new(square, Direction::Across)),
            aim => aim,
        }
    }
}

/// Why a word has no place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoPlace {
    /// No square was named, and none will do.
    Nowhere,
    /// It cannot start from the square that was named.
    From(Position, PlayError),
    /// It has a blank without a letter.
    BareBlank,
    /// No square would do, for this reason.
    Never(PlayError),
}

/// Every place for `tiles` that suits `aim`, likeliest first.
pub fn places(
    board: &Board,
    set: &TileSet,
    tiles: &[Tile],
    aim: Aim,
) -> Result<Vec<PlayScore>, NoPlace> {
    if tiles.iter().any(|tile| tile.letter == Letter::ANY) {
        return Err(NoPlace::BareBlank);
    }
    if tiles.len() > RACK_SIZE && board.is_whole() && board.tiles().is_empty() {
        return Err(NoPlace::Never(PlayError::TooManyTiles(tiles.len())));
    }

    let mut ranked: Vec<(Rank, PlayScore)> = Vec::new();
    let mut refusal = NoPlace::Nowhere;
    for position in starts(board, aim, tiles.len() as i32) {
        let play = laid(tiles, position);
        let is_aimed = aim.square() == Some(position.square());
        if !is_aimed && !is_within_reach(board, &play) {
            continue;
        }

        match board.score(&play) {
            Ok(score) => {
                let rank = Rank::of(set, &score, is_aimed, tiles.len());
                let is_new = ranked.iter().all(|(_, other)| other.play() != score.play());
                // Unless its square was given, the word typed is the whole word.
                if is_new && (is_aimed || !rank.runs_on) {
                    let index = ranked.partition_point(|(other, _)| *other <= rank);
                    ranked.insert(index, (rank, score));
                }
            }
            Err(error) => {
                // Of two directions, the one that stays on the board is the likelier meant.
                let can_be_bettered = matches!(
                    refusal,
                    NoPlace::Nowhere | NoPlace::From(_, PlayError::OffBoard)
                );
                if is_aimed && can_be_bettered {
                    refusal = NoPlace::From(position, error);
                }
            }
        }
    }

    if ranked.is_empty() {
        return Err(refusal);
    }
    Ok(ranked.into_iter().map(|(_, score)| score).collect())
}

/// The play with the rack's blanks for the letters that it lacks, wherever they cost least.
/// `None` if the rack cannot make it.
pub fn made_from(rack: &Rack, board: &Board, score: &PlayScore) -> Option<PlayScore> {
    let play = score.play();
    let lacking = Rack::new(&play.tiles()).without(rack);
    let Some(&tile) = lacking.tiles().first() else {
        return Some(score.clone());
    };
    let leave = rack.after(play);
    let spare_blanks = leave.tiles().iter().filter(|tile| tile.is_blank());
    if lacking.len() > spare_blanks.count() {
        return None;
    }

    let with_blank_at = |index: usize| {
        let mut parts = play.parts().to_vec();
        parts[index] = Part::Tile(Tile::blank(tile.letter));
        let score = board.score(&Play::new(play.position(), parts)).ok()?;
        made_from(rack, board, &score)
    };
    let choices = play
        .parts()
        .iter()
        .positions(|part| part.tile() == Some(tile));
    choices
        .filter_map(with_blank_at)
        .max_by_key(PlayScore::total)
}

fn laid(tiles: &[Tile], position: Position) -> Play {
    Play::new(position, tiles.iter().copied().map(Part::Tile).collect())
}

/// Most of the board is out of reach, and that is quicker to see than a score.
fn is_within_reach(board: &Board, play: &Play) -> bool {
    board
        .placed(play)
        .is_ok_and(|placed| board.check_connected(&placed).is_ok())
}

fn starts(board: &Board, aim: Aim, length: i32) -> Vec<Position> {
    let mut starts = Vec::new();
    for direction in Direction::ALL {
        let from = |square| Position::new(square, direction);
        match aim {
            Aim::Anywhere => starts.extend(board.squares().map(from)),
            Aim::Over(square) => {
                starts.extend((0..length).map(|back| from(square.step(direction, -back))))
            }
            Aim::From(position) => return vec![position],
        }
    }
    starts
}

/// Lower is likelier. With no word list to hand, few cross-words, and sayable ones, come first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    starts_elsewhere: bool,
    runs_on: bool,
    unsayable_words: usize,
    words: usize,
    points: Reverse<u32>,
}

impl Rank {
    fn of(set: &TileSet, score: &PlayScore, is_aimed: bool, typed: usize) -> Self {
        let is_voiced = |tile: Tile| set.is_vowel(tile.letter) || tile.letter() == "Y";
        let is_sayable = |word: &WordScore| word.tiles.iter().any(|scored| is_voiced(scored.tile));
        let cross_words = score.words().iter().skip(1);

        Self {
            starts_elsewhere: !is_aimed,
            runs_on: score.play().parts().len() != typed,
            unsayable_words: cross_words.filter(|word| !is_sayable(word)).count(),
            words: score.words().len(),
            points: Reverse(score.total()),
        }
    }
}
