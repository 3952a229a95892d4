//! A link as a QR code.

use std::fmt::Write;

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};

/// A camera cannot read a finer one from a phone's screen. It holds 1,952 characters.
const FINEST: u8 = 32;
/// The blank modules that a reader needs on each side.
const MARGIN: i32 = 4;

/// `None` if the text is too long.
pub fn qr_code(text: &str) -> Option<impl IntoView + use<>> {
    let segments = QrSegment::make_segments(text);
    let code = QrCode::encode_segments_advanced(
        &segments,
        QrCodeEcc::Low,
        Version::MIN,
        Version::new(FINEST),
        None,
        true,
    )
    .ok()?;

    let mut modules = String::new();
    for (x, y) in itertools::iproduct!(0..code.size(), 0..code.size()) {
        if code.get_module(x, y) {
            write!(modules, "M{} {}h1v1h-1z", x + MARGIN, y + MARGIN).ok()?;
        }
    }

    let side = code.size() + 2 * MARGIN;
    Some(view! {
        <svg class="qr-code" viewBox=format!("0 0 {side} {side}") role="img" aria-label=t!(link_as_qr_code)>
            <path d=modules />
        </svg>
    })
}
