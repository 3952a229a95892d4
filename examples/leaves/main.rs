//! Learns what leaves are worth by seeded self-play, writes the model into the library, and plays it
//! against a player who takes the most points. It reads the word list from a build of the site.
//!
//! ```sh
//! scripts/build && cargo run --release --example leaves -- en dist 20000
//! ```

mod contest;
mod game;
mod learning;

use std::error::Error;
use std::hash::Hasher;
use std::path::{Path, PathBuf};

use fnv::FnvHasher;
use tilepeg::formats::word_list::packed::unpack;
use tilepeg::formats::word_list::{self, Options};
use tilepeg::scrabble::{Finder, Leaves, TileSet};

use game::Players;

/// The games of each generation. The early ones need only bring the model near.
const GAMES: [usize; 7] = [100, 100, 100, 200, 300, 600, 3000];
/// Few enough for a test, and enough that any change to the players or the method shows.
const SAMPLE: [usize; 2] = [2, 2];

fn main() -> Result<(), Box<dyn Error>> {
    let [_, id, site, games] = &Vec::from_iter(std::env::args())[..] else {
        return Err(
            "Name the tile set, the site's folder and the games to play, as in: en dist 20000"
                .into(),
        );
    };
    let set = TileSet::by_id(id)?;
    let packed = std::fs::read_to_string(Path::new(site).join(format!("words/{id}-packed.txt")))?;
    let finder = finder(&set, &unpack(&packed))?;

    let leaves = learning::learn(&set, &finder, &GAMES);
    std::fs::write(data_file(id, "bin"), bytes(&leaves))?;
    std::fs::write(data_file(id, "seal"), seal(&set, &leaves)?)?;

    let players = Players {
        set: &set,
        finder: &finder,
        leaves: [Some(&leaves), None],
    };
    println!("{}", players.play_match(games.parse()?));
    Ok(())
}

fn finder(set: &TileSet, words: &str) -> Result<Finder, Box<dyn Error>> {
    let (list, _) = word_list::read(words, set, Options::default())?;
    Ok(Finder::new(&list)?)
}

fn data_file(id: &str, extension: &str) -> PathBuf {
    in_repository(&format!("src/scrabble/data/leaves/{id}.{extension}"))
}

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn bytes(leaves: &Leaves) -> Vec<u8> {
    let weights = leaves.weights().iter();
    weights.flat_map(|weight| weight.to_le_bytes()).collect()
}

/// A hash of the model, of the word list's version, and of a sample that is learnt as the model was.
fn seal(set: &TileSet, leaves: &Leaves) -> Result<String, Box<dyn Error>> {
    let letters = set.kinds().iter().map(|kind| kind.letter.as_str());
    let letters = Vec::from_iter(letters.filter(|&letter| letter != "?"));
    let pairs = letters
        .iter()
        .flat_map(|first| letters.iter().map(move |next| format!("{first}{next}")));
    let words = Vec::from_iter(pairs.step_by(2)).join("\n");
    let sample = learning::learn(set, &finder(set, &words)?, &SAMPLE);

    let mut hasher = FnvHasher::default();
    hasher.write(&std::fs::read(in_repository(&format!(
        "src/ui/scrabble/built_in_words/{}/version.txt",
        set.language()
    )))?);
    hasher.write(format!("{GAMES:?}").as_bytes());
    hasher.write(&[bytes(&sample), bytes(leaves)].concat());
    Ok(format!("{:016x}\n", hasher.finish()))
}

#[test]
fn the_library_has_current_models_of_at_most_2_kb() {
    let mut models = 0;
    for id in TileSet::ids() {
        let set = TileSet::by_id(id).unwrap();
        if let Some(leaves) = Leaves::of(&set) {
            let sealed = std::fs::read_to_string(data_file(id, "seal")).unwrap();
            assert_eq!(sealed, seal(&set, &leaves).unwrap(), "{id}");
            assert!(bytes(&leaves).len() <= 2000, "{id}");
            models += 1;
        }
    }
    assert!(models > 0);
}
