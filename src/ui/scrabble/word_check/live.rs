//! The Word view's check, which stays on once it has been asked for.

use leptos::prelude::*;
use tilepeg::scrabble::TileSet;
use tilepeg::text::join;

use super::list_choice::ListChoice;
use super::my_words::MyWords;
use super::{Checking, FullVerdict, ListTrouble, WordLists, WordNotes};
use crate::ui::browser::profile;
use crate::ui::state::App;
use crate::ui::widgets::{Block, Button, Dialog, Disclosure, Fetched, Look, Text, When, part};

#[derive(Clone, Copy)]
pub struct LiveCheck {
    set: Signal<TileSet>,
    word: Signal<String>,
    is_on: RwSignal<bool>,
    is_dialog_open: RwSignal<bool>,
    /// What to show beside the total, once the check's own code has arrived.
    brief: RwSignal<Option<Signal<Brief>>>,
    /// A frame neither recalls nor remembers, so it fetches nothing unasked.
    remembers: bool,
}

#[derive(Clone, Default, PartialEq)]
struct Brief {
    text: String,
    mark: &'static str,
    is_verdict: bool,
}

impl LiveCheck {
    pub fn new(set: Signal<TileSet>, word: Signal<String>) -> Self {
        let remembers = !App::get().embedded;
        Self {
            set,
            word,
            is_on: RwSignal::new(remembers && profile::get().checks_words == Some(true)),
            is_dialog_open: RwSignal::new(false),
            brief: RwSignal::new(None),
            remembers,
        }
    }

    fn turn(self, on: bool) {
        self.is_on.set(on);
        self.brief.set(None);
        self.is_dialog_open.set(false);
        if self.remembers {
            profile::change(|profile| profile.checks_words = Some(on));
        }
    }
}

/// One line beside the total: the offer of a check, and then its verdict, which opens the dialog.
#[component]
pub fn LiveVerdict(check: LiveCheck) -> impl IntoView {
    let brief = Memo::new(move |_| {
        check.brief.get().map_or_else(
            || {
                let text = if check.is_on.get() {
                    t!(checking)
                } else {
                    t!(check_the_word)
                };
                Brief {
                    text: text.to_owned(),
                    ..Brief::default()
                }
            },
            |brief| brief.get(),
        )
    });
    let text = move || brief.get().text;
    let press = move || match check.is_on.get() {
        true => check.is_dialog_open.set(true),
        false => check.turn(true),
    };

    view! {
        <Button look=Look::Bare class=move || format!("live-verdict marked {}", brief.read().mark) on_press=press>
            <When is=move || brief.read().is_verdict><Text test_id="verdict" text /></When>
            <When is=move || !brief.read().is_verdict><Text text /></When>
        </Button>
    }
}

/// Does the checking while that is on. It shows any failure, and holds the dialog.
#[component]
pub fn LiveChecker(check: LiveCheck) -> impl IntoView {
    view! {
        <When is=check.is_on>
            <Block class="contents live-checker"><Fetched part=move || word_check(check) /></Block>
        </When>
    }
}

part!(word_check(check: LiveCheck) => view! { <Checker check /> });

#[component]
fn Checker(check: LiveCheck) -> impl IntoView {
    let checking = Checking::new(check.set, check.word, true);
    check.brief.set(Some(Signal::derive(move || {
        let outcome = checking.outcome.read();
        Brief {
            text: outcome.brief(),
            mark: outcome.mark(),
            is_verdict: outcome.judgement().is_some(),
        }
    })));

    view! {
        <When is=move || !check.is_dialog_open.get()>
            <ListTrouble outcome=checking.outcome set=checking.set is_in_use=checking.is_asked />
        </When>
        <Dialog title=t!(word_check) open=check.is_dialog_open>
            <WordListChoices check checking />
        </Dialog>
    }
}

#[component]
fn WordListChoices(check: LiveCheck, checking: Checking) -> impl IntoView {
    let set = checking.set;

    view! {
        <FullVerdict checking test_id="full-verdict" />
        <WordNotes set word=checking.listed_word() />
        <TwoLetterWords checking />
        <MyWords set />
        <ListChoice set />
        <Button label=t!(turn_word_check_off) look=Look::Quiet on_press=move || check.turn(false) />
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
        Some(words) if words.is_empty() => t!(this_list_has_none).to_owned(),
        Some(words) => words,
        None => t!(they_come_with_list).to_owned(),
    };

    view! {
        <Disclosure summary=t!(two_letter_words)>
            <Text class="two-letter-words" text />
        </Disclosure>
    }
}
