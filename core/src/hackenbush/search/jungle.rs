//! The canonical form of one block, of any colours, with any values standing on its vertices.
//!
//! A cut turns a block into a chain of smaller ones. By the colon principle only the value of what stands on a
//! vertex matters, so a position is a block and a list of values, and many sets of edges are one position.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{Board, Mask, edges_of, map_bytes};
use crate::hackenbush::forms::{Forms, Id, Options};
use crate::hackenbush::{Colour, Edge, Player, SolveError};

/// A block, and what becomes of it under each cut, whatever stands on it.
struct Shape {
    number: u32,
    /// The vertices other than the root, and whether each is on the mountain.
    vertices: Vec<(u8, bool)>,
    /// Each edge's colour, whether it is on the mountain, and where its chain ends in `links`.
    cuts: Vec<(Colour, bool, usize)>,
    /// The blocks that each cut leaves, each before the one that it stands on.
    links: Vec<Link>,
    is_green: bool,
}

#[derive(Clone, Copy)]
enum Link {
    Edge { root: u8, top: u8, colour: Colour },
    Block { root: u8, shape: u32 },
}

/// A list of tops. Most are 0, so nearly every list fits in the table itself, which saves a miss of the cache.
#[derive(PartialEq, Eq, Hash)]
enum Key {
    /// The vertices whose tops are not 0, and those tops.
    Few(u32, [Id; 6]),
    Many(Box<[Id]>),
}

impl Key {
    #[inline]
    fn new(tops: impl Iterator<Item = Id> + Clone) -> Self {
        let (mut places, mut few, mut count) = (0, [Id::ZERO; 7], 0);
        for (place, top) in tops.clone().enumerate() {
            few[count] = top;
            count += usize::from(top != Id::ZERO);
            if count == 7 || place == 32 {
                return Self::Many(tops.collect());
            }
            places |= u32::from(top != Id::ZERO) << place;
        }
        Self::Few(places, std::array::from_fn(|index| few[index]))
    }
}

pub(in crate::hackenbush) struct Jungle<'a, 'b, M> {
    board: Board<M>,
    forms: &'a mut Forms<'b>,
    vertices: usize,
    /// The edges and root of each block met so far, and its shape once that has been needed.
    shapes: Vec<(M, u8, Option<Rc<Shape>>)>,
    shape_numbers: FxHashMap<M, u32>,
    /// For each shape, its value under each list of tops. One table for all would miss the cache far more often.
    values: Vec<FxHashMap<Key, Id>>,
    /// A value for every vertex, for each position on the path. The current position's are last.
    tops: Vec<Id>,
}

impl<'a, 'b, M: Mask> Jungle<'a, 'b, M> {
    /// The value of a block that stands on vertex 0, given one for each vertex.
    pub fn value(edges: &[Edge], tops: Vec<Id>, forms: &'a mut Forms<'b>) -> Result<Id, SolveError> {
        let (board, vertices) = (Board::new(edges), tops.len());
        let (shapes, shape_numbers, values) = Default::default();
        let mut jungle = Self { board, forms, vertices, shapes, shape_numbers, values, tops };
        let whole = jungle.shape_number(jungle.board.all(), 0);
        jungle.solve(whole)
    }

    fn shape_number(&mut self, edges: M, root: u8) -> u32 {
        *self.shape_numbers.entry(edges.key(root)).or_insert_with(|| {
            self.shapes.push((edges, root, None));
            self.values.push(FxHashMap::default());
            self.shapes.len() as u32 - 1
        })
    }

    fn shape(&mut self, number: u32) -> Rc<Shape> {
        let (edges, root) = match &self.shapes[number as usize] {
            (.., Some(shape)) => return shape.clone(),
            &(edges, root, None) => (edges, root),
        };
        let coloured = edges & !self.board.coloured(Colour::Green);
        let mountain = self.board.standing(coloured, self.board.at(root));
        let meets = |vertex: u8, edges: M| !(self.board.at(vertex) & edges).is_zero();
        let vertices = (0..self.vertices as u8).filter(|&vertex| vertex != root && meets(vertex, edges));
        let vertices = vertices.map(|vertex| (vertex, meets(vertex, mountain))).collect();
        let (mut cuts, mut links, mut branches) = (Vec::new(), Vec::new(), Vec::new());
        for edge in edges_of(edges) {
            self.board.branches(edges ^ M::edge(edge), root, &mut |branch| branches.push(branch));
            let mut linked = M::zero();
            for branch in branches.drain(..) {
                let (root, foot) = (branch.root, branch.foot);
                links.push(if branch.is_stem {
                    Link::Edge {
                        root,
                        top: self.board.other_end(foot, root),
                        colour: self.board.colour(foot),
                    }
                } else {
                    Link::Block { root, shape: self.shape_number(branch.edges & !linked, root) }
                });
                linked = linked | branch.edges;
            }
            cuts.push((self.board.colour(edge), mountain.has(edge), links.len()));
        }
        self.forms.other_bytes += 256 + 2 * (size_of_val(&cuts[..]) + size_of_val(&links[..]));
        let shape = Rc::new(Shape { number, vertices, cuts, links, is_green: coloured.is_zero() });
        self.shapes[number as usize].2.insert(shape).clone()
    }

    /// The value of a block under the current tops.
    fn solve(&mut self, number: u32) -> Result<Id, SolveError> {
        let (shape, frame) = (self.shape(number), self.tops.len() - self.vertices);
        let tops = shape.vertices.iter().map(|&(vertex, _)| self.tops[frame + usize::from(vertex)]);
        let key = Key::new(tops.clone());
        if let Some(&known) = self.values[number as usize].get(&key) {
            return Ok(known);
        }
        let parity = shape.cuts.len() as u32 % 2;
        let fuse = || tops.clone().try_fold(parity, |sum, top| Some(sum ^ self.forms.as_nimber(top)?));
        if let Some(nimber) = shape.is_green.then(fuse).flatten() {
            return self.forms.nimber(nimber);
        }
        // A move on the mountain costs a positive number, and any other at most an infinitesimal.
        let mut options = self.options(&shape, false)?;
        if options.iter().all(Vec::is_empty) {
            options = self.options(&shape, true)?;
        }
        let value = self.forms.make(options)?;
        let values = &mut self.values[number as usize];
        let key_bytes = if let Key::Many(tops) = &key { 16 + size_of_val(&tops[..]) } else { 0 };
        let before = map_bytes(values);
        values.insert(key, value);
        self.forms.other_bytes += key_bytes + map_bytes(values) - before;
        Ok(value)
    }

    /// The options on the mountain, or those off it.
    fn options(&mut self, shape: &Shape, on_mountain: bool) -> Result<Options, SolveError> {
        let frame = self.tops.len() - self.vertices;
        let mut options = [(); 2].map(|()| Vec::with_capacity(2 * shape.cuts.len()));
        let mut start = 0;
        for &(colour, is_mountain, end) in &shape.cuts {
            let chain = &shape.links[std::mem::replace(&mut start, end)..end];
            if is_mountain == on_mountain {
                let option = self.chain(chain)?;
                let cutters = Player::BOTH.into_iter().filter(|player| player.cuts(colour));
                cutters.for_each(|player| options[player as usize].push(option));
            }
        }
        for &(vertex, is_mountain) in &shape.vertices {
            let slot = frame + usize::from(vertex);
            let top = self.tops[slot];
            if top == Id::ZERO || (is_mountain && self.forms.is_number(top)) != on_mountain {
                continue;
            }
            for player in Player::BOTH {
                let mut index = 0;
                while let Some(smaller) = self.forms.play(top, player, index) {
                    self.tops[slot] = smaller;
                    options[player as usize].push(self.solve(shape.number)?);
                    index += 1;
                }
            }
            self.tops[slot] = top;
        }
        Ok(options)
    }

    /// The value of a chain of blocks under the current tops.
    fn chain(&mut self, links: &[Link]) -> Result<Id, SolveError> {
        if let [Link::Block { shape, .. }] = *links {
            return self.solve(shape);
        }
        let frame = self.tops.len();
        self.tops.extend_from_within(frame - self.vertices..);
        let (Link::Edge { root: ground, .. } | Link::Block { root: ground, .. }) = links[links.len() - 1];
        self.tops[frame + usize::from(ground)] = Id::ZERO;
        for &link in links {
            let (root, value) = match link {
                Link::Edge { root, top, colour } => {
                    (root, self.forms.raise(colour, self.tops[frame + usize::from(top)])?)
                }
                Link::Block { root, shape } => (root, self.solve(shape)?),
            };
            let slot = frame + usize::from(root);
            self.tops[slot] = self.forms.add(self.tops[slot], value)?;
        }
        let value = self.tops[frame + usize::from(ground)];
        self.tops.truncate(frame);
        Ok(value)
    }
}
