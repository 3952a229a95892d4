//! One entry of a game's log: something that a player did.

use super::UnplacedPlay;
use crate::scrabble::{Play, PlayScore, Rack};
use crate::table::{Seat, tidy_note};
use crate::text::one_line;

/// The most characters that are kept of an adjustment's reason.
pub const MAX_REASON: usize = 200;
const PENALTY_A_MINUTE: i32 = 10;

/// The points that a player loses for so many minutes over their time.
pub fn overtime_penalty(minutes: u16) -> i32 {
    PENALTY_A_MINUTE * i32::from(minutes)
}

/// What a player did. It holds no points that the rules can work out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Put tiles on the board.
    Play(Play),
    /// Made a play that is known by its score, and not by its place.
    Unplaced(UnplacedPlay),
    /// Passed.
    Pass,
    /// Exchanged tiles.
    Exchange(Exchange),
    /// Had the play that they had just made challenged.
    Challenged(Ruling),
    /// Ran over their time by this many minutes, counting one that was started.
    Overtime(u16),
    /// Gained or lost points by agreement.
    Adjustment {
        /// The gain, or if negative the loss.
        points: i32,
        /// Why, in a few words.
        reason: String,
    },
    /// Left the game early, keeping their score.
    Left,
    /// Played their last tile. They gain for every [`Action::Leftover`], unless the others' tiles
    /// are given here, as by a record that does not say whose they were.
    WentOut(Option<Rack>),
    /// Ended the game with these tiles.
    Leftover(Rack),
}

/// What is known of an exchange.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Exchange {
    /// How many tiles went back.
    Count(u8),
    /// Which tiles went back.
    Tiles(Rack),
}

/// How a challenge was settled. All but the first are rules for one that fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ruling {
    /// The play comes off, with its score.
    Upheld,
    /// Nothing happens.
    NoPenalty,
    /// The challenger, in this seat, loses a turn.
    LosesTurn(Seat),
    /// The challenger loses points, and keeps their turn.
    LosesPoints {
        /// Who challenged.
        challenger: Seat,
        /// What it costs them.
        points: u16,
    },
    /// The player gains this much.
    Bonus(u16),
    /// The player gains for each word that was challenged.
    BonusForEachWord {
        /// The gain for one word.
        points: u8,
        /// How many were challenged. No more count than the play made.
        words: u8,
    },
}

impl Ruling {
    /// Who challenged, if the ruling costs them something.
    pub fn challenger(self) -> Option<Seat> {
        match self {
            Self::LosesTurn(challenger) | Self::LosesPoints { challenger, .. } => Some(challenger),
            _ => None,
        }
    }
}

impl Action {
    /// Whether it is a play, with or without its place.
    pub fn is_play(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Unplaced(_))
    }

    /// Whether it uses up someone's turn.
    pub fn is_turn(&self) -> bool {
        self.is_play()
            || matches!(
                self,
                Self::Pass | Self::Exchange(_) | Self::Challenged(Ruling::LosesTurn(_))
            )
    }

    /// Whether it is part of the game's ending.
    pub fn is_ending(&self) -> bool {
        matches!(self, Self::WentOut(_) | Self::Leftover(_))
    }

    /// A record's penalty for time. One that is not for whole minutes is an adjustment.
    pub(crate) fn time_penalty(points: i32) -> Self {
        match u16::try_from(-points / PENALTY_A_MINUTE) {
            Ok(minutes) if points % PENALTY_A_MINUTE == 0 => Self::Overtime(minutes),
            _ => Self::Adjustment {
                points,
                reason: "Overtime".to_owned(),
            },
        }
    }

    /// A record's bonus for a failed challenge. One that is no gain is an adjustment.
    pub(crate) fn challenge_bonus(points: i32) -> Self {
        match u16::try_from(points) {
            Ok(bonus) => Self::Challenged(Ruling::Bonus(bonus)),
            Err(_) => Self::Adjustment {
                points,
                reason: "Challenge bonus".to_owned(),
            },
        }
    }
}

impl Exchange {
    /// How many tiles went back.
    pub fn count(&self) -> usize {
        match self {
            Self::Count(count) => usize::from(*count),
            Self::Tiles(tiles) => tiles.len(),
        }
    }
}

/// An [`Action`], whose it was, and whatever else is known of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Entry {
    pub(crate) seat: Seat,
    pub(crate) action: Action,
    pub(crate) given: Option<i32>,
    pub(crate) rack: Option<Rack>,
    pub(crate) note: String,
    /// A record counted it though it is out of order, and so it counts here.
    pub(crate) on_record: bool,
}

impl Entry {
    /// What the player in `seat` did.
    pub fn new(seat: Seat, mut action: Action) -> Self {
        if let Action::Adjustment { reason, .. } = &mut action {
            *reason = one_line(reason, MAX_REASON);
        }
        Self {
            seat,
            action,
            given: None,
            rack: None,
            note: String::new(),
            on_record: false,
        }
    }

    /// A play that a board has scored. An `announced` score is kept if it is not the board's.
    pub fn play(seat: Seat, score: &PlayScore, announced: Option<i32>) -> Self {
        let mut entry = Self::new(seat, Action::Play(score.play().clone()));
        entry.given = announced.filter(|&points| points != score.total() as i32);
        entry
    }

    /// Gives the entry the table's own score. No correction changes that, and the sheet flags it
    /// while the rules give another.
    pub fn with_given_score(mut self, points: i32) -> Self {
        self.given = Some(points);
        self
    }

    /// Says what the player held, or some of it. An empty rack is one that is not known.
    pub fn with_rack(mut self, rack: Rack) -> Self {
        self.rack = if rack.is_empty() { None } else { Some(rack) };
        self
    }

    /// Gives the entry a note, which may have several lines. Their white space is tidied.
    pub fn with_note(mut self, note: &str) -> Self {
        self.note = tidy_note(note);
        self
    }

    /// This entry as a correction of `old`, with what the correction leaves true: the note, the
    /// rack, and the words of a play whose score alone changes.
    pub fn correcting(mut self, old: &Self) -> Self {
        if let (Action::Unplaced(play), Action::Unplaced(old_play)) =
            (&mut self.action, &old.action)
        {
            play.keep_words_of(old_play);
        }
        if self.action == old.action {
            self.on_record = old.on_record;
        }
        if self.note.is_empty() {
            self.note.clone_from(&old.note);
        }
        if self.rack.is_none() {
            self.rack.clone_from(&old.rack);
        }
        self
    }

    /// The player. For a challenge, it is the one whose play was challenged.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// What they did.
    pub fn action(&self) -> &Action {
        &self.action
    }

    /// The score that the table or a record gave, if it overrules the rules.
    pub fn given_score(&self) -> Option<i32> {
        self.given
    }

    /// The tiles that the player is known to have held, which may be fewer than they did.
    pub fn rack(&self) -> Option<&Rack> {
        self.rack.as_ref()
    }

    /// The note, which may be empty.
    pub fn note(&self) -> &str {
        &self.note
    }

    /// The tiles that the action names.
    pub(crate) fn tiles_used(&self) -> Rack {
        match &self.action {
            Action::Play(play) => Rack::new(&play.tiles()),
            Action::Exchange(Exchange::Tiles(tiles))
            | Action::WentOut(Some(tiles))
            | Action::Leftover(tiles) => tiles.clone(),
            _ => Rack::default(),
        }
    }

    /// The challenger's seat, if this is a ruling that costs them something.
    pub(super) fn challenger_mut(&mut self) -> Option<&mut Seat> {
        match &mut self.action {
            Action::Challenged(
                Ruling::LosesTurn(challenger) | Ruling::LosesPoints { challenger, .. },
            ) => Some(challenger),
            _ => None,
        }
    }

    /// In whose column it goes. What a challenger loses goes in theirs.
    pub(crate) fn column(&self) -> Seat {
        match self.action {
            Action::Challenged(ruling) => ruling.challenger().unwrap_or(self.seat),
            _ => self.seat,
        }
    }
}
