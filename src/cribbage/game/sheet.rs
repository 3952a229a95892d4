//! A game of cribbage written out as a score sheet.

use super::mark::{Cause, Doubt, Mark};
use super::outcome::match_after;
use super::{BestOf, Defeat, Kind, MatchScore, Outcome, Refusal, Setup, State};
use crate::cribbage::{Card, Hand, HandKind, HouseRules, Peg};
use crate::table::{BySeat, Line, Sheet};
use crate::text::{and_list, join};

/// Whether a mark counts.
#[derive(Clone, Copy)]
pub(super) enum Fate<'a> {
    /// It moved the peg so many holes.
    Counted {
        holes: u32,
    },
    /// It comes after the winning peg.
    TooLate,
    Refused(&'a Refusal),
}

pub(super) struct SheetWriter<'a> {
    setup: &'a Setup,
    sheet: Sheet,
    /// The holes that each side has gained, in the order of [`Kind::ALL`].
    holes_by_kind: [BySeat<u32>; Kind::ALL.len()],
}

impl<'a> SheetWriter<'a> {
    pub fn new(setup: &'a Setup) -> Self {
        let sides = setup.sides().map(|side| setup.side_name(side)).collect();
        Self {
            setup,
            sheet: Sheet::new(setup.rules().name_if_unusual().unwrap_or("Cribbage"), sides),
            holes_by_kind: Default::default(),
        }
    }

    pub fn write(&mut self, entry: usize, mark: Mark, fate: Fate) {
        let side = self.setup.side_of(mark.seat);
        let (holes, flag) = match fate {
            Fate::Counted { holes } => (holes, self.flag(mark)),
            Fate::TooLate => (0, Some("Not counted: the game was over.".to_owned())),
            Fate::Refused(refusal) => (0, Some(format!("Not counted. {refusal}"))),
        };
        // The points for last are pegged, though with no card.
        if let Some(kind) = mark
            .kind()
            .or((mark.cause == Cause::ForLast).then_some(Kind::Pegging))
        {
            self.holes_by_kind[kind as usize][side] += holes;
        }

        let active = matches!(fate, Fate::Counted { .. });
        let mut text = describe(mark.cause, active);
        if self.setup.is_in_pairs() {
            text += &format!(" ({})", self.setup.players().name(mark.seat));
        }

        self.sheet.add(Line {
            entry,
            side,
            text,
            points: mark.points as i32,
            total: self.sheet.total(side) + holes as i32,
            active,
            ends_round: mark.kind() == Some(Kind::Crib),
            flag,
            note: String::new(),
        });
    }

    pub fn finish(mut self, state: &State) -> Sheet {
        for (kind, holes) in Kind::ALL.iter().zip(self.holes_by_kind) {
            let is_in_every_game = matches!(kind, Kind::Pegging | Kind::Hand | Kind::Crib);
            if is_in_every_game || holes != BySeat::default() {
                self.sheet
                    .add_figures(kind.name(), &|side| holes[side].to_string());
            }
        }

        if let Some(scores) = match_after(self.setup.match_before(), state.outcome()) {
            self.write_match(scores);
        }
        if let Some(best_of) = self.setup.best_of() {
            let scores = match_after(self.setup.match_before(), state.outcome());
            self.sheet.standing = self.standing(best_of, scores.unwrap_or_default());
        }
        self.sheet.verdict = state.outcome().map(|outcome| self.verdict(outcome));
        self.sheet
    }

    fn write_match(&mut self, scores: BySeat<MatchScore>) {
        let sheet = &mut self.sheet;
        sheet.add_figures("Match: game points", &|side| {
            scores[side].game_points.to_string()
        });
        sheet.add_figures("Match: games won", &|side| scores[side].wins.to_string());
        sheet.add_figures("Match: spread", &|side| scores[side].spread.to_string());

        let game_points = |side| format!("{} {}", sheet.name(side), scores[side].game_points);
        let standing = join(sheet.columns().map(game_points), ", ");
        sheet.standing = format!("Match, at 2 for a win and 3 for a skunk: {standing}");
    }

    /// "Best of 5: Ann 2, Bob 1", or "Ann won the match, best of 5: Ann 3, Bob 1".
    fn standing(&self, best_of: BestOf, scores: BySeat<MatchScore>) -> String {
        let games = |side| {
            format!(
                "{} {}",
                self.sheet.name(side),
                best_of.games_won(scores[side])
            )
        };
        let games = join(self.sheet.columns().map(games), ", ");
        let length = best_of.games();
        let skunks = if best_of.counts_a_skunk_twice() {
            ", a skunk counting twice"
        } else {
            ""
        };

        match best_of.winner(scores) {
            Some(side) => format!(
                "{} won the match, best of {length}{skunks}: {games}",
                self.sheet.name(side)
            ),
            None => format!("Best of {length}{skunks}: {games}"),
        }
    }

    /// "Ann won and Bob got skunked".
    fn verdict(&self, outcome: &Outcome) -> String {
        let mut clauses = vec![format!("{} won", self.sheet.name(outcome.winner()))];

        for side in self.setup.sides() {
            let fate = match outcome.defeat(side) {
                None | Some(Defeat::Plain) => continue,
                Some(Defeat::Lurch) => "lurched",
                Some(Defeat::Skunk) => "skunked",
                Some(Defeat::DoubleSkunk) => "double skunked",
            };
            clauses.push(format!("{} got {fate}", self.sheet.name(side)));
        }
        and_list(&clauses)
    }

    fn flag(&self, mark: Mark) -> Option<String> {
        let doubtful_points = match mark.cause {
            Cause::Peg(peg) if peg.points() != mark.points => {
                Some(format!("The cards give {}.", peg.points()))
            }
            Cause::Card(_) => Some("This card no longer fits the count.".to_owned()),
            Cause::Points(kind) => kind.doubt_under(self.setup.rules(), mark.points),
            _ => None,
        };
        doubtful_points.or_else(|| Some(self.explain(mark.doubt?)))
    }

    fn explain(&self, doubt: Doubt) -> String {
        match doubt {
            Doubt::CountedTwice => "This is counted twice in one deal.".to_owned(),
            Doubt::EarlyGo(count) => format!("Any card can be laid on a count of {count}."),
            Doubt::DueTo(seat) => format!(
                "By the rules this goes to {}.",
                self.setup.players().name(seat)
            ),
        }
    }
}

fn describe(cause: Cause, counts: bool) -> String {
    match cause {
        Cause::Peg(peg) if counts => describe_peg(peg),
        Cause::Peg(peg) => with_cards(Kind::Pegging, peg.card().as_slice()),
        Cause::Card(card) => with_cards(Kind::Pegging, &[card]),
        Cause::SaysGo => "Says go".to_owned(),
        Cause::Points(kind) => kind.name().to_owned(),
        Cause::Cards(kind, hand, rules) => describe_hand(kind, hand, rules),
        Cause::ForLast => "For last".to_owned(),
        Cause::Deals => "Deals".to_owned(),
    }
}

fn describe_peg(peg: Peg) -> String {
    let Some(card) = peg.card() else {
        return "Go".to_owned();
    };

    let laid = format!("{} makes {}", card.label(), peg.count());
    if peg.points() == 0 {
        laid
    } else {
        format!("{laid}: {}", peg.reasons())
    }
}

/// The cards, and any house rule that changed their total.
fn describe_hand(kind: Kind, hand: Hand, rules: HouseRules) -> String {
    let cards: Vec<Card> = hand.cards().chain(hand.starter()).collect();
    let mut text = with_cards(kind, &cards);

    let counted_as = if kind == Kind::Crib {
        HandKind::Crib
    } else {
        HandKind::Hand
    };
    let total_under = |rules| hand.show(counted_as, rules).total();
    let without_sevens = HouseRules {
        four_sevens: false,
        ..rules
    };
    let with_nob = HouseRules {
        no_nob_in_crib: false,
        ..rules
    };

    if total_under(rules) != total_under(without_sevens) {
        text += ", under Four sevens";
    }
    if total_under(rules) != total_under(with_nob) {
        text += ", under No nob in the crib";
    }
    text
}

fn with_cards(kind: Kind, cards: &[Card]) -> String {
    let mut text = kind.name().to_owned();
    for card in cards {
        text += &format!(" {}", card.label());
    }
    text
}
