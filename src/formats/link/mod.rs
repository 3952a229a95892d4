//! The page's address, which docs/links.md describes.
//!
//! A [`Link`] is a view and some named texts. Each calculator's input is read from one and written
//! to one.

mod address;
mod cribbage;
pub mod embed;
mod game;
mod key;
mod puzzle;
mod scrabble;
mod values;
mod view;

use std::fmt;

pub use address::{Address, Embed, Theme};
pub use game::GameInput;
pub use key::Key;
pub use view::View;

use crate::text::join;

/// As a `day`, it stands for whichever day the link is opened on.
pub const TODAY: &str = "today";

/// A view and its parameters. It displays as a query string, with its `?`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    view: View,
    params: Vec<(Key, String)>,
}

impl Link {
    pub fn new(view: View) -> Self {
        Self {
            view,
            params: Vec::new(),
        }
    }

    /// Reads the parameters that `view` has. Of a repeated one, the last counts.
    pub fn read(view: View, query: &str) -> Self {
        Self::read_keys(view, view.keys(), query)
    }

    fn read_keys(view: View, keys: &[Key], query: &str) -> Self {
        let mut link = Self::new(view);
        for (name, text) in form_urlencoded::parse(query.as_bytes()) {
            match keys
                .iter()
                .find(|key| key.name().eq_ignore_ascii_case(&name))
            {
                Some(Key::Kept) => link.add(Key::Kept, &text),
                Some(&key) => link.set(key, &text),
                None => {}
            }
        }
        link
    }

    pub fn view(&self) -> View {
        self.view
    }

    /// The key's text, which is empty if it is absent.
    pub fn get(&self, key: Key) -> &str {
        self.all(key).next().unwrap_or_default()
    }

    /// Every value of a key that may repeat.
    pub fn all(&self, key: Key) -> impl Iterator<Item = &str> {
        self.params
            .iter()
            .filter(move |param| param.0 == key)
            .map(|param| param.1.as_str())
    }

    /// The text of every parameter.
    pub fn values(&self) -> impl Iterator<Item = &str> {
        self.params.iter().map(|param| param.1.as_str())
    }

    /// The parameters in which this link differs from `other`.
    pub fn differences(&self, other: &Self) -> Vec<Key> {
        let keys = self.view.keys().iter().copied();
        keys.filter(|&key| !self.all(key).eq(other.all(key)))
            .collect()
    }

    /// Replaces the key's text. Empty text removes the key.
    pub fn set(&mut self, key: Key, text: &str) {
        self.params.retain(|param| param.0 != key);
        self.add(key, text);
    }

    #[must_use]
    pub fn with(mut self, key: Key, text: &str) -> Self {
        self.set(key, text);
        self
    }

    /// This link as it is to be read on a date such as `2026-12-26`.
    #[must_use]
    pub fn on(&self, date: &str) -> Self {
        match self.get(Key::Day).trim().eq_ignore_ascii_case(TODAY) {
            true => self.clone().with(Key::Day, date),
            false => self.clone(),
        }
    }

    /// This view with nothing entered: only the table's rules, and anything set aside.
    #[must_use]
    pub fn rules(&self) -> Self {
        Self::new(self.view).with_rules_of(self)
    }

    /// What is entered here, under the rules of `other`.
    #[must_use]
    pub fn with_rules_of(&self, other: &Self) -> Self {
        self.taking(Key::SCORING, other)
            .taking(Key::COMPARED, other)
    }

    /// This link with the values that `other` has for some keys.
    #[must_use]
    pub fn taking(&self, keys: &[Key], other: &Self) -> Self {
        let mut link = Self::new(self.view);
        for &key in self.view.keys() {
            let source = if keys.contains(&key) { other } else { self };
            for text in source.all(key) {
                link.add(key, text);
            }
        }
        link
    }

    pub fn agrees_on(&self, keys: &[Key], other: &Self) -> bool {
        !self.differences(other).iter().any(|key| keys.contains(key))
    }

    /// Whether it has nothing to score, and no rules to score it by.
    pub fn is_blank(&self) -> bool {
        self.params
            .iter()
            .all(|(key, _)| matches!(key, Key::Kept | Key::Turn | Key::Review | Key::SentGame))
    }

    pub fn add(&mut self, key: Key, text: &str) {
        if !text.is_empty() {
            self.params.push((key, text.to_owned()));
        }
    }

    /// Sets the key if `wanted`, and otherwise removes it.
    fn set_if(&mut self, wanted: bool, key: Key, text: &str) {
        self.set(key, if wanted { text } else { "" });
    }

    /// The parameters alone, in a fixed order.
    pub fn query(&self) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        for &key in self.view.keys().iter().filter(|&&key| key != Key::SentGame) {
            for text in self.all(key) {
                query.append_pair(key.name(), text);
            }
        }
        // These are legal in a query, and lists and positions read better with them.
        query.finish().replace("%2C", ",").replace("%2F", "/")
    }

    /// As it displays, with how the page is to show it. A game comes last, in the fragment.
    pub fn shown_as(
        &self,
        embed: Option<Embed>,
        theme: Option<Theme>,
        language: Option<&str>,
    ) -> String {
        let parts = [
            Some(format!("?view={}", self.view.id())),
            Some(self.query()).filter(|query| !query.is_empty()),
            embed.map(|embed| format!("embed={}", embed.id())),
            theme.map(|theme| format!("theme={}", theme.id())),
            language.map(|tag| format!("lang={tag}")),
        ];
        let query = join(parts.into_iter().flatten(), "&");

        match self.get(Key::SentGame) {
            "" => query,
            packed => format!("{query}{}{packed}", game::SENT_GAME),
        }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.shown_as(None, None, None))
    }
}
