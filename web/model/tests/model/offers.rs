//! What each offer's link holds. tests/activities.spec.ts opens them in a browser.

use plyground_model::view::Tab;
use plyground_model::{Action, Offer};

use crate::visit;

fn sent(address: &str, offer: Offer, hides_help: bool) -> String {
    offer.link(&visit(address).to_share().unwrap(), hides_help).to_string()
}

#[test]
fn a_screen_is_sent_without_the_work_of_its_other_tabs() {
    let tree = sent("tree?view=search&answers=v:3&step=leave", Offer::Look, false);
    assert!(tree.contains("step=leave") && !tree.contains("answers"), "{tree}");
    let nim =
        sent("nim?moves=1&team1=Owls&trained=4:1-3:loses&cups=2&unsent=yes", Offer::Look, false);
    assert_eq!(nim, "nim?heaps=20&take=1-3&last=loses&seats=human,medium&seed=100&moves=1&v=1");
}

#[test]
fn the_recipient_always_has_a_seat() {
    for (address, seats) in [
        ("nim?seats=easy,hard", "human,hard"),
        ("nim?seats=hard,human", "hard,human"),
        ("mastermind?seats=random,best", "random,human"),
        ("mastermind?seats=evil,best", "evil,human"),
        ("mastermind?seats=human,best", "human,best"),
    ] {
        assert!(
            sent(address, Offer::DoIt, false).contains(&format!("seats={seats}&")),
            "{address}"
        );
    }
}

#[test]
fn help_that_was_earned_in_a_game_stays_for_a_puzzle() {
    let mut state = visit("mastermind?seed=7&rows=1&moves=1122&help=off");
    state.apply(Action::Open(Tab::Puzzles));
    assert!(!state.is_unaided());
    assert!(visit("mastermind?seed=7&rows=1&moves=1122&help=off&view=puzzles").is_unaided());
}
