//! Any tree, written in any form, is read back as it was.

use plyground_readers::tree::read;
use proptest::prelude::*;

#[derive(Clone, Debug)]
enum Node {
    Leaf(String),
    Branch(Vec<Node>),
}

fn any_tree() -> impl Strategy<Value = Node> {
    let leaf = (-40..40_i32).prop_map(|halves| Node::Leaf((f64::from(halves) / 2.0).to_string()));
    let below = leaf.prop_recursive(4, 40, 3, |child| {
        prop::collection::vec(child, 1..4).prop_map(Node::Branch)
    });
    prop::collection::vec(below, 2..4).prop_map(Node::Branch)
}

/// How a form writes a leaf from its name and value, and a branch from its name and its children's names and texts.
struct Form {
    leaf: fn(&str, &str) -> String,
    branch: fn(&str, &[String], &[String]) -> String,
}

impl Form {
    /// A node is named for the way to it: `n`, `n0`, `n01`.
    fn write(&self, node: &Node, name: &str) -> String {
        match node {
            Node::Leaf(value) => (self.leaf)(name, value),
            Node::Branch(children) => {
                let names =
                    Vec::from_iter((0..children.len()).map(|place| format!("{name}{place}")));
                let texts = Vec::from_iter(
                    children.iter().zip(&names).map(|(child, name)| self.write(child, name)),
                );
                (self.branch)(name, &names, &texts)
            }
        }
    }
}

const NODES: Form =
    Form { leaf: |_, value| value.into(), branch: |_, _, texts| format!("[{}]", texts.join(",")) };
const NAMES: Form = Form {
    leaf: |name, _| name.into(),
    branch: |name, _, texts| format!("{name},{}", texts.join(",")),
};
const FORMS: [Form; 7] = [
    Form {
        leaf: |name, value| format!("{name}={value}"),
        branch: |name, _, texts| format!("{name}({})", texts.join(", ")),
    },
    Form {
        leaf: |name, value| format!("({name} {value})"),
        branch: |name, _, texts| format!("({name} {})", texts.join(" ")),
    },
    Form {
        leaf: |name, value| format!("('{name}', {value})"),
        branch: |name, _, texts| format!("('{name}', [{}])", texts.join(", ")),
    },
    Form {
        leaf: |name, value| format!(r#"{{"name": "{name}", "value": {value}}}"#),
        branch: |name, _, texts| {
            format!(r#"{{"name": "{name}", "children": [{}]}}"#, texts.join(", "))
        },
    },
    Form {
        leaf: |name, value| format!("{name} = {value}\n"),
        branch: |name, names, texts| format!("{}{name} = [{}]\n", texts.concat(), names.join(", ")),
    },
    Form {
        leaf: |name, value| format!("{name}: {value}"),
        branch: |name, _, texts| format!("{name}\n{}", texts.join("\n")).replace('\n', "\n  "),
    },
    Form {
        leaf: |name, value| format!("{name} [label={value}];"),
        branch: |name, names, texts| {
            format!("{name} -> {{{}}}; {}", names.join(" "), texts.concat())
        },
    },
];

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn with_its_names(tree in any_tree()) {
        for form in &FORMS {
            let text = form.write(&tree, "n");
            let text = if text.contains("->") { format!("digraph {{ {text} }}") } else { text };
            let link = read(&text, None).expect(&text).remove(0).link;
            let expected = [NODES, NAMES].map(|key| Some(key.write(&tree, "n")));
            assert_eq!(["nodes", "names"].map(|key| link.get(key).map(String::from)), expected, "{text}");
        }
    }
}
