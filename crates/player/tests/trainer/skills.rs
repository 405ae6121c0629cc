//! Simulated players who lack one skill are told that skill.

use ninesquare_engine::minesweeper::advice::Proof;
use ninesquare_engine::minesweeper::{
    Action, CellAnswer, CellId, Deal, Density, Diagram, Face, Field, Game, Logic, Move, ProofKind,
    Reading, Sketch, Start, deal_no_guess, deal_with_logic, hint, inquire, solve, summarise,
};
use ninesquare_engine::testing;
use ninesquare_player::trainer::reading::weakest;
use rand::RngExt;
use rand::seq::IndexedRandom;

const GAMES: u64 = 20;
const PLAYERS: usize = 50;

/// Where a player turns once single numbers show no more.
#[derive(Clone, Copy, Debug)]
enum Habit {
    /// To the simplest deduction on the whole board, as the hints do.
    Roams,
    /// To the safe cell that is nearest to the last move, however hard it is to see.
    Stays,
}

impl Habit {
    fn next_proof(self, game: &Game) -> Proof {
        let (position, last) = (game.position().unwrap(), game.moves().last().unwrap().cell);
        match self {
            Habit::Roams => hint(&position, &[], Some(last)).proof().unwrap().clone(),
            Habit::Stays => {
                let distance = |&cell: &CellId| game.size().distance(cell, last);
                let cell = solve(&position).unwrap().safe().min_by_key(distance).unwrap();
                let sketch = Sketch::from(&Diagram::of(game).unwrap());
                match inquire(&sketch, Density::default(), cell) {
                    Some(CellAnswer::Safe(proof)) => *proof,
                    other => panic!("{other:?}"),
                }
            }
        }
    }
}

/// A kind of player, and the level of logic of their boards.
#[derive(Clone, Copy, Debug)]
struct Player {
    lacked: Option<ProofKind>,
    habit: Habit,
    logic: Option<Logic>,
}

/// The covered cells round the numbers that have all their mines, by one number at a time.
fn plainly_safe(game: &Game) -> Vec<CellId> {
    let size = game.size();
    let covered = |cell| size.neighbours(cell).filter(|&near| game.face(near) == Face::Covered);
    let numbers = size.cells().filter_map(|cell| match game.face(cell) {
        Face::Open(number @ 1..) => Some((cell, usize::from(number))),
        _ => None,
    });
    let mut is_mine = vec![false; size.area()];
    for (cell, _) in numbers.clone().filter(|&(cell, number)| covered(cell).count() == number) {
        covered(cell).for_each(|mine| is_mine[mine.index()] = true);
    }
    let full = numbers
        .filter(|&(cell, number)| covered(cell).filter(|it| is_mine[it.index()]).count() == number);
    full.flat_map(|(cell, _)| covered(cell)).filter(|it| !is_mine[it.index()]).collect()
}

/// A no-guess Expert game without flags, with a pause before one move in ten. Where the next
/// deduction needs the skill that the player lacks, they guess a cell round its numbers.
fn play(Player { lacked, habit, logic }: Player, seed: u64) -> Game {
    let (field, mut rng) = (Field::new(30, 16, 99, Deal::NoGuess).unwrap(), testing::rng(seed));
    let start = field.size().centre();
    let layout = match logic {
        Some(logic) => deal_with_logic(field, start, logic, seed, &mut |_| {}).unwrap(),
        None => deal_no_guess(field, start, seed, &mut |_| {}).unwrap(),
    };
    let (mut game, mut next) = (Game::on(layout), vec![start]);
    loop {
        for cell in next {
            if game.face(cell) == Face::Covered && !game.status().is_over() {
                let think = if rng.random_ratio(1, 10) { 2_000 } else { 300 };
                game.apply(Move { action: Action::Open, cell, at_ms: game.time_ms() + think });
            }
        }
        if game.status().is_over() {
            return game;
        }
        next = if lacked == Some(ProofKind::OneNumber) { Vec::new() } else { plainly_safe(&game) };
        if next.is_empty() {
            let (position, proof) = (game.position().unwrap(), &habit.next_proof(&game));
            next = proof.safe.clone();
            if Some(proof.hardest_kind()) == lacked {
                let steps =
                    proof.earlier.iter().chain([proof]).filter(|it| Some(it.kind()) == lacked);
                let around =
                    steps.flat_map(|it| &it.clues).flat_map(|it| field.size().neighbours(it.cell));
                let is_obvious = |cell: &CellId| {
                    lacked != Some(ProofKind::OneNumber) && proof.to_show.contains(cell)
                };
                next.extend(around.filter(|it| position.number(*it).is_none() && !is_obvious(it)));
                next.sort_unstable();
                next.dedup();
                next = vec![*next.choose(&mut rng).unwrap()];
            }
        }
    }
}

/// What the `number`th such player is told after their games, and whether those hold any miss.
fn told(player: Player, number: u64) -> (Option<ProofKind>, bool) {
    let mut reading = Reading::default();
    for seed in number * GAMES..(number + 1) * GAMES {
        reading += &summarise(&play(player, seed), Start::Protected).reading;
    }
    let has_missed = player.lacked.is_some_and(|kind| reading.skill(kind).missed > 0);
    (weakest(&reading).map(|(kind, _)| kind), has_missed)
}

#[test]
fn a_player_who_lacks_a_skill_is_told_it_and_one_who_lacks_none_is_told_none() {
    let player = |lacked, habit| Player { lacked, habit, logic: None };
    for lacked in [None, Some(ProofKind::OneNumber), Some(ProofKind::OneTwo)] {
        assert_eq!(told(player(lacked, Habit::Roams), 0).0, lacked);
    }
    for lacked in [None, Some(ProofKind::OneTwoTwoOne), Some(ProofKind::WhatIf)] {
        assert_eq!(told(player(lacked, Habit::Stays), 0).0, lacked);
    }
    // This player missed it once in seven times, and nothing else.
    let lacked = Some(ProofKind::MineTotal);
    assert_eq!(told(player(lacked, Habit::Roams), 4).0, lacked);
}

/// Of 50 such players: those who are told what they lack, those who are told something else, and
/// those whose games hold a miss of it.
fn count_told(player: Player) -> [usize; 3] {
    let told = Vec::from_iter((0..PLAYERS).map(|number| told(player, number as u64)));
    let right = told.iter().filter(|it| it.0 == player.lacked).count();
    let wrong = told.iter().filter(|it| it.0.is_some() && it.0 != player.lacked).count();
    let missed = told.iter().filter(|it| it.1).count();
    println!("{player:?}: {right} right, {wrong} wrong; {missed} had a miss");
    [right, wrong, missed]
}

#[test]
#[ignore = "a long run; the first test is its sample"]
fn nine_in_ten_players_who_lack_a_skill_are_told_it() {
    // Twenty games may never call for these, or the player's guesses may all be right.
    let rare = [ProofKind::OneTwoTwoOne, ProofKind::WhatIf];
    for habit in [Habit::Stays, Habit::Roams] {
        let count = |lacked| count_told(Player { lacked, habit, logic: None });
        assert_eq!(count(None)[0], PLAYERS);
        let mut all_right = 0;
        for &lacked in ProofKind::ALL {
            let [right, wrong, missed] = count(Some(lacked));
            let due = if rare.contains(&lacked) { missed } else { PLAYERS };
            assert!(right > 0 && 10 * right >= 9 * due && 10 * wrong <= PLAYERS, "{lacked:?}");
            all_right += right;
        }
        assert!(10 * all_right >= 9 * PLAYERS * ProofKind::ALL.len(), "{habit:?}");
    }
}

#[test]
#[ignore = "a long run; the first test is its sample"]
fn on_boards_of_deep_logic_nine_in_ten_who_lack_a_deep_skill_are_told_it() {
    for lacked in [ProofKind::MineTotal, ProofKind::WhatIf].map(Some) {
        let player = Player { lacked, habit: Habit::Roams, logic: Some(Logic::Deep) };
        assert!(10 * count_told(player)[0] >= 9 * PLAYERS, "{lacked:?}");
    }
}
