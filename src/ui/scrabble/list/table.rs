//! The scored words, a page at a time. A row opens its word in the Word view.

use leptos::prelude::*;
use tilepeg::formats::list::{Order, Row};

use super::List;
use super::state::Settings;
use crate::ui::language::language;
use crate::ui::state::App;
use crate::ui::widgets::{Binding, Block, Button, Choice, Messages, Repeat, Text, notices};

const PAGE_SIZE: usize = 25;

/// The page on show.
#[derive(Clone, PartialEq)]
struct Page {
    number: usize,
    is_last: bool,
    range: String,
    rows: Vec<Row>,
}

impl Page {
    fn of(list: List) -> Self {
        let Settings { order, page } = list.settings.get();
        let results = &list.scoring.scored.read().results;
        let count = results.count(order);

        // Another tile set may leave fewer notes than there were.
        let last = count.saturating_sub(1) / PAGE_SIZE;
        let number = page.min(last);
        let first = number * PAGE_SIZE;
        let rows = results.page(order, first, PAGE_SIZE);

        let range = match count {
            0 => t!(no_notes).to_owned(),
            _ => t!(
                first_to_last_count,
                count,
                first = first + 1,
                last = first + rows.len()
            ),
        };
        Self {
            number,
            is_last: number == last,
            range,
            rows,
        }
    }
}

#[component]
pub fn ScoredTable(list: List) -> AnyView {
    let page = Memo::new(move |_| Page::of(list));
    let turn_to = move |page| {
        list.adjust(Settings {
            page,
            ..list.settings.get()
        })
    };
    let back = move || turn_to(page.get().number.saturating_sub(1));
    let next = move || turn_to(page.get().number + 1);

    let order = Binding::new(
        move || list.settings.get().order,
        move |order| list.rearrange(|settings| settings.order = order),
    );
    let orders = vec![
        (Order::Score, t!(by_score)),
        (Order::Input, t!(as_given)),
        (Order::Noted, t!(notes)),
    ];
    let row = move |index| view! { <ScoredRow page index /> }.into_any();

    view! {
        <Messages messages=move || notices(list.scoring.scored.read().results.notices(language())) />
        <Choice label=t!(order) options=orders value=order />
        <div class="pager">
            <Button label=t!(back) repeats=true disabled=move || page.read().number == 0 on_press=back />
            <span role="status"><Text class="hint" text=move || page.read().range.clone() /></span>
            <Button label=t!(next) repeats=true disabled=move || page.read().is_last on_press=next />
        </div>
        <ol class="rows words">
            <Repeat count=move || page.read().rows.len() row />
        </ol>
    }
    .into_any()
}

#[component]
fn ScoredRow(page: Memo<Page>, index: usize) -> impl IntoView {
    let scored = List::get().scoring.scored;
    let tiles = App::get().inputs.tiles;
    let row = move || page.read().rows.get(index).cloned().unwrap_or_default();
    let points = move || {
        row()
            .total
            .map(|total| total.to_string())
            .unwrap_or_default()
    };
    // A row with no score has no link.
    let address = move || {
        let mut link = scored.read().results.link(&row())?;
        tiles.read().write(&mut link);
        Some(link.to_string())
    };

    view! {
        <li class="row">
            <a class="row-button" href=address>
                <Block class="row-main">
                    <Text class="strong" text=move || row().word />
                    <Text class="hint" text=move || row().owner() />
                    <Text class="hint" text=move || row().note_in_words(language()) />
                </Block>
                <Text class="row-points" text=points />
            </a>
        </li>
    }
}
