//! One language's messages, and how it writes numbers and lists.

use std::sync::LazyLock;

use super::pattern::{Pattern, Piece};
use super::{Figure, Say};
use crate::say;
use crate::text::{hundredths, join, percent};

/// The name that Unicode gives to the form that a language uses with a number: `one`, `few`, `other`.
pub type PluralForm = fn(tag: &str, number: i64) -> String;

#[derive(Clone, Copy)]
pub struct Language(&'static Catalogue);

struct Catalogue {
    tag: &'static str,
    patterns: Vec<Pattern>,
    plural_form: PluralForm,
}

/// A message without figures.
#[derive(Clone, Copy)]
pub struct Plain(pub(super) usize);

impl Language {
    /// From what the build made of its file. It lasts as long as the program does.
    pub fn new(tag: &'static str, compiled: &str, plural_form: PluralForm) -> Self {
        // The build wrote it from these very types.
        let patterns = serde_json::from_str(compiled).unwrap_or_default();
        Self(Box::leak(Box::new(Catalogue {
            tag,
            patterns,
            plural_form,
        })))
    }

    pub fn english() -> Self {
        static ENGLISH: LazyLock<Language> = LazyLock::new(|| {
            let plural_form =
                |_: &str, number| if number == 1 { "one" } else { "other" }.to_owned();
            Language::new(
                "en",
                include_str!(concat!(env!("OUT_DIR"), "/en.json")),
                plural_form,
            )
        });
        *ENGLISH
    }

    /// Such as `de`.
    pub fn tag(self) -> &'static str {
        self.0.tag
    }

    pub fn text(self, Plain(index): Plain) -> &'static str {
        match self.0.patterns.get(index).map(Vec::as_slice) {
            Some([Piece::Text(text)]) => text,
            _ => "",
        }
    }

    pub(super) fn fill(self, index: usize, figures: &[Figure]) -> String {
        let mut text = String::new();
        if let Some(pattern) = self.0.patterns.get(index) {
            self.write(pattern, figures, &mut text);
        }
        text
    }

    fn write(self, pattern: &Pattern, figures: &[Figure], text: &mut String) {
        for piece in pattern {
            match piece {
                Piece::Text(words) => *text += words,
                Piece::Figure(place) => *text += &self.shown(figures[*place]),
                Piece::Number(place) => match figures[*place] {
                    Figure::Number(number @ 0..) => *text += &self.number(number as usize),
                    other => *text += &self.shown(other),
                },
                Piece::Choice(place, variants) => {
                    if let Some((_, variant)) = self.choose(figures[*place], variants) {
                        self.write(variant, figures, text);
                    }
                }
            }
        }
    }

    fn choose<'a>(
        self,
        figure: Figure,
        variants: &'a [(String, Pattern)],
    ) -> Option<&'a (String, Pattern)> {
        let named = |name: String| variants.iter().find(|(key, _)| *key == name);
        let by_plural_form = || match figure {
            Figure::Number(number) => named((self.0.plural_form)(self.tag(), number)),
            _ => None,
        };
        named(self.shown(figure))
            .or_else(by_plural_form)
            .or(variants.last())
    }

    fn shown(self, figure: Figure) -> String {
        match figure {
            Figure::Number(number) => number.to_string(),
            Figure::Text(text) => text.to_owned(),
            Figure::Shown(symbol) => symbol.to_string(),
            Figure::Said(fact) => fact.say(self),
        }
    }

    /// "12,345".
    pub fn number(self, number: usize) -> String {
        let language = self;
        match number / 1000 {
            0 => number.to_string(),
            thousands => format!(
                "{}{}{:03}",
                self.number(thousands),
                say!(language, thousands_mark),
                number % 1000
            ),
        }
    }

    /// A number that Rust has written, such as "20.91" or "43.2%", with this language's marks.
    pub fn digits(self, written: &str) -> String {
        let language = self;
        written
            .replace('.', say!(language, decimal_mark))
            .replace('%', say!(language, percent_sign))
    }

    pub fn tenths(self, number: f64) -> String {
        self.digits(&format!("{number:.1}"))
    }

    pub fn hundredths(self, number: f64) -> String {
        self.digits(&hundredths(number))
    }

    pub fn percent(self, chance: f64, decimals: usize) -> String {
        self.digits(&percent(chance, decimals))
    }

    /// A small number as it is said.
    pub fn spoken(self, number: u32) -> String {
        let language = self;
        say!(language, spoken, number)
    }

    /// "a", "a and b", or "a, b and c".
    pub fn and_list(self, items: &[String]) -> String {
        let language = self;
        match items {
            [] => String::new(),
            [only] => only.clone(),
            [rest @ .., last] => say!(language, and_list, last, others = join(rest, ", ")),
        }
    }

    pub fn each<'a, Fact: Say + 'a>(
        self,
        facts: impl IntoIterator<Item = &'a Fact>,
    ) -> Vec<String> {
        facts.into_iter().map(|fact| fact.say(self)).collect()
    }

    /// The refusal of a file past a limit.
    pub fn too_large(self, max_bytes: usize) -> String {
        let language = self;
        say!(language, too_large, megabytes = max_bytes / 1_000_000)
    }
}
