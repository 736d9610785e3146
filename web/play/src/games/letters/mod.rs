//! Letters on the page.

mod claim;
mod tiles;
mod word_list;
pub mod words;

use plyground_engine::letters::Letters;
use plyground_engine::{Record, Rules};
use plyground_words::{Lang, say};
use yew::{Html, classes, html};

use crate::listing::Listing;
use crate::presented::{Presented, Standing};
use crate::scene::{Prompt, Scene};
use crate::surface::Surface;

pub static LISTING: Listing = Listing {
    name: Letters::NAME,
    route: Letters::NAME,
    title: |lang| say!(lang, "Letters"),
    tagline: words::tagline,
    picture: tiles::picture,
    presets: words::presets,
    fields: words::fields,
    surface: Surface::Slate,
    contest: Some(&words::CONTEST),
};

impl Presented for Record<Letters> {
    fn listing(&self) -> &'static Listing {
        &LISTING
    }

    fn board(&self, scene: &Scene) -> Html {
        html! {
            <div class={classes!("letters-table", scene.narrow())}>
                {tiles::view(self, scene)}
                {word_list::view(self, scene)}
            </div>
        }
    }

    fn miniature(&self, scene: &Scene) -> Html {
        tiles::view(self, scene)
    }

    fn how_to_play(&self, lang: Lang) -> Vec<(Html, String)> {
        tiles::illustrations().into_iter().zip(words::rules(lang)).collect()
    }

    fn goal(&self, lang: Lang) -> String {
        words::goal(lang)
    }

    fn prompt(&self, scene: &Scene) -> Prompt {
        words::prompt(self, scene).into()
    }

    fn advice(&self, played: &str, lang: Lang) -> String {
        words::advice(played, lang)
    }

    fn narration(&self, player: &str, lang: Lang) -> Option<String> {
        Some(words::narration(self.last_move()?.1, player, lang))
    }

    fn ending(&self, lang: Lang) -> String {
        words::ending(self, lang)
    }

    fn standing(&self, seat: usize) -> Option<Standing> {
        Some(Standing::Points(self.rules().score(self.position(), seat)))
    }
}
