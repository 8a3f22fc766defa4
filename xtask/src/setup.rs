//! Installs what is missing, or says what to install.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::browsers::{Browser, CHROMIUM, FIREFOX};
use crate::{WASM, target_folder};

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
    if let Some(program) = CHROMIUM.find(sh) {
        sh.set_var(CHROMIUM.variable(), program);
        return Ok(());
    }
    let _in_www = sh.push_dir("www");
    cmd!(sh, "{NPM} exec playwright install chromium").run().context(no_browser(&CHROMIUM))
}

/// Points `FIREFOX` at an installed browser, or else at one that Puppeteer fetches.
pub fn firefox(sh: &Shell) -> Result<()> {
    let fetched = || {
        let (folder, format) = (target_folder(sh).join("browsers"), "{{path}}");
        let _in_www = sh.push_dir("www");
        let fetch = cmd!(sh, "{NPM} exec -- browsers install firefox@stable --path {folder}");
        fetch.args(["--format", format]).read().map(PathBuf::from).context(no_browser(&FIREFOX))
    };
    sh.set_var(FIREFOX.variable(), FIREFOX.find(sh).map_or_else(fetched, Ok)?);
    Ok(())
}

fn no_browser(browser: &Browser) -> String {
    format!(
        "No {} was found, and none could be downloaded. Install it, or put its full path in {}",
        browser.name,
        browser.variable()
    )
}
