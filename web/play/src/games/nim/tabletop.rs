//! What the matches and the number track are both drawn from.

use plyground_engine::nim::{Move, Nim, Theory};
use plyground_engine::{Game, Record, Rules};
use plyground_model::games::nim::{NimDraft, legal};
use plyground_ui::svg::{self, Point, all, circle, group, path};
use plyground_ui::{Button, seat_class};
use plyground_words::say;
use yew::prelude::*;

use super::layout::is_bundled;
use super::words;
use crate::scene::Scene;

const MOST_BUTTONS: usize = 4;

pub struct Tabletop<'a> {
    pub record: &'a Record<Nim>,
    pub scene: &'a Scene<'a>,
    pub draft: NimDraft,
    /// The move that is pointed at, begun or hinted.
    pub preview: Option<Move>,
    pub secret: Option<&'a Theory>,
}

impl Tabletop<'_> {
    /// Whether a move wins, if it is legal and the secret is shown.
    fn wins(&self, played: Move) -> Option<bool> {
        let next = self.record.rules().try_play(self.record.position(), played).ok()?;
        Some(!self.secret?.is_won(&next))
    }

    /// The part of the board that plays a move. The secret's tick or cross goes at `mark_at`.
    pub fn target(&self, played: Move, drawing: Html, mark_at: Point) -> Html {
        let (nim, lang, wins) = (self.record.rules(), self.scene.lang, self.wins(played));
        let pick = if played.amount > 0 { nim.print_move(played) } else { String::new() };
        let is_offered = self.scene.active && legal(self.record, &pick).is_some();
        let name = is_offered.then(|| words::take(nim, played, lang) + &words::verdict(wins, lang));
        svg::target(pick, name, all([drawing, all(wins.map(|wins| mark(wins, mark_at)))]))
    }

    /// The move that took a match, counted from 1, and its seat.
    pub fn taker(&self, heap: usize, index: u32) -> (usize, usize) {
        let positions = &self.record.positions()[..=self.record.cursor()];
        let after = positions.partition_point(|position| position.heap(heap) > index);
        (after, self.record.rules().turn(&positions[after - 1]))
    }

    /// A button for each move where there are few; otherwise one for the move being put together.
    pub fn buttons(&self) -> Html {
        let (record, nim, scene) = (self.record, self.record.rules(), self.scene);
        let take = |played| {
            let pick = nim.print_move(played);
            let is_chosen = self.draft.to_string() == pick || scene.hint == Some(&pick);
            let mut button = Button::new(words::take(nim, played, scene.lang));
            if let Some(wins) = self.wins(played) {
                button = button.picture(svg::picture([-20, -20, 40, 40], mark(wins, (0, 0))));
            }
            button
                .class(if is_chosen { "primary chosen" } else { "primary" })
                .enabled(scene.active && legal(record, &pick).is_some())
                .picking(&pick)
        };
        let usual: Vec<Move> = nim.moves(&nim.start()).take(MOST_BUTTONS + 1).collect();
        let bundle =
            self.draft.heap.and_then(|heap| nim.heaps().get(heap)).filter(|&&it| is_bundled(it));
        if bundle.is_some() {
            let label = say!(scene.lang, "How many?");
            html! {
                <>
                    <label>{label}<input inputmode="numeric" value={self.draft.amount.clone()}/></label>
                    {Button::new(say!(scene.lang, "Take")).class("primary")
                        .enabled(self.draft.as_move(nim).is_some()).picking(&self.draft.to_string())}
                </>
            }
        } else if nim.heaps().len() == 1 && usual.len() <= MOST_BUTTONS {
            all(usual.into_iter().map(take))
        } else {
            all(self.draft.legal_move(record).map(take))
        }
    }
}

/// The second player's marks have a shape of their own, as well as a colour.
pub fn seat_look(seat: usize) -> Classes {
    classes!(seat_class(seat), (seat == 1).then_some("second"))
}

fn mark(wins: bool, at: Point) -> Html {
    let (class, sign) =
        if wins { ("verdict wins", "M-9 0l6 7 12-14") } else { ("verdict", "M-7-7 7 7M7-7-7 7") };
    group(class, at, all([circle("", (0, 0), 18), path("", sign)]))
}
