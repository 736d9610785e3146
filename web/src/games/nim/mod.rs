//! Nim on the page.

mod board;
mod extras;
mod keys;
pub mod lab;
mod layout;
mod matches;
mod rounds;
mod study;
mod track;
mod words;

use plyground_engine::nim::{Move, Nim};
use plyground_engine::{Record, Rules};
use plyground_words::Lang;
use yew::Html;

use super::{GameInfo, Input, Intent, Opened, Presented, Prompt, Scene, position_after};

use crate::state::Tab;
use crate::ui::Ui;

pub static INFO: GameInfo = GameInfo {
    name: Nim::NAME,
    route: Nim::NAME,
    title: |_| "Nim".to_owned(),
    tagline: words::tagline,
    picture: matches::picture,
    presets: words::presets,
    fields: words::fields,
    tabs: &[Tab::Play, Tab::Review, Tab::Search, Tab::Compare, Tab::Machine, Tab::Simple],
    keys: keys::KEYS,
    help: Some(super::info::the_secret),
    study: &study::STUDY,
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
                "Backspace" => Some(Intent::draft(draft.get(..draft.len().checked_sub(1)?)?)),
                _ => typed(self, draft, key.parse::<char>().ok()?.to_ascii_lowercase()),
            },
        }
    }

    fn caption(&self, path: &[&str]) -> Vec<String> {
        let Some(position) = position_after(self, path) else { return Vec::new() };
        let heaps = (0..self.rules().heaps().len()).map(|heap| position.heap(heap).to_string());
        vec![format!("({})", heaps.collect::<Vec<_>>().join(" "))]
    }

    fn extras(&self, ui: &Ui) -> Option<Html> {
        Some(extras::view(ui, self))
    }

    fn how_to_play(&self, lang: Lang) -> Vec<(Html, String)> {
        matches::illustrations().into_iter().zip(words::rules(self.rules(), lang)).collect()
    }

    fn goal(&self, lang: Lang) -> String {
        words::goal(self.rules(), lang)
    }

    fn prompt(&self, scene: &Scene) -> Prompt {
        words::prompt(self, scene.draft, scene.lang).into()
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

/// A heap's letter, then digits. The move is played as soon as no further digit could follow.
fn typed(record: &Record<Nim>, draft: &str, key: char) -> Option<Intent> {
    let (nim, heaps) = (record.rules(), record.rules().heaps().len());
    if (0..heaps).any(|heap| Nim::heap_letter(heap) == key) {
        return Some(Intent::draft(key));
    }
    let begun =
        Some(draft).filter(|draft| draft.starts_with(|sign: char| sign.is_ascii_alphabetic()));
    let text = format!("{}{key}", begun.or((heaps == 1).then_some("a"))?);
    let Move { heap, amount } = nim.parse_move(&text).ok()?;
    let mut allowed = nim.amounts().up_to(nim.spare(record.position(), heap));
    let may_grow = allowed.any(|larger| larger / 10 >= amount);
    Some(if may_grow { Intent::draft(text) } else { Intent::play(text) })
}
