//! Ending the game: the leftover tiles, and what they do to the scores.

use leptos::prelude::*;
use leptos::slice;
use tilepeg::calculator::scrabble::{EndingInput, FinalScore};
use tilepeg::table::Seat;

use super::keeper::Keeper;
use super::setup::EndRuleChoice;
use crate::ui::language::{language, said};
use crate::ui::widgets::{
    Binding, Button, Group, Look, Messages, Sideways, Text, TextField, When, notices,
};

#[component]
pub fn EndingForm(keeper: Keeper) -> impl IntoView {
    let game = keeper.game.get_untracked();
    let input = RwSignal::new(EndingInput::of(&game));
    let preview = Memo::new(move |_| input.read().preview(&keeper.game.read()));
    let change = match game.state().is_over() {
        true => t!(change_new_ending),
        false => t!(change_the_ending),
    };

    let out_button = move |out: Option<Seat>| {
        view! {
            <Button
                label=move || out.map_or(t!(nobody).to_owned(), |seat| keeper.name(seat))
                pressed=move || input.read().out == out
                on_press=move || input.write().out = out
            />
        }
    };
    let candidates = game.state().playing().map(Some).chain([None]);
    let out_buttons = candidates.map(out_button).collect_view();
    let rack_field = move |seat| view! { <RackField keeper input seat /> };
    let rack_fields = game.state().playing().map(rack_field).collect_view();

    let messages = Signal::derive(move || match preview.get() {
        Ok(reading) => {
            let doubts = reading.doubts.into_iter();
            notices(doubts.map(|(name, doubt)| language().labelled(&name, &said(&doubt))))
        }
        Err(refusal) => notices([refusal]),
    });
    let rows = move || {
        let scores = preview.get().map_or(Vec::new(), |reading| reading.scores);
        let row = |score| view! { <ScoreRow score /> };
        scores.into_iter().map(row).collect_view()
    };
    let is_doubtful = move || preview.read().is_ok() && !messages.read().is_empty();
    let finish = move || {
        if keeper.play.change(change, |game| input.read().apply(game)) {
            keeper.close();
        }
    };

    view! {
        <Text class="hint" text=t!(who_went_out_choice) />
        <Group class="choice names" label=t!(who_went_out)>{out_buttons}</Group>
        {rack_fields}
        <Messages messages />
        <EndRuleChoice rule=slice!(input.rule) />
        <Sideways label=t!(final_scores)>
            <table class="figures">
                <tr>{[t!(player), t!(before), t!(tiles), t!(final_it)].map(|name| view! { <th scope="col">{name}</th> })}</tr>
                {rows}
            </table>
        </Sideways>
        <Button
            label=move || if is_doubtful() { t!(finish_anyway) } else { t!(finish) }
            look=Look::Primary
            disabled=move || preview.read().is_err()
            on_press=finish
        />
    }
}

#[component]
fn RackField(keeper: Keeper, input: RwSignal<EndingInput>, seat: Seat) -> impl IntoView {
    let label = move || t!(name_leftover_tiles, name = keeper.name(seat));
    let text = Binding::new(
        move || input.read().racks[seat].clone(),
        move |tiles| input.write().racks[seat] = tiles,
    );

    view! {
        <When is=move || input.read().out != Some(seat)>
            <TextField label placeholder=t!(blank_hint) text />
        </When>
    }
}

#[component]
fn ScoreRow(score: FinalScore) -> impl IntoView {
    let cells = [
        score.name,
        score.before.to_string(),
        format!("{:+}", score.change),
        score.after.to_string(),
    ];
    let cell = |text| view! { <td><Text text /></td> };

    view! { <tr>{cells.into_iter().map(cell).collect_view()}</tr> }
}
