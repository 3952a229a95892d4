//! Adds and removes the accents of capital letters.
//!
//! A full Unicode normaliser would add 43 KB to the page, so this table holds only the Latin, Greek
//! and Cyrillic capitals. A test checks it against one.

/// A combining mark, the capitals that carry it, and the same capitals without it.
#[rustfmt::skip]
const MARKED: &[(char, &str, &str)] = &[
    ('\u{300}', "ÀÈÌÒÙǛǸЀЍẦẰỀỒỜỪỲ", "AEIOUÜNЕИÂĂÊÔƠƯY"),
    ('\u{301}', "ÁÉÍÓÚÝĆĹŃŔŚŹǗǴǺǼǾΆΈΉΊΌΎΏЃЌẤẮẾỐỚỨ", "AEIOUYCLNRSZÜGÅÆØΑΕΗΙΟΥΩГКÂĂÊÔƠƯ"),
    ('\u{302}', "ÂÊÎÔÛĈĜĤĴŜŴŶẬỆỘ", "AEIOUCGHJSWYẠẸỌ"),
    ('\u{303}', "ÃÑÕĨŨẪẴẼỄỖỠỮỸ", "ANOIUÂĂEÊÔƠƯY"),
    ('\u{304}', "ĀĒĪŌŪǕǞǠǢǬȪȬȰȲ", "AEIOUÜÄȦÆǪÖÕȮY"),
    ('\u{306}', "ĂĔĞĬŎŬЎЙẶ", "AEGIOUУИẠ"),
    ('\u{307}', "ĊĖĠİŻȦȮ", "CEGIZAO"),
    ('\u{308}', "ÄËÏÖÜŸΪΫЁЇ", "AEIOUYΙΥЕІ"),
    ('\u{309}', "ẢẨẲẺỂỈỎỔỞỦỬỶ", "AÂĂEÊIOÔƠUƯY"),
    ('\u{30a}', "ÅŮ", "AU"),
    ('\u{30b}', "ŐŰ", "OU"),
    ('\u{30c}', "ČĎĚĽŇŘŠŤŽǍǏǑǓǙǦǨǮȞ", "CDELNRSTZAIOUÜGKƷH"),
    ('\u{30f}', "ȀȄȈȌȐȔ", "AEIORU"),
    ('\u{311}', "ȂȆȊȎȒȖ", "AEIORU"),
    ('\u{31b}', "ƠƯ", "OU"),
    ('\u{323}', "ẠẸỊỌỢỤỰỴ", "AEIOƠUƯY"),
    ('\u{326}', "ȘȚ", "ST"),
    ('\u{327}', "ÇĢĶĻŅŖŞŢȨ", "CGKLNRSTE"),
    ('\u{328}', "ĄĘĮŲǪ", "AEIUO"),
];

/// The accented capitals that a language writes, and that its own rules play as plain ones.
pub(super) fn without_tiles(language: &str) -> &'static str {
    match language {
        "ca" => "ÀÈÉÍÏÒÓÚÜ",
        "el" => "ΆΈΉΊΌΎΏΪΫ",
        "es" => "ÁÉÍÓÚÜ",
        "fr" => "ÀÂÇÈÉÊËÎÏÔÙÛÜŸ",
        "it" => "ÀÈÉÌÒÓÙ",
        "nl" => "ÄÈÉÊËÏÖÜ",
        "pt" => "ÀÁÂÃÉÊÍÓÔÕÚÜ",
        "ro" => "ĂÂÎȘŞȚŢ",
        "tr" => "ÂÎÛ",
        _ => "",
    }
}

/// Whether `c` is an accent that arrives apart from its letter.
pub(super) fn is_mark(c: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&c)
}

/// The one character for `letter` with `mark` on it.
pub(super) fn add_mark(letter: char, mark: char) -> Option<char> {
    let (_, marked, plain) = MARKED.iter().find(|row| row.0 == mark)?;
    translate(letter, plain, marked)
}

/// `letter` without its outermost accent or its stroke.
pub(super) fn remove_mark(letter: char) -> Option<char> {
    MARKED
        .iter()
        .find_map(|(_, marked, plain)| translate(letter, marked, plain))
        .or_else(|| translate(letter, "ØŁĐĦŦ", "OLDHT"))
}

fn translate(letter: char, from: &str, to: &str) -> Option<char> {
    let offset = from.find(letter)?;
    to.chars().nth(from[..offset].chars().count())
}

#[cfg(test)]
mod tests {
    use super::*;
    use unicode_normalization::char::{compose, decompose_canonical};

    #[test]
    fn every_row_agrees_with_unicode() {
        for &(mark, marked, plain) in MARKED {
            assert_eq!(marked.chars().count(), plain.chars().count());
            for (marked, plain) in marked.chars().zip(plain.chars()) {
                assert_eq!(compose(plain, mark), Some(marked));
                assert_eq!(add_mark(plain, mark), Some(marked));
            }
        }
    }

    #[test]
    fn every_accented_capital_in_range_reaches_its_plain_letter() {
        let ranges = ['À'..='ɏ', 'Ά'..='Ϋ', 'Ѐ'..='Я', 'Ạ'..='ỹ'];
        for capital in ranges.into_iter().flatten().filter(|c| c.is_uppercase()) {
            let mut parts = Vec::new();
            decompose_canonical(capital, |part| parts.push(part));
            let reached =
                std::iter::successors(Some(capital), |&c| remove_mark(c)).any(|c| c == parts[0]);
            assert!(reached, "{capital}");
        }
    }
}
