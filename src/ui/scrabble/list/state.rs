//! All that is entered in the List view, as context, so that it outlasts a visit to another view.

use leptos::prelude::*;
use tilepeg::calculator::scrabble::Edit;
use tilepeg::formats::list::{Order, Switches};
use tilepeg::table::history::History;
use tilepeg::text::excerpt;

use super::scoring::Scoring;
use super::source::{File, MAX_IN_FIELD, Source};
use crate::ui::browser::scratch::{self, ListDraft};
use crate::ui::browser::task::spawn;
use crate::ui::state::{App, lasting};
use crate::ui::widgets::Undoing;

/// Each step may hold a file of 10 MB.
const UNDO_STEPS: usize = 10;

/// How the list is shown.
#[derive(Clone, Copy, PartialEq)]
pub struct Settings {
    pub order: Order,
    pub page: usize,
}

#[derive(Clone, Copy)]
pub struct List {
    pub source: RwSignal<Source>,
    pub settings: RwSignal<Settings>,
    pub scoring: Scoring,
    /// Why a file is not here, or will not stay.
    pub trouble: RwSignal<String>,
    /// The file from before a reload, until its text has been read back.
    awaited: StoredValue<Option<File>>,
    history: RwSignal<History<Source>>,
    /// Whether the last keystroke lengthened the text. A run of like ones is undone together.
    lengthened: StoredValue<Option<bool>>,
    /// A frame neither recalls nor remembers.
    remembers: bool,
}

impl List {
    pub fn get() -> Self {
        lasting(Self::recall)
    }

    fn recall() -> Self {
        let remembers = !App::get().embedded;
        let draft = match remembers {
            true => scratch::get().list,
            false => ListDraft::default(),
        };

        let settings = Settings {
            order: draft.order,
            page: draft.page,
        };
        let file = File {
            name: draft.file,
            stamp: draft.stamp,
        };
        Self {
            source: RwSignal::new(Source {
                switches: draft.switches,
                ..Source::typed(draft.typed)
            }),
            settings: RwSignal::new(settings),
            scoring: Scoring::default(),
            trouble: RwSignal::default(),
            awaited: StoredValue::new(Some(file).filter(|file| !file.stamp.is_empty())),
            history: RwSignal::default(),
            lengthened: StoredValue::new(None),
            remembers,
        }
    }

    /// Brings back the file from before a reload, or says that it is lost.
    pub fn recall_file(self) {
        let Some(file) = self.awaited.get_value() else {
            return;
        };
        spawn(async move {
            let name = excerpt(&file.name);
            let switches = self.source.read_untracked().switches.clone();
            let recalled = file.recall(switches).await;
            // Something else may have been entered meanwhile.
            if self.awaited.write_value().take().is_none() {
                return;
            }

            match recalled {
                Some(source) => self.source.set(source),
                None => self.trouble.set(t!(name_could_not_kept, name)),
            }
            self.remember();
        });
    }

    pub fn type_in(self, edit: Edit) {
        if edit.text.len() > MAX_IN_FIELD {
            return self.paste(edit.text);
        }

        let old = self.source.get_untracked();
        let is_same_list = !edit.replaces(&old.text) && !edit.text.trim().is_empty();
        let lengthens = Some(edit.text.len() > old.text.len());
        let mut source = Source::typed(edit.text);
        if is_same_list {
            source.switches = old.switches;
        }

        match is_same_list && self.lengthened.get_value() == lengthens {
            true => self.show(source),
            false => self.change(t!(change_typing), source),
        }
        self.lengthened.set_value(lengthens);
    }

    pub fn set_switches(self, switches: Switches) {
        self.source.write().switches = switches;
        self.rearrange(|_| ());
    }

    pub fn paste(self, text: String) {
        self.change(t!(change_paste), Source::held(t!(pasted_text), text));
    }

    /// A step that Undo can take back, under this name.
    pub fn change(self, name: &str, source: Source) {
        let before = self.source.get_untracked();
        if before != source {
            let mut history = self.history.write();
            history.record(name, before);
            history.shorten(UNDO_STEPS);
        }
        self.show(source);
    }

    pub fn adjust(self, settings: Settings) {
        self.settings.set(settings);
        self.remember();
    }

    /// Changes which rows there are, or their order, and so goes back to the first page.
    pub fn rearrange(self, change: impl FnOnce(&mut Settings)) {
        let mut settings = Settings {
            page: 0,
            ..self.settings.get()
        };
        change(&mut settings);
        self.adjust(settings);
    }

    pub fn undoing(self) -> Undoing {
        Undoing::of(self.history, move |step| self.step(step))
    }

    fn step(self, step: fn(&mut History<Source>, Source) -> Option<Source>) {
        let source = step(&mut self.history.write(), self.source.get_untracked());
        if let Some(source) = source {
            self.show(source);
        }
    }

    fn show(self, source: Source) {
        let outgoing = self.file();
        self.awaited.set_value(None);
        self.lengthened.set_value(None);
        self.trouble.set(String::new());
        self.source.set(source.clone());
        self.adjust(Settings {
            page: 0,
            ..self.settings.get_untracked()
        });

        if self.remembers {
            spawn(async move {
                if source.store().await.is_err() && self.file() == source.file {
                    self.trouble
                        .set(t!(browser_storage_blocked_or_full_so).to_owned());
                }
                if let Some(outgoing) = outgoing.filter(|_| self.file().is_none()) {
                    outgoing.discard().await;
                }
            });
        }
    }

    fn file(self) -> Option<File> {
        let shown = self.source.read_untracked().file.clone();
        shown.or(self.awaited.get_value())
    }

    fn remember(self) {
        if !self.remembers {
            return;
        }

        let Settings { order, page } = self.settings.get_untracked();
        let mut draft = ListDraft {
            switches: self.source.read_untracked().switches.clone(),
            order,
            page,
            typed: self.source.read_untracked().in_field().to_owned(),
            ..ListDraft::default()
        };
        if let Some(file) = self.file() {
            draft.file = file.name;
            draft.stamp = file.stamp;
        }
        scratch::change(|scratch| scratch.list = draft);
    }
}
