//! The one reader of pastes, drops and files, and where a link ends.

use ninesquare_engine::minesweeper::formats::{FileError, write_mbf};
use ninesquare_engine::minesweeper::replays::ReadError;
use ninesquare_engine::testing::layout;
use ninesquare_player::address::{Address, sealed};
use ninesquare_player::inbox::{Arrival, HEAD_BYTES, InboxError, identify, trim_closing};

use crate::support::{fixture, random_saves};

const SITE: &str = "https://example.org/games/";
const BOARD: &str = "minesweeper?board=3x3-AQE";

fn read(text: &str) -> Result<Arrival, InboxError> {
    identify(text.as_bytes(), SITE)
}

fn link(text: &str) -> Result<Arrival, InboxError> {
    Ok(Arrival::Link(text.into()))
}

#[test]
fn a_link_opens_wherever_it_stands() {
    for pattern in [
        "@",
        "@.",
        "Try (@)!",
        "试试@。快来",
        "“@”",
        "看这个：@快来",
        "<@>",
        "**@**",
        "_@_",
        "||@||",
        "[this](@)",
        "[@](@)",
        "<a href=\"@\">x</a>",
        "[InternetShortcut]\r\nURL=@\r\n",
        "*.\n..\n@",
    ] {
        for start in [SITE, "example.org/games/", "http://localhost:8080/", "/", ""] {
            let text = pattern.replace('@', &[start, BOARD].concat());
            assert_eq!(read(&text), link(BOARD), "{text}");
        }
    }
    let wrapped = "https://mail.example/out?u=https%3A%2F%2Fexample.org%2Fgames%2Fminesweeper%3Fboard%3D3x3-AQE&s=1";
    for text in [wrapped, "?board=3x3-AQE", "board=3x3-AQE."] {
        assert_eq!(read(text), link(BOARD), "{text}");
    }
}

#[test]
fn the_daily_result_and_plain_pages_open() {
    let daily = "minesweeper/daily?date=2026-12-25";
    let result =
        format!("Ninesquare daily 2026-12-25\n🚩 Won in 61.20 s\nStreak: 3\n{SITE}{daily}");
    assert_eq!(read(&result), link(daily));
    assert_eq!(read(&format!("See {SITE}records.")), link("records"));
    assert_eq!(read("https://example.org/games"), link(""));
    assert_eq!(read(&format!("{SITE}{BOARD}&amp;start=1")), link(&format!("{BOARD}&start=1")));
}

#[test]
fn a_bad_link_is_left_for_its_page_to_refuse() {
    assert_eq!(read(&format!("{SITE}minesweeper?board=9x9-A.")), link("minesweeper?board=9x9-A"));
    assert_eq!(
        read(&format!("{BOARD} or minesweeper?level=expert")),
        Err(InboxError::SeveralLinks)
    );
}

#[test]
fn other_sites_pages_are_not_ours() {
    for text in [
        "https://example.com/help",
        "https://example.com/minesweeper?id=4",
        "I like minesweeper",
        "{\n\"a\": 1,\n\"b\": 2,\n}",
    ] {
        assert_eq!(read(text), Err(InboxError::File(ReadError::Unknown)), "{text}");
    }
}

#[test]
fn boards_open_in_every_form() {
    let corners = layout("*..\n...\n..*");
    assert_eq!(identify(&write_mbf(&corners), SITE), Ok(Arrival::Board(corners.clone())));
    for text in [
        "3x3-AQE.",
        "03 03 00 02 00 00 02 02",
        "https://example.com/minesweeper?b=33&m=g2",
        "||💣||1️⃣0️⃣\n1️⃣2️⃣1️⃣\n0️⃣1️⃣||💣||",
        "*..\n...\n..*\nMade at https://example.org/games/",
    ] {
        assert_eq!(read(text), Ok(Arrival::Board(corners.clone())), "{text}");
    }
    let stray = FileError::Stray { line: 2, found: '?' };
    assert_eq!(read("*..\n.?.\n..."), Err(InboxError::File(ReadError::Board(stray))));
    let large = InboxError::File(ReadError::Board(FileError::TooLarge));
    assert_eq!(read(&"*.\n".repeat(HEAD_BYTES / 3)), Err(large));
}

#[test]
fn backups_replays_and_positions_are_told_by_their_content() {
    let backup = fixture("backup-v1.json");
    let utf16: Vec<u8> =
        format!("\u{feff}{backup}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [backup.as_bytes(), &backup.as_bytes()[..200], &utf16] {
        assert_eq!(identify(bytes, SITE), Ok(Arrival::Backup));
    }
    let replay = include_bytes!("../../../../tests/fixtures/formats/game.evf");
    for bytes in [&replay[..], &replay[..replay.len() - 9]] {
        assert_eq!(identify(bytes, SITE), Ok(Arrival::Replay));
    }
    assert!(matches!(read(&fixture("position.mine")), Ok(Arrival::Position(_))));
    for link in ["3x2x1-01c01c", "3x2-01c01c"] {
        assert_eq!(read(link), Ok(Arrival::Position(link.parse().unwrap())));
    }
    assert_eq!(read("2 mines\n-1x?\n-1x?"), Ok(Arrival::UnclearPosition));
    let icon = include_bytes!("../../../../public/icons/192.png");
    assert_eq!(identify(icon, SITE), Ok(Arrival::Picture));
}

#[test]
fn an_address_loses_its_closing_punctuation_escaped_or_not() {
    for end in [".", ").", "!?", "%22", "%3E", "%E3%80%82", "%ef%bc%89%E5%BF%AB", "。", "…", "%20"]
    {
        assert_eq!(trim_closing(&[BOARD, end].concat()), BOARD, "{end}");
    }
    for kept in
        ["?mines=12%", "?mines=12%25", "?mines=12%E3%80%825%25", "?mines=%FF", "#AB_", "/help/"]
    {
        assert_eq!(trim_closing(kept), kept);
    }
}

#[test]
fn a_link_that_we_write_ends_in_a_letter_or_a_digit_and_means_the_same() {
    for plain in ["minesweeper?board=6x4-AAA_", "minesweeper?board=6x4-AAA-", BOARD] {
        let link = sealed(plain.into());
        assert!(link.ends_with(|last: char| last.is_ascii_alphanumeric()), "{link}");
        assert_eq!(link.parse::<Address>().unwrap(), plain.parse().unwrap());
    }
    for replay in random_saves(20).iter().map(Address::of_replay) {
        let link = replay.to_link(None);
        let (start, fragment) = link.split_once('#').unwrap();
        let escaped = fragment.replace('_', "%5F").replace('-', "%2D");
        assert_eq!([start, "#", &escaped].concat().parse(), link.parse::<Address>());
    }
    assert_eq!(["a_", "a-"].map(|link| sealed(link.into())), ["a%5F", "a%2D"]);
}
