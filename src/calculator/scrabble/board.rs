//! The Board calculator.

use super::Ranking;
use super::board_faults::{position_remark, rack_notices, shortage};
use crate::calculator::{Day, Field, Notices, Puzzle, Remark};
use crate::scrabble::{Board, Finder, Letter, Play, PlayScore, Rack, Square, TileSet};

/// A position, with a rack or a play or both. Each is as it was typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BoardInput {
    pub board: String,
    pub rack: String,
    pub play: String,
    /// With a rack it asks for the best play, and without one for the score of `play`.
    pub puzzle: Puzzle,
    /// The play that a reader has offered as the best.
    pub attempt: String,
    /// What makes a play the best.
    pub ranking: Ranking,
    /// Its puzzle stands in for `board` and `rack`, until either is changed.
    pub day: Option<Day>,
}

/// A position, read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardReading {
    /// Empty if the position was refused.
    pub board: Board,
    /// Empty if it was refused.
    pub rack: Rack,
    pub play: Option<PlayScore>,
    pub attempt: Option<PlayScore>,
    pub notices: Notices,
    /// Whether the position could be read.
    pub is_board_sound: bool,
    /// Whether anything was typed for the rack, sound or not.
    pub is_rack_given: bool,
    /// Whether the board and the rack are both sound, so that plays can be looked for.
    pub can_search: bool,
}

impl BoardInput {
    /// The position and the rack, as text.
    pub fn texts(&self) -> (&str, &str) {
        match self.day {
            Some(day) => day.position(),
            None => (&self.board, &self.rack),
        }
    }

    pub fn score(&self, set: &TileSet) -> BoardReading {
        let (board, rack) = self.texts();
        let mut reading = BoardReading {
            board: Board::new(set),
            rack: Rack::default(),
            play: None,
            attempt: None,
            notices: Notices::default(),
            is_board_sound: false,
            is_rack_given: !rack.trim().is_empty(),
            can_search: false,
        };

        match set.rack(rack) {
            Ok(tiles) => {
                reading.notices = rack_notices(set, rack, &tiles);
                reading.rack = tiles;
            }
            Err(error) => reading.notices.ignored(Field::Rack, error),
        }
        match set.board(board) {
            Ok(board) => {
                reading.take_board(set, board);
                reading.play = reading.score_play(set, &self.play);
                let attempt = reading.score_play(set, &self.attempt);
                reading.attempt = attempt.filter(|score| reading.objection(score).is_none());
            }
            Err(error) => reading.notices.ignored(Field::Board, error),
        }
        reading
    }

    /// Takes another position. What was said of the old one goes.
    pub fn set_board(&mut self, set: &TileSet, board: String) {
        self.leave_day();
        self.board = board;
        self.pick(set, None);
        self.attempt.clear();
    }

    /// Takes another rack. A play that was picked from the old one's goes with it.
    pub fn set_rack(&mut self, set: &TileSet, rack: String, is_play_picked: bool) {
        self.leave_day();
        self.rack = rack;
        self.attempt.clear();
        if is_play_picked {
            self.pick(set, None);
        }
    }

    /// Puts a word's tiles on the board for good, whether or not they are a legal play.
    pub fn lay(&mut self, set: &TileSet, play: &Play) {
        let mut board = self.score(set).board;
        for (square, tile) in board.added_by(play).unwrap_or_default() {
            board.set(square, Some(tile));
        }
        self.set_board(set, set.diagram(&board));
        self.puzzle = Puzzle::Off;
    }

    /// The same for a play of the rack's own, whose tiles leave it.
    pub fn lay_from_rack(&mut self, set: &TileSet, score: &PlayScore) {
        self.leave_day();
        let reading = self.score(set);
        if reading.holds(score) {
            self.rack = reading.rack.after(score.play()).text(set);
        }
        self.lay(set, score.play());
    }

    /// Shows a play, or with `None` the best. A guess was at the score of another.
    pub fn pick(&mut self, set: &TileSet, score: Option<&PlayScore>) {
        self.play = score.map_or(String::new(), |score| in_a_link(set, score));
        if self.puzzle.guess().is_some() {
            self.puzzle = Puzzle::Answered(None);
        }
    }

    /// Tries a play at the puzzle. Unless it is right, the puzzle goes on asking.
    pub fn offer(&mut self, set: &TileSet, score: &PlayScore, is_right: bool) {
        self.attempt = in_a_link(set, score);
        if is_right {
            self.puzzle = Puzzle::Answered(None);
        }
    }

    /// Takes the tile on a square off the board.
    pub fn lift(&mut self, set: &TileSet, square: Square) {
        if let Ok(mut board) = set.board(self.texts().0) {
            board.set(square, None);
            self.set_board(set, set.diagram(&board));
        }
    }

    fn leave_day(&mut self) {
        if let Some((board, rack)) = self.day.take().map(Day::position) {
            (self.board, self.rack) = (board.to_owned(), rack.to_owned());
        }
    }
}

impl BoardReading {
    fn take_board(&mut self, set: &TileSet, board: Board) {
        match shortage(set, &board, &self.rack) {
            Some((field, reason)) => self.notices.ignored(field, reason),
            None => self.can_search = !self.rack.is_empty(),
        }
        if let Some(remark) = position_remark(&board) {
            self.notices.remark(Field::Board, remark);
        }
        self.board = board;
        self.is_board_sound = true;
    }

    fn score_play(&mut self, set: &TileSet, text: &str) -> Option<PlayScore> {
        if text.trim().is_empty() {
            return None;
        }
        let score = score_play(set, &self.board, text);
        if let Err(reason) = &score {
            self.notices.ignored(Field::Word, reason.clone());
        }
        score.ok()
    }

    /// Whether there is anything for a puzzle to ask.
    pub fn has_question(&self) -> bool {
        self.is_rack_given || self.play.is_some()
    }

    /// Whether the rack has every tile that a play places.
    pub fn holds(&self, score: &PlayScore) -> bool {
        lacking(&self.rack, score).is_none()
    }

    /// The words on the board that are not in the list.
    pub fn unlisted(&self, finder: &Finder) -> Vec<String> {
        finder.unlisted_among(&self.board.words())
    }

    /// Why the rack cannot make a play, if there is a rack and it cannot.
    pub fn objection(&self, score: &PlayScore) -> Option<Remark> {
        rack_objection(&self.rack, score).filter(|_| !self.rack.is_empty())
    }
}

/// A word that is all blanks is bracketed, since small letters alone are read as capitals.
fn in_a_link(set: &TileSet, score: &PlayScore) -> String {
    let play = score.play();
    let word = set.spelt_out(play);
    match word.contains(char::is_uppercase) {
        true => format!("{} {word}", play.position()),
        false => format!("{} [{word}]", play.position()),
    }
}

fn score_play(set: &TileSet, board: &Board, text: &str) -> Result<PlayScore, Remark> {
    let play = set.typed_play(text)?;
    let refusal = |error| Remark::CannotStand {
        word: play.word(),
        position: play.position(),
        error,
    };
    board.score(&play).map_err(refusal)
}

/// Why a rack cannot make a play, if it cannot.
pub fn rack_objection(rack: &Rack, score: &PlayScore) -> Option<Remark> {
    let has_blank = rack.tiles().iter().any(|tile| tile.is_blank());

    Some(Remark::NotOnRack {
        letter: lacking(rack, score)?,
        has_blank,
    })
}

/// A tile of the play that is not on the rack.
fn lacking(rack: &Rack, score: &PlayScore) -> Option<Letter> {
    let lacking = Rack::new(&score.play().tiles()).without(rack);
    lacking.tiles().first().map(|tile| tile.on_rack())
}
