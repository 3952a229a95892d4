//! What the Board view derives from its inputs.

use leptos::prelude::*;
use tilepeg::scrabble::{PlayScore, Plays, TileSet};
use tilepeg::shell::calculator::{
    BoardInput, BoardReading, Means, Puzzle, TurnInput, TurnReading, WordInput,
};

use crate::ui::scrabble::board::Scene;
use crate::ui::scrabble::laying::Laying;
use crate::ui::scrabble::word_check::Finding;
use crate::ui::state::App;

#[derive(Clone, Copy)]
pub struct Analysis {
    pub input: RwSignal<BoardInput>,
    pub set: Signal<TileSet>,
    pub reading: Memo<BoardReading>,
    pub laying: Laying,
    pub finding: Finding,
    /// `None` until there is a rack and a list.
    pub plays: Memo<Option<Plays>>,
    pub best: Memo<Option<PlayScore>>,
    pub is_asking: Memo<bool>,
    /// The play whose score is on show: the one typed or picked, or else the best.
    pub shown: Memo<Option<PlayScore>>,
    /// Its words and its bingo.
    pub sums: Memo<TurnReading>,
}

/// The link and the field, as they stood when they were last in step.
struct Seen {
    /// The link's play, and whether it is a puzzle's secret.
    linked: (String, bool),
    /// The field's play, or its text if that has no place.
    typed: Result<PlayScore, String>,
}

impl Analysis {
    pub fn new() -> Self {
        let inputs = App::get().inputs;
        let input = inputs.board;
        let set = Signal::from(Memo::new(move |_| inputs.tiles.read().set()));
        let reading = Memo::new(move |_| input.read().score(&set.read()));
        let is_asking =
            Memo::new(move |_| input.read().puzzle.is_asking() && reading.read().has_question());

        // Picking a play changes the reading, and must not start another search.
        let board = Memo::new(move |_| reading.read().board.clone());
        let rack = Memo::new(move |_| {
            reading.with(|reading| reading.can_search.then(|| reading.rack.clone()))
        });
        let finding = Finding::new(set, Signal::derive(move || rack.read().is_some()));
        let plays = Memo::new(move |_| {
            Some(
                finding
                    .words
                    .get()?
                    .finder
                    .plays(&board.read(), &rack.get()?),
            )
        });
        let best = Memo::new(move |_| plays.read().as_ref()?.best());

        let score_typed = move |typed: &TurnInput| {
            let (rack, words) = (rack.get(), finding.words.get());
            let finder = words.as_ref().map(|words| &*words.finder);
            let means = rack.as_ref().map(|rack| Means { rack, finder });
            typed.score_alone(&set.read(), &board.read(), means)
        };
        let laying = Laying::new(TurnInput::default(), set, score_typed);
        let shown = Memo::new(move |_| {
            let has_play = !input.read().play.trim().is_empty();
            match reading.get() {
                reading if is_asking.get() || !reading.is_board_sound => None,
                _ if laying.has_word() => laying.reading.read().preview().cloned(),
                reading if has_play => reading.play,
                _ => best.get(),
            }
        });
        let sums = Memo::new(move |_| {
            shown
                .read()
                .as_ref()
                .map(TurnReading::of)
                .unwrap_or_default()
        });

        let analysis = Self {
            input,
            set,
            reading,
            laying,
            finding,
            plays,
            best,
            is_asking,
            shown,
            sums,
        };
        analysis.keep_word_and_link_in_step();
        analysis
    }

    pub fn has_rack(self) -> bool {
        self.reading.read().is_rack_given
    }

    /// The list in which the play on show is the best, if it is.
    pub fn source(self) -> Option<String> {
        let is_best = self.shown.read().is_some() && *self.shown.read() == *self.best.read();
        Some(self.finding.words.get().filter(|_| is_best)?.list)
    }

    pub fn scene(self) -> Scene {
        let reading = self.reading.get();
        let mut scene = self.laying.scene(reading.board);

        // With no rack, the puzzle is what its play scores.
        let asked = reading.play.filter(|_| !reading.is_rack_given);
        if !self.laying.has_word() {
            let score = self.shown.get().or(asked);
            scene.play = score.map(|score| score.play().clone());
        }
        scene
    }

    pub fn pick(self, score: &PlayScore) {
        self.laying.start_again(TurnInput::default());
        self.input.write().pick(&self.set.read(), Some(score));
    }

    pub fn set_puzzle(self, puzzle: Puzzle) {
        let asks_for_best = puzzle.is_asking() && untrack(|| self.has_rack());
        self.input.update(|input| {
            input.puzzle = puzzle;
            input.attempt.clear();
            if asks_for_best {
                input.play.clear();
            }
        });
    }

    /// The link holds the play, and the field only the word that is being typed. So typing rewrites
    /// the link's play, and a play from elsewhere, such as Undo, starts the field again.
    fn keep_word_and_link_in_step(self) {
        Effect::new(move |earlier: Option<Seen>| {
            let now = self.seen();
            untrack(|| {
                match earlier {
                    Some(earlier) if earlier.linked != now.linked => {
                        self.laying.start_again(self.unread_play())
                    }
                    Some(earlier) if earlier.typed == now.typed || self.is_asking.get() => {}
                    Some(_) => self.link_typed_word(now.typed),
                    None => self.laying.start_again(self.unread_play()),
                }
                self.seen()
            })
        });
    }

    fn seen(self) -> Seen {
        let input = self.input.get();
        let word = self.laying.word().get();
        Seen {
            linked: (input.play, input.puzzle.is_asking()),
            typed: self.laying.reading.read().preview().cloned().ok_or(word),
        }
    }

    /// A word with no place goes in the link as it is, so that a reload does not lose it.
    fn link_typed_word(self, typed: Result<PlayScore, String>) {
        match typed {
            Ok(score) => self.input.write().pick(&self.set.read(), Some(&score)),
            Err(word) => self.input.write().play = word,
        }
    }

    /// A link's play that could not be scored, to be put right in the field.
    fn unread_play(self) -> TurnInput {
        let is_unread = self.reading.read().play.is_none() && !self.is_asking.get();
        let play = self.input.read().play.clone();
        TurnInput {
            word: WordInput::plain(if is_unread { &play } else { "" }),
            ..TurnInput::default()
        }
    }
}
