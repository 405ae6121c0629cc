use ninesquare_engine::minesweeper::puzzle::Puzzle;
use ninesquare_engine::minesweeper::{
    Action, CellId, Deal, Diagram, Field, Game, LapseCause, Move, ProofKind,
};
use ninesquare_engine::testing;
use ninesquare_player::game::assist::Assist;
use ninesquare_player::game::id::GameId;
use ninesquare_player::game::save::Save;
use ninesquare_player::game::source::Source;
use ninesquare_player::history::record::Record;
use ninesquare_player::trainer::{Deck, Drill, DrillId, study};

pub const DAY: u64 = 24 * 60 * 60 * 1_000;
pub const ID: DrillId = DrillId { game: GameId(1), index: 4 };

fn position() -> Diagram {
    "4x2x2-f1cc11cc".parse().unwrap()
}

pub fn add_one(deck: &mut Deck) {
    deck.add(ID.game, vec![Drill::new(ID, LapseCause::Loss, position(), None)]);
}

/// The days on which the drill is asked, when it is answered so each time.
fn days(answers: &[(bool, u32)]) -> Vec<u64> {
    let (mut deck, mut answers, mut shown) = (Deck::default(), answers.iter(), position());
    add_one(&mut deck);
    let asked = (0..100).filter(|day| {
        let Some(diagram) = deck.due(day * DAY).first().map(|it| it.diagram()) else {
            return false;
        };
        assert!(diagram != position() && diagram != std::mem::replace(&mut shown, diagram.clone()));
        let &(is_solved, ms) = answers.next().expect("the drill is done");
        deck.count(ID, is_solved, ms, day * DAY);
        true
    });
    asked.collect()
}

#[test]
fn a_drill_comes_back_turned_at_growing_intervals_until_it_is_solved_readily() {
    let (ready, slow, wrong) = ((true, 4_000), (true, 40_000), (false, 4_000));
    assert_eq!(days(&[ready; 4]), [0, 2, 7, 21]);
    assert_eq!(
        days(&[slow, ready, slow, ready, wrong, ready, ready, ready, ready]),
        [0, 1, 3, 5, 10, 11, 13, 18, 32]
    );
}

#[test]
fn a_drill_answered_in_two_tabs_counts_once_and_a_wrong_clock_does_not_bury_it() {
    let mut deck = Deck::default();
    add_one(&mut deck);
    (0..4).for_each(|_| deck.count(ID, true, 0, 900 * DAY));
    assert_eq!([900, 902, 10].map(|day| deck.due(day * DAY).len()), [0, 1, 1]);
    assert_eq!([901, 902].map(|day| deck.wait_ms(day * DAY)), [Some(DAY / 24 * 20), None]);
}

#[test]
fn a_full_deck_drops_pauses_before_losses() {
    let mut deck = Deck::default();
    for game in 0..150 {
        let cause = if game < 10 { LapseCause::Loss } else { LapseCause::Pause };
        let position = format!("15x10x{game}-{}", "c".repeat(150)).parse().unwrap();
        deck.add(
            GameId(game),
            vec![Drill::new(DrillId { game: GameId(game), index: 0 }, cause, position, None)],
        );
    }
    let games = Vec::from_iter(deck.due(0).iter().map(|drill| drill.id.game.0));
    assert_eq!(games, Vec::from_iter((0..10).rev().chain((60..150).rev())));
}

#[test]
fn an_avoidable_loss_becomes_a_drill_and_a_miss() {
    let mut game = testing::game(".*.*.\n.....\n.....");
    for cell in [12, 1].map(CellId::new) {
        game.apply(Move { action: Action::Open, cell, at_ms: 0 });
    }
    let mut save = Save::new(ID.game, Source::Fixed, game, Some(CellId::new(12)));
    let record = Record::of(&save, 1, 1).unwrap();
    let [drill] = &study::drills(&record)[..] else { panic!("one drill") };
    assert_eq!((drill.cause, drill.id.index), (LapseCause::Loss, 1));
    assert_eq!(
        Puzzle::drill(&drill.diagram(), drill.focus().unwrap()).unwrap().kind(),
        Some(ProofKind::OneTwoOne)
    );
    assert_eq!(study::reading(&record).unwrap().skill(ProofKind::OneTwoOne).missed, 1);

    save.assists.insert(Assist::Hint);
    assert_eq!(study::reading(&Record::of(&save, 1, 1).unwrap()), None);
}

#[test]
fn a_very_heavy_game_is_studied_only_in_its_first_moves() {
    // Numbers that are two apart are the hardest to count.
    let field = Field::new(100, 100, 3_000, Deal::Classic).unwrap();
    let (size, centre) = (field.size(), field.size().centre());
    let layout = field.scatter(Deal::Classic, centre, &mut testing::rng(1)).unwrap();
    let mut game = Game::on(layout.clone());
    let is_on_lattice =
        |&cell: &CellId| matches!(size.locate(cell), (x, y) if x % 2 == 1 && y % 2 == 1);
    for cell in size.cells().filter(is_on_lattice).filter(|&cell| !layout.is_mine(cell)) {
        game.apply(Move { action: Action::Open, cell, at_ms: game.time_ms() + 500 });
    }
    // A study of the whole game would make a drill of the move that loses it.
    let cell = layout.mines().next().unwrap();
    game.apply(Move { action: Action::Open, cell, at_ms: game.time_ms() + 500 });
    let record =
        |game: Game| Record::of(&Save::new(GameId(1), Source::Fixed, game, None), 0, 0).unwrap();
    let studied = study::affordable_moves(&game);
    assert!((250..300).contains(&studied) && game.moves().len() > 1_500);
    let drills = study::drills(&record(game));
    assert!(!drills.is_empty() && drills.iter().all(|drill| (drill.id.index as usize) < studied));
}
