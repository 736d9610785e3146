use plyground_engine::Strategy::{self, *};
use plyground_engine::search::{Conventions, Cut, INFINITY, Returns};
use plyground_jobs::trace::{StepKind, TableRow, Tally, Timeline};
use plyground_jobs::{Job, MoveOrder, Watch};

fn timeline(link: &str, search: Strategy, asks: bool) -> Timeline {
    let job = Watch::new(link, search);
    Timeline::new(job.run(&mut ()).unwrap(), job.options().unwrap(), asks)
}

#[test]
fn the_steps_of_a_small_search() {
    let names = |asks| {
        let timeline = timeline("tree?nodes=[5,[3,9]]", AlphaBeta, asks);
        (0..=timeline.last()).map(|at| timeline.name(at).to_string()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        names(false),
        "enter enter:1 pass:1 enter:2 enter:2,1 pass:2,1 cut:2 leave:2 pass:2 leave"
    );
    assert!(names(true).contains("pass:2,1 ask-cut:2,1 cut:2 ask-value:2 leave:2"));
}

#[test]
fn every_step_is_found_by_its_name_and_counts_what_came_before_it() {
    for (search, asks) in [(Minimax, false), (AlphaBetaMemo, true), (FirstWin, true), (Memo, false)]
    {
        let timeline = timeline("nim?heaps=2,3,2&take=any", search, asks);
        let mut counted = Tally::default();
        for (at, step) in timeline.steps.iter().enumerate() {
            assert_eq!(timeline.find(&timeline.name(at)), at);
            counted.nodes += u64::from(matches!(step.kind, StepKind::Enter | StepKind::Read));
            counted.cuts += u64::from(step.kind == StepKind::Cut);
            let Tally { nodes, cuts, .. } = timeline.tally(at);
            assert_eq!((nodes, cuts), (counted.nodes, counted.cuts));
        }
    }
}

#[test]
fn the_window_shown_is_the_one_that_the_search_handed_down() {
    let timeline = timeline("tree?levels=5&branching=3", AlphaBeta, false);
    for (index, node) in timeline.trace.nodes.iter().enumerate().skip(1) {
        if let Some(visit) = node.visit {
            assert_eq!(timeline.running(node.parent, timeline.entry(index)).window, visit.window);
        }
    }
}

fn table(link: &str, watch: impl Fn(Watch) -> Watch) -> Vec<String> {
    let job = watch(Watch::new(link, AlphaBeta));
    let timeline = Timeline::new(job.run(&mut ()).unwrap(), job.options().unwrap(), false);
    let title = |node| timeline.trace.title(node).unwrap();
    let row = |row: TableRow| {
        let value = row.value.map(|it| format!("={it}")).unwrap_or_default();
        format!(
            "{}{value}{}",
            title(row.node),
            String::from_iter(row.cut.into_iter().map(|it| format!("/{}", title(it))))
        )
    };
    timeline.table().map(row).collect()
}

#[test]
fn the_table_follows_the_conventions() {
    let tree = |leaves| format!("tree?nodes=[5,[{leaves}]]&names=A,B,C,D,E");
    let with =
        |cut, returns| move |watch| Watch { conventions: Conventions { cut, returns }, ..watch };
    assert_eq!(table(&tree("3,9"), |it| it).join(" "), "A B=5 A=5 C D=3 C=3 C=3/E C=3 A=5 A=5");
    assert_eq!(table(&tree("3,9"), with(Cut::Equal, Returns::Bound))[6..8], ["C=3/E", "C=5"]);
    assert_eq!(table(&tree("5,9"), |it| it)[6], "C=5/E");
    assert_eq!(table(&tree("5,9"), with(Cut::Strict, Returns::Value))[6], "E=9");
    let reversed = table(&tree("3,9"), |it| Watch { order: MoveOrder::Reversed, ..it });
    assert_eq!(reversed.join(" "), "A C E=9 C=9 D=3 C=3 C=3 A=3 B=5 A=5 A=5");
}

#[test]
fn a_node_remembers_each_bound_that_it_has_had() {
    let timeline = timeline("tree?nodes=[2,1,7]", AlphaBeta, false);
    assert_eq!(timeline.bounds_so_far(0, timeline.last()), [vec![-INFINITY, 2, 7], vec![INFINITY]]);
    assert_eq!(timeline.bounds_so_far(0, 1)[0], [-INFINITY]);
}
