//! What the cribbage coach says is so in its figures.

use fastrand::Rng;
use tilepeg::calculator::Notices;
use tilepeg::calculator::cribbage::{PeggingInput, PeggingReading};
use tilepeg::cribbage::coach::why::{CLOSE, Measure, Part};
use tilepeg::cribbage::game::Target;
use tilepeg::cribbage::{Card, Crib, Deal, Needs, Opponent, Rank, Throw};

use crate::discard::cards;
use crate::english;
use crate::link;

/// A chance is rounded to 0.01%, and is never given as less than 0.04%.
const ROUNDING: f64 = 5e-4;

/// The reason, if there is one, once each of its claims is checked against the throws themselves.
fn checked_reason(dealt: &[Card], crib: Crib, scores: [u32; 2]) -> Option<String> {
    let [me, them] = scores.map(|score| Needs::new(score, Target::TwiceRound).unwrap());
    let deal = Deal::new(dealt).unwrap();
    let ranked = deal.throws_to_win(crib, Opponent::Skilled, me, them);
    let why = deal.why_to_win(&ranked, Opponent::Skilled, [me, them])?;
    let case = format!("{dealt:?} {crib:?} {scores:?}: {why:?}");

    let most = deal.throws(crib, Opponent::Skilled)[0].net();
    let average = ranked
        .iter()
        .find(|each| each.throw().net() == most)
        .unwrap();
    let gain = ranked[0].chance() - average.chance();
    assert!(
        (why.gains.iter().sum::<f64>() - gain).abs() < ROUNDING,
        "{case}"
    );
    assert!(
        why.gains
            .iter()
            .all(|&part| part <= why.gains[why.part as usize]),
        "{case}"
    );
    assert!(
        gain < CLOSE + ROUNDING || !why.to_string().contains("close"),
        "{case}"
    );

    let both = |figure: fn(Throw) -> f64| [figure(ranked[0].throw()), figure(average.throw())];
    let [ours, other] = why.figures;
    let (part, figures, is_better) = match why.measure {
        Measure::PegsOut | Measure::Pegs => (Part::Pegging, why.figures, ours > other),
        Measure::LetsThemPegOut | Measure::LetsThemPeg => {
            (Part::Pegging, why.figures, ours < other)
        }
        Measure::IsEnough => {
            let needed = f64::from(me.points());
            (
                Part::Hand,
                both(|throw| throw.lowest().into()),
                ours >= needed && needed > other,
            )
        }
        Measure::OutOnTheHand => (Part::Hand, why.figures, ours > other),
        Measure::Hand => (Part::Hand, both(|throw| throw.hand()), ours > other),
        Measure::Lowest => (
            Part::Hand,
            both(|throw| throw.lowest().into()),
            ours > other,
        ),
        Measure::Highest => (
            Part::Hand,
            both(|throw| throw.highest().into()),
            ours > other,
        ),
        Measure::OutOnTheCrib => (Part::Crib, why.figures, crib == Crib::Mine && ours > other),
        Measure::MyCrib => (
            Part::Crib,
            both(|throw| throw.crib()),
            crib == Crib::Mine && ours > other,
        ),
        Measure::TheirCrib => (
            Part::Crib,
            both(|throw| throw.crib()),
            crib == Crib::Theirs && ours < other,
        ),
        Measure::Wins => (why.part, why.figures, ours >= other),
    };
    assert!(
        is_better && (part, figures) == (why.part, why.figures),
        "{case}"
    );
    Some(why.to_string())
}

#[test]
fn each_claim_in_a_reason_holds_in_the_figures() {
    let mut random = Rng::with_seed(121);
    let reasons = (0..400).filter_map(|_| {
        let dealt = Card::draw::<6>(&mut |below| random.usize(..below));
        let crib = [Crib::Mine, Crib::Theirs][random.usize(..2)];
        checked_reason(&dealt, crib, [random.u32(85..121), random.u32(85..121)])
    });
    assert!(reasons.count() > 80);
}

#[test]
fn a_reason_names_the_part_that_matters_most() {
    let reasons = [
        ("TD 7S 8D 8H 6D AD", Crib::Mine, [111, 111]),
        ("9H 7D AS 6H 3S JD", Crib::Theirs, [117, 118]),
        ("8D QD 4D TS 8C 3D", Crib::Theirs, [106, 118]),
    ]
    .map(|(dealt, crib, scores)| checked_reason(&cards(dealt), crib, scores).unwrap());
    assert_eq!(
        reasons,
        [
            "The pegging matters most: these four peg 4.1 on average, against 2.9.",
            "It is close. You need 4 and count first: with the pegging, this hand gets there 87% of the time, against 85%.",
            "You need 15 and count first: with the pegging, this hand gets there 5% of the time, against 3%."
        ]
    );
}

fn pegging(query: &str) -> PeggingReading {
    PeggingInput::read(
        &link(&format!("view=pegging&{query}")),
        &mut Notices::default(),
    )
    .peg()
}

#[test]
fn pegging_advice_looks_to_the_end_of_the_deal() {
    let reading = pegging("cards=K,5,Q,pass,A,2,go&hold=7,8,K");
    assert_eq!(
        (reading.advice[0].card().rank(), reading.advice[0].mine()),
        (Rank::Seven, 3.0)
    );
    assert_eq!(
        reading.advice_in_words(english()).unwrap(),
        "Lay the 7: they have no cards left, and from it you peg 3."
    );
}

#[test]
fn a_go_tells_that_the_opponent_has_no_low_card() {
    // Pone could not lay on 26, so holds nothing below a 6.
    let reading = pegging("cards=K,Q,5,A,pass,go,7&hold=3,4&holder=dealer");
    for outlook in &reading.advice {
        assert!(!outlook.now().reason().contains("pair"), "{outlook:?}");
    }
    assert_eq!(reading.advice.len(), 2);
}

#[test]
fn with_the_scores_a_card_that_pegs_out_is_laid_whatever_it_risks() {
    let reading = pegging("cards=7&hold=7,K,Q,2&me=119&them=100");
    let best = &reading.advice[0];
    assert_eq!(
        (best.card().rank(), best.chance()),
        (Rank::Seven, Some(1.0))
    );
}

#[test]
fn every_exercise_has_one_clear_answer() {
    let mut random = Rng::with_seed(121);
    for game in tilepeg::cribbage::Rules::FOR_TWO {
        let reading = PeggingInput::exercise(game, &mut |below| random.usize(..below)).peg();
        assert!(reading.is_asking() && reading.notices.iter().next().is_none());
    }
}
