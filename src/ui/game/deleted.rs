//! Deleted games, which can be brought back for a month.

use leptos::prelude::*;
use tilepeg::formats::backup::Restore;

use super::Table;
use super::keys::{is_of_other_kind, sibling_key};
use super::past_game::{GameLines, PastGame};
use crate::ui::browser::database::{DELETED, GAMES, Unavailable};
use crate::ui::browser::{clock, task::spawn};
use crate::ui::widgets::{Block, Button, Disclosure, Look, Repeat, Text, When};

/// The longest month, in milliseconds.
const MONTH: u64 = 31 * 24 * 60 * 60 * 1000;

/// Gives the key that brings it back: the time, and then its own key.
pub async fn delete(key: &str) -> Result<Option<String>, Unavailable> {
    // Another tab may have played on since the game was listed.
    let Some(text) = GAMES.get(key).await? else {
        return Ok(None);
    };

    let deleted = format!("{:014}:{key}", clock::now());
    GAMES.move_to(DELETED, key, &deleted, &text).await?;
    Ok(Some(deleted))
}

pub async fn bring_back(deleted: &str) -> Result<(), Unavailable> {
    let (Some(text), Some((_, key))) = (DELETED.get(deleted).await?, deleted.split_once(':'))
    else {
        return Ok(());
    };

    // A backup or another tab may have brought it back since, perhaps with other entries.
    let key = match GAMES.get(key).await? {
        Some(stored) if stored != text => sibling_key(key),
        _ => key.to_owned(),
    };
    let restored = Restore::without_faults(&text, &GAMES.all().await?);
    match restored.identical {
        0 => DELETED.move_to(GAMES, deleted, &key, &text).await,
        _ => DELETED.write(&[(deleted.to_owned(), None)]).await,
    }
}

#[component]
pub fn DeletedGames(table: Table, #[prop(into)] on_bring_back: Callback<String>) -> impl IntoView {
    let games = RwSignal::new(Vec::<PastGame>::new());
    Effect::new(move || {
        table.archive_changes.track();
        spawn(async move {
            games.try_set(list(table).await.unwrap_or_default());
        });
    });

    let row = move |index: usize| {
        let game = Memo::new(move |_| games.read().get(index).cloned().unwrap_or_default());
        view! {
            <Block class="row">
                <GameLines game />
                <Button
                    label=t!(bring_back)
                    name=move || t!(bring_back_game, game = game.read().name())
                    removes_row=true
                    on_press=move || on_bring_back.run(game.get().key)
                />
            </Block>
        }
        .into_any()
    };

    let erase = move || {
        let keys = games.get().into_iter().map(|game| game.key).collect();
        spawn(async move { _ = erase(table, keys).await });
    };

    view! {
        <When is=move || !games.read().is_empty()>
            <Disclosure summary=t!(deleted_games)>
                <Text class="hint" text=t!(each_kept_for_month) />
                <Block class="deleted-games"><Repeat count=move || games.read().len() row /></Block>
                <Button label=t!(delete_these_for_good) look=Look::Quiet on_press=erase />
            </Disclosure>
        </When>
    }
}

/// It frees their room at once, so Undo has only the page's memory to go by.
async fn erase(table: Table, keys: Vec<String>) -> Result<(), Unavailable> {
    let mut erased = DELETED.entries().await?;
    erased.retain(|(key, _)| keys.contains(key));
    let write = move |changes: Vec<_>| {
        spawn(async move {
            let _ = DELETED.write(&changes).await;
            table.archive_changes.notify();
        });
    };

    write(keys.into_iter().map(|key| (key, None)).collect());
    table.toast.say_with_undo(t!(deleted_for_good), move || {
        let stored = |(key, text): &(String, String)| (key.clone(), Some(text.into()));
        write(erased.iter().map(stored).collect());
    });
    Ok(())
}

/// Last deleted first. Those whose month is up go for good.
async fn list(table: Table) -> Result<Vec<PastGame>, Unavailable> {
    let mut games = Vec::new();
    let mut expired = Vec::new();

    for (deleted, text) in DELETED.entries().await?.into_iter().rev() {
        let (time, key) = deleted.split_once(':').unwrap_or_default();
        if clock::now().saturating_sub(time.parse().unwrap_or(0)) > MONTH {
            expired.push((deleted, None));
        } else if !is_of_other_kind(key, table.kind) {
            games.push(PastGame::read(&deleted, &text));
        }
    }
    DELETED.write(&expired).await?;
    Ok(games)
}
