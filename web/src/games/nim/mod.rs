//! Nim on the page.

mod board;
mod layout;
mod words;

use plyground_engine::nim::{Move, Nim};
use plyground_engine::{Record, Rules};
use plyground_words::Lang;
use yew::Html;

use super::{GameInfo, Input, Intent, Opened, Presented, Prompt, Scene};

pub static INFO: GameInfo = GameInfo {
    name: Nim::NAME,
    title: |_| "Nim".to_owned(),
    tagline: words::tagline,
    picture: board::picture,
    presets: words::presets,
    fields: words::fields,
    open: Opened::read::<Nim>,
};

/// A match is named for the move that takes it and those after it, and a bundle for its heap.
/// The draft is a heap's letter, then the amount so far: `b` or `b12`.
impl Presented for Record<Nim> {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn board(&self, scene: &Scene) -> Html {
        board::view(self, scene)
    }

    fn react(&self, draft: &str, input: &Input) -> Option<Intent> {
        let nim = self.rules();
        match input {
            Input::Press { name, touch } => Some(match nim.parse_move(name) {
                Err(_) => Intent::draft(name),
                // The first tap shows what would go, and the second takes it.
                Ok(played) if *touch && name != draft => {
                    match nim.try_play(self.position(), played) {
                        Ok(_) => Intent::draft(name),
                        Err(fault) => Intent::refuse(fault),
                    }
                }
                Ok(_) => Intent::play(name),
            }),
            Input::Typed(amount) => Some(Intent::draft(format!("{}{amount}", draft.get(..1)?))),
            Input::Key(key) => match key.as_str() {
                "Enter" if !draft.is_empty() => Some(Intent::play(draft)),
                "Escape" => Some(Intent::draft("")),
                _ => nim.parse_move(key).is_ok().then(|| Intent::play(key)),
            },
        }
    }

    fn how_to_play(&self, lang: Lang) -> Vec<(Html, String)> {
        board::illustrations().into_iter().zip(words::rules(self.rules(), lang)).collect()
    }

    fn prompt(&self, scene: &Scene) -> Prompt {
        words::prompt(self, scene.lang).into()
    }

    fn advice(&self, played: &str, lang: Lang) -> String {
        let played = self.rules().parse_move(played);
        played.map(|played| words::advice(self.rules(), played, lang)).unwrap_or_default()
    }

    fn narration(&self, player: &str, lang: Lang) -> Option<String> {
        Some(words::narration(self.rules(), self.last_move()?.1, player, lang))
    }

    fn ending(&self, lang: Lang) -> String {
        words::ending(self, lang)
    }
}

/// The move that this text stands for, if it is legal now.
fn legal(record: &Record<Nim>, text: &str) -> Option<Move> {
    let played = record.rules().parse_move(text).ok()?;
    record.rules().try_play(record.position(), played).ok().map(|_| played)
}
