//! What there is to know of a listed word: its hooks, and what it means.

use leptos::prelude::*;
use tilepeg::scrabble::word_list::Hooks;
use tilepeg::scrabble::{Letter, TileSet};
use tilepeg::text::join;

use super::built_in::slurs_in;
use super::lists::WordLists;
use crate::ui::language::language;
use crate::ui::widgets::{Block, Text, When};

const MEANINGS: &str = include_str!("../built_in_words/en/two-letter-meanings.txt");

/// `word` is in the set's capitals. It fetches no list, and follows no link until that is tapped.
#[component]
pub fn WordNotes(set: Signal<TileSet>, #[prop(into)] word: Signal<String>) -> impl IntoView {
    let lists = WordLists::get();
    let meaning = move || match set.read().language() {
        "en" => meaning(&word.read()).map(|meaning| format!("{}: {meaning}.", word.read())),
        _ => None,
    };
    let hooks = move || {
        let hooks = hooks(lists, &set.read(), &word.read())?;
        let letters = |letters: &[Letter]| match letters {
            [] => t!(none).to_owned(),
            _ => join(letters, " "),
        };
        Some(t!(
            hooks_before_word_before,
            word = word.read(),
            before = letters(&hooks.before),
            after = letters(&hooks.after)
        ))
    };
    let address = move || {
        // Tiles have no capitals or accents, which the title of a page has. A search finds it without.
        let search = js_sys::encode_uri_component(&word.read().to_lowercase());
        let site = language().tag();
        format!("https://{site}.wiktionary.org/w/index.php?search={search}")
    };

    view! {
        <When is=move || !word.read().is_empty()>
            <Block class="word-notes">
                <Text test_id="meaning" text=move || meaning().unwrap_or_default() />
                <Text test_id="hooks" text=move || hooks().unwrap_or_default() />
                <a href=address target="_blank" rel="noopener noreferrer">
                    <Text text=move || t!(word_in_wiktionary, word = word.read()) />
                </a>
            </Block>
        </When>
    }
}

fn meaning(word: &str) -> Option<&'static str> {
    let mut entries = MEANINGS.lines().filter_map(|line| line.split_once(' '));
    entries.find(|entry| entry.0 == word).map(|entry| entry.1)
}

/// `None` until all of the list that it needs has been read.
fn hooks(lists: WordLists, set: &TileSet, word: &str) -> Option<Hooks> {
    let list = lists.in_use(set)?.id(set)?;
    let (my_words, withheld) = (lists.my_words(set).ok()?, slurs_in(&list));

    let mut is_whole = true;
    let hooks = Hooks::of(set, word, |longer| {
        let part = lists.words(&list, longer.chars().count());
        is_whole &= part.is_ok();
        let is_listed = part.is_ok_and(|part| part.contains(longer));
        (is_listed && !withheld.contains(longer)) || my_words.contains(longer)
    });
    is_whole.then_some(hooks)
}
