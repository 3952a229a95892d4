//! The search for a rack's moves, which starts again whenever the position changes.

use leptos::prelude::*;
use tilepeg::scrabble::{Situation, Solution, Study};

use crate::ui::browser::task::spawn_until_cleanup;
use crate::ui::scrabble::studying::{search_endgame, study};
use crate::ui::scrabble::word_check::{Finding, Words};

const AT_FIRST: usize = 10;
const MORE: usize = 40;
/// An endgame is searched for so many milliseconds, which spares the battery.
const ENDGAME_TIME: u64 = 120_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Progress {
    /// So much is done, from 0 to 1.
    Plays(f64),
    Endgame,
    Stopped,
    Done,
}

#[derive(Clone, Copy)]
pub struct Searching {
    /// `None` until the rack's plays have been found.
    pub study: Memo<Option<Study>>,
    pub progress: RwSignal<Progress>,
    task: Memo<Option<(Words, Situation)>>,
    /// How many moves to list, and the situation for which that was said.
    more: RwSignal<Option<(usize, Situation)>>,
    /// The task that the player stopped.
    stopped: RwSignal<Option<(Words, Situation)>>,
}

impl Searching {
    pub fn new(finding: Finding, situation: Memo<Option<Situation>>) -> Self {
        let task = Memo::new(move |_| finding.words.get().zip(situation.get()));
        let latest = RwSignal::new(None::<(Words, Study)>);
        let is_current = move |(words, study): &(Words, Study)| {
            let task = task.read();
            task.as_ref()
                .is_some_and(|task| (&task.0, &task.1) == (words, &study.situation))
        };

        let searching = Self {
            study: Memo::new(move |_| latest.get().filter(is_current).map(|(_, study)| study)),
            progress: RwSignal::new(Progress::Done),
            task,
            more: RwSignal::default(),
            stopped: RwSignal::default(),
        };
        Effect::new(move || match task.get() {
            None => searching.progress.set(Progress::Done),
            task if task == searching.stopped.get() => searching.progress.set(Progress::Stopped),
            Some((words, situation)) => {
                let most = searching.wanted() + 1;
                spawn_until_cleanup(searching.run(words, situation, most, latest));
            }
        });
        searching
    }

    /// How many moves to list. One more is found, which tells whether there are more.
    pub fn wanted(self) -> usize {
        match (&*self.more.read(), &*self.task.read()) {
            (Some((wanted, of)), Some((_, situation))) if of == situation => *wanted,
            _ => AT_FIRST,
        }
    }

    pub fn find_more(self) {
        let wanted = self.wanted() + MORE;
        self.set_stopped(false);
        self.more
            .set(self.task.get().map(|(_, situation)| (wanted, situation)));
    }

    pub fn set_stopped(self, is_stopped: bool) {
        self.stopped.set(self.task.get().filter(|_| is_stopped));
    }

    async fn run(
        self,
        words: Words,
        situation: Situation,
        most: usize,
        latest: RwSignal<Option<(Words, Study)>>,
    ) {
        let report = |share| self.progress.set(Progress::Plays(share));
        let mut found = study(&words.finder, &situation, most, &report).await;
        // What an earlier search of this endgame found stands until this one is as deep.
        found.solution = self
            .study
            .get_untracked()
            .map(|study| study.solution)
            .unwrap_or_default();
        let most_points = found
            .advice
            .by_points
            .first()
            .map(|most| most.action().clone());
        let (depth, is_proved) = (found.solution.depth, found.solution.is_proved);
        latest.set(Some((words.clone(), found)));

        let improve = |solution: &Solution| {
            if solution.depth >= depth
                && let Some((_, study)) = &mut *latest.write()
            {
                study.solution = solution.clone();
            }
        };
        if !is_proved {
            self.progress.set(Progress::Endgame);
            search_endgame(
                &words.finder,
                &situation,
                most_points.as_ref(),
                ENDGAME_TIME,
                &improve,
            )
            .await;
        }
        self.progress.set(Progress::Done);
    }
}
