//! Reading a puzzle from a file or from standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use plyground_engine::{Limit, decode};
use plyground_words::{Lang, explain};

pub fn read(path: Option<PathBuf>) -> Result<String, String> {
    let path = path.filter(|path| path.as_os_str() != "-");
    let bytes = match &path {
        Some(path) => File::open(path).and_then(up_to_the_limit),
        None => up_to_the_limit(io::stdin()),
    };
    let name = path.map_or("standard input".to_owned(), |path| path.display().to_string());
    let bytes = bytes.map_err(|error| format!("Cannot read {name}: {error}."))?;
    let text = decode(&bytes)
        .map_err(|error| format!("Cannot read {name}. {}", explain(&error, Lang::En)))?;
    match text.trim() {
        "" => Err(format!("There is no puzzle in {name}: it is empty.")),
        _ => Ok(text),
    }
}

/// One byte past the limit is enough to refuse a file, however long it is.
fn up_to_the_limit(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(Limit::Bytes.most() as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
