//! A finite commutative monoid, given by how its generators multiply each element.

use std::collections::HashMap;

use super::Fault;

/// Elements are numbers, and 0 is the identity.
pub(super) struct Monoid {
    rows: Vec<Vec<u32>>,
    /// For each element but the identity, a generator and an element nearer the identity whose product it is.
    factors: Vec<Option<(usize, usize)>>,
}

impl Monoid {
    /// Maps that commute and reach every element from 0 define a commutative monoid: an element stands for
    /// any composite that takes 0 to it, and two such composites agree everywhere, because they commute
    /// with the one that leads there. Products are composites, so they are associative.
    pub fn new(order: usize, rows: Vec<Vec<u32>>) -> Result<Self, Fault> {
        for (g, first) in rows.iter().enumerate() {
            for (h, second) in rows[..g].iter().enumerate() {
                if (0..order).any(|x| first[second[x] as usize] != second[first[x] as usize]) {
                    return Err(Fault::NotCommutative(h, g));
                }
            }
        }
        let (mut factors, mut reached, mut next) = (vec![None; order], vec![0], 0);
        while let Some(&x) = reached.get(next) {
            for (generator, row) in rows.iter().enumerate() {
                let product = row[x] as usize;
                if product != 0 && factors[product].is_none() {
                    factors[product] = Some((generator, x));
                    reached.push(product);
                }
            }
            next += 1;
        }
        match (1..order).find(|&x| factors[x].is_none()) {
            Some(x) => Err(Fault::NotGenerated(x)),
            None => Ok(Self { rows, factors }),
        }
    }

    pub fn generators(&self) -> impl Iterator<Item = usize> {
        self.rows.iter().map(|row| row[0] as usize)
    }

    pub fn product(&self, mut x: usize, mut y: usize) -> usize {
        while let Some((generator, rest)) = self.factors[x] {
            (x, y) = (rest, self.rows[generator][y] as usize);
        }
        y
    }

    /// Two elements x and y such that xz is in P just when yz is, if there are any.
    ///
    /// After i rounds, two elements share a class if no z of at most i generators tells them apart.
    pub fn twins(&self, in_p: &[bool]) -> Option<(usize, usize)> {
        let mut class: Vec<usize> = in_p.iter().map(|&in_p| in_p.into()).collect();
        loop {
            // A class is named by its first element.
            let mut firsts = HashMap::new();
            let key = |x: usize| {
                self.rows.iter().map(|row| class[row[x] as usize]).chain([class[x]]).collect::<Vec<_>>()
            };
            let finer: Vec<usize> = (0..class.len()).map(|x| *firsts.entry(key(x)).or_insert(x)).collect();
            if finer == class {
                return (0..class.len()).find(|&x| class[x] != x).map(|x| (class[x], x));
            }
            class = finer;
        }
    }

    /// The n for which this is Tn, a quotient of misère Nim. The identity must not be in P.
    ///
    /// T0 is {1} with P empty, and T1 is {1, a} with a² = 1 and P = {a}. For n ≥ 2, Tn also has a group of
    /// order 2^n whose squares all equal its identity z, with az ≠ z and P = {a, z}.
    pub fn tame(&self, p_set: &[usize]) -> Option<u32> {
        let order = self.factors.len();
        let is_tame = |a: usize, z: usize| {
            let in_group = |x: usize| self.product(x, x) == z && self.product(x, z) == x;
            self.product(a, a) == 0 && self.product(a, z) != z && (1..order).all(|x| x == a || in_group(x))
        };
        match (order, p_set) {
            (1, []) => Some(0),
            (2, &[a]) if self.product(a, a) == 0 => Some(1),
            (6.., &[x, y]) if is_tame(x, y) || is_tame(y, x) => Some((order - 2).ilog2()),
            _ => None,
        }
    }
}
