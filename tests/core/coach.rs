//! Chances of winning, throws by the score, and which card to lay.

use fastrand::Rng;
use tilepeg::calculator::Notices;
use tilepeg::calculator::cribbage::{DiscardInput, DiscardReading, PeggingInput, PeggingReading};
use tilepeg::cribbage::game::chances::present_chance;
use tilepeg::cribbage::game::{Count, Entry, Game, Setup, Target};
use tilepeg::cribbage::{Card, Crib, Deal, Needs, Opponent, Pegging, Rank, dealers_chance};
use tilepeg::table::{Players, Seat};
use tilepeg::text::percent;

use crate::english;
use crate::{ignored, link};

fn on(score: u32) -> Needs {
    Needs::new(score, Target::TwiceRound).unwrap()
}

fn chance(dealer: u32, pone: u32) -> f64 {
    dealers_chance(on(dealer), on(pone))
}

fn discard(query: &str) -> DiscardReading {
    DiscardInput::read(
        &link(&format!("view=discard&{query}")),
        &mut Notices::default(),
    )
    .rank()
}

fn pegging(query: &str) -> PeggingReading {
    PeggingInput::read(
        &link(&format!("view=pegging&{query}")),
        &mut Default::default(),
    )
    .peg()
}

#[test]
fn the_order_of_counting_shows_in_the_chances() {
    assert!((0.55..0.57).contains(&chance(0, 0)));
    assert!(chance(113, 113) < 0.4 && chance(119, 119) > 0.6);
}

#[test]
fn a_chance_never_falls_as_ones_own_score_rises_nor_rises_with_the_opponents() {
    for mine in 0..120 {
        for theirs in 0..=120 {
            assert!(
                chance(mine + 1, theirs) >= chance(mine, theirs),
                "{mine}, {theirs}"
            );
            assert!(
                chance(theirs, mine + 1) <= chance(theirs, mine),
                "{theirs}, {mine}"
            );
            assert!(chance(mine, theirs) > 0.0 && chance(mine, theirs) < 1.0);
        }
    }
}

#[test]
fn only_the_points_needed_matter_and_a_finished_game_has_no_chances() {
    assert_eq!(Needs::new(50, Target::OnceRound), Ok(on(110)));
    let over = Needs::new(61, Target::OnceRound).unwrap_err();
    assert_eq!(
        over.to_string(),
        "A game to 61 is over at 61: a score must be from 0 to 60."
    );
}

#[test]
#[ignore = "needs TILEPEG_DATA"]
fn chances_are_near_those_of_another_simulation() {
    let table = std::fs::read_to_string(crate::outside("cribbage-chances.tsv")).unwrap();
    for line in table.lines().skip(1) {
        let row = Vec::from_iter(line.split('\t').map(|cell| cell.parse::<f64>().unwrap()));
        let allowed = if row[0].max(row[1]) >= 115.0 {
            0.08
        } else {
            0.04
        };
        let gap = chance(row[0] as u32, row[1] as u32) - row[2];
        println!("{line}\t{gap:+.3}");
        assert!(gap.abs() <= allowed, "{line}: {gap}");
    }
    assert_eq!(table.lines().count(), 16);
}

#[test]
fn a_chance_is_never_shown_as_a_certainty_unless_it_is_one() {
    let shown = [0.0, 0.001, 0.434, 0.999, 1.0].map(|chance| percent(chance, 0));
    assert_eq!(shown, ["0%", "<1%", "43%", ">99%", "100%"]);
}

/// The throws are worked out from other tables than the chances are, so each checks the other.
#[test]
fn over_many_deals_the_best_average_wins_as_often_as_the_table_says() {
    let mut random = Rng::with_seed(121);
    for (dealer, pone) in [(0, 0), (96, 105), (113, 113), (119, 119), (120, 118)] {
        for crib in [Crib::Mine, Crib::Theirs] {
            let (me, them, expected) = match crib {
                Crib::Mine => (dealer, pone, chance(dealer, pone)),
                Crib::Theirs => (pone, dealer, 1.0 - chance(dealer, pone)),
            };
            let mut wins = 0.0;
            for _ in 0..400 {
                let deal = Deal::new(&Card::draw::<6>(&mut |below| random.usize(..below))).unwrap();
                let ranked = deal.throws_to_win(crib, Opponent::Skilled, on(me), on(them));
                assert!(ranked.is_sorted_by(|one, next| one.chance() >= next.chance()));

                let average = deal.throws(crib, Opponent::Skilled)[0];
                wins += ranked
                    .iter()
                    .find(|each| each.throw() == average)
                    .unwrap()
                    .chance();
            }
            let mean = wins / 400.0;
            assert!(
                (mean - expected).abs() < 0.035,
                "{dealer}, {pone}, {crib:?}: {mean} for {expected}"
            );
        }
    }
}

#[test]
fn a_player_who_counts_first_keeps_what_they_need_and_is_told_why() {
    let cards = "cards=5C,5D,JH,KS,7C,8D&crib=theirs";
    assert_ne!(discard(cards).best().unwrap().lowest(), 10);

    let reading = discard(&format!("{cards}&me=111&them=108"));
    assert_eq!(
        reading.why.unwrap().to_string(),
        "You need 10 and count first: this keeps 10 for certain."
    );
    assert!(reading.chances[0] > 0.95);
}

#[test]
fn a_reason_is_given_just_when_the_best_average_is_not_advised() {
    let mut random = Rng::with_seed(121);
    let mut reasons = 0;
    for _ in 0..300 {
        let cards =
            Card::draw::<6>(&mut |below| random.usize(..below)).map(|card| card.to_string());
        let query = format!(
            "cards={}&crib={}",
            cards.join(","),
            ["mine", "theirs"][random.usize(..2)]
        );
        let scores = format!("&me={}&them={}", random.u32(90..121), random.u32(90..121));
        let (plain, to_win) = (discard(&query), discard(&(query + &scores)));

        let differs =
            format!("{:.2}", plain.throws[0].net()) != format!("{:.2}", to_win.throws[0].net());
        assert_eq!(to_win.why.is_some(), differs);
        reasons += usize::from(differs);
    }
    assert!(reasons > 50, "{reasons}");
}

#[test]
fn an_impossible_score_gets_a_notice_and_leaves_the_averages() {
    let cards = "cards=7C,9H,5H,5C,5D,JS";
    for (scores, notice) in [
        (
            "me=121&them=3",
            "A game to 121 is over at 121: a score must be from 0 to 120.",
        ),
        (
            "me=3&them=-1",
            "“-1” is not a score. Type a whole number from 0 to 120.",
        ),
        (
            "me=3",
            "Give both scores. Until then, the order is by average.",
        ),
    ] {
        let reading = discard(&format!("{cards}&{scores}"));
        assert_eq!(ignored(&reading.notices), [notice]);
        assert_eq!(reading.throws, discard(cards).throws);
    }
}

#[test]
fn each_card_has_its_reason_and_the_one_that_leaves_21_comes_last() {
    let reading = pegging("cards=9,2&hold=4,8,K");
    let reasons = Vec::from_iter(reading.advice.iter().map(|option| option.now().reason()));
    assert_eq!(
        reasons,
        [
            "fifteen for 2; leaves 15: four cards make a run and three cards make a pair",
            "leaves 19, and three cards make a pair",
            "leaves 21: fifteen cards make 31 and three cards make a pair",
        ]
    );
    assert_eq!(
        pegging("cards=K,Q,9&hold=5")
            .advice_in_words(english())
            .unwrap(),
        "None of your cards fits: say go."
    );
}

#[test]
fn the_likely_reply_is_that_of_every_hand_the_opponent_could_hold() {
    let mut laid = Pegging::default();
    for rank in [Rank::King, Rank::Seven, Rank::Six] {
        laid.lay(rank.into()).unwrap();
    }
    let option = &laid.advise(&[Rank::Five.into()], 2).unwrap()[0];
    laid.lay(option.card()).unwrap();

    let mut unseen = Vec::from_iter(Card::deck().map(Card::rank));
    for peg in laid.pegs() {
        unseen.remove(
            unseen
                .iter()
                .position(|&rank| rank == peg.card().unwrap().rank())
                .unwrap(),
        );
    }
    let points = |rank: Rank| {
        laid.clone()
            .lay(rank.into())
            .map_or(-1, |peg| peg.points() as i32)
    };
    let hands = (0..48).flat_map(|first| (0..first).map(move |second| (first, second)));
    let sum: i32 = hands
        .map(|(first, second)| points(unseen[first]).max(points(unseen[second])))
        .sum();
    assert!((option.reply() - f64::from(sum) / (48.0 * 47.0 / 2.0)).abs() < 1e-9);
}

#[test]
fn impossible_cards_in_the_hand_are_named_and_the_rest_advised_on() {
    let reading = pegging("cards=5H,5,5&hold=5H,5,5,x,A,2,3,4");
    assert_eq!(ignored(&reading.notices).len(), 4);
    assert_eq!(reading.advice.len(), 4);
    assert_eq!(reading.advice[0].now().peg().points(), 12);
}

#[test]
fn a_game_has_a_chance_before_each_deal_and_a_deal_that_turned_it() {
    let (ann, bob) = (Seat::First, Seat::Second);
    let mut game = Game::new(Setup::new(Players::new(&["Ann", "Bob"]), Target::OnceRound));
    for (hands, crib) in [
        ([(bob, 8), (ann, 8)], 4),
        ([(ann, 2), (bob, 24)], 16),
        ([(bob, 14), (ann, 0)], 0),
    ] {
        for (seat, points) in hands {
            let _ = game.add(Entry::Hand {
                seat,
                count: Count::Total(points),
            });
        }
        let _ = game.add(Entry::Crib {
            count: Count::Total(crib),
        });
    }

    let bobs = [
        1.0 - chance(60, 60),
        chance(68, 72),
        1.0 - chance(74, 108),
        1.0,
    ];
    assert_eq!(game.chances(bob), bobs);
    assert_eq!(game.turning_point().unwrap().deal, 1);

    let three = Game::new(Setup::new(
        Players::new(&["A", "B", "C"]),
        Target::OnceRound,
    ));
    assert!(three.chances(ann).is_empty() && present_chance(&three, ann, false).is_none());
}

#[test]
fn advice_comes_on_the_holders_turns_and_a_card_that_is_laid_leaves_the_hand() {
    let mut input = PeggingInput {
        cards: "K".into(),
        hold: "5 A 9".into(),
        ..PeggingInput::default()
    };
    input.lay(Rank::Five.into());
    assert_eq!(
        (input.hold.as_str(), input.peg().advice_in_words(english())),
        ("A,9", None)
    );

    input.lay(Rank::Ace.into());
    assert_eq!((input.hold.as_str(), input.peg().advice.len()), ("A,9", 2));

    let too_many = pegging("cards=9,2&hold=4,8,K,Q").notices;
    assert_eq!(
        too_many.iter().next().unwrap().to_string(),
        "Pone has 3 cards left to lay, not 4."
    );
}

#[test]
fn a_lost_game_is_played_for_the_best_average() {
    let cards = "cards=8D,2S,8H,6H,3D,7H";
    assert_eq!(
        discard(&format!("{cards}&me=22&them=104")).best(),
        discard(cards).best()
    );
}

#[test]
fn a_reason_names_only_what_will_be_counted() {
    for (query, start) in [
        (
            "cards=5H,7H,6C,4D,8C,4S&crib=theirs&me=120&them=110",
            "You need 1,",
        ),
        (
            "cards=5C,5D,5H,JS,7C,9H&crib=theirs&me=120&them=120",
            "You need 1,",
        ),
        ("cards=AH,AS,2S,3S,8S,8D&me=112&them=114", "Hold them back:"),
    ] {
        let why = discard(query).why.map(|why| why.to_string());
        assert!(
            why.as_ref().is_none_or(|why| why.starts_with(start)),
            "{why:?}"
        );
    }
}

#[test]
fn a_plain_score_has_the_chance_of_its_present_scores_whatever_is_chosen_next() {
    let mut game = Game::new(Setup::new(
        Players::new(&["Ann", "Bob"]),
        Target::TwiceRound,
    ));
    game.add(Entry::Peg {
        seat: Seat::First,
        points: 90,
    })
    .unwrap();
    assert!(present_chance(&game, Seat::First, false).unwrap().chance > 0.99);
}
