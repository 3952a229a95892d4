//! The choice of the columns that hold a table's words.

use leptos::prelude::*;
use tilepeg::formats::list::{Header, Switches, column_name};
use tilepeg::text::{capitalised, excerpt};

use super::List;
use crate::ui::widgets::{Button, Group, Look, Repeat, Text, When};

/// On the stage, so that a column stays under the finger as the answer comes in below it.
#[component]
pub fn ColumnChoice(list: List) -> impl IntoView {
    let scored = list.scoring.scored;
    let heading = Memo::new(move |_| scored.read().heading.clone().unwrap_or_default());
    let switches = move || list.source.read().switches.clone();

    let column = move |place: usize| {
        let name = move || {
            let name = heading.read().names.get(place).cloned().unwrap_or_default();
            excerpt(&capitalised(&column_name(&name, place)))
        };
        let is_chosen = move || heading.read().word_columns.contains(&place);
        let toggle = move || {
            let mut word_columns = heading.get().word_columns;
            match is_chosen() {
                true => word_columns.retain(|&other| other != place),
                false => word_columns.push(place),
            }
            list.set_switches(Switches {
                word_columns,
                ..switches()
            });
        };
        view! { <Button label=name pressed=is_chosen on_press=toggle /> }.into_any()
    };
    let take_all = move || {
        list.set_switches(Switches {
            header: Some(Header::Absent),
            ..Switches::default()
        });
    };

    view! {
        <When is=move || heading.read().needs_owner>
            <Text class="strong" text=t!(which_columns_hold_words) />
            <Group class="choice" label=t!(columns_with_words)>
                <Repeat count=move || heading.read().names.len() row=column />
            </Group>
        </When>
        <When is=move || scored.read().is_asking()>
            <Button label=t!(no_table_score_every) look=Look::Quiet on_press=take_all />
        </When>
    }
}
