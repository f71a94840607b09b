//! Who owns each region.
//!
//! The lines cut the square into regions. A region goes to the colour that has more of its sides, and is
//! neutral if they have equally many. A side is a maximal straight piece of the region's boundary.

use std::cmp::Ordering;

use super::rules::{Colour, MAX_LINES, Position, Segment};

/// The unit square whose south-west corner is at (`column`, `row`). A region is a set of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// From 0 in the west.
    pub column: u8,
    /// From 0 in the south.
    pub row: u8,
}

/// A part of the square that no line divides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Region {
    /// Its cells, by row from the south and then by column from the west.
    pub cells: Vec<Cell>,
    /// The colour with more of its sides, if either has.
    pub owner: Option<Colour>,
}

/// How many regions each colour owns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// Regions with more blue sides than red.
    pub blue: i32,
    /// Regions with more red sides than blue.
    pub red: i32,
    /// The rest.
    pub neutral: i32,
}

impl Score {
    /// Blue's regions minus Red's.
    pub fn margin(self) -> i32 {
        self.blue - self.red
    }
}

const SIZE: usize = MAX_LINES + 1;

pub(super) struct Map {
    region: [[u16; SIZE]; SIZE],
    lead: [i16; SIZE * SIZE + 1],
    regions: usize,
}

impl Map {
    fn new(position: &Position) -> Map {
        let size = position.size();
        let n = usize::from(size);
        let whole = |at| Segment { at, from: 0, to: size };
        let mut verticals = [(whole(0), 1); SIZE + 1];
        verticals[n] = (whole(size), -1);
        let mut horizontals = verticals;
        for line in position.lines() {
            let sign = if line.colour == Colour::Blue { 1 } else { -1 };
            verticals[usize::from(line.x)] = (line.vertical(size), sign);
            horizontals[usize::from(line.y)] = (line.horizontal(size), sign);
        }
        let covers = |s: Segment, t: usize| usize::from(s.from) <= t && t < usize::from(s.to);
        let mut map = Map { region: [[0; SIZE]; SIZE], lead: [0; SIZE * SIZE + 1], regions: 0 };
        let mut stack = [(0u8, 0u8); SIZE * SIZE];
        for y in 0..n {
            for x in 0..n {
                if map.region[y][x] != 0 {
                    continue;
                }
                map.regions += 1;
                let id = map.regions as u16;
                map.region[y][x] = id;
                stack[0] = (x as u8, y as u8);
                let mut top = 1;
                while top > 0 {
                    top -= 1;
                    let (x, y) = (usize::from(stack[top].0), usize::from(stack[top].1));
                    let mut reach = |x: usize, y: usize| {
                        if map.region[y][x] == 0 {
                            map.region[y][x] = id;
                            stack[top] = (x as u8, y as u8);
                            top += 1;
                        }
                    };
                    if !covers(verticals[x].0, y) {
                        reach(x - 1, y)
                    }
                    if !covers(verticals[x + 1].0, y) {
                        reach(x + 1, y)
                    }
                    if !covers(horizontals[y].0, x) {
                        reach(x, y - 1)
                    }
                    if !covers(horizontals[y + 1].0, x) {
                        reach(x, y + 1)
                    }
                }
            }
        }
        for bank in 0..n {
            for at in [bank, bank + 1] {
                let (s, sign) = verticals[at];
                let mut last = 0;
                for t in s.from..s.to {
                    let r = map.region[usize::from(t)][bank];
                    map.lead[usize::from(r)] += if r != last { sign } else { 0 };
                    last = r;
                }
                let (s, sign) = horizontals[at];
                let mut last = 0;
                for t in s.from..s.to {
                    let r = map.region[bank][usize::from(t)];
                    map.lead[usize::from(r)] += if r != last { sign } else { 0 };
                    last = r;
                }
            }
        }
        map
    }
}

fn owner(lead: i16) -> Option<Colour> {
    match lead.cmp(&0) {
        Ordering::Greater => Some(Colour::Blue),
        Ordering::Less => Some(Colour::Red),
        Ordering::Equal => None,
    }
}

impl Position {
    /// The regions, in the order of their first cells.
    pub fn regions(&self) -> Vec<Region> {
        let map = Map::new(self);
        let mut regions: Vec<Region> = map.lead[1..=map.regions]
            .iter()
            .map(|&lead| Region { cells: Vec::new(), owner: owner(lead) })
            .collect();
        for row in 0..self.size() {
            for column in 0..self.size() {
                let number = map.region[usize::from(row)][usize::from(column)];
                regions[usize::from(number) - 1].cells.push(Cell { column, row });
            }
        }
        regions
    }

    /// The score as the position stands.
    pub fn score(&self) -> Score {
        let map = Map::new(self);
        let count = |who| map.lead[1..=map.regions].iter().filter(|&&lead| owner(lead) == who).count() as i32;
        Score { blue: count(Some(Colour::Blue)), red: count(Some(Colour::Red)), neutral: count(None) }
    }
}
