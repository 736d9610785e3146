//! A picture of every screen, to look through.

use anyhow::Result;

use crate::process::{command, finish};
use crate::{browsers, site, tools};

#[derive(clap::Args)]
pub struct Options {
    /// Only the screens whose link holds this
    #[arg(default_value = "")]
    only: String,
    /// In the dark theme
    #[arg(long)]
    dark: bool,
}

pub fn make(Options { only, dark }: &Options) -> Result<()> {
    tools::node_packages()?;
    let browser = browsers::chromium()?;
    site::build()?;
    let (line, theme) =
        ("npx playwright test --config tests/gallery", if *dark { "dark" } else { "light" });
    finish(command(line).envs(browser).env("GALLERY_ONLY", only).env("GALLERY_THEME", theme), line)
}
