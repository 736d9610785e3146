use std::cell::Cell as Counter;

use plyground_engine::Strategy::{FirstWin, Memo, Minimax};
use plyground_jobs::{Case, Cell, Compare, Job, Monitor, MoveOrder};

/// A clock that gains a millisecond whenever it is read, so that no test depends on the machine.
#[derive(Default)]
struct Ticking {
    millis: Counter<u32>,
    reports: Vec<Vec<Vec<Cell>>>,
}

impl Monitor<Vec<Vec<Cell>>> for Ticking {
    fn millis(&self) -> u32 {
        self.millis.replace(self.millis.get() + 1)
    }

    fn report(&mut self, cells: &Vec<Vec<Cell>>) {
        self.reports.push(cells.clone());
    }
}

fn nim_table(order: MoveOrder, clock: &mut Ticking) -> Vec<String> {
    let case = |heap| Case { link: format!("nim?heaps={heap}"), depth: None, is_larger: true };
    let cases = [5, 11, 17, 42, 100].map(case).into();
    let job = Compare {
        cases,
        searches: vec![Minimax, FirstWin, Memo],
        order,
        conventions: Default::default(),
        sampling: Default::default(),
        millis: 150,
    };
    let word = |cell: &Cell| match cell {
        Cell::Done(measured) => measured.nodes.to_string(),
        other => format!("{other:?}"),
    };
    let rows = job.run(clock).unwrap();
    rows.iter().map(|row| row.iter().map(word).collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn a_search_that_runs_out_of_time_has_no_number() {
    let mut clock = Ticking::default();
    assert_eq!(
        nim_table(MoveOrder::Listed, &mut clock),
        ["15 600 23249 OutOfTime NotTried", "15 228 5601 OutOfTime NotTried", "13 49 85 235 583"]
    );
    assert!(clock.reports[0].iter().flatten().any(|cell| matches!(cell, Cell::Done(_))));
}

#[test]
fn order_changes_what_is_cut_and_nothing_else() {
    let table = nim_table(MoveOrder::BestFirst, &mut Ticking::default());
    assert!(
        table[0].starts_with("15 600 23249 ") && table[1].starts_with("7 26 241 "),
        "{table:?}"
    );
}
