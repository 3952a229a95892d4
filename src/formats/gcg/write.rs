//! Writes a record in the strict form that other programs read.

use super::aside::{Aside, WORD_JOINER, escaped};
use super::order::in_strict_order;
use super::racks::{self, LineTiles};
use super::tiles::{board_name, distribution};
use crate::scrabble::game::{Action, EndRule, Entry, Exchange, Game, Outcome, Ruling};
use crate::scrabble::{Layout, Letter, Rack, TileSet};
use crate::table::{BySeat, Players, Row, Seat};

/// A play that has no place on the board, which GCG needs.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct MissingTiles {
    entry: usize,
    pub(crate) player: String,
    pub(crate) points: i32,
}

impl MissingTiles {
    /// The play's index in the log.
    pub fn entry(&self) -> usize {
        self.entry
    }
}

/// The game as GCG, to be saved in UTF-8. Ask [`losses`](super::losses()) first what the record cannot hold.
pub fn write(game: &Game) -> Result<String, MissingTiles> {
    let is_unplaced =
        |line: &&Row| line.active && matches!(game.log()[line.entry].action(), Action::Unplaced(_));
    if let Some(line) = game.rows().iter().find(is_unplaced) {
        return Err(MissingTiles {
            entry: line.entry,
            player: game.players().name(line.side).to_owned(),
            points: line.points,
        });
    }

    let game = &in_strict_order(game);
    let mut writer = Writer {
        game,
        nicknames: nicknames(game.setup().players()),
        record: String::new(),
    };
    writer.header();

    let tiles = racks::for_each_entry(game);
    for line in game.rows().iter().filter(|line| line.active) {
        writer.entry(line, &tiles[line.entry]);
    }
    writer.end_rule();

    Ok(writer.record)
}

struct Writer<'a> {
    game: &'a Game,
    nicknames: BySeat<String>,
    record: String,
}

impl Writer<'_> {
    fn header(&mut self) {
        let setup = self.game.setup();
        self.pragma("character-encoding", "UTF-8");
        let players = setup.players();
        for seat in players.seats() {
            let mut names = format!("{} {}", self.nicknames[seat], players.name(seat));
            // MAGPIE refuses two players of one name.
            if seat == Seat::Second && players.name(seat) == players.name(Seat::First) {
                names.push(WORD_JOINER);
            }
            self.pragma(&format!("player{}", seat.index() + 1), &names);
        }

        self.pragma("title", setup.title());
        self.pragma("description", setup.description());
        self.pragma("lexicon", setup.lexicon());

        let set = setup.set();
        self.pragma("tile-distribution", &distribution(set));
        if set.id() != "en" || set.layout() != Layout::Standard {
            self.pragma("board-layout", board_name(set.layout()));
        }
    }

    fn entry(&mut self, line: &Row, tiles: &LineTiles) {
        let game = self.game;
        let entry = &game.log()[line.entry];
        let outcome = &game.outcomes()[line.entry];
        let nickname = self.nicknames[line.side].clone();
        let nickname = nickname.as_str();

        match entry.action() {
            Action::Left => self.aside(Aside::Left { nickname }),
            Action::WentOut(_) if outcome.gained.is_empty() && line.points == 0 => {
                self.aside(Aside::WentOut { nickname })
            }
            Action::Pass | Action::Challenged(Ruling::LosesTurn(_))
                if self.is_after_last_tile(line.entry) =>
            {
                self.aside(Aside::Passed { nickname });
                if *entry.action() != Action::Pass {
                    self.aside(Aside::LostTurn);
                }
                if let Some(known) = entry.rack() {
                    self.aside(Aside::KnownTiles(&known.text(game.set())));
                }
            }
            Action::Leftover(tiles) if self.is_free(tiles, outcome) => {
                let tiles = &tiles.text(game.setup().set());
                self.aside(Aside::Kept { nickname, tiles });
            }
            action => {
                let deed = deed(game.setup().set(), action, outcome, tiles);
                let score = signed(action, line.points);
                self.record += &format!(">{nickname}: {deed} {score} {}\n", line.total);
                self.asides(entry, tiles);
            }
        }

        for note in entry.note().lines() {
            self.note(&escaped(note));
        }
    }

    /// Other programs take no turn once a player has gone out.
    fn is_after_last_tile(&self, entry: usize) -> bool {
        self.game.outcomes()[entry].in_bag == Some(0)
            && self.game.state_before(entry).played_last_tile().is_some()
    }

    /// Whether leftover tiles have no line: there are none, or tournament rules spare their player.
    fn is_free(&self, tiles: &Rack, outcome: &Outcome) -> bool {
        let is_spared = self.game.setup().end_rule() == EndRule::Tournament && self.has_gone_out();
        outcome.points() == 0 && (tiles.is_empty() || is_spared)
    }

    /// Says what is not as the entry's line makes it seem.
    fn asides(&mut self, entry: &Entry, tiles: &LineTiles) {
        match entry.action() {
            Action::Play(_) | Action::Challenged(Ruling::Upheld) if !tiles.is_made_whole => return,
            Action::WentOut(_) | Action::Leftover(_) => return,
            Action::Adjustment { reason, .. } => self.aside(Aside::Adjustment(reason)),
            Action::Challenged(Ruling::LosesTurn(_)) => self.aside(Aside::LostTurn),
            Action::Challenged(Ruling::LosesPoints { .. }) => self.aside(Aside::LostPoints),
            Action::Exchange(Exchange::Count(_)) => self.aside(Aside::StandInExchange),
            _ => {}
        }

        match entry.rack() {
            Some(known) if *known == tiles.rack => {}
            Some(known) if tiles.is_made_whole => {
                self.aside(Aside::KnownTiles(&known.text(self.game.set())));
            }
            _ if tiles.rack.is_empty() && !entry.action().is_turn() => {}
            _ => self.aside(Aside::StandInRack),
        }
    }

    /// A reader takes a record for a tournament's, unless its ending shows otherwise.
    fn end_rule(&mut self) {
        let subtracts = |line: &Row| {
            matches!(self.game.log()[line.entry].action(), Action::Leftover(_)) && line.points != 0
        };
        let looks_like_box = self.has_gone_out() && self.game.rows().iter().any(subtracts);

        match self.game.setup().end_rule() {
            // Strict readers refuse a note that no turn comes before.
            _ if self.game.log().is_empty() => {}
            EndRule::Box if !looks_like_box => self.aside(Aside::BoxRules),
            EndRule::Tournament if looks_like_box => self.aside(Aside::TournamentRules),
            _ => {}
        }
    }

    fn has_gone_out(&self) -> bool {
        self.game.state().went_out().is_some()
    }

    fn pragma(&mut self, name: &str, value: &str) {
        if !value.is_empty() {
            self.record += &format!("#{name} {}\n", escaped(value));
        }
    }

    fn aside(&mut self, aside: Aside) {
        self.note(&aside.to_string());
    }

    fn note(&mut self, text: &str) {
        self.record += format!("#note {text}").trim_end();
        self.record.push('\n');
    }
}

/// What stands between the nickname and the score.
fn deed(set: &TileSet, action: &Action, outcome: &Outcome, tiles: &LineTiles) -> String {
    let held = match tiles.rack.text(set) {
        // Only a game that has used more tiles than its set has can leave none for a turn.
        none if none.is_empty() && action.is_turn() => Letter::ANY.to_string(),
        text => text,
    };

    match action {
        Action::Play(play) => {
            let play = outcome.score().map_or(play, |score| score.play());
            format!("{held} {}", set.notation(play))
        }
        // Strict readers want an exchange's tiles, and only an impossible one has to be a count.
        Action::Exchange(exchange) if tiles.used.len() < exchange.count().max(1) => {
            format!("{held} -{}", exchange.count())
        }
        Action::Exchange(_) => format!("{held} -{}", tiles.used.text(set)),
        Action::Pass | Action::Challenged(Ruling::LosesTurn(_)) => format!("{held} -"),
        Action::Challenged(Ruling::Upheld) => format!("{held} --"),
        Action::Overtime(_)
        | Action::Adjustment { points: ..0, .. }
        | Action::Challenged(Ruling::LosesPoints { .. }) => format!("{held} (time)"),
        Action::WentOut(_) => format!("({})", outcome.gained.text(set)),
        Action::Leftover(tiles) => format!("{0} ({0})", tiles.text(set)),
        _ => format!("{held} (challenge)"),
    }
}

/// The sign tells a kind of line, so a loss of nothing is `-0`.
fn signed(action: &Action, points: i32) -> String {
    let is_loss = matches!(
        action,
        Action::Challenged(Ruling::Upheld | Ruling::LosesPoints { .. })
            | Action::Overtime(_)
            | Action::Leftover(_)
    );
    if points == 0 && is_loss {
        "-0".to_owned()
    } else {
        format!("{points:+}")
    }
}

/// One word for each player, all different.
fn nicknames(players: &Players) -> BySeat<String> {
    let mut nicknames: BySeat<String> = BySeat::default();
    for seat in players.seats() {
        let plain = |c: char| {
            if c.is_alphabetic() || c.is_ascii_digit() {
                c
            } else {
                '_'
            }
        };
        let mut nickname: String = players.name(seat).chars().map(plain).collect();

        while players.seats().any(|other| nicknames[other] == nickname) {
            nickname.push('_');
        }
        nicknames[seat] = nickname;
    }
    nicknames
}
