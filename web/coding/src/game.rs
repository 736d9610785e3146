//! A game in which programs have seats.

use std::rc::Rc;

use plyground_engine::{Seat, Strategy};
use plyground_jobs::Choose;
use plyground_model::AnyRecord;

use crate::host::{Halt, Host};
use crate::protocol::Failure;
use crate::runner::Runner;

/// Whoever watches the game, and moves for a person.
pub trait Table {
    /// How long a level that plays against the clock may think, if not as long as it likes.
    const LEVELS_MILLIS: Option<u32> = None;

    /// Sees the game after each move.
    async fn watch(&mut self, _record: &Rc<dyn AnyRecord>) {}

    /// `None` leaves the game as it stands.
    async fn persons_move(&mut self) -> Option<String> {
        None
    }
}

pub struct Ending {
    pub record: Rc<dyn AnyRecord>,
    /// The seat whose program failed to move, and why.
    pub forfeit: Option<(usize, Failure)>,
}

/// The seats that a program can take: those that a level can.
pub fn programs_seats(record: &dyn AnyRecord) -> Vec<usize> {
    (0..record.seats().len())
        .filter(|&seat| record.strategies(seat).contains(&Strategy::Best))
        .collect()
}

/// Plays on from a record. Each program comes with its seat, and the record says who has the others.
pub async fn play<H: Host, T: Table>(
    host: &H,
    mut record: Rc<dyn AnyRecord>,
    programs: &mut [(usize, &mut Runner<'_, H>)],
    millis: u32,
    table: &mut T,
) -> Result<Ending, Halt> {
    while let Some(seat) = record.mover() {
        let program = programs.iter_mut().find(|(taken, _)| *taken == seat);
        let played = match (program, record.seats()[seat]) {
            _ if record.is_left_to_chance() => {
                by_the_engine::<T>(host, &*record, Strategy::Random).await?
            }
            (Some((_, program)), _) => match program.choose(&*record, millis).await? {
                Ok(returned) => Some(returned.played),
                Err(failure) => return Ok(Ending { record, forfeit: Some((seat, failure)) }),
            },
            (None, Seat::Computer(strategy)) => {
                by_the_engine::<T>(host, &*record, strategy).await?
            }
            (None, Seat::Human) => table.persons_move().await,
        };
        let Some(played) = played else { break };
        // A second tap may have sent a person's move twice.
        if let Ok(next) = record.after(&played) {
            record = next;
            table.watch(&record).await;
        }
    }
    Ok(Ending { record, forfeit: None })
}

async fn by_the_engine<T: Table>(
    host: &impl Host,
    record: &dyn AnyRecord,
    strategy: Strategy,
) -> Result<Option<String>, Halt> {
    let millis = T::LEVELS_MILLIS.filter(|_| strategy == Strategy::Best);
    Ok(host.run(Choose { millis, ..Choose::new(&record.link(), strategy) }).await?.played)
}
