//! A rack for every line. Strict readers want one, and check it against the bag.

use super::whole_racks::{final_racks, whole_racks};
use crate::scrabble::game::{Action, Exchange, Game, Ruling};
use crate::scrabble::{RACK_SIZE, Rack, TileSet, Unseen};
use crate::table::{BySeat, Seat};

/// The tiles to write for one entry.
#[derive(Clone, Default)]
pub struct LineTiles {
    /// The known rack, the tiles used, or else a stand-in.
    pub rack: Rack,
    /// The tiles placed or exchanged. An exchange that was only counted has stand-ins.
    pub used: Rack,
    /// Whether `rack` has been filled up, since the bag is empty.
    pub is_made_whole: bool,
    /// What each player still has from an earlier line.
    kept: BySeat<Rack>,
}

pub fn for_each_entry(game: &Game) -> Vec<LineTiles> {
    let (mut lines, kept) = follow_tiles_used(game);
    let at_the_end = final_racks(game, &kept);
    choose_racks(game, &mut lines, at_the_end.clone());

    for (line, whole) in lines.iter_mut().zip(whole_racks(game, at_the_end)) {
        if whole.len() > line.rack.len() && line.rack.without(&whole).is_empty() {
            line.rack = whole;
            line.is_made_whole = true;
        }
    }

    // A withdrawal has the rack of its play.
    let mut of_play = LineTiles::default();
    for (entry, line) in game.log().iter().zip(&mut lines) {
        match entry.action() {
            Action::Play(_) => of_play.clone_from(line),
            Action::Challenged(Ruling::Upheld) if line.rack.is_empty() => line.clone_from(&of_play),
            _ => {}
        }
    }
    lines
}

/// Goes forwards, settling what each turn uses and what its player keeps.
fn follow_tiles_used(game: &Game) -> (Vec<LineTiles>, BySeat<Rack>) {
    let mut lines = Vec::new();
    let mut kept: BySeat<Rack> = BySeat::default();
    let mut just_thrown = Rack::default();

    for (index, (entry, outcome)) in game.log().iter().zip(game.outcomes()).enumerate() {
        let mut line = LineTiles {
            kept: kept.clone(),
            ..LineTiles::default()
        };
        if outcome.stranded().is_some() {
            lines.push(line);
            continue;
        }

        let seat = outcome.seat();
        line.used = known_to_use(game, index);
        let known = merged(entry.rack().unwrap_or(&line.used), &kept[seat]);

        if let Action::Exchange(Exchange::Count(count)) = entry.action() {
            let held_by = |other: Seat| kept[other].including(&next_shown(game, index, other));
            let board = Rack::new(&game.board_before(index).tiles());
            // What was just thrown was on another rack while this player held these tiles.
            let taken = plus_each(&board, held_by)
                .including(&known)
                .plus(&just_thrown);

            let wanted_later = next_shown(game, index, seat);
            let count = usize::from(*count);
            line.used = match entry.rack() {
                Some(rack) if rack.len() >= count => {
                    thrown(count, rack, &wanted_later, &Rack::default())
                }
                _ => {
                    let room = RACK_SIZE.saturating_sub(known.len());
                    thrown(
                        count,
                        &known,
                        &wanted_later,
                        &spare(room, game.set(), &taken),
                    )
                }
            };
        }
        match entry.action() {
            Action::Exchange(_) => just_thrown = line.used.clone(),
            Action::Play(_) if !outcome.is_withdrawn() => just_thrown = Rack::default(),
            _ => {}
        }

        kept[seat] = match entry.action() {
            Action::Left => Rack::default(),
            _ if outcome.is_withdrawn() => known,
            _ => known.without(&line.used),
        };
        lines.push(line);
    }
    (lines, kept)
}

/// Goes backwards, since a player's next line shows some of what they hold until then.
fn choose_racks(game: &Game, lines: &mut [LineTiles], mut shown_later: BySeat<Rack>) {
    let state = game.state();
    let final_board = Rack::new(&state.board().tiles());

    for ((entry, outcome), line) in game.log().iter().zip(game.outcomes()).zip(lines).rev() {
        if outcome.stranded().is_some() {
            continue;
        }
        let seat = outcome.seat();
        let holds = |seat: Seat| merged(&shown_later[seat], &line.kept[seat]);

        line.rack = match (entry.action(), entry.rack()) {
            (Action::WentOut(_), _) => {
                if state.playing().count() == 2 {
                    shown_later[state.next_after(seat)] = outcome.gained.clone();
                }
                continue;
            }
            (Action::Challenged(Ruling::Upheld) | Action::Left, None) => continue,
            (Action::Exchange(Exchange::Count(_)), Some(known)) => known.including(&line.used),
            (_, Some(known)) => known.clone(),
            (_, None) if !line.used.is_empty() => line.used.clone(),
            (_, None) if outcome.held == Some(0) => Rack::default(),
            (_, None) if !holds(seat).is_empty() => holds(seat),
            // A tile that is never played can stay on the rack to the end.
            (_, None) => spare(1, game.set(), &plus_each(&final_board, holds)),
        };

        let draws = matches!(entry.action(), Action::Play(_) | Action::Exchange(_));
        shown_later[seat] = if draws && !outcome.is_withdrawn() {
            line.rack.clone()
        } else {
            merged(&line.rack, &shown_later[seat])
        };
    }
}

/// Stand-ins for an exchange: known tiles that are not seen again, then `spare` ones, then the rest.
fn thrown(count: usize, known: &Rack, wanted_later: &Rack, spare: &Rack) -> Rack {
    let unwanted = known.without(wanted_later);
    let choices = unwanted.plus(spare).plus(&known.without(&unwanted));

    Rack::new(&choices.tiles()[..count.min(choices.len())])
}

/// Up to `count` tiles that are not `taken`, of the kinds that have the most left.
fn spare(count: usize, set: &TileSet, taken: &Rack) -> Rack {
    let mut spare = Rack::default();
    for _ in 0..count {
        let unseen = Unseen::of(set, taken.plus(&spare).tiles());
        if let Some(commonest) = unseen.kinds().iter().max_by_key(|kind| kind.count) {
            spare = spare.plus(&Rack::new(&[commonest.tile()]));
        }
    }
    spare
}

/// Two views of one rack. If they cannot both be right, the `nearer` is believed.
fn merged(nearer: &Rack, farther: &Rack) -> Rack {
    let both = nearer.including(farther);
    if both.len() <= RACK_SIZE {
        both
    } else {
        nearer.clone()
    }
}

fn known_to_use(game: &Game, index: usize) -> Rack {
    match game.outcomes()[index].score() {
        Some(score) => Rack::new(&score.play().tiles()),
        None => game.log()[index].tiles_used(),
    }
}

/// The next tiles, after the entry at `index`, that a player is known to have.
fn next_shown(game: &Game, index: usize, seat: Seat) -> Rack {
    for later in index + 1..game.log().len() {
        let entry = &game.log()[later];
        let shown = match entry.action() {
            Action::WentOut(Some(tiles)) if entry.seat() != seat => tiles.clone(),
            Action::WentOut(_) => continue,
            _ if entry.column() != seat => continue,
            _ => entry
                .rack()
                .cloned()
                .unwrap_or_else(|| known_to_use(game, later)),
        };
        if !shown.is_empty() {
            return shown;
        }
    }
    Rack::default()
}

/// `tiles`, and those of every seat.
fn plus_each(tiles: &Rack, of_seat: impl Fn(Seat) -> Rack) -> Rack {
    Seat::ALL
        .into_iter()
        .fold(tiles.clone(), |all, seat| all.plus(&of_seat(seat)))
}
