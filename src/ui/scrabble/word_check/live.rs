//! The Word view's check, which stays on once it has been asked for.

use leptos::prelude::*;
use tilepeg::scrabble::TileSet;
use tilepeg::shell::text::join;

use super::list_choice::ListChoice;
use super::my_words::MyWords;
use super::{Checking, FullVerdict, ListTrouble, WordLists, WordNotes};
use crate::ui::browser::profile;
use crate::ui::state::App;
use crate::ui::widgets::{Button, Dialog, Disclosure, Fetched, Look, Text, When, part};

#[derive(Clone, Copy)]
pub struct LiveCheck {
    pub checking: Checking,
    is_dialog_open: RwSignal<bool>,
    /// A frame neither recalls nor remembers, so it fetches nothing unasked.
    remembers: bool,
}

impl LiveCheck {
    pub fn new(set: Signal<TileSet>, word: Signal<String>) -> Self {
        let remembers = !App::get().embedded;
        let is_on = remembers && profile::get().checks_words == Some(true);

        Self {
            checking: Checking::new(set, word, is_on),
            is_dialog_open: RwSignal::new(false),
            remembers,
        }
    }

    fn turn(self, on: bool) {
        self.checking.is_asked.set(on);
        self.is_dialog_open.set(false);
        if self.remembers {
            profile::change(|profile| profile.checks_words = Some(on));
        }
    }
}

/// One line beside the total: the offer of a check, and then its verdict, which opens the dialog.
#[component]
pub fn LiveVerdict(check: LiveCheck) -> impl IntoView {
    let checking = check.checking;
    let brief = move || checking.outcome.read().brief();
    let press = move || match checking.is_asked.get() {
        true => check.is_dialog_open.set(true),
        false => check.turn(true),
    };
    let class = move || format!("live-verdict marked {}", checking.outcome.read().mark());

    view! {
        <Button look=Look::Bare class on_press=press>
            <When is=move || checking.has_verdict()>
                <Text test_id="verdict" text=brief />
            </When>
            <When is=move || !checking.has_verdict()>
                <Text text=brief />
            </When>
        </Button>
    }
}

/// A failed download, on the stage. While the dialog is open, it is there instead.
#[component]
pub fn LiveFailure(check: LiveCheck) -> impl IntoView {
    view! {
        <When is=move || !check.is_dialog_open.get()>
            <ListTrouble outcome=check.checking.outcome set=check.checking.set is_in_use=check.checking.is_asked />
        </When>
    }
}

#[component]
pub fn WordListDialog(check: LiveCheck) -> impl IntoView {
    view! {
        <Dialog title="Word check" open=check.is_dialog_open>
            <Fetched part=move || word_lists(check) />
        </Dialog>
    }
}

part!(word_lists(check: LiveCheck) => view! { <WordListChoices check /> });

#[component]
fn WordListChoices(check: LiveCheck) -> impl IntoView {
    let checking = check.checking;
    let set = checking.set;

    view! {
        <FullVerdict checking test_id="full-verdict" />
        <WordNotes set word=checking.listed_word() />
        <TwoLetterWords checking />
        <MyWords set />
        <ListChoice set />
        <Button label="Turn the word check off" look=Look::Quiet on_press=move || check.turn(false) />
    }
}

#[component]
fn TwoLetterWords(checking: Checking) -> impl IntoView {
    let lists = WordLists::get();
    let words = move || {
        let set = checking.set.read();
        let list = lists.in_use(&set)?.id(&set)?;
        let words = lists.words(&list, 2).ok()?;
        Some(join(words.words(), " "))
    };
    let text = move || match words() {
        Some(words) if words.is_empty() => "This list has none.".to_owned(),
        Some(words) => words,
        None => "They come with the list, at the first check.".to_owned(),
    };

    view! {
        <Disclosure summary="Two-letter words">
            <Text class="two-letter-words" text />
        </Disclosure>
    }
}
