//! `ridotto-bindings WASM FOLDER` does what the `wasm-bindgen` command would. Being in the
//! workspace, it is always of the version that the WebAssembly was built for.

use std::error::Error;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [wasm, folder] = &arguments[..] else {
        return Err("give a .wasm file, and a folder to write to".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name("engine").web(true)?.omit_default_module_path(true);
    Ok(bindgen.remove_name_section(true).generate(folder)?)
}
