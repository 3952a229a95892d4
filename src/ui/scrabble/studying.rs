//! Works on a turn in short slices, so that the page goes on answering taps.

use tilepeg::scrabble::finder::advice::Setting;
use tilepeg::scrabble::{Finder, Listing, Move, Situation, Solution, Study};

use crate::ui::browser::task::Slices;

/// How many of the strongest moves an endgame's search values exactly.
pub const VARIATIONS: usize = 3;

/// `progress` hears how much is done, from 0 to 1, if it takes a while.
pub async fn study(
    finder: &Finder,
    situation: &Situation,
    most: usize,
    progress: &dyn Fn(f64),
) -> Study {
    let setting = Setting::new(finder, situation);
    let mut advising = setting.advising(most, Listing::EachWord);

    let mut slices = Slices::start();
    while advising.step() {
        if slices.is_spent() {
            progress(advising.share_done());
            slices.rest().await;
        }
    }
    Study::new(situation.clone(), advising.finish())
}

/// If it is an endgame, searches it for so many milliseconds. `report` hears of each deeper solution.
pub async fn search_endgame(
    finder: &Finder,
    situation: &Situation,
    compared: Option<&Move>,
    time: u64,
    report: &dyn Fn(&Solution),
) {
    let Some(endgame) = situation.endgame(finder) else {
        return;
    };
    let mut endgame = endgame.with_variations(VARIATIONS);
    if let Some(compared) = compared {
        endgame = endgame.comparing(compared);
    }

    let mut slices = Slices::start();
    let mut depth = 0;
    while !endgame.solution().is_proved && (depth == 0 || slices.elapsed() < time) {
        endgame.step();
        if endgame.solution().depth > depth {
            depth = endgame.solution().depth;
            report(endgame.solution());
        }
        if slices.is_spent() {
            slices.rest().await;
        }
    }
}
