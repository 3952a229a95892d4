//! A game of Scrabble written out.

use crate::calculator::scrabble::Spot;
use crate::say;
use crate::scrabble::game::{Action, Entry, Exchange, Game, Outcome, Ruling};
use crate::table::{Seat, Sheet};
use crate::text::join;
use crate::wording::Language;
use crate::wording::table::not_counted;

impl Game {
    /// The score sheet, which has a line for each entry of the log.
    pub fn sheet(&self) -> &Sheet {
        self.sheet.get(|| Language::english().scrabble_sheet(self))
    }
}

impl Language {
    pub fn scrabble_sheet(self, game: &Game) -> Sheet {
        let language = self;
        let (players, state) = (game.players(), game.state());
        let mut sheet = Sheet::new(say!(language, scrabble), players.names().to_vec());

        for (index, row) in game.rows().into_iter().enumerate() {
            let flag = flag(&game.outcomes()[index], language);
            sheet.add(
                row,
                describe(game, index, language),
                flag,
                game.log()[index].note(),
            );
        }
        add_figures(&mut sheet, game, language);

        sheet.left = players
            .seats()
            .filter(|&seat| !state.is_playing(seat))
            .collect();
        sheet.verdict = state.is_over().then(|| verdict(game, language));
        sheet.to_play = (!state.is_over()).then(|| state.to_play());
        sheet
    }
}

pub(in crate::wording) fn describe(game: &Game, index: usize, language: Language) -> String {
    let (set, gained) = (game.set(), &game.outcomes()[index].gained);
    let text = match game.log()[index].action() {
        Action::Play(_) | Action::Unplaced(_) => game.words_played(index),
        Action::Pass => say!(language, pass).into(),
        Action::Exchange(Exchange::Count(tiles)) => say!(language, exchange_of, tiles),
        Action::Exchange(Exchange::Tiles(tiles)) => {
            say!(language, exchange_of, tiles = tiles.text(set))
        }
        Action::Challenged(Ruling::Upheld) => say!(language, line_withdrawn).into(),
        Action::Challenged(Ruling::NoPenalty) => say!(language, line_challenge_failed).into(),
        Action::Challenged(Ruling::LosesTurn(_)) => say!(language, line_lost_turn).into(),
        Action::Challenged(Ruling::LosesPoints { .. }) => {
            say!(language, line_challenge_penalty).into()
        }
        Action::Challenged(Ruling::Bonus(_) | Ruling::BonusForEachWord { .. }) => {
            say!(language, line_challenge_bonus).into()
        }
        Action::Overtime(_) => say!(language, overtime).into(),
        Action::Adjustment { reason, .. } if reason.is_empty() => {
            say!(language, line_adjustment).into()
        }
        Action::Adjustment { reason, .. } => reason.clone(),
        Action::Left => say!(language, line_left).into(),
        Action::WentOut(_) if gained.is_empty() => say!(language, line_out).into(),
        Action::WentOut(_) => say!(language, line_out_gaining, tiles = gained.text(set)),
        Action::Leftover(tiles) => say!(language, line_rack, tiles = tiles.text(set)),
    };
    text.trim().to_owned()
}

fn flag(outcome: &Outcome, language: Language) -> Option<String> {
    match outcome.stranded() {
        Some(objection) => Some(not_counted(&objection, language)),
        None if outcome.doubts().is_empty() => None,
        None => Some(join(language.each(outcome.doubts()), " ")),
    }
}

fn add_figures(sheet: &mut Sheet, game: &Game, language: Language) {
    let turns = Seat::ALL.map(|seat| game.turns_of(seat));
    let turns_of = |seat: Seat| turns[seat.index()].iter();

    sheet.add_figures(say!(language, best_play), &|seat| {
        let scoring = turns_of(seat).filter(|turn| turn.points > 0);
        match scoring.max_by_key(|turn| turn.points) {
            Some(best) => format!("{} {}", best.words, best.points).trim().to_owned(),
            None => say!(language, none).into(),
        }
    });
    sheet.add_figures(say!(language, bingos), &|seat| {
        turns_of(seat)
            .filter(|turn| turn.is_bingo)
            .count()
            .to_string()
    });
    sheet.add_figures(say!(language, average_turn), &|seat| {
        let points: i32 = turns_of(seat).map(|turn| turn.points).sum();
        language.tenths(f64::from(points) / turns_of(seat).count().max(1) as f64)
    });
}

fn verdict(game: &Game, language: Language) -> String {
    let state = game.state();
    let winners = state.winners();
    let name = language.and_list(&Vec::from_iter(
        winners
            .iter()
            .map(|&seat| game.players().name(seat).to_owned()),
    ));

    match state.winning_margin() {
        _ if winners.len() > 1 => say!(language, tied, names = name),
        None => say!(language, won, name),
        Some(0) => say!(language, won_the_tie, name),
        Some(margin) => say!(language, won_by, name, margin),
    }
}

/// An entry in a few words: "Ann JOG +22", "Bob +24", "Ann Pass".
pub fn entry_name(game: &Game, index: usize, language: Language) -> String {
    let Some(&row) = game.rows().get(index) else {
        return String::new();
    };
    let (player, text) = (
        game.players().name(row.side),
        describe(game, index, language),
    );
    match row.points {
        points if text.is_empty() => format!("{player} {points:+}"),
        0 => format!("{player} {text}"),
        points => format!("{player} {text} {points:+}"),
    }
}

impl Spot {
    /// What Undo calls the putting of `entry` here.
    pub fn change_name(self, game: &Game, entry: &Entry, language: Language) -> String {
        let after = self.tried(game, entry);
        let entry = after.map_or(String::new(), |after| {
            entry_name(&after, self.index(game), language)
        });

        match self {
            Self::End => entry,
            Self::Before(_) => say!(language, change_insert, entry),
            Self::InsteadOf(_) => say!(language, change_to, entry),
        }
    }
}
