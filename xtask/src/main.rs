//! Builds, serves, tests and measures the page. Each task first installs what it needs.

mod browsers;
mod python;
mod serve;
mod setup;
mod wasm;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

const WASM: &str = "wasm32-unknown-unknown";
const USAGE: &str = "\
cargo xtask build             write dist/index.html, and dist/python.js beside it
cargo xtask serve [--port N]  build, and serve the page on this computer
cargo xtask test              formatting, linters, types, Rust tests and browser tests
cargo xtask bench [ROW...]    measure the built page in Chromium, beside release 0.1.0

With --quick, each builds a larger page in a fraction of the time.";

fn main() -> Result<()> {
    let sh = Shell::new()?;
    sh.change_dir(Path::new(&sh.var("CARGO_MANIFEST_DIR")?).join(".."));
    let mut arguments: Vec<String> = std::env::args().skip(1).collect();
    let quick = arguments.extract_if(.., |it| it == "--quick").count() > 0;
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["build"] => build(&sh, quick),
        ["serve"] => build(&sh, quick).and_then(|()| serve::serve(&sh, None)),
        ["serve", "--port", port] => {
            let Ok(port) = port.parse() else { bail!("{port} is not a port number") };
            build(&sh, quick).and_then(|()| serve::serve(&sh, Some(port)))
        }
        ["test"] => test(&sh, quick),
        ["bench", ref rows @ ..] => bench(&sh, quick, rows),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("no such task. There are:\n{USAGE}"),
    }
}

fn build(sh: &Shell, quick: bool) -> Result<()> {
    setup::wasm_target(sh)?;
    setup::npm_packages(sh)?;
    if let Err(why) = python::numpy_wheel(sh) {
        eprintln!("{why}");
    }
    if quick { wasm::build_quickly(sh) } else { wasm::build_to_ship(sh) }?;
    npm_run(sh, "build", &[])
}

fn test(sh: &Shell, quick: bool) -> Result<()> {
    python::numpy_wheel(sh)?;
    build(sh, quick)?;
    setup::rust_linters(sh)?;
    setup::chromium(sh)?;
    setup::firefox(sh)?;
    let python = python::for_tests(sh)?;
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo clippy --workspace --all-targets -- -D warnings").run()?;
    cmd!(sh, "cargo clippy --lib --target {WASM} -- -D warnings").run()?;
    npm_run(sh, "lint", &[])?;
    npm_run(sh, "types", &[])?;
    python::lint(sh, &python)?;
    cmd!(sh, "cargo test").run()?;
    cmd!(sh, "cargo test --package xtask --profile xtask").run()?;
    npm_run(sh, "test", &[])
}

fn bench(sh: &Shell, quick: bool, rows: &[&str]) -> Result<()> {
    build(sh, quick)?;
    if rows.is_empty() || rows.contains(&"loss") {
        wasm::build_loss_bench(sh)?;
    }
    setup::chromium(sh)?;
    sh.set_var("CARGO_TARGET_DIR", target_folder(sh));
    npm_run(sh, "bench", rows)
}

fn target_folder(sh: &Shell) -> PathBuf {
    sh.current_dir().join(sh.var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

fn npm_run(sh: &Shell, script: &str, arguments: &[&str]) -> Result<()> {
    let (_in_www, npm) = (sh.push_dir("www"), setup::NPM);
    Ok(cmd!(sh, "{npm} run --silent {script} -- {arguments...}").run()?)
}
