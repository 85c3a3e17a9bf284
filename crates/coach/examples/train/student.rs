//! Self-play for the networks.
//!
//! Each state that a game passes through is a sample, and its target is what a search from there
//! finds. The network so learns to say at a glance what took a search to see, and the next search
//! sees further.

use std::sync::atomic::AtomicBool;

use skyblue_coach::modern::{
    Choice, Effort, Inputs, Left, Network, Objective, Outcome, Position, Search, State, WIDTH,
};
use skyblue_coach::modern::{DIG_DEPTH, MOST_RISING};
use skyblue_engine::{Bag, Dealer, Kind, Random, Rules, Turning};

const PIECES_A_GAME: u32 = 300;
/// The attacks that come, with their chances.
const ATTACKS: [usize; 12] = [1, 1, 1, 2, 2, 3, 4, 4, 5, 5, 5, 7];
/// Rows of gravity for each key, in Marathon at the speeds from 11 to 15.
const HIGH_GRAVITIES: [f32; 5] = [1.2, 1.8, 2.7, 4.4, 7.0];

/// How often a game's placement is not the best, in a thousand, and among how many it is then drawn.
#[derive(Clone, Copy)]
struct Care {
    slips: usize,
    among: usize,
}

const CARES: [Care; 8] = [
    Care { slips: 30, among: 14 },
    Care { slips: 30, among: 14 },
    Care { slips: 60, among: 14 },
    Care { slips: 120, among: 14 },
    Care { slips: 120, among: 14 },
    Care { slips: 100, among: 70 },
    Care { slips: 300, among: 70 },
    Care { slips: 800, among: 70 },
];

/// A state's inputs, as it is and as its mirror image, and its value.
pub struct Sample {
    pub inputs: [Vec<u16>; 2],
    pub target: f32,
}

/// What the pieces that were played in earnest have earned.
#[derive(Clone, Copy, Default)]
pub struct Score {
    pub pieces: u32,
    pub reward: f32,
    pub losses: u32,
}

/// Plays one game after another, each under other conditions.
pub struct Student {
    random: Random,
    game: Game,
}

struct Game {
    position: Position,
    dealer: Dealer,
    pieces: u32,
    /// The chance of an attack at each piece, in a thousand.
    attacks: usize,
    /// The hole of each row that has yet to rise.
    waiting: Vec<usize>,
    care: Care,
}

impl Student {
    pub fn new(objective: Objective, seed: u64) -> Self {
        let mut random = Random::new(seed);
        Self { game: Game::new(objective, &mut random), random }
    }

    pub fn play(
        &mut self,
        network: &Network,
        effort: Effort,
        pieces: usize,
    ) -> (Vec<Sample>, Score) {
        let mut score = Score::default();
        let samples = (0..pieces).map(|_| self.play_piece(network, effort, &mut score)).collect();
        (samples, score)
    }

    fn play_piece(&mut self, network: &Network, effort: Effort, score: &mut Score) -> Sample {
        let Self { random, game } = self;
        // The sample is the state before any garbage, as the search meets it at the end of a line.
        let inputs = [false, true].map(|is_mirrored| inputs_of(&game.position, is_mirrored));
        game.receive_attack(random);
        let position = &game.position;
        let search = Search { position, network, effort, is_cancelled: &AtomicBool::new(false) };
        let choices = position.choices();
        let best = search.best_variations(&choices).into_iter().next();
        let target = best.as_ref().map_or(Objective::LOSS, |line| line.value);

        let is_slip = random.below(1000) < game.care.slips;
        let choice = if is_slip {
            slip(&search, &choices, game.care.among, random)
        } else {
            best.map(|line| line.choices[0])
        };
        let reward = choice.and_then(|choice| game.play(choice, random));
        if !is_slip {
            score.pieces += 1;
            score.reward += reward.unwrap_or(0.0);
        }
        let outcome =
            if reward.is_some() { game.position.state.outcome } else { Some(Outcome::Lost) };
        score.losses += u32::from(outcome == Some(Outcome::Lost));
        if outcome.is_some() || game.pieces == PIECES_A_GAME {
            *game = Game::new(game.position.objective, random);
        }
        Sample { inputs, target }
    }
}

/// One of the `among` placements that look best at a glance. The search has to judge such states
/// too, and a review has to judge far worse ones.
fn slip(search: &Search, choices: &[Choice], among: usize, random: &mut Random) -> Option<Choice> {
    let effort = Effort { width: among, depth: 1, seeks_perfect_clears: false };
    let lines = Search { effort, ..*search }.best_variations(choices);
    Some(lines.get(random.below(lines.len().max(1)))?.choices[0])
}

impl Game {
    fn new(objective: Objective, random: &mut Random) -> Self {
        let mut dealer =
            Dealer::new(&Rules::usual(Turning::Modern), random.below(usize::MAX) as u64);
        let queue = [&[dealer.deal()], dealer.preview()].concat();
        let is_fast = random.below(2) == 0 && objective == Objective::Points
            || random.below(10) == 0 && objective == Objective::Attack;
        let rows_a_key =
            if is_fast { HIGH_GRAVITIES[random.below(HIGH_GRAVITIES.len())] } else { 0.0 };
        let mut state = State::default();
        if objective == Objective::Dig {
            state.left = Left::GarbageRows(10 + random.below(90) as u16);
            let mut hole = 0;
            for _ in 0..DIG_DEPTH {
                hole = (hole + 1 + random.below(WIDTH - 1)) % WIDTH;
                state.field.raise(1, hole);
            }
        }
        let attacks =
            if objective == Objective::Attack { [0, 80, 150, 200][random.below(4)] } else { 0 };
        Self {
            position: Position {
                state,
                queue,
                bag: dealer.bag(),
                can_hold: true,
                rows_a_key,
                objective,
            },
            dealer,
            pieces: 0,
            attacks,
            waiting: Vec::new(),
            care: CARES[random.below(CARES.len())],
        }
    }

    /// Attacks wait unseen, as they do for a bot of the protocol, and rise after a lock with no clear.
    fn receive_attack(&mut self, random: &mut Random) {
        let state = &mut self.position.state;
        if state.streak.clears() == 0 {
            for hole in self.waiting.drain(..self.waiting.len().min(MOST_RISING as usize)) {
                state.field.raise(1, hole);
            }
        }
        if random.below(1000) < self.attacks {
            let rows = ATTACKS[random.below(ATTACKS.len())];
            self.waiting.extend(std::iter::repeat_n(random.below(WIDTH), rows));
        }
    }

    /// Returns the reward.
    fn play(&mut self, choice: Choice, random: &mut Random) -> Option<f32> {
        let position = &mut self.position;
        let (mut state, gain) = position.after_choice(&position.state, choice)?;
        self.waiting.drain(..self.waiting.len().min(gain.attack as usize));
        if let (Left::GarbageRows(before), Left::GarbageRows(after)) =
            (position.state.left, state.left)
        {
            let buried = |rows: u16| u32::from(rows).saturating_sub(DIG_DEPTH);
            scatter_holes(&mut state, buried(before) - buried(after), random);
        }
        for _ in 0..state.next {
            self.dealer.deal();
            position.queue.remove(0);
            position.queue.extend(self.dealer.preview().last());
        }
        position.state = State { next: 0, ..state };
        position.bag = self.dealer.bag();
        self.pieces += 1;
        Some(position.objective.reward(gain))
    }
}

/// Gives the new rows of Dig real holes, in place of those that the search imagines.
fn scatter_holes(state: &mut State, rows: u32, random: &mut Random) {
    state.field.columns = state.field.columns.map(|column| column >> rows);
    for _ in 0..rows {
        let above = state.field.columns.iter().position(|column| column & 1 == 0).unwrap_or(0);
        state.field.raise(1, (above + 1 + random.below(WIDTH - 1)) % WIDTH);
    }
}

fn inputs_of(position: &Position, is_mirrored: bool) -> Vec<u16> {
    let State { mut field, mut hold, streak, .. } = position.state;
    let mut bag = position.bag_at(0);
    if is_mirrored {
        field.columns.reverse();
        hold = hold.map(Kind::mirrored);
        bag = Bag::of(bag.kinds().map(Kind::mirrored));
    }
    let of_pieces = Inputs::of_pieces(hold, bag, position.rows_a_key);
    [of_pieces.as_slice(), Inputs::of_stack(&field, streak).as_slice()].concat()
}
