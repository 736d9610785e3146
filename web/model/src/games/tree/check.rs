//! Checking a student's answers against the real search, in the order that it runs.

use plyground_engine::search::{INFINITY, Value, Window};
use plyground_engine::{Decimal, Fraction};
use plyground_jobs::trace::{Step, StepKind, Timeline};
use serde::{Deserialize, Serialize};

use super::answers::{Answers, Blank, address, plain};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    pub node: usize,
    pub blank: Blank,
    pub why: Why,
    /// The step of the search that shows it.
    pub at: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Why {
    /// The search needs this branch.
    NeedlessCut,
    MissedCut,
    /// A cut skips this node, so it gets no value, α or β.
    NeverVisited,
    Empty,
    NotANumber,
    Wrong,
    /// The number is right, but not its ≤ or ≥.
    WrongSign,
}

/// With `takes_either`, a node that is cut short may be given its value or its bound.
pub fn first_mistake(
    timeline: &Timeline,
    answers: &Answers,
    asks_bounds: bool,
    takes_either: bool,
) -> Option<Mistake> {
    let trace = &timeline.trace;
    let given = |blank, node| answers.get(blank, &address(trace, node));
    let is_cut = |node| node > 0 && timeline.options.prunes() && given(Blank::Cut, node).is_some();
    let blanks: &[Blank] =
        if asks_bounds { &[Blank::Value, Blank::Alpha, Blank::Beta] } else { &[Blank::Value] };
    timeline.steps.iter().enumerate().find_map(|(at, &Step { node, kind })| {
        let mistake = |node, blank, why| Mistake { node, blank, why, at };
        match kind {
            StepKind::Enter | StepKind::Read if is_cut(node) => {
                Some(mistake(node, Blank::Cut, Why::NeedlessCut))
            }
            StepKind::Cut => {
                let mut skipped = timeline.skipped(node);
                let first = skipped.next()?;
                let missed = [first].into_iter().chain(skipped).find(|&it| !is_cut(it));
                let filled = || {
                    let blanks = |node| blanks.iter().map(move |&blank| (node, blank));
                    let mut below = (first..trace.nodes[node].end).flat_map(blanks);
                    below.find(|&(node, blank)| given(blank, node).is_some())
                };
                let missed = missed.map(|child| mistake(child, Blank::Cut, Why::MissedCut));
                missed.or_else(|| filled().map(|(it, blank)| mistake(it, blank, Why::NeverVisited)))
            }
            StepKind::Leave => blanks.iter().find_map(|&blank| {
                judge(timeline, node, at, blank, given(blank, node), takes_either)
                    .err()
                    .map(|why| mistake(node, blank, why))
            }),
            _ => None,
        }
    })
}

/// One blank, at the step that leaves its node.
pub fn judge(
    timeline: &Timeline,
    index: usize,
    at: usize,
    blank: Blank,
    given: Option<&str>,
    takes_either: bool,
) -> Result<(), Why> {
    let (trace, node) = (&timeline.trace, &timeline.trace.nodes[index]);
    let (sign, number) = read(given.ok_or(Why::Empty)?)?;
    let written = |value: Value| match value {
        INFINITY => "∞".to_owned(),
        _ if value == -INFINITY => "-∞".to_owned(),
        _ => trace.written(value),
    };

    if let Some(exact) = trace.fraction(node.value) {
        return (sign == Sign::Equal && stands_for(&number, given.unwrap_or_default(), exact))
            .then_some(())
            .ok_or(Why::Wrong);
    }
    let Some(visit) = node.visit else { return Ok(()) };
    let (Window { alpha, beta }, last) = (visit.window, timeline.running(index, at).window);
    // Textbooks differ. One returns the value that it found and another the bound that this
    // passed; one moves α or β before it cuts and another does not.
    let last_tried = trace.children(index).nth(visit.tried - 1).unwrap_or(index);
    let before_the_cut = if timeline.options.cuts(last.alpha, last.beta) {
        timeline.running(index, timeline.entry(last_tried)).window
    } else {
        last
    };
    let accepted = match blank {
        Blank::Alpha => [last.alpha, before_the_cut.alpha],
        Blank::Beta => [last.beta, before_the_cut.beta],
        _ if takes_either && visit.tally.cuts > 0 => [node.value, node.value.clamp(alpha, beta)],
        _ => [node.value; 2],
    };
    if !accepted.map(written).contains(&number) {
        return Err(Why::Wrong);
    }
    let is_true = match sign {
        Sign::Equal => true,
        Sign::AtLeast => node.value >= beta,
        Sign::AtMost => node.value <= alpha,
        Sign::Strict => false,
    };
    match blank {
        Blank::Alpha | Blank::Beta if sign != Sign::Equal => Err(Why::NotANumber),
        _ if is_true => Ok(()),
        _ if number == written(node.value) => Err(Why::WrongSign),
        _ => Err(Why::Wrong),
    }
}

/// A value that needs more decimals than were typed may be rounded either way, to two or more.
fn stands_for(number: &str, typed: &str, exact: &Fraction) -> bool {
    let Ok(given) = Fraction::parse(number) else { return false };
    let places = plain(typed).split_once('.').map_or(0, |(_, decimals)| decimals.len() as u32);
    let is_endless = exact.rounded(places).is_none_or(|it| Fraction::from(it) != *exact);
    let (error, unit) = ((&given - exact).max(exact - &given), Decimal::new(1, places).into());
    given == *exact || places >= 2 && is_endless && error < unit
}

#[derive(Clone, Copy, PartialEq)]
enum Sign {
    Equal,
    AtLeast,
    AtMost,
    /// A search never proves `<` or `>`.
    Strict,
}

/// The number that was typed, whatever its ≤ or ≥.
pub fn number_in(typed: &str) -> Option<f64> {
    let (_, number) = read(typed).ok()?;
    let decimal = Fraction::parse(&number)
        .map_or(number.replace('∞', "inf"), |it| it.to_decimal().to_string());
    decimal.parse().ok()
}

/// Whether the ≤ or ≥ that was typed, if any, is one that a search in this window could prove.
pub fn sign_fits(typed: &str, [alpha, beta]: [f64; 2]) -> bool {
    read(typed).ok().zip(number_in(typed)).is_some_and(|((sign, _), number)| match sign {
        Sign::Equal => true,
        Sign::AtLeast => number >= beta,
        Sign::AtMost => number <= alpha,
        Sign::Strict => false,
    })
}

/// What was typed: its sign, and its number as a link writes it, or `∞`.
fn read(typed: &str) -> Result<(Sign, String), Why> {
    // `7 2/3` must not become 72/3.
    let words = Vec::from_iter(typed.split_whitespace());
    let is_digit = |it: char| it.is_ascii_digit();
    if typed.contains('/')
        && words.windows(2).any(|it| it[0].ends_with(is_digit) && it[1].starts_with(is_digit))
    {
        return Err(Why::NotANumber);
    }
    let typed = plain(typed).to_ascii_lowercase().replace(' ', "");
    let number = typed.trim_start_matches(['≤', '≥', '<', '>', '=']);
    let sign = match &typed[..typed.len() - number.len()] {
        "" | "=" => Sign::Equal,
        "≥" | ">=" | "=>" => Sign::AtLeast,
        "≤" | "<=" | "=<" => Sign::AtMost,
        _ => Sign::Strict,
    };
    let (minus, size) = number.strip_prefix('-').map_or(("", number), |size| ("-", size));
    match size.trim_start_matches('+') {
        "∞" | "inf" | "infini" | "infinity" => Ok((sign, format!("{minus}∞"))),
        _ => Ok((sign, Fraction::parse(number).map_err(|_| Why::NotANumber)?.to_string())),
    }
}

#[cfg(test)]
mod tests {
    use plyground_engine::Strategy::{AlphaBeta, Expectimax, Minimax};
    use plyground_engine::search::{Conventions, Cut, Returns};
    use plyground_jobs::{Job, Watch};

    use super::*;

    fn replay(watch: Watch) -> Timeline {
        Timeline::new(watch.run(&mut ()).unwrap(), watch.options().unwrap(), false)
    }

    #[test]
    fn a_convention_that_is_chosen_is_the_only_one() {
        let why = |nodes, cut, returns, answers| {
            let watch = Watch {
                conventions: Conventions { cut, returns },
                ..Watch::new(format!("tree?nodes={nodes}"), AlphaBeta)
            };
            first_mistake(&replay(watch), &Answers::read(answers), false, false).map(|it| it.why)
        };
        let (soft, hard) = ("v:5,v2:3,x2.2", "v:5,v2:5,x2.2");
        assert_eq!(
            [soft, hard].map(|it| why("[5,[3,9]]", Cut::Equal, Returns::Value, it)),
            [None, Some(Why::Wrong)]
        );
        assert_eq!(
            [soft, hard].map(|it| why("[5,[3,9]]", Cut::Equal, Returns::Bound, it)),
            [Some(Why::Wrong), None]
        );
        assert_eq!(
            [hard, "v:5,v2:5"].map(|it| why("[5,[5,9]]", Cut::Strict, Returns::Value, it)),
            [Some(Why::NeedlessCut), None]
        );
    }

    fn check(nodes: &str, answers: &str) -> Option<(String, Why)> {
        let timeline = replay(Watch::new(format!("tree?nodes={nodes}"), AlphaBeta));
        let mistake =
            first_mistake(&timeline, &Answers::read(answers), answers.contains('a'), true)?;
        Some((address(&timeline.trace, mistake.node), mistake.why))
    }

    #[test]
    fn only_the_right_cut_is_accepted() {
        let check = |cuts| check("[[5,6],[3,9]]", &format!("v:5,v1:5,v2:3,{cuts}"));
        assert_eq!(check("x2.2"), None);
        assert_eq!(check(""), Some(("2.2".into(), Why::MissedCut)));
        assert_eq!(check("x1.2"), Some(("1.2".into(), Why::NeedlessCut)));
        assert_eq!(check("x2.2,x1.2"), Some(("1.2".into(), Why::NeedlessCut)));
        assert_eq!(check("x2"), Some(("2".into(), Why::NeedlessCut)));
    }

    #[test]
    fn a_cut_node_takes_its_bound_or_its_returned_value() {
        let why =
            |value| check("[[5,6],[3,9]]", &format!("v:5,v1:5,x2.2,v2:{value}")).map(|it| it.1);
        assert_eq!(["3", "≤3", "<= 3", "3;0", "5", "≤5"].map(why), [None; 6]);
        assert_eq!(
            ["≥3", "4", "9", "x"].map(why),
            [Why::WrongSign, Why::Wrong, Why::Wrong, Why::NotANumber].map(Some)
        );
        assert_eq!(check("[[5,6],[3,9]]", "v1:≤5"), Some(("1".into(), Why::WrongSign)));
        assert_eq!(
            check("[5,[3,[9,1]]]", "v2:3,x2.2,v2.2:9"),
            Some(("2.2".into(), Why::NeverVisited))
        );
    }

    #[test]
    fn a_node_that_is_read_whole_takes_only_its_value() {
        let why = |value| check("[[5,6],[9,3]]", &format!("v:5,v1:5,v2:{value}")).map(|it| it.1);
        assert_eq!(["3", "5"].map(why), [None, Some(Why::Wrong)]);
    }

    #[test]
    fn a_false_sign_is_refused() {
        let why =
            |value| check("[[5,6],[3,9]]", &format!("v:5,v1:5,x2.2,v2:{value}")).map(|it| it.1);
        assert_eq!(
            ["<3", "=>3", ">=5"].map(why),
            [Why::WrongSign, Why::WrongSign, Why::Wrong].map(Some)
        );
    }

    #[test]
    fn alpha_and_beta_are_checked_when_asked() {
        let check = |second| {
            check("[[5,6],[3,9]]", &format!("v:5,a:5,b:inf,v1:5,a1:-∞,b1:5,x2.2,v2:3,{second}"))
        };
        assert_eq!(["a2:5,b2:3", "a2:5,b2:+infini"].map(check), [None, None]);
        assert_eq!(check("a2:-inf,b2:3"), Some(("2".into(), Why::Wrong)));
    }

    #[test]
    fn a_skipped_node_takes_no_alpha_or_beta() {
        let right = "v:5,a:5,b:inf,v2:3,a2:5,b2:3,x2.2";
        let check = |more| check("[5,[3,[9,[1,2]]]]", &format!("{right},{more}"));
        assert_eq!(check(""), None);
        assert_eq!(check("a2.2:7"), Some(("2.2".into(), Why::NeverVisited)));
        assert_eq!(check("b2.2.2:7"), Some(("2.2.2".into(), Why::NeverVisited)));
    }

    #[test]
    fn a_weighted_sum_is_a_fraction_or_has_two_decimals() {
        let timeline =
            replay(Watch::new("tree?nodes=[[3,12,8],[2,3]]&layers=max,chance", Expectimax));
        let is_right = |first: &str, second: &str| {
            first_mistake(
                &timeline,
                &Answers::read(&format!("v:23/3,v1:{first},v2:{second}")),
                false,
                true,
            )
            .is_none()
        };
        assert_eq!(
            ["23/3", "46 / 6", "7.67", "7;66", "7.6667"].map(|it| is_right(it, "2.5")),
            [true; 5]
        );
        assert_eq!(
            ["7.7", "2 3/3", "7.65", "3", ">=23/3", "7.670"].map(|it| is_right(it, "2.5")),
            [false; 6]
        );
        assert_eq!(
            ["5/2", "2.50", "2.51", "2.499"].map(|it| is_right("23/3", it)),
            [true, true, false, false]
        );
    }

    #[test]
    fn minimax_cuts_nothing() {
        let timeline = replay(Watch::new("tree?nodes=[[5,6],[3,9]]", Minimax));
        let why = |answers| {
            first_mistake(&timeline, &Answers::read(answers), false, true).map(|it| it.why)
        };
        assert_eq!(["v:5,v1:5,v2:3,x2.2", "v:5,v1:5,v2:5"].map(why), [None, Some(Why::Wrong)]);
    }
}
