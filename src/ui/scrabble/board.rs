//! The board, drawn from plain data.

use leptos::prelude::*;
use tilepeg::scrabble::places::Aim;
use tilepeg::scrabble::{Board, Direction, Play, Premium, Square, Tile};
use tilepeg::text::join;

use super::tiles::premium_style;
use crate::ui::language::language;
use crate::ui::widgets::{ArrowKeys, Block};

/// What a board shows.
#[derive(Clone, PartialEq)]
pub struct Scene {
    pub board: Board,
    /// A play that is not on `board` yet. Its tiles are gold.
    pub play: Option<Play>,
    pub aim: Aim,
}

/// What one square shows.
#[derive(Clone, Copy, PartialEq)]
struct Face {
    premium: Option<Premium>,
    is_centre: bool,
    tile: Option<Tile>,
    is_new: bool,
    /// The play wants another letter than the one that is here.
    clashes: bool,
    is_aimed: bool,
    direction: Option<Direction>,
}

/// The board's size is that of the first scene.
#[component]
pub fn BoardPicture(
    scene: Memo<Scene>,
    #[prop(optional, into)] on_tap: Option<Callback<Square>>,
) -> AnyView {
    let board = scene.read_untracked().board.clone();
    let size = board.size() as usize;
    let squares = board.squares();
    let square = move |square| view! { <BoardSquare scene square on_tap /> };
    // The style numbers these.
    let marks = move || (0..size).map(|_| view! { <i /> }).collect_view();

    view! {
        <div class="board" style=("--size", size.to_string())>
            <Block class="column-names">{marks()}</Block>
            <Block class="row-names">{marks()}</Block>
            <ArrowKeys class="squares" label=t!(board) columns=size>
                {squares.map(square).collect_view()}
            </ArrowKeys>
        </div>
    }
    .into_any()
}

#[component]
fn BoardSquare(
    scene: Memo<Scene>,
    square: Square,
    on_tap: Option<Callback<Square>>,
) -> impl IntoView {
    // A square whose face is as it was leaves the page alone.
    let face = Memo::new(move |_| scene.read().face(square));
    let shown = move |of: fn(Face) -> String| Signal::derive(move || of(face.get()));
    let tap = move |_| {
        if let Some(on_tap) = on_tap {
            on_tap.run(square);
        }
    };

    view! {
        <button
            type="button"
            class=shown(Face::class)
            aria-label=Signal::derive(move || face.get().spoken(square))
            data-text=shown(Face::text)
            data-value=shown(Face::value)
            data-repeats=true
            on:click=tap
        />
    }
}

pub fn arrow(direction: Direction) -> &'static str {
    match direction {
        Direction::Across => "→",
        Direction::Down => "↓",
    }
}

impl Scene {
    /// A board with nothing picked out.
    pub fn of(board: &Board) -> Self {
        Self {
            board: board.clone(),
            play: None,
            aim: Aim::Anywhere,
        }
    }

    fn face(&self, square: Square) -> Face {
        let mut parts = self.play.iter().flat_map(Play::squares);
        let part = parts.find(|&(covered, _)| covered == square);
        let laid = part.and_then(|(_, part)| part.tile());
        let there = self.board.tile(square);
        let is_aimed = self.aim.square() == Some(square);

        Face {
            premium: self.board.premium(square),
            is_centre: square == self.board.centre(),
            tile: there.or(laid),
            is_new: there.is_none() && laid.is_some(),
            clashes: there
                .zip(laid)
                .is_some_and(|(there, laid)| there.letter() != laid.letter()),
            is_aimed,
            direction: self.aim.direction().filter(|_| is_aimed),
        }
    }
}

impl Face {
    fn class(self) -> String {
        let letters = self.tile.map_or(0, |tile| tile.letter().chars().count());
        let classes = [
            (true, "board-square"),
            (true, self.premium.map_or("", premium_style)),
            (self.is_centre, "centre"),
            (self.tile.is_some(), "filled"),
            (self.tile.is_some_and(Tile::is_blank), "blank"),
            (letters > 1, "wide"),
            (self.is_new, "new"),
            (self.clashes, "clash"),
            (self.is_aimed, "aimed"),
        ];

        let applying = classes.into_iter().filter(|&(applies, _)| applies);
        join(applying.map(|(_, class)| class), " ")
    }

    fn text(self) -> String {
        let text = match (&self.tile, self.direction) {
            (Some(tile), _) => tile.letter(),
            (None, Some(direction)) => arrow(direction),
            (None, None) if self.is_centre => "★",
            (None, None) => self
                .premium
                .map_or("", |premium| language().premium(premium).0),
        };
        text.to_owned()
    }

    fn value(self) -> String {
        match self.tile {
            Some(tile) if !tile.is_blank() => tile.value().to_string(),
            _ => String::new(),
        }
    }

    fn spoken(self, square: Square) -> String {
        let name = square.to_string();
        let letter = self.tile.as_ref().map(Tile::letter);
        let parts = [
            Some(name.as_str()),
            letter.or(self.premium.map(|premium| language().premium(premium).1)),
            self.tile
                .is_some_and(Tile::is_blank)
                .then_some(t!(square_blank)),
            self.is_new.then_some(t!(square_new)),
            self.clashes.then_some(t!(square_clash)),
            self.direction.map(|way| language().direction(way)),
        ];
        join(parts.into_iter().flatten(), ", ")
    }
}
