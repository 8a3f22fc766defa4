//! A program outside the checkout trains through the packaged crate, and through its git URL.
//! It builds everything anew, so it runs only on request: `cargo test --test package -- --ignored`.

use std::path::Path;
use std::process::Command;
use std::{env, fs, process};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const BUILDS: &str = env!("CARGO_TARGET_TMPDIR");
const PACKAGE: &str = concat!("logit-lab-", env!("CARGO_PKG_VERSION"));

fn run(folder: &Path, program: &str, arguments: &[&str]) -> String {
    let mut command = Command::new(program);
    command.args(arguments).current_dir(folder).env("CARGO_TARGET_DIR", BUILDS);
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "builds every dependency again"]
fn the_example_runs_as_a_program_of_its_own() {
    let (root, outside) =
        (Path::new(ROOT), env::temp_dir().join(format!("train-{}", process::id())));
    fs::create_dir_all(outside.join("src")).unwrap();
    fs::copy(root.join("examples/train.rs"), outside.join("src/main.rs")).unwrap();
    run(root, env!("CARGO"), &["package", "--allow-dirty"]);
    run(&outside, "tar", &["-xzf", &format!("{BUILDS}/package/{PACKAGE}.crate")]);

    for source in [format!("path = '{PACKAGE}'"), format!("git = 'file://{ROOT}'")] {
        let package = "[package]\nname = 'train'\nedition = '2024'";
        let manifest = format!("{package}\n[dependencies]\nlogit-lab = {{ {source} }}");
        fs::write(outside.join("Cargo.toml"), manifest).unwrap();
        let printed = run(&outside, env!("CARGO"), &["run"]);
        assert!(printed.contains("weights: [15.0429, -0.2322]"), "{source}: {printed}");
    }
    fs::remove_dir_all(outside).unwrap();
}
