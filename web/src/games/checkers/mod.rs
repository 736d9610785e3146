//! Chinese Checkers on the page.

mod board;
mod star;
mod words;

use plyground_engine::checkers::{Checkers, Hole, Move};
use plyground_engine::{Game, Record, Rules};
use plyground_words::Lang;
use yew::Html;

use super::{GameInfo, Input, Intent, Opened, Presented, Prompt, Scene, Standing};
use crate::ui::MILLIS_PER_HOP;

pub static INFO: GameInfo = GameInfo {
    name: Checkers::NAME,
    title: |lang| lang.pick("Chinese Checkers", "Dames chinoises"),
    tagline: words::tagline,
    picture: star::picture,
    presets: words::presets,
    fields: words::fields,
    open: Opened::read::<Checkers>,
};

/// Targets are named for their holes. The draft is the hole of the piece that is picked up.
impl Presented for Record<Checkers> {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn board(&self, scene: &Scene) -> Html {
        board::view(self, scene)
    }

    fn react(&self, draft: &str, input: &Input) -> Option<Intent> {
        let name = match input {
            Input::Press { name, .. } => name,
            Input::Key(key) if key == "Escape" => "",
            _ => return None,
        };
        let is_own = |hole| self.position().army(self.turn()).contains(hole);
        Some(match Hole::parse(name) {
            _ if name == draft || name.is_empty() => Intent::draft(""),
            Ok(hole) if is_own(hole) => Intent::draft(name),
            Ok(_) => Intent::play(format!("{draft}-{name}")),
            Err(_) => Intent::play(name),
        })
    }

    fn how_to_play(&self, lang: Lang) -> Vec<(Html, String)> {
        star::illustrations().into_iter().zip(words::rules(&self.link(), lang)).collect()
    }

    fn prompt(&self, scene: &Scene) -> Prompt {
        words::prompt(self, scene).into()
    }

    fn advice(&self, played: &str, lang: Lang) -> String {
        self.rules()
            .parse_move(played)
            .map(|played| words::advice(played, lang))
            .unwrap_or_default()
    }

    fn narration(&self, player: &str, lang: Lang) -> Option<String> {
        Some(words::narration(self.last_move()?.1, player, lang))
    }

    fn ending(&self, lang: Lang) -> String {
        words::ending(self, lang)
    }

    fn standing(&self, seat: usize) -> Option<Standing> {
        let rows_left = |position| self.rules().rows_left(position, seat);
        let of = rows_left(&self.positions()[0]);
        Some(Standing::Progress { done: of.saturating_sub(rows_left(self.position())), of })
    }

    fn animation_millis(&self) -> u32 {
        last_route(self).len().saturating_sub(1).max(1) as u32 * MILLIS_PER_HOP
    }
}

/// Each hole that the last move touched.
fn last_route(record: &Record<Checkers>) -> Vec<Hole> {
    match record.last_move() {
        Some((before, Move::Piece { from, to })) => record.rules().route(before, from, to),
        _ => Vec::new(),
    }
}

/// The route to the ringed hole that is pointed at.
fn previewed_route(record: &Record<Checkers>, scene: &Scene) -> Option<Vec<Hole>> {
    let (from, to) = (Hole::parse(scene.draft).ok()?, Hole::parse(scene.pointed?).ok()?);
    let (game, position) = (record.rules(), record.position());
    game.destinations(position, from).contains(to).then(|| game.route(position, from, to))
}

fn must_pass(record: &Record<Checkers>) -> bool {
    record.rules().moves(record.position()).next() == Some(Move::Pass)
}
