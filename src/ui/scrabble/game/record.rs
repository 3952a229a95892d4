//! Opening and saving GCG game records.

use leptos::prelude::*;
use tilepeg::game::Game;
use tilepeg::link::Link;
use tilepeg::scrabble::gcg::{self, Replay};

use super::Play;
use crate::ui::browser::files;
use crate::ui::dom::{El, div};
use crate::ui::game::Table;
use crate::ui::scrabble::set_chooser::chosen_set;
use crate::ui::widgets::{Value, button, checkbox, disclosure, labelled, notice, status, text_area};

/// The most remarks shown about a record. The score sheet flags every turn.
const MAX_REMARKS: usize = 8;

pub fn opener(table: Table, link: RwSignal<Link>) -> El {
    let (pasted, overrule, fault) = (Value::own(""), Value::own(""), Value::own(""));
    let open =
        move |text: &str| match Replay::read(text, (!overrule.get().is_empty()).then(|| chosen_set(link))) {
            Err(error) => fault.set(&error.to_string()),
            Ok(Replay { game, disagreements, notices, .. }) => {
                // The turn that stopped the replay comes last, and matters most.
                let remarks =
                    Vec::from_iter(notices.into_iter().chain(disagreements).rev().take(MAX_REMARKS));
                table.start(Game::Scrabble(game));
                if !remarks.is_empty() {
                    table.app.overlay.open("About this record", move || {
                        remarks.iter().rev().map(|text| notice(text)).collect()
                    });
                }
            }
        };
    let file = files::open_button("Open a .gcg file", gcg::MAX_BYTES, move |file| match file {
        Ok(file) => open(&String::from(file.text)),
        Err(reason) => fault.set(&reason),
    });
    let form = div("stack")
        .child(file)
        .child(labelled("Or paste a record", text_area(pasted)))
        .child(button("Open the pasted record", move || open(&pasted.get())))
        .child(status(move || {
            Some(fault.get()).filter(|fault| !fault.is_empty()).map(|fault| notice(&fault))
        }))
        .child(checkbox("Use the tile set under Rules, whatever the record says", overrule, "1"));
    disclosure("Open a game record", false, form)
}

pub fn save(play: Play) {
    match gcg::write(&play.game()) {
        Ok(record) => files::save("tilepeg-game.gcg", &record),
        Err(missing) => play.0.app.overlay.open("Save as GCG", move || vec![notice(&missing.to_string())]),
    }
}
