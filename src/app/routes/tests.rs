use super::*;
use crate::app::input::form::FormError;
use crate::app::text::Lang;
use crate::engine::minesweeper::{Field, Size};

fn read(address: &str) -> Result<Route, LinkError> {
    let (rest, fragment) = address.split_once('#').unwrap_or((address, ""));
    let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
    Route::parse(path, query, fragment)
}

fn corners() -> Layout {
    Layout::new(Size::new(3, 3).unwrap(), [CellId::new(0), CellId::new(8)])
}

fn played(steps: &[(Action, u16)]) -> Game {
    let moves: Vec<Move> = steps
        .iter()
        .map(|&(action, cell)| Move { action, cell: CellId::new(cell), at_ms: 0 })
        .collect();
    Game::on(corners()).replay(&moves).unwrap()
}

#[test]
fn every_route_reads_back_from_its_address() {
    let custom = Level::Custom(Field::new(7, 5, 4, Deal::Opening).unwrap());
    for route in [
        Route::Menu,
        Route::Dealt { level: Level::Wide, deal: None },
        Route::Dealt { level: custom, deal: Some(Deal::NoGuess) },
        Route::Fixed { layout: corners(), start: Some(CellId::new(2)), beat_ms: Some(1234) },
        Route::Daily(None),
        Route::Daily(Date::new(2028, 2, 29)),
        Route::Custom,
        Route::Replay { game: played(&[(Action::Open, 2)]), safe_start: false },
        Route::Recorded("key".into()),
        Route::SinglePlayer { opponent: Some(Opponent::Perfect), computer_first: Some(true) },
        Route::TwoPlayer,
        Route::Records,
        Route::Settings,
        Route::Help,
    ] {
        assert_eq!(read(&route.address(None)), Ok(route.clone()));
        assert_eq!(read(&route.address(Some("zh"))), Ok(route));
    }
}

#[test]
fn a_trailing_slash_and_unknown_parameters_change_nothing() {
    let fixed = Route::Fixed { layout: corners(), start: None, beat_ms: None };
    assert_eq!(read("minesweeper/?from=chat&board=3x3-AQE"), Ok(fixed));
    assert_eq!(read("help/index.html"), Ok(Route::Help));
    assert_eq!(read("helps"), Err(LinkError::NotFound));
}

#[test]
fn numbers_in_an_address_are_read_as_in_the_form() {
    let level = Level::Custom(Field::new(10, 10, 12, Deal::Classic).unwrap());
    for mines in ["12%", "12%25", "+12+", "%EF%BC%91%EF%BC%92"] {
        let address = format!("minesweeper?width=10&height=10&mines={mines}");
        assert_eq!(read(&address), Ok(Route::Dealt { level, deal: None }));
    }
}

#[test]
fn a_bad_value_names_its_field() {
    let allowed = "player, computer".to_string();
    for (address, error) in [
        ("minesweeper?width=9&mines=3", LinkError::Form(FormError::Height { max: 100 })),
        ("minesweeper?board=3x3-AQE&start=9", LinkError::StartOffBoard { max: 8 }),
        ("minesweeper?board=3x3-AQE&start=8", LinkError::StartOnMine),
        ("minesweeper?board=3x3-AQE&beat=soon", LinkError::Beat),
        ("minesweeper/daily?date=2027-02-29", LinkError::Date),
        ("tic-tac-toe/single?first=%FF", LinkError::Choice { name: "first", allowed }),
        (&format!("help?{}", "a".repeat(1 << 20)), LinkError::TooLong),
    ] {
        assert_eq!(read(address), Err(error));
    }
}

#[test]
fn a_shared_board_starts_where_the_game_really_began() {
    let game = played(&[(Action::Flag, 0), (Action::Open, 0), (Action::Open, 2)]);
    let shared = Route::of_board(&game, None).unwrap();
    assert_eq!(shared.address(None), "minesweeper?board=3x3-AQE&start=2");
    let lost_at_once = Route::of_board(&played(&[(Action::Open, 0)]), None).unwrap();
    assert_eq!(lost_at_once.address(None), "minesweeper?board=3x3-AQE");
}

#[test]
fn the_language_parameter_takes_a_region() {
    assert_eq!(language("a=b&lang=zh-CN"), Some(Lang::Zh));
    assert_eq!(language("lang=fr"), None);
}
