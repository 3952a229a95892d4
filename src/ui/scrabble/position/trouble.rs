//! All that is wrong with the position, the rack or the word.

use leptos::prelude::*;
use tilepeg::calculator::{Field, Notices};

use super::analysis::Analysis;
use crate::ui::scrabble::word_check::{FindingTrouble, Words};
use crate::ui::widgets::NoticeList;
use tilepeg::calculator::Remark;

#[component]
pub fn Trouble(analysis: Analysis) -> impl IntoView {
    view! {
        <NoticeList notices=move || notices(analysis) />
        <FindingTrouble finding=analysis.finding />
    }
}

fn notices(analysis: Analysis) -> Notices {
    let reading = analysis.reading.get();
    let typed = analysis.laying.reading.get();
    let is_asking = analysis.is_asking.get();

    let mut notices = Notices::default();
    for fault in reading.notices.about(Field::Board).iter() {
        notices.ignored(Field::Board, fault.remark.clone());
    }
    notices.extend(reading.notices.about(Field::Rack));
    match typed.tiles.is_empty() && !is_asking {
        true => notices.extend(reading.notices.about(Field::Word)),
        // The answer says why there is no score.
        false if analysis.loose_tiles().is_some() => {}
        false => notices.extend(typed.notices.clone()),
    }

    if is_asking {
        if let Some(objection) = typed.preview().and_then(|score| reading.objection(score)) {
            notices.remark(Field::Word, objection);
        }
    } else if let Some(words) = analysis.finding.words.get() {
        check_words(analysis, &words, &mut notices);
    }
    notices
}

fn check_words(analysis: Analysis, words: &Words, notices: &mut Notices) {
    let Words { finder, list } = words;
    let on_board = analysis.reading.read().unlisted(finder);
    if !on_board.is_empty() {
        notices.ignored(
            Field::Board,
            Remark::UnlistedOnBoard {
                words: on_board,
                list: list.clone(),
            },
        );
    }

    let played = analysis.shown.get().map(|score| finder.unlisted(&score));
    if let Some(unlisted) = played.filter(|unlisted| !unlisted.is_empty()) {
        notices.remark(
            Field::Word,
            Remark::Unlisted {
                words: unlisted,
                list: list.clone(),
            },
        );
    }
    let study = analysis.searching.study.read();
    if study.as_ref().is_some_and(|study| study.advice.count == 0) {
        notices.ignored(Field::Rack, Remark::NoLegalPlay { list: list.clone() });
    }
}
