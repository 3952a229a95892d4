//! The position as others are to see it: with its play, or as a puzzle.

use leptos::prelude::*;
use tilepeg::calculator::scrabble::TurnReading;
use tilepeg::scrabble::PlayScore;

use super::analysis::Analysis;
use crate::ui::language::language;
use crate::ui::scrabble::board::Scene;
use crate::ui::scrabble::laying::play_chart;
use crate::ui::scrabble::picture::position_picture;
use crate::ui::share::Shareable;

pub fn answer(analysis: Analysis) -> Shareable {
    let Analysis { reading, set, .. } = analysis;
    let text = move || match analysis.answer.get() {
        Some(score) => reading
            .read()
            .summary(&set.read(), &score, analysis.source(), language()),
        None => String::new(),
    };
    let picture = move || {
        let score = analysis.answer.get()?;
        let chart = play_chart(&TurnReading::of(&score));
        let scene = scene(analysis, Some(&score));
        position_picture(
            &scene,
            &reading.read().rack,
            &text(),
            Some((score.total(), &chart)),
        )
    };
    Shareable::new(text, picture)
}

pub fn question(analysis: Analysis) -> Shareable {
    let Analysis { reading, set, .. } = analysis;
    let text = move || {
        reading
            .read()
            .question(&set.read(), analysis.input.read().ranking, language())
    };
    let picture = move || {
        // With no rack, the puzzle is what its play scores.
        let asked = reading.read().play.clone().filter(|_| !analysis.has_rack());
        position_picture(
            &scene(analysis, asked.as_ref()),
            &reading.read().rack,
            &text(),
            None,
        )
    };
    let result = move || {
        let input = analysis.input.read();
        let tried = reading.read().attempt.clone()?;
        let is_right = analysis.judge(&tried, |attempt| attempt.is_right())?;
        Some(
            input
                .day
                .filter(|_| !input.puzzle.is_asking())?
                .result(is_right, language()),
        )
    };
    Shareable::new(text, picture).with_result(result)
}

fn scene(analysis: Analysis, score: Option<&PlayScore>) -> Scene {
    Scene {
        play: score.map(|score| score.play().clone()),
        ..Scene::of(&analysis.reading.read().board)
    }
}
