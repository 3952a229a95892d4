//! The turn that is being entered, in the way that the game is kept.

use leptos::prelude::*;

use super::board_turn::{BoardDetails, BoardPane};
use super::draft::Draft;
use super::sheet_turn::{SheetDetails, SheetPane};

/// What every turn needs, for the felt.
#[component]
pub fn TurnPane(draft: Draft) -> AnyView {
    match draft.keeper.has_board {
        true => view! { <BoardPane draft /> }.into_any(),
        false => view! { <SheetPane draft /> }.into_any(),
    }
}

/// The reasons and the rarer choices, for the paper.
#[component]
pub fn TurnDetails(draft: Draft) -> AnyView {
    match draft.keeper.has_board {
        true => view! { <BoardDetails draft /> }.into_any(),
        false => view! { <SheetDetails draft /> }.into_any(),
    }
}
