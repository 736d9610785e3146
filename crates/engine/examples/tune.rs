//! Tunes the evaluation of Chinese Checkers' `best`, and writes its weights into the source.

use plyground_engine::checkers::tuner;

fn main() -> std::io::Result<()> {
    let weights = tuner::run(&mut |round, moves| eprintln!("round {round}: {moves:.2} moves each"));
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/checkers/best/weights.rs"), weights)
}
