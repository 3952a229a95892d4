//! The forms that add, insert and correct points.

use leptos::prelude::*;
use tilepeg::cribbage::game::amend::{Written, end_of_last_deal, entry_for};
use tilepeg::cribbage::game::{Entry, Kind, Step};
use tilepeg::cribbage::{Card, HandKind, Show};
use tilepeg::table::Seat;

use super::entries::{Form, Place, Scorer};
use crate::ui::cribbage::rank_pad::RankPad;
use crate::ui::game::{NoteField, SeatChoice};
use crate::ui::language::language;
use crate::ui::widgets::{
    ArrowKeys, Binding, Block, Button, Choice, Disclosure, Look, Messages, Select, Text, When,
    notices,
};

const COLUMNS: usize = 6;

/// What a form has been told so far. A tap on the points or the card ends it.
#[derive(Clone, Copy)]
struct Draft {
    scorer: Scorer,
    place: RwSignal<Place>,
    seat: RwSignal<Seat>,
    kind: RwSignal<Kind>,
}

impl Draft {
    fn new(scorer: Scorer, place: Place, seat: Seat, kind: Option<Kind>) -> Self {
        Self {
            scorer,
            place: RwSignal::new(place),
            seat: RwSignal::new(seat),
            kind: RwSignal::new(kind.unwrap_or(Kind::Pegging)),
        }
    }

    /// Before anything has happened in a deal, a crib or muggins is from the last one.
    fn choose_kind(self, kind: Kind) {
        self.kind.set(kind);
        let game = self.scorer.game();
        if let Some((end, _)) = end_of_last_deal(&game)
            && matches!(kind, Kind::Crib | Kind::Muggins)
            && self.place.get_untracked() == Place::Next
            && game.state().is_new_deal()
        {
            self.place.set(Place::Before(end));
        }
    }

    fn enter(self, points: u32) {
        let seat = self.seat.get();
        let kind = self.kind.get();
        let entry = match self.place.get() {
            Place::InsteadOf(old) => old.corrected(seat, kind, points),
            _ => entry_for(seat, kind, points),
        };

        if self.place.get() == Place::Next && entry == Entry::Heels {
            self.scorer
                .change(t!(change_his_heels), &|game| game.add_heels_for(seat));
        } else {
            self.scorer.enter(self.place.get(), entry);
        }
    }

    /// The rules say whose the crib, his heels and the point for a go are.
    fn names_a_player(self) -> bool {
        match (self.place.get(), self.kind.get()) {
            (Place::InsteadOf(old), _) if matches!(old.entry, Entry::Award(_)) => true,
            (Place::InsteadOf(old), _) if matches!(old.entry, Entry::AllGo | Entry::ForLast) => {
                false
            }
            (_, Kind::Crib) => false,
            (place, Kind::Heels) => place == Place::Next,
            _ => true,
        }
    }

    /// The count that it is, if it can be made from cards.
    fn step(self) -> Option<Step> {
        let kind = match self.kind.get() {
            Kind::Hand => HandKind::Hand,
            Kind::Crib => HandKind::Crib,
            _ => return None,
        };
        let seat = match (self.place.get(), kind) {
            (Place::Next, HandKind::Crib) => self.scorer.game().state().dealer(),
            _ => self.seat.get(),
        };
        Some(Step { seat, kind })
    }
}

#[component]
pub fn PointsForm(scorer: Scorer, seat: Seat, kind: Kind) -> impl IntoView {
    let draft = Draft::new(scorer, Place::Next, seat, Some(kind));

    // Once the crib has passed the deal, only the table knows which deal some points are from.
    draft.choose_kind(kind);
    let last_deal = end_of_last_deal(&scorer.game());
    let deals = last_deal.map(|(end, _)| {
        vec![
            (Place::Next, t!(this_deal)),
            (Place::Before(end), t!(last_deal)),
        ]
    });
    let whose_crib = move || {
        let dealer = match (draft.place.get(), last_deal) {
            (Place::Before(_), Some((_, dealer))) => dealer,
            _ => scorer.game().state().dealer(),
        };
        t!(it_is_name_crib, name = scorer.game().players().name(dealer))
    };

    view! {
        {deals.map(|options| view! { <Choice label=t!(deal) options value=draft.place /> })}
        <Player draft />
        <When is=move || draft.kind.get() == Kind::Crib>
            <Text class="strong" text=whose_crib />
        </When>
        <Points draft />
    }
}

#[component]
pub fn InsertionForm(scorer: Scorer, later: Written) -> impl IntoView {
    let draft = Draft::new(scorer, Place::Before(later.index), later.seat, None);

    view! {
        <Player draft />
        <CardOrPoints draft beside=later />
    }
}

#[component]
pub fn CorrectionForm(scorer: Scorer, old: Written) -> impl IntoView {
    let place = Place::InsteadOf(old);
    let draft = Draft::new(scorer, place, old.seat, old.entry.kind());
    let by_the_rules = move || scorer.enter(place, old.by_the_rules());

    view! {
        <NoteField note=scorer.note save=move || scorer.save_note(old) />
        <Player draft />
        <When is=old.entry.kind().is_some()>
            <CardOrPoints draft beside=old />
        </When>
        <Block class="buttons">
            <Button label=t!(save) on_press=move || draft.enter(old.points) />
            <Button label=t!(remove) on_press=move || scorer.remove(old) />
            <Button label=t!(insert_before) on_press=move || scorer.insert_before(old) />
            <When is=old.by_the_rules() != old.entry>
                <Button label=t!(score_by_the_rules) on_press=by_the_rules />
            </When>
        </Block>
    }
}

#[component]
fn Player(draft: Draft) -> impl IntoView {
    view! {
        <When is=move || draft.names_a_player()>
            <SeatChoice table=draft.scorer.play.table label=t!(player) seat=draft.seat />
        </When>
    }
}

/// Among laid cards, a card is likelier than points.
#[component]
fn CardOrPoints(draft: Draft, beside: Written) -> AnyView {
    let is_among_cards = matches!(
        beside.by_the_rules(),
        Entry::Lay { .. } | Entry::Go { .. } | Entry::AllGo
    );
    if !is_among_cards {
        return view! { <Points draft /> }.into_any();
    }

    let enter = move |entry| draft.scorer.enter(draft.place.get(), entry);
    let lay = move |card: Card| enter(Entry::lay(draft.seat.get(), card));
    let go = move || {
        enter(Entry::Go {
            seat: draft.seat.get(),
        })
    };
    view! {
        <RankPad on_card=lay on_go=go can_go=true />
        <Disclosure summary=t!(give_points_instead)>
            <Points draft />
        </Disclosure>
    }
    .into_any()
}

/// A key for every total. One that this kind of score cannot be is questioned first.
#[component]
fn Points(draft: Draft) -> AnyView {
    let kinds = Kind::ALL
        .iter()
        .map(|&kind| (kind, language().kind_name(kind).to_owned()))
        .collect();
    let doubt = move |points| {
        language().doubt_of_points(
            draft.kind.get(),
            draft.scorer.game().setup().rules(),
            points,
        )
    };
    let kind = Binding::new(
        move || draft.kind.get(),
        move |kind| draft.choose_kind(kind),
    );
    let tapped = RwSignal::new(None);

    let key = move |points: u32| {
        let is_as_written =
            matches!(draft.place.get(), Place::InsteadOf(old) if old.points == points);
        let class = move || match doubt(points) {
            _ if is_as_written => "as-written",
            Some(_) => "unlikely",
            None => "",
        };
        let tap = move || match doubt(points) {
            Some(_) => tapped.set(Some(points)),
            None => draft.enter(points),
        };
        view! { <Button label=points.to_string() class on_press=tap /> }
    };
    let question = move || match tapped.get().and_then(doubt) {
        Some(doubt) => notices([t!(doubt_count_again, doubt)]),
        None => Vec::new(),
    };
    let questioned = move || tapped.get().unwrap_or_default();
    let anyway = move || t!(peg_points_anyway, points = questioned());
    let count = move || {
        if let Some(step) = draft.step() {
            draft.scorer.ask(Form::Cards(draft.place.get(), step));
        }
    };

    view! {
        <Block class="kind-row">
            <Select label=t!(kind) class="unlabelled" options=kinds value=kind />
            <When is=move || draft.step().is_some()>
                <Button label=t!(count_the_cards) look=Look::Quiet on_press=count />
            </When>
        </Block>
        <Messages messages=question />
        <When is=move || !question().is_empty()>
            <Block class="buttons">
                <Button label=t!(peg_0) on_press=move || draft.enter(0) />
                <Button label=anyway on_press=move || draft.enter(questioned()) />
            </Block>
        </When>
        <ArrowKeys class="totals" label=t!(points) columns=COLUMNS>
            {(0..=Show::BEST).map(key).collect_view()}
        </ArrowKeys>
    }
    .into_any()
}
