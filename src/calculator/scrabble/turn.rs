//! A turn of Scrabble that is being entered, on the board or on the score sheet.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{WordInput, accents_remark};
use crate::calculator::{Field, Notices, Remark};
use crate::scrabble::game::typed_score::read_points;
use crate::scrabble::game::{Action, Entry, Keeping, Setup, State, UnplacedPlay};
use crate::scrabble::notation::typed;
use crate::scrabble::places::{Aim, made_from, places};
use crate::scrabble::{
    Board, Finder, Letter, Placement, Play, PlayScore, Position, Rack, Tile, TileSet, WordNotice,
    WordScore,
};
use crate::table::Seat;

/// What is known of a play beyond what the board can tell.
#[derive(Clone, Copy, Default)]
pub struct Means<'a> {
    /// The rack that it is certainly from.
    pub rack: Option<&'a Rack>,
    pub finder: Option<&'a Finder>,
}

impl Means<'_> {
    /// How many of its words are not listed, and how many of its tiles are not on the rack.
    fn faults(self, score: &PlayScore) -> usize {
        let lacking = |rack| Rack::new(&score.play().tiles()).without(rack).len();
        self.finder.map_or(0, |finder| finder.unlisted(score).len()) + self.rack.map_or(0, lacking)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnInput {
    /// The word that is being typed.
    pub word: WordInput,
    pub choices: TurnChoices,
}

/// All that is said of a turn besides its word.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnChoices {
    /// Whose turn it was, if it is being corrected or inserted.
    #[serde(skip)]
    pub player: Option<Seat>,
    /// The score as typed. On the board it overrules ours.
    pub points: String,
    /// On the sheet, whether the words give the score. Otherwise `points` does.
    pub is_worked_out: bool,
    /// On the sheet, the words that came before the one being typed.
    pub earlier_words: Vec<WordInput>,
    /// The score of the turn that is being corrected, if its words as they were kept do not make it.
    pub unexplained: Option<i32>,
    pub aim: Aim,
    /// The place that was picked, of those that suit the aim.
    pub place: Option<Position>,
    /// Whether that is only the guess that was on show, held still.
    pub is_place_held: bool,
}

/// A turn, scored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TurnReading {
    pub player: Seat,
    /// The tiles of the word that is being typed.
    pub tiles: Vec<Tile>,
    /// Where they fit on the board, likeliest first.
    pub places: Vec<PlayScore>,
    /// The index of the place that is previewed.
    pub chosen: usize,
    /// Whether nobody has said where the word goes, so that the preview is only the likeliest place.
    pub is_place_guessed: bool,
    /// The tiles as they would lie from the square that was given, whether or not they can.
    pub as_aimed: Option<Play>,
    /// Every word that the turn makes.
    pub words: Vec<WordScore>,
    pub bonus: u32,
    pub notices: Notices,
    /// The entry and its points, once enough is given.
    pub entry: Option<(Entry, i32)>,
}

impl TurnInput {
    /// An earlier turn, filled in to be corrected.
    pub fn of(entry: &Entry, set: &TileSet) -> Self {
        let mut input = Self::default();
        input.choices.player = Some(entry.column());
        let mut points = entry.given_score();

        match entry.action() {
            Action::Play(play) => {
                input.word = word_of(play, set);
                input.choices.aim = Aim::From(play.position());
            }
            Action::Unplaced(play) => {
                input.take_words_of(play, set);
                points = points.or(Some(play.points()));
            }
            _ => {}
        }

        input.choices.points = points.map_or(String::new(), |points| points.to_string());
        input
    }

    /// The first word goes in the field.
    fn take_words_of(&mut self, play: &UnplacedPlay, set: &TileSet) {
        let placements = play.placements.iter().cloned();
        let placements = placements.chain(std::iter::repeat_with(Placement::new));
        let mut words = (play.words().iter().zip(placements))
            .map(|(word, placement)| WordInput::placed(&typed(set, word), &placement));

        if let Some(word) = words.next() {
            self.word = word;
            self.word.bingo = play.is_bingo();
            self.choices.earlier_words = words.collect();

            let mut reading = TurnReading::default();
            self.work_out(set, &mut reading);
            let is_explained = reading.points() == Some(play.points());
            self.choices.unexplained = (!is_explained).then_some(play.points());
        }
    }

    /// Whether anything has been typed.
    pub fn is_begun(&self) -> bool {
        let choices = &self.choices;
        !(self.word.word.trim().is_empty()
            && choices.points.trim().is_empty()
            && choices.earlier_words.is_empty())
    }

    /// The turn after this one, which inherits only the way of entering.
    #[must_use]
    pub fn next(&self) -> Self {
        let mut next = Self::default();
        next.choices.is_worked_out = self.choices.is_worked_out;
        next
    }

    /// Scores the turn as the next one in `state`.
    pub fn score(&self, setup: &Setup, state: &State) -> TurnReading {
        let chosen_player = self.choices.player.filter(|&seat| state.is_playing(seat));
        let mut reading = TurnReading {
            player: chosen_player.unwrap_or(state.to_play()),
            ..TurnReading::default()
        };

        match setup.keeping() {
            Keeping::Board => {
                self.score_on_board(setup.set(), state.board(), Means::default(), &mut reading)
            }
            Keeping::Sheet if self.choices.is_worked_out => {
                self.work_out(setup.set(), &mut reading);
            }
            Keeping::Sheet => match read_points(&self.choices.points) {
                Ok(Some(points)) => reading.take_unplaced(UnplacedPlay::new(points)),
                Ok(None) => {}
                Err(error) => reading.notices.ignored(Field::Claim, error),
            },
        }
        reading
    }

    /// Scores the word on a board that belongs to no game. It may follow its square, as in `8H CATS`.
    /// Blanks stand in for letters that the rack of `means` lacks, and sound plays come first.
    pub fn score_alone(&self, set: &TileSet, board: &Board, means: Means) -> TurnReading {
        let mut input = self.clone();
        let mut words = self.word.word.trim_start().splitn(2, char::is_whitespace);
        if let Some(Ok(position)) = words.next().map(str::parse) {
            input.choices.aim = Aim::From(position);
            input.word.word = words.collect();
        }

        let mut reading = TurnReading::default();
        input.score_on_board(set, board, means, &mut reading);
        reading
    }

    fn work_out(&self, set: &TileSet, reading: &mut TurnReading) {
        let current = self.word.score(set);
        reading.tiles = tiles_of(&current.score);
        reading.notices = current.notices.about(Field::Word);

        let earlier = self.choices.earlier_words.iter();
        reading.words = earlier.map(|word| word.score(set).score).collect();
        if current.has_word() {
            reading.words.push(current.score);
        }

        if let Some(points) = self.choices.unexplained {
            let remark = Remark::PremiumsUnknown(points);
            reading.notices.remark(Field::Word, remark);
        }

        reading.bonus = UnplacedPlay::bonus_for(&reading.words);
        if !reading.words.is_empty() {
            reading.take_unplaced(UnplacedPlay::of_words(&reading.words));
        }
    }

    fn score_on_board(
        &self,
        set: &TileSet,
        board: &Board,
        means: Means,
        reading: &mut TurnReading,
    ) {
        let word = self.word.score(set);
        reading.tiles = tiles_of(&word.score);
        for notice in word.notices.about(Field::Word).iter() {
            if notice.ignores_input {
                reading.notices.ignored(Field::Word, notice.remark.clone());
            }
        }

        if let Some(remark) = accents_remark(set, &self.word.word) {
            reading.notices.remark(Field::Word, remark);
        }

        let is_unknown = |notice: &WordNotice| matches!(notice, WordNotice::UnknownLetter(_));
        if word.has_word() && !word.score.notices().iter().any(is_unknown) {
            self.find_place(set, board, means, reading);
        }

        let announced = match read_points(&self.choices.points) {
            Ok(points) => points,
            Err(error) => return reading.notices.ignored(Field::Claim, error),
        };
        if let Some(score) = reading.preview() {
            let entry = Entry::play(reading.player, score, announced);
            reading.entry = Some((entry, announced.unwrap_or(score.total() as i32)));
        } else if let Some(points) = announced {
            // The table's score lets a word stand that has no place.
            reading.take_unplaced(UnplacedPlay::of_words(&[word.score]).with_points(points));
        }
    }

    fn find_place(&self, set: &TileSet, board: &Board, means: Means, reading: &mut TurnReading) {
        match places(board, set, &reading.tiles, self.choices.aim) {
            Ok(places) => reading.places = places,
            Err(reason) => reading.notices.ignored(Field::Word, reason),
        }

        if let Some(rack) = means.rack {
            for score in &mut reading.places {
                if let Some(with_blanks) = made_from(rack, board, score) {
                    *score = with_blanks;
                }
            }
        }

        let aimed_at = self.choices.aim.square();
        let starts_elsewhere =
            |score: &PlayScore| Some(score.play().position().square()) != aimed_at;
        // Someone who gives a rack is after its best play.
        let worth = |score: &PlayScore| Reverse(means.rack.map(|_| score.total()));
        reading.places.sort_by_cached_key(|score| {
            (starts_elsewhere(score), means.faults(score), worth(score))
        });

        let is_picked = |score: &PlayScore| Some(score.play().position()) == self.choices.place;
        let picked = reading.places.iter().position(is_picked);
        reading.chosen = picked.unwrap_or(0);
        reading.as_aimed = self.choices.aim.play(&reading.tiles);
        reading.is_place_guessed =
            (picked.is_none() || self.choices.is_place_held) && reading.as_aimed.is_none();

        if let Some(score) = reading.preview().cloned() {
            for shortage in board.shortages(set, &score) {
                reading.notices.remark(Field::Word, shortage);
            }
            reading.words = score.words().to_vec();
            reading.bonus = score.bonus();
        }
    }
}

impl TurnReading {
    /// A play that was not typed.
    pub fn of(score: &PlayScore) -> Self {
        Self {
            places: vec![score.clone()],
            words: score.words().to_vec(),
            bonus: score.bonus(),
            ..Self::default()
        }
    }

    /// What the turn scores, once enough is given.
    pub fn points(&self) -> Option<i32> {
        self.entry.as_ref().map(|&(_, points)| points)
    }

    pub fn preview(&self) -> Option<&PlayScore> {
        self.places.get(self.chosen)
    }

    /// The word as it was aimed, if that is no legal play, and yet `board` has room for it.
    pub fn loose_tiles(&self, board: &Board) -> Option<&Play> {
        let has_letters = self.tiles.iter().all(|tile| tile.letter != Letter::ANY);
        let aimed = self.as_aimed.as_ref()?;
        (self.places.is_empty() && has_letters && board.added_by(aimed).is_ok()).then_some(aimed)
    }

    /// Where the previewed play starts.
    pub fn position(&self) -> Option<Position> {
        self.preview().map(|score| score.play().position())
    }

    fn take_unplaced(&mut self, play: UnplacedPlay) {
        let points = play.points();
        self.entry = Some((Entry::new(self.player, Action::Unplaced(play)), points));
    }
}

fn tiles_of(word: &WordScore) -> Vec<Tile> {
    word.tiles().iter().map(|scored| scored.tile()).collect()
}

fn word_of(play: &Play, set: &TileSet) -> WordInput {
    let letters: Vec<Letter> = play.parts().iter().map(|part| part.letter()).collect();
    let mut word = WordInput::plain(&typed(set, &letters));

    for (position, part) in (1..).zip(play.parts()) {
        let is_blank = part.tile().is_some_and(Tile::is_blank);
        word.blanks.set(position, is_blank);
    }
    word
}
