//! Compiles the files of lang/, and tells the linker what the page's module needs.

mod keys;
mod messages;
#[path = "../src/wording/pattern.rs"]
mod pattern;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use messages::Messages;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=lang");
    let out = env::var("OUT_DIR")?;
    let out = Path::new(&out);

    let english = Messages::read(Path::new("lang/en.ftl"))?;
    fs::write(out.join("keys.rs"), keys::source(&english))?;
    for file in fs::read_dir("lang")? {
        let path = file?.path();
        if path.extension().is_none_or(|extension| extension != "ftl") {
            continue;
        }
        let patterns = Messages::read(&path)?.in_the_order_of(&english);
        let patterns = patterns.map_err(|fault| format!("{}: {fault}", path.display()))?;

        let compiled = out.join(path.file_name().unwrap_or_default());
        fs::write(
            compiled.with_extension("json"),
            serde_json::to_string(&patterns)?,
        )?;
    }

    // `wasm-split-cli` cuts the module into parts by its relocations.
    let is = |name, value: &str| env::var(name).is_ok_and(|set| set == value);
    if is("CARGO_CFG_TARGET_FAMILY", "wasm") && is("PROFILE", "release") {
        println!("cargo::rustc-link-arg-bin=tilepeg-web=--emit-relocs");
    }
    Ok(())
}
