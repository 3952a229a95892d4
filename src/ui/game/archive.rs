//! Past games, and the backup file.

use leptos::prelude::*;
use tilepeg::game::SavedGame;
use tilepeg::game::backup::{self, Restore};
use tilepeg::link::View;

use super::saver::new_key;
use super::table::Table;
use crate::ui::browser::database::{GAMES, Unavailable};
use crate::ui::browser::screen::scroll_to_top;
use crate::ui::browser::{clock, files, task::spawn};
use crate::ui::dom::{El, div, el, p, span};
use crate::ui::sharing::share;
use crate::ui::widgets::{Icon, button, heading, icon_button, notice, plain_button, quiet_button, remark};

/// Games are read a few at a time, so that a thousand cost no more than ten.
const PAGE: usize = 10;
const UNAVAILABLE: &str = "The browser's storage is blocked or full, so games are not being saved.";

#[derive(Clone, Copy)]
struct Archive {
    table: Table,
    /// The list, and the messages under it.
    places: StoredValue<[El; 2], LocalStorage>,
}

pub fn past_games(table: Table) -> El {
    let places = [div("stack tight"), div("messages").attr("aria-live", "polite")];
    let archive = Archive { table, places: StoredValue::new_local(places.clone()) };
    archive.list(PAGE);
    let restore = files::open_button("Restore", backup::MAX_BYTES, move |file| match file {
        Ok(file) => archive.run(archive.restore(file.text.into())),
        Err(reason) => archive.show(1, vec![notice(&reason)]),
    });
    let actions = div("actions").child(button("Back up", move || archive.run(back_up()))).child(restore);
    div("").child(heading("Past games")).children(places).child(actions)
}

impl Archive {
    fn run(self, work: impl Future<Output = Result<(), Unavailable>> + 'static) {
        spawn(async move {
            if work.await.is_err() {
                self.show(1, vec![notice(UNAVAILABLE)]);
            }
        });
    }

    fn show(self, place: usize, content: Vec<El>) {
        // The player may have opened a game meanwhile.
        if let Some(places) = self.places.try_get_value() {
            places[place].replace_children(content);
        }
    }

    fn list(self, shown: usize) {
        self.run(async move {
            let mut keys = GAMES.keys().await?;
            // A record under a key that is not ours belongs to neither view, so both report it.
            keys.retain(|key| {
                key.split(':').next().and_then(View::from_id).is_none_or(|view| view == self.table.view)
            });
            let mut rows = el("ul", "rows");
            for key in keys.iter().rev().take(shown) {
                rows = rows.children(GAMES.get(key).await?.map(|text| self.row(key, text, shown)));
            }
            let more =
                (keys.len() > shown).then(|| quiet_button("Show more", move || self.list(shown + 2 * PAGE)));
            let rows = if keys.is_empty() {
                p("hint", "None yet. Games are saved on this device as you play.")
            } else {
                rows
            };
            self.show(0, [rows].into_iter().chain(more).collect());
            Ok(())
        });
    }

    fn row(self, key: &str, text: String, shown: usize) -> El {
        let (row, name) = match SavedGame::read(&text) {
            Ok(saved) => {
                let (sheet, key, table) = (saved.game.sheet(), key.to_owned(), self.table);
                let state = format!(
                    "{} · {}",
                    clock::day(saved.started),
                    sheet.verdict.as_deref().unwrap_or("Unfinished")
                );
                let name = sheet.scoreline();
                let about = span("row-main", "").child(el("b", "").text(&name)).child(span("hint", &state));
                let open = plain_button("row-button").child(about).on_click(move || {
                    let key = key.clone();
                    spawn(async move { table.load(&key).await });
                    scroll_to_top();
                });
                let share = icon_button(Icon::Share, &format!("Share {name}"), move || {
                    share(table.app, sheet.summary())
                });
                (el("li", "").child(open).child(share), name)
            }
            Err(error) => {
                let report = notice(&format!("A saved game cannot be opened: {error}. It is kept as it is."));
                (
                    el("li", "").child(report.with_class("row-main")),
                    "the game that cannot be opened".to_owned(),
                )
            }
        };
        let key = key.to_owned();
        row.child(icon_button(Icon::Close, &format!("Delete {name}"), move || {
            let (key, text) = (key.clone(), text.clone());
            self.write(&key, None, shown);
            self.table
                .app
                .overlay
                .say_with_undo("Game deleted.", move || self.write(&key, Some(&text), shown));
        }))
    }

    fn write(self, key: &str, text: Option<&str>, shown: usize) {
        let change = [(key.to_owned(), text.map(Into::into))];
        self.run(async move { GAMES.write(&change).await.map(|()| self.list(shown)) });
    }

    async fn restore(self, file: String) -> Result<(), Unavailable> {
        let plan = Restore::plan(&file, &GAMES.all().await?);
        GAMES
            .write(&Vec::from_iter(plan.new.iter().map(|game| (new_key(game), Some(game.write().into())))))
            .await?;
        self.show(
            1,
            [remark(&plan.summary())]
                .into_iter()
                .chain(plan.faults.iter().map(|fault| notice(fault)))
                .collect(),
        );
        self.list(PAGE);
        Ok(())
    }
}

/// The backup holds the games of both kinds.
async fn back_up() -> Result<(), Unavailable> {
    GAMES.all().await.map(|stored| files::save("tilepeg-backup.txt", &backup::write(&stored)))
}
