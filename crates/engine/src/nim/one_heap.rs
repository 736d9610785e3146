//! One heap and a range of amounts, in a position small enough to stay in a register.
//!
//! This is tuning: the search visits the same nodes as on [`Nim`] itself, several times sooner.

use super::{Amounts, Move, Nim, Position};
use crate::search::{Searchable, Side, Value};
use crate::{Decimal, Rules};

pub(super) struct OneHeap<'a> {
    nim: &'a Nim,
    least: u32,
    most: u32,
}

/// The matches that may still be taken, and whose turn it is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Node(u32);

impl<'a> OneHeap<'a> {
    pub fn new(nim: &'a Nim, position: &Position) -> Option<(Self, Node)> {
        let (&Amounts::Range(least, most), 1) = (&nim.amounts, nim.heaps.len()) else {
            return None;
        };
        Some((
            Self { nim, least, most },
            Node(nim.spare(position, 0) << 1 | u32::from(position.turn)),
        ))
    }
}

impl Searchable for OneHeap<'_> {
    type Node = Node;
    type Edge = Move;

    #[inline]
    fn side(&self, node: &Node) -> Side {
        if node.0 & 1 == 0 { Side::Max } else { Side::Min }
    }

    #[inline]
    fn is_finished(&self, node: &Node) -> bool {
        node.0 >> 1 < self.least
    }

    #[inline]
    fn edges(&self, node: &Node) -> impl Iterator<Item = Move> {
        (self.least..self.most.min(node.0 >> 1) + 1).map(|amount| Move { heap: 0, amount })
    }

    #[inline]
    fn child(&self, node: &Node, played: Move) -> Node {
        Node((node.0 - (played.amount << 1)) ^ 1)
    }

    #[inline]
    fn value(&self, node: &Node) -> Value {
        if self.is_finished(node) { self.side(node).own(-1) } else { 0 }
    }

    fn report(&self, value: Value, mover: Side) -> Decimal {
        self.nim.report(value, mover)
    }

    fn name(&self, played: Move) -> String {
        self.nim.print_move(played)
    }
}

#[test]
fn it_is_searched_just_as_the_game_is() {
    use crate::search::{Options, search};
    for rules in
        ["heaps=13", "heaps=12&last=wins&first=2", "heaps=17&take=2-5&last=wins", "heaps=1"]
    {
        let nim = Nim::read(&crate::Link::parse(&format!("nim?{rules}")).unwrap()).unwrap();
        for options in [
            Options::MINIMAX,
            Options::FIRST_WIN,
            Options::ALPHA_BETA_MEMO,
            Options::MEMO.to_depth(Some(3)),
        ] {
            assert_eq!(
                Searchable::search(&nim, &nim.start(), options, &mut ()),
                search(&nim, &nim.start(), options, &mut ())
            );
        }
    }
}
