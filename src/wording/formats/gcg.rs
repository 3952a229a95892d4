//! What is wrong with a game record, and what one cannot hold.

use std::fmt;

use crate::formats::gcg::findings::{Finding, LineFault, Unusable};
use crate::formats::gcg::losses::Loss;
use crate::formats::gcg::{GcgError, MAX_BYTES, MissingTiles, Replay};
use crate::say;
use crate::scrabble::TileSet;
use crate::scrabble::game::Game;
use crate::table::MAX_ENTRIES;
use crate::text::join;
use crate::wording::scrabble::describe;
use crate::wording::{Language, Say};

display_in_english!(GcgError, LineFault, MissingTiles);

impl Say for GcgError {
    fn say(&self, language: Language) -> String {
        match self {
            Self::TooLarge => language.too_large(MAX_BYTES),
            Self::NoGame => say!(language, gcg_no_game).into(),
            Self::Line(line, reason) => say!(language, gcg_line, line, reason),
            Self::Refused(refusal) => refusal.say(language),
        }
    }
}

impl Say for Unusable {
    fn say(&self, language: Language) -> String {
        match self {
            Self::Whole(error) => error.say(language),
            Self::Line {
                number,
                fault,
                hints,
            } => {
                let hints = hints.iter().map(|hint| hint.about(None, language));
                say!(
                    language,
                    gcg_line,
                    line = number,
                    reason = join([fault.say(language)].into_iter().chain(hints), " ")
                )
            }
        }
    }
}

impl Say for LineFault {
    fn say(&self, language: Language) -> String {
        match self {
            Self::SharedNickname(name) => say!(language, gcg_shared_nickname, name),
            Self::UnknownNickname(name) => say!(language, gcg_unknown_nickname, name),
            Self::UnknownSet(name) => say!(language, gcg_unknown_set, name),
            Self::UnknownBoard(name) => say!(language, gcg_unknown_board, name),
            Self::NotALine(text) => say!(language, gcg_not_a_line, text),
            Self::SecondGame => say!(language, gcg_second_game).into(),
            Self::TooManyTurns => say!(language, gcg_too_many_turns, most = MAX_ENTRIES),
            Self::NoScore => say!(language, gcg_no_score).into(),
            Self::TooManyTiles => say!(language, gcg_too_many_tiles).into(),
            Self::TooManyParts => say!(language, gcg_too_many_parts).into(),
            Self::NotAPlay(error) => error.say(language),
            Self::NotATurn(text) => say!(language, gcg_not_a_turn, text),
        }
    }
}

impl Finding {
    /// `game` is what was replayed, if anything was.
    fn about(&self, game: Option<&Game>, language: Language) -> String {
        match self {
            Self::NotUtf8 => say!(language, gcg_not_utf8).into(),
            Self::AgreesWith(sets) => {
                let named = |set: &TileSet| format!("{} ({})", set.say(language), set.id());
                let sets = language.and_list(&Vec::from_iter(sets.iter().map(named)));
                say!(language, gcg_agrees_with, sets)
            }
            Self::Doubt { line, entry, doubt } => {
                let turn = game
                    .map(|game| describe(game, *entry, language))
                    .unwrap_or_default();
                say!(language, gcg_doubt, line, turn, doubt)
            }
            Self::Strays { line, text } => say!(language, gcg_strays, line, text),
            Self::Total { line, written, sum } => say!(language, gcg_total, line, written, sum),
            Self::Stop { line, objection } => say!(language, gcg_stop, line, objection),
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.about(None, Language::english()))
    }
}

impl Replay {
    /// Each wrong score, and the impossible turn, with its line.
    pub fn disagreements(&self) -> &[String] {
        &self.worded.get(|| self.findings(Language::english()))[1]
    }

    /// Whatever else is doubtful, such as a rack that nobody can have held.
    pub fn notices(&self) -> &[String] {
        &self.worded.get(|| self.findings(Language::english()))[0]
    }

    /// The notices and the disagreements, in brief.
    pub fn remarks(&self) -> Vec<String> {
        Language::english().remarks(self)
    }

    fn findings(&self, language: Language) -> [Vec<String>; 2] {
        let worded = |finding: &Finding| finding.about(Some(self.game()), language);
        [&self.notices, &self.disagreements].map(|findings| findings.iter().map(worded).collect())
    }
}

impl Language {
    /// The first few of each kind, and the last, since that may be where the replay stopped.
    pub fn remarks(self, replay: &Replay) -> Vec<String> {
        let language = self;
        let in_brief = |remarks: Vec<String>| match &remarks[..] {
            [first, second, between @ .., last] if between.len() > 1 => {
                let more = say!(language, gcg_more, count = between.len());
                vec![first.clone(), second.clone(), more, last.clone()]
            }
            _ => remarks,
        };
        replay.findings(language).map(in_brief).concat()
    }

    pub fn loss(self, loss: Loss) -> &'static str {
        let language = self;
        match loss {
            Loss::HouseRules => say!(language, loss_house_rules),
            Loss::StruckOut => say!(language, loss_struck_out),
            Loss::Leaver => say!(language, loss_leaver),
            Loss::Adjustment => say!(language, loss_adjustment),
            Loss::ChallengePenalty => say!(language, loss_challenge_penalty),
            Loss::NotTwoPlayers => say!(language, loss_not_two_players),
            Loss::BoxEnding => say!(language, loss_box_ending),
            Loss::OtherEnding => say!(language, loss_other_ending),
            Loss::TwoTurnsRunning => say!(language, loss_two_turns_running),
            Loss::Penalties => say!(language, loss_penalties),
            Loss::OtherScore => say!(language, loss_other_score),
            Loss::Flagged => say!(language, loss_flagged),
        }
    }
}

impl From<Loss> for &'static str {
    fn from(loss: Loss) -> Self {
        Language::english().loss(loss)
    }
}

impl Say for MissingTiles {
    fn say(&self, language: Language) -> String {
        let Self { player, points, .. } = self;
        say!(language, gcg_missing_tiles, player, points)
    }
}
