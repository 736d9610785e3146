//! Chinese Checkers on the page.

pub mod lab;

mod board;
mod extras;
mod keys;
mod star;
mod study;
mod words;

use plyground_engine::checkers::{Checkers, Hole, HoleSet, Move};
use plyground_engine::{Game, Link, Record, Rules};
use plyground_words::{Lang, say};
use yew::Html;

use super::{GameInfo, Input, Intent, Opened, Presented, Prompt, Scene, Standing};
use crate::state::Tab;
use crate::ui::{MILLIS_PER_HOP, Ui, svg};

pub static INFO: GameInfo = GameInfo {
    name: Checkers::NAME,
    route: Checkers::NAME,
    title: |lang| say!(lang, "Chinese Checkers"),
    tagline: words::tagline,
    picture: star::picture,
    presets: words::presets,
    fields: words::fields,
    tabs: &[Tab::Play, Tab::Review, Tab::Edit, Tab::Analyse, Tab::Search, Tab::Compare],
    keys: keys::KEYS,
    help: None,
    study: &study::STUDY,
    open: Opened::read::<Checkers>,
};

/// Targets are named for their holes. The draft is the hole of the piece that is picked up.
impl Presented for Record<Checkers> {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn board(&self, scene: &Scene) -> Html {
        board::view(self, scene, Html::default())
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
        star::illustrations().into_iter().zip(words::rules(self, lang)).collect()
    }

    fn goal(&self, lang: Lang) -> String {
        words::goal(lang)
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

    fn sketch(&self, path: &[&str]) -> Option<Link> {
        let (mut armies, mut last) = (armies(self), None);
        for played in path {
            if let Move::Piece { from, to } = self.rules().parse_move(played).ok()? {
                last = armies.iter().position(|army| army.contains(from));
                armies[last?] = armies[last?].moved(from, to);
            }
        }
        // After a reply by any of the others, the turn is back with the seat that searches.
        let is_reply = last != Some(self.turn());
        Some(set_up(self, &armies, (self.turn() + usize::from(!is_reply)) % armies.len()))
    }

    fn token(&self, seat: usize) -> Option<Html> {
        Some(svg::picture([-19, -19, 38, 38], star::marble(seat)))
    }

    fn extras(&self, ui: &Ui) -> Option<Html> {
        Some(extras::view(ui, self))
    }

    fn sequel(&self, lang: Lang) -> Option<(String, Link)> {
        let mut link = self.link();
        link.set("places", "yes");
        let goes_on = Record::<Checkers>::read(&link).ok()?.outcome().is_none();
        goes_on.then(|| (say!(lang, "Play on for places"), link))
    }

    fn standing(&self, seat: usize) -> Option<Standing> {
        if let Some(place) = self.position().place(seat) {
            return Some(Standing::Place(place));
        }
        let rows_left = |position| self.rules().rows_left(position, seat);
        let of = rows_left(&self.positions()[0]);
        Some(Standing::Progress { done: of.saturating_sub(rows_left(self.position())), of })
    }

    /// Only the game that was begun under the first release's rule goes on under it.
    fn prepare_rematch(&self, link: &mut Link) {
        link.remove("majority");
    }

    fn animation_millis(&self) -> u32 {
        last_route(self).len().saturating_sub(1).max(1) as u32 * MILLIS_PER_HOP
    }
}

fn armies(record: &Record<Checkers>) -> Vec<HoleSet> {
    (0..record.rules().players()).map(|seat| record.position().army(seat)).collect()
}

/// The same rules and seats, starting from these armies with this seat to move.
fn set_up(record: &Record<Checkers>, armies: &[HoleSet], first: usize) -> Link {
    let holes = |army: &HoleSet| army.map(|hole| hole.to_string()).collect::<Vec<_>>().join(",");
    let mut link = record.link();
    ["moves", "at"].into_iter().for_each(|key| link.remove(key));
    link.set("start", armies.iter().map(holes).collect::<Vec<_>>().join(";"));
    link.set("first", first + 1);
    record.prepare_rematch(&mut link);
    link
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
