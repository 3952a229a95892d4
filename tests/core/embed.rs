use tilepeg::formats::link::embed::{Frame, Site};
use tilepeg::formats::link::{Embed, Theme};

use crate::link;

#[test]
fn addresses_are_read_as_people_paste_them() {
    let clean = Site::parse("https://example.org/score/");
    for typed in [
        "example.org/score",
        " HTTPS://example.org/score/?view=word#top ",
    ] {
        assert_eq!(Site::parse(typed), clean, "{typed}");
    }
    for bad in [
        "",
        "https://",
        "javascript:alert(1)",
        "ftp://example.org",
        "my blog",
    ] {
        assert_eq!(Site::parse(bad), None, "{bad}");
    }
}

#[test]
fn local_addresses_are_told_from_public_ones() {
    let local = [
        "localhost:8080",
        "127.0.0.1",
        "192.168.1.9:80",
        "172.20.0.2",
        "10.0.0.1",
        "[::1]:80",
        "pi.local",
        "nas",
    ];
    let public = [
        "example.org",
        "172.32.0.1",
        "10.example.org",
        "localhost.example.org",
        "[2001:db8::1]",
    ];
    assert_eq!(
        local.map(|host| Site::parse(host).unwrap().is_local()),
        [true; 8]
    );
    assert_eq!(
        public.map(|host| Site::parse(host).unwrap().is_local()),
        [false; 5]
    );
}

#[test]
fn a_snippet_holds_typed_text_as_text() {
    let site = Site::parse("example.org/\"><b>").unwrap();
    let snippet = site.snippet(
        &Frame::new(&link("word=\"><script>"), Embed::Card, None, "de"),
        "\"><img>&",
        500,
        false,
    );
    assert_eq!(snippet.matches('<').count(), 2, "{snippet}");
    assert!(
        snippet.contains("title=\"&quot;&gt;&lt;img&gt;&amp;\" height=\"500\""),
        "{snippet}"
    );
}

#[test]
fn a_snippet_names_the_page_only_where_the_address_did() {
    let frame = Frame::new(&link("word=cat"), Embed::Card, None, "de");
    let snippet = |address| Site::parse(address).unwrap().snippet(&frame, "", 300, true);

    assert!(snippet("example.org/t").contains("https://example.org/t/?view=word"));
    assert!(
        snippet("example.org/t/index.html").contains("https://example.org/t/index.html?view=word")
    );
    assert!(snippet("example.org/t/index.html").contains("https://example.org/t/embed.js"));
}

#[test]
fn a_frame_leaves_out_compared_words() {
    let query = |text| Frame::new(&link(text), Embed::Calculator, Some(Theme::Dark), "de").query();
    assert_eq!(
        query("word=cat&keep=word%3Ddog&quiz=1"),
        "?view=word&word=cat&quiz=1&embed=1&theme=dark&lang=de"
    );
    assert_eq!(
        query("view=discard&throw=7C,9H"),
        "?view=discard&throw=7C,9H&embed=1&theme=dark&lang=de"
    );
}
