//! Nim on the page.

mod board;
mod extras;
mod layout;
mod matches;
mod rounds;
mod tabletop;
mod track;
pub mod words;

use plyground_engine::nim::Nim;
use plyground_engine::{Record, Rules};
use plyground_words::Lang;
use yew::Html;

use crate::listing::Listing;
use crate::presented::Presented;
use crate::scene::{Prompt, Scene};
use crate::slots::Slots;
use crate::surface::Surface;

pub static LISTING: Listing = Listing {
    name: Nim::NAME,
    route: Nim::NAME,
    title: |_| "Nim".to_owned(),
    tagline: words::tagline,
    picture: matches::picture,
    presets: words::presets,
    fields: words::fields,
    surface: Surface::Felt,
    contest: Some(&words::CONTEST),
};

impl Presented for Record<Nim> {
    fn listing(&self) -> &'static Listing {
        &LISTING
    }

    fn board(&self, scene: &Scene) -> Html {
        board::view(self, scene)
    }

    fn how_to_play(&self, lang: Lang) -> Vec<(Html, String)> {
        matches::illustrations().into_iter().zip(words::rules(self.rules(), lang)).collect()
    }

    fn goal(&self, lang: Lang) -> String {
        words::goal(self.rules(), lang)
    }

    fn prompt(&self, scene: &Scene) -> Prompt {
        words::prompt(self, &scene.draft.get(), scene.lang).into()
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

    fn slots(&self) -> Slots<'_> {
        Slots { extras: Some(self), ..Slots::default() }
    }
}
