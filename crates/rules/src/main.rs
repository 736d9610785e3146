//! The rules inside a program's sandbox, where Python calls them.

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn answer(line: &str) -> String {
    use plyground_rules::Referee;
    use std::cell::RefCell;

    thread_local!(static REFEREE: RefCell<Referee> = RefCell::default());
    REFEREE.with_borrow_mut(|referee| referee.answer(line).to_string())
}

fn main() {}
