//! Ultimate and games by link go through the same `Match` as the plain game.

use ninesquare_engine::tictactoe::{LinkError as MovesError, Mark, Value, ultimate};
use ninesquare_player::address::{Address, LinkError};
use ninesquare_player::storage::json::{ReadError, Stored};
use ninesquare_player::tictactoe::{Event, Game, Match, Rival, Tally};

use crate::support::{Device, fixture};

const MASTER: Rival = Rival::UltimateComputer(ultimate::Opponent::Master);
const X_WINS: &str = "67-g7662967842821193441339249171472265869795612327468543831816h9b59h7573d53";

fn game(text: &str) -> Game {
    Game::Ultimate(text.parse().unwrap())
}

/// Makes those of these moves that are still to be made, for whoever is to move.
fn play_on(device: &Device, shown: &mut Match, moves: &[usize]) {
    for &index in &moves[shown.game.moves().len()..] {
        let event = if shown.takes_move() { Event::Play(index) } else { Event::Answer(index) };
        device.profile().play_match(shown, event);
    }
}

#[test]
fn the_stored_games_keep_their_meaning() {
    let [practice, mut new] = ["ultimate-v1.json", "ultimate-v1-given-up.json"].map(|name| {
        let read = Match::from_json(&fixture(name)).unwrap();
        assert_eq!(read.to_json(), fixture(name));
        read
    });
    assert_eq!((practice.rival, practice.game.moves()), (MASTER, vec![40, 30, 20]));
    Device::new().profile().play_match(&mut new, Event::Restore);
    assert_eq!((new.rival, &new.game), (Rival::UltimateFriend, &practice.game));
    assert!(practice.is_practice && new.is_practice);

    let illegal = fixture("ultimate-v1.json").replace("3-e519", "2-e55");
    assert_eq!(Match::from_json(&illegal), Err(ReadError::Field("moves".into())));
}

#[test]
fn a_result_stands_through_practice_and_the_next_game_counts() {
    let (device, mut shown, moves) =
        (Device::new(), Match::new(MASTER, true), game(X_WINS).moves());
    let lost = |lost| Tally { lost, ..Tally::new(MASTER) };
    play_on(&device, &mut shown, &moves);
    device.profile().play_match(&mut shown, Event::PlayFrom(21));
    assert_eq!(shown.game.moves(), moves[..21]);
    play_on(&device, &mut shown, &moves);
    assert_eq!((shown.result(), device.profile().tally(MASTER)), (Some(Value::Loss), lost(1)));
    device.profile().play_match(&mut shown, Event::Undo);
    assert_eq!((shown.game.moves().len(), device.profile().tally(MASTER)), (65, lost(1)));
    device.profile().play_match(&mut shown, Event::Restart { computer_first: true });
    play_on(&device, &mut shown, &moves);
    assert_eq!(device.profile().tally(MASTER), lost(2));
}

#[test]
fn a_backup_carries_games_and_scores_and_says_nothing_of_an_unplayed_ultimate() {
    let (device, other, moves) = (Device::new(), Device::new(), game(X_WINS).moves());
    assert!(!device.export().contains("ultimate"));
    let mut begun = Match::new(Rival::UltimateFriend, false);
    play_on(&device, &mut begun, &moves[..9]);
    play_on(&device, &mut Match::new(MASTER, false), &moves);
    other.import(&device.export());
    assert_eq!(other.profile().open_match(Rival::UltimateFriend, false), begun);
    assert_eq!(other.profile().tally(MASTER).won, 1);
}

#[test]
fn the_lesson_lasts_three_moves_of_the_players_own() {
    let moves = game(X_WINS).moves();
    for (rival, computer_first, made) in
        [(Rival::UltimateFriend, false, 3), (MASTER, false, 6), (MASTER, true, 7)]
    {
        let (device, mut shown) = (Device::new(), Match::new(rival, computer_first));
        play_on(&device, &mut shown, &moves[..made - 1]);
        assert_eq!((shown.lesson_step(), device.profile().is_new_to_ultimate()), (Some(3), true));
        play_on(&device, &mut shown, &moves[..made]);
        assert_eq!((shown.lesson_step(), device.profile().is_new_to_ultimate()), (None, false));
    }
}

#[test]
fn by_link_a_player_makes_one_move_and_can_take_back_only_that() {
    let device = Device::new();
    let mut shown = device.profile().open_link(game("1-e1"), None, 7);
    assert_eq!((shown.own_mark(), shown.can_undo()), (Mark::O, false));
    for event in [Event::Play(1), Event::Play(3), Event::Answer(3)] {
        device.profile().play_match(&mut shown, event);
    }
    assert_eq!(shown, device.profile().open_link(game("2-e12"), shown.link_id(), 7));
    assert!(
        shown.awaits_sending() && device.profile().open_link(game("2-e12"), None, 8).takes_move()
    );
    assert_eq!(
        Address::of_match(&shown).to_link(None),
        "tic-tac-toe/ultimate/link?moves=2-e12&game=0000000000000007"
    );
    for event in [Event::Undo, Event::Undo] {
        device.profile().play_match(&mut shown, event);
    }
    assert_eq!((shown.game, device.profile().matches()), (game("1-e1"), Vec::new()));
}

#[test]
fn by_link_play_from_here_is_another_game_and_an_unsent_ending_can_be_restored() {
    let (device, won) = (Device::new(), game(X_WINS));
    let mut shown = device.profile().open_link(won.rewound(66), None, 7);
    device.profile().play_match(&mut shown, Event::Play(won.moves()[66]));
    let ended = shown.clone();
    device.profile().play_match(&mut shown, Event::PlayFrom(11));
    assert!(shown.takes_move() && shown.link_id() != ended.link_id());
    device.profile().play_match(&mut shown, Event::Restore);
    assert_eq!(shown, ended);
}

#[test]
fn a_link_that_is_cut_anywhere_after_its_path_is_refused() {
    let link = Address::of_moves(&game(X_WINS), None).to_link(None);
    assert_eq!(link.parse(), Ok(Address::of_moves(&game(X_WINS), None)));
    for end in link.find('?').unwrap()..link.len() {
        let read = link[..end].parse::<Address>();
        assert!(matches!(read, Err(LinkError::Moves(MovesError::Cut { .. }))), "{}", &link[..end]);
    }
}
