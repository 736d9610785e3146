//! The browsers that the tests drive. Each is named to them in an environment variable.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::process::{find, run};

/// If this is set, a browser that is missing is an error, where otherwise its tests are skipped.
const EVERY_BROWSER: &str = "PLYGROUND_EVERY_BROWSER";

/// The headless shell first: it runs the tests in two thirds of the time.
const CHROMIUMS: [&str; 5] =
    ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "msedge"];
const FIREFOXES: [&str; 4] = [
    "firefox",
    "firefox-esr",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    r"C:\Program Files\Mozilla Firefox\firefox.exe",
];

/// An environment variable, and the program that it names.
type Named = (&'static str, PathBuf);

fn look_for(variable: &'static str, names: &[&str]) -> Option<Named> {
    let chosen = env::var_os(variable).map(PathBuf::from);
    Some((variable, chosen.or_else(|| names.iter().copied().find_map(find))?))
}

/// `None` is Playwright's own, which is then installed.
pub fn chromium() -> Result<Option<Named>> {
    let found = look_for("PLYGROUND_BROWSER", &CHROMIUMS);
    if found.is_none() {
        run("npx playwright install chromium").context("install Chromium")?;
    }
    Ok(found)
}

pub fn all() -> Result<Vec<Named>> {
    let firefox = look_for("PLYGROUND_FIREFOX", &FIREFOXES);
    let webkit =
        look_for("PLYGROUND_WEBKIT", &["WebKitWebDriver"]).filter(|_| find("Xvfb").is_some());
    for (found, name, advice) in [
        (&firefox, "Firefox", "install it, or give its path in PLYGROUND_FIREFOX"),
        (&webkit, "WebKit", "on Debian or Ubuntu, install webkit2gtk-driver and xvfb"),
    ] {
        if found.is_none() {
            ensure!(env::var_os(EVERY_BROWSER).is_none(), "{name} is missing: {advice}");
            eprintln!("xtask: {name} is missing, so its tests will be skipped; {advice}");
        }
    }
    Ok([chromium()?, firefox, webkit].into_iter().flatten().collect())
}
