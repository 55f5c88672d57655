//! The functions of static/app/, for what gloo and web-sys do not cover.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./crash.js")]
extern "C" {
    #[wasm_bindgen(js_name = reportCrash)]
    pub fn report_crash(cause: &str, record: &str, address: &str);
}

#[wasm_bindgen(raw_module = "./platform.js")]
extern "C" {
    #[wasm_bindgen(js_name = isInstalledOnApple)]
    pub fn is_installed_on_apple() -> bool;
    #[wasm_bindgen(js_name = isUninstalledOnApple)]
    pub fn is_uninstalled_on_apple() -> bool;
    #[wasm_bindgen(js_name = canKeepAwake)]
    pub fn can_keep_awake() -> bool;
    #[wasm_bindgen(js_name = keepAwake)]
    pub fn keep_awake(is_wanted: bool);
    #[wasm_bindgen(js_name = toggleFullScreen)]
    pub fn toggle_full_screen();
    #[wasm_bindgen(js_name = askForLastingStorage)]
    pub fn ask_for_lasting_storage(may_prompt: bool);
    #[wasm_bindgen(js_name = warnOfUnsavedGames)]
    pub fn warn_of_unsaved_games(is_at_risk: bool);
    #[wasm_bindgen(js_name = holdInPage)]
    pub fn hold_in_page(key: &str, text: Option<&str>);
    #[wasm_bindgen(js_name = visitHeldInPage)]
    pub fn visit_held_in_page(visit: &mut dyn FnMut(String, String));
    #[wasm_bindgen(js_name = afterPaint)]
    pub fn after_paint(work: JsValue);
    #[wasm_bindgen(js_name = formatDate)]
    pub fn format_date(milliseconds: f64) -> String;
}

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    #[wasm_bindgen(js_name = unlockSound)]
    pub fn unlock_sound();
    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(name: &str);
}

#[wasm_bindgen(raw_module = "./offline.js")]
extern "C" {
    #[wasm_bindgen(js_name = keepOfflineCopy)]
    pub fn keep_offline_copy();
    /// In the element `#offline-state`.
    #[wasm_bindgen(js_name = showOfflineState)]
    pub fn show_offline_state();
}

#[wasm_bindgen(raw_module = "./translation.js")]
extern "C" {
    #[wasm_bindgen(js_name = watchForTranslation)]
    pub fn watch_for_translation();
}

#[wasm_bindgen(raw_module = "./pictures.js")]
extern "C" {
    #[wasm_bindgen(js_name = preparePile)]
    pub fn prepare_pile(slot: &str, pile: &str);
    #[wasm_bindgen(js_name = showPile)]
    pub fn show_pile(element: &web_sys::Element, slot: &str, pile: &str);
}
