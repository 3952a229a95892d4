//! A game as a message, a link for another phone, a replay for a post, or a picture.

use leptos::prelude::*;
use tilepeg::formats::link::{Embed, Key, Link, View};
use tilepeg::formats::save::{AnyGame, Disclosed, SavedGame};
use tilepeg::text::join;

use super::Table;
use super::race::race;
use crate::ui::browser::{clock, files, history};
use crate::ui::chart::Easel;
use crate::ui::language::{language, said};
use crate::ui::share::{EmbedPanel, MessageButtons, PicturePanel, qr_code};
use crate::ui::state::App;
use crate::ui::widgets::{
    Binding, Block, Button, Choice, Dialog, Fetched, Messages, Select, Switch, Text, TextArea,
    When, notices, part,
};

const RACE_HEIGHT: f64 = 340.0;

/// Paints the open game's board. Each Game view provides one, as context.
#[derive(Clone, Copy)]
pub struct BoardPainter(pub Callback<Easel, Easel>);

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Phone,
    Post,
    Picture,
}

#[component]
pub(super) fn ShareDialog(
    table: Table,
    open: RwSignal<bool>,
    /// Sentences to follow the result in the message.
    #[prop(optional, into)]
    recap: Signal<Vec<String>>,
) -> impl IntoView {
    view! {
        <Dialog title=t!(share) open>
            <Fetched part=move || share_game(table, recap) />
        </Dialog>
    }
}

part!(share_game(table: Table, recap: Signal<Vec<String>>) => view! { <ShareForms table recap /> });

#[component]
fn ShareForms(table: Table, recap: Signal<Vec<String>>) -> impl IntoView {
    let saved = StoredValue::new(untrack(|| table.to_send(clock::now()))?);
    let summary = Signal::derive(move || {
        join(
            [language().summary(&table.sheet.read())]
                .into_iter()
                .chain(recap.get()),
            "\n",
        )
    });
    let url =
        Link::of_game(&saved.read_value()).map(|link| format!("{}{link}", history::page_url()));
    let url = StoredValue::new(url.map_err(|error| said(&error)));

    let form = RwSignal::new(Form::Phone);
    let mut forms = vec![
        (Form::Phone, t!(to_a_phone)),
        (Form::Post, t!(in_a_post)),
        (Form::Picture, t!(picture)),
    ];
    // A frame has no room for the preview of another.
    forms.retain(|&(form, _)| form != Form::Post || !App::get().embedded);
    let panel = move || match form.get() {
        Form::Phone => view! { <ToAPhone saved summary url=url.get_value() /> }.into_any(),
        Form::Post => untrack(|| view! { <InAPost saved /> }.into_any()),
        Form::Picture => view! { <GamePicture table /> }.into_any(),
    };

    Some(view! {
        <Choice label=t!(form) options=forms value=form />
        {panel}
    })
}

#[component]
fn ToAPhone(
    saved: StoredValue<SavedGame>,
    summary: Signal<String>,
    url: Result<String, String>,
) -> impl IntoView {
    let code = url.as_deref().ok().and_then(qr_code);
    let refusal = match (&url, &code) {
        (Err(too_long), _) => Some(too_long.clone()),
        (_, None) => Some(t!(game_too_long_for).to_owned()),
        _ => None,
    };
    let offers_file = refusal.is_some();
    let url = StoredValue::new(url.unwrap_or_default());
    let save = move || {
        let saved = saved.read_value();
        files::save(
            &join(saved.game.players().names(), " "),
            "txt",
            &saved.write(),
        );
    };

    view! {
        <MessageButtons summary url=url.get_value() />
        {code}
        <Messages messages=notices(refusal) />
        <When is=offers_file>
            <Button label=t!(save_game_as_file) on_press=save />
            <Text class="hint" text=t!(other_phone_opens_with) />
        </When>
        <When is=!url.read_value().is_empty()>
            <Text class="hint" text=t!(link_holds_whole_game) />
            <TextArea label=t!(link) read_only=true text=Binding::new(move || url.get_value(), drop) />
        </When>
    }
}

#[component]
fn InAPost(saved: StoredValue<SavedGame>) -> impl IntoView {
    let game = saved.get_value().game;
    let sheet = language().sheet(&game);
    let has_racks = matches!(&game, AnyGame::Scrabble(game) if game.log().iter().any(|entry| entry.rack().is_some()));
    let has_notes = sheet.lines.iter().any(|line| !line.note.is_empty());
    let title = format!("{}: {}", sheet.title, sheet.scoreline());

    // The other player may be among the readers of a game in progress.
    let racks = RwSignal::new(sheet.verdict.is_some());
    let notes = RwSignal::new(true);
    let start = RwSignal::new(0);
    let turns = sheet
        .lines
        .chunk_by(|one, next| one.entry == next.entry)
        .map(|lines| {
            let line = &lines[0];
            (
                line.entry + 1,
                format!(
                    "{}. {}: {}",
                    line.entry + 1,
                    sheet.name(line.side),
                    line.text
                ),
            )
        });
    let starts = [(0, t!(the_start).to_owned())]
        .into_iter()
        .chain(turns)
        .collect();

    let link = Memo::new(move |_| {
        let disclosed = Disclosed {
            racks: racks.get(),
            notes: notes.get(),
        };
        let link = Link::of_game(&saved.read_value().published(disclosed));
        link.map(|link| link.with(Key::Turn, &start.get().to_string()))
    });
    let view = View::of(game.kind());
    let posted = Signal::derive(move || link.get().unwrap_or(Link::new(view)));
    let summary = Signal::stored(title);

    view! {
        <Block class="buttons">
            <When is=has_racks><Switch label=t!(with_racks) on=racks /></When>
            <When is=has_notes><Switch label=t!(with_notes) on=notes /></When>
        </Block>
        <Select label=t!(start_at) options=starts value=start />
        <Messages messages=move || notices(link.get().err()) />
        <When is=move || link.read().is_ok()>
            <MessageButtons summary url=move || format!("{}{}", history::page_url(), posted.get()) />
            <EmbedPanel embed=Embed::Card summary link=posted />
        </When>
    }
}

#[component]
fn GamePicture(table: Table) -> impl IntoView {
    let BoardPainter(paint_board) = expect_context();
    let picture = Signal::derive(move || {
        let sheet = table.sheet.read();
        let result = sheet.verdict.as_deref().unwrap_or(t!(unfinished));
        let race = race(&sheet);

        let mut easel = Easel::new()?;
        easel.answer(
            "",
            &format!("{}: {}\n{result}", sheet.title, sheet.scoreline()),
        );
        let mut easel = paint_board.run(easel);
        let course = easel.take(Easel::ROOM, RACE_HEIGHT);
        easel.chart(course, &race);
        easel.legend(&race);
        easel.finish()
    });

    view! { <PicturePanel picture /> }
}
