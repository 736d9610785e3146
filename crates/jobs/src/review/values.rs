//! Grading a move by what it is worth beside the best one.

use plyground_engine::computer::{Choice, Computer, Request};
use plyground_engine::search::{Evaluation, Searchable};
use plyground_engine::{Error, Record, Strategy};

use super::{Grade, Graded, by_loss};

/// How deep a game that cannot be read to its end is searched: with two players, and otherwise.
const PLIES: [u32; 2] = [5, 3];
/// The most that a good move, an inaccuracy and a mistake may lose, where that is an estimate. With
/// two players a loss is in moves. Otherwise it is in rows, of which a move gains about three.
const ESTIMATED_LOSSES: [[f64; 3]; 2] = [[0.4, 0.9, 1.6], [1.2, 2.7, 4.8]];
/// An estimated lead of this much decides the game, and a move that keeps it so is no worse than an inaccuracy.
pub const DECISIVE: f64 = 12.0;
/// An estimate of this much is a win, however far off.
pub const WON: f64 = 99.0;

pub fn grade<G: Computer + Evaluation>(record: &Record<G>) -> Result<Graded, Error> {
    let (game, position, ply) = (record.rules(), record.position(), record.cursor());
    let (played, is_a_duel) = (record.moves()[ply], record.seats().len() == 2);
    let depth = G::DEFAULT_DEPTH.map(|_| PLIES[usize::from(!is_a_duel)]);
    let choose = |position, depth| {
        let mut request = Request::new(record, Strategy::Best);
        (request.depth, request.lines) = (depth, usize::MAX);
        game.choose(position, &request, &mut ())
    };
    let Choice { chosen, scores, exact, .. } = choose(position, depth)?;
    // With two players the scores are for the first; with more, for the mover.
    let sign = if is_a_duel && record.turn() == 1 { -1.0 } else { 1.0 };
    let scores: Vec<(G::Move, f64)> =
        scores.iter().map(|&(it, score)| (it, sign * f64::from(score))).collect();
    let [best, worst] =
        [scores.first(), scores.last()].map(|score| score.map_or(0.0, |&(_, it)| it));

    let next = &record.positions()[ply + 1];
    let worth = match scores.iter().find(|(scored, _)| *scored == played) {
        Some(&(_, worth)) => worth,
        // Only between two may a move go unscored: a retreat, or one of very many.
        None if !game.is_finished(next) => choose(next, depth.map(|plies| plies - 1))?
            .value
            .map_or(worst, |reply| -f64::from(reply)),
        None => sign * game.value(next) as f64,
    };
    let limit = if exact { f64::MAX } else { WON };
    let (best, worth) = match is_a_duel {
        true => (best.clamp(-limit, limit), worth.min(best).clamp(-limit, limit)),
        false => (0.0, (worth - best).max(-limit)),
    };
    let result = |worth: f64| i32::from(worth > 0.0) - i32::from(worth < 0.0);
    let grade = match result(best) - result(worth) {
        _ if game.moves(position).nth(1).is_none() => Grade::Forced,
        _ if worth == best && worst == best && exact => Grade::Indifferent,
        _ if worth == best => Grade::Best,
        _ if !exact => {
            let is_decided = worth >= DECISIVE || best <= -DECISIVE;
            by_loss(best - worth - 0.01, ESTIMATED_LOSSES[usize::from(!is_a_duel)])
                .min(if is_decided { Grade::Inaccuracy } else { Grade::Blunder })
        }
        0 => Grade::Inaccuracy,
        1 => Grade::Mistake,
        _ => Grade::Blunder,
    };
    let (seat, worth) = (record.turn(), (best, worth));
    Ok(Graded {
        plies: (ply, ply + 1),
        seat,
        best: game.print_move(chosen),
        grade,
        exact,
        worth,
        luck: None,
    })
}
