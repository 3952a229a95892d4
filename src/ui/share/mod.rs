//! The Share button and its dialog: a result as a message, in a blog, or as a picture.

mod actions;
mod embed;
mod message;
mod picture;

pub use actions::CalculatorActions;
pub use message::{CopyButton, MessageButtons};
pub use picture::PicturePanel;

use leptos::prelude::*;
use tilepeg::shell::link::{Embed, Link};

use super::browser::history;
use super::chart::Picture;
use super::state::App;
use super::widgets::{Button, Choice, Dialog, Fetched, Icon, Look, Switch, When, part};
use embed::EmbedPanel;

/// A calculator's answer, or its question, as others are to see it. Neither follows what the
/// player has on show.
#[derive(Clone, Copy)]
pub struct Shareable {
    /// Empty while there is nothing to tell or to ask.
    text: Signal<String>,
    /// It is painted only when it is read.
    picture: Signal<Option<Picture>>,
}

impl Shareable {
    pub fn new(
        text: impl Fn() -> String + Send + Sync + 'static,
        picture: impl Fn() -> Option<Picture> + Send + Sync + 'static,
    ) -> Self {
        Self {
            text: Signal::derive(text),
            picture: Signal::derive(picture),
        }
    }

    fn is_empty(self) -> bool {
        self.text.read().is_empty()
    }
}

/// The form in which a result goes into a post.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Frame(Embed),
    Picture,
}

const FORMS: [(Form, &str); 3] = [
    (Form::Frame(Embed::Card), "Card"),
    (Form::Frame(Embed::Calculator), "Calculator"),
    (Form::Picture, "Picture"),
];

#[component]
fn Share(link: Signal<Link>, answer: Shareable, question: Option<Shareable>) -> impl IntoView {
    let open = RwSignal::new(false);

    view! {
        <Button icon=Icon::Share label="Share" look=Look::Bare class="action" on_press=move || open.set(true) />
        <Dialog title="Share" open>
            <Fetched part=move || share(link, answer, question) />
        </Dialog>
    }
}

part!(share(link: Signal<Link>, answer: Shareable, question: Option<Shareable>) => view! { <ShareForms link answer question /> });

#[component]
fn ShareForms(link: Signal<Link>, answer: Shareable, question: Option<Shareable>) -> impl IntoView {
    let question = question.filter(|question| !untrack(|| question.is_empty()));
    let as_puzzle = RwSignal::new(question.is_some() && link.read_untracked().is_puzzle());
    let shared = move || question.filter(|_| as_puzzle.get()).unwrap_or(answer);
    let summary = Signal::derive(move || shared().text.get());
    let picture = Signal::derive(move || match shared() {
        shared if shared.is_empty() => None,
        shared => shared.picture.get(),
    });
    let link = Signal::derive(move || match as_puzzle.get() {
        true => link.read().posed(),
        false => link.read().solved(),
    });

    // A frame has no room for the preview of another.
    let offers_frames = !App::get().embedded;
    let form = RwSignal::new(if offers_frames {
        FORMS[0].0
    } else {
        Form::Picture
    });
    let panel = move || match form.get() {
        Form::Frame(embed) => view! { <EmbedPanel embed summary link /> }.into_any(),
        Form::Picture => view! { <PicturePanel picture /> }.into_any(),
    };

    view! {
        <MessageButtons summary url=move || format!("{}{}", history::page_url(), link.get()) />
        <When is=question.is_some()>
            <Switch label="As a puzzle" on=as_puzzle />
        </When>
        <When is=offers_frames>
            <Choice label="In a post" options=FORMS.to_vec() value=form />
        </When>
        {panel}
    }
}
