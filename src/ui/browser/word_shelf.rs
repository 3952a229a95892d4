//! Where word lists are kept: in the database or, if it refuses, in memory until the page closes.

use std::cell::RefCell;

use tilepeg::formats::backup::words::{self, Shelved};
use tilepeg::formats::word_list::reader::Reader;
use tilepeg::formats::word_list::{Notice, Options, ReadError};
use tilepeg::scrabble::TileSet;
use tilepeg::scrabble::word_list::{ByLength, MAX_LENGTH};

use super::database::{Unavailable, WORD_LISTS};
use super::task::pause;

const WORDS_BETWEEN_PAUSES: usize = 5000;

thread_local! {
    /// What the database refused, under its keys.
    static UNSTORED: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

/// One list. Its keys are a promise: see docs/storage.md.
#[derive(Clone, PartialEq)]
pub struct ListId(String);

impl ListId {
    pub fn built_in(language: &str) -> Self {
        Self(match language {
            "en" => "built-in".to_owned(),
            other => format!("built-in-{other}"),
        })
    }

    /// The player's own list for a set's language.
    pub fn own(set: &TileSet) -> Self {
        Self(set.language().to_owned())
    }

    pub fn name_key(&self) -> String {
        self.words_key(0)
    }

    pub fn words_key(&self, length: usize) -> String {
        words::list_key(&self.0, length)
    }

    /// The key of its words as the play finder arranged them, which can always be made again.
    pub fn graph_key(&self) -> String {
        format!("graph:{}", self.0)
    }

    /// Every part is written in one transaction, so nothing of an earlier list stays.
    pub async fn store(&self, name: &str, words: ByLength) -> Result<(), Unavailable> {
        let mut parts = vec![(self.name_key(), name.to_owned())];
        for (length, part) in words.into_parts() {
            parts.push((self.words_key(length), part));
        }
        store_parts(parts).await
    }

    pub async fn snapshot(&self) -> Snapshot {
        let mut parts = Vec::new();
        for key in (0..=MAX_LENGTH).map(|length| self.words_key(length)) {
            let part = get(&key).await.ok().flatten();
            parts.push((key, part.unwrap_or_default()));
        }
        Snapshot {
            list: self.clone(),
            parts,
        }
    }

    pub async fn remove(&self) {
        let deletions: Vec<_> = (0..=MAX_LENGTH)
            .map(|length| (self.words_key(length), None))
            .chain([(self.graph_key(), None)])
            .collect();

        // If this fails the list is still shown, which says as much.
        let _ = WORD_LISTS.write(&deletions).await;
        for (key, _) in deletions {
            keep_in_memory(key, None);
        }
    }
}

/// A list as it stood, to be brought back.
pub struct Snapshot {
    pub list: ListId,
    /// Each key with its text, the name first.
    parts: Vec<(String, String)>,
}

impl Snapshot {
    /// `None` if there was no list.
    pub fn name(&self) -> Option<&str> {
        let (_, name) = self.parts.first()?;
        (!name.is_empty()).then_some(name)
    }

    pub async fn restore(self) -> Result<(), Unavailable> {
        store_parts(self.parts).await
    }
}

pub async fn store_parts(parts: Shelved) -> Result<(), Unavailable> {
    let changes: Vec<_> = parts
        .iter()
        .map(|(key, part)| (key.clone(), Some(part.into())))
        .collect();

    let stored = WORD_LISTS.write(&changes).await;
    for (key, part) in parts {
        keep_in_memory(key, stored.is_err().then_some(part));
    }
    stored
}

/// All of the player's own lists and words that can be read, and whether that is all there are.
pub async fn players_own() -> (Shelved, Result<(), Unavailable>) {
    let mut own = UNSTORED.with_borrow(Clone::clone);
    own.retain(|(key, _)| words::is_players_own(key));

    let outcome = async {
        for key in WORD_LISTS.keys().await? {
            if words::is_players_own(&key) && in_memory(&key).is_none() {
                own.extend(WORD_LISTS.get(&key).await?.map(|text| (key, text)));
            }
        }
        Ok(())
    };
    let outcome = outcome.await;
    (own, outcome)
}

/// The key of the words that the player has added, one by one, in a set's language.
pub fn my_words_key(set: &TileSet) -> String {
    words::my_words_key(set.language())
}

pub async fn get(key: &str) -> Result<Option<String>, Unavailable> {
    match in_memory(key) {
        Some(text) => Ok(Some(text)),
        None => WORD_LISTS.get(key).await,
    }
}

/// Adds a word to those under `key`, or takes it out. No other tab can write in between.
pub async fn set_listed(key: String, word: String, is_listed: bool) -> Result<(), Unavailable> {
    let unstored = in_memory(&key);
    let edit = move |stored: Option<String>| {
        let words = unstored.or(stored).unwrap_or_default();
        let others = words.lines().filter(|&other| other != word);
        let mut words: String = others.map(|other| format!("{other}\n")).collect();
        if is_listed {
            words += &format!("{word}\n");
        }
        Some(words)
    };

    match WORD_LISTS.update(&key, Box::new(edit.clone())).await {
        Ok(_) => {
            keep_in_memory(key, None);
            Ok(())
        }
        Err(refusal) => {
            let stored = WORD_LISTS.get(&key).await.unwrap_or(None);
            keep_in_memory(key, edit(stored));
            Err(refusal)
        }
    }
}

/// Files a list's words by length, without freezing the page. `progress` hears a percentage.
pub async fn file(
    text: &str,
    set: &TileSet,
    options: Options,
    progress: &dyn Fn(u64),
) -> Result<(ByLength, Vec<Notice>), ReadError> {
    let mut reader = Reader::new(text, set, options)?;
    while reader.read_more(WORDS_BETWEEN_PAUSES) {
        progress(100 - reader.remaining() as u64 * 100 / text.len() as u64);
        pause().await;
    }
    reader.finish()
}

fn in_memory(key: &str) -> Option<String> {
    UNSTORED.with_borrow(|parts| {
        let (_, text) = parts.iter().find(|(each, _)| each == key)?;
        Some(text.clone())
    })
}

fn keep_in_memory(key: String, text: Option<String>) {
    UNSTORED.with_borrow_mut(|parts| {
        parts.retain(|(each, _)| *each != key);
        if let Some(text) = text {
            parts.push((key, text));
        }
    });
}
