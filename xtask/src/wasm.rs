//! Compiles the crate to wasm, and writes its bindings.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

use crate::WASM;

pub const GENERATED: &str = "www/generated";

/// Each module's place in [`GENERATED`], and its features. Other programs get everything in one.
/// The page starts on the core, and unpacks the reader when a file comes.
const MODULES: [(&str, &str); 3] =
    [("page/core", "engine"), ("page/reader", "reader"), ("logit_lab", "engine,reader")];

/// One module with everything in it, which the page then uses for everything.
pub fn build_quickly(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo build --lib --release --target {WASM}").run()?;
    bind(sh, "release", "logit_lab")
}

pub fn build_to_ship(sh: &Shell) -> Result<()> {
    let remapping = path_remapping(sh)?;
    for (module, features) in MODULES {
        // Cargo optimises across crates only if no rlib is wanted too.
        cmd!(sh, "cargo rustc --lib --crate-type cdylib --profile ship --target {WASM}")
            .args(["--no-default-features", "--features", features, "--config", &remapping])
            // A module that leaves a feature out leaves some code unused.
            .args(["--", "--allow", "unused"])
            .run()?;
        bind(sh, "ship", module)?;
    }
    Ok(())
}

/// Panic messages name their source files, and so would name the builder's folders.
fn path_remapping(sh: &Shell) -> Result<String> {
    let usual = || std::env::home_dir().map(|home| home.join(".cargo"));
    let cargo = sh.var_os("CARGO_HOME").map(PathBuf::from).or_else(usual);
    let sources = cargo.context("Set CARGO_HOME")?.join("registry").join("src");
    let registries = sh.read_dir(sources)?.into_iter().map(|registry| (registry, "crates"));
    let rust = PathBuf::from(cmd!(sh, "rustc --print sysroot").read()?);
    let flags: Vec<String> = (registries.chain([(rust, "rust")]))
        .map(|(folder, name)| format!("--remap-path-prefix={}={name}", folder.display()))
        .collect();
    Ok(format!("target.{WASM}.rustflags={flags:?}"))
}

fn bind(sh: &Shell, profile: &str, module: &str) -> Result<()> {
    let target = sh.var("CARGO_TARGET_DIR").unwrap_or_else(|_| "target".into());
    let compiled = Path::new(&target).join(WASM).join(profile).join("logit_lab.wasm");
    let (folder, name) = module.split_once('/').unwrap_or(("", module));
    Bindgen::new()
        .input_path(sh.current_dir().join(compiled))
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        // Lets the page start the module afresh after a trap.
        .reset_state_function(true)
        .generate(sh.current_dir().join(GENERATED).join(folder))
}
