//! What holds for any game.

use proptest::prelude::*;
use tilepeg::cribbage::{Card, Hand, HouseRules, Rank};
use tilepeg::formats::save::{AnyGame, SavedGame};

use super::*;
use crate::seeded;

fn any_count() -> impl Strategy<Value = Count> {
    let cards = any::<(u64, bool)>().prop_map(|(seed, four_sevens)| {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut rules = HouseRules::default();
        rules.four_sevens = four_sevens;
        let hand = Hand::deal(&mut |below| random.usize(..below));
        Count::Cards { hand, rules }
    });
    prop_oneof![(0..30_u32).prop_map(Count::Total), cards]
}

fn any_entry() -> impl Strategy<Value = Entry> {
    let seat = || prop::sample::select(&Seat::ALL[..]);
    let card = prop::sample::select(&Rank::ALL[..]).prop_map(Card::from);
    let given = prop::option::weighted(0.1, 0..5_u32);
    prop_oneof![
        14 => (seat(), card, given).prop_map(|(seat, card, given)| Entry::Lay { seat, card, given }),
        4 => seat().prop_map(|seat| Entry::Go { seat }),
        2 => Just(Entry::AllGo),
        2 => (seat(), 0..30_u32).prop_map(|(seat, points)| peg(seat, points)),
        2 => (seat(), any_count()).prop_map(|(seat, count)| Entry::Hand { seat, count }),
        1 => any_count().prop_map(|count| Entry::Crib { count }),
        1 => Just(Entry::Heels),
        1 => seat().prop_map(|seat| Entry::Muggins { seat, points: 2 }),
        1 => seat().prop_map(|seat| Entry::Dealer { seat }),
    ]
}

pub fn any_game() -> impl Strategy<Value = Game> {
    (2..=4_usize, prop::collection::vec(any_entry(), 0..90)).prop_map(|(players, entries)| {
        let mut game = game(players, &[peg(ANN, 1)]);
        for entry in entries {
            // Random play is often against the rules.
            game.add(entry).ok();
        }
        game
    })
}

/// Makes one of the three edits to the game and, by hand, to a copy of its log.
fn edit(game: &mut Game, how: u8, index: usize, entry: Entry) -> Vec<Entry> {
    let mut log = game.log().to_vec();
    match how {
        0 if game.insert(index, entry).is_ok() => log.insert(index, entry),
        1 if game.replace(index, entry).is_ok() => log[index] = entry,
        2 if game.remove(index).is_ok() => drop(log.remove(index)),
        _ => {}
    }
    log
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn correcting_gives_the_same_game_as_entering_the_corrected_log(
        mut game in any_game(), how in 0..3_u8, place: prop::sample::Index, entry in any_entry(),
    ) {
        let index = place.index(game.log().len());
        let log = edit(&mut game, how, index, entry);
        // Later cards stay in turn, and so may change hands. Nothing else does.
        let unseated = |log: &[Entry]| Vec::from_iter(log.iter().enumerate().map(|(place, &entry)| match entry {
            Entry::Lay { card, given, .. } if place >= index => Entry::Lay { seat: ANN, card, given },
            Entry::Go { .. } if place >= index => Entry::Go { seat: ANN },
            other => other,
        }));
        prop_assert_eq!(unseated(game.log()), unseated(&log));
        let log = game.log().to_vec();
        prop_assert_eq!(&game, &Game::from_log(game.setup().clone(), log.clone()).unwrap());

        // One entry at a time, those that the correction stranded are refused, and never counted.
        let mut afresh = Game::new(game.setup().clone());
        for entry in log {
            afresh.insert(afresh.log().len(), entry).ok();
        }
        let counted = |game: &Game| {
            let lines = game.sheet().lines.iter().filter(|line| line.active);
            Vec::from_iter(lines.map(|line| (line.side, line.text.clone(), line.total)))
        };
        prop_assert_eq!(counted(&game), counted(&afresh));
        prop_assert_eq!(dealers(&game), dealers(&afresh));
    }

    #[test]
    fn correcting_a_score_changes_no_dealer(
        before in any_game(), how in 0..3_u8, place: prop::sample::Index, entry in any_entry(),
    ) {
        let index = place.index(before.log().len());
        prop_assume!(entry.kind().is_some() && before.log()[index].kind().is_some());
        let mut after = before.clone();
        edit(&mut after, how, index, entry);

        // Either game may end the sooner, and before a dealer is named in its last deal.
        let is_over = |game: &Game| usize::from(game.state().winner().is_some());
        let whole = |game: &Game| dealers(game).len() - is_over(game);
        let shared = whole(&before).min(whole(&after));
        prop_assert_eq!(&dealers(&before)[..shared], &dealers(&after)[..shared]);
    }

    #[test]
    fn only_a_crib_or_the_table_passes_the_deal(mut game in any_game(), entry in any_entry()) {
        prop_assume!(!matches!(entry, Entry::Crib { .. } | Entry::Dealer { .. }));
        let before = dealers(&game);
        game.add(entry).ok();
        prop_assert!(before.starts_with(&dealers(&game)));
    }

    #[test]
    fn whoever_is_to_lay_can_until_each_has_laid_four(players in 2..=4_usize, seed: u64) {
        let mut deck = Vec::from_iter(Card::deck());
        fastrand::Rng::with_seed(seed).shuffle(&mut deck);
        let mut held = Vec::from_iter(deck.chunks(4).take(players).map(<[Card]>::to_vec));
        let mut game = game(players, &[]);

        while let Some(seat) = game.state().to_lay() {
            let cards = &mut held[seat.index()];
            prop_assert!(!cards.is_empty());
            let room = 31 - game.state().pegging().count();
            let entry = match cards.iter().position(|card| card.rank().value() <= room) {
                Some(place) => Entry::lay(seat, cards.remove(place)),
                None => Entry::Go { seat },
            };
            prop_assert_eq!(game.add(entry), Ok(()));
        }

        prop_assert!(held.iter().all(Vec::is_empty) && flags(&game).is_empty());
        prop_assert_eq!(game.state().pegging().count(), 0);
        prop_assert_eq!(scores(&game).iter().sum::<i32>(), game.state().pegging().total() as i32);
    }

    #[test]
    fn the_parts_add_up_to_each_peg(game in any_game()) {
        let sheet = game.sheet();
        for side in game.setup().sides() {
            let figures = sheet.figures.iter().filter(|row| !row.0.starts_with("Match"));
            let parts: i32 = figures.map(|row| row.1[side.index()].parse::<i32>().unwrap()).sum();
            let totals = [parts, sheet.total(side), sheet.race(side).pop().unwrap()];
            prop_assert_eq!(totals, [game.state().score(side) as i32; 3]);
        }
    }

    #[test]
    fn saving_and_loading_change_nothing(
        mut game in any_game(), names in prop::collection::vec("\\PC{0,8}", 2..=4), started: u64,
    ) {
        game.rename(&names);
        let saved = SavedGame::new(started, AnyGame::Cribbage(game));
        for saved in [saved.rematch(0), saved] {
            prop_assert_eq!(SavedGame::read(&saved.write()), Ok(saved));
        }
    }
}
