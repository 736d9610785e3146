//! What a screen can send to someone else. docs/classroom.md describes each offer.

use plyground_engine::Link;

use crate::notation::Printed;
use crate::snapshot::Snapshot;
use crate::view::{By, Help, Tab, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Offer {
    /// The same game, exercise, puzzle or machine from its start, with none of the sender's answers.
    DoIt,
    /// The screen as it is.
    Look,
    /// The game, for someone else to play the next move and send it back.
    YourMove,
}

impl Offer {
    /// Those that suit a screen, the likeliest first.
    pub fn all(screen: &Snapshot) -> Vec<Self> {
        let (record, tab) = (&screen.record, screen.tab());
        let takes_turns = tab == Tab::Play
            && record.mover().is_some()
            && record.has_rules_of(&between_people(screen));
        let has_a_program = tab == Tab::Code && screen.view.code.program.is_some();
        let is_a_task = tab.is_an_exercise() && !has_a_program
            || tab == Tab::Edit
            || tab == Tab::Play && (record.has_a_secret() || screen.feat().is_some());
        let mut offers =
            if is_a_task { vec![Self::DoIt, Self::Look] } else { vec![Self::Look, Self::DoIt] };
        if takes_turns {
            offers.insert(if screen.view.by.is_some() { 0 } else { 2 }, Self::YourMove);
        }
        offers
    }

    /// Whether its link can forbid help. A search or a review is help itself.
    pub fn can_hide_help(self, screen: &Snapshot) -> bool {
        self != Self::Look || screen.tab().is_an_activity()
    }

    pub fn link(self, screen: &Snapshot, hides_help: bool) -> Link {
        let (tab, hides_help) = (screen.tab(), hides_help && self.can_hide_help(screen));
        let mut view = View { is_unsent: false, is_finished: false, ..screen.view.clone() };
        view.contest = view.contest.for_another();
        view.help.take_if(|help| *help == Help::Forbidden);
        let mut link = match self {
            Self::DoIt => {
                let activity = screen.record.activity(tab);
                let mut link = view.setting_up(activity, screen.record.afresh(activity));
                if let Some(feat) = screen.feat().filter(|_| activity == Tab::Play) {
                    link.set("beat", feat);
                    // It answers a friend's challenge.
                    screen.view.contest.to_beat.iter().for_each(|theirs| link.set("yours", theirs));
                }
                link
            }
            Self::Look => {
                // An exercise has nothing to do with the game's moves.
                let mut link = if tab.is_an_exercise() {
                    screen.record.afresh(tab)
                } else {
                    screen.record.link()
                };
                view.tab = Some(tab).filter(|&tab| tab != Tab::Play);
                // Other tabs may hold the sender's answers.
                view.write(&mut link, &|key| key.belongs_to(tab) || key.is_common());
                link
            }
            Self::YourMove => {
                let mut link = between_people(screen);
                link.set("by", By::Link.print());
                link
            }
        };
        if hides_help {
            link.set("help", Help::Forbidden.print());
        }
        link
    }
}

fn between_people(Snapshot { record, .. }: &Snapshot) -> Link {
    let mut link = record.without_future().link();
    link.set("seats", vec!["human"; record.seats().len()].print());
    link
}
