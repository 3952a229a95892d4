//! Light and dark colours.

use leptos::prelude::*;
use tilepeg::shell::link::Theme;

use crate::ui::browser::{profile, screen::media_matches};
use crate::ui::widgets::{Binding, Choice};

/// Which colours the page has.
#[derive(Clone, Copy)]
pub struct Appearance {
    /// The theme that the link asks for. It overrides the player's choice, and is not saved.
    pub linked: RwSignal<Option<Theme>>,
    /// The player's choice, or `None` for the system's.
    chosen: RwSignal<Option<Theme>>,
}

impl Appearance {
    pub fn start(linked: Option<Theme>) -> Self {
        let stored = || Theme::from_id(&profile::get().theme);
        let appearance = Self {
            linked: RwSignal::new(linked),
            chosen: RwSignal::new(stored()),
        };
        profile::on_restore(move || appearance.chosen.set(stored()));
        let prefers_dark = media_matches("(prefers-color-scheme: dark)");

        Effect::new(move || {
            let system = if prefers_dark.get() {
                Theme::Dark
            } else {
                Theme::Light
            };
            let theme = appearance.fixed().unwrap_or(system);
            if let Some(root) = document().document_element() {
                let _ = root.set_attribute("data-theme", theme.id());
            }
        });
        appearance
    }

    fn fixed(self) -> Option<Theme> {
        self.linked.get().or(self.chosen.get())
    }

    fn choose(self, theme: Option<Theme>) {
        self.linked.set(None);
        self.chosen.set(theme);
        profile::change(|profile| profile.theme = theme.map_or("", Theme::id).to_owned());
    }
}

#[component]
pub fn ThemeChoice(appearance: Appearance) -> impl IntoView {
    let options = vec![
        (None, "System"),
        (Some(Theme::Light), "Light"),
        (Some(Theme::Dark), "Dark"),
    ];
    let value = Binding::new(
        move || appearance.fixed(),
        move |theme| appearance.choose(theme),
    );

    view! { <Choice label="Theme" options value /> }
}
