//! Loading and removing the player's own list, and taking either back.

use leptos::prelude::*;
use tilepeg::formats::list::Switches;
use tilepeg::formats::word_list::ReadError;
use tilepeg::scrabble::TileSet;
use tilepeg::text::excerpt;

use super::WordLists;
use crate::ui::browser::files::TextFile;
use crate::ui::browser::long_text;
use crate::ui::browser::task::spawn;
use crate::ui::browser::word_shelf::{self, ListId, Snapshot};
use crate::ui::widgets::{Tone, notices};

/// Its work goes on if its dialog is closed.
#[derive(Clone, Copy)]
pub struct OwnList {
    lists: WordLists,
    set: Signal<TileSet>,
    /// The file that was loaded last, and how it is read.
    file: RwSignal<Option<TextFile>, LocalStorage>,
    pub switches: RwSignal<Switches>,
    /// Empty unless a file is being read.
    pub progress: RwSignal<String>,
    pub messages: RwSignal<Vec<(Tone, String)>>,
    /// The list whose place that file has taken.
    stored_as: StoredValue<Option<ListId>>,
}

impl OwnList {
    pub fn new(set: Signal<TileSet>) -> Self {
        Self {
            lists: WordLists::get(),
            set,
            file: RwSignal::new_local(None),
            switches: RwSignal::default(),
            progress: RwSignal::default(),
            messages: RwSignal::default(),
            stored_as: StoredValue::new(None),
        }
    }

    pub fn has_file(self) -> bool {
        self.file.read().is_some()
    }

    pub fn load(self, file: Result<TextFile, String>) {
        match file {
            Ok(file) => {
                self.file.set(Some(file));
                self.stored_as.set_value(None);
                self.read_again(Switches::default());
            }
            Err(reason) => self.messages.set(notices([reason])),
        }
    }

    pub fn read_again(self, switches: Switches) {
        let Some(file) = self
            .file
            .get_untracked()
            .filter(|_| self.progress.read_untracked().is_empty())
        else {
            return;
        };
        let set = self.set.get_untracked();
        self.switches.set(switches.clone());
        self.messages.set(Vec::new());
        self.report(0);

        spawn(async move {
            let report = self.store(&file, &set, &switches).await;
            self.lists.changed();
            self.progress.try_set(String::new());
            self.messages
                .try_set(report.unwrap_or_else(|error| notices([error])));
        });
    }

    pub fn remove(self) {
        let id = ListId::own(&self.set.read_untracked());
        self.forget_file();
        spawn(async move {
            self.keep_for_undo(&id).await;
            id.remove().await;
            self.lists.changed();
        });
    }

    /// What Undo would do, if it can do anything for these tiles.
    pub fn to_undo(self) -> Option<String> {
        let place = self.last_replaced()?;
        let name = self.lists.replaced.read()[place].name()?.to_owned();
        Some(t!(undo_back_to_name, name))
    }

    pub fn undo(self) {
        let Some(place) = self.last_replaced() else {
            return;
        };
        let snapshot = self.lists.replaced.write().remove(place);
        self.forget_file();
        spawn(async move {
            if snapshot.restore().await.is_err() {
                self.messages.try_set(notices([t!(list_not_stored)]));
            }
            self.lists.changed();
        });
    }

    /// Stores a file's words in place of any that were there, and gives what there is to say of them.
    async fn store(
        self,
        file: &TextFile,
        set: &TileSet,
        switches: &Switches,
    ) -> Result<Vec<(Tone, String)>, ReadError> {
        let id = ListId::own(set);
        let is_replacing = self.stored_as.get_value().as_ref() != Some(&id);
        let text = long_text::copy(&file.text).await;
        let progress = |percent| self.report(percent);
        let (words, doubts) = word_shelf::file(&text, set, switches.options(), &progress).await?;

        if is_replacing {
            self.keep_for_undo(&id).await;
            self.stored_as.try_set_value(Some(id.clone()));
        }

        let mut messages = vec![(Tone::Remark, t!(loaded_count, count = words.count()))];
        messages.extend(notices(doubts));
        if id.store(&excerpt(&file.name), words).await.is_err() {
            messages.extend(notices([t!(list_not_stored)]));
        }
        Ok(messages)
    }

    async fn keep_for_undo(self, list: &ListId) {
        let snapshot = list.snapshot().await;
        if snapshot.name().is_some() {
            self.lists.replaced.write().push(snapshot);
        }
    }

    fn last_replaced(self) -> Option<usize> {
        let is_ours = |snapshot: &Snapshot| snapshot.list == ListId::own(&self.set.read());
        self.lists.replaced.read().iter().rposition(is_ours)
    }

    fn report(self, percent: u64) {
        self.progress
            .try_set(t!(reading_word_list_percent, percent));
    }

    fn forget_file(self) {
        self.file.set(None);
        self.messages.set(Vec::new());
    }
}
