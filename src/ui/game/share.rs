//! A game as a message, and as a picture.

use leptos::prelude::*;
use tilepeg::shell::text::join;

use super::Table;
use super::result::race;
use crate::ui::chart::Easel;
use crate::ui::share::{MessageButtons, PicturePanel};
use crate::ui::widgets::Dialog;

const RACE_HEIGHT: f64 = 340.0;

/// Paints the open game's board. Each Game view provides one, as context.
#[derive(Clone, Copy)]
pub struct BoardPainter(pub Callback<Easel, Easel>);

#[component]
pub(super) fn ShareDialog(
    table: Table,
    open: RwSignal<bool>,
    /// Sentences to follow the result in the message.
    #[prop(optional, into)]
    recap: Signal<Vec<String>>,
) -> impl IntoView {
    let BoardPainter(paint_board) = expect_context();
    let picture = Signal::derive(move || {
        let sheet = table.sheet.read();
        let result = sheet.verdict.as_deref().unwrap_or("Unfinished");
        let race = race(&sheet);

        let mut easel = Easel::new()?;
        easel.answer(
            "",
            &format!("{}: {}\n{result}", sheet.title, sheet.scoreline()),
        );
        let mut easel = paint_board.run(easel);
        let course = easel.take(Easel::ROOM, RACE_HEIGHT);
        easel.chart(course, &race);
        easel.legend(&race);
        easel.finish()
    });

    let summary = move || {
        join(
            [table.sheet.read().summary()]
                .into_iter()
                .chain(recap.get()),
            "\n",
        )
    };

    view! {
        <Dialog title="Share" open>
            <MessageButtons summary />
            <PicturePanel picture />
        </Dialog>
    }
}
