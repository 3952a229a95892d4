//! A game of cribbage in format 1, which stored who scored each entry and how much, and so can
//! hold what the rules would not give. Each such entry is read as an award, and the game then
//! leaves to the rules all that they agree with.

use super::{ENTRY, Fields, Record, figure, players, seat_and_points};
use crate::cribbage::Hand;
use crate::cribbage::game::{Award, Entry, Game, Kind, Reason, Setup};
use crate::formats::save::{SaveError, cribbage as format_2};
use crate::table::{Players, Seat};

pub fn read(record: &Record) -> Result<Game, SaveError> {
    let players = players(record)?;
    let setup = read_setup(&record.setup, &players)
        .ok_or(SaveError::Unreadable("its rules"))?
        .open()?;

    let mut deals = Deals::new(&setup);
    for (number, fields) in (1..).zip(&record.log) {
        deals.add(
            format_2::checked(read_entry(fields, &players), &setup, number)?,
            &players,
        );
    }
    Ok(format_2::replay(setup, deals.log)?.without_needless_awards())
}

fn read_setup(setup: &Fields, players: &Players) -> Option<format_2::Setup> {
    let mut match_before = Vec::new();
    for side in setup.all("match") {
        let mut figures = side.split(',').map(figure);
        match_before.push([figures.next()??, figures.next()??, figures.next()??]);
    }

    Some(format_2::Setup {
        players: players.names().to_vec(),
        target: setup.parsed("target")?,
        dealer: setup.parsed("dealer")?,
        match_before,
        ..Default::default()
    })
}

fn read_entry(fields: &Fields, players: &Players) -> Option<Entry> {
    let (seat, points) = seat_and_points(fields, players)?;
    let points = u32::try_from(points).ok()?;

    let reason = match (fields.text(ENTRY), fields.text("cards")) {
        ("deal", _) if points == 0 => return Some(Entry::Dealer { seat }),
        ("muggins", _) => return Some(Entry::Muggins { seat, points }),
        ("pegging", "") => return Some(Entry::Peg { seat, points }),
        ("pegging", "go") => Reason::Go,
        ("pegging", card) => Reason::Card(card.parse().ok()?),
        ("hand", "") => Reason::Hand(None),
        ("hand", cards) => Reason::Hand(Some(cards.parse::<Hand>().ok()?)),
        ("crib", "") => Reason::Crib(None),
        ("crib", cards) => Reason::Crib(Some(cards.parse::<Hand>().ok()?)),
        ("heels", _) => Reason::Heels,
        _ => return None,
    };
    Some(Entry::Award(Award {
        seat,
        points,
        reason,
    }))
}

/// Writes into the log where each deal begins, which format 1 left unsaid.
struct Deals {
    log: Vec<Entry>,
    dealer: Seat,
    so_far: Progress,
}

#[derive(Default)]
struct Progress {
    has_points: bool,
    has_cards: bool,
    has_hand: bool,
}

impl Deals {
    fn new(setup: &Setup) -> Self {
        Self {
            log: Vec::new(),
            dealer: setup.first_dealer(),
            so_far: Progress::default(),
        }
    }

    fn add(&mut self, entry: Entry, players: &Players) {
        if let Entry::Dealer { seat } = entry {
            return self.name_dealer(seat);
        }
        self.log.push(entry);

        match (entry, entry.kind()) {
            (Entry::Peg { .. }, _) => self.so_far.has_points = true,
            (_, Some(Kind::Pegging)) => self.so_far.has_cards = true,
            (_, Some(Kind::Hand)) => self.so_far.has_hand = true,
            (Entry::Award(crib), Some(Kind::Crib)) => {
                // The deal passed from whoever was given the crib, dealer or not.
                let next = players.after(crib.seat);
                self.begin(next, crib.seat != self.dealer);
            }
            _ => {}
        }
    }

    /// Naming the dealer began a deal, unless it was still in its play. A count of laid cards went on.
    fn name_dealer(&mut self, seat: Seat) {
        let Progress {
            has_points,
            has_cards,
            has_hand,
        } = self.so_far;

        if has_hand || (has_points && !has_cards) {
            self.begin(seat, true);
        } else {
            self.log.push(Entry::Dealer { seat });
            self.dealer = seat;
        }
    }

    fn begin(&mut self, dealer: Seat, is_named: bool) {
        self.log.push(Entry::NextDeal {
            dealer: is_named.then_some(dealer),
        });
        self.dealer = dealer;
        self.so_far = Progress::default();
    }
}
