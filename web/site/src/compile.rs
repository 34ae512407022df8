//! From a crate to a WebAssembly module and the JavaScript that binds it.

use std::{
    env,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use serde_json::Value;
use wasm_bindgen_cli_support::Bindgen;

use crate::{Error, assets::Files};

const TARGET: &str = "wasm32-unknown-unknown";
/// The profile, for any value that the environment does not give. Stripping would take away what
/// the binding needs.
const PROFILE: [(&str, &str); 6] = [
    ("INHERITS", "release"),
    ("OPT_LEVEL", "z"),
    ("LTO", "fat"),
    ("CODEGEN_UNITS", "1"),
    ("PANIC", "abort"),
    ("STRIP", "debuginfo"),
];

/// Builds the program, and returns where its module is.
pub fn module(package: Option<&str>, example: Option<&str>) -> Result<PathBuf, Error> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args([
        "build",
        "--profile=web",
        "--message-format=json-render-diagnostics",
        "--target",
        TARGET,
    ]);
    cargo.args(package.map(|name| format!("--package={name}")));
    cargo.args(example.map(|name| format!("--example={name}")));
    for (key, value) in PROFILE {
        let variable = format!("CARGO_PROFILE_WEB_{key}");
        cargo.env(&variable, env::var_os(&variable).unwrap_or(value.into()));
    }
    let output = cargo.stderr(Stdio::inherit()).output()?;
    if !output.status.success() {
        return Err(format!(
            "the build failed. If the target is missing, run: rustup target add {TARGET}"
        )
        .into());
    }
    let mut modules = Vec::new();
    for message in serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>() {
        modules.extend(message?["executable"].as_str().map(PathBuf::from));
    }
    match <[PathBuf; 1]>::try_from(modules) {
        Ok([module]) => Ok(module),
        Err(modules) => {
            Err(format!("the package has {} programs, and needs one", modules.len()).into())
        }
    }
}

/// `app.js` and `app.wasm`.
pub fn bind(module: &Path) -> Result<Files, Error> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("app").web(true)?;
    bindgen.remove_name_section(true).remove_producers_section(true);
    let mut output = bindgen.generate_output()?;
    let script = output.js().into();
    Ok(Files::from([("app.js", script), ("app.wasm", output.wasm_mut().emit_wasm())]))
}
