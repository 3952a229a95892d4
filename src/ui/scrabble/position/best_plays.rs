//! The rack's leading moves, by points or by strength. Tapping a play shows it on the board.

use leptos::prelude::*;
use tilepeg::calculator::scrabble::{Ranking, is_same};
use tilepeg::scrabble::{Basis, Candidate, Study};
use tilepeg::wording::scrabble::{line_in_words, why_by_points, why_not_most_points};

use super::analysis::Analysis;
use super::searching::Progress;
use crate::ui::language::language;
use crate::ui::scrabble::move_row::{ListedMove, MoveRow};
use crate::ui::scrabble::word_check::WordNotes;
use crate::ui::widgets::{Binding, Block, Button, Choice, Group, Look, Repeat, Text, When};

#[component]
pub fn BestPlays(analysis: Analysis) -> impl IntoView {
    let Analysis {
        input,
        set,
        searching,
        ..
    } = analysis;
    let of_study = move |tell: fn(Analysis, &Study) -> Option<String>| {
        Signal::derive(move || {
            searching
                .study
                .read()
                .as_ref()
                .and_then(|study| tell(analysis, study))
                .unwrap_or_default()
        })
    };
    let ranking = Binding::new(
        move || input.read().ranking,
        move |ranking| analysis.rank_by(ranking),
    );
    let moves = Memo::new(move |_| {
        searching
            .study
            .read()
            .as_ref()
            .map_or(Vec::new(), |study| listed(study, ranking.get()))
    });
    let has_strength = move || {
        searching
            .study
            .read()
            .as_ref()
            .is_some_and(|study| why_by_points(study.situation.basis(), language()).is_none())
    };

    let is_shown = move |candidate: Candidate| match analysis.shown.get() {
        Some(score) => candidate.action().play() == Some(&score),
        None => Some(candidate.action()) == analysis.best.read().as_ref(),
    };
    // An exchange has no place in a link, and so is shown as the first by strength.
    let pick = move |candidate: Candidate| match candidate.action().play() {
        Some(score) => analysis.pick(Some(score)),
        None => analysis.rank_by(Ranking::Equity),
    };
    let row = move |index| view! { <MoveRow set moves index is_shown on_pick=pick /> }.into_any();
    let word = move || {
        analysis
            .shown
            .get()
            .map(|score| score.play().word())
            .unwrap_or_default()
    };

    view! {
        <When is=move || !moves.read().is_empty()>
            <Block class="stack tight">
                <Group class="best-plays" label=t!(best_plays)>
                    <Repeat count=move || moves.read().len().min(searching.wanted()) row />
                    <When is=move || { moves.read().len() > searching.wanted() }>
                        <Button label=t!(more_plays) look=Look::Quiet on_press=move || searching.find_more() />
                    </When>
                </Group>
                <Text class="strong" test_id="why" text=of_study(|analysis, study| why_not_most_points(&analysis.set.read(), study, language())) />
                <When is=has_strength>
                    <Choice label=t!(order) options=vec![(Ranking::Points, t!(by_points)), (Ranking::Equity, t!(by_strength))] value=ranking />
                </When>
                <Text test_id="endgame" text=of_study(|analysis, study| line_in_words(&analysis.set.read(), study, language())) />
                <When is=move || searching.study.read().as_ref().is_some_and(is_open_endgame)>
                    <StopButton analysis />
                </When>
                <Text class="hint" test_id="count" text=of_study(caption) />
                <Block class="contents not-on-card"><WordNotes set word /></Block>
            </Block>
        </When>
    }
}

#[component]
pub fn StopButton(analysis: Analysis) -> impl IntoView {
    let searching = analysis.searching;
    let is_stopped = move || searching.progress.get() == Progress::Stopped;

    view! {
        <When is=move || searching.progress.get() != Progress::Done>
            <Button
                label=move || if is_stopped() { t!(search_again) } else { t!(stop_searching) }
                look=Look::Quiet
                on_press=move || searching.set_stopped(!is_stopped())
            />
        </When>
    }
}

fn is_open_endgame(study: &Study) -> bool {
    matches!(study.situation.basis(), Basis::Endgame(_)) && !study.solution.is_proved
}

fn listed(study: &Study, ranking: Ranking) -> Vec<ListedMove> {
    let has_strength = why_by_points(study.situation.basis(), language()).is_none();
    let leads = |ranking: Ranking| {
        ranking
            .leaders(study)
            .into_iter()
            .next()
            .filter(|_| has_strength)
    };
    let leaders = [
        (leads(Ranking::Points), t!(most_points)),
        (leads(Ranking::Equity), t!(strongest)),
    ];

    let listed = |candidate: Candidate| {
        let leading = leaders.iter().filter(|(leader, _)| {
            leader
                .as_ref()
                .is_some_and(|leader| is_same(leader, &candidate))
        });
        let valued = study.weigh(candidate.action()).filter(|_| has_strength);
        ListedMove {
            tags: leading.map(|(_, tag)| (*tag).to_owned()).collect(),
            is_valued: valued.is_some(),
            candidate: valued.unwrap_or(candidate),
        }
    };
    ranking.list(study).into_iter().map(listed).collect()
}

fn caption(analysis: Analysis, study: &Study) -> Option<String> {
    let list = analysis.finding.words.get()?.list;
    let basis = match study.situation.basis() {
        Basis::Endgame(_) => t!(second_figure_what_rest),
        basis => why_by_points(basis, language()).unwrap_or(t!(strength_score_plus_leave)),
    };
    Some(t!(
        count_in_list_basis,
        list,
        basis,
        count = study.advice.count
    ))
}
