use proptest::prelude::*;
use tilepeg::formats::save::{AnyGame, SavedGame};
use tilepeg::scrabble::game::{Exchange, State};

use super::*;
use crate::board::{any_words, some_place};
use crate::seeded;

/// An entry that might come next, chosen by `pick`.
fn some_entry(set: &TileSet, state: &State, word: &str, pick: usize) -> Option<Entry> {
    let seat = state.to_play();
    let challenge = |ruling| {
        Some(Entry::new(
            state.open_to_challenge()?.seat(),
            Action::Challenged(ruling),
        ))
    };

    let entry = match pick % 17 {
        0 => Entry::new(seat, Action::Pass),
        1 => Entry::new(seat, Action::Exchange(Exchange::Count(3))),
        2 | 3 => challenge(Ruling::Upheld)?,
        4 if pick.is_multiple_of(2) => challenge(Ruling::LosesPoints {
            challenger: seat,
            points: (pick % 3 * 5) as u16,
        })?,
        4 => challenge(Ruling::Bonus(5))?,
        5 => challenge(Ruling::LosesTurn(seat))?,
        6 => Entry::new(
            seat,
            Action::Adjustment {
                points: (pick % 41) as i32 - 20,
                reason: word.to_owned(),
            },
        ),
        7 if pick.is_multiple_of(2) => Entry::new(seat, Action::Left),
        7 => Entry::new(seat, Action::Overtime(2)),
        _ => {
            let score = some_place(state.board(), set, word, pick / 17)?;
            Entry::play(seat, &score, pick.is_multiple_of(7).then_some(3))
        }
    };
    Some(if pick.is_multiple_of(5) {
        entry.with_note(&format!("{word}\n\n>a: - +0 0"))
    } else {
        entry
    })
}

pub fn any_game() -> impl Strategy<Value = Game> {
    let set = prop::sample::select(&["en", "en-super", "hu", "tr"][..]);
    let rule = prop::sample::select(&[EndRule::Box, EndRule::Tournament][..]);
    let players = prop::collection::vec("\\PC{0,6}", 2..=4);
    let ending = prop::option::of((any::<bool>(), prop::array::uniform4("[aez?]{0,3}")));

    (any_words(), set, rule, players, ending).prop_map(|(words, id, rule, players, ending)| {
        let set = TileSet::by_id(id).unwrap();
        let mut game =
            Game::new(Setup::new(Players::new(&players), set.clone()).with_end_rule(rule));
        for (word, pick) in words {
            if let Some(entry) = some_entry(&set, game.state(), &word, pick) {
                // What the rules refuse is simply not part of the game.
                let _ = game.add(entry);
            }
        }

        if let Some((goes_out, racks)) = ending {
            let out = goes_out.then(|| game.state().to_play());
            game.end(out, &racks.map(|text| set.rack(&text).unwrap()).into())
                .unwrap();
        }
        game
    })
}

/// Enters a log one entry at a time, as a table would, and skips what is refused.
fn entered_afresh(setup: &Setup, log: &[Entry]) -> Game {
    let mut game = Game::new(setup.clone());
    for entry in log {
        let _ = game.add(entry.clone());
    }
    game
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, ..seeded() })]

    #[test]
    fn saving_and_loading_change_nothing(game in any_game()) {
        let saved = SavedGame::new(1, AnyGame::Scrabble(game));
        prop_assert_eq!(SavedGame::read(&saved.write()), Ok(saved));
    }

    #[test]
    fn an_entry_inserted_and_removed_leaves_the_game_as_it_was(game in any_game(), index in 0..12_usize) {
        let index = index.min(game.log().len());
        let state = game.state_before(index);
        let entry = match some_place(state.board(), game.set(), "toe", index) {
            Some(score) if !state.is_over() => Entry::play(state.to_play(), &score, None),
            _ => Entry::new(A, Action::Overtime(1)),
        };

        let mut changed = game.clone();
        changed.insert(index, entry).unwrap();
        changed.remove(index).unwrap();
        prop_assert_eq!(changed, game);
    }

    #[test]
    fn correcting_an_entry_gives_the_same_game_as_entering_the_corrected_log_afresh(
        mut game in any_game(),
        index in any::<prop::sample::Index>(),
        word in "[aeiost]{2,4}",
        pick in any::<usize>(),
        edit in 0..3,
    ) {
        prop_assume!(!game.log().is_empty());
        let index = index.index(game.log().len());
        let mut log = game.log().to_vec();
        let entry = match log[index].action() {
            Action::Leftover(_) => Some(Entry::new(log[index].seat(), Action::Leftover(game.set().rack(&word).unwrap()))),
            _ => some_entry(game.set(), &game.state_before(index), &word, pick),
        };

        match (edit, entry) {
            (0, Some(entry)) if game.insert(index, entry.clone()).is_ok() => log.insert(index, entry),
            (1, Some(entry)) if entry.seat() == log[index].seat() && game.replace(index, entry.clone()).is_ok() => log[index] = entry,
            _ => {
                game.remove(index).unwrap();
                drop(log.remove(index));
            }
        }
        prop_assert_eq!(game.log(), &log);

        // A table cannot enter what the correction has stranded, and that must change no score.
        let counted = log.iter().zip(game.outcomes()).filter(|(_, outcome)| outcome.stranded().is_none());
        let counted: Vec<Entry> = counted.map(|(entry, _)| entry.clone()).collect();
        let afresh = entered_afresh(game.setup(), &counted);

        prop_assert_eq!(afresh.log(), &counted);
        prop_assert_eq!(afresh.state().board(), game.state().board());
        prop_assert_eq!((&afresh.sheet().totals, &afresh.sheet().figures), (&game.sheet().totals, &game.sheet().figures));
        prop_assert_eq!(&afresh.sheet().verdict, &game.sheet().verdict);
        if counted == log {
            prop_assert_eq!(afresh, game);
        }
    }

    #[test]
    fn the_board_before_an_entry_is_that_of_the_game_so_far(game in any_game()) {
        for index in 0..=game.log().len() {
            let state = game.state_before(index);
            prop_assert_eq!(&game.board_before(index), state.board());
        }
    }
}
