//! A count as it is said at the table, and what is wrong with a player's own.

use crate::cribbage::claim::{ClaimFault, Mistake};
use crate::cribbage::tally::Tally;
use crate::cribbage::{CombinationKind as Kind, Show};
use crate::say;
use crate::text::{capitalised, join};
use crate::wording::{Language, Say};

display_in_english!(ClaimFault, Kind, Show, Tally);

impl Say for Kind {
    fn say(&self, language: Language) -> String {
        match self {
            Self::Fifteen => say!(language, kind_fifteen),
            Self::Pair => say!(language, kind_pair),
            Self::Run => say!(language, kind_run),
            Self::Flush => say!(language, kind_flush),
            Self::Nob => say!(language, kind_nob),
            Self::FourSevens => say!(language, kind_four_sevens),
        }
        .into()
    }
}

impl Language {
    /// All the combinations of a kind: "runs".
    pub fn combinations(self, kind: Kind) -> String {
        let language = self;
        match kind {
            Kind::Fifteen => say!(language, kinds_fifteen).into(),
            Kind::Pair => say!(language, kinds_pair).into(),
            Kind::Run => say!(language, kinds_run).into(),
            Kind::Flush => say!(language, kinds_flush).into(),
            Kind::Nob | Kind::FourSevens => kind.say(language),
        }
    }
}

impl Tally {
    /// What it holds, in a few words: "two fifteens and a double run of four".
    pub fn name(&self, language: Language) -> String {
        let title = |kind| (self.of_kind(kind).0 > 0).then(|| self.title(kind, language));
        let mut names = Vec::from_iter(title(Kind::Fifteen));
        names.extend(self.holdings(language).into_iter().map(|(name, _)| name));
        names.extend([Kind::FourSevens, Kind::Nob].into_iter().filter_map(title));

        match names.is_empty() {
            true => say!(language, no_score).into(),
            false => language.and_list(&names),
        }
    }

    /// "four runs of three".
    pub fn title(&self, kind: Kind, language: Language) -> String {
        let count = self.of_kind(kind).0;
        let number = language.spoken(count);
        match kind {
            Kind::Fifteen => say!(language, some_fifteens, count, number),
            Kind::Pair => say!(language, some_pairs, count, number),
            Kind::Run if count == 1 => self.run_name(language),
            Kind::Run => say!(
                language,
                some_runs,
                number,
                length = language.spoken(self.run_length)
            ),
            Kind::Flush => say!(language, a_flush, length = language.spoken(self.flush)),
            Kind::Nob | Kind::FourSevens => kind.say(language),
        }
    }

    fn run_name(&self, language: Language) -> String {
        say!(
            language,
            a_run,
            runs = self.runs.max(1),
            length = language.spoken(self.run_length)
        )
    }

    /// The pairs, runs and flush by name, with their points.
    fn holdings(&self, language: Language) -> Vec<(String, u32)> {
        let [_, pairs, runs, flush, ..] = self.points();

        // The name of a double run takes in its pairs.
        let mut holdings = if runs > 0 && self.runs > 1 {
            vec![(self.run_name(language), runs + pairs)]
        } else {
            vec![
                (self.title(Kind::Pair, language), pairs),
                (self.run_name(language), runs),
            ]
        };
        holdings.push((self.title(Kind::Flush, language), flush));
        holdings.retain(|&(_, points)| points > 0);
        holdings
    }

    /// What is said after the fifteens, with its points.
    fn calls(&self, language: Language) -> Vec<(String, u32)> {
        let [.., nob, sevens] = self.points();

        let mut calls = self.holdings(language);
        calls.push((say!(language, call_four_sevens).into(), sevens));
        calls.push((say!(language, call_nob).into(), nob));
        calls.retain(|&(_, points)| points > 0);
        calls
    }
}

impl Say for Tally {
    fn say(&self, language: Language) -> String {
        let mut phrases = Vec::new();
        let mut total = 0;

        for _ in 0..self.fifteens {
            total += 2;
            phrases.push(say!(language, call_fifteen, total = language.spoken(total)));
        }

        let calls = self.calls(language);
        for (call, points) in &calls {
            total += points;
            phrases.push(match total {
                1 => call.clone(),
                _ => say!(language, call_makes, call, total = language.spoken(total)),
            });
        }

        match phrases.as_slice() {
            [] => say!(language, no_score).into(),
            [only] => only.clone(),
            fifteens if calls.is_empty() => join(fifteens, ", "),
            [earlier @ .., last] => say!(language, call_last, last, earlier = join(earlier, ", ")),
        }
    }
}

impl Say for Show {
    fn say(&self, language: Language) -> String {
        Tally::of(self).say(language)
    }
}

impl Say for ClaimFault {
    fn say(&self, language: Language) -> String {
        capitalised(&match *self {
            Self::ShortFlushInCrib => say!(language, claim_short_flush).into(),
            Self::NobInCrib => say!(language, claim_nob_in_crib).into(),
            Self::TooManyRuns { cards, claim } => say!(
                language,
                claim_too_many_runs,
                cards = language.spoken(cards),
                run = claim.run_name(language)
            ),
            Self::PairsLeftOut { pairs, claim } => say!(
                language,
                claim_pairs_left_out,
                pairs,
                run = claim.run_name(language)
            ),
            Self::FivePairs { cards } => {
                say!(language, claim_five_pairs, cards = language.spoken(cards))
            }
            Self::NoSuchTotal(total) => say!(language, no_such_total, total),
        })
    }
}

impl Say for Mistake {
    fn say(&self, language: Language) -> String {
        match *self {
            Self::Points {
                kind,
                claimed,
                held,
            } => {
                let by = claimed.abs_diff(held);
                let kind = match kind {
                    Kind::Flush => say!(language, the_flush).into(),
                    kind => language.combinations(kind),
                };
                match claimed < held {
                    true => say!(language, mistake_missed, by, kind, held, claimed),
                    false => say!(language, mistake_overclaimed, by, kind, held, claimed),
                }
            }
            Self::OtherRuns { claim, actual } => say!(
                language,
                mistake_other_runs,
                actual = actual.run_name(language),
                claimed = claim.run_name(language)
            ),
        }
    }
}
