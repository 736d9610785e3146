//! `cargo catalogues [LANGUAGE]`: lists in each catalogue what the code asks for, and nothing else.
//!
//! It stands apart from xtask, which cannot be compiled while one of its own messages is missing.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use plyground_catalogues::{Feature, features};

fn main() -> Result<()> {
    let features = features(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."));
    let files = features.iter().flat_map(Feature::catalogue_files);
    let known = files.filter_map(|file| Some(file.file_stem()?.to_str()?.to_owned()));
    let languages = Vec::from_iter(BTreeSet::from_iter(known.chain(std::env::args().skip(1))));
    features.iter().try_for_each(|feature| feature.update(&languages))
}
