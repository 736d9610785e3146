//! Letters on the page.

pub mod lab;
mod study;
mod tiles;
mod word_list;
mod words;

use plyground_engine::letters::Letters;
use plyground_engine::{Link, Record, Rules};
use plyground_words::{Lang, say};
use yew::{Html, html};

use super::{GameInfo, Input, Intent, Opened, Presented, Prompt, Scene, Standing};

use crate::state::Tab;

pub static INFO: GameInfo = GameInfo {
    name: Letters::NAME,
    route: Letters::NAME,
    title: |lang| say!(lang, "Letters"),
    tagline: words::tagline,
    picture: tiles::picture,
    presets: words::presets,
    fields: words::fields,
    tabs: &[Tab::Play, Tab::Review, Tab::Edit, Tab::Search, Tab::Compare],
    keys: &[],
    help: Some(super::info::the_secret),
    study: &study::STUDY,
    open: Opened::read::<Letters>,
};

/// A tile is named for its letter, which is also the key that takes it.
impl Presented for Record<Letters> {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn board(&self, scene: &Scene) -> Html {
        html! { <>{tiles::view(self, scene)}{word_list::view(self, scene)}</> }
    }

    fn react(&self, _draft: &str, input: &Input) -> Option<Intent> {
        let (Input::Press { name, .. } | Input::Key(name)) = input else { return None };
        self.rules().parse_move(name).ok().map(Intent::play)
    }

    fn miniature(&self, scene: &Scene) -> Option<Html> {
        Some(tiles::view(self, scene))
    }

    fn longest_game(&self) -> Option<usize> {
        Some(self.rules().left(self.position()).count())
    }

    fn caption(&self, path: &[&str]) -> Vec<String> {
        study::hands(self, path)
    }

    fn how_to_play(&self, lang: Lang) -> Vec<(Html, String)> {
        tiles::illustrations().into_iter().zip(words::rules(lang)).collect()
    }

    fn goal(&self, lang: Lang) -> String {
        words::goal(lang)
    }

    fn prompt(&self, scene: &Scene) -> Prompt {
        words::prompt(self, scene.lang).into()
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

    fn is_handmade(&self) -> bool {
        !self.rules().is_dealt()
    }

    /// A dealt game is dealt afresh; someone's own puzzle is played again.
    fn prepare_rematch(&self, link: &mut Link) {
        if self.rules().is_dealt() {
            link.remove("pile");
            link.remove("words");
            if link.get("lang").is_some() {
                link.remove("deck");
            }
        }
    }
}
