//! The checker of a misère quotient.
//!
//! The proof gives a monoid, a subset P, and an element for each heap; a sum has the product of its heaps'
//! elements. By induction on play, P holds exactly the positions that the mover loses if: positions with no
//! move are not in P; no move leads from P to P; and every other position with a move has one to P. If also no
//! two elements behave alike, the monoid is the quotient.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::io::Read;

use rayon::prelude::*;

use super::monoid::Monoid;
use super::{Fault, QuotientClaim, repetition};
use crate::Rejection;
use crate::container::read_bytes;

/// The most heaps that a proof may give.
pub const MAX_HEAPS: u32 = 1 << 24;

/// The most that the order may be, times 8 more than the number of generators or of heaps' elements.
pub const MAX_PRODUCTS: u64 = 1 << 26;

/// The most pairs of elements that the search for one product may meet.
pub const MAX_PAIRS: usize = 1 << 24;

/// What is known of the heaps that share an element.
struct Class {
    /// The products of that element.
    row: Vec<u32>,
    /// The surroundings in which one of these heaps is not in P, and has moves, but none to P.
    stuck: Vec<bool>,
}

pub(super) fn check(claim: &QuotientClaim, proof: &mut impl Read) -> Result<(), Rejection> {
    let order = claim.order as usize;
    let fits = |rows: u64| (rows + 8).saturating_mul(claim.order.into()) <= MAX_PRODUCTS;
    let generators = u32::from_le_bytes(read_bytes(proof)?);
    require(generators < claim.order, Fault::OutOfRange("the number of generators"))?;
    require(claim.to_heap < MAX_HEAPS, Fault::TooLarge("heaps"))?;
    require(fits(generators.into()), Fault::TooLarge("products"))?;
    let mut elements = |count: u32| -> Result<Vec<u32>, Rejection> {
        let elements: Vec<_> =
            (0..count).map(|_| read_bytes(proof).map(u32::from_le_bytes)).collect::<Result<_, _>>()?;
        require(elements.iter().all(|&x| x < claim.order), Fault::OutOfRange("an element"))?;
        Ok(elements)
    };
    let rows = (0..generators).map(|_| elements(claim.order)).collect::<Result<_, _>>()?;
    let pretending = elements(claim.to_heap + 1)?;
    let mut in_p = Vec::new();
    for _ in 0..order {
        let [flag] = read_bytes(proof)?;
        require(flag <= 1, Fault::OutOfRange("a mark of P"))?;
        in_p.push(flag == 1);
    }

    let monoid = Monoid::new(order, rows)?;
    let values: BTreeSet<usize> = pretending.iter().map(|&x| x as usize).collect();
    require(fits(values.len() as u64), Fault::TooLarge("products"))?;
    if let Some(generator) = monoid.generators().position(|x| !values.contains(&x)) {
        return Err(Fault::StrayGenerator(generator).into());
    }
    require(!in_p[0], Fault::IdentityInP)?;
    let class = |&x: &usize| Class {
        row: (0..order).map(|y| monoid.product(x, y) as u32).collect(),
        stuck: vec![false; order],
    };
    let mut classes: Vec<Class> = values.iter().map(class).collect();
    let class_of: BTreeMap<usize, usize> = values.into_iter().zip(0..).collect();
    let heaps: Vec<usize> = pretending.iter().map(|&x| class_of[&(x as usize)]).collect();
    check_heaps(claim, &heaps, &in_p, &mut classes)?;
    check_sums(&monoid, &in_p, &classes)?;
    if let Some((x, y)) = monoid.twins(&in_p) {
        return Err(Fault::NotReduced(x, y).into());
    }

    let p_set: Vec<usize> = (0..order).filter(|&x| in_p[x]).collect();
    require(p_set.len() == claim.p_positions as usize, Fault::Misdescribed("p_positions"))?;
    require(monoid.tame(&p_set) == claim.tame, Fault::Misdescribed("tame"))?;
    match (claim.period, claim.preperiod) {
        (Some(period), Some(preperiod)) => {
            Ok(repetition::check(&claim.code, &pretending, period, preperiod)?)
        }
        (None, None) => Ok(()),
        _ => Err(Fault::OutOfRange("a period without a preperiod, or the reverse,").into()),
    }
}

fn require(holds: bool, fault: Fault) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(fault) }
}

/// Tries each heap in all surroundings. Rules out a move from P to P, and notes where the heap is stuck.
fn check_heaps(
    claim: &QuotientClaim,
    heaps: &[usize],
    in_p: &[bool],
    classes: &mut [Class],
) -> Result<(), Fault> {
    let mut last_met = vec![usize::MAX; in_p.len()];
    for (heap, &class) in heaps.iter().enumerate() {
        // The options, as the rows of their two parts. One will do for all that have the same product.
        let mut options = Vec::new();
        claim.code.options(heap).for_each(|(a, b)| {
            let (a, b) = (&classes[heaps[a]].row, &classes[heaps[b]].row);
            if std::mem::replace(&mut last_met[a[b[0] as usize] as usize], heap) != heap {
                options.push((a, b));
            }
        });
        let row = &classes[class].row;
        if options.is_empty() {
            // From here on such a heap can be ignored: it changes neither a product nor the moves.
            require(row[0] == 0, Fault::DeadHeap(heap))?;
            continue;
        }
        let mut stuck = Vec::new();
        for beside in 0..in_p.len() {
            let moves_to_p = options.iter().any(|(a, b)| in_p[a[b[beside] as usize] as usize]);
            match (in_p[row[beside] as usize], moves_to_p) {
                (true, true) => return Err(Fault::MoveFromPToP { heap, beside }),
                (false, false) => stuck.push(beside),
                _ => {}
            }
        }
        stuck.into_iter().for_each(|beside| classes[class].stuck[beside] = true);
    }
    Ok(())
}

/// Rules out a sum of one or more heaps in which each is stuck beside the product of the others.
///
/// Lay such a sum out heap by heap, keeping the product of the heaps laid and that of the heaps to come. The
/// pair starts as (1, total), and ends with nothing to come. There are finitely many pairs, so try them all.
fn check_sums(monoid: &Monoid, in_p: &[bool], classes: &[Class]) -> Result<(), Fault> {
    // For each class, the elements sorted by their product with it.
    let by_product = |class: &Class| {
        let mut elements: Vec<u32> = (0..in_p.len() as u32).collect();
        elements.sort_by_key(|&x| class.row[x as usize]);
        let starts = (0..=in_p.len())
            .map(|product| elements.partition_point(|&x| (class.row[x as usize] as usize) < product) as u32);
        (starts.collect::<Vec<_>>(), elements)
    };
    let sorted: Vec<_> = classes.iter().map(by_product).collect();
    let cofactors = |class: usize, product: usize| {
        let (starts, elements) = &sorted[class];
        elements[starts[product] as usize..starts[product + 1] as usize].iter().map(|&x| x as usize)
    };
    let search = |total: usize| {
        let usable: Vec<_> = (0..classes.len())
            .filter(|&class| cofactors(class, total).any(|x| classes[class].stuck[x]))
            .collect();
        let (mut seen, mut pending) = (HashSet::new(), vec![(0, total)]);
        while let Some((laid, to_come)) = pending.pop() {
            for &class in &usable {
                let Class { row, stuck } = &classes[class];
                for rest in cofactors(class, to_come).filter(|&rest| stuck[monoid.product(laid, rest)]) {
                    require(rest != 0, Fault::NoMoveToP(total))?;
                    require(seen.len() < MAX_PAIRS, Fault::TooLarge("pairs"))?;
                    if seen.insert((row[laid], rest as u32)) {
                        pending.push((row[laid] as usize, rest));
                    }
                }
            }
        }
        Ok(())
    };
    (0..in_p.len()).into_par_iter().find_map_first(|total| search(total).err()).map_or(Ok(()), Err)
}
