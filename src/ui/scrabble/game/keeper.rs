//! What every part of an open game needs: the game, and the dialog that is over it.

use leptos::prelude::*;
use tilepeg::calculator::scrabble::Spot;
use tilepeg::scrabble::TileSet;
use tilepeg::scrabble::game::{Entry, Game, Keeping};
use tilepeg::table::Seat;
use tilepeg::wording::scrabble::entry_name;

use crate::ui::game::{Play, Table};
use crate::ui::language::language;

/// A dialog. An index is that of an entry in the log.
#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    Challenge(Spot),
    Ending,
    Adjust,
    Overtime,
    Seating,
    WrongPlayer,
    Unseen,
    LookUp,
    SaveRecord,
    Correct(usize),
    InsertBefore(usize),
}

impl Panel {
    /// Whether it is the whole table's business, and not the player's whose turn it is.
    pub fn stops_the_clock(self) -> bool {
        matches!(
            self,
            Self::Challenge(_)
                | Self::Ending
                | Self::WrongPlayer
                | Self::Correct(_)
                | Self::InsertBefore(_)
        )
    }
}

#[derive(Clone, Copy)]
pub struct Keeper {
    pub play: Play<Game>,
    pub game: Memo<Game>,
    pub set: Signal<TileSet>,
    pub has_board: bool,
    pub panel: RwSignal<Option<Panel>>,
    /// The note that is being typed for the entry under correction.
    pub note: RwSignal<String>,
    /// That entry, as its dialog last saw it.
    pub corrected: StoredValue<Option<Entry>>,
}

impl Keeper {
    /// `None` unless the table has a game of Scrabble open.
    pub fn at(table: Table) -> Option<Self> {
        let play = Play::<Game>::at(table)?;
        let setup = play.game.read_untracked().setup().clone();

        Some(Self {
            play,
            game: play.game,
            set: Signal::stored(setup.set().clone()),
            has_board: setup.keeping() == Keeping::Board,
            panel: RwSignal::new(None),
            note: RwSignal::default(),
            corrected: StoredValue::new(None),
        })
    }

    pub fn name(self, seat: Seat) -> String {
        self.game.read().players().name(seat).to_owned()
    }

    pub fn open(self, panel: Panel) {
        self.panel.set(Some(panel));
    }

    pub fn close(self) {
        self.panel.set(None);
    }

    /// Saves the note of the entry under correction, unless another tab has changed that entry.
    /// Gives whether the dialog can go.
    pub fn keep_note(self) -> bool {
        let (Some(Panel::Correct(index)), Some(opened)) =
            (self.panel.get_untracked(), self.corrected.get_value())
        else {
            return true;
        };
        let game = self.game.get_untracked();
        let note = self.note.get_untracked();
        if game.log().get(index) != Some(&opened) || opened.note() == note {
            return true;
        }

        let name = t!(
            change_note_on_name,
            name = entry_name(&game, index, language())
        );
        let is_kept = self.play.change(&name, |game| game.set_note(index, &note));
        let noted = self.game.read_untracked().log().get(index).cloned();
        self.corrected.set_value(noted);
        is_kept
    }

    /// Puts an entry in the log, and closes any dialog that it came from. A correction takes its
    /// note with it. Gives whether the rules took it.
    pub fn put(self, spot: Spot, entry: &Entry) -> bool {
        let name = spot.change_name(&self.game.read_untracked(), entry, language());
        let is_taken = self.play.change(&name, |game| {
            spot.put(game, entry)?;
            match self.panel.get_untracked() {
                Some(Panel::Correct(index)) => game.set_note(index, &self.note.read_untracked()),
                _ => Ok(()),
            }
        });

        if is_taken {
            self.close();
        }
        is_taken
    }
}
