//! A reader as strict as other programs are. It shares no code with ours, and knows only games of
//! two players whose tiles have one letter each.

use tilepeg::scrabble::TileSet;

const RACK: usize = 7;

#[derive(Clone, Default)]
struct Table {
    /// The tiles that are not on the board.
    unplayed: Vec<char>,
    bag: usize,
    rack_sizes: [usize; 2],
    /// What each player is known to hold until their next line.
    holds: [Vec<char>; 2],
}

/// `from` less `tiles`, if it has them all.
fn minus(from: &[char], tiles: &[char]) -> Option<Vec<char>> {
    let mut rest = from.to_vec();
    for tile in tiles {
        rest.remove(rest.iter().position(|each| each == tile)?);
    }
    Some(rest)
}

fn union(one: &[char], other: &[char]) -> Vec<char> {
    let mut extra = other.to_vec();
    for tile in one {
        extra = minus(&extra, &[*tile]).unwrap_or(extra);
    }
    [one, &extra].concat()
}

/// Checks that turns alternate from the first player's until the game ends, that the ending comes
/// only then, and that each player has at most one penalty, after it.
fn check_order(turns: &[Vec<&str>], nicknames: &[String], went_out: bool) -> Result<(), String> {
    let (mut to_play, mut scoreless, mut before_play, mut has_ended) = (0, 0, 0, false);
    let mut penalised = Vec::new();

    for turn in turns {
        let is_allowed = match (turn[1].starts_with('('), turn[2]) {
            (true, _) => went_out && !std::mem::replace(&mut has_ended, true),
            (_, "(challenge)") => turn[0] != nicknames[to_play],
            (_, "(time)") => {
                penalised.push(turn[0]);
                has_ended && penalised.iter().filter(|&&each| each == turn[0]).count() == 1
            }
            (_, own_tiles) if own_tiles.starts_with('(') => {
                has_ended = true;
                scoreless == 6 && penalised.is_empty()
            }
            (_, "--") => {
                scoreless = before_play + 1;
                true
            }
            (_, deed) => {
                let is_due = turn[0] == nicknames[to_play] && scoreless < 6;
                before_play = scoreless;
                scoreless = if deed.starts_with('-') {
                    scoreless + 1
                } else {
                    0
                };
                to_play = 1 - to_play;
                is_due
            }
        };
        if !is_allowed {
            return Err(format!("out of order: {}", turn.join(" ")));
        }
    }
    Ok(())
}

/// Checks the order of the lines, and every rack against the line, the player's earlier racks, the opponent's and the bag.
pub fn check(record: &str, set: &TileSet) -> Result<(), String> {
    if !record.starts_with("#character-encoding UTF-8\n") {
        return Err("no encoding".to_owned());
    }
    let players = record.lines().filter(|line| line.starts_with("#player"));
    let nicknames: Vec<String> = players
        .map(|line| format!(">{}:", line.split(' ').nth(1).unwrap()))
        .collect();
    let turns: Vec<Vec<&str>> = record
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split(' ').collect())
        .collect();

    let kinds = set.kinds().iter();
    let unplayed: Vec<char> = kinds
        .flat_map(|kind| {
            kind.letter
                .as_str()
                .repeat(kind.count.into())
                .chars()
                .collect::<Vec<_>>()
        })
        .collect();
    let mut table = Table {
        bag: unplayed.len() - 2 * RACK,
        unplayed,
        rack_sizes: [RACK; 2],
        ..Table::default()
    };
    let mut before_play = table.clone();

    for (index, turn) in turns.iter().enumerate() {
        let fault = |what: &str| format!("{what}: {}", turn.join(" "));
        let me = nicknames
            .iter()
            .position(|nickname| nickname == turn[0])
            .ok_or_else(|| fault("a stranger"))?;
        if let Some(tiles) = turn[1].strip_prefix('(') {
            let tiles: Vec<char> = tiles.trim_end_matches(')').chars().collect();
            minus(&tiles, &table.holds[1 - me])
                .ok_or_else(|| fault("the opponent held other tiles"))?;
            continue;
        }
        if turn[2] == "--" {
            table = before_play.clone();
        }

        if table.rack_sizes.contains(&0) && !turn[2].starts_with('(') {
            return Err(fault("a turn after going out"));
        }

        let rack: Vec<char> = turn[1].chars().collect();
        if rack.is_empty() && table.rack_sizes[me] > 0 {
            return Err(fault("no rack"));
        }
        if table.bag == 0 && rack.len() < table.rack_sizes[me] {
            return Err(fault("not a whole rack"));
        }
        table.holds[me] = union(&table.holds[me], &rack);
        if table.holds[me].len() > table.rack_sizes[me] {
            return Err(fault("more than a rack holds"));
        }

        // The opponent has held the rack of their next line since their last one.
        let next = turns[index..]
            .iter()
            .find(|later| later[0] != turn[0] && !later[1].starts_with('('));
        let theirs = union(
            &table.holds[1 - me],
            &next.map_or(Vec::new(), |next| next[1].chars().collect()),
        );
        minus(&table.unplayed, &[&table.holds[me][..], &theirs].concat())
            .ok_or_else(|| fault("not in the bag"))?;

        let is_exchange = turn[2].starts_with('-') && !["-", "--"].contains(&turn[2]);
        let is_play = turn[2].starts_with(|c: char| c.is_ascii_alphanumeric());
        let used: Vec<char> = match (is_play, is_exchange) {
            (true, _) => turn[3]
                .chars()
                .filter(|&c| c != '.')
                .map(|c| if c.is_lowercase() { '?' } else { c })
                .collect(),
            (_, true) => turn[2].chars().skip(1).collect(),
            _ => continue,
        };
        minus(&rack, &used).ok_or_else(|| fault("not on the rack"))?;

        before_play = table.clone();
        table.holds[me] = minus(&table.holds[me], &used).unwrap();
        if is_play {
            let drawn = used.len().min(table.bag);
            table.unplayed = minus(&table.unplayed, &used).unwrap();
            table.bag -= drawn;
            table.rack_sizes[me] -= used.len() - drawn;
        }
    }
    check_order(&turns, &nicknames, table.rack_sizes.contains(&0))
}

#[test]
fn the_strict_reader_refuses_racks_that_cannot_be() {
    let head = "#character-encoding UTF-8\n#player1 a A\n#player2 b B\n";
    for (turns, fault) in [
        (">a: CAT 8H COT +10 10", "not on the rack"),
        (">a: ZA 8H ZA +22 22\n>b: Z - +0 0", "not in the bag"),
        (
            ">a: AAAAA -AAAAA +0 0\n>b: AAAAA -AAAAA +0 0",
            "not in the bag",
        ),
        (
            ">a: Q - +0 0\n>b: E - +0 0\n>a: RETAINS 8H RETAINS +66 66",
            "more than a rack",
        ),
        (">a: AB -2 +0 0", "not on the rack"),
        (">a:  - +0 0", "no rack"),
        (">b: A - +0 0", "out of order"),
        (">a: A - +0 0\n>a: A - +0 0", "out of order"),
        (">a: A (time) -10 -10", "out of order"),
        (">a: A (A) -1 -1", "out of order"),
        (">a: (Q) +20 20", "out of order"),
    ] {
        let error = check(&format!("{head}{turns}"), &TileSet::english()).unwrap_err();
        assert!(error.starts_with(fault), "{error}");
    }
}
