//! Past games, and the backup file.

use leptos::prelude::*;
use tilepeg::formats::backup::{self, Restore};
use tilepeg::formats::save::SavedGame;

use super::Table;
use super::keys::{is_of_other_kind, new_key};
use super::records::RecordsDialog;
use crate::ui::browser::database::{GAMES, Unavailable};
use crate::ui::browser::files::{self, TextFile};
use crate::ui::browser::{clock, screen::scroll_to_top, task::spawn};
use crate::ui::widgets::{
    Block, Button, FileButton, Heading, Icon, Look, Messages, Repeat, Text, Toast, Tone, When,
    notices,
};

/// Games are read a few at a time, so that a thousand cost no more than ten.
const PAGE: usize = 10;
const KEEPING: &str = "A browser may clear its games after a week without a visit. Installing the page prevents \
                       that, but on an iPhone or iPad it starts empty: back up, install, then restore.";
const UNAVAILABLE: &str = "The browser's storage is blocked or full, so games are not being saved.";

/// A stored game, as its row shows it.
#[derive(Clone, Default, PartialEq)]
struct PastGame {
    key: String,
    /// Empty if it cannot be opened.
    scoreline: String,
    /// Its day and result, or why it cannot be opened.
    details: String,
}

impl PastGame {
    fn read(key: &str, text: &str) -> Self {
        let (scoreline, details) = match SavedGame::read(text) {
            Ok(saved) => {
                let sheet = saved.game.sheet();
                let result = sheet.verdict.as_deref().unwrap_or("Unfinished");
                (
                    sheet.scoreline(),
                    format!("{} · {result}", clock::day(saved.started)),
                )
            }
            Err(error) => (
                String::new(),
                format!("A saved game cannot be opened: {error}. It is kept as it is."),
            ),
        };
        Self {
            key: key.to_owned(),
            scoreline,
            details,
        }
    }
}

/// The view may be left while the database works, so its signals are reached with `try_`.
#[derive(Clone, Copy)]
struct Archive {
    table: Table,
    /// Newest first. `None` until they have been read.
    games: RwSignal<Option<Vec<PastGame>>>,
    has_more: RwSignal<bool>,
    messages: RwSignal<Vec<(Tone, String)>>,
    toast: Toast,
}

#[component]
pub fn PastGames(table: Table) -> impl IntoView {
    let archive = Archive {
        table,
        games: RwSignal::default(),
        has_more: RwSignal::default(),
        messages: RwSignal::default(),
        toast: expect_context(),
    };
    archive.run(archive.list(0));

    let shows_records = RwSignal::new(false);
    let count = move || archive.games.read().as_ref().map_or(0, Vec::len);
    let none_yet = move || match archive.games.read().as_deref() {
        Some([]) => "None yet. Games are saved on this device as you play.",
        _ => "",
    };
    let restore = move |file: Result<TextFile, String>| match file {
        Ok(file) => archive.run(archive.restore(file.text.into())),
        Err(reason) => archive.refuse(&reason),
    };

    view! {
        <Block class="past-games-title">
            <Heading text="Past games" />
            <Button label="Records" on_press=move || shows_records.set(true) />
        </Block>
        <RecordsDialog table open=shows_records />
        <Text class="hint" text=none_yet />
        <Block class="rows past-games">
            <Repeat count row=move |index| view! { <Row archive index /> }.into_any() />
        </Block>
        <When is=archive.has_more>
            <Button label="Show more" look=Look::Quiet on_press=move || archive.run(archive.list(2 * PAGE)) />
        </When>
        <Block class="buttons">
            <Button label="Back up" on_press=move || archive.run(archive.back_up()) />
            <FileButton label="Restore" max_bytes=backup::MAX_BYTES is_always_utf8=true on_open=restore />
        </Block>
        <Messages messages=archive.messages />
        <Text class="hint" text=KEEPING />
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
    let is_readable = move || !game.read().scoreline.is_empty();

    let open = move || {
        let key = game.get().key;
        spawn(async move { archive.table.load(&key).await });
        scroll_to_top();
    };
    let delete_name = move || match is_readable() {
        true => format!("Delete {}", game.read().scoreline),
        false => "Delete the game that cannot be opened".to_owned(),
    };

    view! {
        <Block class="row">
            <When is=is_readable>
                <Button look=Look::Bare class="row-button" on_press=open>
                    <Block class="row-main">
                        <Text class="strong" text=move || game.get().scoreline />
                        <Text class="hint" text=move || game.get().details />
                    </Block>
                </Button>
            </When>
            <When is=move || !is_readable()>
                <Text class="notice row-main" test_id="notice" text=move || game.get().details />
            </When>
            <Button icon=Icon::Close class="square" name=delete_name on_press=move || archive.run(archive.delete(game.get().key)) />
        </Block>
    }
}

impl Archive {
    fn run(self, work: impl Future<Output = Result<(), Unavailable>> + 'static) {
        spawn(async move {
            if work.await.is_err() {
                self.refuse(UNAVAILABLE);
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
        self.has_more.try_set(keys.len() > wanted);
        Ok(())
    }

    async fn show_change(self) -> Result<(), Unavailable> {
        self.table.archive_changes.notify();
        self.list(0).await
    }

    async fn delete(self, key: String) -> Result<(), Unavailable> {
        // Another tab may have played on since the game was listed.
        if let Some(text) = GAMES.get(&key).await? {
            GAMES.write(&[(key.clone(), None)]).await?;
            let put_back = move || self.run(self.put_back(key.clone(), text.clone()));
            self.toast.say_with_undo("Game deleted.", put_back);
        }
        self.show_change().await
    }

    async fn put_back(self, key: String, text: String) -> Result<(), Unavailable> {
        // A tab that has the game open may have put it back since, with more entries.
        let unless_there = Box::new(move |stored: Option<String>| stored.is_none().then_some(text));
        GAMES.update(&key, None, unless_there).await?;
        self.show_change().await
    }

    /// The backup holds the games of both kinds.
    async fn back_up(self) -> Result<(), Unavailable> {
        match GAMES.all().await? {
            stored if stored.is_empty() => self.refuse("There are no games to back up yet."),
            stored => files::save("backup", "txt", &backup::write(&stored)),
        }
        Ok(())
    }

    async fn restore(self, file: String) -> Result<(), Unavailable> {
        let plan = Restore::plan(&file, &GAMES.all().await?);
        let record = |game: &SavedGame| (new_key(game), Some(game.write().into()));
        GAMES
            .write(&plan.new.iter().map(record).collect::<Vec<_>>())
            .await?;

        let mut messages = vec![(Tone::Remark, plan.summary())];
        messages.extend(notices(plan.faults));
        self.messages.try_set(messages);
        self.show_change().await
    }
}
