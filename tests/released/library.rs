//! Every public function, type and variant. This file compiles and passes with release 0.1.0 too.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;

use tilepeg::cribbage::*;
use tilepeg::scrabble::*;

fn cards(text: &str) -> Vec<Card> {
    text.split(' ').map(card).collect()
}

fn card(text: &str) -> Card {
    text.parse().unwrap()
}

fn notices(word: &str, placement: Placement) -> Vec<WordNotice> {
    let score = TileSet::english().score(word, &placement).unwrap();
    score.notices().to_vec()
}

#[test]
fn types_keep_their_traits() {
    fn value<T: Clone + Debug + Eq + Send + Sync + 'static>() {}
    fn small<T: Copy + Debug + Eq + Send + Sync + 'static>() {}
    fn key<T: Copy + Debug + Ord + Hash + Send + Sync>() {}
    fn ordered<T: Copy + Debug + Ord>() {}
    fn default<T: Clone + Debug + Eq + Default + Send + Sync>() {}
    fn error<T: Clone + Eq + Error + Send + Sync + 'static>() {}
    fn shown<T: Display>() {}

    value::<TileSet>();
    small::<(Tile, ScoredTile, Crib, Opponent, Deal, Throw)>();
    small::<(
        Hand,
        Peg,
        HandKind,
        HouseRules,
        Combination,
        CombinationKind,
    )>();
    key::<(Rank, Suit, Card)>();
    ordered::<LetterPremium>();
    default::<(
        Placement,
        WordScore,
        Hand,
        Pegging,
        HandKind,
        HouseRules,
        Show,
    )>();
    error::<TileSetError>();
    error::<WordError>();
    error::<WordNotice>();
    error::<CardError>();
    error::<PeggingError>();
    shown::<CombinationKind>();
}

#[test]
fn tile_sets() {
    let ids: Vec<&'static str> = TileSet::ids().collect();
    for id in "en en-super en-wwf ca nl fr de el hu it no pl pt ro ru sl es sv tr uk".split(' ') {
        assert!(ids.contains(&id), "{id}");
        assert_eq!(TileSet::by_id(id).unwrap().id(), id);
    }
    assert_eq!(
        TileSet::by_id("xx"),
        Err(TileSetError::UnknownSet("xx".into()))
    );

    let mut set = TileSet::english();
    assert_eq!((set.name(), set.bingo()), ("English", 50_u32));
    set.set_value("R", 3_u32).unwrap();
    set.set_bingo(35_u32).unwrap();
    assert_eq!(
        set.score("retains", &Placement::new().bingo())
            .unwrap()
            .total(),
        44
    );
    assert_eq!(
        set.set_value("Ж", 1),
        Err(TileSetError::UnknownTile("Ж".into()))
    );
    assert!(matches!(
        set.set_bingo(100_000),
        Err(TileSetError::TooManyPoints {
            points: 100_000_u32,
            limit: 999_u32,
            ..
        })
    ));
}

#[test]
fn words() {
    let placement = Placement::new()
        .premium(1_usize, LetterPremium::Double)
        .blank(4_usize)
        .times(3_u32);
    let score: WordScore = TileSet::english().score("quiz", &placement).unwrap();
    assert_eq!(score.word(), "QUIZ");
    assert_eq!(
        [
            score.times(),
            score.subtotal(),
            score.bonus(),
            score.total()
        ],
        [3_u32, 66, 0, 66]
    );
    assert_eq!(score.to_string(), "(20 + 1 + 1 + 0) × 3 = 66");

    let tiles: &[ScoredTile] = score.tiles();
    let first = tiles[0];
    assert_eq!((first.tile().letter(), first.tile().value()), ("Q", 10_u32));
    assert_eq!(first.premium(), Some(LetterPremium::Double));
    assert_eq!(
        [first.letter_extra(), first.word_extra(), first.points()],
        [10_u32, 40, 60]
    );
    assert!(tiles[3].tile().is_blank());

    let premiums = [
        LetterPremium::Double,
        LetterPremium::Triple,
        LetterPremium::Quadruple,
    ];
    assert_eq!(premiums.map(LetterPremium::factor), [2_u32, 3, 4]);
}

#[test]
fn word_errors_and_notices() {
    let set = TileSet::english();
    let plain = Placement::new;
    assert_eq!(
        set.score(&"a".repeat(65), &plain()),
        Err(WordError::TooLong)
    );
    assert_eq!(
        set.score("a", &plain().times(145)),
        Err(WordError::Multiplier(145))
    );

    assert_eq!(notices("ca4t", plain()), [WordNotice::Strays("4".into())]);
    assert_eq!(
        notices("caж", plain()),
        [WordNotice::UnknownLetter("Ж".into())]
    );
    assert_eq!(notices("cat", plain().bingo()), [WordNotice::ShortBingo(3)]);
    assert_eq!(
        notices("abcdefghijklmnop", plain()),
        [WordNotice::LongerThanBoard(15)]
    );
    assert_eq!(
        notices("cat", plain().premium(1, LetterPremium::Quadruple)),
        [WordNotice::NoQuadruples]
    );

    let outside = &notices("cat", plain().blank(9))[0];
    assert!(outside.ignores_input());
    assert!(
        matches!(outside, WordNotice::OutsideWord { positions, tiles: 3_usize, .. } if positions == &[9_usize])
    );
    let shortage = &notices("zzzz", plain())[0];
    assert!(
        matches!(shortage, WordNotice::Shortage { letter, needed: 4_usize, available: 1_usize, .. } if letter == "Z")
    );
}

#[test]
fn ranks_suits_and_cards() {
    use Rank::*;
    const KING: u32 = King.value();

    assert_eq!(
        Rank::ALL,
        [
            Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King
        ]
    );
    assert_eq!(
        Suit::ALL,
        [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades]
    );
    assert_eq!(KING, 10);
    assert_eq!(Card::deck().clone().count(), 52);

    let ten = Card::new(Ten, Suit::Diamonds);
    assert_eq!((ten, ten.to_string()), (card("10d"), "TD".into()));
    assert_eq!((ten.rank(), ten.suit()), (Ten, Some(Suit::Diamonds)));
    assert_eq!(Card::from(Ten).suit(), None);
}

#[test]
fn card_errors() {
    let hand = |text| Hand::new(&cards(text), None).unwrap_err();
    assert_eq!(
        "ZZ".parse::<Card>(),
        Err(CardError::Unreadable("ZZ".into()))
    );
    assert_eq!(hand("5H 5H"), CardError::Duplicate(card("5H")));
    assert_eq!(hand("AH 2H 3H 4H 5H"), CardError::TooMany(card("5H")));
    assert_eq!(
        "5 5 5 5 5".parse::<Hand>(),
        Err(CardError::FifthOfRank(Rank::Five))
    );
    assert_eq!(Deal::new(&cards("AH 2H")), Err(CardError::NotSix(2)));
    assert_eq!(
        Deal::new(&cards("AH 2H 3H 4H 5H 6")),
        Err(CardError::NoSuit(Rank::Six))
    );
}

#[test]
fn hands() {
    use CombinationKind::*;

    let hand = Hand::new(&cards("3H 4H 5H JH"), Some(card("4S"))).unwrap();
    assert_eq!("3H 4H 5H JH 4S".parse(), Ok(hand));
    assert_eq!(hand.cards().collect::<Vec<_>>(), cards("3H 4H 5H JH"));
    assert_eq!(
        (hand.starter(), hand.is_complete()),
        (Some(card("4S")), true)
    );

    let show: Show = hand.show(HandKind::Hand, HouseRules::default());
    let combinations: &[Combination] = show.combinations();
    let scored: Vec<(_, u32)> = combinations
        .iter()
        .map(|each| (each.kind(), each.points()))
        .collect();
    assert_eq!(
        scored,
        [(Fifteen, 2), (Pair, 2), (Run, 3), (Run, 3), (Flush, 4)]
    );
    assert_eq!(combinations[0].cards().collect::<Vec<_>>(), cards("5H JH"));
    assert_eq!(show.total(), 14_u32);
    assert_eq!(
        show.to_string(),
        "fifteen two, a double run of three is ten, and a flush of four is fourteen"
    );

    let mut rules = HouseRules::default();
    rules.four_sevens = true;
    rules.no_nob_in_crib = true;
    let kinds = |text: &str, kind| -> Vec<CombinationKind> {
        let show = text.parse::<Hand>().unwrap().show(kind, rules);
        show.combinations().iter().map(Combination::kind).collect()
    };
    assert_eq!(kinds("2C 4D 6H JS 8S", HandKind::Hand), [Nob]);
    assert_eq!(kinds("2C 4D 6H JS 8S", HandKind::Crib), []);
    assert!(kinds("7C 7D 7H 7S KC", HandKind::Hand).contains(&FourSevens));
}

#[test]
fn pegging() {
    let mut pegging = Pegging::default();
    pegging.lay(card("KH")).unwrap();
    let peg: Peg = pegging.lay(card("5H")).unwrap();
    assert_eq!(
        (peg.card(), peg.count(), peg.points()),
        (Some(card("5H")), 15_u32, 2_u32)
    );
    assert_eq!(
        pegging.lay(card("5H")),
        Err(PeggingError::from(CardError::Duplicate(card("5H"))))
    );
    assert!(matches!(
        pegging.lay(card("KH")),
        Err(PeggingError::Card(_))
    ));

    pegging.lay(card("QH")).unwrap();
    let refusal = pegging.lay(card("9H")).unwrap_err();
    assert!(
        matches!(refusal, PeggingError::PastThirtyOne { card: nine, count: 34_u32, .. } if nine == card("9H"))
    );
    assert_eq!(pegging.go().to_string(), "go, for 1");
    assert_eq!(
        (pegging.pegs().len(), pegging.count(), pegging.total()),
        (4, 0_u32, 3_u32)
    );
}

#[test]
fn discards() {
    let deal = Deal::new(&cards("7C 9H 5H 5C 5D JS")).unwrap();
    let throws: Vec<Throw> = deal.throws(Crib::Mine, Opponent::Random);
    let best = &throws[0];
    let discard: [Card; 2] = best.discard();
    let kept: [Card; 4] = best.kept();
    assert_eq!(cards("7C 9H"), discard);
    assert_eq!(cards("5H 5C 5D JS"), kept);

    let averages: [f64; 3] = [best.hand(), best.crib(), best.net()];
    assert_eq!(format!("{averages:.2?}"), "[16.65, 4.26, 20.91]");
    assert_eq!([best.lowest(), best.highest()], [14_u32, 29]);
    let outcomes: Vec<(u32, Vec<Card>)> = best.outcomes();
    assert!(outcomes.contains(&(29, cards("5S"))));
    assert_eq!(deal.throws(Crib::Theirs, Opponent::Skilled).len(), 15);
}
