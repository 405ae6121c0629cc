//! What holds after every move of seeded random games.

use ninesquare_engine::minesweeper::{
    Action, CellId, Deal, Face, Field, Game, Metrics, Move, Score, Status,
};
use rand::RngExt;

use ninesquare_engine::testing::rng;

/// Calls `check` with the game before each move, the game after it, and the cells that it changed.
fn for_each_move(mut check: impl FnMut(&Game, &Game, &[CellId])) {
    const ACTIONS: [Action; 6] =
        [Action::Open, Action::Open, Action::Chord, Action::Flag, Action::Question, Action::Unmark];
    let (mut won, mut lost) = (0, 0);
    for seed in 0..200 {
        let mut rng = rng(seed);
        let (width, height) = (rng.random_range(2..9), rng.random_range(2..9));
        let mines = rng.random_range(1..=width * height / 3);
        let field = Field::new(width, height, mines, Deal::Classic).unwrap();
        let layout = field.scatter(Deal::Classic, field.size().centre(), &mut rng).unwrap();
        let mut game = Game::on(layout.clone());
        while !game.status().is_over() {
            let cell = field.size().cell(rng.random_range(0..width * height)).unwrap();
            let action = ACTIONS[rng.random_range(0..ACTIONS.len())];
            // Blind clicks would lose nearly every game in a few moves.
            let hits = game.targets(action, cell).iter().any(|&cell| layout.is_mine(cell));
            if hits && rng.random_range(0..30) > 0 {
                continue;
            }
            let before = game.clone();
            let at_ms = game.time_ms() + rng.random_range(0..900);
            let changed = game.apply(Move { action, cell, at_ms });
            check(&before, &game, &changed);
        }
        *if game.status() == Status::Won { &mut won } else { &mut lost } += 1;
    }
    assert!(won >= 40 && lost >= 40, "{won} won and {lost} lost: too few of one to show much");
}

fn count(game: &Game, wanted: impl Fn(Face) -> bool) -> usize {
    game.size().cells().filter(|&cell| wanted(game.face(cell))).count()
}

#[test]
fn numbers_match_the_layout_and_a_zero_opens_all_round_it() {
    for_each_move(|_, game, changed| {
        let (size, layout) = (game.size(), game.layout().unwrap());
        for &cell in changed {
            let Face::Open(number) = game.face(cell) else { continue };
            let around = size.cells().filter(|&other| size.distance(cell, other) <= 1);
            assert!(!layout.is_mine(cell));
            let mines = around.clone().filter(|&near| layout.is_mine(near)).count();
            assert_eq!(mines, usize::from(number));
            assert!(number > 0 || around.clone().all(|near| !game.face(near).can_open()));
        }
    });
}

#[test]
fn the_counter_matches_the_flags() {
    for_each_move(|_, game, _| {
        let flags = count(game, |face| matches!(face, Face::Flag | Face::WrongFlag));
        assert_eq!(game.flag_count(), flags);
    });
}

#[test]
fn a_move_reports_each_cell_that_it_changed_once() {
    for_each_move(|before, game, changed| {
        let mut changed = changed.to_vec();
        changed.sort();
        assert!(game.size().cells().filter(|&at| before.face(at) != game.face(at)).eq(changed));
    });
}

#[test]
fn the_game_ends_just_when_a_mine_or_every_safe_cell_is_open() {
    for_each_move(|_, game, _| {
        let safe = game.size().area() - game.layout().unwrap().mine_count();
        let expected = match count(game, |face| matches!(face, Face::Open(_))) {
            _ if count(game, |face| face == Face::Exploded) > 0 => Status::Lost,
            0 => Status::Ready,
            open if open == safe => Status::Won,
            _ => Status::Playing,
        };
        assert_eq!(game.status(), expected);
    });
}

#[test]
fn a_replay_of_the_moves_gives_the_same_game_and_undo_the_one_before() {
    for_each_move(|before, game, changed| {
        if !changed.is_empty() {
            let fresh = Game::on(game.layout().unwrap().clone());
            assert_eq!(fresh.replay(game.moves()).as_ref(), Ok(game));
            assert_eq!(game.undone().as_ref(), Some(before));
        }
    });
}

#[test]
fn progress_is_the_score_after_each_move_and_a_win_solves_all() {
    let mut solved = Vec::new();
    for_each_move(|_, game, _| {
        solved.push(Score::of(game).solved);
        if game.status() == Status::Won {
            assert_eq!(solved.last(), Some(&Metrics::of(game.layout().unwrap()).bbbv));
        }
        if game.status().is_over() {
            assert_eq!(Score::progress(game), std::mem::take(&mut solved));
        }
    });
}
