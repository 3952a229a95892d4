//! Every view but Word and Hand. A release build moves the code of each to a file of
//! its own, which is fetched when the view opens.

use leptos::prelude::*;
use leptos::wasm_split::SplitLoaderError;

use crate::ui::browser::task::spawn;
use crate::ui::widgets::{Block, Button, Look, Text};
use crate::ui::{cribbage, scrabble};

/// What builds a view, once its code has arrived.
type Arrival = Result<fn() -> AnyView, SplitLoaderError>;

/// Defines `async fn $name() -> Arrival`. A debug build is not split, so that Trunk alone can make it.
macro_rules! part {
    ($name:ident, $view:path) => {
        #[cfg(not(debug_assertions))]
        #[leptos::wasm_split::wasm_split($name, wasm_split_path = leptos::wasm_split, fallible)]
        fn $name() -> Arrival {
            Ok(|| $view().into_any())
        }

        #[cfg(debug_assertions)]
        async fn $name() -> Arrival {
            Ok(|| $view().into_any())
        }
    };
}

part!(board, scrabble::BoardView);
part!(list, scrabble::ListView);
part!(scrabble_game, scrabble::GameView);
part!(pegging, cribbage::PeggingView);
part!(discard, cribbage::DiscardView);
part!(cribbage_game, cribbage::GameView);

#[derive(Clone, Copy)]
pub enum Part {
    Board,
    List,
    ScrabbleGame,
    Pegging,
    Discard,
    CribbageGame,
}

impl Part {
    async fn fetch(self) -> Arrival {
        match self {
            Self::Board => board().await,
            Self::List => list().await,
            Self::ScrabbleGame => scrabble_game().await,
            Self::Pegging => pegging().await,
            Self::Discard => discard().await,
            Self::CribbageGame => cribbage_game().await,
        }
    }
}

#[derive(Clone, Copy)]
enum Progress {
    Fetching,
    Failed,
    Arrived(fn() -> AnyView),
}

#[component]
pub fn Fetched(part: Part) -> impl IntoView {
    let progress = RwSignal::new(Progress::Fetching);
    let fetch = move || {
        spawn(async move {
            let arrival = part.fetch().await;
            progress.try_set(arrival.map_or(Progress::Failed, Progress::Arrived));
        });
    };
    let retry = move || {
        progress.set(Progress::Fetching);
        fetch();
    };
    fetch();

    move || {
        match progress.get() {
        Progress::Arrived(build) => build(),
        Progress::Fetching => view! { <p class="fetching felt" role="status">"Loading…"</p> }.into_any(),
        Progress::Failed => view! {
            <Block class="fetching felt stack">
                <Text text="This view could not be fetched. Check your connection, or reload the page." />
                <Button label="Try again" look=Look::Primary on_press=retry />
            </Block>
        }
        .into_any(),
    }
    }
}
