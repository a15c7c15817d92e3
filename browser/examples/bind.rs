//! `bind WASM FOLDER` writes the JavaScript that loads the compiled crate. As a library, wasm-bindgen has the version
//! in Cargo.lock, which must be that of its macros.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [wasm, folder] = &arguments[..] else { return Err("usage: bind WASM FOLDER".into()) };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name("touchmove").web(true)?.remove_name_section(true);
    Ok(bindgen.generate(folder)?)
}
