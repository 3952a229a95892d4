//! The cribbage Game view.

mod board;
mod correction;
mod counter;
mod deal;
mod pads;

use tilepeg::cribbage::game::{Entry, Game, State, Target};
use tilepeg::game;
use tilepeg::link::View;

use crate::ui::app::App;
use crate::ui::dom::{El, div, p};
use crate::ui::game::{GameView, Setup, Table, score_sheet};
use crate::ui::widgets::segments;

pub fn game_view(app: App) -> El {
    GameView { setup, playing, guide: include_str!("../../guides/cribbage.html") }
        .view(Table::new(app, View::Cribbage))
}

fn setup(table: Table) -> El {
    let setup = Setup::remembered(table);
    let target = setup.rules[0];
    setup.view(true, segments("Target", target, &[("121", "To 121"), ("61", "To 61")]), move |names| {
        game::Game::Cribbage(Game::new(
            names,
            if target.get() == "61" { Target::OnceRound } else { Target::TwiceRound },
        ))
    })
}

fn playing(table: Table) -> [El; 2] {
    let play = Play(table);
    let entry = deal::controls(play).shown_if(move || table.is_playing());
    let dealer = deal::dealer(play).shown_if(move || table.is_playing());
    let tally = Some(play.game().match_so_far())
        .filter(|tally| !tally.is_empty())
        .map(|tally| p("hint", &tally).shown_if(move || table.is_playing()));
    [
        div("").child(dealer).child(board::board(play)).child(entry).children(tally),
        score_sheet(table, correction::correct),
    ]
}

/// The table, seen as a game of cribbage.
#[derive(Clone, Copy)]
struct Play(Table);

impl Play {
    fn game(self) -> Game {
        match self.0.game() {
            Some(game::Game::Cribbage(game)) => game,
            _ => Game::new(&[], Target::TwiceRound),
        }
    }

    fn state(self) -> State {
        self.game().state()
    }

    fn change(self, change: &dyn Fn(&mut Game)) {
        self.0.app.overlay.close();
        self.0.change(&|game| {
            if let game::Game::Cribbage(game) = game {
                change(game);
            }
        });
    }

    fn add(self, entry: Entry) {
        self.change(&|game| game.add(entry.clone()));
    }
}
