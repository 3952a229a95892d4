//! The word lists on this device, as context. A part is read when first needed, and then kept in
//! memory, so a verdict is derived from its word as a score is, and cannot be out of date.

use std::collections::BTreeMap;
use std::sync::Arc;

use leptos::prelude::*;
use tilepeg::scrabble::TileSet;
use tilepeg::scrabble::word_list::SortedWords;

use super::built_in::{BuiltIn, Download};
use crate::ui::browser::events::listen;
use crate::ui::browser::task::spawn;
use crate::ui::browser::word_shelf::{self, ListId, Snapshot};
use crate::ui::browser::{profile, tabs};

/// What a tab tells the others when it has changed a list.
const NEWS: &str = "word-lists";

#[derive(Clone, Copy)]
pub struct WordLists {
    records: StoredValue<Vec<(String, Record)>>,
    /// Counts the changes to the lists, so that a read from before one is dropped.
    changes: StoredValue<usize>,
    /// Tells whatever has asked for a record to ask again.
    news: Trigger,
    /// For each language whose built-in list has been asked for.
    downloads: RwSignal<BTreeMap<&'static str, Download>>,
    /// The player's own lists as they were before each was replaced or removed, oldest first.
    pub(super) replaced: RwSignal<Vec<Snapshot>>,
}

/// What is known of one key of the shelf.
#[derive(Clone)]
enum Record {
    Lacking(Lack),
    Name(Option<String>),
    Words(Arc<SortedWords>),
}

/// Why a record is not to hand.
#[derive(Clone, Copy, PartialEq)]
pub enum Lack {
    BeingRead,
    Unreadable,
}

/// The list that a tile set's words are checked against.
#[derive(Clone, PartialEq)]
pub enum InUse {
    Own {
        name: String,
    },
    BuiltIn,
    /// An earlier release's copy of the built-in list.
    Outdated,
    /// The built-in list, which is not on the device yet.
    Unfetched,
    /// Its language has no built-in list.
    Nothing,
}

impl InUse {
    pub fn id(&self, set: &TileSet) -> Option<ListId> {
        match self {
            Self::Own { .. } => Some(ListId::own(set)),
            Self::BuiltIn | Self::Outdated => Some(ListId::built_in(set.language())),
            Self::Unfetched | Self::Nothing => None,
        }
    }

    /// As a sentence names it.
    pub fn name(&self) -> String {
        match self {
            Self::Own { name } => t!(your_list_name, name),
            _ => t!(built_in_list).to_owned(),
        }
    }

    pub fn needs_download(&self) -> bool {
        matches!(self, Self::Outdated | Self::Unfetched)
    }
}

impl WordLists {
    pub fn new() -> Self {
        let lists = Self {
            records: StoredValue::default(),
            changes: StoredValue::new(0),
            news: Trigger::new(),
            downloads: RwSignal::default(),
            replaced: RwSignal::default(),
        };

        listen(&window(), "online", move |_| {
            let has_failed = |download: &Download| matches!(download, Download::Failed(_));
            if lists.downloads.read_untracked().values().any(has_failed) {
                lists.retry();
            }
        });
        profile::on_restore(move || lists.changed());
        tabs::on_announcement(move |news| {
            if news == NEWS {
                lists.forget();
            }
        });
        lists
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// The player's own list always comes first. `None` while that is being found out.
    pub fn in_use(self, set: &TileSet) -> Option<InUse> {
        if let Some(name) = self.name(&ListId::own(set)).ok()? {
            return Some(InUse::Own { name });
        }
        let Some(built_in) = BuiltIn::of(set) else {
            return Some(InUse::Nothing);
        };

        Some(match self.name(&built_in.id()).ok()?.as_deref() {
            Some(version) if version == built_in.version => InUse::BuiltIn,
            Some(_) => InUse::Outdated,
            None => InUse::Unfetched,
        })
    }

    /// Whether the device would not say if there is an own list, so that another may be standing in for it.
    pub fn is_own_unreadable(self, set: &TileSet) -> bool {
        let name = self.record(ListId::own(set).name_key(), Record::Name);
        matches!(name, Record::Lacking(Lack::Unreadable))
    }

    /// How often the lists have changed.
    pub fn changes(self) -> usize {
        self.news.track();
        self.changes.get_value()
    }

    pub fn words(self, list: &ListId, length: usize) -> Result<Arc<SortedWords>, Lack> {
        self.words_under(list.words_key(length))
    }

    pub fn my_words(self, set: &TileSet) -> Result<Arc<SortedWords>, Lack> {
        match self.words_under(word_shelf::my_words_key(set)) {
            // Storage that is blocked holds none.
            Err(Lack::Unreadable) => Ok(Arc::default()),
            words => words,
        }
    }

    pub fn download(self, set: &TileSet) -> Download {
        self.downloads
            .read()
            .get(set.language())
            .copied()
            .unwrap_or_default()
    }

    /// Fetches the built-in list, unless that has been begun since the last retry.
    pub fn fetch_once(self, set: &TileSet) {
        let Some(list) = BuiltIn::of(set).filter(|_| self.download(set) == Download::NotAsked)
        else {
            return;
        };
        let report = move |progress| _ = self.downloads.write().insert(list.language, progress);
        report(Download::Fetching { bytes: 0 });

        spawn(async move {
            match list.fetch(&report).await {
                Ok(()) => {
                    self.changed();
                    report(Download::Done);
                }
                Err(error) => report(Download::Failed(error)),
            }
        });
    }

    /// Lets whatever is waiting for a list try again.
    pub fn retry(self) {
        self.forget();
        let is_over = |download| matches!(download, Download::Failed(_) | Download::Done);
        self.downloads
            .write()
            .retain(|_, download| !is_over(*download));
    }

    /// To be called after any write to the shelf.
    pub fn changed(self) {
        self.forget();
        tabs::announce(NEWS);
    }

    fn forget(self) {
        self.records.write_value().clear();
        *self.changes.write_value() += 1;
        self.news.notify();
    }

    fn name(self, list: &ListId) -> Result<Option<String>, Lack> {
        match self.record(list.name_key(), Record::Name) {
            Record::Name(name) => Ok(name),
            Record::Lacking(Lack::BeingRead) => Err(Lack::BeingRead),
            _ => Ok(None),
        }
    }

    fn words_under(self, key: String) -> Result<Arc<SortedWords>, Lack> {
        let sort = |text: Option<String>| {
            Record::Words(Arc::new(SortedWords::from_lines(&text.unwrap_or_default())))
        };
        match self.record(key, sort) {
            Record::Words(words) => Ok(words),
            Record::Lacking(lack) => Err(lack),
            Record::Name(_) => Err(Lack::Unreadable),
        }
    }

    /// Gives what is known, and starts to read what is not.
    fn record(self, key: String, decode: fn(Option<String>) -> Record) -> Record {
        self.news.track();
        let mut records = self.records.write_value();
        if let Some((_, record)) = records.iter().find(|(each, _)| *each == key) {
            return record.clone();
        }

        let place = records.len();
        let changes = self.changes.get_value();
        records.push((key.clone(), Record::Lacking(Lack::BeingRead)));
        spawn(async move {
            let text = word_shelf::get(&key).await;
            if changes == self.changes.get_value() {
                let record = text.map_or(Record::Lacking(Lack::Unreadable), decode);
                self.records.write_value()[place] = (key, record);
                self.news.notify();
            }
        });
        Record::Lacking(Lack::BeingRead)
    }
}
