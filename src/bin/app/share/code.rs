use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

use crate::ui::text;

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

pub fn qr_code(url: &str) -> Html {
    let Ok(code) = QrCode::encode_binary(url.as_bytes(), QrCodeEcc::Low) else {
        return text("p", "", "This game is too long for a QR code.");
    };
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            write!(path, "M{x} {y}h1v1H{x}z").ok();
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    html! {
        <svg class="qr" role="img" aria-label="QR code of the link" viewBox={format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}")}>
            <path d={path} />
        </svg>
    }
}
