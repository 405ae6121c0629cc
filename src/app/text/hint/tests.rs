use super::*;
use crate::engine::minesweeper::coach::tests::{follow_hints, seeded_game};

/// The text with each chip in brackets.
fn read(pieces: &[Piece]) -> String {
    let read = |piece: &Piece| match piece {
        Piece::Words(words) => words.clone(),
        Piece::Chip { words, label: Some(label), .. } => format!("[{words} {label}]"),
        Piece::Chip { words, .. } => format!("[{words}]"),
    };
    pieces.iter().map(read).collect()
}

/// The chips and the paints agree, no blank is left, and the first press shows only numbers.
fn check_ties(telling: &Telling) {
    let text = read(&telling.look) + &read(&telling.reason);
    assert!(!text.contains(['{', '}', '/']) && !text.contains("  "), "{text}");
    let mut named = Vec::new();
    for piece in telling.look.iter().chain(&telling.reason) {
        if let Piece::Chip { tone, label, cells, .. } = piece {
            assert!(!cells.is_empty(), "{text}");
            for cell in cells {
                let paints = Vec::from_iter(telling.paints.iter().filter(|p| p.cell == *cell));
                assert!(paints.len() == 1 && paints[0].tone == *tone, "{text}");
                assert!(label.is_none() || paints[0].label == *label, "{text}");
            }
            named.extend(cells);
        }
    }
    let explained = |paint: &Paint| paint.tone == Tone::Known || named.contains(&&paint.cell);
    assert!(telling.paints.iter().all(explained), "{text}");
    let tells = |piece: &Piece| matches!(piece, Piece::Chip { tone, .. } if *tone != Tone::Clue);
    assert!(!telling.look.iter().any(tells), "{text}");
}

#[test]
fn words_and_paints_agree_in_seeded_games() {
    for seed in 0..24 {
        follow_hints(&mut seeded_game(seed), |game, hint| {
            for lang in [Lang::En, Lang::Zh] {
                let telling = tell_hint(hint, game.size(), lang);
                check_ties(&telling);
                let painted = |tone| {
                    let paints = telling.paints.iter().filter(|paint| paint.tone == tone);
                    Vec::from_iter(paints.map(|paint| paint.cell))
                };
                assert_eq!(painted(Tone::Safe), hint.safe());
                assert_eq!(painted(Tone::Mine), hint.mines());
                assert_eq!(painted(Tone::Guess), Vec::from_iter(hint.guess()));
            }
        });
    }
}
