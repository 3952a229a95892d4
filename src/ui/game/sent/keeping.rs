//! Taking a sent game onto this device, which may have a copy of it already.

use leptos::prelude::*;
use tilepeg::formats::link::GameInput;
use tilepeg::formats::save::{Kinship, SavedGame};

use super::{Sent, own_games};
use crate::ui::browser::database::GAMES;
use crate::ui::browser::{clock, task::spawn};
use crate::ui::game::keys::key_prefix;
use crate::ui::game::{Table, Tables, backup};
use crate::ui::language::language;
use crate::ui::state::App;
use crate::ui::widgets::{ActionBar, Block, Button, Controls, Heading, Look, Text, When};

#[component]
pub fn Keeping(sent: Sent) -> impl IntoView {
    let saved = sent.saved.get_value();
    let kind = saved.game.kind();
    let sheet = language().sheet(&saved.game);
    let is_over = sheet.verdict.is_some();
    let standing = sheet
        .verdict
        .clone()
        .unwrap_or_else(|| t!(unfinished_lead, lead = language().lead(&sheet)));
    let about = t!(begun_on_day_not, day = clock::day(saved.started));

    let (tables, input) = (expect_context::<Tables>(), App::get().inputs.game(kind));
    let is_taken = RwSignal::new(false);
    let keep = move |is_mine: bool| {
        let table = tables.of(kind);
        let take = move |()| {
            is_taken.set(true);
            let mut saved = sent.saved.get_value();
            saved.is_received = !is_mine;
            spawn(async move {
                table.interrupt(take_in(tables, table, saved)).await;
                input.set(GameInput::default());
            });
        };
        tables.before_leaving(&[table], Callback::new(take));
    };

    view! {
        <Controls>
            <Block class="stack full-page-only">
                <Heading text=standing />
                <Text class="hint" text=about />
            </Block>
        </Controls>
        <ActionBar>
            <When is=!is_over>
                <Button label=t!(carry_on_here) look=Look::Primary disabled=is_taken on_press=move || keep(true) />
            </When>
            <Button label=t!(keep_it) look=if is_over { Look::Primary } else { Look::Plain } disabled=is_taken on_press=move || keep(false) />
            <a class="button" href=own_games(kind)>{t!(close)}</a>
        </ActionBar>
    }
}

/// Opens it, or the copy that is further on.
async fn take_in(tables: Tables, table: Table, mut game: SavedGame) {
    table.pause_clock();
    let (places, copies): (Vec<_>, Vec<_>) = stored_copies(&game).await.into_iter().unzip();
    let Some((place, kinship)) = game.nearest_copy(&copies) else {
        return table.adopt(game);
    };

    // A game that was this player's own stays theirs.
    let is_claimed = !game.is_received;
    game.is_received &= copies[place].is_received;
    let (key, text) = places[place].clone();

    let is_in_place = match kinship {
        Kinship::Same | Kinship::Earlier => true,
        Kinship::Later => matches!(
            backup::replace(tables, &key, text, game.write()).await,
            Ok(true)
        ),
        Kinship::Diverged => false,
    };
    if !is_in_place {
        table.adopt(game);
        return table.toast.refuse(t!(game_went_on_here));
    }

    table.load(&key).await;
    if is_claimed {
        table.claim();
    }
    table.toast.say(match kinship {
        Kinship::Later => t!(your_copy_game_now),
        Kinship::Earlier => t!(your_own_copy_further),
        _ => t!(you_had_game_already),
    });
}

/// Each with its key and its text. If storage cannot be read, there are none.
async fn stored_copies(game: &SavedGame) -> Vec<((String, String), SavedGame)> {
    let prefix = key_prefix(game.game.kind(), game.started);
    let mut copies = Vec::new();
    for key in GAMES.keys().await.unwrap_or_default() {
        if key.starts_with(&prefix)
            && let Ok(Some(text)) = GAMES.get(&key).await
            && let Ok(copy) = SavedGame::read(&text)
        {
            copies.push(((key, text), copy));
        }
    }
    copies
}
