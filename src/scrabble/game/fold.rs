//! Plays a log through, entry by entry. Every consequence is worked out here or in the ending.

use super::{
    Action, Doubt, Entry, Keeping, LastPlay, Objection, Outcome, Ruling, Setup, State, doubt,
    ending, overtime_penalty,
};
use crate::scrabble::{PlayScore, RACK_SIZE};
use crate::table::{BySeat, Seat};

/// One word along the tiles, and one across each.
const MOST_WORDS: usize = 1 + RACK_SIZE;

/// Where the game stands after `log`, and what came of each entry.
pub(super) fn fold(setup: &Setup, log: &[Entry]) -> (State, Vec<Outcome>) {
    let mut fold = Fold {
        setup,
        state: State::new(setup),
        outcomes: Vec::new(),
    };
    for entry in log {
        fold.step(entry);
    }
    let Fold {
        mut state,
        mut outcomes,
        ..
    } = fold;

    state.before_ending = state.scores;
    ending::settle(setup, log, &mut outcomes, &mut state);
    for (entry, outcome) in log.iter().zip(&mut outcomes) {
        doubt::check_given_score(entry, outcome);
    }
    (state, outcomes)
}

struct Fold<'a> {
    setup: &'a Setup,
    state: State,
    outcomes: Vec<Outcome>,
}

impl Fold<'_> {
    fn step(&mut self, entry: &Entry) {
        let mut outcome = Outcome::blank(entry);
        outcome.held = self.state.held(outcome.seat);
        outcome.in_bag = self.state.tiles_in_bag();
        outcome.stranded = self.apply(entry, &mut outcome).err();

        // The ending is scored as a whole, once all of it is known.
        if !entry.action.is_ending() {
            self.state.scores[outcome.seat] += outcome.points();
        }
        self.outcomes.push(outcome);
    }

    fn apply(&mut self, entry: &Entry, outcome: &mut Outcome) -> Result<(), Objection> {
        self.state.check_possible(entry)?;
        match self.state.check_order(entry) {
            Ok(()) => {}
            Err(objection) if entry.on_record => outcome.doubts.push(Doubt::OutOfOrder(objection)),
            Err(objection) => return Err(objection),
        }

        let seat = entry.seat;
        match &entry.action {
            Action::Play(play) => {
                // Even a play that no longer fits took a turn, and shields the one before it.
                self.state.turns.pass_on(seat);
                self.state.last_play = None;

                let score = self.state.board.score(play)?;
                self.check_tiles(entry, Some(&score), outcome);
                outcome.by_the_rules = score.total() as i32;
                outcome.is_bingo = score.is_bingo();

                let words = score.word_list();
                outcome.score = Some(score);
                self.make_play(words, outcome);
            }
            Action::Unplaced(play) => {
                self.state.turns.pass_on(seat);
                self.check_tiles(entry, None, outcome);
                outcome.by_the_rules = play.points();
                outcome.is_bingo = play.is_bingo();
                self.make_play(play.word_list(), outcome);
            }
            Action::Pass => {
                self.check_tiles(entry, None, outcome);
                self.take_scoreless_turn(seat);
                self.state.passes_in_a_row[seat] += 1;
            }
            Action::Exchange(_) => {
                self.check_tiles(entry, None, outcome);
                self.take_scoreless_turn(seat);
                self.state.passes_in_a_row = BySeat::default();
            }
            Action::Challenged(ruling) => outcome.by_the_rules = self.settle_challenge(*ruling),
            Action::Overtime(minutes) => outcome.by_the_rules = -overtime_penalty(*minutes),
            Action::Adjustment { points, .. } => outcome.by_the_rules = *points,
            Action::Left => {
                self.state.turns.leave(seat);
                self.state.bag.return_rack(seat);
            }
            Action::WentOut(_) => {
                self.state.went_out = Some(seat);
                self.end_for(seat);
            }
            Action::Leftover(_) => self.end_for(seat),
        }
        Ok(())
    }

    fn check_tiles(&self, entry: &Entry, score: Option<&PlayScore>, outcome: &mut Outcome) {
        let doubts = doubt::about_turn(self.setup.set(), &self.state, entry, score);
        outcome.doubts.extend(doubts);
    }

    fn make_play(&mut self, words: String, outcome: &mut Outcome) {
        let state = &mut self.state;
        outcome.is_play = true;
        // The table's score may leave no room for the bonus.
        outcome.is_bingo &= outcome.points() >= self.setup.set().bingo() as i32;

        let mut drawn = 0;
        match &outcome.score {
            Some(score) => {
                state.board.place(score);
                drawn = state.bag.play(outcome.seat, score.play().tiles().len());
            }
            None if state.keeping == Keeping::Board => state.board.missing_turns += 1,
            None => {}
        }

        state.last_play = Some(LastPlay {
            entry: self.outcomes.len(),
            seat: outcome.seat,
            points: outcome.points(),
            score: outcome.score.clone(),
            words,
            drawn,
            scoreless_before: state.scoreless_in_a_row,
            is_challenged: false,
            is_accepted: false,
        });

        state.passes_in_a_row = BySeat::default();
        state.scoreless_in_a_row = 0;
    }

    fn take_scoreless_turn(&mut self, seat: Seat) {
        self.state.turns.pass_on(seat);
        self.state.scoreless_in_a_row += 1;

        if let Some(play) = &mut self.state.last_play {
            play.is_accepted = true;
        }
    }

    /// Carries out a ruling on the last play, and gives the points that it brings to its column.
    fn settle_challenge(&mut self, ruling: Ruling) -> i32 {
        let mut words_made = MOST_WORDS;
        if let Some(play) = &mut self.state.last_play {
            play.is_challenged = true;
            words_made = play.score().map_or(MOST_WORDS, |score| score.words().len());
        }

        match ruling {
            Ruling::Upheld => -self.withdraw_last_play(),
            Ruling::NoPenalty => 0,
            Ruling::LosesTurn(challenger) => {
                self.state.turns.forfeit(challenger);
                self.state.passes_in_a_row[challenger] += 1;
                self.state.scoreless_in_a_row += 1;
                0
            }
            Ruling::LosesPoints { points, .. } => -i32::from(points),
            Ruling::Bonus(points) => points.into(),
            Ruling::BonusForEachWord { points, words } => {
                let words = usize::from(words).clamp(1, words_made);
                i32::from(points) * words as i32
            }
        }
    }

    /// Takes the last play off, and gives what it had scored.
    fn withdraw_last_play(&mut self) -> i32 {
        let state = &mut self.state;
        let Some(play) = state.last_play.take() else {
            return 0;
        };

        match &play.score {
            Some(score) => {
                state.board.withdraw(score);
                state
                    .bag
                    .take_back(play.seat, score.play().tiles().len(), play.drawn);
            }
            None if state.keeping == Keeping::Board => state.board.missing_turns -= 1,
            None => {}
        }
        if !state.is_playing(play.seat) {
            state.bag.return_rack(play.seat);
        }

        state.scoreless_in_a_row = play.scoreless_before + 1;
        let challenge = self.outcomes.len();
        self.outcomes[play.entry].withdrawn_by = Some(challenge);

        play.points
    }

    fn end_for(&mut self, seat: Seat) {
        self.state.has_ended[seat] = true;
    }
}
