//! Blocks of text.

use tilepeg::link::{Key, Notice, Notices};

use crate::ui::dom::{El, div, el, p};

pub fn heading(text: &str) -> El {
    el("h2", "").text(text)
}

/// Something rarely needed, one tap away.
pub fn disclosure(summary: &str, open: bool, content: El) -> El {
    let details = el("details", "disclosure").child(el("summary", "").text(summary)).child(content);
    details.set("open", open.then_some(""));
    details
}

/// A message about input that was ignored or refused.
pub fn notice(text: &str) -> El {
    p("notice", text).attr("data-testid", "notice")
}

/// Something worth knowing about input that was used in full.
pub fn remark(text: &str) -> El {
    p("remark", text)
}

/// An offer that waits above the view.
pub fn banner(text: &str, action: El) -> El {
    div("banner spread").child(p("", text)).child(action)
}

/// The messages about some fields, or about all if `keys` is empty.
pub fn notices(all: impl Fn() -> Notices + 'static, keys: &'static [Key]) -> El {
    div("messages").attr("aria-live", "polite").live(move || messages(&all(), keys))
}

fn messages(all: &Notices, keys: &[Key]) -> Vec<El> {
    let message = |each: &Notice| if each.ignores_input { notice(&each.text) } else { remark(&each.text) };
    all.iter().filter(|each| keys.is_empty() || keys.contains(&each.key)).map(message).collect()
}

/// Named figures in a row.
pub fn facts(facts: &[(&str, String)]) -> El {
    let fact = |(name, figure): &(&str, String)| {
        div("").child(el("dt", "").text(name)).child(el("dd", "").text(figure))
    };
    el("dl", "facts").children(facts.iter().map(fact))
}

/// What to do in an empty view, with a button that fills in an example.
pub fn empty_state(advice: &str, example: El) -> El {
    div("empty").child(p("", advice)).child(example)
}
