//! Judges each turn in the background, and then searches the endgames from the last one back.

use leptos::prelude::*;
use tilepeg::scrabble::game::{Appraisal, Decision, Entry, Game, Miss, RackKnowledge, Unjudged};
use tilepeg::scrabble::{Solution, Study, TileSet};
use tilepeg::wording::scrabble::why_by_points;

use crate::ui::browser::task::{pause, spawn_until_cleanup};
use crate::ui::language::language;
use crate::ui::scrabble::studying::{VARIATIONS, search_endgame, study};
use crate::ui::scrabble::word_check::{Finding, Words};

/// In milliseconds, for each turn.
const ENDGAME_TIME: u64 = 2000;

#[derive(Clone, PartialEq)]
pub(super) struct Judged {
    pub decision: Decision,
    pub study: Study,
    pub appraisal: Appraisal,
}

impl Judged {
    fn new(decision: Decision, mut study: Study) -> Self {
        // A search has no value for a play that is not in the list, and so nothing to compare.
        if study.weigh(&decision.made).is_none() {
            study.solution = Solution::default();
        }
        Self {
            appraisal: Appraisal::new(&study, &decision.made),
            decision,
            study,
        }
    }

    pub fn has_whole_rack(&self) -> bool {
        self.decision.knowledge == RackKnowledge::Whole
    }
}

#[derive(Clone, Copy)]
pub(super) struct Judging {
    pub finding: Finding,
    /// One for each entry so far.
    pub turns: RwSignal<Vec<Result<Judged, Unjudged>>>,
    /// Whether work is under way, and whether the player has stopped it.
    pub is_busy: RwSignal<bool>,
    pub is_stopped: RwSignal<bool>,
    /// How many entries are turns.
    count: Memo<usize>,
}

impl Judging {
    pub fn start(game: Memo<Game>, set: Signal<TileSet>, is_wanted: bool) -> Self {
        let is_turn = |entry: &&Entry| entry.action().is_turn();
        let judging = Self {
            finding: Finding::new(set, is_wanted.into()),
            turns: RwSignal::default(),
            is_busy: RwSignal::default(),
            is_stopped: RwSignal::default(),
            count: Memo::new(move |_| game.read().log().iter().filter(is_turn).count()),
        };

        // Verdicts on an earlier log must not stand.
        Effect::watch(
            move || game.track(),
            move |_, _, _| judging.is_stopped.set(false),
            false,
        );
        Effect::new(move || {
            let game = game.get();
            let words = judging
                .finding
                .words
                .get()
                .filter(|_| !judging.is_stopped.get());
            judging.is_busy.set(words.is_some());
            if let Some(words) = words {
                let decisions = (0..game.log().len()).map(move |index| game.decision(index));
                spawn_until_cleanup(judging.run(words, decisions));
            }
        });
        judging
    }

    pub fn turn(self, entry: usize) -> Option<Result<Judged, Unjudged>> {
        self.turns.read().get(entry).cloned()
    }

    /// The entry of the turn that gave up most, if any was a miss.
    pub fn biggest_miss(self) -> Option<usize> {
        let turns = self.turns.read();
        let judged = turns
            .iter()
            .enumerate()
            .filter_map(|(entry, turn)| Some((entry, &turn.as_ref().ok()?.appraisal)));
        let misses = judged.filter(|(_, appraisal)| appraisal.miss() > Miss::Fine);
        Some(misses.rev().max_by_key(|(_, appraisal)| appraisal.lost)?.0)
    }

    /// How many turns it could judge, or how far it has got.
    pub fn standing(self) -> String {
        if self.finding.words.read().is_none() {
            return self.finding.progress().unwrap_or_default();
        }
        let turns = self.turns.read();
        let judged = turns.iter().flatten();
        let (whole, all) = (
            judged.clone().filter(|turn| turn.has_whole_rack()).count(),
            self.count.get(),
        );

        let is_by_points =
            |turn: &Judged| why_by_points(turn.decision.situation.basis(), language()).is_some();
        let by = if judged.clone().all(is_by_points) && whole > 0 {
            "points"
        } else {
            "strength"
        };

        match (self.is_busy.get(), judged.count() - whole) {
            (true, in_part) => t!(judging, all, done = whole + in_part),
            (false, 0) if whole == all => t!(all_judged, all, by),
            (false, 0) => t!(some_judged, whole, all, by),
            (false, in_part) => t!(some_judged_in_part, whole, all, in_part),
        }
    }

    async fn run(self, words: Words, decisions: impl Iterator<Item = Result<Decision, Unjudged>>) {
        self.turns.set(Vec::new());
        for decision in decisions {
            let turn = match decision {
                Ok(decision) => {
                    let study =
                        study(&words.finder, &decision.situation, VARIATIONS, &|_| {}).await;
                    Ok(Judged::new(decision, study))
                }
                Err(reason) => Err(reason),
            };
            self.turns.write().push(turn);
            pause().await;
        }

        for (entry, turn) in self.turns.get_untracked().into_iter().enumerate().rev() {
            let Ok(Judged {
                decision, study, ..
            }) = turn
            else {
                continue;
            };
            let improve = |solution: &Solution| {
                let study = Study {
                    solution: solution.clone(),
                    ..study.clone()
                };
                self.turns.write()[entry] = Ok(Judged::new(decision.clone(), study));
            };
            search_endgame(
                &words.finder,
                &decision.situation,
                Some(&decision.made),
                ENDGAME_TIME,
                &improve,
            )
            .await;
        }
        self.is_busy.set(false);
    }
}
