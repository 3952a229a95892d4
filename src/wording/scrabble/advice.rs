//! Why one move is stronger than another.

use std::cmp::Ordering;

use crate::calculator::scrabble::stronger_than_most_points;
use crate::say;
use crate::scrabble::equity::reason::{Merit, Reason};
use crate::scrabble::game::{Appraisal, Miss, Unjudged};
use crate::scrabble::{Basis, Candidate, Letter, Move, Play, Situation, Study, TileSet};
use crate::text::join;
use crate::wording::{Language, Say};

display_in_english!(Unjudged);

/// "QI", "Exchange UVW" or "Pass".
pub fn move_name(set: &TileSet, action: &Move, language: Language) -> String {
    match action {
        Move::Play(score) => score.play().word(),
        Move::Exchange(tiles) => say!(language, exchange_of, tiles = tiles.text(set)),
        Move::Pass => say!(language, pass).into(),
    }
}

/// Where a move goes, what else it makes and what it leaves: "A1 across, and HI · leaves EQS".
pub fn move_details(set: &TileSet, candidate: &Candidate, language: Language) -> String {
    let score = candidate.action().play();
    let place = score.map(|score| {
        let position = score.play().position();
        match join(score.words()[1..].iter().map(|word| word.word()), ", ") {
            words if words.is_empty() => position.say(language),
            words => say!(language, move_also_makes, position, words),
        }
    });
    let leave = match candidate.leave() {
        _ if score.is_some_and(|score| score.is_bingo()) => say!(language, a_bingo).into(),
        leave if leave.is_empty() => say!(language, move_leaves_nothing).into(),
        leave => say!(language, move_leaves, tiles = leave.text(set)),
    };
    let blanks = score.and_then(|score| blanks_in_words(score.play(), language));
    join([place, blanks, Some(leave)].into_iter().flatten(), " · ")
}

/// Small letters would not do: l reads as I.
fn blanks_in_words(play: &Play, language: Language) -> Option<String> {
    let blanks = play.tiles().into_iter().filter(|tile| tile.is_blank());
    let letters: Vec<String> = blanks.map(|tile| tile.letter().to_owned()).collect();
    let count = letters.len();
    (count > 0).then(|| {
        say!(
            language,
            move_blanks,
            count,
            letters = language.and_list(&letters)
        )
    })
}

/// "QI scores 7 less, but is rid of the Q."
fn why_stronger(
    set: &TileSet,
    situation: &Situation,
    [stronger, weaker]: [&Candidate; 2],
    language: Language,
) -> String {
    let name = match (stronger.action(), weaker.action()) {
        (Move::Play(one), Move::Play(other)) if one.play().word() == other.play().word() => {
            say!(
                language,
                word_at,
                word = one.play().word(),
                position = one.play().position()
            )
        }
        (Move::Play(score), _) => score.play().word(),
        (Move::Exchange(tiles), _) => say!(language, exchanging, tiles = tiles.text(set)),
        (Move::Pass, _) => say!(language, passing).into(),
    };

    let reason = Reason::new(situation, stronger, weaker);
    let points = reason.points.abs();
    match (reason.points.cmp(&0), reason.merit) {
        (Ordering::Less, Some(merit)) => say!(language, scores_less_but, name, points, merit),
        (Ordering::Less, None) => say!(language, scores_less, name, points),
        (Ordering::Equal, Some(merit)) => say!(language, scores_same_and, name, merit),
        (Ordering::Equal, None) => say!(language, scores_same, name),
        (Ordering::Greater, Some(merit)) => say!(language, scores_more_and, name, points, merit),
        (Ordering::Greater, None) => say!(language, scores_more, name, points),
    }
}

impl Say for Merit {
    fn say(&self, language: Language) -> String {
        match *self {
            Self::Keeps(Letter::ANY) => say!(language, merit_keeps_blank).into(),
            Self::Keeps(letter) => say!(language, merit_keeps, letter),
            Self::KeepsAnother(Letter::ANY) => say!(language, merit_keeps_another_blank).into(),
            Self::KeepsAnother(letter) => say!(language, merit_keeps_another, letter),
            Self::IsRidOf(letter) => say!(language, merit_is_rid, letter),
            Self::IsRidOfOne(letter) => say!(language, merit_is_rid_of_spare, letter),
            Self::KeepsBetterTiles => say!(language, merit_better_rack).into(),
            Self::IsABingo => say!(language, merit_bingo).into(),
            Self::GoesOut => say!(language, merit_goes_out).into(),
            Self::EndsBetter => say!(language, merit_ends_better).into(),
        }
    }
}

/// Why the strongest move is not the one with most points, if it is not.
pub fn why_not_most_points(set: &TileSet, study: &Study, language: Language) -> Option<String> {
    let moves = stronger_than_most_points(study)?;
    Some(why_stronger(
        set,
        &study.situation,
        moves.each_ref(),
        language,
    ))
}

/// Why moves are compared by points alone, if they are.
pub fn why_by_points(basis: &Basis, language: Language) -> Option<&'static str> {
    match basis {
        Basis::NoModel => Some(say!(language, by_points_no_model)),
        Basis::PartOfRack => Some(say!(language, by_points_part_of_rack)),
        Basis::SeveralOpponents => Some(say!(language, by_points_racks_unknown)),
        _ => None,
    }
}

/// The best line of an endgame, and how far it can be trusted.
pub fn line_in_words(set: &TileSet, study: &Study, language: Language) -> Option<String> {
    let (Basis::Endgame(opponent), solution) = (study.situation.basis(), &study.solution) else {
        return None;
    };
    let line = solution.variations.first()?;
    let said = |action: &Move| match action.play() {
        Some(score) => format!(
            "{} {} ({})",
            score.play().word(),
            score.total(),
            score.play().position().say(language)
        ),
        None => say!(language, endgame_pass).into(),
    };
    let (rack, moves) = (opponent.text(set), join(line.moves.iter().map(said), ", "));

    let (points, turns) = (line.spread.abs(), solution.depth);
    let result = if line.spread < 0 { "loss" } else { "gain" };
    let standing = match solution.is_proved {
        true => say!(language, endgame_proved, result, points),
        false => say!(language, endgame_estimated, result, points, turns),
    };
    Some(say!(language, endgame_line, rack, moves, standing))
}

pub fn miss_in_words(appraisal: &Appraisal, language: Language) -> String {
    let points = appraisal.lost.rounded();
    let lost = if appraisal.is_estimate {
        say!(language, about, points)
    } else {
        points.to_string()
    };
    match appraisal.miss() {
        Miss::Fine if appraisal.is_estimate => say!(language, miss_none_estimated).into(),
        Miss::Fine => say!(language, miss_none).into(),
        Miss::Small => say!(language, miss_small, lost),
        Miss::Medium => say!(language, miss_medium, lost),
        Miss::Large => say!(language, miss_large, lost),
    }
}

/// What was stronger than the move made, and why.
pub fn why_missed(
    set: &TileSet,
    situation: &Situation,
    appraisal: &Appraisal,
    language: Language,
) -> String {
    match appraisal.strongest.first() {
        None if *appraisal.made.action() == Move::Pass => say!(language, was_no_legal_play).into(),
        Some(best) if appraisal.lost.rounded() > 0 => {
            why_stronger(set, situation, [best, &appraisal.made], language)
        }
        _ => say!(language, nothing_was_stronger).into(),
    }
}

impl Say for Unjudged {
    fn say(&self, language: Language) -> String {
        match self {
            Self::NotATurn => say!(language, unjudged_not_a_turn),
            Self::Stranded => say!(language, unjudged_stranded),
            Self::Unplaced => say!(language, unjudged_unplaced),
            Self::BoardUnknown => say!(language, unjudged_board),
            Self::RackUnknown => say!(language, unjudged_no_rack),
            Self::RackDiffers => say!(language, unjudged_rack_differs),
            Self::RackImpossible => say!(language, unjudged_rack_impossible),
            Self::ExchangeUnknown => say!(language, unjudged_exchange),
        }
        .into()
    }
}
