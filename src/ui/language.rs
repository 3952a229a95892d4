//! The language of the page. It is settled before anything is shown, and a change reloads the page.

use std::cell::OnceCell;

use js_sys::{Array, Intl, Object};
use leptos::prelude::*;
use leptos::wasm_split::SplitLoaderError;
use tilepeg::wording::{Language, Say};

/// A message of lang/en.ftl, in the page's language: see [`tilepeg::say`].
macro_rules! t {
    ($($message:tt)+) => { tilepeg::say!($crate::ui::language::language(), $($message)+) };
}

/// Each language is a part of its own, so that a reader fetches only one.
macro_rules! languages {
    ($($part:ident: $tag:literal, $name:literal;)+) => {
        /// Each one's tag, and its name in itself. The first is for readers of none of them.
        pub const LANGUAGES: &[(&str, &str)] = &[$(($tag, $name)),+];

        async fn fetch(tag: &str) -> Result<&'static str, SplitLoaderError> {
            $(
                #[cfg(not(debug_assertions))]
                #[leptos::wasm_split::wasm_split($part, wasm_split_path = leptos::wasm_split, fallible)]
                fn $part() -> Result<&'static str, SplitLoaderError> {
                    Ok(include_str!(concat!(env!("OUT_DIR"), "/", $tag, ".json")))
                }

                #[cfg(debug_assertions)]
                async fn $part() -> Result<&'static str, SplitLoaderError> {
                    Ok(include_str!(concat!(env!("OUT_DIR"), "/", $tag, ".json")))
                }

                if tag == $tag {
                    return $part().await;
                }
            )+
            Ok("")
        }
    };
}

languages! {
    language_en: "en", "English";
    language_de: "de", "Deutsch";
    language_fr: "fr", "Français";
    language_es: "es", "Español";
}

thread_local! {
    static LANGUAGE: OnceCell<Language> = const { OnceCell::new() };
}

pub fn language() -> Language {
    // Nothing is shown before `load`, so no reader meets a language without words.
    LANGUAGE.with(|language| *language.get_or_init(|| Language::new("", "", plural_form)))
}

pub fn said(fact: &impl Say) -> String {
    fact.say(language())
}

/// Our tag for one such as `de-AT`, if we have that language.
pub fn known(tag: &str) -> Option<&'static str> {
    let wanted = tag.split(['-', '_']).next()?;
    LANGUAGES
        .iter()
        .map(|&(tag, _)| tag)
        .find(|tag| tag.eq_ignore_ascii_case(wanted))
}

/// Takes the first language that can be fetched of those `wanted`, the browser's, and then all of ours.
/// Offline, that may be only the one last read.
pub async fn load(wanted: [String; 2]) -> Option<()> {
    let of_browser = window().navigator().languages();
    let asked_for = wanted
        .into_iter()
        .chain(of_browser.iter().filter_map(|tag| tag.as_string()))
        .filter_map(|tag| known(&tag));

    for tag in asked_for.chain(LANGUAGES.iter().map(|&(tag, _)| tag)) {
        if let Ok(messages) = fetch(tag).await {
            LANGUAGE.with(|language| _ = language.set(Language::new(tag, messages, plural_form)));
            return document()
                .document_element()?
                .set_attribute("lang", tag)
                .ok();
        }
    }
    None
}

fn plural_form(tag: &str, number: i64) -> String {
    let rules = Intl::PluralRules::new(&Array::of1(&tag.into()), &Object::new());
    rules.select(number as f64).into()
}
