//! The list in use, arranged for finding plays. It is built from the word check's own copy, when it
//! is first wanted, and kept on the device until a list changes.

use std::hash::Hasher;
use std::sync::Arc;

use fnv::FnvHasher;
use itertools::Itertools;
use js_sys::Uint8Array;
use leptos::prelude::*;
use tilepeg::scrabble::finder::building::{Gathering, graph_bytes};
use tilepeg::scrabble::word_list::MAX_LENGTH;
use tilepeg::scrabble::{Finder, TileSet};

use super::built_in::slurs_in;
use super::outcome::{Outcome, list_to_hand};
use super::{ListTrouble, WordLists};
use crate::ui::browser::database::WORD_LISTS;
use crate::ui::browser::task::{pause, spawn};
use crate::ui::browser::word_shelf::{self, ListId};
use crate::ui::state::lasting;
use crate::ui::widgets::{Messages, notices};

const WORDS_BETWEEN_PAUSES: usize = 10_000;
/// Few words are longer, so progress is told by how much of this has been read.
const USUAL_LENGTH: usize = 16;

/// A finder, and the name of its list.
#[derive(Clone)]
pub struct Words {
    pub finder: Arc<Finder>,
    pub list: String,
}

impl PartialEq for Words {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.finder, &other.finder) && self.list == other.list
    }
}

/// The latest finder that was asked for.
#[derive(Clone)]
struct Build {
    number: usize,
    source: Source,
    result: Result<Arc<Finder>, Outcome>,
}

impl Build {
    /// The page has one, so that every view finds plays with the same finder.
    fn latest() -> RwSignal<Option<Self>> {
        lasting(RwSignal::default)
    }
}

/// A list, as it stood after so many changes.
type Source = (ListId, usize);

/// A set's finder, or why there is none yet.
#[derive(Clone, Copy)]
pub struct Finding {
    pub words: Memo<Option<Words>>,
    why_not: Memo<Outcome>,
    set: Signal<TileSet>,
    is_wanted: Signal<bool>,
}

impl Finding {
    /// Nothing is fetched or read until `is_wanted`.
    pub fn new(set: Signal<TileSet>, is_wanted: Signal<bool>) -> Self {
        let lists = WordLists::get();
        let latest = Build::latest();
        let state = Memo::new(move |_| match is_wanted.get() {
            true => words(lists, &set.read(), latest),
            false => Err(Outcome::Unasked),
        });

        Effect::new(move || match state.get() {
            Err(Outcome::Downloading(_)) => lists.fetch_once(&set.read()),
            Err(Outcome::Unarranged(source)) => start(latest, set.get_untracked(), source),
            _ => {}
        });
        Self {
            words: Memo::new(move |_| state.get().ok()),
            why_not: Memo::new(move |_| state.get().err().unwrap_or(Outcome::Unasked)),
            set,
            is_wanted,
        }
    }

    /// How far the list has got, while it is on its way.
    pub fn progress(self) -> Option<String> {
        match &*self.why_not.read() {
            Outcome::Waiting => Some(t!(reading_the_list).to_owned()),
            outcome if outcome.is_under_way() => Some(outcome.brief()),
            _ => None,
        }
    }
}

/// Why plays cannot be found.
#[component]
pub fn FindingTrouble(finding: Finding) -> impl IntoView {
    view! {
        <Messages messages=move || notices(finding.why_not.read().refusal()) />
        <ListTrouble outcome=finding.why_not set=finding.set is_in_use=finding.is_wanted />
    }
}

fn words(
    lists: WordLists,
    set: &TileSet,
    latest: RwSignal<Option<Build>>,
) -> Result<Words, Outcome> {
    let (in_use, id) = list_to_hand(lists, set)?;
    let source = (id, lists.changes());
    let list = match lists.my_words(set)?.words() {
        [] => in_use.name(),
        _ => t!(list_and_my_words, list = in_use.name()),
    };

    match latest.get() {
        Some(build) if build.source == source => build.result.map(|finder| Words { finder, list }),
        _ => Err(Outcome::Unarranged(source)),
    }
}

fn start(latest: RwSignal<Option<Build>>, set: TileSet, source: Source) {
    let number = latest
        .read_untracked()
        .as_ref()
        .map_or(0, |latest| latest.number + 1);
    let list = source.0.clone();
    let result = Err(Outcome::Arranging { percent: 0 });
    latest.set(Some(Build {
        number,
        source,
        result,
    }));

    spawn(async move {
        let report = |result| {
            let mut latest = latest.write();
            let ours = latest.as_mut().filter(|build| build.number == number);
            ours.map(|build| build.result = result)
                .ok_or(Outcome::Unasked)
        };
        let progress = |share: f64| {
            report(Err(Outcome::Arranging {
                percent: (share * 100.0) as u64,
            }))
        };
        let _ = report(recall_or_build(&set, &list, &progress).await.map(Arc::new));
    });
}

/// `progress` hears how much is done, from 0 to 1, and fails once the finder is no longer wanted.
async fn recall_or_build(
    set: &TileSet,
    list: &ListId,
    progress: &dyn Fn(f64) -> Result<(), Outcome>,
) -> Result<Finder, Outcome> {
    let withheld = slurs_in(list);
    let mut words = Gathering::new(set);
    for slur in &withheld {
        words.withhold(slur);
    }

    let mine = word_shelf::get(&word_shelf::my_words_key(set)).await;
    let mut parts = vec![mine.ok().flatten().unwrap_or_default()];
    // A stored graph starts with a hash of all that it was made from.
    let mut hasher = FnvHasher::default();
    hasher.write(
        format!(
            "{} {} {withheld:?} {}",
            env!("CARGO_PKG_VERSION"),
            set.id(),
            parts[0]
        )
        .as_bytes(),
    );
    for length in 2..=MAX_LENGTH {
        let part = word_shelf::get(&list.words_key(length)).await;
        let part = part.or(Err(Outcome::Unreadable))?.unwrap_or_default();
        hasher.write(part.as_bytes());
        parts.push(part);
    }
    let stamp = hasher.finish().to_le_bytes();

    let stored = WORD_LISTS.bytes(&list.graph_key()).await.ok().flatten();
    if let Some(finder) = stored.and_then(|stored| words.arranged_as(stored.strip_prefix(&stamp)?))
    {
        return Ok(finder);
    }

    for (place, part) in parts.into_iter().enumerate() {
        let offered = part
            .lines()
            .filter(|word| place == 0 || !withheld.contains(word));
        for batch in &offered.chunks(WORDS_BETWEEN_PAUSES) {
            words.add(batch);
            pause().await;
        }
        progress(place.min(USUAL_LENGTH) as f64 / USUAL_LENGTH as f64 / 2.0)?;
    }
    let finder = arrange(&words, progress).await?;

    // If it cannot be stored, the next visit builds it again.
    let bytes = Uint8Array::from(&[&stamp, &graph_bytes(&finder)[..]].concat()[..]);
    let _ = WORD_LISTS
        .write(&[(list.graph_key(), Some(bytes.into()))])
        .await;
    Ok(finder)
}

async fn arrange(
    words: &Gathering,
    progress: &dyn Fn(f64) -> Result<(), Outcome>,
) -> Result<Finder, Outcome> {
    let mut building = words.building();
    while building.add_more(WORDS_BETWEEN_PAUSES) {
        progress((1.0 + building.share_done()) / 2.0)?;
        pause().await;
    }
    building.finish().map_err(Outcome::TooLarge)
}
