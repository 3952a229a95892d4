//! Leaves, exchanges, the strongest move and the reasons for it.

use std::collections::HashMap;
use std::sync::LazyLock;

use fastrand::Rng;
use tilepeg::calculator::scrabble::Ranking;
use tilepeg::scrabble::equity::reason::{Merit, Reason};
use tilepeg::scrabble::finder::building::{Gathering, graph_bytes};
use tilepeg::scrabble::word_list::Hooks;
use tilepeg::scrabble::{
    Basis, Board, Equity, Finder, Leaves, Listing, Move, Rack, Situation, Study, Tile, TileSet,
};
use tilepeg::wording::scrabble::{move_name, why_not_most_points};

use crate::english;
use crate::finder::{CAT, finder};

/// The words that the outside tables were made with.
pub static ENGLISH: LazyLock<Finder> = LazyLock::new(|| {
    let path = "node_modules/an-array-of-english-words/index.json";
    let json = std::fs::read_to_string(path).unwrap();
    finder(
        &TileSet::english(),
        &serde_json::from_str::<Vec<&str>>(&json).unwrap().join(" "),
    )
});

pub fn outside_rows(name: &str) -> Vec<Vec<String>> {
    let table = std::fs::read_to_string(crate::outside(name)).unwrap();
    let cells = |line: &str| line.split('\t').map(str::to_owned).collect();
    table.lines().skip(1).map(cells).collect()
}

fn situation(set: &TileSet, board: &str, rack: &str) -> Situation {
    Situation::new(set, set.board(board).unwrap(), set.rack(rack).unwrap())
}

pub fn study(finder: &Finder, situation: Situation) -> Study {
    let advice = finder.advise(&situation, 10, Listing::EachWord);
    Study::new(situation, advice)
}

/// Made-up words, many enough that a game can be played to its end.
pub fn made_up_finder(set: &TileSet, random: &mut Rng) -> Finder {
    let bag = bag(set, random);
    let letters = Vec::from_iter(bag.iter().filter(|tile| !tile.is_blank()).map(Tile::letter));
    let mut word =
        |length| String::from_iter((0..length).map(|_| letters[random.usize(..letters.len())]));
    let lengths = [
        (2, 150),
        (3, 1500),
        (4, 4000),
        (5, 4000),
        (7, 8000),
        (8, 8000),
    ];
    let words = lengths
        .into_iter()
        .flat_map(|(length, count)| vec![length; count]);
    finder(set, &Vec::from_iter(words.map(&mut word)).join(" "))
}

fn bag(set: &TileSet, random: &mut Rng) -> Vec<Tile> {
    let mut bag = Vec::from_iter(
        set.kinds()
            .iter()
            .flat_map(|kind| vec![kind.tile(); kind.count.into()]),
    );
    random.shuffle(&mut bag);
    bag
}

/// Each turn of a game between two who make the strongest move, with the other's rack.
pub fn self_played(set: &TileSet, finder: &Finder, random: &mut Rng) -> Vec<(Situation, Rack)> {
    let mut bag = bag(set, random);
    let mut racks = [0, 1].map(|_| Rack::new(&bag.split_off(bag.len() - 7)));
    let mut board = Board::new(set);
    let mut turns = Vec::new();

    while turns.len() < 90 && !racks[1].is_empty() {
        let situation = Situation::new(set, board.clone(), racks[0].clone());
        let chosen = finder.strongest(&situation);
        let drawn = bag.split_off(bag.len().saturating_sub(7 - chosen.leave().len()));
        match chosen.action() {
            Move::Play(score) => board.place(score),
            Move::Exchange(tiles) => drop(bag.splice(..0, tiles.tiles().to_vec())),
            Move::Pass => break,
        }
        turns.push((situation, racks[1].clone()));
        racks = [
            racks[1].clone(),
            Rack::new(&[chosen.leave().tiles(), &drawn].concat()),
        ];
    }
    turns
}

#[test]
fn leaves_are_worth_what_players_know_them_to_be() {
    let set = TileSet::english();
    let value = |leave| Leaves::of(&set).unwrap().value(&set.rack(leave).unwrap());
    let falling = ["?S", "?", "ERS", "S", "E", "", "U", "II", "UUV"].map(value);
    assert!(falling.is_sorted_by(|one, next| one > next), "{falling:?}");
    assert_eq!((value(""), value("SRE")), (Equity::ZERO, value("ERS")));
    assert!(value("QU") > value("Q") + value("U"));
}

#[test]
fn equity_prints_to_the_tenth_with_no_minus_before_zero() {
    let [three, zero] = [Equity::from(3), Equity::ZERO];
    assert_eq!(
        format!("{three:+} {} {zero} {:>5}", zero - three, three),
        "+3.0 -3.0 0.0   3.0"
    );
}

#[test]
fn a_blank_is_not_burnt_for_two_points() {
    let set = TileSet::english();
    let study = study(
        &finder(&set, "cat cats scats"),
        situation(&set, CAT, "S?EINRT"),
    );
    assert_eq!(study.advice.by_points[0].score(), 6);
    assert!(study.strongest()[0].leave().text(&set).contains('?'));

    let study = self::study(
        &finder(&set, "cat cats cate ee"),
        situation(&set, CAT, "?VVWUUI"),
    );
    assert_eq!(
        move_name(&set, study.strongest()[0].action(), english())
            .split(' ')
            .next(),
        Some("Exchange")
    );
    assert!(
        why_not_most_points(&set, &study, english())
            .unwrap()
            .ends_with("scores 5 less, but keeps the blank.")
    );
    let list = Ranking::Points.list(&study);
    assert_eq!(
        [&list[0], &list[1]],
        [&study.advice.by_points[0], &study.strongest()[0]]
    );
}

#[test]
fn each_exchange_is_listed_once_and_only_with_seven_in_the_bag() {
    let set = TileSet::english();
    let no_words = finder(&set, "zzz");
    let exchanges = |players| {
        let situation = Situation::among(
            players,
            &set,
            Board::new(&set),
            set.rack("AAAEE?B").unwrap(),
        );
        no_words
            .advise(&situation, usize::MAX, Listing::EveryPlay)
            .by_equity
            .len()
    };
    // Thirteen players leave nine in the bag, and fourteen two.
    assert_eq!([2, 13, 14].map(exchanges), [4 * 3 * 2 * 2 - 1, 47, 0]);
}

#[test]
fn without_a_model_or_a_whole_rack_the_order_is_by_points() {
    let mut house = TileSet::english();
    house.set_value("Q", 5).unwrap();
    for (set, rack, basis) in [
        (TileSet::by_id("it").unwrap(), "SOAEIUT", Basis::NoModel),
        (house, "SOAEIUT", Basis::NoModel),
        (TileSet::english(), "SO?", Basis::PartOfRack),
    ] {
        let study = study(&finder(&set, "cats so os"), situation(&set, CAT, rack));
        assert_eq!(study.situation.basis(), &basis);
        assert_eq!(study.advice.by_equity, study.advice.by_points);
    }
}

#[test]
fn the_leaders_the_strongest_and_the_reasons_agree_with_weighing_every_play() {
    let mut random = Rng::with_seed(121);
    let (mut reasons, mut bingos) = (0, 0);

    for id in ["en", "en", "en", "en-super", "pl"] {
        let set = TileSet::by_id(id).unwrap();
        let finder = made_up_finder(&set, &mut random);
        for (situation, _) in self_played(&set, &finder, &mut random) {
            let board = situation.board();
            let plays = finder.plays(board, situation.rack());
            let weigh = |found: tilepeg::scrabble::FoundPlay| {
                situation.weigh(Move::Play(board.score(found.play()).unwrap()))
            };
            let all = Vec::from_iter(plays.ranked().map(weigh));

            let advice = finder.advise(&situation, 5, Listing::EveryPlay);
            assert_eq!(
                (advice.count, &advice.by_points[..]),
                (all.len(), &all[..all.len().min(5)])
            );
            assert!(
                advice
                    .by_equity
                    .is_sorted_by(|one, next| one.equity() >= next.equity())
            );

            let strongest = finder.strongest(&situation);
            assert_eq!(advice.by_equity[0], strongest);
            assert!(all.iter().all(|each| each.equity() <= strongest.equity()));
            bingos += usize::from(strongest.leave().is_empty() && situation.rack().len() == 7);

            for weaker in all.iter().take(5) {
                let count = |leave: &Rack, letter| {
                    leave
                        .tiles()
                        .iter()
                        .filter(|tile| tile.on_rack() == letter)
                        .count()
                };
                let counts = |letter| {
                    (
                        count(strongest.leave(), letter),
                        count(weaker.leave(), letter),
                    )
                };
                let merit = Reason::new(&situation, &strongest, weaker).merit;
                let has_better_leave = strongest.leave_value() > weaker.leave_value();
                assert!(merit == Some(Merit::IsABingo) || merit.is_some() == has_better_leave);
                match merit {
                    Some(Merit::Keeps(letter)) => assert!(matches!(counts(letter), (1.., 0))),
                    Some(Merit::KeepsAnother(letter)) => {
                        assert!((1..counts(letter).0).contains(&counts(letter).1))
                    }
                    Some(Merit::IsRidOf(letter)) => assert!(matches!(counts(letter), (0, 1..))),
                    Some(Merit::IsRidOfOne(letter)) => {
                        assert!((1..counts(letter).1).contains(&counts(letter).0))
                    }
                    _ => continue,
                }
                reasons += 1;
            }
        }
    }
    assert!(reasons > 50 && bingos > 3, "{reasons}, {bingos}");
}

#[test]
fn a_stored_graph_gives_the_same_plays_and_a_damaged_one_none() {
    let set = TileSet::english();
    let built = finder(&set, "cat cats so os");
    let bytes = graph_bytes(&built);
    let (board, rack) = (set.board(CAT).unwrap(), set.rack("SO?").unwrap());

    let words = Gathering::new(&set);
    assert_eq!(
        words.arranged_as(&bytes).unwrap().plays(&board, &rack),
        built.plays(&board, &rack)
    );
    for damaged in [&[][..], &bytes[1..], &bytes[bytes.len() - 8..]] {
        assert!(words.arranged_as(damaged).is_none());
    }
}

#[test]
fn hooks_are_the_tiles_that_make_another_word() {
    let set = TileSet::by_id("es").unwrap();
    let hooks = Hooks::of(&set, "ORO", |word| {
        ["CHORO", "LORO", "OROS", "OROSA"].contains(&word)
    });
    let letters = |letters: &[tilepeg::scrabble::Letter]| {
        Vec::from_iter(letters.iter().map(ToString::to_string))
    };
    assert_eq!(
        [letters(&hooks.before), letters(&hooks.after)],
        [vec!["CH", "L"], vec!["S"]]
    );
}

#[test]
#[ignore = "needs TILEPEG_DATA"]
fn on_real_positions_our_choice_gives_up_little_by_another_engines_leaves() {
    let set = TileSet::english();
    let sorted = |text: &str| String::from_iter(itertools::sorted(text.chars()));
    let table = outside_rows("leave-values.tsv").into_iter();
    let table: HashMap<String, f64> = table
        .map(|row| (sorted(&row[0]), row[1].parse().unwrap()))
        .collect();

    let mut losses = Vec::new();
    for row in outside_rows("best-plays.tsv") {
        let situation = situation(&set, &row[0], &row[1]);
        if situation.in_bag() < 7 {
            continue;
        }
        let all = ENGLISH
            .advise(&situation, usize::MAX, Listing::EveryPlay)
            .by_equity;
        let theirs = Vec::from_iter(all.iter().map(|each| match each.leave().is_empty() {
            true => f64::from(each.score()),
            false => f64::from(each.score()) + table[&sorted(&each.leave().text(&set))],
        }));
        assert_eq!(ENGLISH.strongest(&situation), all[0]);
        losses.push(theirs.iter().copied().fold(f64::MIN, f64::max) - theirs[0]);
    }

    let mean = losses.iter().sum::<f64>() / losses.len() as f64;
    println!("{mean:.3} a turn, over {} positions", losses.len());
    assert!(losses.len() > 100 && mean <= 0.25, "{mean}");
}
