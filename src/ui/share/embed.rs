//! The snippet that puts what is on the screen in a blog, with a preview.

use leptos::html::Iframe;
use leptos::prelude::*;
use tilepeg::formats::link::embed::{Frame, Site};
use tilepeg::formats::link::{Embed, Link, Theme};
use wasm_bindgen::JsCast;

use super::{Copied, CopyButton};
use crate::ui::browser::profile;
use crate::ui::browser::{events::listen, frame, history};
use crate::ui::language::language;
use crate::ui::widgets::{
    Binding, Choice, Disclosure, Keys, Messages, Switch, Text, TextArea, TextField, Tone, When,
    notices,
};

/// The most that the verdict on a reader's guess adds to an answer, in pixels.
const VERDICT_HEIGHT: u32 = 64;

#[component]
pub fn EmbedPanel(embed: Embed, summary: Signal<String>, link: Signal<Link>) -> impl IntoView {
    let theme = RwSignal::new(None);
    let fitting = RwSignal::new(true);
    let frame = Memo::new(move |_| Frame::new(&link.get(), embed, theme.get(), language().tag()));

    let is_local = Site::parse(&history::page_url()).is_none_or(|site| site.is_local());
    let public_address = RwSignal::new(match is_local {
        true => profile::get().public_address,
        false => String::new(),
    });
    if is_local {
        Effect::new(move || {
            profile::change(|profile| profile.public_address = public_address.get())
        });
    }
    let site = move || match public_address.read().trim() {
        "" => Site::parse(&history::page_url()),
        typed => Site::parse(typed),
    };

    // A frame without the script keeps one height, so a puzzle's must have room for its answer.
    let [opening_height, answer_height] = [None::<u32>; 2].map(RwSignal::new);
    let answered = Memo::new(move |_| frame.read().answered().map(|frame| frame.query()));
    let height = move || match answered.read().is_some() {
        true => Some(
            opening_height
                .get()?
                .max(answer_height.get()? + VERDICT_HEIGHT),
        ),
        false => opening_height.get(),
    };
    let snippet = Signal::derive(move || {
        let summary = summary.get();
        let title = summary
            .lines()
            .next()
            .unwrap_or(t!(tile_peg_score_calculator));
        match (site(), height()) {
            (Some(site), Some(height)) => site.snippet(&frame.get(), title, height, fitting.get()),
            _ => String::new(),
        }
    });

    let themes = || {
        vec![
            (None, t!(reader)),
            (Some(Theme::Light), t!(light)),
            (Some(Theme::Dark), t!(dark)),
        ]
    };

    view! {
        <CopyButton what=Copied::Snippet text=snippet />
        // A new address in the same frame would add to the tab's history.
        <For each=move || [frame.read().query()] key=String::clone let:query>
            <Preview query height=opening_height />
        </For>
        <div class="measured" inert=true>
            <For each=move || answered.get() key=String::clone let:query>
                <Preview query height=answer_height />
            </For>
        </div>
        <When is=is_local>
            <Messages messages=move || warnings(site()) />
            <TextField label=t!(public_address) placeholder="https://" keys=Keys::Address text=public_address />
        </When>
        <TextArea label=t!(snippet) read_only=true text=Binding::new(move || snippet.get(), drop) />
        <Text class="hint" text=t!(paste_into_your_post) />
        <Disclosure summary=t!(theme_and_script)>
            <Choice label=t!(theme_of_the_frame) options=themes() value=theme />
            <Switch label=t!(fit_frame_with_script) on=fitting />
        </Disclosure>
    }
}

/// It is as narrow as a blog's column gets, so the `height` that it settles at fits any column.
#[component]
fn Preview(query: String, height: RwSignal<Option<u32>>) -> impl IntoView {
    let preview = NodeRef::<Iframe>::new();
    height.set(None);

    listen(&window(), "message", move |event| {
        let Some(preview) = preview.get_untracked() else {
            return;
        };
        let Some(reported) = frame::reported_height(event.unchecked_ref(), &preview) else {
            return;
        };
        preview.set_height(&reported.to_string());

        // Once it has been tried, it is no longer what a reader will first see.
        let has_been_tried = document().active_element().as_ref() == Some(&preview);
        if !has_been_tried {
            height.set(Some(reported));
        }
    });

    view! { <iframe class="embed-preview" title=t!(preview) src=query node_ref=preview /> }
}

fn warnings(site: Option<Site>) -> Vec<(Tone, String)> {
    let warning = match site {
        None => t!(not_web_address_should),
        Some(site) if site.is_local() => {
            t!(readers_cannot_reach_local)
        }
        Some(_) => return Vec::new(),
    };
    notices([warning])
}
