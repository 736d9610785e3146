//! Files as people really save them.

use plyground_engine::letters::{Letters, WordList};
use plyground_engine::tree::Tree;
use plyground_engine::{Fault, Items, Limit, Link, Place, Rules, decode};

use crate::support::open;

fn read(text: &str) -> String {
    let link = WordList::read(text).unwrap_or_else(|error| panic!("{text:?}: {error:?}")).link();
    format!("{} {}", link.get("pile").unwrap_or("?"), link.get("words").unwrap())
}

#[test]
fn every_encoding_gives_the_same_text() {
    let text = "Œuf 3\r\nfée’s 2";
    let utf_16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{text}");
    for bytes in [
        text.as_bytes().to_vec(),
        marked.as_bytes().to_vec(),
        utf_16(&marked, u16::to_le_bytes),
        utf_16(&marked, u16::to_be_bytes),
        b"\x8cuf 3\r\nf\xe9e\x92s 2".to_vec(),
    ] {
        assert_eq!(decode(&bytes).unwrap(), text);
    }
    assert_eq!(decode(&utf_16("fée", u16::to_le_bytes)).unwrap(), "fée");
    assert_eq!(decode(b"\x80\x8e\x9e\x9f").unwrap(), "€ŽžŸ");
    assert_eq!(decode(b"PK\x03\x04\x14\0").unwrap_err().fault, Fault::NotText);
    assert_eq!(decode(&[b'a'; 256 * 1024 + 1]).unwrap_err().fault, Fault::Past(Limit::Bytes));
}

#[test]
fn words_with_points() {
    for text in [
        "chat 3\nÉté 12\nl'or 1000",
        "chat\t3\r\n\r\nÉté\t12\r\nl'or\t1 000\r\n",
        "chat,3\rÉté,12\rl'or,1000",
        "chat : 3\nÉté: 12\nl'or:1000",
        "chat = 3\nÉté - 12\nl'or | 1000",
        "\u{feff}sep=;\nMot;Points;\nchat;3,0;\n;;\nÉté;12,00;\nl'or;1000;",
        "\"word\",\"points\"\n\"chat\",\"3\"\n\"Été\",12\n\"l'or\",1000.0",
        "'chat' 3\n« Été » 12\n“l'or” 1000",
        "Les mots de la semaine\nchat 3\nÉté 12\nl'or 1000",
        "Semaine 12\n\nchat 3\nÉté 12\nl'or 1000",
        "Vocabulaire\nchat 3\nÉté 12\nl'or 1000",
        "CM1, 2026\nAnimaux\nWord Score\nchat 3\nÉté 12\nl'or 1000",
        "n°,points,mot,note\n1,3,chat,facile\n2,12,Été,\n3,1000,l'or,\"dur, dur\"",
        "1. chat 3\n2) Été 12\n- l'or 1000",
        "chat:3, Été:12, l'or:1000",
        "Spelling list\nSemaine 12;\nchat;3\nÉté;12\nl'or;1000",
        "Lundi\nchat (3)\nÉté 12 pts\nl'or 1000 points\nTotal\t1015",
        "a) chat 3\nb) Été 12\nc) l'or 1000",
        "1\tchat\t3\n2\tÉté\t12\n3\tl'or\t1000",
        "word;points;level\nchat;3;2\nÉté;12;\"a, b\"\nl'or;1000;1",
        "Points Word\n3 chat\n12  Été\n1000 l'or",
        "# mine\nchat 3 Été 12\nl'or 1000",
    ] {
        assert_eq!(read(text), "? chat:3,Été:12,l'or:1000", "{text:?}");
    }
}

#[test]
fn words_with_no_points_are_worth_their_length() {
    for text in [
        "cœur\nrose\na-b",
        "cœur, rose, a-b",
        "cœur rose a-b",
        "cœur;rose\na-b;",
        "Words\ncœur\nrose\na-b",
        "Week 12\n• cœur\n• rose\n• a-b",
        "Animals:\ncœur\nrose\na-b",
        "cœur\nrose 4\na-b 2",
        "Words: cœur, rose, a-b",
        "Mots de la semaine : cœur, rose\na-b",
        "Français;Anglais\ncœur;heart\nrose;pink\na-b;",
        "1\tcœur\n2\trose\n3\ta-b",
    ] {
        assert_eq!(read(text), "? cœur:5,rose:4,a-b:2", "{text:?}");
    }
    assert_eq!(
        WordList::read("\nMy own words,,\nrose\nlys").unwrap().titles,
        [(2, "My own words".into())]
    );
    assert_eq!(read("Words: \"\",\nrose"), "? rose:4");
    assert_eq!(read("word 4\npoints 6\npile 2"), "? word:4,points:6,pile:2");
    assert_eq!(read("letters, ink\nline, point"), "? letters:7,ink:3,line:4,point:5");
    assert_eq!(read("\"'-ing\",3\nTRUE,1"), "? -ing:3,TRUE:1");
}

#[test]
fn a_vocabulary_list_gives_one_column_and_its_translations() {
    for text in [
        "chat\tcat\nété\tsummer\nrire\tto laugh",
        "```\n**chat**\tcat\nété\tsummer\nrire\tto laugh\n```",
        "Français;Anglais\nle chat;cat\nl’été;summer\npomme de terre;potato\nrire;to laugh\nun chat;cat",
        "#separator:tab\n#html:true\n#guid column:1\nf!x\tchat\t<b>cat</b>\tpets\ng?y\tété (m)\tsummer\t\n\
         hz\trire [de]\tto&nbsp;laugh\tverbs",
        "#separator:Semicolon\nchat;cat\nété;summer\nrire;to laugh",
        "Unit 3\nle chat / la chatte = cat\nété = summer\nrire ! = to laugh",
        "1. chat n.m. - cat\n2. été - summer\n3. rire- to laugh",
        "Definition,Word\ncat,chat\nsummer,été\nto laugh,rire",
        "Latin\tSignification\nchat\tcat\nété\tsummer\nrire\tto laugh",
        "chat=cat\nété=summer\nse rire=to laugh",
        "chat     cat\nété      summer\nrire     to laugh",
        "No.,Word,Part of speech,Meaning\n1,chat,noun,cat\n2,été,noun,summer\n3,rire,verb,to laugh",
        "le\tchat\tcat\nun\tété\tsummer\nle\trire\tto laugh",
        "1\tchat\tcat\n2\tété\tsummer\n3\trire\tto laugh",
        "Term,Week,Definition\nchat,12,cat\nété,12,summer\nrire,13,to laugh",
        "chat,cat,4\nété,summer,3\nrire,to laugh,4",
    ] {
        assert_eq!(read(text), "? chat:4,été:3,rire:4", "{text:?}");
        let link = WordList::read(text).unwrap().link();
        assert_eq!(link.get("translations"), Some("chat:cat,été:summer,rire:to laugh"), "{text:?}");
    }
}

#[test]
fn a_line_break_in_a_cell_and_an_ordinary_word_are_no_new_row_or_heading() {
    assert_eq!(read("FR\tEN\nchat\t\"cat\nfeline\"\nmer<br>océan\tsea"), "? chat:4,mer:3");
    assert_eq!(read("front, back, side\ntop, up"), "? front:5,back:4,side:4,top:3,up:2");
    assert_eq!(read("latin\nrose"), "? latin:5,rose:4");
}

#[test]
fn a_short_phrase_is_not_cut_and_a_grid_is_all_words() {
    assert_eq!(read("rose\nThank you.\nchat n.m.\nBonne nuit.\nmer"), "? rose:4,chat:4,mer:3");
    assert_eq!(read("cat  dog  hen\nhat  mat  rat"), read("cat,dog,hen\nhat,mat,rat"));
}

#[test]
fn another_column_can_be_chosen() {
    let words = |text, column| {
        WordList::read_column(text, column).map(|it| it.link().get("words").unwrap().to_owned())
    };
    for text in [
        "chat\tthe cat\nmer\tsea",
        "Mot;Sens\nchat;the cat\nmer;sea",
        "chat, the cat\nmer, sea",
        "chat,cat;mer,sea",
    ] {
        assert_eq!(words(text, Some(2)).unwrap(), "cat:3,sea:3", "{text:?}");
        assert!(words(text, Some(3)).is_err());
    }
    let list = WordList::read("chat, cat\nmer, sea").unwrap();
    assert_eq!(list.words.len(), 4);
    assert_eq!(
        Vec::from_iter(list.columns.iter().map(|it| (it.number, it.is_used))),
        [(1, true), (2, true)]
    );
}

#[test]
fn numbers_are_points_unless_their_heading_says_otherwise() {
    assert_eq!(read("Word\tGain\ncat\t12"), "? cat:12");
    assert_eq!(read("Mot;N° de semaine\nchat;12"), "? chat:4");
    let list = WordList::read("Word\tWeek\ncat\t12\nhorse\t12").unwrap();
    assert_eq!(
        (list.link().get("words"), list.other_numbers.as_deref()),
        (Some("cat:3,horse:5"), Some("Week"))
    );
}

#[test]
fn a_phrase_or_a_repeat_is_left_out() {
    let list =
        WordList::read("rose 1\nle lys 2\npomme de terre 5\nROSE 3\nparle 1\nparlé 1").unwrap();
    assert_eq!(list.link().get("words"), Some("rose:1,lys:2,parle:1,parlé:1"));
    let left_out = Vec::from_iter(list.left_out.into_iter().map(|it| (it.place, it.fault)));
    let expected = [
        (Place::Line(3), Fault::SeveralWords("pomme de terre".into())),
        (Place::Line(4), Fault::Twice("ROSE".into())),
    ];
    assert_eq!(left_out, expected);
}

#[test]
fn a_long_list_is_parted_into_games_that_hold_each_word_once() {
    let text = open::<Letters>("letters?size=26&count=50").rules().to_puzzle();
    let list = WordList::read(text.splitn(3, '\n').last().unwrap()).unwrap();
    let parts = list.parts();
    assert_eq!(Vec::from_iter(parts.iter().map(|part| part.words.len())), [10; 5]);
    assert!(list.words.iter().all(|word| parts.iter().any(|part| part.words.contains(word))));
    assert_eq!(parts[0].parts(), []);
}

#[test]
fn a_puzzle_file() {
    for text in [
        "4 2\nA S R E\nSA 2\nA 1",
        "4 2 A S R E SA 2 A 1",
        "4,2,,\na,s,r,é\nSA,2,,\nA,1,,",
        "My puzzle\n\n4\t2\nASRE\nword\tpoints\nSA\t2\nA\t1",
        "4 2\nA\nS\nR\nE\nSA\nA",
        "Pile: A S R E\nSA 2\nA 1",
    ] {
        assert_eq!(read(text), "ASRE SA:2,A:1", "{text:?}");
    }
    for address in [
        "letters?deck=fr&size=26&count=100",
        "letters?pile=A&words=word:1,'s:0,-a:2,'n':1,'-a:3",
        "letters?pile=AB&words=",
    ] {
        let game = open::<Letters>(address).rules().clone();
        let again = Letters::read(&WordList::read(&game.to_puzzle()).unwrap().link()).unwrap();
        assert_eq!((again.pile(), again.words()), (game.pile(), game.words()));
    }
}

#[test]
fn a_fault_in_a_list_names_its_line() {
    let bad_number =
        |found: &str| Fault::NotInRange { found: found.into(), least: 0, most: 1_000_000 };
    let miscounted = |items, announced, found| Fault::Miscounted { items, announced, found };
    for (text, line, fault) in [
        ("3 1\nA B a\nAB 1", 2, Fault::Twice("A".into())),
        ("2 2\nA S\nSA 2\nsa 3", 4, Fault::Twice("sa".into())),
        ("rose 2x\nlys 2", 1, bad_number("2x")),
        ("rose four\nlys 2\niris 1", 1, bad_number("four")),
        ("cat dog bird\nfish cow", 1, Fault::SeveralWords("cat dog bird".into())),
        ("rose 1\nlys -2", 2, bad_number("-2")),
        ("rose;1\nlys;2,5", 2, bad_number("2,5")),
        ("word,points\nrose,1\nlys,2,5", 3, bad_number("2,5")),
        ("rose,1\nlys,\"1,000\"", 2, bad_number("1,000")),
        ("rose,1\nlys,two", 2, bad_number("two")),
        ("rose,1\nlys,2,flower", 2, bad_number("2,flower")),
        ("4 1\nA S R\nSA 2", 2, miscounted(Items::Letters, 4, 3)),
        ("2 1\nA S R\nSA 2", 2, miscounted(Items::Letters, 2, 3)),
        ("2 2\nA S\nSA 2", 1, miscounted(Items::Words, 2, 1)),
        ("rose 1\n2 lys", 2, Fault::NotLike { found: "2 lys".into(), example: "ROSE 4" }),
        ("rose\n=A1", 2, Fault::NotLike { found: "=A1".into(), example: "ROSE" }),
    ] {
        let error = WordList::read(text).expect_err(text);
        assert_eq!((error.place, error.fault), (Place::Line(line), fault), "{text:?}");
    }
    assert_eq!(WordList::read(" \n,,").unwrap_err().fault, Fault::Empty);
}

#[test]
fn a_tree_is_read_as_tolerantly() {
    for text in [
        "2 2\n1.5 -2 3 4",
        "2,2,,\r\n1.5,-2,3,4\r\n",
        "Exercise 3\ndepth;branching\n2;2\nleaves\n1,5;-2\n\n3;4",
        "\"2\"\t\"2\"\n\"1,5\"\t−2\t3\t4",
        "2 2\n1,5 -2 3 4",
        "2 2 1.5 -2 3 4",
        "My tree\ntree = [[1.5, -2],\n [3, 4]];",
        "[[1,5; -2]; [3; 4]]",
    ] {
        let mut link = Link::new("tree");
        Tree::from_puzzle(text)
            .unwrap_or_else(|error| panic!("{text:?}: {error:?}"))
            .write(&mut link);
        assert_eq!(link.get("nodes"), Some("[[1.5,-2],[3,4]]"), "{text:?}");
    }
    for (text, line) in [
        ("2 2\n1 2\n\n3 x", 4),
        ("Title\n2 2\n1,2,3", 2),
        ("1,2\n\"1,200\",950", 2),
        ("1,2\n1,2\n3,4", 1),
        ("[[3,5];[2,9]]", 1),
        ("[[1,2],\n\n[3,x]]", 3),
    ] {
        assert_eq!(Tree::from_puzzle(text).unwrap_err().place, Place::Line(line), "{text:?}");
    }
}
