//! Each calculator's inputs.

use leptos::prelude::*;
use tilepeg::calculator::cribbage::{DiscardInput, HandInput, PeggingInput};
use tilepeg::calculator::scrabble::{BoardInput, Comparison, TileRules, WordInput};
use tilepeg::calculator::{Notices, Puzzle};
use tilepeg::cribbage::Rules;
use tilepeg::formats::link::{GameInput, Key, Link, View};
use tilepeg::formats::save::GameKind;

use crate::ui::browser::clock;

#[derive(Clone, Copy, Default)]
pub struct Inputs {
    /// One choice for all the Scrabble views.
    pub tiles: RwSignal<TileRules>,
    pub word: RwSignal<WordInput>,
    pub word_puzzle: RwSignal<Puzzle>,
    pub comparison: RwSignal<Comparison>,
    pub board: RwSignal<BoardInput>,
    pub hand: RwSignal<HandInput>,
    pub pegging: RwSignal<PeggingInput>,
    pub discard: RwSignal<DiscardInput>,
    games: [RwSignal<GameInput>; 2],
}

impl Inputs {
    /// The choice of six-card or five-card holds for every cribbage view.
    pub fn choose_game(self, game: Rules) {
        let kind = self.hand.read_untracked().kind;
        if self.hand.read_untracked().game != game {
            self.hand.write().set_kind(game, kind);
        }
        if self.pegging.read_untracked().game != game {
            self.pegging.write().game = game;
        }
        if self.discard.read_untracked().game != game {
            self.discard.write().game = game;
        }
    }

    pub fn game(self, kind: GameKind) -> RwSignal<GameInput> {
        self.games[kind as usize]
    }

    /// The link that shows a view as it is now.
    pub fn link(self, view: View) -> Link {
        let mut link = Link::new(view);
        match view {
            View::Word => {
                self.word.read().write(&mut link);
                self.tiles.read().write(&mut link);
                self.word_puzzle.get().write(&mut link);
                self.comparison.read().write(&mut link);
            }
            View::Board => {
                self.board.read().write(&mut link);
                self.tiles.read().write(&mut link);
            }
            View::Scrabble => {
                self.tiles.read().write(&mut link);
                self.game(GameKind::Scrabble).read().write(&mut link);
            }
            View::List => self.tiles.read().write(&mut link),
            View::Hand => self.hand.read().write(&mut link),
            View::Pegging => self.pegging.read().write(&mut link),
            View::Discard => self.discard.read().write(&mut link),
            View::Cribbage => self.game(GameKind::Cribbage).read().write(&mut link),
        }
        link
    }

    /// Takes all the inputs of a link's view from it, and says what could not be used.
    pub fn load(self, link: &Link) -> Notices {
        let mut notices = Notices::default();
        let link = &link.on(&clock::today()).unpacked(&mut notices);
        if View::SCRABBLE.contains(&link.view()) {
            let tiles = TileRules::read(link, &mut notices);
            // A new set has a long list scored again.
            if tiles != *self.tiles.read_untracked() {
                self.tiles.set(tiles);
            }
        }

        match link.view() {
            View::Word => {
                self.word.set(WordInput::read(link, &mut notices));
                self.word_puzzle.set(Puzzle::read(link, &mut notices));
                self.comparison.set(Comparison::read(link, &mut notices));
            }
            View::Board => self.board.set(BoardInput::read(link, &mut notices)),
            View::Hand => self.hand.set(HandInput::read(link, &mut notices)),
            View::Pegging => self.pegging.set(PeggingInput::read(link, &mut notices)),
            View::Discard => self.discard.set(DiscardInput::read(link, &mut notices)),
            View::Scrabble => self
                .game(GameKind::Scrabble)
                .set(GameInput::read(link, &mut notices)),
            View::Cribbage => self
                .game(GameKind::Cribbage)
                .set(GameInput::read(link, &mut notices)),
            View::List => {}
        }
        if View::CRIBBAGE.contains(&link.view()) && View::CALCULATORS.contains(&link.view()) {
            self.choose_game(Rules::by_id(link.get(Key::Game)).unwrap_or_default());
        }
        notices
    }
}
