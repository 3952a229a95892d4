//! A player's own words and word lists, between a backup and the keys that they are stored under.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::formats::profile::FORMATS;
use crate::formats::save::FORMAT;
use crate::scrabble::TileSet;
use crate::scrabble::word_list::MAX_LENGTH;
use crate::text::join;

/// Keys, each with its text. Their names are a promise: see docs/storage.md.
pub type Shelved = Vec<(String, String)>;

/// The key of the words that the player has added one by one.
pub fn my_words_key(language: &str) -> String {
    format!("mine:{language}")
}

/// The key of a list's words of one length. Length 0 holds its name.
pub fn list_key(list: &str, length: usize) -> String {
    format!("{list}:{length}")
}

/// Whether a key holds something of the player's own, and not the built-in list or a file being scored.
pub fn is_players_own(key: &str) -> bool {
    match key.split_once(':') {
        Some(("mine", language) | (language, _)) => is_language(language),
        None => false,
    }
}

/// In one language: the player's list, or the words that they have added.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Words {
    language: String,
    /// The name of the list, if it is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub list: Option<String>,
    /// With spaces between.
    words: String,
}

#[derive(Serialize, Deserialize)]
struct Line<Words> {
    format: u32,
    words: Words,
}

impl Words {
    pub fn all_on(shelf: &Shelved) -> Vec<Self> {
        let mut all = Vec::new();
        for (key, text) in shelf.iter().filter(|(_, text)| !text.is_empty()) {
            match key.split_once(':') {
                Some(("mine", language)) => all.push(Self {
                    language: language.to_owned(),
                    list: None,
                    words: join(text.lines(), " "),
                }),
                Some((language, "0")) => all.push(Self::list_on(shelf, language, text)),
                _ => {}
            }
        }
        all
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let Line::<Self> { format, words } = serde_json::from_str(text).ok()?;
        (FORMATS.contains(&format) && is_language(&words.language)).then_some(words)
    }

    pub(super) fn write(&self) -> String {
        let line = Line {
            format: FORMAT,
            words: self,
        };
        serde_json::to_string(&line).unwrap_or_default()
    }

    /// What to store so that `shelf` has these words. If it has another list in the same language,
    /// that stays, and its name is the error.
    pub fn additions_to(&self, shelf: &Shelved) -> Result<Shelved, String> {
        let Some(name) = &self.list else {
            return Ok(self.added_to_my_words(shelf));
        };

        match text_on(shelf, &list_key(&self.language, 0)) {
            "" => Ok(self.filed(name)),
            other if Self::list_on(shelf, &self.language, other) == *self => Ok(Vec::new()),
            other => Err(other.to_owned()),
        }
    }

    fn list_on(shelf: &Shelved, language: &str, name: &str) -> Self {
        let parts = (1..=MAX_LENGTH).map(|length| text_on(shelf, &list_key(language, length)));
        Self {
            language: language.to_owned(),
            list: Some(name.to_owned()),
            words: join(parts.flat_map(str::lines), " "),
        }
    }

    fn added_to_my_words(&self, shelf: &Shelved) -> Shelved {
        let key = my_words_key(&self.language);
        let known = text_on(shelf, &key);
        let words = known.lines().chain(self.words.split_whitespace());
        let text: String = words.unique().map(|word| format!("{word}\n")).collect();

        if text == known {
            Vec::new()
        } else {
            vec![(key, text)]
        }
    }

    fn filed(&self, name: &str) -> Shelved {
        let mut parts = vec![String::new(); MAX_LENGTH + 1];
        name.clone_into(&mut parts[0]);
        for word in self.words.split_whitespace() {
            if let Some(part) = parts.get_mut(word.chars().count()) {
                part.extend([word, "\n"]);
            }
        }

        let keys = (0..).map(|length| list_key(&self.language, length));
        keys.zip(parts).collect()
    }
}

fn text_on<'a>(shelf: &'a Shelved, key: &str) -> &'a str {
    let found = shelf.iter().find(|(each, _)| each == key);
    found.map_or("", |(_, text)| text)
}

fn is_language(language: &str) -> bool {
    TileSet::ids().any(|id| id == language && !id.contains('-'))
}
