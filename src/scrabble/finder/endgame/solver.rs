//! Alpha-beta search. It keeps a stack of its own, so that it can stop after any position.

use hashbrown::HashMap;

use super::position::{Key, Position, Rules, Turn};

/// More than any spread.
pub(super) const UNBOUNDED: i32 = i32::MAX / 4;
/// So many take about 15 MB.
const MOST_REMEMBERED: usize = 200_000;

/// What a position is worth to the player to move.
#[derive(Clone, Default)]
pub(super) struct Value {
    pub spread: i32,
    /// Whether it rests on no guess.
    pub is_final: bool,
    pub line: Vec<Turn>,
}

/// A position whose turns are being tried.
struct Frame {
    position: Position,
    turns: Vec<Turn>,
    tried: usize,
    /// How many more turns to look ahead.
    depth: usize,
    /// A value outside these changes nothing, and need not be exact.
    floor: i32,
    ceiling: i32,
    best: Value,
}

/// What an earlier search of a position found.
struct Memory {
    at_least: i32,
    at_most: i32,
    depth: usize,
    is_final: bool,
    best_turn: Option<Turn>,
}

#[derive(Default)]
pub(super) struct Solver {
    stack: Vec<Frame>,
    seen: HashMap<Key, Memory>,
}

impl Solver {
    pub fn is_idle(&self) -> bool {
        self.stack.is_empty()
    }

    /// Starts to value one turn. If it is worth no more than `floor`, the value is only a ceiling.
    pub fn begin(&mut self, position: Position, turn: Turn, depth: usize, floor: i32) {
        let frame = Frame::new(position, vec![turn], depth, floor, UNBOUNDED);
        self.stack.push(frame);
    }

    /// Goes on until it has found the plays of one more position. At the end it gives the value.
    pub fn step(&mut self, rules: &Rules) -> Option<Value> {
        loop {
            let frame = self.stack.last_mut()?;
            let Some(turn) = frame.next_turn() else {
                let done = self.stack.pop()?;
                match self.stack.last_mut() {
                    Some(parent) => parent.take_reply(remember(&mut self.seen, done)),
                    None => return Some(done.best),
                }
                continue;
            };

            let floor = turn.gain - frame.ceiling;
            let ceiling = turn.gain - frame.floor.max(frame.best.spread);
            let memory = self.seen.get(&frame.position.key.after(turn));

            if turn.ends_game {
                frame.take_reply(Value::of(0, true));
            } else if let Some(value) =
                memory.and_then(|memory| memory.settles(frame.depth - 1, floor, ceiling))
            {
                frame.take_reply(value);
            } else if frame.depth == 1 {
                frame.take_reply(Value::of(turn.gain - turn.promise, false));
            } else {
                let position = rules.after(&frame.position, turn);
                let mut turns = rules.turns(&position);
                let best_before = memory.and_then(|memory| memory.best_turn);
                if let Some(place) = turns.iter().position(|&turn| Some(turn) == best_before) {
                    turns[..=place].rotate_right(1);
                }

                let reply = Frame::new(position, turns, frame.depth - 1, floor, ceiling);
                self.stack.push(reply);
                return None;
            }
        }
    }
}

impl Value {
    fn of(spread: i32, is_final: bool) -> Self {
        Self {
            spread,
            is_final,
            line: Vec::new(),
        }
    }
}

impl Frame {
    fn new(position: Position, turns: Vec<Turn>, depth: usize, floor: i32, ceiling: i32) -> Self {
        Self {
            position,
            turns,
            tried: 0,
            depth,
            floor,
            ceiling,
            best: Value::of(-UNBOUNDED, true),
        }
    }

    fn next_turn(&self) -> Option<Turn> {
        let turn = self.turns.get(self.tried).copied();
        turn.filter(|_| self.best.spread < self.ceiling)
    }

    /// Takes the other player's value after the turn that is being tried.
    fn take_reply(&mut self, mut reply: Value) {
        let turn = self.turns[self.tried];
        let spread = turn.gain - reply.spread;
        self.tried += 1;

        // One turn that is good enough settles it, whatever was guessed of the others.
        self.best.is_final = reply.is_final && (self.best.is_final || spread >= self.ceiling);
        if spread > self.best.spread {
            reply.line.insert(0, turn);
            self.best.spread = spread;
            self.best.line = reply.line;
        }
    }
}

impl Memory {
    /// A value between the bounds is searched again, to give its line.
    fn settles(&self, depth: usize, floor: i32, ceiling: i32) -> Option<Value> {
        let spread = match self.is_final || self.depth >= depth {
            true if self.at_least >= ceiling => self.at_least,
            true if self.at_most <= floor => self.at_most,
            _ => return None,
        };
        Some(Value::of(spread, self.is_final))
    }
}

fn remember(seen: &mut HashMap<Key, Memory>, done: Frame) -> Value {
    if seen.len() >= MOST_REMEMBERED {
        seen.clear();
    }

    let spread = done.best.spread;
    let memory = Memory {
        at_least: if spread > done.floor {
            spread
        } else {
            -UNBOUNDED
        },
        at_most: if spread < done.ceiling {
            spread
        } else {
            UNBOUNDED
        },
        depth: done.depth,
        is_final: done.best.is_final,
        best_turn: done.best.line.first().copied(),
    };
    seen.insert(done.position.key, memory);
    done.best
}
