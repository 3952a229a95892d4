use proptest::prelude::*;
use tilepeg::calculator::Notices;
use tilepeg::calculator::cribbage::{DiscardInput, by_rank};
use tilepeg::cribbage::crib_odds::ThrowWeights;
use tilepeg::cribbage::discard::throws_against;
use tilepeg::cribbage::{Card, CardError, Crib, Deal, Hand, HandKind, Opponent, Rank, Throw};
use tilepeg::text::join;

use crate::english;
use crate::{ignored, link, outside, seeded};

pub fn cards(text: &str) -> Vec<Card> {
    text.split(' ').map(|card| card.parse().unwrap()).collect()
}

pub fn rows(file: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(outside(file)).unwrap();

    text.lines()
        .skip(1)
        .map(|line| line.split('\t').map(str::to_owned).collect())
        .collect()
}

/// The crib's average from every starter and every two cards of the opponent's.
fn brute_force_crib(throw: &Throw, weights: &ThrowWeights) -> f64 {
    let [first, second] = throw.discard();
    let unseen = Vec::from_iter(
        Card::deck().filter(|c| !throw.kept().contains(c) && ![first, second].contains(c)),
    );
    let (mut points, mut all) = (0, 0);
    for (index, &a) in unseen.iter().enumerate() {
        for &b in &unseen[..index] {
            let weight = u64::from(weights[a.rank() as usize][b.rank() as usize]);
            for crib in unseen
                .iter()
                .filter_map(|&cut| Hand::new(&[first, second, a, b], Some(cut)).ok())
            {
                (points, all) = (
                    points + weight * u64::from(crib.count(HandKind::Crib)),
                    all + weight,
                );
            }
        }
    }
    points as f64 / all as f64
}

#[test]
fn a_known_deal_has_its_exact_averages() {
    let deal = Deal::new(&cards("7C 9H 5H 5C 5D JS")).unwrap();
    let best = deal.throws(Crib::Mine, Opponent::Random)[0];
    assert_eq!(best.discard().to_vec(), cards("7C 9H"));
    assert_eq!(
        (best.hand(), best.crib()),
        (766.0 / 46.0, 193_808.0 / 45_540.0)
    );
    assert_eq!((best.lowest(), best.highest()), (14, 29));
    assert_eq!(best.outcomes().last(), Some(&(29, cards("5S"))));
}

#[test]
fn throws_are_ranked_by_hand_plus_my_crib_or_minus_theirs() {
    let deal = Deal::new(&cards("2C 3D 5H JS QC KD")).unwrap();
    for (crib, sign) in [(Crib::Mine, 1.0), (Crib::Theirs, -1.0)] {
        let throws = deal.throws(crib, Opponent::Skilled);
        assert!(
            throws
                .iter()
                .all(|throw| throw.net() == throw.hand() + sign * throw.crib())
        );
        assert!(throws.is_sorted_by(|a, b| a.net() >= b.net() - 1e-9));
        assert_eq!(
            throws[0]
                .outcomes()
                .iter()
                .map(|outcome| outcome.1.len())
                .sum::<usize>(),
            46
        );
    }
}

#[test]
#[ignore = "needs TILEPEG_DATA"]
fn a_random_opponent_matches_the_outside_table() {
    let rows = rows("cribbage-discards.tsv");
    assert_eq!(rows.len(), 90);
    for row in rows {
        let throws = Deal::new(&cards(&row[0]))
            .unwrap()
            .throws(Crib::Mine, Opponent::Random);
        let throw = throws
            .iter()
            .find(|throw| throw.discard().to_vec() == cards(&row[1]))
            .unwrap();
        let sum = |column: usize| row[column].parse::<f64>().unwrap();
        assert_eq!(
            (throw.hand(), throw.crib()),
            (sum(2) / 46.0, sum(3) / 45_540.0),
            "{row:?}"
        );
    }
}

#[test]
#[ignore = "needs TILEPEG_DATA"]
fn a_skilled_opponent_is_close_to_schells_tables() {
    let rows = rows("cribbage-schell.tsv");
    for (column, crib) in [(1, Crib::Mine), (2, Crib::Theirs)] {
        let mut random = fastrand::Rng::with_seed(121);
        let mut sums = [[(0.0, 0.0); 13]; 13];
        let place = |a: Rank, b: Rank| (a.min(b) as usize, a.max(b) as usize);
        for _ in 0..3000 {
            let deal = Deal::new(&Card::draw::<6>(&mut |below| random.usize(..below))).unwrap();
            for throw in deal.throws(crib, Opponent::Skilled) {
                let (a, b) = place(throw.discard()[0].rank(), throw.discard()[1].rank());
                sums[a][b] = (sums[a][b].0 + throw.crib(), sums[a][b].1 + 1.0);
            }
        }
        let error = |row: &Vec<String>| {
            let (a, b) = place(cards(&row[0])[0].rank(), cards(&row[0])[1].rank());
            (sums[a][b].0 / sums[a][b].1 - row[column].parse::<f64>().unwrap()).abs()
        };
        let mean = rows.iter().map(error).sum::<f64>() / rows.len() as f64;
        println!("{crib:?}: {mean:.3} points from Schell's table on average");
        assert!(mean < 0.2, "{crib:?}: {mean}");
    }
}

#[test]
fn a_skilled_opponent_starves_our_crib_and_feeds_theirs() {
    let deal = Deal::new(&cards("AC 3H 6H 8C TD KS")).unwrap();
    let cribs = |crib, opponent| {
        deal.throws(crib, opponent)
            .iter()
            .map(Throw::crib)
            .sum::<f64>()
    };
    assert!(cribs(Crib::Mine, Opponent::Skilled) < cribs(Crib::Mine, Opponent::Random));
    assert!(cribs(Crib::Theirs, Opponent::Skilled) > cribs(Crib::Theirs, Opponent::Random));
}

#[test]
fn a_deal_is_six_different_cards_with_suits() {
    assert_eq!(Deal::new(&cards("AC 2C")), Err(CardError::NotSix(2)));
    assert_eq!(
        Deal::new(&cards("AC 2C 3C 4C 5C 6")),
        Err(CardError::NoSuit(Rank::Six))
    );
    assert_eq!(
        Deal::new(&cards("AC 2C 3C 4C 5C AC")),
        Err(CardError::Duplicate(cards("AC")[0]))
    );
}

#[test]
fn a_link_chooses_the_crib_the_opponent_and_the_throw() {
    let read = |rest: &str| {
        let link = link(&format!("view=discard&cards=7C,9H,5H,5C,5D,JS{rest}"));
        let mut notices = Notices::default();
        let mut reading = DiscardInput::read(&link, &mut notices).rank();
        reading.notices.extend(notices);
        reading
    };
    assert_eq!(
        read("&opponent=RANDOM").summary(english()),
        "From 7♣ 9♥ 5♥ 5♣ 5♦ J♠, throw 7♣ 9♥ to my crib\n\
         16.65 hand + 4.26 crib = 20.91 on average, number 1 of 15, against a random opponent"
    );
    let chosen = read("&crib=theirs&throw=5c,5h");
    assert_eq!(
        (chosen.throw().unwrap().thrown().to_vec(), chosen.crib),
        (cards("5H 5C"), Crib::Theirs)
    );
    assert_eq!(ignored(&read(",KD&crib=ours&throw=AC,2C").notices).len(), 3);
}

#[test]
fn the_best_throw_is_advised_whichever_is_looked_at() {
    let read = |rest: &str| {
        let link = link(&format!(
            "view=discard&cards=7C,9H,5H,5C,5D,JS&opponent=random{rest}"
        ));
        DiscardInput::read(&link, &mut Notices::default()).rank()
    };
    let best = read("");
    let second = read("&throw=JS,9H");
    let [first, next] = [0, 1].map(|place| format!("{:.2}", best.throws[place].net()));
    // The gap is that of the figures shown.
    assert_eq!([first, next], ["20.91", "16.00"]);
    let gap = "4.91";

    assert_eq!(second.best(), best.throw());
    assert_eq!(second.thrown_places(), [1, 5]);
    assert_eq!(
        best.margin(english()),
        Some(format!("{gap} ahead of the next best"))
    );
    assert_eq!(
        second.margin(english()),
        Some(format!("{gap} behind the best"))
    );
    assert!(
        second
            .summary(english())
            .ends_with("The best throw is 7♣ 9♥, for 20.91")
    );
    assert_eq!(
        best.in_words(&best.throws[0], english()),
        "16.65 in hand, plus 4.26 in your crib"
    );
    assert_eq!(best.starters().totals.len(), 46);
    assert_eq!(
        best.starters().outlook(english()).unwrap(),
        "After the cut: 14 to 29, average 16.7"
    );
}

#[test]
fn starters_are_grouped_by_rank_where_the_suit_does_not_matter() {
    assert_eq!(
        join(
            by_rank(&cards("5S KC KD KH 2C 2D"), &cards("KS 5C 5D 5H")),
            " "
        ),
        "2C 2D 5S K"
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..seeded() })]

    #[test]
    fn the_analysis_equals_brute_force_under_any_weights(
        dealt in prop::sample::subsequence(Vec::from_iter(Card::deck()), 6),
        seed: u64,
    ) {
        let mut random = fastrand::Rng::with_seed(seed);
        let drawn = [(); 13].map(|()| [(); 13].map(|()| random.u16(1..)));
        let weights = std::array::from_fn(|a| std::array::from_fn(|b| drawn[a.min(b)][a.max(b)]));
        let throws = throws_against(&Deal::new(&dealt).unwrap(), Crib::Theirs, &weights);
        prop_assert_eq!(throws.len(), 15);
        prop_assert!(throws.is_sorted_by(|a, b| a.net() >= b.net() - 1e-9));
        for throw in &throws {
            prop_assert_eq!(throw.crib(), brute_force_crib(throw, &weights));
            prop_assert_eq!(throw.net(), throw.hand() - throw.crib());
            let hands = Card::deck().filter(|cut| !dealt.contains(cut)).map(|cut| Hand::new(&throw.kept(), Some(cut)).unwrap());
            prop_assert_eq!(throw.hand(), f64::from(hands.map(|hand| hand.count(HandKind::Hand)).sum::<u32>()) / 46.0);
            prop_assert_eq!(throw.outcomes().iter().map(|outcome| outcome.1.len()).sum::<usize>(), 46);
        }
    }
}

#[test]
fn the_figures_on_show_add_up() {
    use tilepeg::calculator::cribbage::DiscardInput;
    use tilepeg::calculator::deal;

    let mut dice = fastrand::Rng::with_seed(20);
    for _ in 0..50 {
        let mut input = DiscardInput::default();
        input.set_exercise(deal(&mut |limit| dice.usize(..limit)));
        let reading = input.rank();

        for (place, throw) in reading.throws.iter().enumerate() {
            let hundredths = |figure: &str| figure.replace('.', "").parse::<i32>().unwrap();
            let sum = reading.hand_and_crib(throw, english());
            let [hand, _, sign, crib, _] = sum.split(' ').collect::<Vec<_>>()[..] else {
                unreachable!("{sum}");
            };
            let crib = hundredths(crib) * if sign == "+" { 1 } else { -1 };
            assert_eq!(
                hundredths(hand) + crib,
                hundredths(&reading.merit(place)),
                "{sum}"
            );
        }
    }
}
