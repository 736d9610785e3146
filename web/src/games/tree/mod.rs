//! Trees on the page: any game, reduced to its shape and its leaves.

mod board;
mod edit;
mod keys;
mod outline;
mod practise;
mod words;

use plyground_engine::tree::Tree;
use plyground_engine::{Record, Rules};
use plyground_jobs::Depth;
use plyground_words::{Lang, say};
use yew::{Html, html};

use super::{GameInfo, Input, Intent, Opened, Presented, Prompt, Scene, Study};
use crate::state::Tab;
use crate::ui::Ui;
use outline::Outline;

pub use practise::{Answers, first_mistake};

pub static INFO: GameInfo = GameInfo {
    name: Tree::NAME,
    route: "tree?view=search",
    title: |lang| say!(lang, "Trees"),
    tagline: words::tagline,
    picture: board::picture,
    presets: words::presets,
    fields: words::fields,
    tabs: &[Tab::Play, Tab::Edit, Tab::Search, Tab::Compare, Tab::Practise],
    keys: keys::KEYS,
    help: None,
    study: &Study { depth: Depth::ToTheEnd, plus_sign: false, ..Study::USUAL },
    open: Opened::read::<Tree>,
};

pub fn lab(ui: Ui, tab: Tab) -> Option<Html> {
    match tab {
        Tab::Edit => Some(html! { <edit::Edit {ui}/> }),
        Tab::Practise => Some(html! { <practise::Practise {ui}/> }),
        _ => None,
    }
}

/// A child is named for its place, which is also the key that picks it.
impl Presented for Record<Tree> {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn board(&self, scene: &Scene) -> Html {
        board::view(self, scene)
    }

    fn miniature(&self, _scene: &Scene) -> Option<Html> {
        None
    }

    fn react(&self, _draft: &str, input: &Input) -> Option<Intent> {
        let (Input::Press { name, .. } | Input::Key(name)) = input else { return None };
        self.rules().parse_move(name).ok().map(|_| Intent::play(name))
    }

    fn how_to_play(&self, lang: Lang) -> Vec<(Html, String)> {
        board::illustrations().into_iter().zip(words::rules(lang)).collect()
    }

    fn goal(&self, lang: Lang) -> String {
        words::goal(lang)
    }

    fn prompt(&self, scene: &Scene) -> Prompt {
        words::prompt(self.turn(), scene.lang).into()
    }

    fn advice(&self, played: &str, lang: Lang) -> String {
        words::advice(played, lang)
    }

    fn narration(&self, player: &str, lang: Lang) -> Option<String> {
        Some(words::narration(self.last_move()?.1 + 1, player, lang))
    }

    fn ending(&self, lang: Lang) -> String {
        words::ending(self, lang)
    }

    fn is_handmade(&self) -> bool {
        let link = self.link();
        let nodes = link.get("nodes").unwrap_or_default();
        words::presets(Lang::En)
            .iter()
            .all(|preset| preset.query.strip_prefix("nodes=") != Some(nodes))
    }

    fn side_name(&self, seat: usize, _lang: Lang) -> String {
        ["MAX", "MIN"][seat].to_owned()
    }

    fn longest_game(&self) -> Option<usize> {
        Outline::of(&self.link())
            .items
            .iter()
            .map(|item| item.ply.saturating_sub(self.cursor()))
            .max()
    }
}
