//! The turn that is being typed. It outlasts a reload, and stays with its player if the turn passes.

use leptos::prelude::*;
use tilepeg::calculator::scrabble::{Spot, TurnInput};
use tilepeg::scrabble::game::Game;
use tilepeg::table::Seat;

use super::draft::Draft;
use super::keeper::Keeper;
use crate::ui::browser::scratch::{self, TurnDraft};

/// Room for the players of two games.
const MOST_KEPT: usize = 8;

/// A name, and how many of that name sit before them. Unlike a seat, it holds when players move.
type Player = (String, usize);

#[derive(Clone, Copy)]
pub struct NextTurn {
    pub draft: Draft,
    started: u64,
    kept: StoredValue<Vec<TurnDraft>>,
}

impl NextTurn {
    pub fn recall(keeper: Keeper) -> Self {
        let turn = Self {
            draft: Draft::new(keeper, Spot::End, TurnInput::default()),
            started: untrack(|| keeper.play.table.with(|open| open.started)).unwrap_or(0),
            kept: StoredValue::new(scratch::get().turns),
        };
        let laying = turn.draft.laying;
        let first = untrack(|| turn.player());
        laying.start_again(turn.kept_for(&first).unwrap_or_default());

        Effect::new(move |earlier: Option<Player>| {
            let (player, mut input) = (turn.player(), laying.input());
            // A name that has gone was changed, and its player is the same.
            let is_seated =
                |(name, _): &Player| keeper.game.read().players().names().contains(name);

            if let Some(earlier) =
                earlier.filter(|earlier| *earlier != player && is_seated(earlier))
            {
                turn.keep(earlier, input.clone());
                let waiting = turn.kept_for(&player).filter(TurnInput::is_begun);
                input = waiting.unwrap_or(input.next());
                laying.start_again(input.clone());
            }
            turn.keep(player.clone(), input);
            player
        });
        turn
    }

    /// The table says that this turn, with whatever is typed of it, is another player's.
    pub fn give_to(self, seat: Seat) {
        let Draft { keeper, laying, .. } = self.draft;
        let (before, input) = (self.player(), laying.input());
        let name = t!(change_turn_to_name, name = keeper.name(seat));

        if keeper.play.change(&name, |game| game.give_turn(seat)) && self.player() != before {
            laying.start_again(input.next());
            if input.is_begun() {
                self.keep(self.player(), input);
            }
        }
    }

    fn player(self) -> Player {
        to_play(&self.draft.keeper.game.read())
    }

    fn kept_for(self, player: &Player) -> Option<TurnInput> {
        let kept = self.kept.read_value();
        let draft = kept.iter().find(|draft| self.is_of(draft, player))?;
        Some(draft.input.clone())
    }

    fn keep(self, player: Player, input: TurnInput) {
        let mut kept = self.kept.write_value();
        kept.retain(|draft| !self.is_of(draft, &player));
        if input != TurnInput::default() {
            let started = self.started;
            kept.insert(
                0,
                TurnDraft {
                    started,
                    player,
                    input,
                },
            );
            kept.truncate(MOST_KEPT);
        }
        scratch::change(|scratch| scratch.turns.clone_from(&kept));
    }

    fn is_of(self, draft: &TurnDraft, player: &Player) -> bool {
        draft.started == self.started && draft.player == *player
    }
}

fn to_play(game: &Game) -> Player {
    let seat = game.state().to_play();
    let name = game.players().name(seat);
    let before = game.players().names().iter().take(seat.index());
    (
        name.to_owned(),
        before.filter(|other| *other == name).count(),
    )
}
