//! Computes a claim or record, and gathers the evidence for it.

use lastmove_core::hackenbush::{Colour, Picture, Player, Solver, Value};
use lastmove_verify::hackenbush::Player as PlainPlayer;
use serde_json::{Map, Value as Json, json};

use super::question::{self, Drawn, Question};
use super::reference::{self, Cuts, Reference};
use super::{cases, proof, tweedledum, words};
use crate::Failure;
use crate::inquiry::Inquiry;

/// The reference solver answers too, for pictures of up to this many edges.
const REFERENCE_EDGES: usize = 16;

/// See [`Study::compute`](crate::Study::compute).
pub fn compute(question: &Json, inquiry: &mut Inquiry) -> Result<Json, Failure> {
    let solver = &Solver::new(inquiry.budget);
    match Question::parse(question)? {
        Question::Value { picture } => Ok(json!(value(&picture.0, solver, inquiry)?.to_string())),
        Question::Outcome { picture } => Ok(json!(value(&picture.0, solver, inquiry)?.outcome().to_string())),
        Question::After { picture, cut } => after(&picture.0, cut, inquiry),
        Question::Best { picture } => best(&picture.0, solver, inquiry),
        Question::Braces { left, right } => braces([left, right], solver, inquiry),
        Question::Tweedledum { half } => copying(&half.0.beside(&half.0.swapped()), solver, inquiry),
        Question::Signs { edges } => signs(edges, solver, inquiry),
    }
}

fn value(picture: &Picture, solver: &Solver, inquiry: &mut Inquiry) -> Result<Value, Failure> {
    let value = solver.value(picture)?;
    inquiry.found(format!(
        "{} is worth {value}. {}.",
        words::listing(picture),
        words::winner(value.outcome())
    ));
    if picture.edges().len() <= REFERENCE_EDGES {
        inquiry.cross_check(Reference::new(picture)?.session().value() == value.text())?;
    }
    inquiry.certify(&proof::of(solver, picture, value.outcome(), Some(&value)))?;
    Ok(value)
}

fn after(picture: &Picture, cut: usize, inquiry: &mut Inquiry) -> Result<Json, Failure> {
    let colour = picture.edges().get(cut).ok_or(Failure::Input(format!("there is no edge {cut}")))?.colour;
    let next = if colour == Colour::Red { Player::Left } else { Player::Right };
    let after = picture.after(cut);
    let standing = after.standing();
    let replies = standing.iter().filter(|&&edge| next.cuts(after.edges()[edge].colour)).count();

    let rules = Reference::new(picture)?.picture;
    let position = rules.cut(rules.start(), cut);
    let counts = [position.edges, rules.cuts(position, reference::player(next))].map(u128::count_ones);
    let (rows, edge, left) = (words::listing(picture), words::edge(picture, cut), standing.len());
    let fact =
        format!("In {rows}, cutting {edge} leaves {left} standing, of which {next} may cut {replies}.");
    inquiry.found(fact).cross_check(counts == [left as u32, replies as u32])?;
    Ok(json!({ "edges": left, "replies": replies }))
}

/// The answer is the best of the values after the cuts, and so is as well known as they are.
fn best(picture: &Picture, solver: &Solver, inquiry: &mut Inquiry) -> Result<Json, Failure> {
    let (advice, reference, mut best) = (solver.moves(picture)?, Reference::new(picture)?, Map::new());
    for player in Player::BOTH {
        let mut numbers = Vec::new();
        for cut in picture.standing().into_iter().filter(|&cut| player.cuts(picture.edges()[cut].colour)) {
            numbers.extend(value(&picture.after(cut), solver, inquiry)?.as_number().cloned());
        }
        let most = if player == Player::Left { numbers.iter().max() } else { numbers.iter().min() };
        let cuts = Cuts::from(&advice[player as usize]);
        let agrees =
            cuts == reference.session().moves(player) && cuts.leaves == most.map(ToString::to_string);
        let wins = solver.outcome(picture)?.first_move_wins(player);
        inquiry.concluded(cuts.sentence(picture, player, wins)).cross_check(agrees)?;
        best.insert(player.to_string().to_lowercase(), json!(cuts.leaves));
    }
    Ok(Json::Object(best))
}

fn braces(options: [Vec<Drawn>; 2], solver: &Solver, inquiry: &mut Inquiry) -> Result<Json, Failure> {
    let (form, value) = question::braces(&options, solver)?;
    let mut all = Picture::new([]);
    let mut add = |option: &Drawn| {
        let before = all.edges().len();
        all = all.beside(&option.0);
        (before..all.edges().len()).collect()
    };
    let parts = options.map(|side| side.iter().map(&mut add).collect());
    let agrees = Reference::new(&all)?.session().braces(parts) == value.text();
    inquiry.found(format!("{form} = {value}")).cross_check(agrees)?;
    Ok(json!(value.to_string()))
}

/// Only the value has a certificate. That this very strategy wins is known from playing it out.
fn copying(picture: &Picture, solver: &Solver, inquiry: &mut Inquiry) -> Result<Json, Failure> {
    let value = value(picture, solver, inquiry)?;
    let tweedledum::Tournament { positions, unanswered } = tweedledum::play(picture)?;
    inquiry.found_by_reference(format!(
        "Under the reference rules, every first player meets one of {positions} positions against the copying \
         strategy, and {unanswered} of the cuts there go unanswered."
    ));
    let rules = Reference::new(picture)?.picture;
    let edges = PlainPlayer::BOTH.map(|player| rules.cuts(rules.start(), player).count_ones());
    Ok(json!({ "edges": edges, "value": value.to_string(), "copying wins": unanswered == 0 }))
}

/// The signs are the fast solver's, and the winners the reference solver's.
fn signs(edges: usize, solver: &Solver, inquiry: &mut Inquiry) -> Result<Json, Failure> {
    let (cases, mut exceptions) = (cases::every(&[Colour::Blue, Colour::Red], edges), 0);
    for picture in cases.iter().map(|case| &case.0) {
        let sign = solver.value(picture)?.as_number().map(|number| number.sign());
        let outcome = Reference::new(picture)?.session().outcome();
        let wins = Player::BOTH.map(|player| outcome.first_move_wins(player));
        exceptions += usize::from(sign.is_none_or(|sign| wins != [sign.is_gt(), sign.is_lt()]));
    }
    let fact =
        format!("{} pictures were played out, and the sign misnames {exceptions} winners.", cases.len());
    inquiry.found(fact).cross_checked();
    Ok(json!(exceptions))
}
