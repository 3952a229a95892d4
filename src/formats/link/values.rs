//! Reads the simple values of a link. One that cannot be used gets a notice, and counts as absent.

use std::ops::RangeInclusive;

use super::{Key, Link};
use crate::calculator::{Expected, Field, Notices, Remark};
use crate::text::excerpt;

/// Yes as links write it, then as spreadsheets do in the languages of our tile sets.
const YES: &str = "1 true yes y on x wahr vrai vero verdadero verdadeiro cert waar sann sant prawda \
                   igaz doğru dogru adevărat истина істина αληθές αληθες";
const NO: &str = "0 false no n off falsch faux falso fals onwaar usann falskt fałsz \
                  hamis yanlış yanliş ложь хибність ψευδές ψευδες";

/// A link, and the notices that reading it adds to.
pub(super) struct Values<'a> {
    pub link: &'a Link,
    pub notices: &'a mut Notices,
}

impl Values<'_> {
    pub fn text(&self, key: Key) -> String {
        self.link.get(key).to_owned()
    }

    /// The key's value, if `parse` accepts it.
    pub fn read<T>(
        &mut self,
        key: Key,
        expected: Expected,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        let text = self.link.get(key).trim();
        if text.is_empty() {
            return None;
        }

        let value = parse(text);
        if value.is_none() {
            let notice = Remark::BadValue {
                key: key.name(),
                text: excerpt(text),
                expected,
            };
            self.notices.ignored(Field::Link, notice);
        }
        value
    }

    pub fn switch(&mut self, key: Key) -> Option<bool> {
        self.read(key, Expected::YesOrNo, switch)
    }

    pub fn is_on(&mut self, key: Key) -> bool {
        self.switch(key) == Some(true)
    }

    /// The one of some named `options` that the key's value names.
    pub fn choice<T: Copy>(&mut self, key: Key, options: &[(&'static str, T)]) -> Option<T> {
        let names = Expected::OneOf(options.iter().map(|option| option.0).collect());
        self.read(key, names, |text| {
            let named = options
                .iter()
                .find(|option| option.0.eq_ignore_ascii_case(text));
            named.map(|option| option.1)
        })
    }

    pub fn number(&mut self, key: Key, range: RangeInclusive<u32>) -> Option<u32> {
        let expected = Expected::Between(*range.start(), *range.end());
        self.read(key, expected, |text| {
            let digits = without_point_zero(text.trim_matches(['x', 'X', '×', ' ']));
            digits.parse().ok().filter(|number| range.contains(number))
        })
    }
}

pub(super) fn switch(text: &str) -> Option<bool> {
    let word = without_point_zero(text).to_lowercase();
    let is_among = |words: &str| words.split_whitespace().any(|known| known == word);

    if is_among(YES) {
        Some(true)
    } else if is_among(NO) {
        Some(false)
    } else {
        None
    }
}

/// A spreadsheet may write 3 as `3.0` or `3,0`.
fn without_point_zero(number: &str) -> &str {
    number.trim_end_matches(".0").trim_end_matches(",0")
}
