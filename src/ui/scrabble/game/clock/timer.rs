//! Keeps the open game's clock in step with the game, the time, and other tabs.

use std::time::Duration;

use leptos::prelude::*;
use tilepeg::scrabble::game::{Entry, Game};
use tilepeg::shell::scrabble::{Clock, Reading};
use tilepeg::table::Seat;

use super::{ClockOrder, store, stored};
use crate::ui::browser::clock::now;
use crate::ui::browser::events::listen;
use crate::ui::scrabble::game::keeper::Keeper;

/// Ticks only redraw. The times come from the device's clock, so a missed tick loses nothing.
const TICK: Duration = Duration::from_millis(250);

#[derive(Clone, Copy)]
pub struct Timer {
    pub(super) keeper: Keeper,
    pub(super) clock: RwSignal<Clock>,
    started: u64,
    /// What storage last held. Only a change to that is news, so a clock runs where none is stored.
    last_stored: StoredValue<Option<Clock>>,
    now: RwSignal<u64>,
}

impl Timer {
    /// `None` if the open game has no clock.
    pub fn start(keeper: Keeper, player: Signal<Seat>, order: ClockOrder) -> Option<Self> {
        let table = keeper.play.table;
        let saved = table.saved_game()?;
        let clocks = stored();
        let kept = clocks.of(saved.started).cloned();

        let ordered = order.write_value().take();
        let is_fresh = keeper.game.read_untracked().log().is_empty();
        let rematch_of = saved.previous.filter(|_| is_fresh);
        let inherited = rematch_of.and_then(|previous| clocks.of(previous));
        let limit = ordered.or(inherited.map(Clock::limit));

        let timer = Self {
            keeper,
            clock: RwSignal::new(kept.clone().or(limit.map(Clock::new))?),
            started: saved.started,
            last_stored: StoredValue::new(kept),
            now: RwSignal::new(now()),
        };
        timer.follow(player);
        timer.keep_time();

        // A visit to another view leaves the clock running, but putting the game away does not.
        on_cleanup(move || {
            let open = table.saved_game().map(|open| open.started);
            if open != Some(timer.started) {
                timer.change(&|clock, now| clock.set_paused(true, now));
            }
        });
        Some(timer)
    }

    pub(super) fn reading(self, seat: Seat) -> Reading {
        self.clock.read().reading(seat, self.now.get())
    }

    /// The overtime that the players have yet to take or waive.
    pub fn penalties(self) -> Vec<Entry> {
        self.clock.read().penalties(&self.keeper.game.read())
    }

    /// Changes the clock as it now stands in any tab, and stores it.
    pub(super) fn change(self, change: &dyn Fn(&mut Clock, u64)) {
        self.catch_up();
        let now = now();
        self.now.set(now);
        self.clock.update(|clock| change(clock, now));

        let mut clocks = stored();
        clocks.keep(self.started, self.clock.get_untracked());
        store(&clocks);
        self.last_stored.set_value(self.in_storage());
    }

    fn follow(self, player: Signal<Seat>) {
        let keeper = self.keeper;
        let to_play = Memo::new(move |_| match keeper.panel.get() {
            Some(panel) if panel.stops_the_clock() => None,
            _ => Some(player.get()),
        });
        let follow =
            move |game: &Game, to_play| self.change(&|clock, now| clock.follow(game, to_play, now));

        Effect::new(move || follow(&keeper.game.get(), to_play.get()));
        // Another tab may have been closed with its clock stopped for a dialog.
        listen(&document(), "visibilitychange", move |_| {
            if !document().hidden() {
                follow(&keeper.game.get_untracked(), to_play.get_untracked());
            }
        });
    }

    fn keep_time(self) {
        listen(&window(), "storage", move |_| self.catch_up());
        listen(&window(), "pageshow", move |_| self.catch_up());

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

    fn catch_up(self) {
        if let Some(clock) = self.in_storage()
            && self.last_stored.read_value().as_ref() != Some(&clock)
        {
            self.clock.set(clock.clone());
            self.last_stored.set_value(Some(clock));
        }
    }

    fn in_storage(self) -> Option<Clock> {
        stored().of(self.started).cloned()
    }
}
