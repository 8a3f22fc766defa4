//! Installs what is missing, or says what to install.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::WASM;

pub const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

pub fn wasm_target(sh: &Shell) -> Result<()> {
    let libraries = cmd!(sh, "rustc --print target-libdir --target {WASM}").read()?;
    if !Path::new(&libraries).exists() {
        let missing = format!("Rust's {WASM} target is missing, and rustup could not add it");
        cmd!(sh, "rustup target add {WASM}").run().context(missing)?;
    }
    Ok(())
}

pub fn rust_linters(sh: &Shell) -> Result<()> {
    for (command, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if cmd!(sh, "cargo {command} --version").ignore_stderr().read().is_err() {
            let missing = format!("{component} is missing, and rustup could not add it");
            cmd!(sh, "rustup component add {component}").run().context(missing)?;
        }
    }
    Ok(())
}

pub fn npm_packages(sh: &Shell) -> Result<()> {
    let version = cmd!(sh, "node --version").read().context("Install Node.js 20 or later")?;
    let major = version.trim_start_matches('v').split('.').next().and_then(|it| it.parse().ok());
    ensure!(major >= Some(20), "Node.js is {version}. Install 20 or later");

    let _in_www = sh.push_dir("www");
    let (wanted, stamp) = (sh.read_file("package-lock.json")?, "node_modules/.installed-lock");
    if sh.read_file(stamp).ok().as_ref() != Some(&wanted) {
        let failed = "npm could not install the page's packages. Is this computer online?";
        cmd!(sh, "{NPM} ci --no-audit --no-fund").run().context(failed)?;
        sh.write_file(stamp, wanted)?;
    }
    Ok(())
}

/// Points `CHROMIUM` at an installed browser, or else has Playwright fetch its own.
pub fn chromium(sh: &Shell) -> Result<()> {
    if !find_browser(sh, "CHROMIUM", &["chromium", "chromium-browser", "google-chrome"]) {
        let _in_www = sh.push_dir("www");
        let fetch = cmd!(sh, "{NPM} exec playwright install chromium");
        fetch.run().context(no_browser("Chromium"))?;
    }
    Ok(())
}

/// Points `FIREFOX` at an installed browser, or else at one that Puppeteer fetches.
pub fn firefox(sh: &Shell) -> Result<()> {
    if !find_browser(sh, "FIREFOX", &["firefox", "firefox-esr"]) {
        let (folder, format) = (sh.current_dir().join("target/browsers"), "{{path}}");
        let _in_www = sh.push_dir("www");
        let fetch = cmd!(sh, "{NPM} exec -- browsers install firefox@stable --path {folder}");
        let path = fetch.args(["--format", format]).read().context(no_browser("Firefox"))?;
        sh.set_var("FIREFOX", path);
    }
    Ok(())
}

fn find_browser(sh: &Shell, variable: &str, programs: &[&str]) -> bool {
    let installed = || programs.iter().find_map(on_path);
    let found = sh.var_os(variable).map(PathBuf::from).or_else(installed);
    found.inspect(|browser| sh.set_var(variable, browser)).is_some()
}

fn no_browser(name: &str) -> String {
    format!(
        "No {name} was found, and none could be downloaded. \
         Install it, and put it on PATH or its full path in {}",
        name.to_uppercase()
    )
}

fn on_path(program: &&str) -> Option<PathBuf> {
    let folders = std::env::var_os("PATH")?;
    std::env::split_paths(&folders).map(|folder| folder.join(program)).find(|path| path.is_file())
}
