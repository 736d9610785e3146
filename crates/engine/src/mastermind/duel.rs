//! Breaker against maker as a game of two players, for the textbook search that a class watches.

use std::rc::Rc;

use super::exact::fewest_rows;
use super::{Answer, BREAKER, Code, MAKER, Mastermind, Move, Row, Suspects};
use crate::computer::Request;
use crate::search::{Evaluation, Side, Value};
use crate::{Decimal, Error, Fault, Game, Limit, Link, Outcome, Rules, Seat, Strategy};

/// Mastermind with no secret. The breaker (MIN) names a guess, and the maker (MAX) picks any
/// answer that some code would give. A game is worth the row on which the code is found, and is
/// over once one code is left.
///
/// So that the tree can be read, the breaker has only [`GUESSES`](Self::GUESSES) moves: the best
/// by `worst-case`. The strategy `minimax` tries them all.
#[derive(Clone, Debug, PartialEq)]
pub struct Duel {
    game: Mastermind,
    start: Rc<Suspects>,
    /// The rows in the link. People guess on with one code left, so these never end the game.
    played: usize,
}

/// The suspects, and the guess that is waiting for its pegs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Standoff {
    suspects: Rc<Suspects>,
    unanswered: Option<Code>,
}

impl Duel {
    /// How many guesses the breaker tries.
    pub const GUESSES: usize = 3;

    fn promising_guesses(&self, suspects: &Suspects) -> Vec<Move> {
        let ranking = self.game.ranking(suspects, &Request::unseeded(Strategy::WorstCase));
        let guesses = ranking.into_iter().flat_map(|(ranking, _)| ranking);
        // A guess that leaves every code would only go round in circles.
        let useful = guesses.filter(|rated| (rated.score as usize) < suspects.codes().len());
        useful.take(Self::GUESSES).map(|rated| Move::Guess(rated.guess)).collect()
    }
}

impl Rules for Duel {
    const NAME: &'static str = Mastermind::NAME;
    type Position = Standoff;
    type Move = Move;

    fn read(link: &Link) -> Result<Self, Error> {
        let game = Mastermind::read(link)?;
        Limit::CodesShown.check(game.shape.size() as usize)?;
        let played = link.get("moves").unwrap_or_default().matches(':').count();
        Ok(Self { played, start: Suspects::new(game.shape, &[])?.into(), game })
    }

    fn write(&self, link: &mut Link) {
        self.game.write(link);
    }

    fn default_seats(&self) -> Vec<Seat> {
        vec![Seat::Computer(Strategy::Minimax), Seat::Human]
    }

    fn strategies(&self, _seat: usize) -> Vec<Strategy> {
        vec![Strategy::Minimax, Strategy::AlphaBeta]
    }

    fn start(&self) -> Standoff {
        Standoff { suspects: self.start.clone(), unanswered: None }
    }

    fn turn(&self, position: &Standoff) -> usize {
        if position.unanswered.is_some() { MAKER } else { BREAKER }
    }

    fn outcome(&self, position: &Standoff) -> Option<Outcome> {
        let suspects = &position.suspects;
        (suspects.codes().len() == 1 && suspects.rows.len() >= self.played)
            .then_some(Outcome::Win(BREAKER))
    }

    fn parse_move(&self, text: &str) -> Result<Move, Fault> {
        self.game.parse_move(text)
    }

    fn print_move(&self, played: Move) -> String {
        self.game.print_move(played)
    }

    fn try_play(&self, position: &Standoff, played: Move) -> Result<Standoff, Fault> {
        match (played, position.unanswered) {
            (Move::Guess(guess), None) => {
                Ok(Standoff { unanswered: Some(guess), ..position.clone() })
            }
            (Move::Reply(answer), Some(guess)) => {
                let left = position.suspects.try_after(Row { guess, answer })?;
                Ok(Standoff { suspects: left.into(), unanswered: None })
            }
            (Move::Guess(_), Some(_)) => Err(Fault::MakerToPlay),
            (Move::Reply(_), None) => Err(Fault::BreakerToPlay),
        }
    }
}

impl Game for Duel {
    /// The best guess first, and the answer that leaves most codes first.
    fn moves(&self, position: &Standoff) -> impl Iterator<Item = Move> {
        let moves = match position.unanswered {
            _ if self.outcome(position).is_some() => Vec::new(),
            None => self.promising_guesses(&position.suspects),
            Some(guess) => {
                let groups = position.suspects.largest_first(guess);
                groups.into_iter().map(|(answer, _)| Move::Reply(answer)).collect()
            }
        };
        moves.into_iter()
    }

    fn play(&self, position: &Standoff, played: Move) -> Standoff {
        self.try_play(position, played).unwrap_or_else(|_| position.clone())
    }
}

impl Evaluation for Duel {
    /// The estimate is the earliest row that any strategy could be sure of.
    fn evaluate(&self, Standoff { suspects, .. }: &Standoff) -> Value {
        let pegs = self.game.shape.pegs();
        let is_found = suspects.rows.last().is_some_and(|row| self.game.shape.wins(row.answer));
        // Of the answers that come before the winning one, only the very last cannot be given.
        let ways = Answer { black: pegs, white: 0 }.index() - 1;
        let more = if is_found { 0 } else { fewest_rows(suspects.codes().len(), ways) };
        suspects.rows.len() as Value + Value::from(more)
    }

    fn as_written(&self, value: Value, _mover: Side) -> Decimal {
        value.into()
    }

    fn possibilities(&self, position: &Standoff) -> Option<u32> {
        position.unanswered.is_none().then(|| position.suspects.codes().len() as u32)
    }
}
