use plyground_engine::search::{Observer, Options, Source, Value, search};
use plyground_engine::tree::Tree;
use plyground_engine::{Fault, Limit, Rules};

use crate::support::{open, refusal};

struct LeavesRead(u32);

impl Observer<usize> for LeavesRead {
    fn leave(&mut self, _: Value, source: Source) {
        self.0 += u32::from(source == Source::Result);
    }
}

fn alpha_beta(tree: &Tree) -> (String, u64, u32) {
    let mut leaves = LeavesRead(0);
    let found = search(tree, &tree.start(), Options::ALPHA_BETA, &mut leaves).unwrap();
    (tree.written(found.value).to_string(), found.nodes, leaves.0)
}

#[test]
fn known_answers() {
    for (nodes, value, visited, leaves) in [
        ("[[3,12,8],[2,4,6],[14,5,2]]", "3", 11, 7),
        ("[[[[5,6],[7,4,5]],[[3]]],[[[6],[6,9]],[[7]]],[[[5]],[[9,8],[6]]]]", "6", 25, 9),
        ("[[5,6],[5,9]]", "5", 6, 3),
        ("[0.2,0.9]", "0.9", 3, 2),
        ("[ -1.50, [-0.05, 3] ]", "-0.05", 5, 3),
    ] {
        let record = open::<Tree>(&format!("tree?nodes={nodes}"));
        assert_eq!(alpha_beta(record.rules()), (value.to_owned(), visited, leaves));
    }
}

#[test]
fn the_digits_of_pi() {
    let digits =
        "314159265358979323846264338327950288419716939937510582097494459230781640628620899";
    let leaves: String = digits.chars().flat_map(|digit| [' ', digit]).collect();
    assert_eq!(
        alpha_beta(&Tree::from_puzzle(&format!("4 3\n{leaves}")).unwrap()),
        ("2".into(), 55, 31)
    );
}

#[test]
fn perfect_order_reads_the_fewest_leaves() {
    for (depth, width) in [(2, 3_u32), (3, 4), (4, 3), (5, 2)] {
        // With equal leaves, the first move is always as good as any.
        let file = format!("{depth} {width}\n{}", "7 ".repeat(width.pow(depth) as usize));
        let fewest = width.pow(depth.div_ceil(2)) + width.pow(depth / 2) - 1;
        assert_eq!(alpha_beta(&Tree::from_puzzle(&file).unwrap()).2, fewest);
    }
}

#[test]
fn it_works_at_each_limit_and_is_refused_past_it() {
    let deep = |levels| format!("tree?nodes={}1{}", "[".repeat(levels), "]".repeat(levels));
    let wide = |leaves: usize| format!("tree?nodes=[{}1]", "1,".repeat(leaves - 1));
    assert_eq!(alpha_beta(open::<Tree>(&deep(32)).rules()).1, 33);
    assert_eq!(alpha_beta(open::<Tree>(&wide(20_000)).rules()).1, 20_001);
    for (address, fault) in [
        (deep(33), Fault::Past(Limit::TreeLevels)),
        (deep(100_000), Fault::Past(Limit::TreeLevels)),
        (wide(20_001), Fault::Past(Limit::TreeLeaves)),
        ("tree?nodes=[1000000000,0.000000001]".into(), Fault::Past(Limit::Digits)),
        ("tree?nodes=[1,[]]".into(), Fault::Empty),
        ("tree?nodes=[1,[2,3]".into(), Fault::Unclosed),
    ] {
        assert_eq!(refusal::<Tree>(&address).fault, fault);
    }
}

#[test]
fn any_pattern_of_layers() {
    let tree = open::<Tree>("tree?nodes=[[[4,9],[11,2]],[[1,3],[8,6]]]&layers=max,min,min");
    assert_eq!(alpha_beta(tree.rules()), ("2".into(), 11, 5));
    assert_eq!(tree.link().get("layers"), Some("max,min,min"));
    assert_eq!(open::<Tree>("tree?layers=min,max").link(), open::<Tree>("tree?root=min").link());
}

#[test]
fn names_stay_with_their_nodes() {
    let names = |keys| {
        open::<Tree>(&format!("tree?nodes=[[2,1],3]&names=A,B,,a%252Cb,C&{keys}"))
            .link()
            .texts("names")
    };
    assert_eq!(names(""), ["A", "B", "", "a,b", "C"]);
    assert_eq!(names("sort=best"), ["A", "C", "B", "a,b"]);
    assert_eq!(names("leaves=random"), names(""));
    assert_eq!(
        refusal::<Tree>(&format!("tree?names={}", "n".repeat(61))).fault,
        Fault::Past(Limit::NameLength)
    );
}
