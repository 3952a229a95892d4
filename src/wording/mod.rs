//! Puts what the core answers into whole sentences, in the words of a file in lang/.
//!
//! The library's own English, such as an error's `Display`, comes from here too. The page never asks
//! for that, so that no reader downloads a language which they do not read.

/// Gives types that can [`Say`] themselves their English `Display`.
macro_rules! display_in_english {
    ($($type:ty),+ $(,)?) => {$(
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&self.say(Language::english()))
            }
        }
    )+};
}

pub mod cribbage;
mod figure;
mod formats;
mod language;
mod pattern;
mod records;
mod remarks;
pub mod scrabble;
mod table;

pub use figure::{AsFigure, Figure};
pub use language::{Language, Plain, PluralForm};

/// An item for each message of lang/en.ftl.
#[allow(
    non_camel_case_types,
    non_upper_case_globals,
    reason = "they have the names of their messages"
)]
pub mod keys {
    use super::{Figure, Language, Plain};

    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

/// What has one way of being put into words.
pub trait Say {
    fn say(&self, language: Language) -> String;
}

/// A message in some language: `say!(language, key)`, or `say!(language, key, card, count = 3)`.
/// One without figures is a `&'static str`.
#[doc(hidden)]
#[macro_export]
macro_rules! say {
    (@figure $name:ident) => { $name.as_figure() };
    (@figure $name:ident $value:expr) => { $value.as_figure() };
    ($language:expr, $key:ident) => {
        $language.text($crate::wording::keys::$key)
    };
    ($language:expr, $key:ident, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        {
            use $crate::wording::AsFigure as _;
            $crate::wording::keys::$key { $($name: $crate::say!(@figure $name $($value)?)),+ }.said_in($language)
        }
    };
}

/// What is in words already.
impl Say for String {
    fn say(&self, _: Language) -> String {
        self.clone()
    }
}

impl Say for &str {
    fn say(&self, _: Language) -> String {
        (*self).to_owned()
    }
}

impl Say for std::convert::Infallible {
    fn say(&self, _: Language) -> String {
        match *self {}
    }
}
