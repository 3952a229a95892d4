//! Settling a challenge, or changing how one was settled.

use leptos::prelude::*;
use tilepeg::calculator::scrabble::Spot;
use tilepeg::scrabble::game::{Action, EndRule, Entry, Objection, Ruling};
use tilepeg::table::Seat;
use tilepeg::text;

use super::adjust::PointsForm;
use super::keeper::Keeper;
use crate::ui::game::SeatChoice;
use crate::ui::language::said;
use crate::ui::scrabble::word_check::WordCheck;
use crate::ui::widgets::{Block, Button, Disclosure, Text, TextField, Toast, When};

/// The bonuses that tournaments give for a challenge that fails.
const BONUSES: [u8; 2] = [5, 10];
/// What a challenge that fails costs its challenger, at tables that take points for it.
const PENALTY: u16 = 10;

#[component]
pub fn ChallengeForm(
    keeper: Keeper,
    spot: Spot,
    /// The one that is being corrected.
    #[prop(optional)]
    ruling: Option<Ruling>,
) -> AnyView {
    let state = spot.state(&keeper.game.read_untracked());
    let Some(last) = state.last_play() else {
        return view! { <Text class="remark" text=said(&Objection::NothingToChallenge) /> }
            .into_any();
    };
    let toast = expect_context::<Toast>();
    let player = last.seat();
    let words = RwSignal::new(last.word_list().to_owned());
    let challenger = ruling.and_then(Ruling::challenger);
    let challenger = RwSignal::new(challenger.unwrap_or(state.next_after(player)));
    let others: Vec<Seat> = state.playing().filter(|&seat| seat != player).collect();
    let has_choice = others.len() > 1;
    let others = Signal::stored(others);
    let is_tournament = keeper.game.read_untracked().setup().end_rule() == EndRule::Tournament;
    let had_penalty = !matches!(ruling, None | Some(Ruling::Upheld | Ruling::NoPenalty));
    let shows_penalties = RwSignal::new(is_tournament || had_penalty);

    let settle = move |ruling| {
        keeper.put(spot, &Entry::new(player, Action::Challenged(ruling)));
    };
    let take_penalty = move || {
        settle(Ruling::LosesPoints {
            challenger: challenger.get(),
            points: PENALTY,
        });
    };
    let for_the_turn = move |points: u8| {
        view! { <Button label=format!("+{points}") on_press=move || settle(Ruling::Bonus(points.into())) /> }
    };
    let for_each_word = move |points: u8| {
        let press = move || {
            let words = u8::try_from(text::words(&words.get()).count()).unwrap_or(u8::MAX);
            settle(Ruling::BonusForEachWord { points, words });
        };
        view! { <Button label=t!(points_a_word, points) on_press=press /> }
    };
    let other_bonus = move |points: i32| match u16::try_from(points) {
        Ok(bonus) => settle(Ruling::Bonus(bonus)),
        Err(_) => toast.refuse(t!(bonus_cannot_less_than)),
    };

    view! {
        <TextField label=t!(words_challenged) text=words />
        <WordCheck set=keeper.set words />
        <Block class="buttons">
            <Button label=t!(take_the_play_off) on_press=move || settle(Ruling::Upheld) />
            <Button label=t!(it_stands) on_press=move || settle(Ruling::NoPenalty) />
        </Block>
        <Disclosure summary=t!(stands_with_penalty) open=shows_penalties>
            <When is=has_choice>
                <Text class="hint" text=t!(challenged_by) />
                <SeatChoice table=keeper.play.table label=t!(challenger) seat=challenger among=others />
            </When>
            <Block class="buttons">
                <Button
                    label=move || t!(name_loses_a_turn, name = keeper.name(challenger.get()))
                    on_press=move || settle(Ruling::LosesTurn(challenger.get()))
                />
                <Button
                    label=move || t!(name_loses_points, name = keeper.name(challenger.get()), points = PENALTY)
                    on_press=take_penalty
                />
            </Block>
            <Text class="hint" text=move || t!(or_name_gains, name = keeper.name(player)) />
            <Block class="buttons">
                {BONUSES.into_iter().map(for_the_turn).collect_view()}
                {BONUSES.into_iter().map(for_each_word).collect_view()}
            </Block>
            <When is={spot != Spot::End}>
                <PointsForm label=t!(another_bonus) verb=t!(save) on_points=other_bonus />
            </When>
        </Disclosure>
    }
    .into_any()
}
