//! Line drawings for buttons.

use leptos::prelude::*;

#[derive(Clone, Copy)]
pub enum Icon {
    Back,
    Clock,
    Close,
    Forward,
    Menu,
    Minus,
    Peak,
    Pencil,
    Plus,
    Redo,
    Reset,
    Share,
    Sheet,
    Undo,
}

#[component]
pub fn Drawing(icon: Icon) -> impl IntoView {
    let path = match icon {
        Icon::Back => "M15 5l-7 7 7 7",
        Icon::Clock => "M12 4a8 8 0 100 16 8 8 0 000-16zM12 8v4l3 2",
        Icon::Close => "M6 6l12 12M18 6L6 18",
        Icon::Forward => "M9 5l7 7-7 7",
        Icon::Menu => "M4 6h16M4 12h16M4 18h16",
        Icon::Minus => "M6 12h12",
        Icon::Peak => "M6 20v-5M12 20V4M18 20v-8",
        Icon::Pencil => "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
        Icon::Plus => "M6 12h12M12 6v12",
        Icon::Redo => "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h3",
        Icon::Reset => "M5 7h14M10 4h4M7 7l1 13h8l1-13",
        Icon::Share => "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
        Icon::Sheet => "M5 4h14v16H5zM5 9h14M12 4v16",
        Icon::Undo => "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3",
    };

    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=path />
        </svg>
    }
}
