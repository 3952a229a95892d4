//! The two controls that say how a list is to be read.

use leptos::prelude::*;
use tilepeg::formats::list::{Header, Switches, Take};

use crate::ui::widgets::{Binding, Block, Choice, Text};

#[component]
pub fn ListSwitches(#[prop(into)] switches: Binding<Switches>) -> AnyView {
    let take = Binding::new(
        move || switches.get().take,
        move |take| {
            switches.set(Switches {
                take,
                ..switches.get()
            })
        },
    );
    let header = Binding::new(
        move || switches.get().header,
        move |header| {
            switches.set(Switches {
                header,
                ..switches.get()
            })
        },
    );

    let takes = vec![
        (None, t!(auto)),
        (Some(Take::Every), t!(every_word)),
        (Some(Take::First), t!(first_word)),
    ];
    let headers = vec![
        (None, t!(auto)),
        (Some(Header::Present), t!(header)),
        (Some(Header::Absent), t!(no_header)),
    ];

    view! {
        <Block class="list-switches">
            <Text class="hint" text=t!(from_each_line) />
            <Choice label=t!(from_each_line) options=takes value=take />
            <Text class="hint" text=t!(at_the_top) />
            <Choice label=t!(at_the_top) options=headers value=header />
        </Block>
    }
    .into_any()
}
