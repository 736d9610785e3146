//! What takes over once a tab other than Play is opened.

fn main() {
    plyground_study::start();
}
