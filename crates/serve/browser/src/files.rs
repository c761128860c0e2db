//! The folder that the page has, whether on the user's disk or in the browser.

use crate::worker;
use ridotto_studio::Files;
use wasm_bindgen::JsValue;

pub(crate) struct BrowserFiles;

impl Files for BrowserFiles {
    fn names(&self, folder: &str, most: usize) -> Vec<String> {
        worker::names(folder, most)
    }

    fn read(&self, path: &str, most_bytes: u64) -> Result<Option<Vec<u8>>, String> {
        worker::read(path, most_bytes as f64).map_err(cause)
    }

    fn replace(&self, path: &str, bytes: &[u8]) -> Result<(), String> {
        worker::replace(path, bytes.to_vec()).map_err(cause)
    }
}

fn cause(refusal: JsValue) -> String {
    refusal.as_string().unwrap_or_default()
}
