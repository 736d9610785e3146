use plyground_engine::search::{Options, search};
use plyground_engine::tree::Tree;
use plyground_engine::{Fault, Limit, Link, Rules};
use plyground_readers::Why;
use plyground_readers::tree::read;

fn link(text: &str) -> Link {
    read(text, None).unwrap_or_else(|refusal| panic!("{text:?}: {refusal}")).remove(0).link
}

fn keys(text: &str, keys: &[&str]) -> String {
    let link = link(text);
    Vec::from_iter(keys.iter().filter_map(|key| link.get(key))).join(" ")
}

fn answer(link: &Link) -> String {
    let tree = Tree::read(link).unwrap();
    let found = search(&tree, &tree.start(), Options::ALPHA_BETA, &mut ()).unwrap();
    format!("{} {}", tree.written(found.value), found.nodes)
}

#[test]
fn the_samples() {
    for (text, expected, names) in [
        (include_str!("samples/tree-named.txt"), "10 18", "A,B,E,,,F,,,C,G,,,H,,,D,I,,,J"),
        (include_str!("samples/tree-round-brackets.txt"), "10 18", ""),
        (include_str!("samples/tree-labelled-list.txt"), "9 7", "A,B,E,F,C,G,H,D"),
        (include_str!("samples/tree-dict.txt"), "6 6", "A,B,D,E,C,F,G"),
        (include_str!("samples/tree-objects.json"), "6 6", "A,B,D,E,C,F,G"),
        (include_str!("samples/tree-graphviz.dot"), "6 6", "A,B,D,E,C,F,G"),
    ] {
        assert_eq!((answer(&link(text)), keys(text, &["names"])), (expected.into(), names.into()));
    }
    let leaves = include_str!("samples/tree-leaves-only.txt");
    assert_eq!(answer(&read(leaves, Some(2)).unwrap()[0].link), "9 11");
    assert_eq!(answer(&link(leaves)), "11 9");
}

#[test]
fn a_tree_with_no_names() {
    for text in [
        "((1.5 -2) (3 4))",
        "((1,5 −2) (3 4))",
        "{{1,5; -2}; {3; 4}}",
        "((1.5, -2), (3, 4),)",
        "Exercise 3 (5 points)\r\n\r\n((1.5 -2)\r\n (3 4))\r\nGive its value.",
        "Mon arbre : ((1.5 -2) (3 4))",
        "[[[1.5][-2]][[3][4]]]",
        "import math\ntree = [  # the root\n  [1.5, -2],  # left\n  [3, 4],\n]\n\ndef best(node, a=0):\n    v \
         = max(best(c) for c in node)\n    return v\n\nresult = best(tree)\nprint(result)",
        "const tree = [[1.5, -2], [3, 4]];\nconsole.log(tree);",
        r#"{"children": [{"children": [1.5, -2]}, {"children": [{"value": 3}, {"value": "4"}]}]}"#,
        "Node(children=[Node([Leaf(1.5), Leaf(-2)]), Node(None, [3, 4])])",
        "game = {1: [2, 3], 2: [4, 5], 3: [6, 7]}\nvalues = {4: 1.5, 5: -2, 6: 3, 7: 4}",
        "digraph { 0 -> {1, 2}; 1 -> {3 4}; 2 -> 5; 2 -> 6; 3 [label=1.5]; 4 [label=\"−2\"]; 5 [label=3]; 6 \
         [label=4] }",
        "MAX\n  MIN\n    1,5\n    -2\n  MIN\n    - 3\n    - 4",
        "1,5 -2 3 4\nbranching: 2",
        "my_tree = [[1.5, -2], [3, 4]]\nv = ab(my_tree, 2)\nminimax(my_tree, 0, True)",
        "game = {'A': ['B', 'C'], 'B': [1.5, -2], 'C': [3, 4]}\nalphabeta('A', 2, True)",
        "A -> B\nA -> C\nB -> 1.5\nB -> -2\nC -> 3\nC -> 4",
        "Node(Node(1.5, -2), Node(3, 4))",
        "a: b c\nb: 1.5 -2\nc: 3 4",
        "s = [t, u]\nt = [1.5, -2]\nu = [3, 4]",
        "A\n  B\n    1.5 -2\n  C: 3, 4",
        "digraph { A -> {B C}; B -> C [style=invis]; B -> {1.5 -2}; C -> {3 4} }",
        "[[15e-1, -2], [3, 4]]",
        "(define tree '((1.5 -2) (3 4)))",
        "'((1.5 -2)\n  (3 4))",
        "[MAX [MIN [$1.5$] [$-2$]] [MIN [$3$] [$4$]]]",
        "[[1.5, − 2], [3, 4]]",
        "Node [Node [Leaf 1.5, Leaf (-2)], Node [Leaf 3, Leaf 4]]",
        "int[][] tree = {{1.5, -2}, {3, 4}};",
        "[1.5, -2], [3, 4]",
        "tree = [[1.5, -2], [3, 4]]\nexpected = [3, 2, 1, 0, 5, 7]",
        "Leaves (left to right): 1.5 -2 | 3 4\nbranching 2",
        "b = 2\nleaves = [1.5, -2, 3, 4]",
        "2 2\n1.5 -2 3 4",
        "A(B(1.5,-2),C(3,4))\nwindow = (-100, 100)",
        "A = max(B,C)\nB = min(1.5,-2)\nC = min(3,4)",
        "A -> B, C\nB -> D, E\nC -> F, G\nD -> 1.5\nE -> -2\nF -> 3\nG -> 4",
        "[[1,5; -2], [3; 4]]",
        "((1,5 -2), (3 4))",
        "[1.5,-2],\n[3,4]",
        "[1.5,-2]\n[3,4]\n",
        "def best(node):\n    vs = [best(c) for c in node]\n\ndef main():\n    tree = [[1.5, -2],\n      [3, 4]]",
        "tree = [['a','b'],['c','d']]\nvalues = {'a':1.5,'b':-2,'c':3,'d':4}",
        "root = Node([Node(1.5, -2), Node(3, 4)])\nfor c in root.children:\n    print(c)",
        "digraph { A -> {B C}; B -> {D -2}; C -> {3 4}; D [label=\"\", xlabel=\"1.5\"] }",
    ] {
        assert_eq!(keys(text, &["nodes"]), "[[1.5,-2],[3,4]]", "{text:?}");
    }
}

#[test]
fn a_tree_with_names() {
    for text in [
        "A(B(D(6), E(8)), C(F=2, G:9))",
        "tree = A(B(D(6), E(8)), C(F(2), G(9)))",
        "(A (B (D 6) (E 8)) (C (F 2) (G 9)))",
        "[A[B[D[6]][E[8]]][C[F[2]][G[9]]]]",
        "\\begin{forest}\n[A [B [D 6] [E 8]] [C [F 2] [G 9]]]\n\\end{forest}",
        "('A', [('B', [('D', 6), ('E', 8)]), ('C', [('F', 2, []), ('G', 9)])])",
        "{‘A’: {‘B’: {‘D’: 6, ‘E’: 8}, ‘C’: {‘F’: 2, ‘G’: 9}}}",
        r#"{"A": ["B", "C"], "B": ["D", "E"], "C": ["F", "G"], "D": 6, "E": 8, "F": 2, "G": 9}"#,
        r#"{"tree": {"A": ["B", "C"], "B": ["D", "E"], "C": ["F", "G"]}, "values": {"D": 6, "E": 8, "F": 2, "G": 9}}"#,
        "D = 6\nE = 8\nF = 2\nG = 9\nB = [D, E]\nC = [F, G]\nA = [B, C]\nprint(minimax(A, True))",
        "moves = dict(A=dict(a1='B', a2='C'), B=dict(b1='D', b2='E'), C=dict(c1='F', c2='G'))\nutils = \
         dict(D=6, E=8, F=2, G=9)\ninitial = 'A'",
        "root = Node('A', [Node('B', [Node('D', value=6), Node('E', 8)]), Node('C', [Leaf('F', 2), Leaf('G', 9)])])",
        "My tree\nA\n\tB\n\t\tD: 6\n\t\tE = 8\n\tC\n\t\tF (2)\n\t\tG 9",
        "A (MAX)\n├── B (MIN)\n│   ├── D: 6\n│   └── E: 8\n└── C (MIN)\n    ├── F: 2\n    └── G: 9",
        "A: B, C\nB: D, E\nC: F, G\nD=6, E=8, F=2, G=9",
        "edges = [('A','B'), ('A','C'), ('B','D'), ('B','E'), ('C','F'), ('C','G')]\nvalues = dict(D=6, E=8, F=2, G=9)",
        "A: B, C\nB -> D E\nC: F, G\nD: 6\nE: 8\nF = 2\nG = 9",
        "// Exercise\ngraph G {\n n0 [label=A]; n0 -- n1 -- n2; n1 -- n3; n0 -- C -- F; C -- G\n n1 \
         [label=\"B\"]\n n2 [label=\"D\\n6\"]; n3 [label=\"E = 8\"]; F [label=2]; G [label=9]\n}",
    ] {
        assert_eq!(keys(text, &["nodes", "names"]), "[[6,8],[2,9]] A,B,D,E,C,F,G", "{text:?}");
    }
}

#[test]
fn who_chooses_is_read_where_it_is_said() {
    for (text, layers) in [
        ("A(B(1,2),3)", ""),
        ("MIN(MAX(1,2),3)", "min"),
        ("A\n B (MAX)\n  1\n  2", "min"),
        ("MAX(MIN(MIN(1,2)),3)", "max max,min,min"),
        ("digraph { node [shape=invtriangle]; a -> b; b -> 1; b -> 2 }", "min min"),
    ] {
        assert_eq!(keys(text, &["root", "layers"]), layers, "{text:?}");
    }
}

#[test]
fn a_test_of_cs188_stops_at_its_depth_and_keeps_its_moves() {
    let text = "class: \"GraphGameTreeTest\"\nalg: \"AlphaBetaAgent\"\ndepth: \"1\"\nnum_agents: \"3\"\n\
        start_state: \"top\"\nwin_states: \"w\"\nlose_states: \"\"\n\
        successors: \"\"\"\ntop West p\ntop East w\np Down q\nq Down r\nr Down s\n\"\"\"\n\
        evaluation: \"\"\"\nr 4.0\ns 9.0\nw -1.5\n\"\"\"";
    let expected = "[[[4]],-1.5] top,p,q,r,w ,West,Down,Down,East max,min,min strict";
    assert_eq!(keys(text, &["nodes", "names", "branches", "layers", "cut"]), expected);
}

#[test]
fn an_ambiguous_text_has_several_readings() {
    let readings = |text| {
        Vec::from_iter(
            read(text, None).unwrap().iter().map(|it| it.link.get("nodes").unwrap().to_owned()),
        )
    };
    assert_eq!(readings("A\n  B: 3,5\n  C: 2,9"), ["[[3,5],[2,9]]", "[3.5,2.9]"]);
    assert_eq!(readings("A\n B\n  1,5\n  2,5\n C\n  3,5\n  0,5")[0], "[[1.5,2.5],[3.5,0.5]]");
    assert_eq!(readings("Durée : 10 min\n((3 5) 2)"), ["[[3,5],2]"]);
    assert_eq!(readings("[[3,5],[2 9]]"), ["[[3,5],[2,9]]", "[[3.5],[2,9]]"]);
    assert_eq!(readings("a\n  b: 2\n  c: 3\n  d: 4"), ["[2,3,4]"]);
    assert_eq!(read("MIN[[3,5],2]", None).unwrap()[1].link.get("root"), Some("min"));
    assert_eq!(read("MIN commence.\n((3 5) 2)", None).unwrap()[1].link.get("root"), Some("min"));
    assert_eq!(readings("7 8 9 6"), ["[7,8,9,6]", "[[7,8],[9,6]]"]);
    assert_eq!(readings("1 2 3 4"), ["[3,4]", "[1,2,3,4]", "[[1,2],[3,4]]"]);
    assert_eq!(readings("[1,2,3,4,5,6]")[1..], ["[[1,2,3],[4,5,6]]", "[[1,2],[3,4],[5,6]]"]);
    assert_eq!(readings("[[1,5, 2],[3, 4]]"), ["[[1,5,2],[3,4]]", "[[1.5,2],[3,4]]"]);
    assert_eq!(readings("first = [[1,2],[3,4]]\nsecond = [[5],6]"), ["[[1,2],[3,4]]", "[[5],6]"]);
}

#[test]
fn a_fault_is_named() {
    let names = |names: &[&str]| Vec::from_iter(names.iter().map(|it| it.to_string()));
    let doubling =
        Vec::from_iter((0..30).map(|it| format!("n{it} = [n{0}, n{0}]", it + 1))).join("\n");
    for (text, line, why) in [
        ("{'A': ['B'], 'B': ['C', 1], 'C': ['B']}", None, Why::Circle(names(&["B", "C", "B"]))),
        ("digraph { A -> B -> A }", None, Why::Circle(names(&["A", "B", "A"]))),
        ("g = {'A': ['B', 'C']}\nv = {'B': 1, 'c': 2}", None, Why::Unknown("C".into())),
        ("[[3,5],[x,9]]", None, Why::Unknown("x".into())),
        ("[[3,5],[?,9]]", None, Why::Unknown("?".into())),
        ("[[3,5],[2,None]]", None, Why::NoValue("#4".into())),
        ("root = Node(0)\nroot.left = Node(3)", Some(2), Why::BuiltInSteps),
        ("MAX(CHANCE(3,5),MIN(2,4))", None, Why::MixedLevel("#2".into())),
        ("digraph { A -> 1; X -> Y -> X }", None, Why::Circle(names(&["Y", "X", "Y"]))),
        (&"A = [1, 2]\n".repeat(20_000), None, Why::TooManyLines(2_000)),
        ("A(B(1,2),C)", None, Why::Unknown("C".into())),
        ("digraph { A -> B; A -> C; B [label=1] }", None, Why::NoValue("C".into())),
        ("A\n  B: 1\n  C", None, Why::NoValue("C".into())),
        (r#"{"name": "A", "children": [{"name": "B"}]}"#, None, Why::NoValue("B".into())),
        ("digraph { A -> 1; B -> 2 }", None, Why::SeveralRoots(names(&["A", "B"]))),
        ("digraph { A -> ; }", None, Why::BadDot),
        ("Title\nA(B(1,2),\nC(3,4)", Some(3), Why::Engine(Fault::Unclosed)),
        ("((1 2)\n(3 4])", Some(2), Why::Unexpected("]".into())),
        ("[[1,2],[3,4]]]", Some(1), Why::Unexpected("]".into())),
        ("1 2 3 4 5\nbranching = 2", None, Why::Uneven { leaves: 5 }),
        ("hello", None, Why::NoTree),
        (&"(".repeat(100_000), None, Why::Engine(Fault::Past(Limit::TreeLevels))),
        (
            &format!("digraph {}", "{".repeat(100_000)),
            None,
            Why::Engine(Fault::Past(Limit::TreeLevels)),
        ),
        (&format!("{doubling}\nn30 = 1"), None, Why::Engine(Fault::Past(Limit::TreeLeaves))),
    ] {
        let refusal = read(text, None).expect_err(text);
        assert_eq!((refusal.line, refusal.why), (line, why), "{:?}", &text[..text.len().min(60)]);
    }
    assert!(matches!(
        read("2 2\n1 2 3", None).unwrap_err().why,
        Why::Engine(Fault::Miscounted { .. })
    ));
}

#[test]
fn chance_nodes_and_their_probabilities() {
    for text in [
        "MAX(chance(1/4: 8, 3/4: 0), chance(0.5: 3, 50%: 5))",
        "[[1/4: 8, 3/4: 0], [0.5: 3, 50%: 5]]",
        "[{'1/4': 8, '3/4': 0}, {0.5: 3, '50%': 5}]",
        "tree = [[(1/4, 8), (3/4, 0)], [(0.5, 3), (50%, 5)]]",
        "('max', [('chance', [(8, 1/4), (0, 3/4)]), ('chance', [(3, 0.5), (5, '50%')])])",
        r#"{"children": [{"children": [{"p": "1/4", "value": 8}, {"p": "3/4", "value": 0}]},
            {"type": "chance", "probs": [0.5, "50%"], "children": [3, 5]}]}"#,
        "A\n  B (chance)\n    1/4: 8\n    3/4: 0\n  C (hasard)\n    0,5 : 3\n    G (50 %): 5",
        r#"digraph { A -> B; A -> C; B -> 8 [label="1/4"]; B -> 0 [label="tails (3/4)"];
            C -> 3 [label="p = 0.5"]; C -> 5 [label="50 %"] }"#,
    ] {
        let read =
            keys(text, &["nodes", "layers"]) + " " + &link(text).texts("probabilities").join(",");
        assert_eq!(read, "[[8,0],[3,5]] max,chance ,,1/4,3/4,,0.5,50%", "{text}");
    }
}

#[test]
fn chance_takes_no_turn_and_is_not_seen_where_there_is_none() {
    let layers = |text| keys(text, &["layers"]);
    assert_eq!(layers("[[0.5: [2,4], 0.5: [7,4]], 1]"), "max,chance,min");
    assert_eq!(
        layers("digraph { A [shape=triangle]; B [shape=circle]; A -> B; B -> 1; B -> 2 }"),
        "max,chance"
    );
    for text in [
        "digraph { node [shape=circle]; A -> B; B -> 1; B -> 2 }",
        "[[0.5,3],[0.5,9]]",
        "[(0.2,3),(0.5,9)]",
        "[1.1: 3, 1.2: 5]",
    ] {
        assert_eq!(layers(text), "", "{text}");
    }
    let both =
        Vec::from_iter(read("[(0.5,3),(0.5,9)]", None).unwrap().iter().map(|it| it.has_chance()));
    assert_eq!(both, [true, false]);
    let fault = Fault::Probabilities { node: "B".into(), sum: "0.9".into() };
    assert_eq!(read("A(B(0.3: 1, 0.6: 2), 4)", None).unwrap_err().why, Why::Engine(fault));
}

#[test]
fn no_probability_is_dropped_and_none_is_invented() {
    for (text, expected) in [
        ("MAX([0.3,0.8],[0.7,0.1])", "[[0.3,0.8],[0.7,0.1]]"),
        ("A([0.3,0.8],[0.7,0.1])", "[[0.3,0.8],[0.7,0.1]]"),
        (r#"{"type":"max","children":[[0.3,0.8],[0.7,0.1]]}"#, "[[0.3,0.8],[0.7,0.1]]"),
        (r#"{"0.1":[3,4],"0.2":[5,6]}"#, "[[3,4],[5,6]]"),
        (r#"{"1.0":[3,4],"2.0":[5,6]}"#, "[[3,4],[5,6]]"),
        (r#"{"children":[{"p":2,"value":1},{"p":2,"value":5}]}"#, "[1,5]"),
        (r#"digraph { A -> 1 [label="bet 50%"]; A -> 2 [label="fold"] }"#, "[1,2]"),
        (r#"digraph { label="no triangle"; node [shape=circle]; A -> 1; A -> 2 }"#, "[1,2]"),
        ("MAX\n  chance\n    10.5 (0.5)\n    20.5 (0.5)\n  0", "[[10.5,20.5],0] ,,0.5,0.5"),
        (
            "MAX\n  chance: 1/2 4, 1/2 6\n  chance: 0.2 0, 0.8 30",
            "[[4,6],[0,30]] ,,1/2,1/2,,0.2,0.8",
        ),
        ("MAX\n  chance (1/4: 4, 3/4: 6)\n  3", "[[4,6],3] ,,1/4,3/4"),
        ("chance(90 %: 0, 10 %: 10)", "[0,10] ,90%,10%"),
        ("chance(0,9: 0; 0,1: 10)", "[0,10] ,0.9,0.1"),
        (
            "MAX(hasard(0,5: 4; 0,5: 6); hasard(0,8: 0; 0,2: 30))",
            "[[4,6],[0,30]] ,,0.5,0.5,,0.8,0.2",
        ),
        ("[[0:5,1:2],[1/2:3,1/2:4],[80:0,20:30]]", "[[5,2],[3,4],[0,30]] ,,0,1,,1/2,1/2,,80%,20%"),
        ("MaxNode([ChanceNode([8,4],[0.25,0.75]), 5])", "[[8,4],5] ,,0.25,0.75"),
        ("chance(1: 4, 0: 6)", "[4,6] ,1,0"),
        ("chance(1: 4, 2: 6, 3: 0)", "[4,6,0]"),
        (r#"digraph { A -> 1 [label="P=0.9"]; A -> 2 [label="P = 0.1"] }"#, "[1,2] ,0.9,0.1"),
        (r#"{"p": [0.9, 0.1], "children": [1, 2]}"#, "[1,2] ,0.9,0.1"),
        (
            r#"{"probs": [0.3333333333333333, 0.6666666666666666], "children": [1, 2]}"#,
            "[1,2] ,1/3,2/3",
        ),
        ("[[(0.5,4),(0.5,6)],[(1,5)]]", "[[4,6],[5]] ,,0.5,0.5,,1"),
        ("MAX(chance((0.5,4),(0.5,6)),chance((1,3),(0,9)))", "[[4,6],[3,9]] ,,0.5,0.5,,1,0"),
    ] {
        let read = keys(text, &["nodes"]) + " " + &link(text).texts("probabilities").join(",");
        assert_eq!(read.trim(), expected, "{text}");
    }
    for text in [
        "[[(0.33,4),(0.33,6),(0.33,9)],5]",
        "chance(-0.5: 0, 1.5: 10)",
        r#"{"probs": [0.5, 0.5, 0.3], "children": [1, 2]}"#,
    ] {
        assert!(read(text, None).is_err(), "{text}");
    }
}
