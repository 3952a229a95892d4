//! Mutates good input at random, and feeds it to each parser and to all that follows from it.
//! `TILEPEG_FUZZ_ROUNDS` makes the run longer.

use std::sync::Arc;

use fastrand::Rng;
use tilepeg::calculator::{cribbage::*, scrabble::*, *};
use tilepeg::formats::backup::Restore;
use tilepeg::formats::gcg::{self, Replay};
use tilepeg::formats::link::Address;
use tilepeg::formats::link::embed::Site;
use tilepeg::formats::profile::Profile;
use tilepeg::formats::save::{AnyGame, SavedGame};
use tilepeg::formats::word_list::{self, Options};
use tilepeg::records::{Merges, Records, Summary};
use tilepeg::scrabble::game::UnplacedPlay;
use tilepeg::scrabble::game::typed_score::read_points;
use tilepeg::scrabble::places::{Aim, places};
use tilepeg::scrabble::{Letter, TileSet, Unseen};

use tilepeg::formats::list::Order;

use crate::english;
use crate::saves::{CRIBBAGE_V1, SCRABBLE_V1};

/// Pieces that parsers tend to trip on, with a bar between.
const PIECES: &str = "\n|\r\n|\r| |\t|,|;|&|=|%|%ff|+|-|--|.|?|*|[|]|(|)|\"|#|>|:|0|1|9|255|-1|500000|2147483647|-2147483648|\
    99999999999999999999|é|ß|İ|ı|ŉ|ǆ|·|Ŀ|ж|’|♥|\u{301}|\u{feff}|\u{fffd}|\u{2028}|😀|CH|go|word|O15|U21|0A";

fn mutated(text: &str, random: &mut Rng) -> String {
    let (pieces, mut chars) = (
        Vec::from_iter(PIECES.split('|')),
        Vec::from_iter(text.chars()),
    );
    for _ in 0..random.usize(1..5) {
        let (at, from) = (random.usize(..=chars.len()), random.usize(..=chars.len()));
        let stretch = |start: usize, length: usize| start..chars.len().min(start + length);
        let (replaced, new) = match random.u8(..4) {
            0 => (stretch(at, random.usize(..40)), Vec::new()),
            1 => (at..at, chars[stretch(from, random.usize(..80))].to_vec()),
            2 => (stretch(at, 1), vec![random.alphanumeric()]),
            _ => (
                stretch(at, random.usize(..3)),
                pieces[random.usize(..pieces.len())].chars().collect(),
            ),
        };
        chars.splice(replaced, new);
    }
    chars.into_iter().collect()
}

/// Runs `accepts` on mutants of the seeds. Some must get through, or the run has tested only refusals.
fn fuzz(seeds: &[&str], accepts: impl Fn(&str, &TileSet) -> bool + std::panic::RefUnwindSafe) {
    let rounds =
        std::env::var("TILEPEG_FUZZ_ROUNDS").map_or(3000, |rounds| rounds.parse().unwrap());
    let (mut random, mut accepted) = (Rng::with_seed(121), 0);
    let sets = ["en", "es", "ca", "hu", "tr", "uk"].map(|id| TileSet::by_id(id).unwrap());
    for round in 0..rounds {
        let (input, set) = (
            mutated(seeds[round % seeds.len()], &mut random),
            &sets[random.usize(..sets.len())],
        );
        let outcome = std::panic::catch_unwind(|| accepts(&input, set));
        accepted += usize::from(
            outcome.unwrap_or_else(|_| panic!("with the {} tiles: {input:?}", set.id())),
        );
    }
    assert!(
        accepted > rounds / 50,
        "only {accepted} of {rounds} were accepted"
    );
}

/// All that the page does with a game that it has opened.
fn exercise(game: AnyGame) {
    let saved = SavedGame::new(1, game);
    assert_eq!(SavedGame::read(&saved.write()).as_ref(), Ok(&saved));
    let sheet = saved.game.sheet();
    assert_eq!(
        sheet.rows().iter().flatten().flatten().count(),
        sheet.lines.len()
    );
    assert!(
        sheet
            .lines
            .iter()
            .all(|line| line.entry < saved.game.entries())
    );
    let _ = (
        sheet.summary(),
        sheet.lead(),
        sheet.race(tilepeg::table::Seat::First),
        saved.game.rematch().sheet(),
    );
    match saved.game {
        AnyGame::Scrabble(mut game) => {
            let unseen = Unseen::of(game.set(), &game.state().board().tiles());
            let _ = (
                gcg::write(&game),
                game.last_rack(),
                unseen.chance(Letter::ANY, 7),
            );
            let _ = game.judge(1, &crate::finder::finder(&TileSet::english(), "at to"));
            assert_eq!(game.log().len() > 1, game.remove(1).is_ok());
        }
        AnyGame::Cribbage(mut game) => assert_eq!(game.log().len() > 2, game.remove(2).is_ok()),
    }
}

#[test]
fn links_with_their_words_positions_and_cards() {
    let seeds = [
        "word=quixotic&dl=1,4&tl=2&ql=3&blank=5&times=9&bingo=1&tiles=es&values=Q:5,ch:2&bonus=35&keep=word%3Dcat%26dl%3D1",
        "view=hand&cards=5C,5D,10s,J♥&starter=5H&crib=1&quiz=1&fifteens=8&pairs=6&run=5&runs=4&flush=5&answer=1",
        "view=pegging&cards=K,Q,9,go,9H,6,5,5,5,go,A",
        "view=discard&cards=7C,9H,5H,5C,5D,JS&crib=theirs&throw=5C,5D&embed=1&theme=dark",
        "view=discard&cards=5C,5D,JH,KS,7C,8D&me=111&them=108&day=2028-02-29",
        "view=pegging&cards=9,2,pass&hold=4,8H,K&holder=dealer",
    ];
    let board = Replay::read(crate::gcg::MADE_UP)
        .unwrap()
        .game()
        .state()
        .board()
        .clone();
    fuzz(&seeds, |query, set| {
        let link = Address::parse(query).link;
        assert_eq!(
            Address::parse(&link.to_string()).link.to_string(),
            link.to_string()
        );
        let word = crate::word(query);
        let notices = &mut Notices::default();
        let _ = (
            word.summary(set, english()),
            Comparison::read(&link, notices),
            UnplacedPlay::of_words(std::slice::from_ref(&word.score)),
        );
        let _ = (
            HandInput::read(&link, notices).count().summary(english()),
            PeggingInput::read(&link, &mut Default::default())
                .peg()
                .summary(english()),
            DiscardInput::read(&link, notices).rank().summary(english()),
        );
        let tiles: Vec<_> = word
            .score
            .tiles()
            .iter()
            .map(|scored| scored.tile())
            .collect();
        let _ = places(&board, set, &tiles, Aim::Over(board.centre()));
        WordInput::read(&link, notices).cycle_tile(1, set);
        PeggingInput::read(&link, &mut Default::default()).say_go();
        word.score.total() > 0
    });
}

#[test]
fn positions_with_their_racks_and_plays() {
    let cat = crate::finder::CAT;
    let seeds = [
        format!("view=board&board={cat}&rack=so?&play=8H+CATs&try=K8+SO&quiz=1"),
        format!(
            "view=board&board={} AE?/Z 0/0&play=H8+(c)[ch]",
            cat.replace("AT", "[CH]a")
        ),
    ];
    let finder = crate::finder::finder(&TileSet::english(), "cat cats so os as cocoa");
    fuzz(&seeds.each_ref().map(String::as_str), |query, set| {
        let mut input = BoardInput::read(&crate::link(query), &mut Notices::default());
        let reading = input.score(set);
        assert_eq!(
            set.board(&set.diagram(&reading.board)).as_ref(),
            Ok(&reading.board)
        );

        let situation =
            tilepeg::scrabble::Situation::new(set, reading.board.clone(), reading.rack.clone());
        let _ = finder.strongest(&situation);
        for candidate in input
            .ranking
            .list(&crate::advice::study(&finder, situation))
        {
            let _ = tilepeg::wording::scrabble::move_details(set, &candidate, english());
            if let Some(score) = candidate.action().play() {
                let _ = reading.summary(set, score, None, english());
                input.lay_from_rack(set, score);
            }
        }
        reading.is_board_sound
    });
}

#[test]
fn typed_scores_racks_and_addresses() {
    fuzz(
        &["12 + 8", "ch?rr l·l", "https://[::1]:80/a/index.html?x"],
        |text, set| {
            let site = Site::parse(text).map(|site| site.is_local());
            read_points(text).is_ok() | set.rack(text).is_ok() | site.is_some()
        },
    );
}

#[test]
fn stored_practice_and_merged_names() {
    let seeds = [
        include_str!("../fixtures/format-1/practice.txt"),
        include_str!("../fixtures/format-1/merged-names.txt"),
    ];
    let mut saved = SavedGame::read(include_str!("../fixtures/format-2/cribbage.txt")).unwrap();
    saved.game.rename(&["Rob".to_owned(), "Bobby".to_owned()]);
    let games = vec![Arc::new(Summary::of("key", &saved))];

    fuzz(&seeds, |text, _| {
        let mut profile =
            Profile::read(text).unwrap_or_else(|| Profile::of_older_keys(&|_| text.to_owned()));
        profile.take_in(&profile.clone());
        assert_eq!(Profile::read(&profile.write()).as_ref(), Some(&profile));

        let mut practice = profile.hand_practice.open();
        practice.take("5C", None);
        let merges = Merges::new(profile.merged_names);
        let records = Records::new(games.clone(), merges.clone());
        assert!(matches!(records.names().len(), 1 | 2) && records.csv(english()).ends_with('\n'));
        !merges.pairs().is_empty() || !practice.summary(english()).is_empty()
    });
}

#[test]
fn game_records() {
    let spanish = "#tile-distribution spanish\n#board-layout super\n>a: ?CH 11K [ch]U[RR]O +20 20\n>b: K11 .a +0 0\n>a: A (A) -1 19";
    fuzz(&[crate::gcg::MADE_UP, spanish], |record, _| {
        Replay::read(record)
            .map(|replay| exercise(AnyGame::Scrabble(replay.into_game())))
            .is_ok()
    });
}

#[test]
fn saved_games_and_backups() {
    let scrabble = include_str!("../fixtures/format-2/scrabble.txt");
    fuzz(&[CRIBBAGE_V1, SCRABBLE_V1, scrabble], |file, _| {
        Restore::plan(file, &[])
            .new
            .into_iter()
            .map(|saved| exercise(saved.game))
            .count()
            > 0
    });
}

#[test]
fn lists_and_word_lists() {
    fuzz(
        &[
            "cat, Quiz;qui?\r\ncafé ház-sor",
            "Title\r\nWord;dl;times;bingo\r\nquiz;\"1,4\";3;no\r\n;;\r\nretains;;2;1\r\n",
            "3\n# stems\ncat/SM po:noun\n1. dog 120\n- fox: a wild dog [n -ES]",
            "Name,Words,,=x\nAnn,cat dog,-12,\"a;=1\"\nBob,zo",
        ],
        |text, set| {
            let results = crate::list::scored(text, set.clone()).0;
            let _ = (
                results.spread(),
                results.notices(english()),
                results.page(Order::Noted, 0, 9),
            );
            let csv = results
                .csv(Order::Score, &|row| row.note_in_words(english()))
                .unwrap();
            let mut reader = csv::ReaderBuilder::new()
                .delimiter(csv.as_bytes()["\u{feff}word".len()])
                .has_headers(false)
                .from_reader(csv.as_bytes());
            let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
            assert_eq!(rows.len(), 1 + results.count(Order::Input));
            for cell in rows.iter().flatten() {
                let is_number =
                    cell.starts_with('-') && cell[1..].chars().all(|c| "0123456789.,".contains(c));
                assert!(is_number || !cell.starts_with(['=', '+', '-', '@', '\t', '\r']));
            }

            if let Ok((list, _)) = word_list::read(text, set, Options::default()) {
                let _ = list.check(text);
            }
            results.scored() > 0
        },
    );
}

#[test]
fn games_in_links() {
    let saved = crate::sending::scrabble();
    let (packed, text) = (saved.packed().unwrap(), saved.write());

    // Most changes to a link only break its checksum, so the game inside is changed too.
    fuzz(&[&packed, &text], |input, _| {
        let _ = tilepeg::formats::link::Link::of_pasted_game(&format!("#game={input}"));
        let inside = SavedGame::unpacked(&crate::sending::packed(input));
        SavedGame::unpacked(input)
            .or(inside)
            .map(|saved| exercise(saved.game))
            .is_ok()
    });
}
