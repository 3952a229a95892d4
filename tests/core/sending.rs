//! A game in a link, in a post, and back on the phone that sent it.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec_zlib;
use proptest::prelude::*;
use tilepeg::calculator::Notices;
use tilepeg::cribbage::game::{Count, Entry, Game, Setup, Target};
use tilepeg::formats::gcg::Replay;
use tilepeg::formats::link::{Address, Embed, GameInput, Link};
use tilepeg::formats::save::{AnyGame, Disclosed, Kinship, LinkError, SavedGame};
use tilepeg::scrabble::game::clock::{Clock, Limit};
use tilepeg::table::{Players, Seat};

/// As the page would have it: with an identity, and a change counted.
fn kept(game: AnyGame) -> SavedGame {
    let mut saved = SavedGame::new(1_798_228_800_000, game);
    saved.serial = 2_718_281_828;
    changed(&saved, 3_141_592_653, |saved| {
        saved.game.rename(&crate::names("Margaret,Robert"))
    })
}

fn changed(saved: &SavedGame, sitting: u32, change: impl FnOnce(&mut SavedGame)) -> SavedGame {
    let now = saved.changed().unwrap_or(saved.started) + 1000;
    let revised = saved.revised(sitting, now, |saved| {
        change(saved);
        Ok::<(), ()>(())
    });
    revised.unwrap().unwrap_or(saved.clone())
}

pub fn scrabble() -> SavedGame {
    let record = include_str!("../fixtures/whole-racks.gcg");
    kept(AnyGame::Scrabble(Replay::read(record).unwrap().into_game()))
}

/// Five pegs, two hands and a crib in each deal.
fn cribbage() -> SavedGame {
    let mut random = fastrand::Rng::with_seed(121);
    let mut game = Game::new(Setup::new(
        Players::new(&["Ann", "Bob"]),
        Target::TwiceRound,
    ));
    for step in (0..8).cycle() {
        let entry = match step {
            0..5 => Entry::Peg {
                seat: Seat::ALL[random.usize(..2)],
                points: random.u32(1..=2),
            },
            _ => game
                .state()
                .next_count()
                .entry(Count::Total(random.u32(2..=12))),
        };
        if game.add(entry).is_err() {
            break;
        }
    }
    kept(AnyGame::Cribbage(game))
}

fn opened(address: &str) -> Result<SavedGame, LinkError> {
    SavedGame::unpacked(
        &GameInput::read(&Address::parse(address).link, &mut Notices::default()).sent,
    )
}

pub fn packed(text: &str) -> String {
    format!(
        "1.{}",
        BASE64.encode(compress_to_vec_zlib(text.as_bytes(), 6))
    )
}

#[test]
fn usual_games_have_short_links() {
    let lengths =
        [scrabble(), cribbage()].map(|saved| Link::of_game(&saved).unwrap().to_string().len());
    println!("{lengths:?}");
    assert!(lengths[0] <= 1200 && lengths[1] <= 500, "{lengths:?}");
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn any_game_comes_back_from_its_link_whole(
        scrabble in crate::scrabble_game::properties::any_game(),
        cribbage in crate::cribbage_game::properties::any_game(),
        name in "\\PC{0,30}",
    ) {
        for game in [AnyGame::Scrabble(scrabble), AnyGame::Cribbage(cribbage)] {
            let saved = changed(&kept(game), 5, |saved| saved.game.rename(std::slice::from_ref(&name)));
            prop_assert_eq!(opened(&Link::of_game(&saved).unwrap().to_string()), Ok(saved));
        }
    }
}

/// It was made by the release that brought links, and must always open.
#[test]
fn a_released_link_opens() {
    let saved = opened(include_str!("../fixtures/format-3/link.txt").trim()).unwrap();
    assert_eq!(saved.game.sheet().scoreline(), "Ann 332, Bob 354");
}

#[test]
fn the_game_stays_in_the_fragment_whatever_is_added() {
    let link = Link::of_game(&cribbage()).unwrap();
    let card = link.shown_as(Some(Embed::Card), None, None);
    assert!(card.starts_with("?view=cribbage&embed=card#game=1."));

    for added in ["", "#?secret=Ab3", "?secret=Ab3", "&x=1", ").", "%20"] {
        assert_eq!(opened(&format!("{card}{added}")), Ok(cribbage()), "{added}");
    }
    let (start, end) = card.split_at(80);
    let mail = format!("Cribbage: Ann 3\nhttps://example.org/{start}\r\n{end} Sent from my phone");
    assert_eq!(Link::of_pasted_game(&mail), Some(Ok(link.clone())));
    assert_eq!(
        Link::of_pasted_game(&format!("{start} {end}")),
        Some(Ok(link))
    );
}

#[test]
fn a_bad_link_says_what_is_wrong() {
    let whole = Link::of_game(&scrabble()).unwrap().to_string();
    for length in whole.find("game=").unwrap() + 5..whole.len() {
        assert_eq!(
            opened(&whole[..length]),
            Err(LinkError::Damaged),
            "{length}"
        );
    }
    assert_eq!(
        opened(&whole.replace("game=1.", "game=2.")),
        Err(LinkError::Newer)
    );

    let refusal = |text: &str| SavedGame::unpacked(&packed(text)).unwrap_err();
    assert_eq!(refusal(r#"{"format":4,"game":0}"#), LinkError::Newer);
    assert_eq!(refusal(&" ".repeat(20_000_000)), LinkError::TooLong);
    assert!(matches!(refusal("{}"), LinkError::Game(_)));
}

#[test]
fn a_game_too_long_for_a_link_is_refused_rather_than_cut() {
    let mut random = fastrand::Rng::with_seed(121);
    let noise = String::from_iter((0..50_000).map(|_| random.alphanumeric()));
    let long = changed(&cribbage(), 5, |saved| {
        if let AnyGame::Cribbage(game) = &mut saved.game {
            game.set_note(0, &noise).unwrap();
        }
    });
    assert_eq!(long.packed(), Err(LinkError::TooLong));
}

#[test]
fn a_post_holds_only_what_its_author_discloses_and_never_replaces_their_game() {
    let own = changed(&scrabble(), 5, |saved| {
        if let AnyGame::Scrabble(game) = &mut saved.game {
            game.set_note(0, "Timid").unwrap();
        }
    });
    for (racks, notes) in [(true, true), (true, false), (false, true), (false, false)] {
        let post = own.published(Disclosed { racks, notes });
        let text = post.write();
        let held = [r#""held""#, r#""exchange":"#, "Timid"].map(|part| text.contains(part));
        assert_eq!(held, [racks, racks, notes]);
        assert_eq!(post.game.sheet().scoreline(), own.game.sheet().scoreline());
        assert_eq!(post.nearest_copy(std::slice::from_ref(&own)), None);
    }
}

#[test]
fn a_game_that_went_on_elsewhere_is_later_though_its_clock_was_paused_here() {
    let sent = changed(&cribbage(), 5, |saved| {
        saved.clock = Some(Clock::new(Limit::EachPlayer(25)))
    });
    let rename = |saved: &SavedGame, sitting, name| {
        changed(saved, sitting, |saved| {
            saved.game.rename(&crate::names(name))
        })
    };
    let there = rename(&sent, 6, "Di");
    let paused = changed(&sent, 5, |saved| {
        saved.clock.as_mut().unwrap().set_paused(true, 9)
    });

    assert_eq!(
        there.nearest_copy(&[scrabble(), paused]),
        Some((1, Kinship::Later))
    );
    assert_eq!(
        there.nearest_copy(&[rename(&sent, 5, "Cy")]),
        Some((0, Kinship::Diverged))
    );
    assert_eq!(sent.nearest_copy(&[there]), Some((0, Kinship::Earlier)));
}
