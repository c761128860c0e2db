//! What the worker's script does for the engine. `web/src/site/host.ts` describes each.

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    pub(crate) fn panicked(message: &str);

    #[wasm_bindgen(js_name = tell)]
    pub(crate) fn tell_text(text: &str);
    #[wasm_bindgen(js_name = tell)]
    pub(crate) fn tell_bytes(bytes: Vec<u8>);
    #[wasm_bindgen(suspending)]
    pub(crate) fn listen(milliseconds: f64) -> JsValue;

    pub(crate) fn order(batch: u32, scenario: &JsValue, seed: u64, run: u64, is_traced: bool);
    #[wasm_bindgen(suspending)]
    pub(crate) fn collect() -> Option<Vec<u8>>;

    #[wasm_bindgen(suspending)]
    pub(crate) fn names(folder: &str, most: usize) -> Vec<String>;
    #[wasm_bindgen(suspending, catch)]
    pub(crate) fn read(path: &str, most_bytes: f64) -> Result<Option<Vec<u8>>, JsValue>;
    #[wasm_bindgen(suspending, catch)]
    pub(crate) fn replace(path: &str, bytes: Vec<u8>) -> Result<(), JsValue>;
}
