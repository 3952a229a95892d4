//! Laying a word on a board: it is typed once, and its place is picked.

mod choices;
mod sums;
mod window;

pub use choices::{Blanks, Places};
pub use sums::{PlayChart, WordSums, play_chart};
pub use window::BoardWindow;

use leptos::prelude::*;
use tilepeg::calculator::scrabble::{TurnChoices, TurnInput, TurnReading};
use tilepeg::scrabble::places::Aim;
use tilepeg::scrabble::{Board, Position, Square, TileSet};

use super::board::Scene;
use super::placing::Placing;
use crate::ui::widgets::Editing;

/// A word that is being typed, what has been said of its place, and what it then scores.
#[derive(Clone, Copy)]
pub struct Laying {
    pub placing: Placing,
    pub choices: RwSignal<TurnChoices>,
    pub reading: Memo<TurnReading>,
}

impl Laying {
    pub fn new(
        input: TurnInput,
        set: Signal<TileSet>,
        score: impl Fn(&TurnInput) -> TurnReading + Send + Sync + 'static,
    ) -> Self {
        let placing = Placing::new(RwSignal::new(input.word), set);
        let choices = RwSignal::new(input.choices);
        let reading = Memo::new(move |_| score(&input_of(placing, choices)));

        Self {
            placing,
            choices,
            reading,
        }
    }

    pub fn input(self) -> TurnInput {
        input_of(self.placing, self.choices)
    }

    pub fn start_again(self, input: TurnInput) {
        self.placing.input.set(input.word);
        self.placing.lit.set(None);
        self.choices.set(input.choices);
    }

    pub fn has_word(self) -> bool {
        !self.reading.read().tiles.is_empty()
    }

    /// The word's text. A place that was picked for one spelling does not hold for the next.
    pub fn word(self) -> Editing {
        Editing::new(
            move || self.placing.word(),
            move |edit| {
                self.placing.retype(edit);
                self.pick(None);
            },
        )
    }

    /// The word on `board`: in its place, or else as it would lie from the square that was tapped.
    pub fn scene(self, board: Board) -> Scene {
        let aim = self.choices.read().aim;
        let reading = self.reading.read();
        let preview = reading.preview().map(|score| score.play().clone());
        let play = preview.or_else(|| reading.as_aimed.clone());
        Scene { board, play, aim }
    }

    /// What can be tapped next.
    pub fn advice(self) -> &'static str {
        let aim = self.choices.read().aim;
        match (self.has_word(), aim) {
            (false, Aim::Anywhere) => "",
            (false, _) => t!(now_type_word_tap),
            (true, Aim::Anywhere) => t!(elsewhere_tap_first_square),
            (true, _) => t!(tap_square_again_for),
        }
    }

    fn pick(self, place: Option<Position>) {
        self.choices.update(|choices| {
            choices.place = place;
            choices.is_place_held = false;
        });
    }

    pub fn aim_at(self, square: Square) {
        let previewed = self.reading.read_untracked().position();
        self.choices.update(|choices| {
            choices.aim = choices.aim.after_tap(square, previewed);
            choices.place = None;
        });
    }

    /// Has the word start on a square: across, and at another tap down.
    pub fn start_on(self, square: Square) {
        self.choices.update(|choices| {
            choices.aim = choices.aim.after_tap_on_start(square);
            choices.place = None;
        });
    }

    /// The word stays where it is, though a blank may make another place the likeliest.
    fn toggle_blank(self, position: usize) {
        let previewed = self.reading.read_untracked().position();
        let is_guess = self.reading.read_untracked().is_place_guessed;
        self.pick(previewed);
        self.choices.write().is_place_held = is_guess;
        self.placing.input.update(|word| {
            let is_blank = word.blanks.contains(position);
            word.blanks.set(position, !is_blank);
        });
    }
}

fn input_of(placing: Placing, choices: RwSignal<TurnChoices>) -> TurnInput {
    TurnInput {
        word: placing.input.get(),
        choices: choices.get(),
    }
}
