//! Counting in many lanes at once, with only AND, OR and XOR.
//!
//! A number is kept as one word for each of its bits, and each lane is one place in those words:
//!
//! ```text
//! lane      a b c d
//! ones      1 0 1 0
//! twos      1 1 0 0     a = 3, b = 2, c = 1, d = 0
//! ```

use std::ops::{BitAnd, BitOr, BitXor, Not};

const WORDS: usize = 2;

/// A bit for each lane. Each operation is one vector instruction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(16))]
pub struct Lanes([u64; WORDS]);

macro_rules! operator {
    ($name:ident, $method:ident, $instruction:ident) => {
        impl $name for Lanes {
            type Output = Self;

            #[cfg(not(target_feature = "simd128"))]
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|word| self.0[word].$method(other.0[word])))
            }

            // For WebAssembly the compiler has to be told.
            #[cfg(target_feature = "simd128")]
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                use std::arch::wasm32::{u64x2, u64x2_extract_lane as word, $instruction};
                let both = $instruction(u64x2(self.0[0], self.0[1]), u64x2(other.0[0], other.0[1]));
                Self([word::<0>(both), word::<1>(both)])
            }
        }
    };
}

operator!(BitAnd, bitand, v128_and);
operator!(BitOr, bitor, v128_or);
operator!(BitXor, bitxor, v128_xor);

impl Not for Lanes {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::ALL
    }
}

impl Lanes {
    pub const COUNT: usize = 64 * WORDS;
    pub const NONE: Self = Self([0; WORDS]);
    pub const ALL: Self = Self([u64::MAX; WORDS]);

    #[inline(always)]
    pub fn all_if(is_set: bool) -> Self {
        if is_set { Self::ALL } else { Self::NONE }
    }

    pub fn set(&mut self, lane: usize) {
        self.0[lane / 64] |= 1 << (lane % 64);
    }

    pub fn clear(&mut self, lane: usize) {
        self.0[lane / 64] &= !(1 << (lane % 64));
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Whether at most one lane of each word is set.
    #[inline(always)]
    pub fn is_sparse(self) -> bool {
        self.0.iter().fold(0, |more, word| more | word & word.wrapping_sub(1)) == 0
    }

    /// The lanes that are set, lowest first.
    #[inline(always)]
    pub fn each(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let (place, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
            let lane = 64 * place + word.trailing_zeros() as usize;
            *word &= *word - 1;
            Some(lane)
        })
    }
}

/// A number in each lane, lowest bit first.
#[derive(Clone, Copy)]
pub struct Counter<const BITS: usize>([Lanes; BITS]);

impl<const BITS: usize> Counter<BITS> {
    #[inline(always)]
    pub fn at(number: usize) -> Self {
        Self(std::array::from_fn(|bit| Lanes::all_if(number >> bit & 1 == 1)))
    }

    /// Adds 1 in these lanes, and returns those that overflow.
    #[inline(always)]
    pub fn add(&mut self, lanes: Lanes) -> Lanes {
        self.carry(lanes, 0)
    }

    /// Adds 1 for each of two sets of lanes, for little more than the price of one.
    #[inline(always)]
    pub fn add_both(&mut self, first: Lanes, second: Lanes) -> Lanes {
        let twos = self.add_at(0, first, second);
        self.carry(twos, 1)
    }

    /// The same for eight.
    #[inline(always)]
    pub fn add_eight(&mut self, [a, b, c, d, e, f, g, h]: [Lanes; 8]) {
        let twos = [(a, b), (c, d), (e, f), (g, h)].map(|(one, other)| self.add_at(0, one, other));
        let fours = [self.add_at(1, twos[0], twos[1]), self.add_at(1, twos[2], twos[3])];
        let eights = self.add_at(2, fours[0], fours[1]);
        self.carry(eights, 3);
    }

    /// Adds another number in these lanes, and returns those that overflow.
    #[inline(always)]
    pub fn add_number(&mut self, other: &Self, lanes: Lanes) -> Lanes {
        (0..BITS).fold(Lanes::NONE, |carry, bit| self.add_at(bit, other.0[bit] & lanes, carry))
    }

    /// A full adder: it returns the carry.
    #[inline(always)]
    fn add_at(&mut self, bit: usize, first: Lanes, second: Lanes) -> Lanes {
        let (own, either) = (self.0[bit], first ^ second);
        self.0[bit] = own ^ either;
        first & second | own & either
    }

    #[inline(always)]
    fn carry(&mut self, mut carry: Lanes, from: usize) -> Lanes {
        for bit in &mut self.0[from..] {
            (*bit, carry) = (*bit ^ carry, *bit & carry);
        }
        carry
    }

    #[inline(always)]
    pub fn equals(&self, other: &Self) -> Lanes {
        !(0..BITS).fold(Lanes::NONE, |unlike, bit| unlike | self.0[bit] ^ other.0[bit])
    }

    #[inline(always)]
    pub fn at_least(&self, number: usize) -> Lanes {
        let compare = |so_far: Lanes, bit: usize| match number >> bit & 1 {
            1 => self.0[bit] & so_far,
            _ => self.0[bit] | so_far,
        };
        (0..BITS).fold(Lanes::ALL, compare) & Lanes::all_if(number >> BITS == 0)
    }

    /// The smallest number among these lanes, if it is below `ceiling`; or else `ceiling`.
    #[inline(always)]
    pub fn least(&self, among: Lanes, ceiling: usize) -> usize {
        let mut among = among & !self.at_least(ceiling);
        if among.is_empty() {
            return ceiling;
        }
        let mut least = 0;
        for bit in (0..BITS).rev() {
            match among & !self.0[bit] {
                lower if lower.is_empty() => least |= 1 << bit,
                lower => among = lower,
            }
        }
        least
    }

    /// The same numbers, with room for larger ones.
    #[inline(always)]
    pub fn widened<const MORE: usize>(&self) -> Counter<MORE> {
        Counter(std::array::from_fn(|bit| self.0.get(bit).copied().unwrap_or(Lanes::NONE)))
    }
}
