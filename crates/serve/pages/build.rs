//! Builds the browser app inside `OUT_DIR`, and lists its files for `src/lib.rs` to embed.
//!
//! Without npm the build goes on with no app. `RIDOTTO_WEB=require` makes that an error, and
//! `RIDOTTO_WEB=skip` does not try.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

const LOCK: &str = "package-lock.json";
const SOURCES: [&str; 8] = [
    ".npmrc",
    "index.html",
    "package.json",
    LOCK,
    "play.html",
    "src",
    "tsconfig.json",
    "vite.config.ts",
];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed=RIDOTTO_WEB");
    let wish = env::var("RIDOTTO_WEB").unwrap_or_default();
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    remove(&out.join("app"))?;
    fs::create_dir(out.join("app"))?;
    let built = match wish.as_str() {
        "skip" => Ok(()),
        _ => build(Path::new("../../../web"), &out.join("web")),
    };
    match built {
        Err(error) if wish != "require" => {
            println!(
                "cargo::warning=building without the studio, which needs Node.js 20.19+, 22.13+ or 24+ and npm"
            );
            println!("cargo::warning={}", error.to_string().replace('\n', "\ncargo::warning="));
            // A path that never exists, so that the next build tries again.
            println!("cargo::rerun-if-changed={}", out.join("never").display());
        }
        outcome => outcome?,
    }
    fs::write(out.join("files.rs"), format!("&[{}]", file_list(&out.join("app"), "")?))
}

/// Rust source for each file below `folder`: its path after `prefix`, and its bytes.
fn file_list(folder: &Path, prefix: &str) -> io::Result<String> {
    let mut rows = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().display());
        rows.push(if entry.file_type()?.is_dir() {
            file_list(&entry.path(), &format!("{name}/"))?
        } else {
            format!("({name:?}, include_bytes!({:?})),\n", format!("app/{name}"))
        });
    }
    rows.sort();
    Ok(rows.concat())
}

fn build(web: &Path, workshop: &Path) -> io::Result<()> {
    fs::create_dir_all(workshop)?;
    for source in SOURCES {
        println!("cargo::rerun-if-changed={}", web.join(source).display());
        remove(&workshop.join(source))?;
        copy(&web.join(source), &workshop.join(source))?;
    }
    let (lock, installed) = (fs::read(web.join(LOCK))?, workshop.join("node_modules/.installed"));
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        npm(workshop, &["ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"])?;
        fs::write(installed, lock)?;
    }
    npm(workshop, &["run", "build", "--", "--outDir", "../app", "--emptyOutDir"])
}

fn npm(folder: &Path, arguments: &[&str]) -> io::Result<()> {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let output = Command::new(program)
        .args(arguments)
        .current_dir(folder)
        .output()
        .map_err(|error| io::Error::other(format!("npm cannot be run: {error}")))?;
    if output.status.success() {
        return Ok(());
    }
    let said = String::from_utf8_lossy(&output.stderr);
    Err(io::Error::other(format!("`npm {}` failed:\n{said}", arguments.join(" "))))
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    if from.is_file() {
        return fs::copy(from, to).map(drop);
    }
    fs::create_dir(to)?;
    fs::read_dir(from)?.try_for_each(|entry| {
        let name = entry?.file_name();
        copy(&from.join(&name), &to.join(&name))
    })
}

fn remove(path: &Path) -> io::Result<()> {
    match path.metadata() {
        Ok(found) if found.is_dir() => fs::remove_dir_all(path),
        Ok(_) => fs::remove_file(path),
        Err(_) => Ok(()),
    }
}
