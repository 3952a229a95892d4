//! Scores a list without freezing the page.

use leptos::prelude::*;
use tilepeg::formats::list::{Heading, Order, Results, Scorer};
use tilepeg::scrabble::TileSet;

use super::source::Source;
use crate::ui::browser::task::{pause, spawn};
use crate::ui::language::{language, said};

/// Room for the whole English list three times over.
pub const MAX_BYTES: usize = 10_000_000;
const ROWS_BETWEEN_PAUSES: usize = 5000;

/// All that a list's scores depend on.
#[derive(Clone, PartialEq)]
pub struct Job {
    pub source: Source,
    pub set: TileSet,
}

#[derive(Default)]
pub struct Scored {
    pub results: Results,
    /// How the list was understood.
    pub notices: Vec<String>,
    /// Why none of it was scored.
    pub refusal: Option<String>,
    pub heading: Option<Heading>,
}

#[derive(Clone, Copy, Default)]
pub struct Scoring {
    pub scored: RwSignal<Scored>,
    /// Empty unless a long list is being scored.
    pub progress: RwSignal<String>,
    latest: StoredValue<Option<Job>>,
    /// Counts the jobs begun, so that an outdated one can stop.
    runs: StoredValue<usize>,
}

impl Scoring {
    /// Does nothing if this job is under way or done. It goes on if the view is left.
    pub fn start(self, job: Job) {
        if self.latest.read_value().as_ref() == Some(&job) {
            return;
        }
        self.latest.set_value(Some(job.clone()));
        *self.runs.write_value() += 1;

        let run = self.runs.get_value();
        spawn(async move {
            if let Some(scored) = self.score(job, run).await {
                self.progress.set(String::new());
                self.scored.set(scored);
            }
        });
    }

    /// `None` if a later job has taken over.
    async fn score(self, job: Job, run: usize) -> Option<Scored> {
        let text = job.source.text.as_str();
        // An empty field needs no notice, but an empty file does.
        if job.source.file.is_none() && text.trim().is_empty() {
            return Some(Scored::default());
        }
        if text.chars().count() > MAX_BYTES {
            return Some(Scored::refused(language().too_large(MAX_BYTES)));
        }
        let switches = &job.source.switches;
        let mut scorer = match Scorer::new(text, job.set, switches.options(), &switches.columns()) {
            Ok(scorer) => scorer,
            Err(error) => return Some(Scored::refused(said(&error))),
        };
        let heading = scorer.heading().cloned();
        if heading.as_ref().is_some_and(Heading::is_open) {
            return Some(Scored {
                heading,
                ..Scored::default()
            });
        }

        let mut results = Results::new(scorer.columns());
        while let Some(row) = scorer.next_row() {
            results.add(row);
            if results
                .count(Order::Input)
                .is_multiple_of(ROWS_BETWEEN_PAUSES)
            {
                self.report(100 - scorer.remaining() as u64 * 100 / text.len() as u64);
                pause().await;
                if self.runs.get_value() != run {
                    return None;
                }
            }
        }

        Some(Scored {
            results,
            notices: language().each(&scorer.notices()),
            heading,
            ..Scored::default()
        })
    }

    fn report(self, percent: u64) {
        // The scores of the list before must not stand meanwhile.
        if self.progress.read_untracked().is_empty() {
            self.scored.set(Scored::default());
        }
        self.progress.set(t!(scoring_percent, percent));
    }
}

impl Scored {
    pub fn has_rows(&self) -> bool {
        self.results.count(Order::Input) > 0
    }

    /// Whether nothing is scored until the owner says which columns hold words.
    pub fn is_asking(&self) -> bool {
        self.heading.as_ref().is_some_and(Heading::is_open)
    }

    fn refused(reason: String) -> Self {
        Self {
            refusal: Some(reason),
            ..Self::default()
        }
    }
}
