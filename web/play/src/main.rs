//! What a first visit loads.

fn main() {
    plyground_play::start(None);
}
