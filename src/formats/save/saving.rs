//! Keeps an open game and its stored copy in step, whatever other tabs do.
//!
//! It touches no store. The page asks it for a [`Write`], makes that in one transaction, and says
//! how it ended. While nobody else has written, texts are only compared, and no game is read again.

use serde::{Deserialize, Serialize};

use super::SavedGame;

/// The saving of one open game. It can itself be kept as text, to outlast a reload.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saving {
    key: String,
    /// The open game.
    text: String,
    /// The game as it was last seen in the store.
    base: Option<String>,
    /// What was sent since, and may or may not have arrived. Oldest first.
    unconfirmed: Vec<String>,
    #[serde(skip)]
    phase: Phase,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Phase {
    #[default]
    Idle,
    Writing,
    /// Another write was asked for meanwhile.
    WritingWithOneDue,
}

/// What the game was when a write began.
#[derive(Clone, Debug)]
pub struct Write(Saving);

/// What a write means for the open game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Nothing,
    /// Changes from elsewhere have made it this.
    Merged(Box<SavedGame>),
    /// It clashed with them, and goes on under a key of its own.
    Forked,
}

impl Saving {
    /// For a game that is not in the store yet.
    pub fn of_new(key: String, game: &SavedGame) -> Self {
        Self {
            base: None,
            ..Self::of_stored(key, game.write())
        }
    }

    /// A game that is only looked at stays in the format that it was stored in.
    pub fn of_stored(key: String, text: String) -> Self {
        Self {
            key,
            base: Some(text.clone()),
            text,
            unconfirmed: Vec::new(),
            phase: Phase::Idle,
        }
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_saved(&self) -> bool {
        self.base.as_ref() == Some(&self.text)
    }

    pub fn change(&mut self, game: &SavedGame) {
        self.text = game.write();
    }

    /// Begins a write, unless one is under way. With nothing to save, it fetches others' changes.
    pub fn begin(&mut self) -> Option<Write> {
        if self.phase != Phase::Idle {
            self.phase = Phase::WritingWithOneDue;
            return None;
        }

        let write = Write(self.clone());
        self.phase = Phase::Writing;
        if write.has_changes() {
            self.unconfirmed.push(self.text.clone());
        }
        Some(write)
    }

    /// The store refused, and is as it was.
    pub fn fail(&mut self, write: &Write) {
        self.phase = Phase::Idle;
        self.unconfirmed.clone_from(&write.0.unconfirmed);
    }

    /// Takes in what [`Write::over`] gave. With the news comes any write that is due next.
    pub fn finish(
        &mut self,
        write: &Write,
        stored: Option<String>,
        spare_key: String,
    ) -> (News, Option<Write>) {
        let news = stored.and_then(|stored| self.take_in(&write.0.text, stored));
        if news.is_none() {
            self.key = spare_key;
            self.base = None;
        }

        let is_due = self.phase == Phase::WritingWithOneDue || !self.is_saved();
        self.phase = Phase::Idle;
        self.unconfirmed.clear();
        let next = if is_due { self.begin() } else { None };
        (news.unwrap_or(News::Forked), next)
    }

    /// `None` if what has changed here since `sent` clashes with what is `stored`.
    fn take_in(&mut self, sent: &str, stored: String) -> Option<News> {
        let mut news = News::Nothing;
        if stored != sent {
            let theirs = read(&stored)?;
            let merged = read(&self.text)?.merge(&read(sent)?, &theirs)?;
            self.text = text_of(&merged, &theirs, &stored);
            news = News::Merged(Box::new(merged));
        }

        self.base = Some(stored);
        Some(news)
    }
}

impl Write {
    pub fn key(&self) -> &str {
        &self.0.key
    }

    pub fn has_changes(&self) -> bool {
        !self.0.is_saved()
    }

    /// What to store in place of `stored`. `None` if the two clash, and it must be left alone.
    pub fn over(&self, stored: Option<String>) -> Option<String> {
        let Self(mine) = self;
        let Some(stored) = stored.filter(|stored| Some(stored) != mine.base.as_ref()) else {
            return Some(mine.text.clone());
        };

        let theirs = read(&stored)?;
        let mut sent = mine.unconfirmed.iter().rev().filter_map(|text| read(text));
        let base = match sent.find(|sent| theirs.has_edits_of(sent)) {
            Some(arrived) => arrived,
            None => read(mine.base.as_ref()?)?,
        };

        let merged = read(&mine.text)?.merge(&base, &theirs)?;
        Some(text_of(&merged, &theirs, &stored))
    }
}

fn read(text: &str) -> Option<SavedGame> {
    SavedGame::read(text).ok()
}

fn text_of(merged: &SavedGame, theirs: &SavedGame, their_text: &str) -> String {
    match merged == theirs {
        true => their_text.to_owned(),
        false => merged.write(),
    }
}
