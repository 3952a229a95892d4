//! The word check. It speaks only when asked, since it would give a bluff away.

mod built_in;
mod finding;
mod list_choice;
mod lists;
mod live;
mod my_words;
mod notes;
mod outcome;
mod own_list;

pub use finding::{Finding, FindingTrouble, Words};
pub use lists::WordLists;
pub use live::{LiveCheck, LiveChecker, LiveVerdict};
pub use notes::WordNotes;

use leptos::prelude::*;
use tilepeg::scrabble::TileSet;

use crate::ui::state::App;
use crate::ui::widgets::{Block, Button, Disclosure, Messages, Text, When, notices};
use list_choice::ListChoice;
use my_words::{AddToMyWords, MyWords};
use outcome::{Judgement, Outcome};

/// Some words, and what the check makes of them once it is asked.
#[derive(Clone, Copy)]
pub struct Checking {
    set: Signal<TileSet>,
    is_asked: RwSignal<bool>,
    outcome: Memo<Outcome>,
}

impl Checking {
    fn new(set: Signal<TileSet>, words: Signal<String>, is_asked: bool) -> Self {
        let lists = WordLists::get();
        let is_asked = RwSignal::new(is_asked);
        let outcome = Memo::new(move |_| match is_asked.get() {
            true => Outcome::of(lists, &set.read(), &words.read()),
            false => Outcome::Unasked,
        });

        Effect::new(move || {
            if matches!(*outcome.read(), Outcome::Downloading(_)) {
                lists.fetch_once(&set.read());
            }
        });
        Self {
            set,
            is_asked,
            outcome,
        }
    }

    /// Something that is said of a verdict, or nothing while there is none.
    fn told(self, tell: fn(&Judgement) -> String) -> Signal<String> {
        Signal::derive(move || {
            self.outcome
                .read()
                .judgement()
                .map(tell)
                .unwrap_or_default()
        })
    }

    /// The word, if there is just one, and it is listed and has no blank.
    fn listed_word(self) -> Signal<String> {
        self.told(
            |judgement| match &Vec::from_iter(judgement.verdict.words())[..] {
                [word] if judgement.verdict.all_listed() && !word.contains('?') => {
                    (*word).to_owned()
                }
                _ => String::new(),
            },
        )
    }

    fn has_verdict(self) -> bool {
        self.outcome.read().judgement().is_some()
    }

    /// How far a check has got, while it is under way.
    fn progress(self) -> String {
        match &*self.outcome.read() {
            outcome @ Outcome::Downloading(_) => outcome.brief(),
            _ => String::new(),
        }
    }
}

/// A button, and then one verdict for all the words, until they change.
#[component]
pub fn WordCheck(
    #[prop(into)] set: Signal<TileSet>,
    #[prop(into)] words: Signal<String>,
) -> AnyView {
    let lists = WordLists::get();
    let checking = Checking::new(set, words, false);
    let ask = move || {
        lists.retry();
        checking.is_asked.set(true);
    };

    Effect::new(move |earlier: Option<String>| {
        let words = words.get();
        if earlier.is_some_and(|earlier| earlier != words) {
            checking.is_asked.set(false);
        }
        words
    });

    view! {
        <Block class="stack">
            <Button label=t!(check_the_word_list) on_press=ask />
            <FullVerdict checking test_id="verdict" />
            <ListSettings set />
        </Block>
    }
    .into_any()
}

/// The verdict as the word is typed, and what there is to know of it.
#[component]
pub fn WordLookUp(set: Signal<TileSet>, #[prop(into)] words: Signal<String>) -> impl IntoView {
    let checking = Checking::new(set, words, true);

    view! {
        <When is=move || !words.read().trim().is_empty()>
            <FullVerdict checking test_id="verdict" />
            <WordNotes set word=checking.listed_word() />
        </When>
    }
}

#[component]
pub fn ListSettings(set: Signal<TileSet>) -> impl IntoView {
    view! {
        <Disclosure summary=t!(word_list)>
            <MyWords set />
            <ListChoice set />
        </Disclosure>
    }
}

/// The verdict as a sentence, or why there is none.
#[component]
fn FullVerdict(checking: Checking, test_id: &'static str) -> AnyView {
    let outcome = checking.outcome;
    let refusal = move || notices(outcome.read().refusal());

    view! {
        <Text class="hint" text=move || checking.progress() />
        <div class="messages" role="status">
            <When is=move || checking.has_verdict()>
                <div class="full-verdict" data-testid=test_id>
                    <Block class=move || format!("marked strong {}", outcome.read().mark())>
                        <Text text=checking.told(Judgement::sentence) />
                    </Block>
                    <Text class="hint" text=checking.told(|judgement| judgement.standing().to_owned()) />
                </div>
            </When>
        </div>
        <Messages messages=refusal />
        <ListTrouble outcome set=checking.set is_in_use=checking.is_asked />
        <AddToMyWords checking />
    }
    .into_any()
}

/// What went wrong with the list, and Retry.
#[component]
fn ListTrouble(
    outcome: Memo<Outcome>,
    set: Signal<TileSet>,
    #[prop(into)] is_in_use: Signal<bool>,
) -> impl IntoView {
    let lists = WordLists::get();
    // A blog's frame may have no storage, and its reader expects none.
    let is_embedded = App::get().embedded;
    let failure = move || {
        let lacks_own = !is_embedded && is_in_use.get() && lists.is_own_unreadable(&set.read());
        outcome
            .read()
            .failure()
            .or(lacks_own.then(|| t!(device_storage_could_not).to_owned()))
    };

    view! {
        <Messages messages=move || notices(failure()) />
        <When is=move || failure().is_some()>
            <Button label=t!(retry) on_press=move || lists.retry() />
        </When>
    }
}
