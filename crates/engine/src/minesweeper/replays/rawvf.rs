//! RAWVF, the replay as text.

use super::buttons::Mouse;
use super::bytes::{checked, sides};
use super::error::Damage;
use super::mode::Mode;
use super::playback::{Place, Playback};
use super::replay::{Replay, ReplayFormat};
use super::start_time::StartTime;
use crate::minesweeper::{Layout, Size};

const CHEATS: [&str; 6] =
    ["lives", "autoflag", "lawnmower", "elmartechnique", "nonomouse", "superflag"];

const MODES: [(&str, Mode); 4] = [
    ("cheat", Mode::Cheat),
    ("lucky", Mode::Cheat),
    ("upk", Mode::KnownBoard),
    ("density", Mode::Density),
];

/// What the lines above the board say.
#[derive(Default)]
struct Header {
    width: Option<usize>,
    height: Option<usize>,
    mines: Option<usize>,
    cell_size: Option<u16>,
    questions: bool,
    left_chords: bool,
    mode: Mode,
    time_ms: Option<i64>,
    started: Option<StartTime>,
}

pub fn fits(text: &str) -> bool {
    lines(text).any(|(_, line)| is_board_heading(line))
}

/// Whether the text has a key that only this format has, as one that is cut early still may.
pub fn begins(text: &str) -> bool {
    lines(text)
        .next()
        .and_then(|(_, line)| setting(line))
        .is_some_and(|(key, _)| key == "rawvf_version")
}

pub fn has_events(text: &str) -> bool {
    lines(text).any(|(_, line)| line.split_whitespace().nth(1).and_then(Mouse::from_name).is_some())
}

pub fn read(text: &str) -> Result<Replay, Damage> {
    let is_unended_last =
        |line| !text.ends_with(['\n', '\r']) && lines(text).all(|(at, _)| at <= line);
    play(lines(text)).map_err(|fault| match fault {
        Damage::Line(line) if is_unended_last(line) => Damage::Cut,
        fault => fault,
    })
}

/// The lines that are not blank, each with its number.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_margin =
        |mark: char| mark.is_whitespace() || matches!(mark, '\u{feff}' | '"' | ',' | ';');
    let lines = text.lines().flat_map(|line| line.split('\r'));
    (1..)
        .zip(lines.map(move |line| line.trim_matches(is_margin)))
        .filter(|(_, line)| !line.is_empty())
}

/// A line's key and value, in lower case.
fn setting(line: &str) -> Option<(String, String)> {
    let (key, value) = line.split_once([':', '：'])?;
    Some((key.trim().to_ascii_lowercase(), value.trim().to_ascii_lowercase()))
}

fn is_board_heading(line: &str) -> bool {
    setting(line).is_some_and(|(key, value)| key == "board" && value.is_empty())
}

fn play<'a>(mut lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Replay, Damage> {
    let header = read_header(&mut lines)?;
    let (width, height) = header.width.zip(header.height).ok_or(Damage::NoSize)?;
    let layout = read_layout(&mut lines, sides(width, height)?)?;
    let stated = header.mines.unwrap_or(layout.mine_count());
    let cell_size = header.cell_size.unwrap_or(16);
    let mut playback = Playback::new(checked(layout, stated)?, cell_size, header.questions)?;
    playback.left_chords = header.left_chords;

    for (number, line) in lines {
        let (time, rest) = line.split_at(line.find(char::is_alphabetic).unwrap_or(line.len()));
        let (name, rest) =
            rest.split_at(rest.find(|mark: char| !mark.is_alphabetic()).unwrap_or(rest.len()));
        if name.eq_ignore_ascii_case("mt") {
            playback.questions = !playback.questions;
            // The community's path goes through the place of this event too, where it has one.
            if let Some((millis, place)) = millis(time).zip(place(rest)) {
                playback.feed(millis, Mouse::Move, place)?;
            }
        } else if let Some(mouse) = Mouse::from_name(name).filter(|_| !time.is_empty()) {
            let (millis, place) = millis(time).zip(place(rest)).ok_or(Damage::Line(number))?;
            playback.feed(millis, mouse, place)?;
        } else if name.is_empty()
            && line.len() == width
            && line.bytes().all(|mark| b"*0".contains(&mark))
        {
            // One row more than the height.
            return Err(Damage::Line(number));
        }
    }
    let Header { started, mode, time_ms, .. } = header;
    let replay = playback.finish(ReplayFormat::Rawvf, None)?.stating(time_ms);
    Ok(Replay { started, assisted: mode.is_help(), mode, ..replay })
}

fn read_header<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Header, Damage> {
    let mut header = Header::default();
    for (number, line) in lines {
        let Some((key, value)) = setting(line) else { continue };
        let whole = || value.parse::<usize>().map_err(|_| Damage::Line(number));
        let is_on = !["", "off", "0", "no", "false"].contains(&value.as_str());
        match key.as_str() {
            "board" if value.is_empty() => return Ok(header),
            "width" => header.width = Some(whole()?),
            "height" => header.height = Some(whole()?),
            "mines" if !value.is_empty() => header.mines = Some(whole()?),
            "squaresize" => {
                header.cell_size = Some(value.parse().map_err(|_| Damage::Line(number))?)
            }
            "marks" | "questionmarks" => header.questions = is_on,
            "superclick" => header.left_chords = is_on,
            "mode" => header.mode = mode(&value),
            "time" => {
                let bare = ["seconds", "sec", "s"].iter().find_map(|it| value.strip_suffix(it));
                header.time_ms = millis(bare.unwrap_or(&value));
            }
            "timestamp" => header.started = StartTime::parse(&value),
            cheat if is_on && CHEATS.contains(&cheat) => return Err(Damage::Mode),
            _ => {}
        }
    }
    Err(Damage::Cut)
}

/// A mode's name may have a remark beside it, as in `Cheat (hinted)`.
fn mode(value: &str) -> Mode {
    let named = MODES.into_iter().find(|(name, _)| value.contains(name));
    named.map_or(Mode::Standard, |(_, mode)| mode)
}

fn read_layout<'a>(
    mut lines: impl Iterator<Item = (usize, &'a str)>,
    size: Size,
) -> Result<Layout, Damage> {
    let mut mines = Vec::new();
    for row in 0..size.height() {
        let (number, line) = lines.next().ok_or(Damage::Cut)?;
        let is_cell = |mark| matches!(mark, '*' | '.' | '0'..='8');
        if cells(line).count() != size.width() || !cells(line).all(is_cell) {
            return Err(Damage::Line(number));
        }
        let columns = cells(line).enumerate().filter(|&(_, mark)| mark == '*');
        mines.extend(columns.filter_map(|(column, _)| size.at(column, row)));
    }
    Ok(Layout::new(size, mines))
}

fn is_separator(mark: char) -> bool {
    mark.is_whitespace() || matches!(mark, ',' | ';' | '|')
}

fn cells(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|&mark| !is_separator(mark))
}

fn millis(seconds: &str) -> Option<i64> {
    let seconds: f64 = seconds.trim_matches(is_separator).replace(',', ".").parse().ok()?;
    Some((seconds * 1000.0).round() as i64)
}

/// The first two numbers in brackets. The column and row before those say nothing more.
fn place(text: &str) -> Option<Place> {
    let (pixels, _) = text.split_once('(')?.1.split_once(')')?;
    let (x, y) = pixels.trim().split_once(is_separator)?;
    x.parse().ok().zip(y.trim_matches(is_separator).parse().ok())
}
