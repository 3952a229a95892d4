//! Who deals, and what is counted next, however the game is kept.

use tilepeg::cribbage::game::{Kind, Step};
use tilepeg::cribbage::{Hand, HandKind, HouseRules};

use super::*;

/// A tap on a side's "Hand…".
fn count_for(game: &mut Game, side: Seat, points: u32) {
    let step = game.state().next_count_of(side);
    game.add(step.entry(Count::Total(points))).unwrap();
}

#[test]
fn the_show_goes_left_from_the_dealer_and_the_crib_passes_the_deal() {
    let mut game = game(
        3,
        &[
            Entry::Dealer { seat: CY },
            Entry::Dealer { seat: BOB },
            peg(ANN, 2),
        ],
    );
    assert_eq!(
        (game.state().show_has_begun(), game.log().len()),
        (false, 2)
    );

    let order = [
        (CY, HandKind::Hand),
        (ANN, HandKind::Hand),
        (BOB, HandKind::Hand),
        (BOB, HandKind::Crib),
    ]
    .map(|(seat, kind)| Step { seat, kind });
    assert_eq!(game.state().show_order(), order);
    for step in order {
        assert_eq!(game.state().next_count(), step);
        game.add(step.entry(Count::Total(0))).unwrap();
    }
    assert_eq!(
        (dealers(&game), game.state().is_new_deal()),
        (vec![BOB, CY], true)
    );
}

#[test]
fn a_typical_deal_is_seven_entries_and_has_a_summary() {
    let mut game = game(2, &[peg(BOB, 2), peg(ANN, 3), peg(BOB, 1), peg(ANN, 1)]);
    for total in [8, 6, 4] {
        game.add(game.state().next_count().entry(Count::Total(total)))
            .unwrap();
    }
    assert_eq!(
        (scores(&game), game.sheet().lines.len()),
        (&[14, 11][..], 7)
    );

    let [first, second] = game.state().deals() else {
        panic!("two deals")
    };
    let last = first.scores()[6];
    assert_eq!(
        (last.entry, last.seat, last.kind, last.points),
        (6, ANN, Kind::Crib, 4)
    );
    assert_eq!(
        (second.dealer(), second.scores_before()),
        (BOB, [14, 11, 0, 0].into())
    );
}

#[test]
fn whatever_is_entered_late_stays_in_its_deal() {
    let show = [peg(BOB, 2), hand(BOB, 8), hand(ANN, 12)];
    for (late, totals) in [
        (peg(ANN, 1), [19, 10]),
        (Entry::Heels, [20, 10]),
        (hand(BOB, 2), [18, 12]),
        (hand(ANN, 2), [20, 10]),
    ] {
        let game = played(game(2, &show), &[late, crib(6)]);
        assert_eq!(
            (scores(&game), dealers(&game)),
            (&totals[..], vec![ANN, BOB])
        );
    }

    let muggins = Entry::Muggins {
        seat: BOB,
        points: 2,
    };
    for (late, totals) in [
        (crib(2), [20, 10]),
        (hand(BOB, 2), [18, 12]),
        (muggins, [18, 12]),
    ] {
        let game = played(game(2, &show), &[crib(6), late]);
        assert_eq!(
            (scores(&game), dealers(&game)),
            (&totals[..], vec![ANN, BOB])
        );
        assert!(game.state().is_new_deal() && game.state().deals()[1].scores().is_empty());
    }
}

#[test]
fn the_table_can_pass_the_deal_without_a_crib() {
    let mut game = game(2, &[peg(BOB, 1)]);
    count_for(&mut game, BOB, 8);
    count_for(&mut game, ANN, 6);
    let game = played(game, &[NEXT_DEAL, Entry::Heels]);
    assert_eq!(
        (scores(&game), dealers(&game)),
        (&[6, 11][..], vec![ANN, BOB])
    );
}

#[test]
fn points_corrected_into_a_crib_pass_the_deal_too() {
    let mut game = game(2, &[hand(BOB, 8), hand(ANN, 6), peg(ANN, 4)]);
    game.replace(2, crib(4)).unwrap();
    assert_eq!(scores(&played(game, &[Entry::Heels])), [10, 10]);
}

#[test]
fn muggins_is_offered_to_the_opponent_of_whoever_counted_last() {
    let mut game = game(2, &[]);
    for (count, caller) in [(hand(BOB, 8), ANN), (hand(ANN, 0), BOB), (crib(4), BOB)] {
        game.add(count).unwrap();
        assert_eq!(
            tilepeg::cribbage::game::amend::muggins_caller(&game),
            caller
        );
    }
}

#[test]
fn cards_laid_in_turn_follow_a_forgotten_card_and_a_change_of_dealer() {
    let mut game = laid(2, "7 9 6");
    game.insert(1, card(ANN, "8")).unwrap();
    assert_eq!((scores(&game), &game), (&[6, 3][..], &laid(2, "7 8 9 6")));

    game.correct_dealer(BOB).unwrap();
    assert_eq!(scores(&game), [3, 6]);
    game.remove(0).unwrap();
    game.remove(1).unwrap();
    assert_eq!(game, laid(2, "7 9 6"));
}

#[test]
fn a_card_given_to_a_player_out_of_turn_stays_theirs() {
    let mut game = game(3, &[card(BOB, "7"), card(ANN, "2")]);
    game.insert(0, card(CY, "3")).unwrap();
    assert_eq!(game.log()[2], card(ANN, "2"));
}

#[test]
fn a_hand_entered_after_the_crib_joins_its_own_deal() {
    let game = game(2, &[hand(ANN, 6), crib(4), hand(BOB, 8), peg(ANN, 1)]);
    assert_eq!(dealers(&game), [ANN, BOB]);
    assert_eq!(game.state().deals()[1].scores_before()[BOB], 8);
    assert_eq!(texts(&game), ["Hand", "Crib", "Hand", "Pegging"]);
}

#[test]
fn a_forgotten_point_during_the_show_stays_in_the_deal() {
    let game = game(2, &[hand(BOB, 8), peg(ANN, 1), hand(ANN, 6), crib(4)]);
    assert_eq!(
        (scores(&game), dealers(&game)),
        (&[11, 8][..], vec![ANN, BOB])
    );
}

#[test]
fn with_only_points_his_heels_goes_to_each_deals_dealer() {
    let mut game = game(2, &[]);
    for (dealer, expected) in [
        (ANN, [2, 0]),
        (ANN, [4, 10]),
        (BOB, [4, 22]),
        (ANN, [6, 32]),
    ] {
        game.add_heels_for(dealer).unwrap();
        assert_eq!(
            (scores(&game), game.state().dealer()),
            (&expected[..], dealer)
        );
        game.add(peg(BOB, 10)).unwrap();
    }

    assert!(refusal(&game, Entry::Heels).starts_with("His heels has been pegged in this deal."));
    let game = played(game, &[NEXT_DEAL, NEXT_DEAL, Entry::Heels]);
    assert_eq!(scores(&game), [6, 44]);
}

#[test]
fn naming_the_dealer_before_any_points_moves_his_heels_and_keeps_the_count() {
    let game = game(
        2,
        &[
            hand(ANN, 8),
            crib(4),
            Entry::Heels,
            card(ANN, "9"),
            Entry::Dealer { seat: ANN },
        ],
    );
    assert_eq!(
        (scores(&game), dealers(&game)),
        (&[14, 0][..], vec![ANN, ANN])
    );
    assert_eq!(
        (game.state().back_peg(ANN), game.state().pegging().count()),
        (12, 9)
    );
}

#[test]
fn a_new_dealer_during_the_show_starts_a_new_deal() {
    let game = game(
        2,
        &[
            Entry::Heels,
            hand(BOB, 4),
            hand(ANN, 4),
            Entry::Dealer { seat: BOB },
        ],
    );
    assert_eq!(
        (dealers(&game), game.state().is_new_deal()),
        (vec![ANN, BOB], true)
    );
    assert_eq!(
        (scores(&game), game.state().next_count().seat),
        (&[6, 4][..], ANN)
    );
}

#[test]
fn partners_share_a_peg_and_pegs_leapfrog() {
    let game = game(4, &[peg(ANN, 2), hand(CY, 8), hand(DI, 4), hand(ANN, 0)]);
    assert_eq!(
        Seat::ALL.map(|seat| game.state().score(seat)),
        [10, 4, 10, 4]
    );
    assert_eq!([ANN, BOB].map(|side| game.state().back_peg(side)), [2, 0]);
    assert_eq!(game.sheet().scoreline(), "Ann & Cy 10, Bob & Di 4");
    assert_eq!(texts(&game)[2], "Hand (Di)");
}

fn shown(cards: &str, rules: HouseRules) -> Count {
    let hand = cards.parse().unwrap();
    Count::Cards { hand, rules }
}

#[test]
fn the_starter_is_remembered_for_the_deal() {
    let count = shown("5C 5D 5S JH 5H", HouseRules::default());
    let game = game(2, &[Entry::Hand { seat: BOB, count }, hand(ANN, 19)]);
    assert_eq!(
        (game.state().starter(), scores(&game)),
        ("5H".parse().ok(), &[19, 29][..])
    );
    assert_eq!(flags(&game), ["No hand scores 19."]);

    let doubt = |cards: &str| game.state().doubt(cards.parse::<Hand>().unwrap());
    assert_eq!(doubt("AC 2C 3C 4C 5H"), None);
    assert_eq!(
        doubt("AC 5D").unwrap(),
        "The 5 of diamonds was in another hand of this deal."
    );
    assert_eq!(played(game, &[crib(2)]).state().starter(), None);
}

#[test]
fn the_sheet_names_a_house_rule_that_changed_a_total() {
    let mut rules = HouseRules::default();
    rules.four_sevens = true;
    rules.no_nob_in_crib = true;
    let sevens = Entry::Hand {
        seat: BOB,
        count: shown("7 7 7 7 K", rules),
    };
    let game = game(
        2,
        &[
            sevens,
            Entry::Crib {
                count: shown("2C 4D 6H JS 8S", rules),
            },
        ],
    );

    assert_eq!(scores(&game), [0, 23]);
    assert_eq!(
        texts(&game),
        [
            "Hand 7 7 7 7 K, under Four sevens",
            "Crib 2♣ 4♦ 6♥ J♠ 8♠, under No nob in the crib"
        ]
    );
    let count = shown("7 7 7 K", rules);
    assert_eq!(
        refusal(&game, Entry::Crib { count }),
        "A hand is counted from all its cards and the starter."
    );
}

#[test]
fn only_unlikely_points_are_doubted() {
    let doubted =
        |kind: Kind| Vec::from_iter((0..=30).filter(|&points| kind.doubt(points).is_some()));
    assert_eq!(
        [doubted(Kind::Crib), doubted(Kind::Pegging)],
        [vec![19, 25, 26, 27, 30], vec![]]
    );
    assert_eq!(doubted(Kind::Heels)[..3], [0, 1, 3]);
}
