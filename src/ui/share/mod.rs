//! The Share button and its dialog: a result as a message, in a blog, or as a picture.

mod actions;
mod embed;
mod message;
mod picture;
mod qr;

pub use actions::CalculatorActions;
pub use embed::EmbedPanel;
pub use message::{Copied, CopyButton, MessageButtons};
pub use picture::PicturePanel;
pub use qr::qr_code;

use leptos::prelude::*;
use tilepeg::formats::link::{Embed, Link};
use tilepeg::text::join;

use super::browser::history;
use super::chart::Picture;
use super::state::App;
use super::widgets::{Button, Choice, Dialog, Fetched, Icon, Look, Switch, When, part};

/// A calculator's answer, or its question, as others are to see it. Neither follows what the
/// player has on show.
#[derive(Clone, Copy)]
pub struct Shareable {
    /// Empty while there is nothing to tell or to ask.
    text: Signal<String>,
    /// It is painted only when it is read.
    picture: Signal<Option<Picture>>,
    /// How the player did at it, to follow the text in a message.
    result: Signal<Option<String>>,
}

impl Shareable {
    pub fn new(
        text: impl Fn() -> String + Send + Sync + 'static,
        picture: impl Fn() -> Option<Picture> + Send + Sync + 'static,
    ) -> Self {
        Self {
            text: Signal::derive(text),
            picture: Signal::derive(picture),
            result: Signal::default(),
        }
    }

    pub fn with_result(self, result: impl Fn() -> Option<String> + Send + Sync + 'static) -> Self {
        Self {
            result: Signal::derive(result),
            ..self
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

fn forms() -> Vec<(Form, &'static str)> {
    vec![
        (Form::Frame(Embed::Card), t!(card)),
        (Form::Frame(Embed::Calculator), t!(calculator)),
        (Form::Picture, t!(picture)),
    ]
}

#[component]
fn Share(link: Signal<Link>, answer: Shareable, question: Option<Shareable>) -> impl IntoView {
    let open = RwSignal::new(false);

    view! {
        <Button icon=Icon::Share label=t!(share) look=Look::Bare class="action" on_press=move || open.set(true) />
        <Dialog title=t!(share) open>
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

    let message = move || {
        join(
            [summary.get()].into_iter().chain(shared().result.get()),
            "\n",
        )
    };
    let is_new_each_day = RwSignal::new(false);
    let each_day = move || link.read().each_day().filter(|_| as_puzzle.get());
    let posted = move || each_day().filter(|_| is_new_each_day.get());
    let posted_link = Signal::derive(move || posted().unwrap_or_else(|| link.get()));
    let title = Signal::derive(move || {
        posted().map_or_else(|| summary.get(), |_| t!(puzzle_day).to_owned())
    });

    // A frame has no room for the preview of another.
    let offers_frames = !App::get().embedded;
    let form = RwSignal::new(if offers_frames {
        Form::Frame(Embed::Card)
    } else {
        Form::Picture
    });
    let panel = move || match form.get() {
        Form::Frame(embed) => {
            view! { <EmbedPanel embed summary=title link=posted_link /> }.into_any()
        }
        Form::Picture => view! { <PicturePanel picture /> }.into_any(),
    };

    view! {
        <MessageButtons summary=message url=move || format!("{}{}", history::page_url(), link.get()) />
        <When is=question.is_some()>
            <Switch label=t!(as_a_puzzle) on=as_puzzle />
        </When>
        <When is=offers_frames>
            <Choice label=t!(in_a_post) options=forms() value=form />
        </When>
        <When is=move || each_day().is_some() && form.get() != Form::Picture>
            <Choice label=t!(which_puzzle) options=vec![(false, t!(this_day)), (true, t!(new_each_day))] value=is_new_each_day />
        </When>
        {panel}
    }
}
