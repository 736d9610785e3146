//! Trees on the page: any game, reduced to its shape and its leaves.

pub mod outline;
mod picture;
pub mod words;

use plyground_engine::search::{Evaluation, Side};
use plyground_engine::tree::Tree;
use plyground_engine::{Record, Rules};
use plyground_words::{Lang, say};
use yew::Html;

use crate::listing::Listing;
use crate::presented::Presented;
use crate::scene::{Prompt, Scene};
use crate::surface::Surface;

pub const ROUTE: &str = "tree?view=search";

pub fn title(lang: Lang) -> String {
    say!(lang, "Trees")
}

pub static LISTING: Listing = Listing {
    name: Tree::NAME,
    route: ROUTE,
    title,
    tagline: words::tagline,
    picture: picture::picture,
    presets: words::presets,
    fields: words::fields,
    surface: Surface::Bare,
    contest: None,
};

impl Presented for Record<Tree> {
    fn listing(&self) -> &'static Listing {
        &LISTING
    }

    fn board(&self, scene: &Scene) -> Html {
        picture::miniature(self, scene.lang)
    }

    fn how_to_play(&self, lang: Lang) -> Vec<(Html, String)> {
        picture::illustrations().into_iter().zip(words::rules(lang)).collect()
    }

    fn goal(&self, lang: Lang) -> String {
        words::goal(lang)
    }

    fn prompt(&self, scene: &Scene) -> Prompt {
        words::prompt(self.rules().chooser(self.position(), Side::Max), scene.lang).into()
    }

    fn advice(&self, played: &str, lang: Lang) -> String {
        words::advice(played, lang)
    }

    fn narration(&self, player: &str, lang: Lang) -> Option<String> {
        let (before, played) = self.last_move()?;
        Some(words::narration(self.rules().chooser(before, Side::Max), played + 1, player, lang))
    }

    fn ending(&self, lang: Lang) -> String {
        words::ending(self, lang)
    }

    fn side_name(&self, seat: usize, _lang: Lang) -> String {
        ["MAX", "MIN"][seat].to_owned()
    }
}
