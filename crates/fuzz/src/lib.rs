//! Every reader of text that the project has, each with what must hold whatever it is given.
//! The property tests and `cargo xtask fuzz` both start from the samples here.

use plyground_engine::letters::{Letters, WordList};
use plyground_engine::nim::{Machine, Nim};
use plyground_engine::tree::Tree;
use plyground_engine::{Error, Link, Place, Rules, decode};
use plyground_homework::{Assignment, HandIn, Sealed, from_file as from_hand_ins};
use plyground_readers::Refusal;
use plyground_study::probe;
use plyground_words::{Lang, explain, remarks};

const GOLDEN_LINKS: &str = include_str!("../../../tests/golden/links.txt");
const GOLDEN_BACKUP: &str = include_str!("../../../tests/golden/work-v1.json");
const GOLDEN_HOMEWORK: &str = include_str!("../../../tests/golden/homework-v1.txt");
const GLOSSARY: &str = include_str!("../../../lessons/en/glossary.md");

pub struct Reader {
    pub name: &'static str,
    /// Panics on finding a fault in the reader.
    pub check: fn(&[u8]),
    pub samples: fn() -> Vec<&'static str>,
}

pub const READERS: [Reader; 9] = [
    Reader {
        name: "homework",
        check: homework,
        samples: || {
            let inside = [
                r#"{"id":1,"rules":1,"title":"","instructions":"","due":"2027-01-15","is_test":true,"is_personal":true,
"asks_identifier":false,"tasks":[{"link":"tree?nodes=[[3,1],2]&view=practise","points":5,"seed":7}]}"#,
                r#"{"name":"A","identifier":"","assignment":1,"title":"","time":9,
                "day":"2027-01-15","answers":{"4":"1"}}"#,
            ];
            GOLDEN_HOMEWORK.lines().take(3).chain(inside).collect()
        },
    },
    Reader {
        name: "address",
        check: |bytes| drop(probe::address(&lossy(bytes))),
        samples: golden_links,
    },
    Reader {
        name: "stored",
        check: |bytes| probe::stored(&lossy(bytes)),
        samples: || {
            let others = [
                "settings?lang=fr&theme=dark&v=1",
                "1\n#/nim\nnim?heaps=90,3&take=any\na12\nfalse\ntrue\n0 ",
                "1\n\nmastermind?seats=human,best&moves=1122:1b0w,1344\n0;bw\nfalse\nfalse\n",
                "1\n\nmastermind?seats=human,human&moves=1122:1b0w\nv;1_34\nfalse\nfalse\n",
                "1\n\ncheckers\nn3\ntrue\nfalse\n",
                "1\ngame\n5 9\nnim?heaps=9&moves=1,2&v=1\nMonday",
                "draft?text=rose%204%0Alys&pile=ROSE&of=:&v=1",
            ];
            [&golden_links()[..], &others].concat()
        },
    },
    Reader { name: "backup", check: probe::backup, samples: || vec![GOLDEN_BACKUP] },
    Reader {
        name: "view-key",
        check: |bytes| view_key(&lossy(bytes)),
        samples: || {
            vec![
                "12:1,3,2",
                "ask-cut:2,1",
                "v:3,a:3,b:inf,v1:3,a1:-inf,b1:3,v2:<=2;0,x2.2,x2.3",
                "2,0.5,1.0.7",
            ]
        },
    },
    Reader {
        name: "words",
        check: words,
        samples: || {
            vec![
                "4 4\nA S R E\nSA 2\nSE 4\nRE 1\nA 1\n",
                "2 1 A B AB 3",
                "\u{feff}sep=;\r\nSemaine 12\r\nMot;Points;\r\n\"cœur\";3,0;\r\nl'or;1 000\r\nTotal;1003",
                "pile: ASRE\nThis week: rose, lily\n1. iris (4)\n- a-b = 2 pts",
                "n°,points,mot\n1,3,chat\n2,12,« été »",
                "#separator:tab\n#html:true\n#tags column:3\nle chat (m)\tthe <b>cat</b>\tpets\nl’été / un \
                 été\tsummer&nbsp;\t",
                "Word,Week,Sens\ncat,12,chat\npomme de terre,1,potato",
                "chat = cat\nrose = pink",
            ]
        },
    },
    Reader {
        name: "tree",
        check: tree,
        samples: || {
            vec![
                "2 2\n1.5 -2 3 4",
                "Title\n2;2\nleaves\n1,5;−2\n3;4",
                "tree = [[1.5, -2],\n [3, [4,],]];",
                "[[1,5; -2]; [3; 4]]",
                "A(B(E(4,9),F=2),MIN(1 3))",
                "game = {'A': ['B', 'C'], 'B': dict(l='D')}  # two\nscores = {'C': 6, 'D': 8}",
                r#"{"name": "A", "type": "min", "children": [{"name": "D", "value": 6}, 2.5]}"#,
                "digraph t { node [shape=triangle]; A -> {B C}; B [label=\"b\\n6\"]; C -> 3 [label=x] }",
                "A (MAX)\n├── B\n│   └── D: 6\n└── - C 1,5 2",
                "A: B, C\nB -> 3 4\nC = 6",
                "branching = 2\n4 9 11 2",
                "depth: \"1\"\nnum_agents: \"2\"\nstart_state: \"a\"\nsuccessors: \"\"\"\na L b\n\"\"\"\n\
                 evaluation: \"b 1.0\"",
            ]
        },
    },
    Reader {
        name: "clues",
        check: clues,
        samples: || {
            vec![
                "Lock\n6 8 2 one is correct and well placed\n1. 614: 0 1\n738 nothing",
                "R O S 1 bien placée\nSEL 0A2B\nOUR ●○",
                "white;black\nred, blue;1;0",
            ]
        },
    },
    Reader {
        name: "lesson",
        check: |bytes| lesson(&lossy(bytes)),
        samples: || vec![include_str!("../../../lessons/en/3-alpha-beta.md")],
    },
];

pub fn golden_links() -> Vec<&'static str> {
    GOLDEN_LINKS.lines().filter_map(|line| line.strip_prefix("#/")).collect()
}

fn lossy(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// What a file holds. A refusal must be one line, and name a line that the file has.
fn from_file<T>(bytes: &[u8], read: fn(&str) -> Result<T, Error>) -> Option<T> {
    let text = decode(bytes).ok()?;
    read(&text)
        .inspect_err(|error| {
            assert!(!explain(error, Lang::Fr).contains('\n'));
            if let Place::Line(line) = error.place {
                assert!((1..=text.split(['\n', '\r']).count()).contains(&line));
            }
        })
        .ok()
}

/// A list comes back the same from its link, and from the puzzle file that it is saved as.
fn words(bytes: &[u8]) {
    let Some(list) = from_file(bytes, WordList::read) else { return };
    let mut link = list.link();
    if list.pile.is_empty() {
        link.set("pile", "ASRE");
    }
    let Ok(link) = Link::parse(&link.to_string()) else { return };
    let game = Letters::read(&link).expect("a list makes a game");
    assert_eq!(game.words(), list.words);
    remarks(&list, &game, Lang::En);
    let saved = WordList::read(&game.to_puzzle()).expect("a saved puzzle opens");
    assert_eq!((&saved.pile[..], saved.link().get("words")), (game.pile(), link.get("words")));
    WordList::read_column(&lossy(bytes), Some(2)).ok();
    list.parts();
}

fn tree(bytes: &[u8]) {
    from_file(bytes, Tree::from_puzzle);
    let readings = plyground_readers::tree::read(&lossy(bytes), None);
    for reading in worded(readings).unwrap_or_default() {
        assert!(!reading.words(Lang::Fr).is_empty());
        let (tree, mut link) =
            (Tree::read(&reading.link).expect("a reading is a tree"), Link::new(Tree::NAME));
        tree.write(&mut link);
        assert_eq!(Link::parse(&link.to_string()).and_then(|it| Tree::read(&it)), Ok(tree));
    }
}

fn clues(bytes: &[u8]) {
    let Some(sheet) = worded(plyground_readers::clues::read(&lossy(bytes))) else { return };
    if let Some((_, rows)) = worded(sheet.puzzle(&sheet.symbols(), false)) {
        assert_eq!(rows.len(), sheet.clues.len());
    }
}

/// A refusal is one line, in every language.
fn worded<T>(read: Result<T, Refusal>) -> Option<T> {
    read.inspect_err(|refusal| assert!(Lang::all().all(|it| !refusal.words(it).contains('\n'))))
        .ok()
}

fn view_key(text: &str) {
    probe::view_key(text);
    let nim = Link::parse("nim?heaps=4").and_then(|link| Nim::read(&link)).expect("a game");
    if let Ok(machine) = Machine::read(&nim, text) {
        assert_eq!(Machine::read(&nim, &machine.to_string()), Ok(machine));
    }
}

/// Every file is accounted for, and what is read comes back the same. A checksum would stop nearly
/// all damage, so the bytes are also tried as what is inside a word.
fn homework(bytes: &[u8]) {
    plyground_model::games::add_teaching_boards();
    assert!(["work.txt", "all.zip"].iter().all(|name| !from_hand_ins(bytes, name).is_empty()));
    let text = lossy(bytes);
    if let Ok(assignment) = Assignment::unseal(&text).or_else(|_| serde_json::from_str(&text)) {
        assert!(Assignment::unseal(&assignment.seal()).map_or(true, |read| read == assignment));
    }
    if let Ok(hand_in) = HandIn::unseal(&text).or_else(|_| serde_json::from_str(&text)) {
        assert!(HandIn::unseal(&hand_in.seal()).map_or(true, |read| read == hand_in));
    }
}

/// Markup in a lesson stays text.
fn lesson(text: &str) {
    let pages = plyground_lessons::build_one(text, GLOSSARY).unwrap_or_default();
    assert!(pages.iter().all(|page| !page.contains("<script")));
}
