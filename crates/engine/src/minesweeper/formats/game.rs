//! A whole game as URL-safe text, for saves, the history and replay links.

use super::bits::{Reader, Writer};
use super::seal::{GameError, seal, unseal};
use crate::minesweeper::{Action, Field, Game, Move, ReplayError, Size};

const VERSION: u8 = 1;

// The orders of the Golomb codes. Most clicks are a cell or two, and under a second, from the last.
const COUNT_ORDER: u32 = 8;
const STEP_ORDER: u32 = 1;
const TIME_ORDER: u32 = 8;

/// A game as text of the base64url alphabet.
pub fn encode_game(game: &Game) -> String {
    let (size, mut bits) = (game.size(), Writer::default());
    bits.bits(size.width() as u32, 8);
    bits.bits(size.height() as u32, 8);
    bits.bits(game.layout().is_some().into(), 1);
    if let Some(layout) = game.layout() {
        bits.layout(layout);
    }
    bits.number(game.moves().len() as u32, COUNT_ORDER);
    let (mut from, mut clock) = ((0, 0), 0);
    for step in game.moves() {
        let to = size.locate(step.cell);
        match step.action {
            Action::Open => bits.bits(0, 2),
            Action::Chord => bits.bits(1, 2),
            Action::Flag => bits.bits(2, 2),
            Action::Unmark => bits.bits(3, 3),
            Action::Question => bits.bits(7, 3),
        }
        bits.number(zigzag(from.0, to.0), STEP_ORDER);
        bits.number(zigzag(from.1, to.1), STEP_ORDER);
        bits.number(step.at_ms - clock, TIME_ORDER);
        (from, clock) = (to, step.at_ms);
    }
    seal(VERSION, &bits.finish())
}

/// Reads a game, and replays it to check every move.
pub fn decode_game(text: &str) -> Result<Game, GameError> {
    let body = unseal(VERSION, text)?;
    let mut bits = Reader::new(&body);
    let game = read_start(&mut bits).ok_or(GameError::Damaged)?;
    let moves = read_moves(&mut bits, game.size())?;
    if !bits.is_finished() {
        return Err(GameError::Damaged);
    }
    game.replay(&moves).map_err(GameError::IllegalMove)
}

/// Whether a game's text is as it was written, which is much quicker to tell than to decode it.
pub fn is_intact(text: &str) -> bool {
    unseal(VERSION, text).is_ok()
}

fn read_start(bits: &mut Reader) -> Option<Game> {
    let size = Field::sides(bits.bits(8)? as usize, bits.bits(8)? as usize).ok()?;
    if bits.bit()? {
        super::playable(bits.layout(size)?).ok().map(Game::on)
    } else {
        Some(Game::new(size))
    }
}

fn read_moves(bits: &mut Reader, size: Size) -> Result<Vec<Move>, GameError> {
    let count = bits.number(COUNT_ORDER).ok_or(GameError::Damaged)? as usize;
    if count > Game::MAX_MOVES {
        return Err(GameError::TooLong);
    }
    let (mut moves, mut place, mut at_ms) = (Vec::new(), (0, 0), 0_u32);
    for index in 0..count {
        let (action, across, down, wait) = read_move(bits).ok_or(GameError::Damaged)?;
        place = (unzigzag(place.0, across), unzigzag(place.1, down));
        let cell = size.at(place.0, place.1);
        let cell = cell.ok_or(GameError::IllegalMove(ReplayError::OffBoard(index)))?;
        // A clock that overflows runs back, which the replay refuses.
        at_ms = at_ms.wrapping_add(wait);
        moves.push(Move { action, cell, at_ms });
    }
    Ok(moves)
}

fn read_move(bits: &mut Reader) -> Option<(Action, u32, u32, u32)> {
    let action = match bits.bits(2)? {
        0 => Action::Open,
        1 => Action::Chord,
        2 => Action::Flag,
        _ if bits.bit()? => Action::Question,
        _ => Action::Unmark,
    };
    Some((action, bits.number(STEP_ORDER)?, bits.number(STEP_ORDER)?, bits.number(TIME_ORDER)?))
}

/// The steps 0, −1, 1, −2, 2… as 0, 1, 2, 3, 4…
fn zigzag(from: usize, to: usize) -> u32 {
    (from.abs_diff(to) * 2 - usize::from(to < from)) as u32
}

/// A step past the first row or column wraps, to a place that is off every board.
fn unzigzag(from: usize, code: u32) -> usize {
    let distance = code.div_ceil(2) as usize;
    if code % 2 == 1 { from.wrapping_sub(distance) } else { from + distance }
}
