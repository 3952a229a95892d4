//! The score sheet: a column for each side, newest first. Tapping a line corrects its entry.

use leptos::prelude::*;
use tilepeg::table::{Line, Sheet};

use super::Table;
use crate::ui::widgets::{
    Block, Button, Each, Heading, Look, Messages, Repeat, Sideways, Text, Tone, When,
};

const RECENT_ROWS: usize = 6;
const MOST_FLAGS: usize = 3;

/// A sheet's lines as they fall on paper, oldest row first.
type Rows = Memo<Vec<Vec<Option<Line>>>>;

/// `on_correct` gets the index in the log of the entry that was tapped.
#[component]
pub fn ScoreSheet(table: Table, #[prop(into)] on_correct: Callback<usize>) -> impl IntoView {
    let sheet = table.sheet;
    let rows: Rows = Memo::new(move |_| rows(&sheet.read()));
    let is_whole = RwSignal::new(false);

    let sides = Signal::derive(move || sheet.read().sides.len());
    let shown = move || {
        let most = if is_whole.get() {
            usize::MAX
        } else {
            RECENT_ROWS
        };
        (0..rows.read().len()).rev().take(most).collect::<Vec<_>>()
    };
    let name = move |side: usize| {
        view! { <Text text=move || sheet.read().sides.get(side).cloned().unwrap_or_default() /> }
            .into_any()
    };
    let row = move |row: usize| {
        let cell = move |side| view! { <Cell table rows row side on_correct /> }.into_any();
        view! { <Block class="sheet-row"><Repeat count=sides row=cell /></Block> }.into_any()
    };
    let hint = move || match rows.read().is_empty() {
        true => t!(nothing_yet),
        false => t!(newest_first_tap_entry),
    };

    view! {
        <Block class="sheet stack tight">
            <Heading text=t!(score_sheet) />
            <Messages messages=move || flags(&sheet.read()) />
            <Sideways label=t!(turns)>
                <Block class="sheet-rows">
                    <Block class="sheet-row sheet-head"><Repeat count=sides row=name /></Block>
                    <Each keys=shown row />
                </Block>
            </Sideways>
            <Text class="hint" text=hint />
            <When is=move || { !is_whole.get() && rows.read().len() > RECENT_ROWS }>
                <Button label=t!(show_the_whole_sheet) look=Look::Quiet on_press=move || is_whole.set(true) />
            </When>
        </Block>
    }
}

#[component]
fn Cell(
    table: Table,
    rows: Rows,
    row: usize,
    side: usize,
    on_correct: Callback<usize>,
) -> impl IntoView {
    let line = Memo::new(move |_| rows.read().get(row)?.get(side)?.clone());
    let text = move |of: fn(&Line) -> String| {
        Signal::derive(move || line.read().as_ref().map(of).unwrap_or_default())
    };

    let name = move || {
        let sheet = table.sheet.read();
        line.read()
            .as_ref()
            .map(|line| spoken(&sheet, line))
            .unwrap_or_default()
    };
    let correct = move || {
        if let Some(line) = line.get_untracked() {
            on_correct.run(line.entry);
        }
    };

    view! {
        <Block class="sheet-cell">
            <When is=move || line.read().is_some()>
                <Button look=Look::Bare class=text(class) name on_press=correct>
                    <Text class="entry-text" text=text(|line| line.text.clone()) />
                    <Text class="entry-points" text=text(|line| format!("{:+}", line.points)) />
                    <Text class="entry-total" text=text(|line| line.total.to_string()) />
                    <Text class="entry-note" text=text(|line| line.note.clone()) />
                </Button>
            </When>
        </Block>
    }
}

fn rows(sheet: &Sheet) -> Vec<Vec<Option<Line>>> {
    let line = |index: Option<usize>| sheet.lines.get(index?).cloned();
    sheet
        .rows()
        .into_iter()
        .map(|row| row.into_iter().map(line).collect())
        .collect()
}

fn class(line: &Line) -> String {
    let marks = [
        (line.ends_round, " ruled"),
        (line.flag.is_some(), " flagged"),
        (!line.active, " stranded"),
    ];
    let marks = marks
        .into_iter()
        .filter_map(|(applies, mark)| applies.then_some(mark));
    marks.fold("entry".to_owned(), |class, mark| class + mark)
}

fn spoken(sheet: &Sheet, line: &Line) -> String {
    let what = if line.text.is_empty() {
        String::new()
    } else {
        format!("{}, ", line.text)
    };
    let flag = line.flag.as_deref().unwrap_or_default();
    let name = sheet.name(line.side);
    let mut said = t!(
        line_spoken,
        name,
        what,
        flag,
        points = format!("{:+}", line.points),
        total = line.total
    );
    if !line.note.is_empty() {
        said += &format!(" {}", t!(note_spoken, note = line.note));
    }
    said
}

fn flags(sheet: &Sheet) -> Vec<(Tone, String)> {
    let flag = |line: &Line| {
        let text = format!(
            "{}, {}: {}",
            sheet.name(line.side),
            line.text,
            line.flag.as_ref()?
        );
        Some((Tone::Notice, text))
    };
    sheet
        .lines
        .iter()
        .filter_map(flag)
        .take(MOST_FLAGS)
        .collect()
}
