//! A rivalry, and a player's figures. Each opens from its heading.

use leptos::prelude::*;
use tilepeg::records::{Figure, PlayerRecord, Rivalry};
use tilepeg::text::{join, left_to_right};

use crate::ui::browser::{clock, screen::scroll_to_top, task::spawn};
use crate::ui::chart::{Chart, Colour, Legend, Line, Plot};
use crate::ui::game::{Table, Tables};
use crate::ui::language::{language, said};
use crate::ui::state::for_the_page;
use crate::ui::widgets::{Block, Button, Disclosure, Look, OpenDialogs, Repeat, Text};

/// The latest rivalry starts open.
#[component]
pub fn RivalryRow(table: Table, rivalries: Memo<Vec<Rivalry>>, index: usize) -> impl IntoView {
    let rivalry = move || rivalries.read().get(index).cloned();
    let text = move |of: fn(&Rivalry) -> String| {
        Signal::derive(move || rivalries.read().get(index).map(of).unwrap_or_default())
    };
    let chart = Memo::new(move |_| course(rivalry()));
    let open_game = game_opener(table);
    let open_latest = move || open_game.run(text(|rivalry| rivalry.latest.clone()).get());

    view! {
        <Disclosure summary=text(|rivalry| left_to_right(&rivalry.standing(language()))) open=RwSignal::new(index == 0)>
            <Block class="inset felt">
                <Text class="hint" text=t!(games_won_over_time) />
                <Plot chart is_extra=true />
                <Legend chart />
            </Block>
            <Text text=text(|rivalry| rivalry.averages_in_words(language())) />
            <Button label=text(|rivalry| rivalry.streak_in_words(language())) look=Look::Quiet on_press=open_latest />
        </Disclosure>
    }
}

#[component]
pub fn PlayerRow(table: Table, players: Memo<Vec<PlayerRecord>>, index: usize) -> impl IntoView {
    let name = move || {
        players
            .read()
            .get(index)
            .map(|player| player.name.clone())
            .unwrap_or_default()
    };
    let figures = Memo::new(move |_| {
        players
            .read()
            .get(index)
            .map(|player| player.figures.clone())
            .unwrap_or_default()
    });
    let row = move |place: usize| {
        let figure = move || figures.read().get(place).cloned();
        let row = move || figure().map(|figure| view! { <FigureRow table figure /> });
        row.into_any()
    };

    view! {
        <Disclosure summary=name>
            <Block class="rows"><Repeat count=move || figures.read().len() row /></Block>
        </Disclosure>
    }
}

/// A best is a button, which opens its game.
#[component]
fn FigureRow(table: Table, figure: Figure) -> AnyView {
    let day = figure
        .game
        .as_ref()
        .map(|(_, started)| clock::day(*started));
    let details = [Some(said(&figure.made)), day].into_iter().flatten();
    let details = join(details.filter(|detail| !detail.is_empty()), " · ");
    let cells = move || {
        view! {
            <Block class="row-main">
                <Text class="figure-name" text=said(&figure.measure) />
                <Text class="hint" text=details />
            </Block>
            <Text class="row-points" text=language().digits(&figure.value) />
        }
    };

    let open_game = game_opener(table);
    let row = match figure.game {
        Some((key, _)) => view! {
            <Button look=Look::Bare class="row-button" on_press=move || open_game.run(key.clone())>{cells()}</Button>
        }.into_any(),
        None => view! { <Block class="row-button">{cells()}</Block> }.into_any(),
    };
    view! { <Block class="row">{row}</Block> }.into_any()
}

/// Closes the records, and opens the game with a key.
fn game_opener(table: Table) -> Callback<String> {
    let dialogs = expect_context::<OpenDialogs>();
    let tables = expect_context::<Tables>();

    Callback::new(move |key: String| {
        let open = for_the_page(|| {
            Callback::new(move |()| {
                let key = key.clone();
                spawn(async move { table.visit(&key).await });
                scroll_to_top();
            })
        });
        dialogs.close_all();
        tables.before_leaving(&[table], open);
    })
}

/// Its colours are no seat's, since the two change seats from game to game.
fn course(rivalry: Option<Rivalry>) -> Chart {
    let players = rivalry
        .iter()
        .flat_map(|rivalry| rivalry.names.iter().zip(rivalry.course()));
    let line = |((name, values), colour): ((&String, Vec<i32>), Colour)| Line {
        name: name.clone(),
        colour,
        values,
    };
    Chart::Lines {
        title: t!(games_won_over_time).to_owned(),
        lines: players
            .zip([Colour::Gold, Colour::Violet])
            .map(line)
            .collect(),
    }
}
