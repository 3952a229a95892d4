//! Reads a whole query string: the link, and how the page is to show it.

use super::game::sent_game;
use super::values::{Values, switch};
use super::{Key, Link, View};
use crate::calculator::{Expected, Notices};

/// A fixed choice of colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Light,
    Dark,
}

impl Theme {
    pub fn id(self) -> &'static str {
        if self == Self::Light { "light" } else { "dark" }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        [Self::Light, Self::Dark]
            .into_iter()
            .find(|theme| theme.id().eq_ignore_ascii_case(id.trim()))
    }
}

/// How a view is shown in a blog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Embed {
    /// Its stage alone.
    Card,
    /// With its controls.
    Calculator,
}

impl Embed {
    pub fn id(self) -> &'static str {
        match self {
            Self::Card => "card",
            Self::Calculator => "1",
        }
    }

    /// `Some(None)` is a plain no.
    fn read(text: &str) -> Option<Option<Self>> {
        if text.eq_ignore_ascii_case(Self::Card.id()) {
            return Some(Some(Self::Card));
        }
        switch(text).map(|is_on| is_on.then_some(Self::Calculator))
    }
}

/// What a query string asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub link: Link,
    pub embed: Option<Embed>,
    pub theme: Option<Theme>,
    /// Such as `de`, or empty. Which languages there are is for the page to say.
    pub language: String,
    /// No known parameter was given, so remembered choices apply.
    pub bare: bool,
    pub notices: Notices,
}

impl Address {
    /// Unknown parameters are ignored, and so is a fragment that holds no game. Of a repeated
    /// parameter, the last counts.
    pub fn parse(address: &str) -> Self {
        let query = address.strip_prefix('?').unwrap_or(address);
        let query = query.split('#').next().unwrap_or_default();

        let page = Link::read_keys(
            View::Word,
            &[Key::View, Key::Embed, Key::Theme, Key::Language],
            query,
        );
        let mut notices = Notices::default();
        let mut values = Values {
            link: &page,
            notices: &mut notices,
        };
        let view = values.read(Key::View, Expected::View, View::from_id);
        let mut link = Link::read(view.unwrap_or(View::Word), query);
        if link.view.keys().contains(&Key::SentGame) {
            link.set(Key::SentGame, sent_game(address));
        }

        Self {
            embed: values
                .read(
                    Key::Embed,
                    Expected::OneOf(vec!["card", "1", "0"]),
                    Embed::read,
                )
                .flatten(),
            theme: values.read(
                Key::Theme,
                Expected::OneOf(vec!["light", "dark"]),
                Theme::from_id,
            ),
            language: page.get(Key::Language).trim().to_ascii_lowercase(),
            bare: page.params.is_empty() && link.params.is_empty(),
            link,
            notices,
        }
    }
}
