//! Buttons.

use crate::ui::dom::{El, el, markup};

/// A button with no look of its own.
pub fn plain_button(class: &str) -> El {
    el("button", class).attr("type", "button")
}

pub fn button(text: &str, action: impl Fn() + 'static) -> El {
    plain_button("button").text(text).on_click(action)
}

/// A button for something that is seldom needed.
pub fn quiet_button(text: &str, action: impl Fn() + 'static) -> El {
    button(text, action).with_class("quiet")
}

pub fn icon_button(icon: Icon, label: &str, action: impl Fn() + 'static) -> El {
    icon.button(label).on_click(action)
}

#[derive(Clone, Copy)]
pub enum Icon {
    Close,
    Minus,
    Plus,
}

macro_rules! svg {
    ($path:literal) => {
        concat!(r#"<svg viewBox="0 0 24 24" aria-hidden="true"><path d=""#, $path, r#""/></svg>"#)
    };
}

impl Icon {
    fn button(self, label: &str) -> El {
        let drawing = match self {
            Self::Close => svg!("M6 6l12 12M18 6L6 18"),
            Self::Minus => svg!("M6 12h12"),
            Self::Plus => svg!("M6 12h12M12 6v12"),
        };
        plain_button("button icon-button").label(label).attr("title", label).child(markup("icon", drawing))
    }
}
