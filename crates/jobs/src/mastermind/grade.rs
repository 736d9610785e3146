//! Grading a Mastermind guess: skill is what it leaves on average, and luck is the rest.

use plyground_engine::computer::Request;
use plyground_engine::mastermind::{BREAKER, Code, Mastermind, Move, Suspects};
use plyground_engine::{Error, Record, Strategy};

use crate::review::{Grade, Graded, Luck, by_loss};

/// The share of the best guess's information that a good guess, an inaccuracy and a mistake may miss.
const SHORTFALLS: [f64; 3] = [0.15, 0.35, 0.7];

/// Nothing for the maker's reply, for a guess that is waiting for one, or once answers contradict each other.
pub fn grade(record: &Record<Mastermind>) -> Result<Option<Graded>, Error> {
    let (game, ply, rows) = (record.rules(), record.cursor(), record.position().rows());
    let answered = (ply..record.positions().len())
        .find(|&it| record.positions()[it].rows().len() > rows.len());
    let (Move::Guess(guess), Some(answered)) = (record.moves()[ply], answered) else {
        return Ok(None);
    };
    let answer = record.positions()[answered].rows()[rows.len()].answer;

    let consistent = |rows| Suspects::new(game.shape(), rows).ok();
    let Some(suspects) = consistent(record.positions()[answered].rows()).and(consistent(rows))
    else {
        return Ok(None);
    };
    let count = suspects.codes().len() as u32;
    // For each answer: the codes that give it, and the codes then left to find.
    let groups = |guess: Code| {
        suspects.split(guess).into_iter().map(|(answer, group)| {
            let size = group.codes().len() as u32;
            (answer, size, if game.shape().wins(answer) { 0 } else { size })
        })
    };
    let mean = |guess| {
        groups(guess).map(|(_, size, left)| f64::from(size) * f64::from(left)).sum::<f64>()
            / f64::from(count)
    };
    let (ranking, exact) =
        game.ranking(&suspects, &Request::new(record, Strategy::ExpectedSize))?;
    let rivals = ranking.iter().take(1).chain(ranking.iter().find(|it| suspects.has(it.guess)));
    let rated = [guess].into_iter().chain(rivals.map(|it| it.guess)).map(|it| (it, mean(it)));
    let (best, least) = rated
        .reduce(|best, other| if other.1 < best.1 { other } else { best })
        .unwrap_or((guess, 0.0));

    let information = |left: f64| (f64::from(count + 1) / (left + 1.0)).ln();
    let grade = match best == guess {
        true => Grade::Best,
        false => by_loss(1.0 - information(mean(guess)) / information(least), SHORTFALLS),
    };
    let left = groups(guess).find(|group| group.0 == answer).map_or(0, |group| group.2);
    let luck = Some(Luck { codes: (count, left) });
    Ok(Some(Graded {
        plies: (ply, answered),
        seat: BREAKER,
        best: best.to_string(),
        grade,
        exact,
        worth: (least, mean(guess)),
        luck,
    }))
}
