//! Builds, serves, tests and measures the page. Each task first installs what it needs.

mod serve;
mod setup;

use std::io::Write;
use std::path::Path;

use anyhow::{Result, bail};
use lzma_rust2::{CheckType, XzOptions, XzWriter};
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

const WASM: &str = "wasm32-unknown-unknown";
const PAGE: &str = "dist/index.html";
const USAGE: &str = "\
cargo xtask build             write dist/index.html
cargo xtask serve [--port N]  build, and serve the page on this computer
cargo xtask test              formatting, linters, types, Rust tests and browser tests
cargo xtask bench [ROW...]    measure the built page in Chromium";

fn main() -> Result<()> {
    let sh = Shell::new()?;
    sh.change_dir(Path::new(&sh.var("CARGO_MANIFEST_DIR")?).join(".."));
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["build"] => build(&sh),
        ["serve"] => build(&sh).and_then(|()| serve::serve(&sh, None)),
        ["serve", "--port", port] => {
            let Ok(port) = port.parse() else { bail!("{port} is not a port number") };
            build(&sh).and_then(|()| serve::serve(&sh, Some(port)))
        }
        ["test"] => test(&sh),
        ["bench", ref rows @ ..] => {
            build(&sh)?;
            setup::chromium(&sh)?;
            npm_run(&sh, "bench", rows)
        }
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("no such task. There are:\n{USAGE}"),
    }
}

fn build(sh: &Shell) -> Result<()> {
    setup::wasm_target(sh)?;
    setup::npm_packages(sh)?;
    cmd!(sh, "cargo build --lib --release --target {WASM}").run()?;
    let target = sh.var("CARGO_TARGET_DIR").unwrap_or_else(|_| "target".into());
    Bindgen::new()
        .input_path(sh.current_dir().join(target).join(WASM).join("release/logit_lab.wasm"))
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        // Lets the page start the module afresh after a trap.
        .reset_state_function(true)
        .generate(sh.current_dir().join("www/generated"))?;
    let wasm = sh.read_binary_file("www/generated/logit_lab_bg.wasm")?;
    sh.write_file("www/generated/logit_lab_bg.wasm.xz", xz(&wasm)?)?;
    npm_run(sh, "build", &[])
}

/// A quarter smaller than gzip makes it, which keeps the page within its size limit.
fn xz(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut options = XzOptions::with_preset(6);
    // The page's decoder sets this much memory aside, and knows only this checksum.
    options.lzma_options.dict_size = 2 << 20;
    options.set_check_sum_type(CheckType::Crc32);
    let mut writer = XzWriter::new(vec![], options)?;
    writer.write_all(bytes)?;
    Ok(writer.finish()?)
}

fn test(sh: &Shell) -> Result<()> {
    build(sh)?;
    setup::rust_linters(sh)?;
    setup::chromium(sh)?;
    setup::firefox(sh)?;
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo clippy --workspace --all-targets -- -D warnings").run()?;
    cmd!(sh, "cargo clippy --lib --target {WASM} -- -D warnings").run()?;
    npm_run(sh, "lint", &[])?;
    npm_run(sh, "types", &[])?;
    cmd!(sh, "cargo test").run()?;
    npm_run(sh, "test", &[])
}

fn npm_run(sh: &Shell, script: &str, arguments: &[&str]) -> Result<()> {
    let (_in_www, npm) = (sh.push_dir("www"), setup::NPM);
    Ok(cmd!(sh, "{npm} run --silent {script} -- {arguments...}").run()?)
}
