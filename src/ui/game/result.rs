//! The end of a game: who won, the race, and the figures.

use leptos::prelude::*;

use super::backup::back_up;
use super::race::race;
use super::records::{RecapLines, recap};
use super::share::ShareDialog;
use super::{Table, Tables};
use crate::ui::browser::{profile, screen::scroll_to_top, task::spawn};
use crate::ui::chart::{Colour, Legend, Plot};
use crate::ui::language::language;
use crate::ui::widgets::{Block, Button, Heading, Look, Sideways, Text, When};

const PIECES_OF_CONFETTI: usize = 30;

/// For the stage of a game that is over.
#[component]
pub fn Victory(table: Table) -> impl IntoView {
    let tables = expect_context::<Tables>();
    let sheet = table.sheet;
    let race = Memo::new(move |_| race(&sheet.read()));
    let recap = recap(table);
    let sharing = RwSignal::new(false);
    let rematch = Callback::new(move |()| table.start_rematch());
    let caveat = move || match sheet.read().stranded() {
        0 => String::new(),
        lines => t!(not_counted_lines_struck, lines),
    };
    let go_back = Callback::new(move |()| {
        if let Some(key) = table.interrupted.get() {
            spawn(async move { table.load(&key).await });
        }
    });
    // The winning entry may have been made far down the page.
    scroll_to_top();

    view! {
        <When is=move || table.interrupted.read().is_some()>
            <Button label=t!(back_to_game_in) on_press=move || tables.before_leaving(&[table], go_back) />
        </When>
        <div class="victory stack tight" role="status">
            <Confetti />
            <Heading text=move || sheet.read().verdict.clone().unwrap_or_default() />
            <Text class="aside" text=move || sheet.read().standing.clone() />
            <Text class="aside" text=caveat />
        </div>
        <Plot chart=race class="race" />
        <Legend chart=race />
        <Block class="buttons">
            <Button label=t!(rematch) look=Look::Primary on_press=move || tables.before_leaving(&[table], rematch) />
            <Button label=t!(share) on_press=move || sharing.set(true) />
        </Block>
        <RecapLines recap />
        <Keeping table />
        <ShareDialog table open=sharing recap=move || recap.read().lines(language()) />
    }
}

/// Says that someone else's game is not in the records. After a player's own, it suggests a backup, once.
#[component]
fn Keeping(table: Table) -> impl IntoView {
    let tables = expect_context::<Tables>();
    let is_received = move || table.with(|open| open.is_received) == Some(true);

    let suggests_backup = !untrack(is_received) && !profile::get().knows_of_backups;
    if suggests_backup {
        profile::change(|profile| profile.knows_of_backups = true);
    }

    view! {
        <When is=is_received>
            <Block class="recap-offer">
                <Text text=t!(game_was_not_kept) />
                <Button label=t!(count_it_as_mine) on_press=move || table.claim() />
            </Block>
        </When>
        <When is=suggests_backup>
            <Block class="recap-offer">
                <Text text=t!(your_games_on_device) />
                <Button label=t!(back_up) on_press=move || back_up(tables) />
            </Block>
        </When>
    }
}

#[component]
fn Confetti() -> impl IntoView {
    let piece = |(index, colour): (usize, &Colour)| {
        // Stepping by a number that shares no factor with theirs scatters the pieces.
        let turn = index * 7 % PIECES_OF_CONFETTI;
        view! { <i class=colour.name() style=("--turn", turn.to_string()) /> }
    };
    let pieces = Colour::ALL
        .iter()
        .cycle()
        .take(PIECES_OF_CONFETTI)
        .enumerate();

    view! { <Block class="confetti">{pieces.map(piece).collect_view()}</Block> }
}

/// Each side's figures, for the paper under a game that is over.
#[component]
pub fn Figures(table: Table) -> impl IntoView {
    let rows = move || {
        let sheet = table.sheet.read();
        let figures = sheet.figures.iter().map(|(name, figures)| (*name, figures));
        let rows = [(t!(figures), &sheet.sides)].into_iter().chain(figures);
        rows.map(|(name, cells)| view! { <FigureRow name cells=cells.clone() /> })
            .collect_view()
    };

    view! { <Sideways label=t!(figures)><table class="figures by-side">{rows}</table></Sideways> }
}

#[component]
pub fn FigureRow(name: &'static str, cells: Vec<String>) -> impl IntoView {
    view! {
        <tr>
            <th scope="row">{name}</th>
            {cells.into_iter().map(|text| view! { <td><Text text /></td> }).collect_view()}
        </tr>
    }
}
