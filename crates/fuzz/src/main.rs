//! Under cargo-fuzz, feeds the reader that `PLYGROUND_READER` names. Run plainly, it lays out each
//! reader's samples in a folder, for `cargo xtask fuzz`.
#![cfg_attr(fuzzing, no_main)]

use plyground_fuzz::READERS;

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let name = std::env::var("PLYGROUND_READER").unwrap_or_default();
    (READERS.iter().find(|reader| reader.name == name).expect("a reader's name").check)(bytes);
});

#[cfg(not(fuzzing))]
fn main() -> std::io::Result<()> {
    let corpus = std::path::PathBuf::from(std::env::args_os().nth(1).unwrap_or_default());
    for reader in READERS {
        let folder = corpus.join(reader.name);
        std::fs::create_dir_all(&folder)?;
        for (number, sample) in (reader.samples)().into_iter().enumerate() {
            std::fs::write(folder.join(format!("sample-{number}")), sample)?;
        }
    }
    Ok(())
}
