//! Advice on a turn of Scrabble, as a list and in sentences.

use super::board::blanks_in_words;
use crate::scrabble::equity::reason::Reason;
use crate::scrabble::game::{Appraisal, Miss};
use crate::scrabble::{Basis, Candidate, Move, Situation, Study, TileSet};
use crate::text::{counted, join};

/// The order of a list of moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ranking {
    #[default]
    Points,
    Equity,
}

impl Ranking {
    pub fn superlative(self) -> &'static str {
        match self {
            Self::Points => "best",
            Self::Equity => "strongest",
        }
    }

    pub fn leaders(self, study: &Study) -> Vec<Candidate> {
        match self {
            Self::Points => study.advice.by_points.clone(),
            Self::Equity => study.strongest(),
        }
    }

    /// Its leaders, with the first of the other order in second place.
    pub fn list(self, study: &Study) -> Vec<Candidate> {
        let other = match self {
            Self::Points => Self::Equity,
            Self::Equity => Self::Points,
        };
        let mut list = self.leaders(study);
        let is_second = |other: &Candidate| list.first().is_none_or(|first| !is_same(first, other));

        if let Some(other) = other.leaders(study).into_iter().next().filter(is_second) {
            list.retain(|each| !is_same(each, &other));
            list.insert(list.len().min(1), other);
        }
        list
    }
}

pub fn is_same(one: &Candidate, other: &Candidate) -> bool {
    one.action().is_same_as(other.action())
}

/// "QI", "Exchange UVW" or "Pass".
pub fn move_name(set: &TileSet, action: &Move) -> String {
    match action {
        Move::Play(score) => score.play().word(),
        Move::Exchange(tiles) => format!("Exchange {}", tiles.text(set)),
        Move::Pass => "Pass".to_owned(),
    }
}

/// Where a move goes, what else it makes and what it leaves: "A1 across, and HI · leaves EQS".
pub fn move_details(set: &TileSet, candidate: &Candidate) -> String {
    let score = candidate.action().play();
    let place = score.map(|score| {
        let crossing = join(score.words()[1..].iter().map(|word| word.word()), ", ");
        match crossing.is_empty() {
            true => score.play().position().name(),
            false => format!("{}, and {crossing}", score.play().position().name()),
        }
    });
    let leave = match candidate.leave() {
        _ if score.is_some_and(|score| score.is_bingo()) => "bingo".to_owned(),
        leave if leave.is_empty() => "leaves nothing".to_owned(),
        leave => format!("leaves {}", leave.text(set)),
    };

    let blanks = score.and_then(|score| blanks_in_words(score.play()));
    join([place, blanks, Some(leave)].into_iter().flatten(), " · ")
}

/// "QI scores 7 less, but is rid of the Q."
pub fn why_stronger(
    set: &TileSet,
    situation: &Situation,
    stronger: &Candidate,
    weaker: &Candidate,
) -> String {
    let name = match (stronger.action(), weaker.action()) {
        (Move::Play(one), Move::Play(other)) if one.play().word() == other.play().word() => {
            format!("{} at {}", one.play().word(), one.play().position().name())
        }
        (Move::Play(score), _) => score.play().word(),
        (Move::Exchange(tiles), _) => format!("Exchanging {}", tiles.text(set)),
        (Move::Pass, _) => "Passing".to_owned(),
    };
    format!("{name} {}.", Reason::new(situation, stronger, weaker))
}

/// Why the strongest move is not the one with most points, if it is not.
pub fn why_not_most_points(set: &TileSet, study: &Study) -> Option<String> {
    let (strongest, most) = (
        study.strongest().into_iter().next()?,
        study.advice.by_points.first()?,
    );
    let most = study.weigh(most.action()).unwrap_or_else(|| most.clone());
    (strongest.equity() > most.equity())
        .then(|| why_stronger(set, &study.situation, &strongest, &most))
}

/// Why moves are compared by points alone, if they are.
pub fn why_by_points(basis: &Basis) -> Option<&'static str> {
    match basis {
        Basis::NoModel => Some("By points alone: we have no leave values for these tiles."),
        Basis::PartOfRack => Some("By points alone: this is only part of a rack."),
        Basis::SeveralOpponents => {
            Some("By points alone: the bag is empty, and the racks are not known.")
        }
        _ => None,
    }
}

/// The best line of an endgame, and how far it can be trusted.
pub fn line_in_words(set: &TileSet, study: &Study) -> Option<String> {
    let (Basis::Endgame(opponent), solution) = (study.situation.basis(), &study.solution) else {
        return None;
    };
    let line = solution.variations.first()?;
    let said = |action: &Move| match action.play() {
        Some(score) => format!(
            "{} {} ({})",
            score.play().word(),
            score.total(),
            score.play().position().name()
        ),
        None => "pass".to_owned(),
    };

    let result = match line.spread {
        ..0 => format!("loses {}", -line.spread),
        spread => format!("gains {spread}"),
    };
    let standing = match solution.is_proved {
        true => format!("It {result}: proved."),
        false => format!(
            "By an estimate it {result}. Not proved: it looks {} ahead.",
            counted(solution.depth, "turn")
        ),
    };
    Some(format!(
        "With two players the bag is empty, and the other holds {}. Best line, in turn: {}. {standing}",
        opponent.text(set),
        join(line.moves.iter().map(said), ", ")
    ))
}

/// "A medium miss: 8."
pub fn miss_in_words(appraisal: &Appraisal) -> String {
    let about = if appraisal.is_estimate { "about " } else { "" };
    let size = match appraisal.miss() {
        Miss::Fine if appraisal.is_estimate => return "Fine, by an estimate.".to_owned(),
        Miss::Fine => return "Fine.".to_owned(),
        Miss::Small => "small",
        Miss::Medium => "medium",
        Miss::Large => "large",
    };
    format!("A {size} miss: {about}{}.", appraisal.lost.rounded())
}

/// What was stronger than the move made, and why.
pub fn why_missed(set: &TileSet, situation: &Situation, appraisal: &Appraisal) -> String {
    match appraisal.strongest.first() {
        None if *appraisal.made.action() == Move::Pass => "There was no legal play.".to_owned(),
        Some(best) if appraisal.lost.rounded() > 0 => {
            why_stronger(set, situation, best, &appraisal.made)
        }
        _ => "Nothing was stronger.".to_owned(),
    }
}
