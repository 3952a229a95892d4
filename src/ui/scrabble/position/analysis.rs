//! What the Board view derives from its inputs.

use leptos::prelude::*;
use tilepeg::calculator::scrabble::{
    Attempt, BoardInput, BoardReading, Means, Ranking, TurnInput, TurnReading,
};
use tilepeg::scrabble::{Move, Play, PlayScore, Situation, TileSet};
use tilepeg::wording::scrabble::why_by_points;

use super::searching::{Progress, Searching};
use crate::ui::language::language;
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
    pub searching: Searching,
    /// The first move in the chosen order.
    pub best: Memo<Option<Move>>,
    /// Whether the player has asked to see a board that has no tiles.
    pub wants_board: RwSignal<bool>,
    pub is_asking: Memo<bool>,
    /// The play that was typed or picked, or else the best.
    pub answer: Memo<Option<PlayScore>>,
    /// The same, unless it is a secret.
    pub shown: Memo<Option<PlayScore>>,
    /// Its words and its bingo.
    pub sums: Memo<TurnReading>,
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
        let situation =
            Memo::new(move |_| Some(Situation::new(&set.read(), board.get(), rack.get()?)));
        let searching = Searching::new(finding, situation);
        let best = Memo::new(move |_| {
            let leaders = input
                .read()
                .ranking
                .leaders(searching.study.read().as_ref()?);
            Some(leaders.first()?.action().clone())
        });

        let score_typed = move |typed: &TurnInput| {
            let (rack, words) = (rack.get(), finding.words.get());
            let finder = words.as_ref().map(|words| &*words.finder);
            // Outside a puzzle, a typed word may be anyone's.
            let rack = rack.as_ref().filter(|_| is_asking.get());
            let means = Means { rack, finder };
            typed.score_alone(&set.read(), &board.read(), means)
        };
        let laying = Laying::new(TurnInput::default(), set, score_typed);
        let answer = Memo::new(move |_| {
            let has_play = !input.read().play.trim().is_empty();
            match reading.get() {
                reading if !reading.is_board_sound => None,
                _ if laying.has_word() && !is_asking.get() => {
                    laying.reading.read().preview().cloned()
                }
                reading if has_play => reading.play,
                // Of several best plays, a reader who found one sees their own.
                reading => {
                    let best = best.get()?.play()?.clone();
                    let by_points = input.read().ranking == Ranking::Points;
                    let is_equal = |found: &PlayScore| by_points && found.total() == best.total();
                    Some(reading.attempt.filter(is_equal).unwrap_or(best))
                }
            }
        });
        let shown = Memo::new(move |_| answer.get().filter(|_| !is_asking.get()));
        let sums = Memo::new(move |_| {
            shown
                .read()
                .as_ref()
                .map(TurnReading::of)
                .unwrap_or_default()
        });

        Self {
            input,
            set,
            reading,
            laying,
            finding,
            searching,
            best,
            wants_board: RwSignal::new(false),
            is_asking,
            answer,
            shown,
            sums,
        }
    }

    pub fn has_rack(self) -> bool {
        self.reading.read().is_rack_given
    }

    /// With no tiles on the board, the list takes its place.
    pub fn shows_anagrams(self) -> bool {
        let study = self.searching.study.read();
        let has_anagrams = study.as_ref().is_some_and(|study| {
            study.advice.count > 0 && study.situation.board().tiles().is_empty()
        });
        has_anagrams && !self.laying.has_word() && !self.is_asking.get() && !self.wants_board.get()
    }

    /// How far the list or the search has got, until there are plays.
    pub fn progress(self) -> Option<String> {
        let searching = match self.searching.progress.get() {
            Progress::Plays(share) => Some(t!(searching, percent = (100.0 * share) as u32)),
            Progress::Stopped => Some(t!(the_search_was_stopped).to_owned()),
            _ => None,
        };
        let searching = searching.filter(|_| self.searching.study.read().is_none());
        self.finding.progress().or(searching)
    }

    /// The order and the list in which the answer is the best play, if it is.
    pub fn source(self) -> Option<(Ranking, String)> {
        let is_best = Some(Move::Play(self.answer.get()?)) == self.best.get();
        let by_points = why_by_points(
            self.searching.study.read().as_ref()?.situation.basis(),
            language(),
        )
        .is_some();
        let ranking = if by_points {
            Ranking::Points
        } else {
            self.input.read().ranking
        };
        Some((ranking, self.finding.words.get().filter(|_| is_best)?.list))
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

    /// Shows a play, or with `None` the best move.
    pub fn pick(self, score: Option<&PlayScore>) {
        self.laying.start_again(TurnInput::default());
        self.input.write().pick(&self.set.read(), score);
    }

    pub fn rank_by(self, ranking: Ranking) {
        self.pick(None);
        self.input.write().ranking = ranking;
    }

    /// The typed word, if it is no legal play where it was aimed, and can be put there all the same.
    pub fn loose_tiles(self) -> Option<Play> {
        let reading = self.reading.read();
        let typed = self.laying.reading.read();
        let loose = typed.loose_tiles(&reading.board).cloned();
        loose.filter(|_| reading.is_board_sound && !self.is_asking.get())
    }

    /// A try at the best play, once there is a word list to judge it by.
    pub fn judge<T>(self, tried: &PlayScore, tell: fn(&Attempt) -> T) -> Option<T> {
        let words = self.finding.words.get()?;
        let (study, ranking) = (self.searching.study.read(), self.input.read().ranking);
        Some(tell(&Attempt::new(
            tried,
            study.as_ref()?,
            ranking,
            &words.finder,
        )))
    }
}
