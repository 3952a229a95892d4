//! The board: a winding lane for each side, with two pegs that leapfrog.

use leptos::prelude::*;
use tilepeg::cribbage::game::{Game, State};
use tilepeg::table::Seat;

use super::track::{FIRST_HOLE, Hole, Point, Track, WIDTH};
use crate::ui::game::side_colour;
use crate::ui::language::language;

#[component]
pub fn Board(game: Memo<Game>) -> AnyView {
    let setup = game.read_untracked().setup().clone();
    let track = Track::of(&setup);
    let skunk_lines = setup.target().skunk_lines();
    let game_hole = track.hole(0, track.game_hole);

    let lane = |side| view! { <Lane track side /> };
    let mark = |hole: Hole| {
        let skunk = skunk_lines.iter().position(|&line| line as Hole == hole);
        view! { <Mark track hole skunks=skunk.map_or(0, |lines_above| lines_above + 1) /> }
    };
    let pegs = |side| view! { <Pegs game track side /> };

    view! {
        <svg
            class="crib-board"
            viewBox=format!("0 0 {WIDTH} {}", track.height())
            role="img"
            aria-label=move || t!(the_board_scores, scores = language().cribbage_sheet(&game.read()).scoreline())
        >
            {setup.sides().map(lane).collect_view()}
            {track.numbered_holes().map(mark).collect_view()}
            <path class="game-hole" d=format!("M{} {}h0", game_hole.x, game_hole.y) />
            <path class="holes" d=format!("M{} {}h0", game_hole.x, game_hole.y) />
            {setup.sides().map(pegs).collect_view()}
        </svg>
    }
    .into_any()
}

#[component]
fn Lane(track: Track, side: Seat) -> impl IntoView {
    let lane = side.index() as i32;

    view! {
        <path class=format!("lane {}", side_colour(side).name()) d=track.lane_path(lane) />
        <path class="holes" d=track.holes_path(lane) />
    }
}

/// A hole's number, or the line that a loser must cross to escape so many `skunks`.
#[component]
fn Mark(track: Track, hole: Hole, skunks: usize) -> impl IntoView {
    let Point { x, y } = track.after(hole);
    let (class, label) = match skunks {
        0 => ("tenth", hole.to_string()),
        _ => ("skunk", "S".repeat(skunks)),
    };

    view! {
        <g class=class>
            <path d=track.line_after(hole) />
            <text x=x.to_string() y=(y - 4).to_string()>{label}</text>
        </g>
    }
}

#[component]
fn Pegs(game: Memo<Game>, track: Track, side: Seat) -> impl IntoView {
    let holes = Memo::new(move |before| leapfrog(before.copied(), game.read().state(), side));

    let peg = move |peg: usize| {
        let class = move || {
            let is_behind = holes.get()[peg] < holes.get()[1 - peg];
            let place = if is_behind { "back" } else { "front" };
            format!("peg {place} {}", side_colour(side).name())
        };
        let transform = move || {
            let Point { x, y } = track.hole(side.index() as i32, holes.get()[peg]);
            format!("translate({x}px, {y}px)")
        };
        view! { <circle class=class style:transform=transform r="7" /> }
    };
    [peg(0), peg(1)]
}

/// The holes of a side's two pegs. A peg that is already in one of them stays there.
fn leapfrog(before: Option<[Hole; 2]>, state: &State, side: Seat) -> [Hole; 2] {
    let front = state.score(side) as Hole;
    let back = match front {
        0 => FIRST_HOLE,
        _ => state.back_peg(side) as Hole,
    };

    match before {
        Some([first, second]) if first == back || second == front => [back, front],
        _ => [front, back],
    }
}
