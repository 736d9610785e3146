//! The probabilities of a chance node's branches.

use super::{Position, Tree};
use crate::search::Chooser;
use crate::{Fault, Fraction, Game, Limit, Rules};

/// Those of one node's branches, from what is written on each. The branches that have nothing
/// share equally what the others leave.
pub fn probabilities(texts: &[&str]) -> Result<Vec<Fraction>, Fault> {
    let read = |&text: &&str| match text {
        "" => Ok(None),
        _ => match Fraction::parse(text)? {
            negative if negative < 0.into() => Err(Fault::not_like(text, "1/4")),
            probability => Ok(Some(probability)),
        },
    };
    let given = texts.iter().map(read).collect::<Result<Vec<_>, _>>()?;
    let add = |sum: Fraction, term: &Fraction| {
        Some([sum, term.clone()].into_iter().sum()).filter(Fraction::is_short)
    };
    let sum = given.iter().flatten().try_fold(0.into(), add).ok_or(Fault::Past(Limit::Digits))?;
    let (left, blanks) = (&1.into() - &sum, given.iter().filter(|it| it.is_none()).count());
    if left < 0.into() || blanks == 0 && left > 0.into() {
        return Err(Fault::Probabilities {
            sum: in_the_style_of(texts, &sum),
            node: String::new(),
        });
    }
    let share = &left * &Fraction::one_in(blanks.max(1));
    Ok(given.into_iter().map(|it| it.unwrap_or_else(|| share.clone())).collect())
}

/// The same texts, with the blanks filled in.
pub fn written_probabilities(texts: &[&str]) -> Vec<String> {
    let blank = texts.iter().position(|text| text.is_empty());
    let share = blank.and_then(|blank| Some(probabilities(texts).ok()?.swap_remove(blank)));
    let share = share.map(|share| in_the_style_of(texts, &share)).unwrap_or_default();
    texts
        .iter()
        .map(|&text| if text.is_empty() { share.clone() } else { text.to_owned() })
        .collect()
}

fn in_the_style_of(texts: &[&str], number: &Fraction) -> String {
    let percent = (number * &100.into()).to_string();
    match texts.iter().find(|text| !text.is_empty()) {
        Some(text) if text.ends_with('%') && !percent.contains('/') => percent + "%",
        Some(text) if text.contains('.') => number.to_string(),
        _ => number.as_ratio(),
    }
}

impl Tree {
    pub(super) fn probabilities_below(&self, node: usize) -> Result<Vec<Fraction>, Fault> {
        let text = |&child: &usize| self.labels.get(child).map_or("", |it| &it.probability);
        probabilities(&Vec::from_iter(self.children(node).iter().map(text)))
    }

    /// Checks each chance node, and says whether there is any.
    pub(super) fn check_chance(&self) -> Result<bool, Fault> {
        if !self.layers.has_chance() {
            return Ok(false);
        }
        self.check_below(self.start(), &mut Vec::new())
    }

    fn check_below(&self, position: Position, path: &mut Vec<String>) -> Result<bool, Fault> {
        let Position { node, ply } = position;
        let mut has_chance =
            self.layers.chooser(ply) == Chooser::Chance && !self.children(node).is_empty();
        if has_chance {
            self.probabilities_below(node).map_err(|fault| match fault {
                Fault::Probabilities { sum, .. } => {
                    let name = Some(&self.labels[node].node).filter(|name| !name.is_empty());
                    Fault::Probabilities { sum, node: name.cloned().unwrap_or(path.join(".")) }
                }
                other => other,
            })?;
        }
        for place in self.moves(&position) {
            path.push(self.print_move(place));
            has_chance |= self.check_below(self.play(&position, place), path)?;
            path.pop();
        }
        Ok(has_chance)
    }
}
