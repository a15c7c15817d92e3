//! Builds what goes into the binary besides code: the page, from a copy of `web/`, and for Windows the icon.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
    process::{Command, ExitCode},
};

const SOURCES: [&str; 7] =
    [".npmrc", "package.json", "package-lock.json", "tsconfig.json", "build.mjs", "bundling.mjs", "src"];

const ICON: &str = "packaging/touchmove.ico";

const WITHOUT_NODE: &str = "Touchmove's page is built with Node.js 20 or later and npm (https://nodejs.org). \
                            Install them, or build all but the page with --no-default-features.";

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows")
        && let Err(error) = add_icon()
    {
        println!("cargo::warning=The program gets no icon, since the resource compiler failed: {error}");
    }
    let (Some(_), Some(out_dir)) = (env::var_os("CARGO_FEATURE_PAGE"), env::var_os("OUT_DIR")) else {
        return ExitCode::SUCCESS;
    };
    match build_page(Path::new("web"), &PathBuf::from(out_dir).join("web")) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn add_icon() -> io::Result<()> {
    println!("cargo::rerun-if-changed={ICON}");
    let mut resource = winresource::WindowsResource::new();
    // The firewall asks about a program by its description.
    resource.set_icon(ICON).set("FileDescription", "Touchmove").set("ProductName", "Touchmove").compile()
}

fn build_page(web: &Path, copy: &Path) -> io::Result<()> {
    fs::create_dir_all(copy)?;
    for stale in ["src", "dist"].map(|folder| copy.join(folder)).iter().filter(|folder| folder.exists()) {
        fs::remove_dir_all(stale)?;
    }
    for source in SOURCES {
        println!("cargo::rerun-if-changed=web/{source}");
        copy_all(&web.join(source), &copy.join(source))?;
    }
    // A copy of the lock file that was last installed, so that a change to the page needs no network.
    let lock = fs::read(web.join("package-lock.json"))?;
    let installed = copy.join("node_modules/installed-lock.json");
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
        run(npm, &["ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"], copy)?;
        fs::write(installed, lock)?;
    }
    run("node", &["build.mjs"], copy)
}

fn copy_all(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_dir() {
        return fs::write(
            to,
            fs::read(from).map_err(|error| io::Error::other(format!("{}: {error}", from.display())))?,
        );
    }
    fs::create_dir_all(to)?;
    fs::read_dir(from)?
        .try_for_each(|entry| entry.and_then(|entry| copy_all(&entry.path(), &to.join(entry.file_name()))))
}

fn run(program: &str, arguments: &[&str], folder: &Path) -> io::Result<()> {
    let status = Command::new(program).args(arguments).current_dir(folder).stdout(io::stderr()).status();
    match status {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => {
            Err(io::Error::other(format!("`{program} {}` failed ({status}). {WITHOUT_NODE}", arguments.join(" "))))
        }
        Err(error) => Err(io::Error::other(format!("`{program}` could not be started ({error}). {WITHOUT_NODE}"))),
    }
}
