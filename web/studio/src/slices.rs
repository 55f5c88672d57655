//! Long work, in slices between which the page draws and answers.

use oddboard::model::Millis;
use views::browser;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./platform.js")]
extern "C" {
    #[wasm_bindgen(js_name = afterOtherWork)]
    fn queue(work: JsValue);
}

const LENGTH: Millis = 40;

pub struct Slice {
    start: Millis,
}

impl Slice {
    pub fn begin() -> Self {
        Self { start: browser::now() }
    }

    pub fn has_time(&self) -> bool {
        browser::now().abs_diff(self.start) < LENGTH
    }
}

pub fn after_other_work(work: impl FnOnce() + 'static) {
    queue(Closure::once_into_js(work));
}
