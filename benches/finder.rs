//! The play finder, beside the crate `wordfeud-solver`, on one thread and with the same words.
//!
//! The positions are those of `best-plays.tsv` if `TILEPEG_DATA` names its folder, and otherwise
//! those of seeded games in which each turn takes the most points.
#![allow(clippy::unwrap_used)]

mod timing;

use std::hint::black_box;
use std::path::Path;

use tilepeg::formats::word_list::{self, Options};
use tilepeg::scrabble::{Board, Finder, RACK_SIZE, Rack, Situation, Tile, TileSet};
use timing::{compare, report, time};

const WORDS: &str = "node_modules/an-array-of-english-words/index.json";
const POSITIONS: usize = 150;

fn main() {
    let set = TileSet::english();
    let json = std::fs::read_to_string(WORDS).unwrap();
    let mut words: Vec<&str> = serde_json::from_str(&json).unwrap();
    words.retain(|word| (2..=15).contains(&word.len()));
    let text = words.join("\n");

    let (peer_time, mut peer) = time(|| {
        let board = wordfeud_solver::Board::default();
        board.with_wordlist_from_words(black_box(&words)).unwrap()
    });
    let (list, _) = word_list::read(&text, &set, Options::default()).unwrap();
    let (build_time, finder) = time(|| Finder::new(black_box(&list)).unwrap());
    report("Building the graph: wordfeud-solver", peer_time);
    compare("Building the graph", build_time, peer_time);
    println!(
        "The graph of {} words: {} bytes",
        list.len(),
        finder.memory()
    );

    let positions = match std::env::var_os("TILEPEG_DATA") {
        Some(folder) => recorded(&set, Path::new(&folder)),
        None => self_played(&set, &finder),
    };
    let for_peer = Vec::from_iter(positions.iter().map(|(board, rack)| {
        let state = peer.state_from_strings(&peer_rows(board)).unwrap();
        (state, rack.text(&set).to_lowercase().replace('?', "*"))
    }));

    let (peer_time, peer_count) = time(|| {
        let counts = for_peer.iter().map(|(state, rack)| {
            peer.set_state(black_box(state));
            peer.calc_all_word_scores(rack.as_str()).unwrap().len()
        });
        counts.sum::<usize>()
    });
    let (our_time, count) = time(|| {
        let plays = positions
            .iter()
            .map(|(board, rack)| finder.plays(black_box(board), rack));
        plays.map(|plays| plays.len()).sum::<usize>()
    });

    let each = positions.len() as f64;
    report(
        &format!("A position: wordfeud-solver ({peer_count} plays)"),
        peer_time / each,
    );
    compare(
        &format!("A position ({count} plays)"),
        our_time / each,
        peer_time / each,
    );

    let situation = |(board, rack)| Situation::new(&set, board, rack);
    let situations = Vec::from_iter(positions.into_iter().map(situation));
    let (best_time, _) = time(|| {
        let strongest = situations
            .iter()
            .map(|each| finder.strongest(black_box(each)));
        strongest.map(|candidate| candidate.score()).sum::<u32>()
    });
    compare(
        "Its strongest move alone",
        best_time / each,
        peer_time / each,
    );
}

fn recorded(set: &TileSet, folder: &Path) -> Vec<(Board, Rack)> {
    let table = std::fs::read_to_string(folder.join("best-plays.tsv")).unwrap();
    let position = |line: &str| {
        let cells = Vec::from_iter(line.split('\t'));
        (set.board(cells[0]).unwrap(), set.rack(cells[1]).unwrap())
    };
    table.lines().skip(1).map(position).collect()
}

fn self_played(set: &TileSet, finder: &Finder) -> Vec<(Board, Rack)> {
    let mut random = fastrand::Rng::with_seed(121);
    let mut positions = Vec::new();

    while positions.len() < POSITIONS {
        let kinds = set.kinds().iter();
        let mut bag: Vec<Tile> = kinds
            .flat_map(|kind| vec![kind.tile(); kind.count.into()])
            .collect();
        random.shuffle(&mut bag);
        let mut board = Board::new(set);
        let mut held = Vec::new();

        loop {
            held.extend(std::iter::from_fn(|| bag.pop()).take(RACK_SIZE - held.len()));
            let rack = Rack::new(&held);
            let Some(best) = finder.plays(&board, &rack).best() else {
                break;
            };
            positions.push((board.clone(), rack.clone()));
            board.place(&best);
            held = rack.after(best.play()).tiles().to_vec();
        }
    }
    positions.truncate(POSITIONS);
    positions
}

/// The peer writes a tile small, and a blank as a capital.
fn peer_rows(board: &Board) -> Vec<String> {
    let square = |square| match board.tile(square) {
        Some(tile) if tile.is_blank() => tile.letter().to_owned(),
        Some(tile) => tile.letter().to_lowercase(),
        None => ".".to_owned(),
    };
    let squares = Vec::from_iter(board.squares().map(square));
    squares.chunks(15).map(<[String]>::concat).collect()
}
