//! A hand or crib, counted from its cards.

use leptos::prelude::*;
use tilepeg::calculator::Notices;
use tilepeg::calculator::cribbage::HandInput;
use tilepeg::cribbage::game::{Count, Entry, Step};
use tilepeg::cribbage::{Hand, HouseRules};
use tilepeg::formats::link::View;
use tilepeg::text::capitalised;

use super::entries::{Place, Scorer};
use crate::ui::cribbage::picker::{Deck, Picker, SlotRow, Slots};
use crate::ui::language::{language, said};
use crate::ui::state::{App, stored_rules};
use crate::ui::widgets::{Answer, Block, Button, Look, Messages, Switch, Text, Tone};

#[component]
pub fn CardsForm(scorer: Scorer, place: Place, step: Step) -> AnyView {
    let hand_view = App::get().inputs.hand;
    // The Hand view may be showing the rules of someone's link.
    let own = HandInput::read(&stored_rules(View::Hand), &mut Notices::default());
    let mut start = HandInput {
        game: scorer.game().setup().rules(),
        kind: step.kind,
        rules: own.rules,
        ..HandInput::default()
    };
    if let Some((hand, rules)) = cards_at(place) {
        start.set_slots(&hand.slots());
        start.rules = rules;
    } else if place == Place::Next {
        start.set_slots(&[None, None, None, None, scorer.game().state().starter()]);
    }

    let input = RwSignal::new(start);
    let reading = Memo::new(move |_| input.read().count());
    let hand = move || reading.read().hand;
    let total = move || reading.read().tally().total();
    let picker = Picker::new(
        move || reading.read().slots(),
        move |slots: Slots| input.write().set_slots(&slots),
    );

    let spoken = move || match hand().cards().next() {
        Some(_) => capitalised(&said(&reading.read().tally())),
        None => t!(
            pick_number_cards_and,
            number = language().spoken(hand().size() as u32)
        ),
    };
    // Only the deal under way knows which cards it has seen.
    let doubts = move || match language().doubt_of_hand(scorer.game().state(), hand()) {
        Some(doubt) if place == Place::Next => vec![(Tone::Remark, doubt)],
        _ => Vec::new(),
    };
    let peg = move || {
        let rules = input.read().rules;
        if place == Place::Next && rules != own.rules {
            hand_view.write().rules = rules;
        }
        scorer.enter(
            place,
            step.entry(Count::Cards {
                hand: hand(),
                rules,
            }),
        );
    };

    view! {
        <Block class="counting felt stack tight">
            <SlotRow picker has_starter=true />
            <Answer total=move || total().to_string()>
                <Text text=spoken />
            </Answer>
        </Block>
        <Messages messages=doubts />
        <Deck picker />
        <Button
            label=move || t!(peg_points, points = total())
            look=Look::Primary
            disabled=move || !hand().is_complete()
            on_press=peg
        />
        <Block class="buttons">
            <Switch label=t!(four_sevens) on=slice!(input.rules.four_sevens) />
            <Switch label=t!(no_nob_in_crib) on=slice!(input.rules.no_nob_in_crib) />
        </Block>
    }
    .into_any()
}

/// The cards of the entry that is being corrected, and the rules that they were counted by.
fn cards_at(place: Place) -> Option<(Hand, HouseRules)> {
    let Place::InsteadOf(old) = place else {
        return None;
    };
    let (Entry::Hand { count, .. } | Entry::Crib { count }) = old.by_the_rules() else {
        return None;
    };

    match count {
        Count::Cards { hand, rules } => Some((hand, rules)),
        _ => None,
    }
}
