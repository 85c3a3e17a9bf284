//! The beam search: piece by piece, it keeps the best so many states, and tries every placement in each.
//!
//! Its time and its memory follow from its width, and its result from nothing but the position.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::inputs::Inputs;
use super::movegen::for_each_spot;
use super::network::{Layer, Network};
use super::objective::Objective;
use super::perfect_clear;
use super::position::{Choice, Outcome, Pick, Position, State};

/// Many children are one state reached in another order, so more than the width are sorted.
const SORTED_FOR_EACH_KEPT: usize = 3;

const HURRIED_WIDTH: u32 = 1;

/// The one in play, the held one and the usual preview.
const PIECES_IN_VIEW: usize = 7;

/// The budget. It expands `width` nodes for each of `depth` pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    pub width: usize,
    /// The queue may end sooner.
    pub depth: usize,
    pub seeks_perfect_clears: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Variation {
    pub choices: Vec<Choice>,
    pub value: f32,
}

pub struct Search<'a> {
    pub position: &'a Position,
    pub network: &'a Network,
    pub effort: Effort,
    pub is_cancelled: &'a AtomicBool,
}

#[derive(Clone, Copy)]
struct Node {
    state: State,
    /// The discounted rewards on the way here.
    earned: f32,
    origin: Child,
}

/// A placement that has been judged. Its state is worked out again only if it is kept.
#[derive(Clone, Copy)]
struct Child {
    value: f32,
    /// A place in the layer before.
    parent: u32,
    /// `None` where the game was over already.
    choice: Option<Choice>,
}

impl<'a> Search<'a> {
    pub fn new(position: &'a Position, effort: Effort, is_cancelled: &'a AtomicBool) -> Self {
        Self { position, network: Network::of(position.objective), effort, is_cancelled }
    }

    /// The best line of each first choice that lasts to the end of the search, the best first.
    /// A perfect clear comes before all else.
    /// Once cancelled, it goes on with the best state alone, and so still has an answer.
    pub fn best_variations(&self, first: &[Choice]) -> Vec<Variation> {
        let position = self.position;
        if self.effort.seeks_perfect_clears
            && position.objective.wants_perfect_clears()
            && let Some(choices) = perfect_clear::find(position, first, PIECES_IN_VIEW)
        {
            let forced: Vec<_> = choices.iter().map(std::slice::from_ref).collect();
            return self.run(&forced);
        }
        self.run(&[first])
    }

    /// `allowed` has the choices for the first few pieces.
    fn run(&self, allowed: &[&[Choice]]) -> Vec<Variation> {
        let position = self.position;
        let origin = Child { value: 0.0, parent: 0, choice: None };
        let mut layers = vec![vec![Node { state: position.state, earned: 0.0, origin }]];
        let mut children = Vec::new();
        let mut weight = 1.0;
        for depth in 0..self.effort.depth.min(position.queue.len()).max(allowed.len()) {
            children.clear();
            for (parent, node) in (0..).zip(&layers[depth]) {
                if parent >= HURRIED_WIDTH && self.is_cancelled.load(Relaxed) {
                    break;
                }
                self.expand(node, parent, weight, allowed.get(depth).copied(), &mut children);
            }
            if children.is_empty() {
                break;
            }
            layers.push(self.keep_best(&mut children, &layers[depth], weight));
            weight *= position.objective.discount();
        }
        lines(&layers)
    }

    /// `weight` is what a reward for this piece counts.
    fn expand(
        &self,
        node: &Node,
        parent: u32,
        weight: f32,
        allowed: Option<&[Choice]>,
        children: &mut Vec<Child>,
    ) {
        let (position, state) = (self.position, &node.state);
        if state.outcome.is_some() {
            children.push(Child { value: node.origin.value, parent, choice: None });
            return;
        }
        let picks: Vec<Pick> = match allowed {
            Some(_) => position.picks(state.hold, state.next).into_iter().flatten().collect(),
            None => position.distinct_picks(state.hold, state.next).collect(),
        };
        for pick in picks {
            let sums = self.sums_of_pieces(pick);
            let mut judge = |spot| {
                let (after, gain) = position.after(state, pick, spot);
                let reward = position.objective.reward(gain);
                let prospect = position.objective.discount() * self.value(&after, &sums);
                let choice = Some(Choice { holds: pick.holds, spot });
                children.push(Child {
                    value: node.earned + weight * (reward + prospect),
                    parent,
                    choice,
                });
            };
            let Some(allowed) = allowed else {
                for_each_spot(&state.field, pick.kind, position.rows_a_key, judge);
                continue;
            };
            for choice in allowed {
                if choice.holds == pick.holds && choice.spot.kind == pick.kind {
                    judge(choice.spot);
                }
            }
        }
    }

    fn sums_of_pieces(&self, pick: Pick) -> Layer {
        let bag = self.position.bag_at(pick.next);
        let inputs = Inputs::of_pieces(pick.hold, bag, self.position.rows_a_key);
        self.network.add(&Layer::default(), inputs.as_slice())
    }

    fn value(&self, state: &State, sums_of_pieces: &Layer) -> f32 {
        match state.outcome {
            Some(Outcome::Won) => self.position.objective.win(),
            Some(Outcome::Lost) => Objective::LOSS,
            None => {
                let inputs = Inputs::of_stack(&state.threatened_field(), state.streak);
                let sums = self.network.add(sums_of_pieces, inputs.as_slice());
                self.network.output(&sums).max(Objective::LOSS + 1.0)
            }
        }
    }

    /// The best first. Of equal states, only the one that has earned most is kept.
    fn keep_best(&self, children: &mut Vec<Child>, parents: &[Node], weight: f32) -> Vec<Node> {
        let best_first = |one: &Child, other: &Child| other.value.total_cmp(&one.value);
        let sorted = SORTED_FOR_EACH_KEPT * self.effort.width;
        if children.len() > sorted {
            children.select_nth_unstable_by(sorted, best_first);
            children.truncate(sorted);
        }
        children.sort_unstable_by(best_first);
        let mut seen = HashSet::with_capacity(self.effort.width);
        let mut nodes = Vec::with_capacity(self.effort.width);
        for &origin in children.iter() {
            let parent = &parents[origin.parent as usize];
            let played =
                origin.choice.and_then(|choice| self.position.after_choice(&parent.state, choice));
            let (state, reward) = match played {
                Some((state, gain)) => (state, self.position.objective.reward(gain)),
                None => (parent.state, 0.0),
            };
            if seen.insert(state) {
                nodes.push(Node { state, earned: parent.earned + weight * reward, origin });
            }
            if nodes.len() == self.effort.width {
                break;
            }
        }
        nodes
    }
}

fn lines(layers: &[Vec<Node>]) -> Vec<Variation> {
    let mut lines: Vec<Variation> = Vec::new();
    let [_, earlier @ .., last] = layers else { return lines };
    for leaf in last {
        let mut origin = leaf.origin;
        let mut choices = Vec::from_iter(origin.choice);
        for layer in earlier.iter().rev() {
            origin = layer[origin.parent as usize].origin;
            choices.extend(origin.choice);
        }
        choices.reverse();
        if lines.iter().all(|line| line.choices.first() != choices.first()) {
            lines.push(Variation { choices, value: leaf.origin.value });
        }
    }
    lines
}
