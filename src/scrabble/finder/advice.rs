//! The leading moves of a rack. However many plays there are, only these are held.

use itertools::Itertools;

use super::Finder;
use super::grid::Grid;
use super::hand::Hand;
use super::plays::Found;
use super::search::{EVERY_LENGTH, Search, Spot};
use super::valuing::{Brief, Rated, Valuing};
use crate::scrabble::{Candidate, Situation};

/// Which plays count as different in a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Listing {
    /// All that lay different tiles or cover different squares.
    EveryPlay,
    /// A word once in each place, however blanks could spell it. On an empty board, once in all.
    EachWord,
}

/// The leading moves of a rack. [`Finder::advise`] finds them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// How many legal plays there are in all.
    pub count: usize,
    /// The plays that score most. Of equals, those with no blank come first, then those of fewer tiles.
    pub by_points: Vec<Candidate>,
    /// The plays and exchanges with most equity.
    pub by_equity: Vec<Candidate>,
}

impl Finder {
    /// The leading moves, and at `most` so many in each order.
    ///
    /// ```
    /// use tilepeg::formats::word_list::{self, Options};
    /// use tilepeg::scrabble::{Board, Finder, Listing, Situation, TileSet};
    ///
    /// let set = TileSet::english();
    /// let finder = Finder::new(&word_list::read("qi\nqis", &set, Options::default())?.0)?;
    /// let situation = Situation::new(&set, Board::new(&set), set.rack("QISERNT")?);
    ///
    /// let advice = finder.advise(&situation, 3, Listing::EachWord);
    /// assert_eq!(advice.by_points[0].score(), 24);
    /// assert_eq!(advice.by_equity[0].leave().text(&set), "SERNT");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn advise(&self, situation: &Situation, most: usize, listing: Listing) -> Advice {
        let setting = Setting::new(self, situation);
        let mut advising = setting.advising(most, listing);
        while advising.step() {}
        advising.finish()
    }
}

/// What an [`Advising`] works on.
pub struct Setting<'a> {
    finder: &'a Finder,
    situation: &'a Situation,
    hand: Hand,
    grid: Grid,
}

impl<'a> Setting<'a> {
    /// The board and the rack, arranged for a search.
    pub fn new(finder: &'a Finder, situation: &'a Situation) -> Self {
        let hand = Hand::of(situation.rack(), &finder.alphabet);
        Self {
            finder,
            situation,
            grid: Grid::new(finder, situation.board(), hand.letters(hand.whole)),
            hand,
        }
    }

    /// [`Finder::advise`], not yet begun.
    pub fn advising(&self, most: usize, listing: Listing) -> Advising<'_> {
        let identity = match listing {
            Listing::EveryPlay => Found::itself,
            Listing::EachWord if self.situation.board().tiles().is_empty() => Found::word,
            Listing::EachWord => Found::word_in_place,
        };
        let hand = &self.hand;
        let search = Search::unprepared(&self.finder.graph, &self.grid, hand, hand.whole);

        Advising {
            spots: search.spots(),
            searched: 0,
            search,
            valuing: Valuing::new(self.finder, self.situation, hand),
            count: 0,
            by_points: Leaders::new(most),
            by_equity: Leaders::new(most),
            identity,
        }
    }
}

/// Advice that is worked out in short steps, so that the page can answer taps between them.
pub struct Advising<'a> {
    search: Search<'a>,
    valuing: Valuing<'a>,
    spots: Vec<Spot>,
    searched: usize,
    count: usize,
    by_points: Leaders<(Found, Rated)>,
    by_equity: Leaders<Rated>,
    /// Plays for which it gives the same are listed once.
    identity: fn(Found) -> Found,
}

impl Advising<'_> {
    /// `false` once there is nothing more to do.
    pub fn step(&mut self) -> bool {
        if self.search.prepare() {
            return true;
        }
        let Some(&spot) = self.spots.get(self.searched) else {
            return false;
        };

        let identity = self.identity;
        self.search
            .plays_at(spot, EVERY_LENGTH, &mut |found, left| {
                let rated = self.valuing.rate(found, left);
                self.count += 1;
                self.by_points
                    .offer((found, rated), || Brief::Play(identity(found)));
                self.by_equity.offer(rated, || Brief::Play(identity(found)));
            });
        self.searched += 1;
        true
    }

    /// From 0 to 1.
    pub fn share_done(&self) -> f64 {
        self.searched as f64 / self.spots.len().max(1) as f64
    }

    pub fn finish(mut self) -> Advice {
        for exchange in self.valuing.exchanges() {
            self.by_equity.offer(exchange, || exchange.brief);
        }

        let candidate = |rated| self.valuing.candidate(Some(rated));
        let by_points = self.by_points.in_order().map(|(_, rated)| rated);
        Advice {
            count: self.count,
            by_points: by_points.map(candidate).collect(),
            by_equity: self.by_equity.in_order().map(candidate).collect(),
        }
    }
}

/// The first few of all that it is offered, in their own order. Of two with one identity, the first.
struct Leaders<T> {
    most: usize,
    held: Vec<(T, Brief)>,
    /// The last of the leaders, once there are enough.
    to_beat: Option<T>,
}

impl<T: Copy + Ord> Leaders<T> {
    fn new(most: usize) -> Self {
        Self {
            most,
            held: Vec::new(),
            to_beat: None,
        }
    }

    fn offer(&mut self, item: T, identity: impl FnOnce() -> Brief) {
        if self.to_beat.is_none_or(|last| item < last) {
            self.held.push((item, identity()));
            if self.held.len() / 2 > self.most {
                self.settle();
            }
        }
    }

    fn settle(&mut self) {
        self.held.sort_unstable();
        let distinct = self
            .held
            .iter()
            .copied()
            .unique_by(|&(_, identity)| identity);
        self.held = distinct.take(self.most).collect();

        let last = self.held.last().filter(|_| self.held.len() == self.most);
        self.to_beat = last.map(|&(item, _)| item);
    }

    fn in_order(mut self) -> impl Iterator<Item = T> {
        self.settle();
        self.held.into_iter().map(|(item, _)| item)
    }
}
