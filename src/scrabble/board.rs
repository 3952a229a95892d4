//! The tiles on a board, and what a play among them scores.

use super::{
    Direction, Layout, Letter, Part, Play, PlayError, PlayScore, Position, Premium, RACK_SIZE,
    ScoredTile, Square, Tile, TileSet, WordNotice, WordScore,
};

/// A board and the tiles on it.
///
/// ```
/// use tilepeg::scrabble::{Board, TileSet};
///
/// let set = TileSet::english();
/// let mut board = Board::new(&set);
/// board.place(&board.score(&set.play("8G JOG")?)?);
///
/// let score = board.score(&set.play("9I OX")?)?;
/// assert_eq!(score.word_list(), "OX, GO");
/// assert_eq!(score.total(), 14);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    layout: Layout,
    bingo: u32,
    squares: Vec<Option<Tile>>,
    /// Turns that were scored without their tiles. A play may touch those, and none of ours.
    pub(super) missing_turns: usize,
}

/// The tiles that a play adds to the board.
type Placed = [(Square, Tile)];

impl Board {
    /// The empty board that goes with a set.
    pub fn new(set: &TileSet) -> Self {
        Self {
            layout: set.layout(),
            bingo: set.bingo(),
            squares: vec![None; set.layout().size().pow(2)],
            missing_turns: 0,
        }
    }

    /// Squares along one side.
    pub fn size(&self) -> i32 {
        self.layout.size() as i32
    }

    /// Every square, row by row.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let size = self.size();
        (0..size * size).map(move |index| Square::new(index / size, index % size))
    }

    /// The square that the first play must cover.
    pub fn centre(&self) -> Square {
        Square::new(self.size() / 2, self.size() / 2)
    }

    /// The tile on a square.
    pub fn tile(&self, square: Square) -> Option<Tile> {
        self.squares[self.index(square)?]
    }

    /// Every tile on the board, row by row.
    pub fn tiles(&self) -> Vec<Tile> {
        self.squares.iter().flatten().copied().collect()
    }

    /// The premium printed on a square, whether or not a tile covers it.
    pub fn premium(&self, square: Square) -> Option<Premium> {
        self.index(square)?;
        self.layout
            .premium(square.row() as usize, square.column() as usize)
    }

    /// Whether every turn's tiles are on the board. In a game, a turn may be scored without them.
    pub fn is_whole(&self) -> bool {
        self.missing_turns == 0
    }

    /// Checks a play and scores it, without placing it. Words are not looked up.
    pub fn score(&self, play: &Play) -> Result<PlayScore, PlayError> {
        let placed = self.placed(play)?;
        if self.is_whole() {
            self.check_connected(&placed)?;
        }

        let (position, main) = self.main_word(&placed, play.position().direction())?;
        let play = self.whole_play(position, &main);

        let mut words = vec![main];
        for &(square, _) in &placed {
            let (_, word) = self.word(&placed, square, position.direction().crossing());
            if word.tiles.len() > 1 {
                words.push(word);
            }
        }

        let bonus = if placed.len() == RACK_SIZE {
            self.bingo
        } else {
            0
        };
        Ok(PlayScore { play, words, bonus })
    }

    /// The tiles of which a play would put more on the board than the set has.
    pub fn shortages(&self, set: &TileSet, score: &PlayScore) -> Vec<WordNotice> {
        let mut tiles = score.play.tiles();
        let kinds: Vec<Letter> = tiles.iter().map(|tile| tile.on_rack()).collect();
        let of_those_kinds = |tile: &Tile| kinds.contains(&tile.on_rack());
        tiles.extend(self.tiles().into_iter().filter(of_those_kinds));

        let mut notices = Vec::new();
        set.check_tiles(&tiles, &mut notices);
        notices
    }

    /// Puts down the tiles of a play that this board has scored.
    pub fn place(&mut self, score: &PlayScore) {
        for (square, part) in score.play.squares() {
            if let Part::Tile(tile) = part {
                self.set(square, Some(tile));
            }
        }
    }

    /// Takes a play's tiles off again, and so makes their premiums live.
    pub fn withdraw(&mut self, score: &PlayScore) {
        for (square, part) in score.play.squares() {
            if let Part::Tile(_) = part {
                self.set(square, None);
            }
        }
    }

    /// The tiles that a play adds to the board, from one to seven.
    pub(super) fn placed(&self, play: &Play) -> Result<Vec<(Square, Tile)>, PlayError> {
        let placed = self.added_by(play)?;
        match placed.len() {
            0..=RACK_SIZE => Ok(placed),
            too_many => Err(PlayError::TooManyTiles(too_many)),
        }
    }

    /// The tiles that a word would add to the board, whether or not that is a legal play.
    pub(crate) fn added_by(&self, play: &Play) -> Result<Vec<(Square, Tile)>, PlayError> {
        let mut placed = Vec::new();
        for (square, part) in play.squares() {
            let index = self.index(square).ok_or(PlayError::OffBoard)?;
            match (self.squares[index], part) {
                (None, Part::Tile(tile)) => placed.push((square, tile)),
                (None, Part::Through(_)) => return Err(PlayError::Gap(square)),
                (Some(_), Part::Through(Letter::ANY)) => {}
                (Some(there), _) if there.letter == part.letter() => {}
                (Some(there), _) => {
                    return Err(PlayError::Clash {
                        square,
                        wanted: part.letter(),
                        there: there.letter,
                    });
                }
            }
        }

        match placed.is_empty() {
            true => Err(PlayError::NothingPlaced),
            false => Ok(placed),
        }
    }

    /// The first play covers the centre, and each later one touches a tile.
    pub(super) fn check_connected(&self, placed: &Placed) -> Result<(), PlayError> {
        let connects = |square| square == self.centre() || self.has_neighbour(square);

        if placed.iter().any(|&(square, _)| connects(square)) {
            Ok(())
        } else if self.squares.iter().all(Option::is_none) {
            Err(PlayError::MissesCentre)
        } else {
            Err(PlayError::NotTouching)
        }
    }

    /// Every word of two tiles or more.
    pub(crate) fn words(&self) -> Vec<WordScore> {
        let mut words = Vec::new();
        for square in self.squares().filter(|&square| self.tile(square).is_some()) {
            for direction in Direction::ALL {
                let (start, word) = self.word(&[], square, direction);
                if start == square && word.tiles.len() > 1 {
                    words.push(word);
                }
            }
        }
        words
    }

    /// The squares whose tiles no chain of tiles joins to the centre.
    pub(crate) fn cut_off(&self) -> Vec<Square> {
        let mut unreached = self.clone();
        let mut reached = vec![self.centre()];
        while let Some(square) = reached.pop() {
            if unreached.tile(square).is_some() {
                unreached.set(square, None);
                for direction in Direction::ALL {
                    reached.extend([-1, 1].map(|steps| square.step(direction, steps)));
                }
            }
        }

        let is_left = |&square: &Square| unreached.tile(square).is_some();
        self.squares().filter(is_left).collect()
    }

    fn has_neighbour(&self, square: Square) -> bool {
        let is_filled = |direction, steps| self.tile(square.step(direction, steps)).is_some();
        Direction::ALL
            .into_iter()
            .any(|direction| is_filled(direction, -1) || is_filled(direction, 1))
    }

    /// The word along the tiles placed. A lone tile's is whichever word it makes.
    fn main_word(
        &self,
        placed: &Placed,
        along: Direction,
    ) -> Result<(Position, WordScore), PlayError> {
        let &(first, _) = placed.first().ok_or(PlayError::NothingPlaced)?;

        for direction in [along, along.crossing()] {
            let (start, word) = self.word(placed, first, direction);
            if word.tiles.len() > 1 {
                return Ok((Position::new(start, direction), word));
            }
        }
        Err(PlayError::OneTile)
    }

    /// A main word as a play, which tells the tiles placed from those played through.
    fn whole_play(&self, position: Position, word: &WordScore) -> Play {
        let part = |(steps, scored): (i32, &ScoredTile)| match self
            .tile(position.square().step(position.direction(), steps))
        {
            Some(there) => Part::Through(there.letter),
            None => Part::Tile(scored.tile),
        };
        Play::new(position, (0..).zip(&word.tiles).map(part).collect())
    }

    /// The first square and the score of the word through a square.
    fn word(&self, placed: &Placed, through: Square, direction: Direction) -> (Square, WordScore) {
        let new_tile = |square| {
            placed
                .iter()
                .find(|(at, _)| *at == square)
                .map(|&(_, tile)| tile)
        };
        let any_tile = |square| self.tile(square).or_else(|| new_tile(square));

        let mut start = through;
        while any_tile(start.step(direction, -1)).is_some() {
            start = start.step(direction, -1);
        }

        let mut tiles = Vec::new();
        let mut times = 1;
        let mut square = start;
        while let Some(tile) = any_tile(square) {
            let mut scored = ScoredTile {
                tile,
                premium: None,
                times: 1,
            };
            // Premiums count only under the tiles placed in this turn.
            if new_tile(square).is_some() {
                match self.premium(square) {
                    Some(Premium::Letter(premium)) => scored.premium = Some(premium),
                    Some(Premium::Word(factor)) => times *= factor,
                    None => {}
                }
            }
            tiles.push(scored);
            square = square.step(direction, 1);
        }

        for scored in &mut tiles {
            scored.times = times;
        }
        (
            start,
            WordScore {
                tiles,
                ..WordScore::default()
            },
        )
    }

    pub(super) fn bingo(&self) -> u32 {
        self.bingo
    }

    pub(crate) fn set(&mut self, square: Square, tile: Option<Tile>) {
        if let Some(index) = self.index(square) {
            self.squares[index] = tile;
        }
    }

    fn index(&self, square: Square) -> Option<usize> {
        let side = 0..self.size();
        let is_on_board = side.contains(&square.row()) && side.contains(&square.column());

        is_on_board.then(|| (square.row() * self.size() + square.column()) as usize)
    }
}
