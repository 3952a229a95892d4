//! Past games.

use leptos::prelude::*;
use tilepeg::formats::backup::MAX_BYTES;

use super::deleted::{self, DeletedGames};
use super::keys::is_of_other_kind;
use super::past_game::{GameLines, PastGame};
use super::records::RecordsDialog;
use super::{Table, Tables, backup};
use crate::ui::browser::database::{GAMES, Unavailable};
use crate::ui::browser::{files::TextFile, screen::scroll_to_top, task::spawn};
use crate::ui::widgets::{
    Block, Button, FileButton, Heading, Icon, Look, Messages, Repeat, Text, Tone, When, notices,
};

/// Games are read a few at a time, so that a thousand cost no more than ten.
const PAGE: usize = 10;

/// The view may be left while the database works, so its signals are reached with `try_`.
#[derive(Clone, Copy)]
struct Archive {
    table: Table,
    /// Newest first. `None` until they have been read.
    games: RwSignal<Option<Vec<PastGame>>>,
    /// The keys of those just deleted. Each keeps its row, so that no other moves under the finger.
    gone: RwSignal<Vec<String>>,
    has_more: RwSignal<bool>,
    messages: RwSignal<Vec<(Tone, String)>>,
    tables: Tables,
}

#[component]
pub fn PastGames(table: Table) -> impl IntoView {
    let archive = Archive {
        table,
        games: RwSignal::default(),
        gone: RwSignal::default(),
        has_more: RwSignal::default(),
        messages: RwSignal::default(),
        tables: expect_context(),
    };
    archive.run(archive.list(0));

    let shows_records = RwSignal::new(false);
    let count = move || archive.games.read().as_ref().map_or(0, Vec::len);
    let none_yet = move || match archive.games.read().as_deref() {
        Some([]) => t!(none_yet_games_saved),
        _ => "",
    };
    let restore = move |file: Result<TextFile, String>| match file {
        Ok(file) => archive.run(archive.restore(file.text.into())),
        Err(reason) => archive.refuse(&reason),
    };

    view! {
        <Block class="past-games-title">
            <Heading text=t!(past_games) />
            <Button label=t!(records) on_press=move || shows_records.set(true) />
        </Block>
        <RecordsDialog table open=shows_records />
        <Text class="hint" text=none_yet />
        <Block class="rows past-games">
            <Repeat count row=move |index| view! { <Row archive index /> }.into_any() />
        </Block>
        <When is=archive.has_more>
            <Button label=t!(show_more) look=Look::Quiet on_press=move || archive.run(archive.list(2 * PAGE)) />
        </When>
        <Block class="buttons">
            <Button label=t!(back_up) on_press=move || backup::back_up(archive.tables) />
            <FileButton label=t!(restore) max_bytes=MAX_BYTES is_always_utf8=true on_open=restore />
        </Block>
        <Messages messages=archive.messages />
        <Text class="hint" text=t!(browser_may_clear_games) />
        <DeletedGames table on_bring_back=move |key: String| archive.run(archive.bring_back(key)) />
    }
}

#[component]
fn Row(archive: Archive, index: usize) -> impl IntoView {
    let game = Memo::new(move |_| {
        let games = archive.games.read();
        games
            .iter()
            .flatten()
            .nth(index)
            .cloned()
            .unwrap_or_default()
    });
    let is_gone = move || archive.gone.read().contains(&game.read().key);
    let is_readable = move || game.read().is_readable();
    let open = move || {
        let key = game.get().key;
        spawn(async move { archive.table.load(&key).await });
        scroll_to_top();
    };

    view! {
        <Block class=move || if is_gone() { "row gone" } else { "row" }>
            <When is=is_readable>
                <Button look=Look::Bare class="row-button" disabled=is_gone on_press=open>
                    <GameLines game />
                </Button>
            </When>
            <When is=move || !is_readable()>
                <Text class="notice row-main" test_id="notice" text=move || game.get().details />
            </When>
            <Button
                icon=Icon::Close
                class="square"
                name=move || if is_gone() { t!(deleted_game, game = game.read().name()) } else { t!(delete_game, game = game.read().name()) }
                disabled=is_gone
                on_press=move || archive.run(archive.delete(game.get().key))
            />
        </Block>
    }
}

impl Archive {
    fn run(self, work: impl Future<Output = Result<(), Unavailable>> + 'static) {
        spawn(async move {
            if work.await.is_err() {
                self.refuse(t!(browser_storage_blocked_or));
            }
        });
    }

    fn refuse(self, reason: &str) {
        self.messages.try_set(notices([reason]));
    }

    /// Reads the games that are on show again, and so many `more`.
    async fn list(self, more: usize) -> Result<(), Unavailable> {
        let shown = self
            .games
            .try_with_untracked(|games| games.iter().flatten().count());
        let wanted = shown.unwrap_or(0).max(PAGE) + more;

        let mut keys = GAMES.keys().await?;
        keys.retain(|key| !is_of_other_kind(key, self.table.kind));

        let mut games = Vec::new();
        for key in keys.iter().rev().take(wanted) {
            games.extend(GAMES.get(key).await?.map(|text| PastGame::read(key, &text)));
        }
        self.games.try_set(Some(games));
        self.gone.try_set(Vec::new());
        self.has_more.try_set(keys.len() > wanted);
        Ok(())
    }

    async fn show_change(self) -> Result<(), Unavailable> {
        self.table.archive_changes.notify();
        self.list(0).await
    }

    async fn delete(self, key: String) -> Result<(), Unavailable> {
        if let Some(deleted) = deleted::delete(&key).await? {
            let bring_back = move || self.run(self.bring_back(deleted.clone()));
            self.table.toast.say_with_undo(t!(game_deleted), bring_back);
        }
        self.gone.try_update(|gone| gone.push(key));
        self.table.archive_changes.notify();
        Ok(())
    }

    async fn bring_back(self, deleted: String) -> Result<(), Unavailable> {
        deleted::bring_back(&deleted).await?;
        self.show_change().await
    }

    async fn restore(self, file: String) -> Result<(), Unavailable> {
        let messages = backup::restore(self.tables, self.table.kind, &file).await?;
        self.messages.try_set(messages);
        self.show_change().await
    }
}
