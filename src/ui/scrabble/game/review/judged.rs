//! One turn beside the strongest that it could have been.

use leptos::prelude::*;
use tilepeg::calculator::scrabble::is_same;
use tilepeg::scrabble::game::{RackKnowledge, Unjudged};
use tilepeg::scrabble::{Candidate, Move};
use tilepeg::text::join;
use tilepeg::wording::scrabble::{line_in_words, miss_in_words, why_by_points, why_missed};

use super::Review;
use super::judging::Judged;
use crate::ui::language::{language, said};
use crate::ui::scrabble::move_row::{ListedMove, MoveRow};
use crate::ui::widgets::{Group, Repeat, Text, When};

#[component]
pub(super) fn Verdict(review: Review) -> impl IntoView {
    let turn = Memo::new(move |_| review.judging.turn(review.steps.entry()?));
    let size = move || match &*turn.read() {
        Some(Ok(judged)) => format!("{} ", miss_in_words(&judged.appraisal, language())),
        None | Some(Err(Unjudged::NotATurn)) => String::new(),
        Some(Err(_)) => format!("{} ", t!(not_judged)),
    };
    let why = move || match &*turn.read() {
        Some(Ok(judged)) => in_words(review, judged),
        None | Some(Err(Unjudged::NotATurn)) => String::new(),
        Some(Err(reason)) => said(reason),
    };

    let my_try = move || {
        let (entry, tried) = review.tried.get()?;
        let score = tried.filter(|_| Some(entry) == review.steps.entry())?;
        let (word, position) = (score.play().word(), score.play().position().to_string());
        Some(t!(your_try_word_at, word, position, total = score.total()))
    };

    view! {
        <Text class="strong" text=move || my_try().unwrap_or_default() />
        <p data-testid="verdict">
            <Text class="strong" text=size />
            <Text text=why />
        </p>
    }
}

fn in_words(review: Review, judged: &Judged) -> String {
    let set = review.set.read();
    let situation = &judged.decision.situation;
    let rack = situation.rack().text(&set);
    let basis = match judged.decision.knowledge {
        RackKnowledge::Whole => why_by_points(situation.basis(), language()).map(str::to_owned),
        RackKnowledge::TilesUsed => Some(t!(by_points_alone_from_tiles, rack)),
        _ => Some(t!(by_points_alone_from, rack)),
    };

    let game = review.game.read();
    let outcome = review
        .steps
        .entry()
        .and_then(|entry| game.outcomes().get(entry));
    let withdrawn = outcome
        .filter(|outcome| outcome.is_withdrawn())
        .map(|_| t!(challenged_off_so_scored).to_owned());
    let words = review.judging.finding.words.get();
    let unlisted = words
        .zip(outcome.and_then(|outcome| outcome.score()))
        .map(|(words, score)| words.finder.unlisted(score));
    let unlisted = unlisted
        .filter(|words| !words.is_empty())
        .map(|words| t!(not_in_list_words, words = language().and_list(&words)));

    let why = why_missed(&set, situation, &judged.appraisal, language());
    join(
        [withdrawn, Some(why), basis, unlisted]
            .into_iter()
            .flatten(),
        " ",
    )
}

/// The strongest moves, the one made, and any try. A tap shows one on the board.
#[component]
pub(super) fn Moves(review: Review) -> impl IntoView {
    let set = review.set;
    let judged = Memo::new(move |_| review.judged());
    let moves = Memo::new(move |_| {
        judged
            .read()
            .as_ref()
            .map_or(Vec::new(), |judged| listed(review, judged))
    });
    let line = move || line_in_words(&set.read(), &judged.read().as_ref()?.study, language());

    let is_shown = move |candidate: Candidate| {
        review
            .shown()
            .is_some_and(|shown| shown.is_same_as(candidate.action()))
    };
    let pick = move |candidate: Candidate| {
        review.picked.set(
            review
                .steps
                .entry()
                .map(|entry| (entry, candidate.action().clone())),
        );
    };
    let row = move |index| view! { <MoveRow set moves index is_shown on_pick=pick /> }.into_any();

    view! {
        <When is=move || !moves.read().is_empty()>
            <Group class="reviewed-moves" label=t!(strongest_plays)>
                <Repeat count=move || moves.read().len() row />
            </Group>
        </When>
        <Text test_id="endgame" text=move || line().unwrap_or_default() />
    }
}

fn listed(review: Review, judged: &Judged) -> Vec<ListedMove> {
    let Judged {
        study, appraisal, ..
    } = judged;
    let has_strength = why_by_points(study.situation.basis(), language()).is_none();
    let listed = |candidate: &Candidate| ListedMove {
        candidate: candidate.clone(),
        tags: Vec::new(),
        is_valued: has_strength,
    };
    let mut moves: Vec<_> = appraisal.strongest.iter().map(listed).collect();

    let mut tag = |row: ListedMove, tag: &str| {
        let place = moves
            .iter()
            .position(|each| is_same(&each.candidate, &row.candidate));
        let place = place.unwrap_or_else(|| {
            moves.push(row);
            moves.len() - 1
        });
        moves[place].tags.push(tag.to_owned());
    };
    if let Some(best) = appraisal.strongest.first() {
        tag(
            listed(best),
            if has_strength {
                t!(strongest)
            } else {
                t!(most_points)
            },
        );
    }
    tag(listed(&appraisal.made), t!(played));

    let tried = review
        .tried
        .get()
        .filter(|tried| Some(tried.0) == review.steps.entry());
    if let Some(action) = tried.and_then(|tried| tried.1).map(Move::Play) {
        let valued = study.weigh(&action);
        let row = ListedMove {
            is_valued: has_strength && valued.is_some(),
            candidate: valued.unwrap_or_else(|| study.situation.weigh(action)),
            tags: Vec::new(),
        };
        tag(row, t!(your_try));
    }
    moves
}
