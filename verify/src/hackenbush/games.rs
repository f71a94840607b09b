//! Short games in canonical form, straight from Conway's definitions.

use std::collections::HashMap;

use super::notation::Table;

/// A game in a [`Games`]. Two are equal as games just when they are equal here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Game(usize);

/// Left's options, then Right's.
pub type Options = [Vec<Game>; 2];

/// A store of canonical forms. Numbers and nimbers get no special treatment.
///
/// ```
/// let mut games = lastmove_verify::hackenbush::Games::default();
/// let zero = games.make([vec![], vec![]]);
/// let star = games.make([vec![zero], vec![zero]]);
/// assert_eq!(games.make([vec![star], vec![star]]), zero);
/// let up = games.make([vec![zero], vec![star]]);
/// assert_eq!(games.table(up).text().unwrap(), "^");
/// ```
#[derive(Debug, Default)]
pub struct Games {
    forms: Vec<Options>,
    known: HashMap<Options, Game>,
    comparisons: HashMap<(Game, Game), bool>,
}

impl Games {
    /// The options of the game's canonical form.
    pub fn options(&self, game: Game) -> &Options {
        &self.forms[game.0]
    }

    /// G <= H unless H <= some Left option of G, or some Right option of H <= G.
    pub fn at_most(&mut self, g: Game, h: Game) -> bool {
        if let Some(&known) = self.comparisons.get(&(g, h)) {
            return known;
        }
        let answer = !self.forms[g.0][0].clone().into_iter().any(|left| self.at_most(h, left))
            && !self.forms[h.0][1].clone().into_iter().any(|right| self.at_most(right, g));
        self.comparisons.insert((g, h), answer);
        answer
    }

    /// Whether G is no better than H for Left (side 0) or for Right (side 1).
    fn no_better(&mut self, side: usize, g: Game, h: Game) -> bool {
        if side == 0 { self.at_most(g, h) } else { self.at_most(h, g) }
    }

    /// The game with these options: dominated ones are dropped and reversible ones bypassed.
    pub fn make(&mut self, mut options: Options) -> Game {
        for (side, options) in options.iter_mut().enumerate() {
            options.sort();
            options.dedup();
            let all = options.clone();
            options.retain(|&g| !all.iter().any(|&h| g != h && self.no_better(side, g, h)));
        }
        if let Some(&known) = self.known.get(&options) {
            return known;
        }
        let form = Game(self.forms.len());
        self.forms.push(options.clone());
        let mut bypassed = Options::default();
        for side in 0..2 {
            for &option in &options[side] {
                let replies = self.forms[option.0][1 - side].clone();
                match replies.into_iter().find(|&reply| self.no_better(side, reply, form)) {
                    Some(reply) => bypassed[side].extend(&self.forms[reply.0][side]),
                    None => bypassed[side].push(option),
                }
            }
        }
        let game = if bypassed == options { form } else { self.make(bypassed) };
        self.known.insert(options, game);
        game
    }

    /// The game and its subgames.
    pub fn table(&self, game: Game) -> Table {
        let mut table = Table(Vec::new());
        self.row(game, &mut table, &mut HashMap::new());
        table
    }

    fn row(&self, game: Game, table: &mut Table, rows: &mut HashMap<Game, usize>) -> usize {
        if !rows.contains_key(&game) {
            let sides = self.options(game).each_ref();
            let row = sides.map(|side| side.iter().map(|&option| self.row(option, table, rows)).collect());
            rows.insert(game, table.0.len());
            table.0.push(row);
        }
        rows[&game]
    }
}
