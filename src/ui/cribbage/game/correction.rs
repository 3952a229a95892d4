//! The dialog that makes or corrects any entry.

use leptos::prelude::*;
use tilepeg::cribbage::game::{Entry, Kind};

use super::Play;
use super::pads::totals_pad;
use crate::ui::dom::{El, div, live};
use crate::ui::game::Table;
use crate::ui::widgets::{button, options};

/// The kinds that a player can choose between.
const KINDS: [Kind; 5] = [Kind::Pegging, Kind::Hand, Kind::Crib, Kind::Heels, Kind::Muggins];

pub fn add(play: Play, suggestion: Entry) {
    play.0.app.overlay.open("Add points", move || form(play, &suggestion, None));
}

pub fn correct(table: Table, index: usize) {
    let play = Play(table);
    let Some(entry) = play.game().log().get(index).cloned() else { return };
    table.app.overlay.open(&format!("Correct: {}, {}", entry.kind.name(), entry.points), move || {
        form(play, &entry, Some(index))
    });
}

/// A tap on the points ends the dialog.
fn form(play: Play, entry: &Entry, index: Option<usize>) -> Vec<El> {
    let (seat, kind) = (RwSignal::new(entry.seat), RwSignal::new(entry.kind as usize));
    let (old_kind, old_points, cards) = (entry.kind, entry.points, RwSignal::new(entry.cards.clone()));
    let chosen_kind = move || Kind::ALL[kind.get()];
    let enter = move |points| {
        // A laid card stays, since the count depends on it. A hand's cards would belie its new total.
        let keeps_cards = chosen_kind() == old_kind && (old_kind == Kind::Pegging || points == old_points);
        let cards = if keeps_cards { cards.get() } else { String::new() };
        let entry = Entry { seat: seat.get(), kind: chosen_kind(), points, cards };
        match index {
            Some(index) => play.change(&|game| game.correct(index, Some(entry.clone()))),
            None => play.add(entry),
        }
    };
    let has_points = old_kind != Kind::Deal;
    let mut parts = vec![live(move || {
        let who = options("Player", play.game().players(), seat.get(), move |chosen| seat.set(chosen));
        let what = options("Kind", &KINDS.map(|kind| kind.name().to_owned()), kind.get(), move |chosen| {
            kind.set(chosen)
        });
        [who.with_class("names")].into_iter().chain(has_points.then_some(what)).collect()
    })];
    parts.extend(has_points.then(|| totals_pad(index.map(|_| old_points), chosen_kind, enter)));
    parts.extend(index.map(|index| {
        div("actions")
            .child(button(&format!("Keep {old_points} and save"), move || enter(old_points)))
            .child(button("Remove", move || play.change(&|game| game.correct(index, None))))
    }));
    parts
}
