//! The keys `names`, `branches` and `probabilities`. They list the nodes as `nodes` does: each before
//! its children.

use super::Tree;
use crate::search::Label;
use crate::{Error, Limit, Link};

impl Tree {
    /// A list may stop short, or run on: what it leaves out has no name.
    pub(super) fn read_labels(&mut self, link: &Link) -> Result<(), Error> {
        let read = |key| {
            let texts = link.texts(key);
            let longest = texts.iter().map(|text| text.chars().count()).max().unwrap_or(0);
            Limit::NameLength.check(longest).map_err(|fault| link.blame(key, fault))?;
            Ok::<_, Error>(texts.into_iter())
        };
        let mut lists = [read("names")?, read("branches")?, read("probabilities")?];
        let mut labels = vec![Label::default(); self.nodes.len()];
        for place in self.in_written_order() {
            let [node, branch, probability] =
                lists.each_mut().map(|list| list.next().unwrap_or_default());
            labels[place] = Label { node, branch, probability };
        }
        if labels.iter().any(|label| *label != Label::default()) {
            self.labels = labels;
        }
        Ok(())
    }

    pub(super) fn write_labels(&self, link: &mut Link) {
        let order = self.in_written_order();
        let labels = || order.iter().filter_map(|&node| self.labels.get(node));
        link.set_texts("names", labels().map(|label| label.node.as_str()));
        link.set_texts("branches", labels().map(|label| label.branch.as_str()));
        link.set_texts("probabilities", labels().map(|label| label.probability.as_str()));
    }

    fn in_written_order(&self) -> Vec<usize> {
        let (mut order, mut waiting) = (Vec::new(), vec![self.nodes.len() - 1]);
        while let Some(node) = waiting.pop() {
            order.push(node);
            waiting.extend(self.children(node).iter().rev());
        }
        order
    }
}
