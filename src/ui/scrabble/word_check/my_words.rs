//! Words that the player has added. Every check counts them, whichever list is in use.

use leptos::prelude::*;
use tilepeg::scrabble::TileSet;
use tilepeg::scrabble::word_list::missing_word;

use super::{Checking, WordLists};
use crate::ui::browser::task::spawn;
use crate::ui::browser::word_shelf;
use crate::ui::widgets::{Block, Button, Heading, Icon, Repeat, Toast, When};

/// Offered for a word that is missing.
#[component]
pub fn AddToMyWords(checking: Checking) -> impl IntoView {
    let editor = Editor::new();
    let missing = move || {
        let outcome = checking.outcome.read();
        let word = missing_word(&outcome.judgement()?.verdict)?;
        Some(word.to_owned())
    };
    let label = move || t!(add_word_to_my, word = missing().unwrap_or_default());
    let add = move || {
        if let Some(word) = missing() {
            editor.set_listed(word_shelf::my_words_key(&checking.set.read()), word, true);
        }
    };

    view! {
        <When is=move || missing().is_some()>
            <Button icon=Icon::Plus label on_press=add />
        </When>
    }
}

#[component]
pub fn MyWords(set: Signal<TileSet>) -> impl IntoView {
    let editor = Editor::new();
    // While they are read again, those from before stay, so that nothing jumps.
    let words =
        Memo::new(
            move |before: Option<&Vec<String>>| match editor.lists.my_words(&set.read()) {
                Ok(words) => words.words().iter().map(ToString::to_string).collect(),
                Err(_) => before.cloned().unwrap_or_default(),
            },
        );

    let row = move |index: usize| {
        let word = move || words.read().get(index).cloned().unwrap_or_default();
        let remove = move || {
            let (key, word) = (word_shelf::my_words_key(&set.read()), word());
            editor.set_listed(key.clone(), word.clone(), false);
            let removed = t!(removed_word, word);
            let bring_back = move || editor.set_listed(key.clone(), word.clone(), true);
            editor.toast.say_with_undo(&removed, bring_back);
        };
        let name = move || t!(remove_word, word = word());
        view! { <Button icon=Icon::Close label=word name removes_row=true on_press=remove /> }
            .into_any()
    };

    view! {
        <When is=move || !words.read().is_empty()>
            <Heading text=t!(my_words) />
            <Block class="my-words">
                <Repeat count=move || words.read().len() row />
            </Block>
        </When>
    }
}

#[derive(Clone, Copy)]
struct Editor {
    lists: WordLists,
    toast: Toast,
}

impl Editor {
    fn new() -> Self {
        Self {
            lists: WordLists::get(),
            toast: expect_context(),
        }
    }

    fn set_listed(self, key: String, word: String, is_listed: bool) {
        spawn(async move {
            if word_shelf::set_listed(key, word, is_listed).await.is_err() {
                self.toast.refuse(t!(list_not_stored));
            }
            self.lists.changed();
        });
    }
}
