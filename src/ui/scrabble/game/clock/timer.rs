//! Keeps the open game's clock in step with the game and the time.

use std::time::Duration;

use leptos::prelude::*;
use tilepeg::scrabble::game::Entry;
use tilepeg::scrabble::game::clock::{Clock, Reading};
use tilepeg::table::Seat;

use crate::ui::browser::clock::now;
use crate::ui::browser::events::listen;
use crate::ui::scrabble::game::keeper::Keeper;

/// Ticks only redraw. The times come from the device's clock, so a missed tick loses nothing.
const TICK: Duration = Duration::from_millis(250);

#[derive(Clone, Copy)]
pub struct Timer {
    pub(super) keeper: Keeper,
    pub(super) clock: Memo<Clock>,
    pub(super) now: RwSignal<u64>,
}

impl Timer {
    /// `None` if the open game has no clock.
    pub fn start(keeper: Keeper) -> Option<Self> {
        let open_clock = move || keeper.play.table.with(|open| open.clock.clone()).flatten();
        let first = untrack(open_clock)?;

        let timer = Self {
            keeper,
            clock: Memo::new(move |_| open_clock().unwrap_or_else(|| first.clone())),
            now: RwSignal::new(now()),
        };
        timer.follow();
        timer.keep_time();
        Some(timer)
    }

    pub(super) fn reading(self, seat: Seat) -> Reading {
        self.clock.read().reading(seat, self.now.get())
    }

    /// The overtime that the players have yet to take or waive.
    pub fn penalties(self) -> Vec<Entry> {
        self.clock.read().penalties(&self.keeper.game.read())
    }

    pub(super) fn change(self, change: &dyn Fn(&mut Clock, u64)) {
        let now = now();
        self.now.set(now);
        let table = self.keeper.play.table;
        table.change_clock(&|clock| change(clock, now));
    }

    fn follow(self) {
        let keeper = self.keeper;
        let follow = move || {
            let game = keeper.game.get();
            let is_stopped = keeper
                .panel
                .get()
                .is_some_and(|panel| panel.stops_the_clock());
            let to_play = (!is_stopped).then(|| game.state().to_play());
            self.change(&|clock, now| clock.follow(&game, to_play, now));
        };

        Effect::new(follow);
        // Another tab may have been closed with its clock stopped for a dialog.
        listen(&document(), "visibilitychange", move |_| {
            if !document().hidden() {
                untrack(follow);
            }
        });
    }

    fn keep_time(self) {
        let tick = move || {
            // A tick that outlives the screen has nothing to draw.
            let Some(clock) = self.clock.try_get_untracked() else {
                return;
            };
            let now = now();
            self.now.set(now);
            if clock.is_ahead_of(now) {
                self.change(&Clock::settle);
            }
        };
        if let Ok(ticking) = set_interval_with_handle(tick, TICK) {
            on_cleanup(move || ticking.clear());
        }
    }
}
