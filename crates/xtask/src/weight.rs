//! What a first visit downloads, gzipped.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use flate2::{Compression, write::GzEncoder};

use crate::release::SERVICE_WORKER;

/// The most that may have to arrive before a board can be played.
const MOST_KB: usize = 410;
/// The programs that the page asks for once it is on screen: on a slow line `starter`, then one of the two
/// whole workers, and `study` when a tab needs it. A browser test plays with them held back.
pub const LATER: [&str; 4] = ["starter", "worker", "simd", "study"];

pub fn check(site: &Path) -> Result<()> {
    let mut names: Vec<String> =
        fs::read_dir(site)?.flatten().filter_map(|it| it.file_name().into_string().ok()).collect();
    // The licences are never fetched.
    names.retain(|name| site.join(name).is_file() && !name.ends_with(".txt"));
    names.sort();
    let (later, first): (Vec<_>, Vec<_>) = names.iter().partition(|name| {
        LATER.iter().any(|start| name.starts_with(start))
            || *name == SERVICE_WORKER
            || name.ends_with(".woff2")
    });

    let playable = weigh(site, &first)?;
    print(playable, &format!("= a first visit, until a board is playable (limit: {MOST_KB} KB)"));
    weigh(site, &later)?;
    ensure!(playable <= MOST_KB * 1000, "a first visit weighs more than {MOST_KB} KB");
    Ok(())
}

fn weigh(site: &Path, names: &[&String]) -> Result<usize> {
    let mut total = 0;
    for name in names {
        let mut zipper = GzEncoder::new(Vec::new(), Compression::default());
        zipper.write_all(&fs::read(site.join(name))?)?;
        let bytes = zipper.finish()?.len();
        print(bytes, &format!("  {name}"));
        total += bytes;
    }
    Ok(total)
}

fn print(bytes: usize, what: &str) {
    println!("{:>7.1} KB gzipped {what}", bytes as f64 / 1000.0);
}
