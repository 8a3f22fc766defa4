//! Compiles the crate to wasm, and writes its bindings.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

use crate::WASM;

const GENERATED: &str = "www/generated";

/// Each module's place in [`GENERATED`], and its features. Other programs get everything in one.
/// The page starts on the core, and unpacks the reader when a file comes.
const MODULES: [(&str, &str); 3] =
    [("logit_lab", "engine,reader"), ("page/reader", "reader"), ("page/core", "engine")];

/// What the modules are made from.
const SOURCES: [&str; 5] = ["src", "Cargo.toml", "Cargo.lock", ".cargo", "xtask/src/wasm.rs"];

/// One module with everything in it, which the page then uses for everything.
pub fn build_quickly(sh: &Shell) -> Result<()> {
    sh.remove_path(GENERATED)?;
    cmd!(sh, "cargo build --lib --release --target {WASM}").run()?;
    bind(sh, "release", "logit_lab")
}

pub fn build_to_ship(sh: &Shell) -> Result<()> {
    // Cargo keeps one module at a time, so by itself it would compile all three again.
    let (wanted, stamp) = (fingerprint(sh)?, Path::new(GENERATED).join("page/.built-from"));
    if sh.read_file(&stamp).is_ok_and(|built| built == wanted) {
        return Ok(());
    }
    sh.remove_path(GENERATED)?;
    for (module, features) in MODULES {
        compile_to_ship(sh, &["--no-default-features", "--features", features])?;
        bind(sh, "ship", module)?;
    }
    Ok(sh.write_file(stamp, wanted)?)
}

pub fn build_loss_bench(sh: &Shell) -> Result<()> {
    compile_to_ship(sh, &["--package", "loss-bench"])
}

fn compile_to_ship(sh: &Shell, what: &[&str]) -> Result<()> {
    // Cargo optimises across crates only if no rlib is wanted too.
    let cargo = cmd!(sh, "cargo rustc --lib --crate-type cdylib --profile ship --target {WASM}");
    Ok(cargo.args(what).args(["--config", &path_remapping(sh)?]).run()?)
}

fn fingerprint(sh: &Shell) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    cmd!(sh, "rustc --version").read()?.hash(&mut hasher);
    let mut unread = Vec::from(SOURCES.map(|source| sh.current_dir().join(source)));
    while let Some(path) = unread.pop() {
        if path.is_dir() {
            unread.extend(sh.read_dir(path)?);
        } else {
            (sh.read_binary_file(&path)?, path).hash(&mut hasher);
        }
    }
    Ok(hasher.finish().to_string())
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
    let compiled = crate::target_folder(sh).join(WASM).join(profile).join("logit_lab.wasm");
    let (folder, name) = module.split_once('/').unwrap_or(("", module));
    Bindgen::new()
        .input_path(compiled)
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
