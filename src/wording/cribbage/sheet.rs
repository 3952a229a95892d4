//! A game of cribbage written out.

use crate::cribbage::game::{
    BestOf, Cause, Defeat, Doubt, Flag, Game, HEELS, Kind, MAX_POINTS, Marking, MatchScore,
    Outcome, Refusal, State,
};
use crate::cribbage::{Card, Hand, HandKind, HouseRules, Peg, Rules};
use crate::say;
use crate::table::{BySeat, Seat, Sheet};
use crate::text::join;
use crate::wording::table::{empty_seat, not_counted, notes_too_long};
use crate::wording::{Language, Say};

display_in_english!(Refusal);

impl Game {
    /// The game written out.
    pub fn sheet(&self) -> &Sheet {
        self.sheet.get(|| Language::english().cribbage_sheet(self))
    }
}

impl Kind {
    /// Its name on the sheet.
    pub fn name(self) -> &'static str {
        Language::english().kind_name(self)
    }

    /// Why these points are unlikely for this kind of score.
    pub fn doubt(self, points: u32) -> Option<String> {
        Language::english().doubt_of_points(self, Rules::SIX_CARD, points)
    }
}

impl State {
    /// Why this hand cannot belong to the deal so far.
    pub fn doubt(&self, hand: Hand) -> Option<String> {
        Language::english().doubt_of_hand(self, hand)
    }
}

impl Language {
    pub fn cribbage_title(self, rules: Rules) -> &'static str {
        let language = self;
        self.unusual_game(rules).unwrap_or(say!(language, cribbage))
    }

    pub fn cribbage_sheet(self, game: &Game) -> Sheet {
        let setup = game.setup();
        let sides = setup.sides().map(|side| setup.side_name(side)).collect();
        let mut sheet = Sheet::new(self.cribbage_title(setup.rules()), sides);

        for line in &game.markings().lines {
            let entry = line.row.entry;
            let is_first = sheet
                .lines
                .last()
                .is_none_or(|before| before.entry != entry);
            let flag = line.flag.as_ref().map(|flag| explain(flag, game, self));
            sheet.add(
                line.row,
                describe(line, game, self),
                flag,
                if is_first { game.note(entry) } else { "" },
            );
        }

        for (&kind, holes) in Kind::ALL.iter().zip(game.markings().holes_by_kind) {
            let is_in_every_game = matches!(kind, Kind::Pegging | Kind::Hand | Kind::Crib);
            if is_in_every_game || holes != BySeat::default() {
                sheet.add_figures(self.kind_name(kind), &|side| holes[side].to_string());
            }
        }
        if let Some(scores) = game.match_score() {
            write_match(&mut sheet, scores, self);
        }
        if let Some(best_of) = setup.best_of() {
            sheet.standing = standing(
                &sheet,
                best_of,
                game.match_score().unwrap_or_default(),
                self,
            );
        }
        sheet.verdict = game
            .state()
            .outcome()
            .map(|outcome| verdict(&sheet, outcome, self));
        sheet
    }

    pub fn kind_name(self, kind: Kind) -> &'static str {
        let language = self;
        match kind {
            Kind::Pegging => say!(language, pegging),
            Kind::Hand => say!(language, hand),
            Kind::Crib => say!(language, crib),
            Kind::Heels => say!(language, heels),
            Kind::Muggins => say!(language, muggins),
        }
    }

    pub fn doubt_of_points(self, kind: Kind, rules: Rules, points: u32) -> Option<String> {
        (!kind.is_possible(rules, points)).then(|| impossible(kind, points, self))
    }

    pub fn doubt_of_hand(self, state: &State, hand: Hand) -> Option<String> {
        let language = self;
        Some(say!(
            language,
            card_in_another_hand,
            card = state.repeated_card(hand)?
        ))
    }

    /// "Hand 5♣ 5♦".
    pub(super) fn with_cards(self, kind: Kind, cards: &[Card]) -> String {
        format!("{} {}", self.kind_name(kind), self.labels(cards))
            .trim_end()
            .to_owned()
    }
}

fn write_match(sheet: &mut Sheet, scores: BySeat<MatchScore>, language: Language) {
    sheet.add_figures(say!(language, match_game_points), &|side| {
        scores[side].game_points.to_string()
    });
    sheet.add_figures(say!(language, match_games_won), &|side| {
        scores[side].wins.to_string()
    });
    sheet.add_figures(say!(language, match_spread), &|side| {
        scores[side].spread.to_string()
    });

    let scores = by_side(sheet, &|side| scores[side].game_points);
    sheet.standing = say!(language, match_standing, scores);
}

fn standing(
    sheet: &Sheet,
    best_of: BestOf,
    scores: BySeat<MatchScore>,
    language: Language,
) -> String {
    let games = by_side(sheet, &|side| best_of.games_won(scores[side]));
    let length = best_of.games();
    let skunk = if best_of.counts_a_skunk_twice() {
        "twice"
    } else {
        "once"
    };

    match best_of.winner(scores) {
        Some(side) => say!(
            language,
            match_won,
            skunk,
            length,
            games,
            name = sheet.name(side)
        ),
        None => say!(language, match_best_of, skunk, length, games),
    }
}

fn by_side(sheet: &Sheet, figure: &dyn Fn(Seat) -> i32) -> String {
    join(
        sheet
            .columns()
            .map(|side| format!("{} {}", sheet.name(side), figure(side))),
        ", ",
    )
}

fn verdict(sheet: &Sheet, outcome: &Outcome, language: Language) -> String {
    let mut clauses = vec![say!(language, won, name = sheet.name(outcome.winner()))];
    for side in sheet.columns() {
        let name = sheet.name(side);
        clauses.push(match outcome.defeat(side) {
            None | Some(Defeat::Plain) => continue,
            Some(Defeat::Lurch) => say!(language, got_lurched, name),
            Some(Defeat::Skunk) => say!(language, got_skunked, name),
            Some(Defeat::DoubleSkunk) => say!(language, got_double_skunked, name),
        });
    }
    language.and_list(&clauses)
}

fn describe(line: &Marking, game: &Game, language: Language) -> String {
    let text = match line.cause {
        Cause::Peg(peg) if line.row.active => describe_peg(peg, language),
        Cause::Peg(peg) => language.with_cards(Kind::Pegging, peg.card().as_slice()),
        Cause::Card(card) => language.with_cards(Kind::Pegging, &[card]),
        Cause::SaysGo => say!(language, line_says_go).into(),
        Cause::Points(kind) => language.kind_name(kind).into(),
        Cause::Cards(kind, hand, rules) => describe_hand(kind, hand, rules, language),
        Cause::ForLast => say!(language, line_for_last).into(),
        Cause::Deals => say!(language, line_deals).into(),
    };
    match game.setup().is_in_pairs() {
        true => format!("{text} ({})", game.players().name(line.seat)),
        false => text,
    }
}

fn describe_peg(peg: Peg, language: Language) -> String {
    let Some(card) = peg.card() else {
        return say!(language, go).into();
    };
    let (card, count) = (language.label(card), peg.count());
    match peg.points() {
        0 => say!(language, card_makes, card, count),
        _ => say!(
            language,
            card_makes_scoring,
            card,
            count,
            call = language.reasons(peg)
        ),
    }
}

/// The cards, and any house rule that changed their total.
fn describe_hand(kind: Kind, hand: Hand, rules: HouseRules, language: Language) -> String {
    let mut text = language.with_cards(kind, &Vec::from_iter(hand.cards().chain(hand.starter())));
    let counted_as = if kind == Kind::Crib {
        HandKind::Crib
    } else {
        HandKind::Hand
    };
    let differs =
        |other| hand.show(counted_as, other).total() != hand.show(counted_as, rules).total();

    if differs(HouseRules {
        four_sevens: false,
        ..rules
    }) {
        text = say!(language, line_under_four_sevens, text);
    }
    if differs(HouseRules {
        no_nob_in_crib: false,
        ..rules
    }) {
        text = say!(language, line_under_no_nob, text);
    }
    text
}

fn explain(flag: &Flag, game: &Game, language: Language) -> String {
    match flag {
        Flag::TooLate => say!(language, flag_too_late).into(),
        Flag::Refused(refusal) => not_counted(refusal, language),
        Flag::CardsGive(points) => say!(language, flag_cards_give, points),
        Flag::NoLongerFits => say!(language, flag_no_longer_fits).into(),
        Flag::Impossible(kind, points) => impossible(*kind, *points, language),
        Flag::Doubt(Doubt::CountedTwice) => say!(language, flag_counted_twice).into(),
        Flag::Doubt(Doubt::EarlyGo(count)) => say!(language, flag_early_go, count),
        Flag::Doubt(Doubt::DueTo(seat)) => {
            say!(language, flag_due_to, name = game.players().name(*seat))
        }
    }
}

fn impossible(kind: Kind, total: u32, language: Language) -> String {
    match kind {
        Kind::Heels => say!(language, heels_is_worth, points = HEELS),
        _ => say!(language, no_such_total, total),
    }
}

impl Say for Refusal {
    fn say(&self, language: Language) -> String {
        match self {
            Self::Log(error) => error.say(language),
            Self::EmptySeat(seat) => empty_seat(*seat, language),
            Self::TooManyPoints(points) => {
                say!(language, entry_too_many_points, points, most = MAX_POINTS)
            }
            Self::UnfinishedHand => say!(language, hand_unfinished).into(),
            Self::GameOver => say!(language, game_is_over).into(),
            Self::Pegging(error) => error.say(language),
            Self::AllLaid => say!(language, pegging_is_over).into(),
            Self::NoCardsLeft(name) => say!(language, no_cards_left, name),
            Self::SaidGo(name) => say!(language, has_said_go, name),
            Self::NothingLaid => say!(language, no_go_at_zero).into(),
            Self::HeelsTwice => say!(language, heels_twice).into(),
            Self::NotesTooLong => notes_too_long(language),
        }
    }
}
