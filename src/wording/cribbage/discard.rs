//! What the Discard calculator says.

use crate::calculator::cribbage::{DiscardReading, shown_parts};
use crate::cribbage::coach::why::{Measure, Part, Why};
use crate::cribbage::{Crib, Discard, Opponent};
use crate::say;
use crate::text::join;
use crate::wording::{Language, Say};

display_in_english!(Why);

/// What a message chooses its words by.
fn whose(crib: Crib) -> &'static str {
    if crib == Crib::Mine { "mine" } else { "theirs" }
}

impl Say for Why {
    fn say(&self, language: Language) -> String {
        let (me, them) = (self.me.points(), self.them.points());
        let [ours, other] = self.figures.map(|figure| language.tenths(figure));
        let [often, less] = self.figures.map(|chance| language.percent(chance, 0));
        let [points, fewer] = self.figures.map(|figure| figure as u32);
        let need = say!(language, why_need, me, crib = whose(self.crib));

        let reason = match (self.measure, self.part) {
            (Measure::PegsOut, _) => say!(language, why_pegs_out, me, often, less),
            (Measure::LetsThemPegOut, _) => say!(language, why_they_peg_out, them, often, less),
            (Measure::Pegs, _) => say!(language, why_pegs, ours, other),
            (Measure::LetsThemPeg, _) => say!(language, why_they_peg, ours, other),
            (Measure::IsEnough, _) => return say!(language, why_enough, need, points),
            (Measure::OutOnTheHand, _) => say!(language, why_out_on_hand, need, often, less),
            (Measure::Hand, _) => say!(language, why_hand, ours, other),
            (Measure::Lowest, _) => say!(language, why_lowest, points, fewer),
            (Measure::Highest, _) => say!(language, why_highest, points, fewer),
            (Measure::OutOnTheCrib, _) => say!(language, why_out_on_crib, need, often, less),
            (Measure::MyCrib, _) => say!(language, why_my_crib, ours, other),
            (Measure::TheirCrib, _) => say!(language, why_their_crib, ours, other),
            (Measure::Wins, Part::Pegging) => say!(language, why_pegging_suits).into(),
            (Measure::Wins, Part::Hand) => say!(language, why_hand_suits).into(),
            (Measure::Wins, Part::Crib) => say!(language, why_crib_suits).into(),
        };
        if self.is_close() {
            say!(language, why_close, reason)
        } else {
            reason
        }
    }
}

impl DiscardReading {
    pub fn question(&self, language: Language) -> String {
        let question = say!(language, discard_question, crib = whose(self.crib));
        match self.scores {
            Some([me, them]) => say!(language, discard_question_at, me, them, question),
            None => question,
        }
    }

    /// What to say of the reader's throw. One that is level with the best is right too.
    pub fn verdict(&self, language: Language) -> Option<String> {
        let place = self.guessed_place()?;
        Some(match self.is_level_with_best(place) {
            true => say!(language, right).into(),
            false => say!(
                language,
                throw_rank,
                number = place + 1,
                throws = self.throws.len()
            ),
        })
    }

    /// Of the throw being looked at.
    pub fn chance_in_words(&self, language: Language) -> Option<String> {
        let [me, them] = self.scores.filter(|_| !self.throws.is_empty())?;
        Some(say!(
            language,
            wins_from,
            me,
            them,
            chance = language.digits(&self.merit(self.chosen))
        ))
    }

    pub fn in_words(&self, throw: &Discard, language: Language) -> String {
        let [hand, crib] = shown_parts(throw).map(|part| language.hundredths(part));
        match self.crib {
            Crib::Mine => say!(language, throw_plus_crib, hand, crib),
            Crib::Theirs => say!(language, throw_less_crib, hand, crib),
        }
    }

    pub fn hand_and_crib(&self, throw: &Discard, language: Language) -> String {
        let [hand, crib] = shown_parts(throw).map(|part| language.hundredths(part));
        say!(
            language,
            throw_sum,
            hand,
            crib,
            sign = if self.crib == Crib::Mine { '+' } else { '−' }
        )
    }

    /// How the throw being looked at compares: with the best, or if it is the best, with the next.
    pub fn margin(&self, language: Language) -> Option<String> {
        let (place, gap) = self.gap()?;
        let gap = language.hundredths(gap);

        Some(match (self.chosen, self.is_level_with_best(place)) {
            (0, true) => say!(language, level_with_next).into(),
            (0, false) => say!(language, ahead_of_next, gap),
            (_, true) => say!(language, level_with_best).into(),
            (_, false) => say!(language, behind_best, gap),
        })
    }

    /// Names the game, unless it is six-card for two.
    pub fn game_in_words(&self, language: Language) -> Option<&'static str> {
        match self.players {
            3 => Some(say!(language, three_players)),
            4 => Some(say!(language, two_pairs)),
            _ => language.unusual_game(self.rules),
        }
    }

    /// The result as plain text, fit for a message. Empty until the deal is whole.
    pub fn summary(&self, language: Language) -> String {
        let Some(throw) = self.throw() else {
            return String::new();
        };
        let mut lines = match self.is_asking() {
            true => {
                vec![language.labelled(&language.labels(&self.cards), &self.question(language))]
            }
            false => self.advice(throw, language),
        };
        lines.extend(self.game_in_words(language).map(|game| format!("{game}.")));
        join(lines, "\n")
    }

    fn advice(&self, throw: &Discard, language: Language) -> Vec<String> {
        let (cards, thrown) = (
            language.labels(&self.cards),
            language.labels(throw.thrown()),
        );
        let (sum, net) = (
            self.hand_and_crib(throw, language),
            language.hundredths(throw.net()),
        );
        let (number, throws) = (self.chosen + 1, self.throws.len());
        let opponent = if self.opponent == Opponent::Skilled {
            "skilled"
        } else {
            "random"
        };

        let mut lines = vec![
            say!(language, throw_from, cards, thrown, crib = whose(self.crib)),
            say!(
                language,
                throw_on_average,
                sum,
                net,
                number,
                throws,
                opponent
            ),
        ];
        lines.extend(self.chance_in_words(language));
        if let Some(best) = self.best().filter(|_| self.chosen > 0) {
            lines.push(say!(
                language,
                best_throw_is,
                thrown = language.labels(best.thrown()),
                merit = language.digits(&self.merit(0))
            ));
        }
        lines.extend(self.why.map(|why| why.say(language)));
        lines
    }
}
