//! A Scrabble turn and an ending, as the page enters them.

use crate::english;
use tilepeg::calculator::scrabble::{
    EndingInput, Positions, Spot, TurnInput, TurnReading, WordInput, reason_to_end,
};
use tilepeg::formats::gcg::Replay;
use tilepeg::formats::save::{AnyGame, SavedGame};
use tilepeg::scrabble::game::{Action, Entry, Game, Keeping, Setup};
use tilepeg::scrabble::places::Aim;
use tilepeg::scrabble::{Square, TileSet};
use tilepeg::table::{Players, Seat};
use tilepeg::wording::Say;

fn new_game(keeping: Keeping) -> Game {
    Game::new(Setup::new(Players::new(&["Ann", "Bob"]), TileSet::english()).with_keeping(keeping))
}

fn typed(word: &str) -> TurnInput {
    TurnInput {
        word: WordInput::plain(word),
        ..TurnInput::default()
    }
}

fn read(game: &Game, spot: Spot, input: &TurnInput) -> TurnReading {
    input.score(game.setup(), &spot.state(game))
}

/// Enters a turn, and gives the points that were shown and Undo's name for it.
fn enter(game: &mut Game, spot: Spot, input: &TurnInput) -> (i32, String) {
    let (entry, points) = read(game, spot, input).entry.unwrap();
    let name = spot.change_name(game, &entry, english());
    spot.put(game, &entry).unwrap();
    (points, name)
}

#[test]
fn a_worked_out_correction_saves_what_it_shows() {
    let mut game = new_game(Keeping::Sheet);
    let mut input = typed("qi");
    input.choices.is_worked_out = true;
    input.choices.earlier_words.push(WordInput::plain("quiz"));
    let first = enter(&mut game, Spot::End, &input);
    assert_eq!(first, (33, "Ann QUIZ, QI +33".to_owned()));

    let mut input = TurnInput::of(&game.log()[0], game.set());
    input.choices.is_worked_out = true;
    input.word.times = 2;
    let second = enter(&mut game, Spot::InsteadOf(0), &input);
    assert_eq!(second, (55, "change to Ann QI, QUIZ +55".to_owned()));
    assert_eq!(game.sheet().scoreline(), "Ann 55, Bob 0");
}

#[test]
fn a_play_on_the_board_is_filled_in_as_it_was_entered() {
    let mut game = new_game(Keeping::Board);
    let mut input = typed("jog");
    input.word.blanks = Positions("1".to_owned());
    input.choices.aim = Aim::Over(Square::new(7, 6));
    assert_eq!(enter(&mut game, Spot::End, &input).0, 6);

    let before = game.clone();
    let again = TurnInput::of(&game.log()[0], game.set());
    enter(&mut game, Spot::InsteadOf(0), &again);
    assert_eq!(game, before);
}

#[test]
fn only_the_tables_score_lets_a_word_stand_that_has_no_place() {
    let game = new_game(Keeping::Board);
    let mut input = typed("jog");
    input.choices.aim = Aim::Over(Square::new(0, 0));
    assert_eq!(read(&game, Spot::End, &input).entry, None);

    input.choices.points = "12+8".to_owned();
    let (entry, points) = read(&game, Spot::End, &input).entry.unwrap();
    assert!(matches!(entry.action(), Action::Unplaced(_)));
    assert_eq!(points, 20);
}

#[test]
fn a_draft_reads_back_whole_and_other_text_gives_an_empty_turn() {
    let position = "8G".parse().unwrap();
    for aim in [
        Aim::Anywhere,
        Aim::Over(Square::new(20, 3)),
        Aim::From(position),
    ] {
        let mut input = typed("a&b=ç");
        input.word.times = 3;
        input.choices.aim = aim;
        input.choices.place = Some(position);
        input.choices.points = "12+".to_owned();
        input.choices.is_worked_out = true;
        input.choices.earlier_words.push(WordInput::plain("qi"));
        let kept = serde_json::to_string(&input).unwrap();
        assert_eq!(serde_json::from_str::<TurnInput>(&kept).unwrap(), input);
    }
}

#[test]
fn an_ending_is_offered_doubted_and_previewed() {
    let mut game = new_game(Keeping::Sheet);
    for seat in [Seat::First, Seat::Second, Seat::First, Seat::Second] {
        assert_eq!(reason_to_end(&game), None);
        game.add(Entry::new(seat, Action::Pass)).unwrap();
    }
    assert_eq!(
        reason_to_end(&game).unwrap().say(english()),
        "Everyone has passed twice."
    );

    let mut ending = EndingInput::of(&game);
    assert_eq!(ending.out, None);
    ending.racks[Seat::First] = "q".to_owned();
    let preview = ending.preview(&game).unwrap();
    let ann = &preview.scores[0];
    assert_eq!((ann.before, ann.change, ann.after), (0, -10, -10));
    assert_eq!(
        Vec::from_iter(
            preview
                .doubts
                .iter()
                .map(|(name, doubt)| format!("{name}: {doubt}"))
        ),
        ["Bob: A player who did not go out has at least one tile left."]
    );

    ending.apply(&mut game).unwrap();
    assert_eq!(EndingInput::of(&game).racks[Seat::First], "Q");
    assert_eq!(reason_to_end(&game), None);
}

#[test]
fn a_record_suggests_the_set_that_its_scores_agree_with() {
    let record = "#player1 a Ann\n#player2 b Bob\n>a: 8G KIWI +44 44\n>b: G8 .YZ +40 40\n";
    let replay = Replay::read(record).unwrap();
    let ids: Vec<&str> = replay.suggested_sets().iter().map(TileSet::id).collect();
    assert_eq!(ids, ["fr"]);
}

/// QUIZ with its Q on a double letter and the word tripled.
fn quiz() -> TurnInput {
    let mut input = typed("quiz");
    input.word.double_letters.set(1, true);
    input.word.times = 3;
    input.choices.is_worked_out = true;
    input
}

/// Opens the first turn for correction, and adds ZA as a cross-word.
fn with_za(game: &Game) -> TurnInput {
    let mut input = TurnInput::of(&game.log()[0], game.set());
    input.choices.is_worked_out = true;
    let word = std::mem::replace(&mut input.word, WordInput::plain("za"));
    input.choices.earlier_words.push(word);
    input
}

#[test]
fn a_worked_out_turn_keeps_its_premiums_through_a_save_and_a_correction() {
    let mut game = new_game(Keeping::Sheet);
    assert_eq!(enter(&mut game, Spot::End, &quiz()).0, 96);
    let saved = SavedGame::new(1, AnyGame::Scrabble(game)).write();
    assert!(saved.contains(r#""premiums":[{"dl":[1],"times":3}]"#));

    let mut game = crate::scrabble_game::open(&saved);
    let input = with_za(&game);
    assert_eq!(
        read(&game, Spot::InsteadOf(0), &input)
            .notices
            .iter()
            .count(),
        0
    );
    assert_eq!(enter(&mut game, Spot::InsteadOf(0), &input).0, 107);

    let older =
        crate::scrabble_game::open(&saved.replace(r#","premiums":[{"dl":[1],"times":3}]"#, ""));
    let notices = read(&older, Spot::InsteadOf(0), &with_za(&older)).notices;
    assert!(
        notices
            .iter()
            .any(|notice| notice.to_string().starts_with("This turn was 96."))
    );
}
