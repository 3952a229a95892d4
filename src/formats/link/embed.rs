//! The HTML that puts a view in someone's blog.

use std::net::Ipv4Addr;

use super::{Embed, Key, Link, Theme};

/// What an embedded page needs, and no more. Popups are for its link to the full page, and
/// downloads for its picture.
const SANDBOX: &str =
    "allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox allow-downloads";
const PAGE: &str = "index.html";
/// The ends of names that no public host has.
const LOCAL_ENDS: [&str; 6] = [
    ".local",
    ".localhost",
    ".lan",
    ".internal",
    ".home.arpa",
    ".test",
];

/// What a frame shows, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    link: Link,
    embed: Embed,
    /// `None` follows the reader's.
    theme: Option<Theme>,
    /// Its author's, which is that of the post round it.
    language: &'static str,
}

impl Frame {
    pub fn new(link: &Link, embed: Embed, theme: Option<Theme>, language: &'static str) -> Self {
        Self {
            link: link.clone().with(Key::Kept, ""),
            embed,
            theme,
            language,
        }
    }

    /// A puzzle's frame as it is once the answer is out.
    pub fn answered(&self) -> Option<Self> {
        self.link.is_puzzle().then(|| Self {
            link: self.link.clone().with(Key::Answer, "1"),
            ..*self
        })
    }

    pub fn query(&self) -> String {
        self.link
            .shown_as(Some(self.embed), self.theme, Some(self.language))
    }
}

/// Where a copy of the site is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site {
    /// The address of its folder, ending in a slash.
    folder: String,
    /// Whether the page was named, as it must be on a host with no directory index.
    names_page: bool,
}

impl Site {
    /// Reads an address as it is pasted or typed. `None` if it is not one of the web.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().split(['?', '#']).next()?;
        let (scheme, rest) = text.split_once("://").unwrap_or(("https", text));
        let scheme = ["https", "http"]
            .into_iter()
            .find(|known| known.eq_ignore_ascii_case(scheme))?;

        let path = rest
            .strip_suffix(PAGE)
            .unwrap_or(rest)
            .trim_end_matches('/');
        let site = Self {
            folder: format!("{scheme}://{path}/"),
            names_page: rest.ends_with(PAGE),
        };

        let port = path.split('/').next()?.get(site.host().len()..)?;
        let is_sound = !site.host().is_empty()
            && !path.contains(char::is_whitespace)
            && port
                .bytes()
                .all(|byte| byte == b':' || byte.is_ascii_digit());
        is_sound.then_some(site)
    }

    /// Whether only this machine or its own network can reach the site.
    pub fn is_local(&self) -> bool {
        let host = self.host().to_ascii_lowercase();
        if let Some(ipv6) = host.strip_prefix('[') {
            // Public IPv6 addresses start with 2 or 3.
            return !ipv6.starts_with(['2', '3']);
        }

        let is_private = |ip: Ipv4Addr| {
            ip.is_loopback() || ip.is_private() || ip.is_link_local() || ip.is_unspecified()
        };
        !host.contains('.')
            || host.parse().is_ok_and(is_private)
            || LOCAL_ENDS.iter().any(|end| host.ends_with(end))
    }

    /// The HTML of a frame. With `fitting`, a script follows that keeps it as tall as its content.
    pub fn snippet(&self, frame: &Frame, title: &str, height: u32, fitting: bool) -> String {
        let folder = escaped(&self.folder);
        let page = if self.names_page { PAGE } else { "" };

        let mut snippet = format!(
            "<iframe src=\"{folder}{page}{}\" title=\"{}\" height=\"{height}\" loading=\"lazy\" \
             style=\"width:100%;max-width:480px;border:0;border-radius:16px\" \
             sandbox=\"{SANDBOX}\" allow=\"clipboard-write; web-share\"></iframe>",
            escaped(&frame.query()),
            escaped(title),
        );
        if fitting {
            snippet += &format!("\n<script src=\"{folder}embed.js\" async></script>");
        }
        snippet
    }

    fn host(&self) -> &str {
        let authority = self.folder.split('/').nth(2).unwrap_or_default();
        let end = authority
            .find(']')
            .map(|bracket| bracket + 1)
            .or(authority.find(':'));
        &authority[..end.unwrap_or(authority.len())]
    }
}

/// `text` as the value of a quoted attribute.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('"', "&quot;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}
