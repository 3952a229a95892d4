//! What a card pegs, and which to lay.

use crate::calculator::cribbage::{Advice, Ground, PeggingReading, Prompt, Step, merit_of_card};
use crate::cribbage::call::Call;
use crate::cribbage::coach::Threat;
use crate::cribbage::turns::Player;
use crate::cribbage::{CardToLay, Peg, PeggingError};
use crate::say;
use crate::text::{capitalised, join};
use crate::wording::{Language, Say};

display_in_english!(Peg, PeggingError);

impl Language {
    pub fn reasons(self, peg: Peg) -> String {
        let language = self;
        let reasons = [
            (peg.for_run() > 0)
                .then(|| say!(language, peg_run, length = language.spoken(peg.for_run()))),
            (peg.for_pairs() > 0).then(|| say!(language, peg_pairs, cards = peg.of_a_kind)),
            (peg.for_count() > 0).then(|| language.spoken(peg.count())),
            (peg.for_go() > 0).then(|| say!(language, peg_go).into()),
        ];
        language.and_list(&Vec::from_iter(reasons.into_iter().flatten()))
    }
}

impl Peg {
    /// "run of three and fifteen". Empty if nothing was scored.
    pub fn reasons(self) -> String {
        Language::english().reasons(self)
    }
}

impl Say for Peg {
    fn say(&self, language: Language) -> String {
        match self.points() {
            0 => say!(language, no_score).into(),
            points => say!(language, peg_for, points, reasons = language.reasons(*self)),
        }
    }
}

impl Say for PeggingError {
    fn say(&self, language: Language) -> String {
        match self {
            Self::PastThirtyOne { card, count } => say!(language, past_thirty_one, card, count),
            Self::Card(error) => error.say(language),
        }
    }
}

impl Say for Step {
    fn say(&self, language: Language) -> String {
        let player = self.player;
        let Some(peg) = self.peg else {
            return say!(language, step_says_go, player);
        };
        match (peg.card(), peg.points()) {
            (Some(card), 0) => say!(language, step_lays, player, card, count = peg.count()),
            _ => say!(
                language,
                step_calls,
                player,
                call = capitalised(&peg.say(language))
            ),
        }
    }
}

impl Say for Prompt {
    fn say(&self, language: Language) -> String {
        match self {
            Self::Leads(player) => say!(language, prompt_leads, player),
            Self::ToLay(player) => say!(language, prompt_to_lay, player),
            Self::LaysOn(player) => say!(language, prompt_lays_on, player),
            Self::GoForLastCard => say!(language, prompt_last_card).into(),
            Self::AllAreDown => say!(language, prompt_all_down).into(),
            Self::OneCountIsOver => say!(language, prompt_one_count).into(),
        }
    }
}

impl CardToLay {
    /// What it pegs and what it risks: "leaves 21, and sixteen cards make 31".
    pub fn reason(&self) -> String {
        self.say(Language::english())
    }
}

impl Say for CardToLay {
    fn say(&self, language: Language) -> String {
        let peg = self.peg();
        let count = peg.count();
        let risk = match &Vec::from_iter(
            self.threats()
                .into_iter()
                .map(|each| threat(each, language)),
        )[..]
        {
            _ if peg.ends_count() => say!(language, lay_ends_count).into(),
            [] if self.has_replies() => say!(language, lay_is_safe, count),
            [] => say!(language, lay_has_no_reply, count),
            [threat] => say!(language, lay_one_threat, count, threat),
            threats => say!(
                language,
                lay_threats,
                count,
                threats = language.and_list(threats)
            ),
        };
        match peg.points() {
            0 => risk,
            points => say!(
                language,
                lay_pegs,
                points,
                risk,
                reasons = language.reasons(peg)
            ),
        }
    }
}

fn threat((threat, count): (Threat, u32), language: Language) -> String {
    let made = match threat {
        Threat::Count(count) => count.to_string(),
        Threat::Run => say!(language, threat_run).into(),
        Threat::Pair => say!(language, threat_pair).into(),
        Threat::AnotherOfAKind => say!(language, threat_another).into(),
    };
    say!(
        language,
        threat,
        count,
        made,
        number = language.spoken(count)
    )
}

impl Say for Advice<'_> {
    fn say(&self, language: Language) -> String {
        let Self::Lay(best, ground) = self else {
            return say!(language, advise_go).into();
        };
        let card = best.card();
        let merit = |outlook| language.digits(&merit_of_card(outlook));

        match *ground {
            Ground::PegsAlone => say!(
                language,
                advise_alone,
                card,
                points = best.mine().round() as u32
            ),
            Ground::WinsMoreThan(other) => say!(
                language,
                advise_wins,
                card,
                often = merit(best),
                less = merit(other),
                other = other.card()
            ),
            Ground::EndsBetterThan(other, by) => say!(
                language,
                advise_later,
                card,
                other = other.card(),
                by = language.hundredths(by)
            ),
            Ground::Plain => say!(language, advise_now, card, reason = best.now()),
        }
    }
}

impl PeggingReading {
    pub fn advice_in_words(&self, language: Language) -> Option<String> {
        Some(self.card_to_lay()?.say(language))
    }

    /// What to say of the reader's card.
    pub fn verdict(&self, language: Language) -> Option<String> {
        Some(match self.marked()?.is_right {
            true => say!(language, right).into(),
            false => say!(language, not_that_card, card = self.puzzle.guess()?),
        })
    }

    /// The result as plain text, fit for a message. Empty until a card is laid.
    pub fn summary(&self, language: Language) -> String {
        let advice = match self.is_asking() {
            true => Some(say!(
                language,
                pegging_question,
                cards = language.labels(&self.hold)
            )),
            false => self.advice_in_words(language),
        };
        if self.steps.is_empty() {
            return advice.unwrap_or_default();
        }

        let word = |step: &Step| {
            step.peg.map_or(say!(language, peg_pass).into(), |peg| {
                Call::of(peg).say(language)
            })
        };
        let cards = join(self.steps.iter().map(word), " ");
        let mut lines = vec![say!(
            language,
            pegging_in_all,
            cards,
            total = self.pegging.total()
        )];

        for peg in self.pegging.pegs().iter().filter(|peg| peg.points() > 0) {
            let count = peg.count();
            lines.push(match peg.card() {
                Some(card) => say!(
                    language,
                    card_makes_scoring,
                    count,
                    card = language.label(card),
                    call = peg
                ),
                None => say!(language, go_at, count, call = peg),
            });
        }

        let totals =
            Player::ALL.map(|player| format!("{} {}", player.say(language), self.total_of(player)));
        lines.push(totals.join(", "));
        lines.extend(advice);
        lines.extend(
            language
                .unusual_game(self.game)
                .map(|game| format!("{game}.")),
        );
        lines.join("\n")
    }
}
