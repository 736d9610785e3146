//! Checking a program against the engine, on an exercise's cases.

use std::collections::HashSet;

use plyground_engine::mastermind::Code;
use plyground_jobs::{Appraisal, Appraise};
use plyground_model::view::Exercise;
use serde::{Deserialize, Serialize};

use crate::cases::{self, Case, Expected, tuple};
use crate::diagnosis::{Slip, is_close};
use crate::host::{Halt, Host};
use crate::protocol::{Failure, Returned};
use crate::runner::{Invocation, Runner};
use crate::search::{Verdict, follow};

const MILLIS_PER_CASE: u32 = 10_000;
/// With so many draws for each legal move, a fair player misses one about once in a billion checks.
const DRAWS_PER_MOVE: usize = 25;

/// The first case that a program fails, which is the smallest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Miss {
    /// How many came before it, and how many there are.
    pub passed: usize,
    pub cases: usize,
    /// What the board shows.
    pub link: String,
    pub invocation: Invocation,
    pub problem: Problem,
    /// What its recorded search shows, if anything.
    pub slip: Option<Slip>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Problem {
    Failed(Failure),
    Value {
        got: String,
        expected: f64,
    },
    /// With all those that would do.
    Move {
        got: String,
        expected: Vec<String>,
    },
    NeverPlays(String),
    /// The value is right, but it was found with more work than alpha-beta does.
    Wasteful,
    /// The value is right, but the calls make no tree in which cuts could be seen.
    CutsUnseen,
    NotAList(String),
    LacksCode(String),
    /// The list has this code too often.
    ExtraCode(String),
}

/// Returns how many cases there are, if the program passes them all. `onprogress` hears the number
/// that it has passed so far, and of how many.
pub async fn check<H: Host>(
    host: &H,
    source: &str,
    exercise: Exercise,
    mut onprogress: impl FnMut(usize, usize),
) -> Result<Result<usize, Box<Miss>>, Halt> {
    let (cases, mut runner) = (cases::of(exercise, host).await?, Runner::new(host, source, 1));
    for (passed, case) in cases.iter().enumerate() {
        onprogress(passed, cases.len());
        // A case must fail or pass by itself, whatever the program remembers of the others.
        runner.forget();
        if let Some((problem, slip)) = try_on(host, &mut runner, case).await? {
            let (link, invocation) = (case.record.link().to_string(), case.invocation.clone());
            return Ok(Err(
                Miss { passed, cases: cases.len(), link, invocation, problem, slip }.into()
            ));
        }
    }
    Ok(Ok(cases.len()))
}

async fn try_on<H: Host>(
    host: &H,
    runner: &mut Runner<'_, H>,
    case: &Case,
) -> Result<Option<(Problem, Option<Slip>)>, Halt> {
    let problem = match &case.expected {
        Expected::Value(depth) => return search(host, runner, case, *depth).await,
        Expected::ValueWithCuts => return search(host, runner, case, None).await,
        Expected::AnyMove => any_move(runner, case, &appraise(host, case, Some(0)).await?).await?,
        Expected::BestMove => {
            let expected =
                Vec::from_iter(appraise(host, case, None).await?.best_moves().map(String::from));
            match runner.choose(&*case.record, MILLIS_PER_CASE).await? {
                Ok(it) if expected.iter().any(|best| best.eq_ignore_ascii_case(&it.played)) => None,
                Ok(returned) => Some(Problem::Move { got: returned.text, expected }),
                Err(failure) => Some(Problem::Failed(failure)),
            }
        }
        Expected::Codes(codes) | Expected::OneOf(codes) => match runner
            .call(&case.invocation, MILLIS_PER_CASE)
            .await?
        {
            Ok(returned) if matches!(case.expected, Expected::Codes(_)) => {
                compare_codes(returned, codes)
            }
            Ok(returned) if codes.iter().any(|code| code.to_string() == returned.played) => None,
            Ok(returned) => Some(Problem::Move {
                got: returned.text,
                expected: codes.iter().copied().map(tuple).collect(),
            }),
            Err(failure) => Some(Problem::Failed(failure)),
        },
    };
    Ok(problem.map(|problem| (problem, None)))
}

async fn appraise(host: &impl Host, case: &Case, depth: Option<u32>) -> Result<Appraisal, Halt> {
    let job = Appraise { link: case.record.link().to_string(), nodes: Vec::new(), depth };
    host.run(job).await?.pop().ok_or(Halt::NoEngine)
}

/// The search is recorded, which bounds its calls and may show its slip.
async fn search<H: Host>(
    host: &H,
    runner: &mut Runner<'_, H>,
    case: &Case,
    depth: Option<u32>,
) -> Result<Option<(Problem, Option<Slip>)>, Halt> {
    let must_cut = matches!(case.expected, Expected::ValueWithCuts);
    let search = follow(host, runner, &case.invocation, must_cut).await?;
    let expected = appraise(host, case, depth).await?.value.ok_or(Halt::NoEngine)?;
    let is_followed = !matches!(search.verdict, Verdict::NoSearch | Verdict::Unusual);
    let slip =
        if let Verdict::Differs(finding) = search.verdict { Some(finding.slip) } else { None };
    let problem = match search.result {
        Err(failure) => Problem::Failed(failure),
        Ok(Returned { text, value, .. })
            if !value.is_some_and(|value| is_close(value, expected)) =>
        {
            Problem::Value { got: text, expected }
        }
        Ok(_) if must_cut && slip.as_ref().is_some_and(Slip::is_only_waste) => Problem::Wasteful,
        Ok(_) if must_cut && !is_followed => Problem::CutsUnseen,
        Ok(_) => return Ok(None),
    };
    Ok(Some((problem, slip)))
}

async fn any_move<H: Host>(
    runner: &mut Runner<'_, H>,
    case: &Case,
    root: &Appraisal,
) -> Result<Option<Problem>, Halt> {
    let mut unseen = Vec::from_iter(root.branches.iter().map(|branch| &branch.played));
    for _ in 0..DRAWS_PER_MOVE * root.branches.len() {
        match runner.choose(&*case.record, MILLIS_PER_CASE).await? {
            Ok(returned) => unseen.retain(|played| !played.eq_ignore_ascii_case(&returned.played)),
            Err(failure) => return Ok(Some(Problem::Failed(failure))),
        }
    }
    Ok(unseen.first().map(|&played| Problem::NeverPlays(played.clone())))
}

fn compare_codes(Returned { text, codes, .. }: Returned, expected: &[Code]) -> Option<Problem> {
    let Some(codes) = codes else { return Some(Problem::NotAList(text)) };
    if let Some(&lacking) = expected.iter().find(|code| !codes.contains(&code.to_string())) {
        return Some(Problem::LacksCode(lacking.to_string()));
    }
    let mut left: HashSet<String> = expected.iter().map(Code::to_string).collect();
    codes.into_iter().find(|code| !left.remove(code)).map(Problem::ExtraCode)
}
