//! Reading and writing addresses.

use ninesquare_engine::Date;
use ninesquare_engine::minesweeper::{Action, CellId, Deal, Field, Game, Layout, Level, Rules};
use ninesquare_engine::testing;
use ninesquare_engine::testing::players::click;
use ninesquare_engine::tictactoe::Opponent;
use ninesquare_player::address::{
    Address, BoardParams, DailyParams, GameParams, LinkError, Page, Query, ReviewParams,
    SinglePlayerParams,
};
use ninesquare_player::game::assist::Assist;
use ninesquare_player::game::id::GameId;
use ninesquare_player::game::save::{Challenge, Save};
use ninesquare_player::game::source::Source;
use ninesquare_player::input::form::FormError;
use ninesquare_player::settings::language::Language;

use crate::support::{fixture, sample_record};

fn read(link: &str) -> Result<Address, LinkError> {
    link.parse()
}

fn corners() -> Layout {
    testing::layout("*..\n...\n..*")
}

fn played(steps: &[(Action, u16)]) -> Game {
    let mut game = Game::on(corners());
    steps.iter().for_each(|&(action, cell)| click(&mut game, action, CellId::new(cell)));
    game
}

#[test]
fn every_address_reads_back_from_its_link() {
    let custom = Level::Custom(Field::new(7, 5, 4, Deal::Opening).unwrap());
    let (assists, game) = (Assist::Hint | Assist::Undo, Some(GameId(0xa1)));
    let challenge = Some(Challenge { time_ms: 1_234, assists });
    let board = BoardParams::Fixed { layout: corners(), start: Some(CellId::new(2)), challenge };
    let replay = played(&[(Action::Open, 2)]);
    for address in [
        Address::Menu,
        Address::of_params(BoardParams::Dealt {
            level: Level::Wide,
            deal: None,
            logic: None,
            rules: Rules::Standard,
        }),
        Address::of_level(custom, Deal::NoGuess),
        Address::Minesweeper(GameParams { board, game }),
        Address::Daily(DailyParams::default()),
        Address::Daily(DailyParams { date: Date::new(2028, 2, 29), game }),
        Address::Custom,
        Address::Review(ReviewParams::Replay {
            game: replay,
            safe_start: false,
            assists,
            rules: Rules::NoLuck,
            mines_moved: true,
        }),
        Address::Review(ReviewParams::Recorded(Some(sample_record().key))),
        Address::Review(ReviewParams::Recorded(None)),
        Address::SinglePlayer(SinglePlayerParams {
            opponent: Some(Opponent::Perfect),
            computer_first: Some(true),
        }),
        Address::TwoPlayer,
        Address::Records,
        Address::Settings,
        Address::Help,
    ] {
        assert_eq!(read(&address.to_link(None)), Ok(address.clone()));
        assert_eq!(read(&address.to_link(Some(Language::Zh))), Ok(address));
    }
}

#[test]
fn the_address_fixtures_keep_their_meaning() {
    let links = fixture("addresses.txt") + "\n" + &fixture("addresses-with-help.txt");
    let written = links.lines().map(|link| read(link).map(|address| address.to_link(None)));
    let expected = [
        Ok("minesweeper?level=expert&deal=no-guess"),
        Ok("minesweeper?width=30&height=16&mines=60&deal=opening"),
        Ok("minesweeper?board=3x3-AQE&start=2&beat=1234"),
        Err(LinkError::StartOnMine),
        Ok("minesweeper/daily?date=2028-02-29"),
        Ok("minesweeper/review?game=00000000000-0000000000000000"),
        Ok("minesweeper/review?first=guess#ARMAABCdBCUFBANAcAFUAb7Ke1Xfql8Dgq0B"),
        Ok("tic-tac-toe/single?level=perfect&first=computer"),
        Ok("minesweeper?board=3x3-AQE&start=2&beat=1234&help=hint+undo&game=00000000000000a1"),
        Ok("minesweeper/daily?date=2028-02-29&game=00000000000000a1"),
        Ok("minesweeper/review?first=guess&help=odds+other#ARMAABCdBCUFBANAcAFUAb7Ke1Xfql8Dgq0B"),
    ];
    assert_eq!(Vec::from_iter(written), expected.map(|link| link.map(String::from)));
}

#[test]
fn a_trailing_slash_and_unknown_parameters_change_nothing() {
    let fixed = BoardParams::Fixed { layout: corners(), start: None, challenge: None };
    assert_eq!(read("minesweeper/?from=chat&board=3x3-AQE"), Ok(Address::of_params(fixed)));
    assert_eq!(read("help/index.html"), Ok(Address::Help));
    assert_eq!(read("helps"), Err(LinkError::NotFound));
}

#[test]
fn numbers_in_an_address_are_read_as_in_the_form() {
    let level = Level::Custom(Field::new(10, 10, 12, Deal::Classic).unwrap());
    for mines in ["12%", "12%25", "+12+", "%EF%BC%91%EF%BC%92"] {
        let link = format!("minesweeper?width=10&height=10&mines={mines}");
        assert_eq!(
            read(&link),
            Ok(Address::of_params(BoardParams::Dealt {
                level,
                deal: None,
                logic: None,
                rules: Rules::Standard
            }))
        );
    }
}

#[test]
fn a_bad_value_names_its_field() {
    let allowed = "player, computer".to_string();
    for (link, error) in [
        (
            "minesweeper?width=9&mines=3",
            LinkError::Form(FormError::Height { max: 100, fits_large: false }),
        ),
        ("minesweeper?board=3x3-AQE&start=9", LinkError::StartOffBoard { max: 8 }),
        ("minesweeper?board=3x3-AQE&start=8", LinkError::StartOnMine),
        ("minesweeper?board=3x3-AQE&beat=soon", LinkError::Beat),
        ("tic-tac-toe/single?first=%FF", LinkError::Choice { name: "first", allowed }),
        (&format!("help?{}", "a".repeat(1 << 20)), LinkError::TooLong),
    ] {
        assert_eq!(read(link), Err(error));
    }
    assert!(matches!(read("minesweeper/daily?date=2027-02-29"), Err(LinkError::Date(_))));
}

#[test]
fn a_shared_board_starts_where_the_game_really_began() {
    let link = |steps| {
        let save = Save::new(GameId(1), Source::Fixed, played(steps), None);
        Address::of_board(&save).unwrap().to_link(None)
    };
    let flag_first = [(Action::Flag, 0), (Action::Open, 0), (Action::Open, 2)];
    assert_eq!(link(&flag_first[..]), "minesweeper?board=3x3-AQE&start=2");
    assert_eq!(link(&[(Action::Open, 0)]), "minesweeper?board=3x3-AQE");
}

#[test]
fn the_language_parameter_takes_a_region() {
    let language = |query| Query::new(query, "").unwrap().language();
    assert_eq!((language("a=b&lang=zh-CN"), language("lang=fr")), (Some(Language::Zh), None));
}

#[test]
fn only_a_no_guess_board_has_a_level_of_logic() {
    use ninesquare_engine::minesweeper::Logic;
    use ninesquare_player::game::source::{Category, Source};

    let deep = Address::of_deal(Level::Expert, Deal::NoGuess, Some(Logic::Deep));
    assert_eq!(deep.to_link(None), "minesweeper?level=expert&deal=no-guess&logic=deep");
    assert_eq!(read("minesweeper?level=expert&logic=DEEP"), Ok(deep));
    let classic = Address::of_level(Level::Beginner, Deal::Classic);
    assert_eq!(read("minesweeper?deal=classic&logic=deep"), Ok(classic));
    assert!(read("minesweeper?deal=no-guess&logic=wild").is_err());

    let category = Source::dealt(Level::Expert, Deal::NoGuess, Some(Logic::Deep)).category();
    assert_eq!(category.to_string(), "expert/no-guess/deep");
    assert_eq!("expert/no-guess/deep".parse(), Ok(category));
    assert!("expert/classic/deep".parse::<Category>().is_err());
}

#[test]
fn the_manual_lists_every_page() {
    let manual = include_str!("../../../../docs/routes.md");
    for page in Page::ALL {
        assert!(manual.contains(&format!("`/{}`", page.path())), "{page:?}");
    }
}

#[test]
fn a_parameter_is_read_from_the_fragment_and_a_long_one_is_written_there() {
    assert_eq!(read("minesweeper#level=expert"), read("minesweeper?level=expert"));
    assert_eq!(read("minesweeper?level=wide#level=expert"), read("minesweeper?level=wide"));
    let position = format!("position=100x100x9-{}", "c".repeat(10_000));
    let address = read(&format!("minesweeper/analysis?{position}")).unwrap();
    assert_eq!(address.to_link(None), format!("minesweeper/analysis#{position}"));
    assert_eq!(read(&address.to_link(None)), Ok(address));
}
