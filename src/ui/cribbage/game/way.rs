//! How much of a deal the table enters.

use leptos::prelude::*;

use crate::ui::browser::profile;
use crate::ui::widgets::{Block, Choice};

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    /// The points of the pegging, each hand and the crib.
    Deals,
    /// Points for either side, whatever they are for.
    Plain,
    /// Each card as it is laid.
    Cards,
}

impl Way {
    const ALL: [Self; 3] = [Self::Deals, Self::Plain, Self::Cards];

    /// The last choice on this device, which follows any change.
    pub fn remembered() -> RwSignal<Self> {
        let id = profile::get().entering;
        let last = Self::ALL.into_iter().find(|way| way.id() == id);
        let way = RwSignal::new(last.unwrap_or(Self::Deals));

        let remember = move |id: &&str, _: Option<&&str>, _| {
            profile::change(|profile| profile.entering = (*id).to_owned());
        };
        Effect::watch(move || way.get().id(), remember, false);
        way
    }

    /// These are a promise: see docs/saved-formats.md.
    fn id(self) -> &'static str {
        match self {
            Self::Deals => "deals",
            Self::Plain => "plain",
            Self::Cards => "cards",
        }
    }

    fn label(self) -> &'static str {
        match self {
            Self::Deals => t!(deal_by_deal),
            Self::Plain => t!(plain_score),
            Self::Cards => t!(lay_the_cards),
        }
    }
}

#[component]
pub fn WayChoice(way: RwSignal<Way>) -> impl IntoView {
    let options = Way::ALL.map(|way| (way, way.label())).to_vec();

    view! { <Block class="ways"><Choice label=t!(way_of_scoring) options value=way /></Block> }
}
