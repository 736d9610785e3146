use plyground_engine::computer::{Choice, Computer, Request};
use plyground_engine::search::{Evaluation, Found, Options, perft, search};
use plyground_engine::{Error, Game, Link, Record, Rules, Seat, Strategy};
use proptest::prelude::ProptestConfig;
use proptest::test_runner::RngSeed;

pub fn try_open<G: Computer>(address: &str) -> Result<Record<G>, Error> {
    let mut link = Link::parse(address)?;
    if G::needs_deal(&link)? {
        G::deal(&mut link)?;
    }
    Record::read(&link)
}

pub fn open<G: Computer>(address: &str) -> Record<G> {
    try_open(address).unwrap_or_else(|error| panic!("{address}: {error:?}"))
}

pub fn refusal<G: Computer>(address: &str) -> Error {
    try_open::<G>(address).expect_err(address)
}

pub fn choose<G: Computer>(record: &Record<G>, strategy: Strategy) -> Choice<G::Move> {
    record.rules().choose(record.position(), &Request::new(record, strategy), &mut ()).unwrap()
}

pub fn chosen<G: Computer>(record: &Record<G>, strategy: Strategy) -> String {
    record.rules().print_move(choose(record, strategy).chosen)
}

pub fn searched<G: Evaluation>(record: &Record<G>, options: Options) -> Found<G::Move> {
    search(record.rules(), record.position(), options, &mut ()).unwrap()
}

pub fn sequences<G: Game>(record: &Record<G>, depth: u32) -> u64 {
    perft(record.rules(), record.position(), depth, &mut drop).unwrap()
}

pub fn legal_moves<G: Game>(record: &Record<G>) -> Vec<String> {
    record.rules().moves(record.position()).map(|each| record.rules().print_move(each)).collect()
}

/// Lets the link's computers play to the end.
pub fn play_out<G: Computer>(address: &str) -> Record<G> {
    let mut record = open::<G>(address);
    while record.outcome().is_none() {
        let Seat::Computer(strategy) = record.seats()[record.turn()] else { panic!("{address}") };
        record.play(&chosen(&record, strategy)).unwrap();
    }
    record
}

pub fn reread<G: Rules>(record: &Record<G>) -> Record<G> {
    Record::read(&Link::parse(&record.link().to_string()).unwrap()).unwrap()
}

/// The same cases on every run, so that no test is flaky.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}
