//! The browser: the functions of static/app/, and a few of its own.

use oddboard::referee::Rng;
use wasm_bindgen::prelude::*;
use web_sys::{Document, File, Window};

#[wasm_bindgen(raw_module = "./platform.js")]
extern "C" {
    pub fn download(name: &str, kind: &str, text: &str);
    #[wasm_bindgen(js_name = downloadPng)]
    fn save_png(name: &str, svg: &str, on_failure: JsValue);
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str, done: JsValue);
    #[wasm_bindgen(js_name = readFiles)]
    fn read_files(files: Vec<File>, done: JsValue);
    #[wasm_bindgen(js_name = keepAwake)]
    pub fn keep_awake(is_wanted: bool);
    #[wasm_bindgen(js_name = canGoFullScreen)]
    pub fn can_go_full_screen() -> bool;
    #[wasm_bindgen(js_name = toggleFullScreen)]
    pub fn toggle_full_screen();
    #[wasm_bindgen(js_name = askForLastingStorage)]
    pub fn ask_for_lasting_storage();
    #[wasm_bindgen(js_name = isUninstalledOnApple)]
    pub fn is_uninstalled_on_apple() -> bool;
    #[wasm_bindgen(js_name = isTouchDevice)]
    pub fn is_touch_device() -> bool;
    #[wasm_bindgen(js_name = formatDate)]
    pub fn format_date(milliseconds: f64) -> String;
    #[wasm_bindgen(js_name = watchInput)]
    pub fn watch_input();
    #[wasm_bindgen(js_name = wasTouched)]
    pub fn was_touched() -> bool;
    #[wasm_bindgen(js_name = tidyTable)]
    pub fn tidy_table();
    #[wasm_bindgen(js_name = reportCrash)]
    pub fn report_crash(cause: &str, record: &str, address: &str);
}

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(name: &str);
}

/// A JavaScript function that may be called once.
pub fn once(done: Box<dyn FnOnce(JsValue)>) -> JsValue {
    Closure::once_into_js(done)
}

/// Copies `text`, and reports the outcome in a sentence.
pub fn copy(text: &str, report: yew::Callback<String>) {
    let done = move |worked: JsValue| {
        report.emit(String::from(match (worked.is_truthy(), window().is_secure_context()) {
            (true, _) => "Copied.",
            (false, true) => "The browser refused the clipboard. Select the text and copy it.",
            (false, false) => "The clipboard needs HTTPS. Select the text and copy it.",
        }));
    };
    copy_text(text, once(Box::new(done)));
}

pub fn download_png(name: &str, svg: &str, report: yew::Callback<String>) {
    let on_failure =
        move |_| report.emit("This browser could not make a PNG. Save the SVG.".into());
    save_png(name, svg, once(Box::new(on_failure)));
}

/// Gives each file's bytes, or `None` for one that cannot be read.
pub fn read(files: Vec<File>, done: yew::Callback<Vec<Option<Vec<u8>>>>) {
    let bytes = |it: JsValue| it.dyn_into::<js_sys::Uint8Array>().ok().map(|it| it.to_vec());
    let done = move |all: JsValue| done.emit(js_sys::Array::from(&all).iter().map(bytes).collect());
    read_files(files, once(Box::new(done)));
}

pub fn window() -> Window {
    web_sys::window().expect("the page has a window")
}

pub fn document() -> Document {
    window().document().expect("the page has a document")
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub fn random() -> u64 {
    getrandom::u64().expect("every browser has a random source")
}

pub fn rng() -> Rng {
    Rng::new(random())
}

/// The app's own address, without a fragment.
pub fn home_url() -> String {
    let href = window().location().href().unwrap_or_default();
    href.split(['#', '?']).next().unwrap_or_default().trim_end_matches("index.html").into()
}

pub fn go_to(fragment: &str) {
    window().location().set_hash(fragment).ok();
}

/// Changes the address without opening it.
pub fn relabel(fragment: &str) {
    let replace = |history: web_sys::History| {
        history.replace_state_with_url(&JsValue::NULL, "", Some(fragment))
    };
    window().history().and_then(replace).ok();
}
