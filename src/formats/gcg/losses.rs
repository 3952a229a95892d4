//! What a record cannot hold, and what other programs will refuse.

use itertools::Itertools;

use super::order::in_strict_order;
use crate::scrabble::TileSet;
use crate::scrabble::game::{Action, Doubt, Entry, Game, Outcome, Ruling, SCORELESS_LIMIT};

/// What a record of this game cannot hold, or other programs cannot read, a sentence each.
pub fn losses(game: &Game) -> Vec<&'static str> {
    losses_of(game).into_iter().map(Loss::into).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    HouseRules,
    StruckOut,
    Leaver,
    Adjustment,
    ChallengePenalty,
    NotTwoPlayers,
    BoxEnding,
    OtherEnding,
    TwoTurnsRunning,
    Penalties,
    OtherScore,
    Flagged,
}

pub fn losses_of(game: &Game) -> Vec<Loss> {
    let set = game.set();
    let is_standard = TileSet::by_id(set.id())
        .is_ok_and(|standard| standard.kinds() == set.kinds() && standard.bingo() == set.bingo());
    let has = |test: fn(&Action) -> bool| game.log().iter().any(|entry| test(entry.action()));

    let mut losses = applying([
        (!is_standard, Loss::HouseRules),
        (
            game.outcomes()
                .iter()
                .any(|outcome| outcome.stranded().is_some()),
            Loss::StruckOut,
        ),
        (has(|action| *action == Action::Left), Loss::Leaver),
        (
            has(|action| matches!(action, Action::Adjustment { .. })),
            Loss::Adjustment,
        ),
        (
            has(|action| matches!(action, Action::Challenged(Ruling::LosesPoints { .. }))),
            Loss::ChallengePenalty,
        ),
    ]);

    match game.players().count() {
        2 => losses.extend(refusals(&in_strict_order(game))),
        _ => losses.push(Loss::NotTwoPlayers),
    }
    losses
}

/// An entry that counts, and what came of it.
type Counted<'a> = (&'a Entry, &'a Outcome);

fn refusals(game: &Game) -> Vec<Loss> {
    let entries = game.log().iter().zip(game.outcomes());
    let entries: Vec<Counted> = entries.filter(|each| each.1.stranded().is_none()).collect();

    let turns = entries.iter().filter(|(entry, _)| entry.action().is_turn());
    let mut players = turns.map(|(_, outcome)| outcome.seat()).tuple_windows();
    let doubts = || entries.iter().flat_map(|(_, outcome)| outcome.doubts());
    let is_about_score = |doubt: &Doubt| matches!(doubt, Doubt::ScoreDiffers { .. });

    applying([
        (entries.iter().any(gains_by_box_rules), Loss::BoxEnding),
        (
            !ends_when_a_tournament_would(game, &entries),
            Loss::OtherEnding,
        ),
        (
            players.any(|(one, next)| one == next),
            Loss::TwoTurnsRunning,
        ),
        (!has_penalties_in_order(&entries), Loss::Penalties),
        (doubts().any(is_about_score), Loss::OtherScore),
        (!doubts().all(is_about_score), Loss::Flagged),
    ])
}

fn applying<const N: usize>(losses: [(bool, Loss); N]) -> Vec<Loss> {
    let applies = |(applies, loss): (bool, _)| applies.then_some(loss);
    losses.into_iter().filter_map(applies).collect()
}

fn gains_by_box_rules((entry, outcome): &Counted) -> bool {
    let doubled = 2 * outcome.gained.value() as i32;
    matches!(entry.action(), Action::WentOut(_)) && outcome.points() != doubled
}

fn ends_when_a_tournament_would(game: &Game, entries: &[Counted]) -> bool {
    let mut scoreless = 0;
    for (entry, outcome) in entries.iter().filter(|each| each.0.action().is_turn()) {
        if scoreless == SCORELESS_LIMIT {
            return false;
        }
        let stands = entry.action().is_play() && !outcome.is_withdrawn();
        scoreless = if stands { 0 } else { scoreless + 1 };
    }

    let state = game.state();
    !state.is_over() || state.went_out().is_some() || scoreless == SCORELESS_LIMIT
}

fn has_penalties_in_order(entries: &[Counted]) -> bool {
    let is_penalty = |(entry, _): &&Counted| {
        matches!(
            entry.action(),
            Action::Overtime(_)
                | Action::Adjustment { points: ..0, .. }
                | Action::Challenged(Ruling::LosesPoints { .. })
        )
    };
    let ending = entries.iter().rposition(|each| each.0.action().is_ending());
    let (before, after) = entries.split_at(ending.unwrap_or(entries.len()));

    let mut penalised = after.iter().filter(is_penalty).map(|each| each.1.seat());
    !before.iter().any(|each| is_penalty(&each)) && penalised.all_unique()
}
