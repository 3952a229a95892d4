//! The text of a list, and how it outlasts a reload.

use std::sync::Arc;

use tilepeg::formats::list::Switches;

use crate::ui::browser::clock;
use crate::ui::browser::database::{Unavailable, WORD_LISTS};

/// A longer text would make its field slow, so it is held apart, as a file is.
pub const MAX_IN_FIELD: usize = 100_000;

/// The device keeps one file. Its stamp shows a tab whether it is still that tab's own.
const STAMP_KEY: &str = "scored:stamp";
const TEXT_KEY: &str = "scored:text";

#[derive(Clone, Default, PartialEq)]
pub struct Source {
    pub text: Arc<String>,
    /// For a file or a long paste, which stands in for the field.
    pub file: Option<File>,
    /// They end with the list that they were set for.
    pub switches: Switches,
}

#[derive(Clone, PartialEq)]
pub struct File {
    pub name: String,
    pub stamp: String,
}

impl Source {
    pub fn typed(text: String) -> Self {
        Self {
            text: Arc::new(text),
            ..Self::default()
        }
    }

    pub fn held(name: &str, text: String) -> Self {
        let file = File {
            name: name.to_owned(),
            stamp: format!("{}:{}", clock::now(), clock::random_below(1_000_000)),
        };
        Self {
            text: Arc::new(text),
            file: Some(file),
            switches: Switches::default(),
        }
    }

    /// What the field shows.
    pub fn in_field(&self) -> &str {
        match self.file {
            Some(_) => "",
            None => &self.text,
        }
    }

    /// What to name a download after: the file without its extension, or the first thing typed.
    pub fn subject(&self) -> &str {
        match &self.file {
            Some(File { name, .. }) => name.rsplit_once('.').map_or(name, |(stem, _)| stem),
            None => self.text.split_whitespace().next().unwrap_or_default(),
        }
    }

    /// Puts a file's text in the database, since it may be too long for the tab's storage.
    pub async fn store(&self) -> Result<(), Unavailable> {
        let Some(file) = &self.file else {
            return Ok(());
        };
        let changes = [
            (STAMP_KEY.to_owned(), Some(file.stamp.as_str().into())),
            (TEXT_KEY.to_owned(), Some(self.text.as_str().into())),
        ];
        WORD_LISTS.write(&changes).await
    }
}

impl File {
    /// `None` if it was never stored, or another tab's file has taken its place.
    pub async fn recall(self, switches: Switches) -> Option<Source> {
        let text = WORD_LISTS.get(TEXT_KEY).await.ok()??;
        self.is_stored().await.then(|| Source {
            text: Arc::new(text),
            file: Some(self),
            switches,
        })
    }

    pub async fn discard(&self) {
        if self.is_stored().await {
            let deletions = [(STAMP_KEY.to_owned(), None), (TEXT_KEY.to_owned(), None)];
            let _ = WORD_LISTS.write(&deletions).await;
        }
    }

    async fn is_stored(&self) -> bool {
        matches!(WORD_LISTS.get(STAMP_KEY).await, Ok(Some(stamp)) if stamp == self.stamp)
    }
}
