//! Tabs that save one game to one store.

use fastrand::Rng;
use tilepeg::formats::save::SavedGame;
use tilepeg::formats::save::saving::{News, Saving, Write};
use tilepeg::table::Seat;

use crate::copies::{new_game, pegged};
use crate::saves::CRIBBAGE_V1;

struct Tab {
    saving: Saving,
    sitting: u32,
    /// A write that has begun, with what it stored once it has arrived.
    write: Option<(Write, Option<Option<String>>)>,
}

impl Tab {
    fn open(stored: &str, sitting: u32) -> Self {
        Self {
            saving: Saving::of_stored("key".to_owned(), stored.to_owned()),
            sitting,
            write: None,
        }
    }

    fn game(&self) -> SavedGame {
        SavedGame::read(self.saving.text()).unwrap()
    }

    fn peg(&mut self, points: u32) {
        self.saving
            .change(&pegged(&self.game(), self.sitting, Seat::First, points));
        self.ask();
    }

    fn ask(&mut self) {
        if let Some(write) = self.saving.begin() {
            self.write = Some((write, None));
        }
    }

    fn arrive(&mut self, store: &mut String) {
        if let Some((write, written @ None)) = &mut self.write {
            let text = written.insert(write.over(Some(store.clone())));
            *store = text.clone().unwrap_or(store.clone());
        }
    }

    fn hear(&mut self) -> Option<News> {
        let (write, written) = self.write.take_if(|(_, written)| written.is_some())?;
        let (news, next) = self.saving.finish(&write, written?, "spare".to_owned());
        self.write = next.map(|write| (write, None));
        Some(news)
    }

    fn fail(&mut self) {
        if let Some((write, _)) = self.write.take_if(|(_, written)| written.is_none()) {
            self.saving.fail(&write);
        }
    }

    fn reload(&mut self, sitting: u32) {
        self.saving = serde_json::from_str(&serde_json::to_string(&self.saving).unwrap()).unwrap();
        self.sitting = sitting;
        self.write = None;
        self.ask();
    }

    fn settle(&mut self, store: &mut String) {
        self.ask();
        while self.write.is_some() {
            self.arrive(store);
            assert_ne!(self.hear(), Some(News::Forked));
        }
    }
}

#[test]
fn changes_made_during_a_write_go_in_the_next() {
    let mut store = new_game().write();
    let mut tab = Tab::open(&store, 1);
    tab.peg(1);
    tab.peg(2);
    tab.arrive(&mut store);
    assert_eq!(
        (tab.hear(), tab.saving.is_saved()),
        (Some(News::Nothing), false)
    );

    tab.arrive(&mut store);
    assert_eq!(
        (tab.hear(), tab.saving.is_saved()),
        (Some(News::Nothing), true)
    );
    assert!(tab.write.is_none() && store == tab.saving.text());
}

#[test]
fn a_game_that_is_only_looked_at_is_not_rewritten() {
    let mut store = CRIBBAGE_V1.to_owned();
    Tab::open(&store, 1).settle(&mut store);
    assert_eq!(store, CRIBBAGE_V1);
}

#[test]
fn a_clash_or_damage_leaves_the_stored_game_alone_and_forks() {
    let mut renamed = new_game();
    renamed.game.rename(&crate::names("Cy,Di"));

    for theirs in [renamed.write(), "{damaged".to_owned()] {
        let mut tab = Tab::open(&new_game().write(), 1);
        let mut store = theirs.clone();
        tab.peg(4);
        tab.arrive(&mut store);
        assert_eq!((tab.hear(), store), (Some(News::Forked), theirs));

        let (next, _) = tab.write.as_ref().unwrap();
        assert_eq!(
            (next.key(), next.over(None)),
            ("spare", Some(tab.game().write()))
        );
    }
}

#[test]
fn every_entry_arrives_once_through_failures_reloads_and_other_tabs() {
    for seed in 0..300 {
        let mut random = Rng::with_seed(seed);
        let mut store = new_game().write();
        let mut tabs = [1, 2, 3].map(|sitting| Tab::open(&store, sitting));
        let mut pegs = 0;

        for step in 10..70 {
            let tab = &mut tabs[random.usize(..3)];
            match random.u8(..10) {
                0..=2 => {
                    tab.peg(1);
                    pegs += 1;
                }
                3..=5 => tab.arrive(&mut store),
                6 | 7 => assert_ne!(tab.hear(), Some(News::Forked), "seed {seed}"),
                8 => tab.fail(),
                _ => tab.reload(step),
            }
        }

        for index in [0, 1, 2, 0, 1] {
            tabs[index].settle(&mut store);
        }
        for tab in &tabs {
            assert_eq!(tab.game().game.sheet().totals, [pegs, 0], "seed {seed}");
            assert_eq!(tab.saving.text(), store);
        }
    }
}
