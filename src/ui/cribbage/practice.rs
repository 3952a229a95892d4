//! Practice, in Hand, Discard and Pegging: deal, answer, see what was missed, next.

use leptos::prelude::*;
use tilepeg::calculator::cribbage::{Marked, Practice};
use tilepeg::formats::link::{Key, Link, TODAY, View};
use tilepeg::formats::profile::{PracticeRecord, Profile};

use crate::ui::browser::profile;
use crate::ui::browser::screen::{focus, scroll_to_top};
use crate::ui::language::language;
use crate::ui::state::App;
use crate::ui::widgets::{Block, Button, Disclosure, Look, Text, Toast, When};

/// What a view has on its stage, as practice sees it.
#[derive(Clone, PartialEq)]
pub struct Exercise {
    pub cards: String,
    pub is_asking: bool,
    pub answer: Option<Marked>,
}

#[derive(Clone, Copy)]
pub struct Practising {
    view: View,
    exercise: Memo<Exercise>,
    record: RwSignal<Practice>,
    deal: Callback<()>,
}

impl Practising {
    /// Only an exercise that was dealt counts, and leaving it in any way is giving up. A frame keeps no record.
    pub fn new(view: View, exercise: Memo<Exercise>, deal: Callback<()>) -> Self {
        let stored = move || record_in(&mut profile::get(), view).open();
        let is_embedded = App::get().embedded;
        let record = RwSignal::new(if is_embedded {
            Practice::default()
        } else {
            stored()
        });

        Effect::new(move |earlier: Option<Exercise>| {
            let now = exercise.get();
            let left = earlier.filter(|earlier| {
                earlier.is_asking && !(now.is_asking && now.cards == earlier.cards)
            });
            if let Some(left) = left.filter(|_| !is_embedded) {
                // Another tab may have added to it.
                let mut practice = stored();
                if practice.dealt == left.cards {
                    practice.take(
                        &left.cards,
                        now.answer.as_ref().filter(|_| now.cards == left.cards),
                    );
                    keep(view, &practice);
                    record.set(practice);
                }
            }
            now
        });

        let deal = Callback::new(move |()| {
            deal.run(());
            let mut practice = stored();
            practice.deal(exercise.get_untracked().cards);
            keep(view, &practice);
            record.set(practice);

            scroll_to_top();
            let answer = if view == View::Hand {
                ".question input"
            } else {
                ".slots .slot"
            };
            request_animation_frame(move || focus(answer));
        });
        Self {
            view,
            exercise,
            record,
            deal,
        }
    }

    /// Whether the stage has the answer to the latest exercise.
    fn is_answered(self) -> bool {
        let exercise = self.exercise.read();
        !exercise.is_asking
            && !exercise.cards.is_empty()
            && exercise.cards == self.record.read().latest
    }
}

fn record_in(profile: &mut Profile, view: View) -> &mut PracticeRecord {
    match view {
        View::Hand => &mut profile.hand_practice,
        View::Pegging => &mut profile.pegging_practice,
        _ => &mut profile.discard_practice,
    }
}

fn keep(view: View, practice: &Practice) {
    profile::change(|profile| *record_in(profile, view) = PracticeRecord::of(practice));
}

/// The record and the next exercise, once one has been answered.
#[component]
pub fn PracticeResult(practising: Practising) -> impl IntoView {
    let Practising {
        view,
        exercise,
        record,
        deal,
    } = practising;
    let remark = move || {
        exercise
            .get()
            .answer
            .filter(|_| view == View::Discard)
            .and_then(|answer| answer.what_the_best_keeps(language()))
            .unwrap_or_default()
    };

    let app = App::get();
    // Hand's cards may be the player's own, so they stay.
    let stop = move || match view {
        View::Hand => app.inputs.hand.write().set_counting(false),
        _ => app.edits(view).reset(),
    };
    let is_under_way =
        move || exercise.read().cards == record.read().dealt || practising.is_answered();
    let is_under_way = move || !exercise.read().cards.is_empty() && is_under_way();

    view! {
        <When is=is_under_way>
            <Block class="practice stack tight">
                <Block class="practice-line">
                    <Text class="strong" text=move || record.read().streaks(language()) />
                    <When is=move || practising.is_answered()>
                        <Button label=t!(next_hand) look=Look::Primary on_press=deal />
                    </When>
                    <Button label=t!(stop_practising) on_press=stop />
                </Block>
                <When is=move || practising.is_answered()>
                    <Text text=remark />
                    <Text class="hint" text=move || record.read().summary(language()) />
                    <When is=profile::is_unsaved>
                        <Text class="hint" text=t!(record_not_being_saved) />
                    </When>
                </When>
            </Block>
        </When>
    }
}

/// The way in, and the record so far.
#[component]
pub fn PracticeButtons(practising: Practising) -> impl IntoView {
    let Practising { view, record, .. } = practising;
    let toast = expect_context::<Toast>();
    let today = Link::new(view).with(Key::Day, TODAY).to_string();

    let store = move |practice: Practice| {
        keep(view, &practice);
        record.try_set(practice);
    };
    let start_afresh = move || {
        let before = record.get();
        store(Practice::default());
        toast.say_with_undo(t!(record_cleared), move || store(before.clone()));
    };

    view! {
        <Block class="buttons full-page-only">
            <Button label=t!(practise) on_press=practising.deal />
            {(view != View::Pegging).then(|| view! { <a class="button" href=today>{t!(hand_of_the_day)}</a> })}
        </Block>
        <When is=move || { record.read().answers > 0 }>
            <Disclosure summary=move || t!(my_practice, streak = record.read().streak, best = record.read().best_streak)>
                <Text text=move || record.read().summary(language()) />
                <Button label=t!(clear_the_record) look=Look::Quiet on_press=start_afresh />
            </Disclosure>
        </When>
    }
}
