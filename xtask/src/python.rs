//! What the build and the tests need of Python, which they keep in an environment of their own.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::target_folder;

/// The platform of the Pyodide in www/package.json.
const PYODIDE: [&str; 4] = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"];
/// scikit-learn runs the exported scripts. The linters are pinned, so that a new rule stops no release.
const FOR_TESTS: [&str; 3] = ["scikit-learn<1.10", "ruff==0.17.8", "mypy==2.5.0"];

/// Downloads the NumPy that www/build/python.ts packs. pip holds it to its hash.
pub fn numpy_wheel(sh: &Shell) -> Result<()> {
    let (pins, wheels) = ("www/python/requirements.txt", "www/python/wheels");
    let (wanted, stamp) = (sh.read_file(pins)?, Path::new(wheels).join(".downloaded-for"));
    if sh.read_file(&stamp).ok().as_ref() == Some(&wanted) {
        return Ok(());
    }
    let python = with_modules(sh, "pip").map_or_else(|| new_environment(sh), Ok)?;
    let download = cmd!(sh, "{python} -m pip download --quiet --no-deps --only-binary=:all:");
    let pinned = ["--require-hashes", "--requirement", pins, "--dest", wheels];
    let failed = "pip could not download NumPy for dist/python.js. Is this computer online?";
    download.args(PYODIDE).args(pinned).run().context(failed)?;
    Ok(sh.write_file(stamp, wanted)?)
}

/// Also points `PYTHON` at it.
pub fn for_tests(sh: &Shell) -> Result<PathBuf> {
    let install = || {
        let python = new_environment(sh)?;
        let failed = "pip could not install scikit-learn, ruff and mypy. Is this computer online?";
        cmd!(sh, "{python} -m pip install --quiet {FOR_TESTS...}").run().context(failed)?;
        anyhow::Ok(python)
    };
    let python = with_modules(sh, "sklearn, ruff, mypy").map_or_else(install, Ok)?;
    sh.set_var("PYTHON", &python);
    Ok(python)
}

pub fn lint(sh: &Shell, python: &Path) -> Result<()> {
    let _in_python = sh.push_dir("www/python");
    // The scripts that write the fixtures are tests, so they need no types.
    let files = ["--config", "pyproject.toml", ".", "../../tests/fixtures"];
    cmd!(sh, "{python} -m ruff format --check {files...}").run()?;
    cmd!(sh, "{python} -m ruff check {files...}").run()?;
    Ok(cmd!(sh, "{python} -m mypy").run()?)
}

fn installed(sh: &Shell) -> PathBuf {
    let usual = if cfg!(windows) { "python" } else { "python3" };
    sh.var_os("PYTHON").unwrap_or(usual.into()).into()
}

fn own(sh: &Shell) -> PathBuf {
    let inside = if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" };
    target_folder(sh).join("python").join(inside)
}

fn with_modules(sh: &Shell, modules: &str) -> Option<PathBuf> {
    let import = format!("import {modules}");
    let will_do =
        |python: &PathBuf| cmd!(sh, "{python} -I -c {import}").ignore_stderr().read().is_ok();
    [installed(sh), own(sh)].into_iter().find(will_do)
}

fn new_environment(sh: &Shell) -> Result<PathBuf> {
    let (python, folder) = (installed(sh), target_folder(sh).join("python"));
    let missing = "Install Python 3 with its venv module, or put its full path in PYTHON";
    cmd!(sh, "{python} -m venv --clear {folder}").run().context(missing)?;
    Ok(own(sh))
}
