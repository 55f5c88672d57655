//! Files and the clipboard.

use gloo::file::Blob;
use js_sys::Uint8ClampedArray;
use oddboard::model::picture::{Drawing, WIDTH};
use oddboard::model::session::TextFile;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = saveBlob)]
    fn save_blob(name: &str, blob: &web_sys::Blob);
}

#[wasm_bindgen(raw_module = "./raster.js")]
extern "C" {
    /// Gives a `Blob`.
    #[wasm_bindgen(catch, js_name = pngOf)]
    async fn png_of(url: &str, width: u32, height: u32) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = pixelsOf)]
    async fn canvas_pixels_of(url: &str, width: u16, height: u16) -> Result<JsValue, JsValue>;
}

#[wasm_bindgen(raw_module = "./clipboard.js")]
extern "C" {
    /// Gives whether it did.
    #[wasm_bindgen(js_name = copyText)]
    async fn copy_text(text: &str) -> JsValue;
    #[wasm_bindgen(js_name = canShareText)]
    pub fn can_share() -> bool;
    #[wasm_bindgen(catch, js_name = shareText)]
    async fn share_text(text: &str) -> Result<JsValue, JsValue>;
}

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("The browser refused the clipboard. The text is selected: copy it yourself.")]
    ClipboardRefused,
    #[error("This browser could not turn the picture into pixels. Save an SVG.")]
    NoCanvas,
    #[error("This device would not share it. Copy it instead.")]
    SharingRefused,
}

pub fn download(file: &TextFile) {
    let blob = Blob::new_with_options(file.text.as_str(), Some(file.media_type));
    save_blob(&file.name, blob.as_ref());
}

/// `name` lacks its extension, here and below.
pub fn download_svg(name: &str, drawing: &Drawing) {
    let text = drawing.svg.clone();
    download(&TextFile { name: format!("{name}.svg"), media_type: "image/svg+xml", text });
}

pub async fn download_png(name: &str, drawing: &Drawing) -> Result<(), ExportError> {
    let png = png_of(&drawing.data_url(), WIDTH, drawing.height).await;
    save_blob(&format!("{name}.png"), png.map_err(|_| ExportError::NoCanvas)?.unchecked_ref());
    Ok(())
}

pub fn download_gif(name: &str, bytes: &[u8]) {
    let blob = Blob::new_with_options(bytes, Some("image/gif"));
    save_blob(&format!("{name}.gif"), blob.as_ref());
}

/// RGBA, at that width and height.
pub async fn pixels_of(drawing: &Drawing, size: (u16, u16)) -> Result<Vec<u8>, ExportError> {
    let pixels = canvas_pixels_of(&drawing.data_url(), size.0, size.1).await;
    Ok(pixels.map_err(|_| ExportError::NoCanvas)?.unchecked_into::<Uint8ClampedArray>().to_vec())
}

pub async fn copy(text: &str) -> Result<(), ExportError> {
    copy_text(text).await.is_truthy().then_some(()).ok_or(ExportError::ClipboardRefused)
}

/// Through the system's own sheet. It gives `false` if that was shut with nothing sent.
pub async fn share(text: &str) -> Result<bool, ExportError> {
    let answer = share_text(text).await.map_err(|_| ExportError::SharingRefused)?;
    Ok(answer.is_truthy())
}
