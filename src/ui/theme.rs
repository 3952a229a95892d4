//! Light and dark colours.

use leptos::prelude::*;
use tilepeg::link::Theme;

use super::dom::{El, effect, listen};

/// Which colours the page has.
#[derive(Clone, Copy)]
pub struct Appearance {
    /// The theme that the link asks for.
    pub linked: RwSignal<Option<Theme>>,
    /// The theme on the page. Charts follow it.
    pub applied: RwSignal<Theme>,
}

impl Appearance {
    pub fn start(linked: Option<Theme>) -> Self {
        let appearance = Self { linked: RwSignal::new(linked), applied: RwSignal::new(Theme::Light) };
        let system_change = Trigger::new();
        let prefers_dark = window().match_media("(prefers-color-scheme: dark)").ok().flatten();
        if let Some(query) = &prefers_dark {
            listen(query, "change", Box::new(move |_| system_change.notify()));
        }
        effect(move || {
            system_change.track();
            let system = if prefers_dark.as_ref().is_some_and(|query| query.matches()) {
                Theme::Dark
            } else {
                Theme::Light
            };
            let theme = appearance.linked.get().unwrap_or(system);
            if let Some(root) = document().document_element() {
                El::from(root).set("data-theme", Some(theme.id()));
            }
            appearance.applied.set(theme);
        });
        appearance
    }
}
