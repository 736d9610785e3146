//! Solving as a person does: always by the simplest rule that gives something new, and by
//! supposing only when none does. The steps that turn out not to matter are then dropped.

use super::knowledge::{Facts, Knowledge};
use super::rule::{self, Finding, Rule};
use super::{Difficulty, Fact, Step, Why};
use crate::mastermind::{Code, Row, Shape};

#[derive(Clone)]
pub(super) enum Inference {
    Rule(Rule),
    /// Supposes that a fact holds, or that it does not, and shows that this fails.
    Case {
        fact: Fact,
        holds: bool,
        plan: Vec<Inference>,
    },
}

/// What is known after some inferences, or why they ran into a contradiction.
type Reached = Result<Knowledge, Why>;

pub(super) struct Reasoner {
    shape: Shape,
    rules: Vec<Rule>,
    may_suppose: bool,
}

pub(super) fn difficulty(plan: &[Inference]) -> Difficulty {
    let of = |inference: &Inference| match inference {
        Inference::Rule(Rule::One(_)) => Difficulty::Easy,
        Inference::Rule(Rule::Compare(..)) => Difficulty::Medium,
        Inference::Case { .. } => Difficulty::Hard,
    };
    plan.iter().map(of).max().unwrap_or(Difficulty::Easy)
}

impl Reasoner {
    pub fn new(shape: Shape, rows: &[Row], difficulty: Difficulty) -> Self {
        let rules = rule::all(shape, rows, difficulty);
        Self { shape, rules, may_suppose: difficulty == Difficulty::Hard }
    }

    /// How many places and colours are still in doubt once it can go no further, with no case inside a case.
    pub fn doubts(&self) -> i32 {
        let reached = self.advance(Ok(Knowledge::new(self.shape)), &mut Vec::new());
        reached.map_or(0, |known| known.open(Facts::all_places(self.shape)).len())
    }

    /// The inferences that find the code, which must be the only one that fits.
    pub fn whole_plan(&self, code: Code) -> Vec<Inference> {
        let start = Ok(Knowledge::new(self.shape));
        self.trimmed(start, self.finish(start, code))
    }

    fn all_facts(&self) -> Facts {
        Facts::all_places(self.shape) | Facts::all_times(self.shape)
    }

    fn is_over(&self, reached: Reached) -> bool {
        reached.is_err() || reached.is_ok_and(|known| known.is_solved(self.shape))
    }

    /// Goes on to the code or to a contradiction, with cases inside cases if it must.
    fn finish(&self, mut reached: Reached, code: Code) -> Vec<Inference> {
        let mut plan = Vec::new();
        loop {
            reached = self.advance(reached, &mut plan);
            let wrong =
                |known: Knowledge| known.open(Facts::all_places(self.shape) - Facts::of(code));
            let Some(fact) = reached.ok().and_then(|known| wrong(known).list().pop()) else {
                return plan;
            };
            let inner = self.finish(self.with(reached, Knowledge::of(fact, true)), code);
            plan.push(Inference::Case { fact, holds: true, plan: inner });
            reached = self.with(reached, Knowledge::of(fact, false));
        }
    }

    fn advance(&self, mut reached: Reached, plan: &mut Vec<Inference>) -> Reached {
        loop {
            reached = self.follow_rules(reached, plan, usize::MAX);
            let is_stuck = self.may_suppose && !self.is_over(reached);
            let Some((fact, holds, inner)) =
                is_stuck.then(|| self.shortest_case(reached.ok()?)).flatten()
            else {
                return reached;
            };
            plan.push(Inference::Case { fact, holds, plan: inner });
            reached = self.with(reached, Knowledge::of(fact, !holds));
        }
    }

    /// Applies rules until none has news, or the plan is `longest` inferences long. A contradiction is
    /// pointed out as soon as there is one.
    fn follow_rules(
        &self,
        mut reached: Reached,
        plan: &mut Vec<Inference>,
        longest: usize,
    ) -> Reached {
        while let Ok(known) = reached
            && plan.len() < longest
        {
            let findings = self.rules.iter().map(|&rule| (rule, rule.apply(known, self.shape)));
            let mut useful = findings.filter(|(_, finding)| !matches!(finding, Ok(None)));
            let Some(first) = useful.next() else { break };
            let is_plain = |(rule, _): &(Rule, _)| matches!(rule, Rule::One(_));
            let (rule, finding) = match first.1 {
                Ok(_) => useful.take_while(is_plain).find(|(_, it)| it.is_err()).unwrap_or(first),
                Err(_) => first,
            };
            plan.push(Inference::Rule(rule));
            reached = self.with(reached, finding?.map(|it| it.news).unwrap_or_default());
        }
        reached
    }

    fn shortest_case(&self, known: Knowledge) -> Option<(Fact, bool, Vec<Inference>)> {
        let mut best: Option<(Fact, bool, Vec<Inference>)> = None;
        // Ruling out "three times or more" is quick, and seldom of any use.
        let is_worth_it = |fact: &Fact| !matches!(fact, Fact::AtLeast { times: 3.., .. });
        for fact in known.open(self.all_facts()).list().into_iter().filter(is_worth_it) {
            // "Suppose that 3 is not in the code" is natural; "not twice or more" is not.
            let may_deny = matches!(fact, Fact::AtLeast { times: 1, .. });
            for holds in [true, false].into_iter().filter(|&holds| holds || may_deny) {
                let longest =
                    best.as_ref().map_or(usize::MAX, |(.., plan)| plan.len().saturating_sub(1));
                let (supposed, mut plan) =
                    (self.with(Ok(known), Knowledge::of(fact, holds)), Vec::new());
                if self.follow_rules(supposed, &mut plan, longest).is_err() {
                    best = Some((fact, holds, plan));
                }
            }
        }
        best
    }

    fn with(&self, reached: Reached, news: Knowledge) -> Reached {
        let mut known = reached?;
        known.learn(news, self.shape).map(|()| known)
    }

    /// The plan without the inferences that it can do without.
    fn trimmed(&self, start: Reached, mut plan: Vec<Inference>) -> Vec<Inference> {
        let fails = self.replay(start, &plan, 0, &mut None).is_err();
        for place in (0..plan.len()).rev() {
            let dropped = plan.remove(place);
            let reached = self.replay(start, &plan, 0, &mut None);
            if !(if fails { reached.is_err() } else { self.is_over(reached) }) {
                plan.insert(place, dropped);
            }
        }
        for place in 0..plan.len() {
            let before = self.replay(start, &plan[..place], 0, &mut None);
            if let Inference::Case { fact, holds, plan } = &mut plan[place] {
                *plan = self.trimmed(self.with(before, Knowledge::of(*fact, *holds)), plan.clone());
            }
        }
        plan
    }

    pub fn steps(&self, plan: &[Inference]) -> Vec<Step> {
        let mut steps = Some(Vec::new());
        self.replay(Ok(Knowledge::new(self.shape)), plan, 0, &mut steps).ok();
        steps.unwrap_or_default()
    }

    /// Makes each inference that holds, and writes it down if there is a log.
    fn replay(
        &self,
        start: Reached,
        plan: &[Inference],
        depth: u8,
        log: &mut Option<Vec<Step>>,
    ) -> Reached {
        plan.iter().try_fold(start?, |known, inference| match inference {
            Inference::Rule(rule) => match rule.apply(known, self.shape) {
                Ok(Some(finding)) => self.note(known, finding, depth, log),
                Ok(None) => Ok(known),
                Err(why) => {
                    self.note(known, bare(why, Knowledge::default()), depth, log).and(Err(why))
                }
            },
            &Inference::Case { fact, holds, ref plan } => {
                let supposed = self.note(
                    known,
                    bare(Why::Supposed, Knowledge::of(fact, holds)),
                    depth + 1,
                    log,
                );
                match self.replay(supposed, plan, depth + 1, log) {
                    Ok(_) => Ok(known),
                    Err(_) => self.note(
                        known,
                        bare(Why::Refuted, Knowledge::of(fact, !holds)),
                        depth,
                        log,
                    ),
                }
            }
        })
    }

    fn note(
        &self,
        before: Knowledge,
        finding: Finding,
        depth: u8,
        log: &mut Option<Vec<Step>>,
    ) -> Reached {
        let (Finding { why, given, news }, mut known) = (finding, before);
        let outcome = known.learn(news, self.shape);
        if let Some(log) = log {
            let colours = |has: &dyn Fn(u8) -> bool| {
                (0..self.shape.colours()).map(|colour| u16::from(has(colour)) << colour).sum()
            };
            let open_at = |place| colours(&|colour| !known.no.has(Fact::At { place, colour }));
            let step = |why, given: Facts, news: Knowledge, settled: Facts| Step {
                depth,
                why,
                given: given.list(),
                yes: news.yes.list(),
                no: news.no.list(),
                settled: settled.list(),
                grid: (0..self.shape.pegs()).map(open_at).collect(),
                present: colours(&|colour| known.yes.has(Fact::AtLeast { colour, times: 1 })),
            };
            log.push(step(why, given, news, (known.yes - before.yes - news.yes).only_places()));
            let none = Facts::default();
            log.extend(outcome.err().map(|why| step(why, none, Knowledge::default(), none)));
        }
        outcome.map(|()| known)
    }
}

fn bare(why: Why, news: Knowledge) -> Finding {
    Finding { why, given: Facts::default(), news }
}
