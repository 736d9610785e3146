//! How the machine is doing.

use plyground_model::games::nim::{Learner, SEAT};
use plyground_words::{Lang, count, say};

/// A heading and a line.
pub fn standing(learner: &Learner, lang: Lang) -> (String, String) {
    let games = |count: u32| count!(lang, count.into(), "{count} game", "{count} games");
    let (played, (lately, wins)) = (games(learner.history.games), learner.history.lately());
    if learner.machine.is_unbeatable(SEAT) {
        let line = say!(lang, "After {played}, it wins whatever it draws and whatever you play.");
        (say!(lang, "It plays perfectly"), line)
    } else if lately == 0 {
        (say!(lang, "It knows nothing yet"), say!(lang, "Every move is as likely as any other."))
    } else {
        let line = say!(lang, "Recent wins: {wins} out of {lately}.");
        (say!(lang, "After {played}"), line)
    }
}
