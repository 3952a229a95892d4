//! A game as it stood after some of its entries.

use leptos::prelude::*;
use tilepeg::table::{Line, Seat, Sheet};
use tilepeg::text::join;

use super::side_colour;
use crate::ui::widgets::{Binding, Block, Repeat, Text};

/// How far a game has been stepped through.
#[derive(Clone, Copy)]
pub struct Steps {
    pub sheet: Memo<Sheet>,
    /// How many entries have been made.
    pub shown: Memo<usize>,
    wanted: Binding<Option<usize>>,
}

impl Steps {
    /// With nothing `wanted`, it shows the end.
    pub fn new(sheet: Memo<Sheet>, wanted: Binding<Option<usize>>) -> Self {
        let shown = Memo::new(move |_| {
            wanted
                .get()
                .unwrap_or(usize::MAX)
                .min(entries(&sheet.read()))
        });
        Self {
            sheet,
            shown,
            wanted,
        }
    }

    /// The index of the latest entry on show.
    pub fn entry(self) -> Option<usize> {
        self.shown.get().checked_sub(1)
    }

    pub fn is_at_start(self) -> bool {
        self.shown.get() == 0
    }

    pub fn is_at_end(self) -> bool {
        self.shown.get() == self.count()
    }

    /// How many entries there are to step through.
    pub fn count(self) -> usize {
        entries(&self.sheet.read())
    }

    pub fn go_to(self, entries: usize) {
        self.wanted.set(Some(entries));
    }

    /// It passes over entries that have no line on the sheet.
    pub fn step(self, is_forward: bool) {
        let shown = self.shown.get_untracked();
        let sheet = self.sheet.read_untracked();
        let mut stops = sheet.lines.iter().map(|line| line.entry + 1);
        self.go_to(match is_forward {
            true => stops.find(|&stop| stop > shown).unwrap_or(shown),
            false => stops.rfind(|&stop| stop < shown).unwrap_or(0),
        });
    }

    /// The lines of the latest entry on show.
    pub fn lines(self) -> Vec<Line> {
        let sheet = self.sheet.read();
        let so_far = sheet
            .lines
            .iter()
            .filter(|line| line.entry < self.shown.get());
        let latest = so_far.clone().next_back().map(|line| line.entry);
        so_far
            .filter(|line| Some(line.entry) == latest)
            .cloned()
            .collect()
    }

    /// "Ann: DICH +51".
    pub fn caption(self) -> String {
        let sheet = self.sheet.read();
        let said = |line: &Line| match line.points {
            _ if !line.active => t!(struck_out, name = sheet.name(line.side), text = line.text),
            0 => format!("{}: {}", sheet.name(line.side), line.text),
            points => format!("{}: {} {points:+}", sheet.name(line.side), line.text),
        };
        match &self.lines()[..] {
            [] => t!(the_start).to_owned(),
            lines => join(lines.iter().map(said), ". "),
        }
    }

    pub fn note(self) -> String {
        self.lines()
            .first()
            .map(|line| line.note.clone())
            .unwrap_or_default()
    }

    pub fn total(self, side: Seat) -> i32 {
        let sheet = self.sheet.read();
        let so_far = sheet
            .lines
            .iter()
            .filter(|line| line.entry < self.shown.get());
        so_far
            .rev()
            .find(|line| line.side == side)
            .map_or(0, |line| line.total)
    }
}

fn entries(sheet: &Sheet) -> usize {
    sheet.lines.last().map_or(0, |line| line.entry + 1)
}

/// Each side's score at the turn on show, on one line.
#[component]
pub fn StepScores(steps: Steps) -> impl IntoView {
    let score = move |index: usize| {
        let side = Seat::from_index(index).unwrap_or_default();
        view! {
            <Block class=format!("step-score {}", side_colour(side).name())>
                <Text class="step-number" test_id="score" text=move || steps.total(side).to_string() />
                <Text class="step-name" text=move || steps.sheet.read().name(side).to_owned() />
            </Block>
        }
        .into_any()
    };

    view! {
        <Block class="step-scores">
            <Repeat count=move || steps.sheet.read().sides.len() row=score />
        </Block>
    }
}
