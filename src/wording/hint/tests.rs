use super::*;
use crate::engine::minesweeper::verdict;
use testkit::players::{
    flagged_at_random, follow_hints, hint_for, lost, play_without_flags, scattered, seeded_game,
};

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

/// The title and the reason of the hint for a board drawn as text.
fn told(rows: &str, mines: usize, lang: Lang) -> String {
    let (hint, size) = hint_for(rows, mines);
    let telling = tell_hint(&hint, size, lang);
    format!("{}: {}", telling.title, read(&telling.reason))
}

fn painted(telling: &Telling, tone: Tone) -> Vec<CellId> {
    telling.paints.iter().filter(|paint| paint.tone == tone).map(|paint| paint.cell).collect()
}

#[test]
fn words_and_paints_agree_in_seeded_games() {
    let games = (0..60).map(seeded_game).chain((0..30).map(flagged_at_random));
    for mut game in games.chain((0..300).map(scattered)) {
        follow_hints(&mut game, |game, hint| {
            for lang in [Lang::En, Lang::Zh] {
                let telling = tell_hint(hint, game.size(), lang);
                check_ties(&telling);
                assert_eq!(painted(&telling, Tone::Safe), hint.safe());
                assert_eq!(painted(&telling, Tone::Mine), hint.mines());
                assert_eq!(painted(&telling, Tone::Guess), Vec::from_iter(hint.guess()));
            }
        });
    }
}

#[test]
fn words_and_paints_agree_in_verdicts() {
    for seed in 0..150 {
        play_without_flags(&mut seeded_game(seed), |game| {
            let verdict = verdict(&lost(game)).unwrap();
            for lang in [Lang::En, Lang::Zh] {
                let telling = tell_verdict(&verdict, game.size(), lang);
                check_ties(&telling);
                if let Verdict::Mine(hint) | Verdict::SafeCell(hint) = &verdict {
                    assert_eq!(painted(&telling, Tone::Safe), hint.safe());
                    assert_eq!(painted(&telling, Tone::Mine), hint.mines());
                }
            }
        });
    }
}

#[test]
fn a_reason_names_its_cells_by_colour_and_its_numbers_by_letter() {
    assert_eq!(
        told("11...\n.....", 2, Lang::En),
        "1-1 pattern: [The 1 A] has one mine somewhere in [the blue cells]. [The 1 B] touches that \
         hidden mine too. That is all it needs, so [the green cells] are safe."
    );
    assert_eq!(
        told("11...\n.....", 2, Lang::Zh),
        "1-1 定式: [数字 1 A]的一颗雷就在[蓝色格子]里。[数字 1 B]也挨着这一颗雷，雷数正好够了，\
         所以[绿色格子]是安全的。"
    );
}

#[test]
fn verbs_agree_with_one_cell_and_with_many() {
    assert_eq!(
        told("1...", 2, Lang::En),
        "One number: [The 1] touches only one covered cell, so [the red cell] must be a mine. \
         Flag it."
    );
    assert_eq!(
        told(".2...", 3, Lang::En),
        "One number: [The 2] touches only two covered cells, so [the red cells] must be mines. \
         Flag them."
    );
}

#[test]
fn a_zero_is_called_blank_since_it_shows_no_digit() {
    assert_eq!(
        told("0F..", 1, Lang::En),
        "Wrong flag: [The blank cell] touches no mine, so [the green cell] is safe. Take the flag \
         off [the green cell]."
    );
}

#[test]
fn an_unlucky_loss_gives_the_risk_taken_and_the_lowest() {
    let unlucky = |risk, lowest| {
        let size = Size::new(2, 2).unwrap();
        read(&tell_verdict(&Verdict::Unlucky { risk, lowest }, size, Lang::En).reason)
    };
    assert_eq!(
        unlucky(0.25, 0.18),
        "Nothing was certain. You took a 25% risk, and the lowest was 18%."
    );
    assert_eq!(
        unlucky(0.18, 0.18),
        "Nothing was certain. You took an 18% risk, and that was the lowest."
    );
    assert_eq!(
        unlucky(0.999, 0.001),
        "Nothing was certain. You took a 99% risk, and the lowest was 1%."
    );
}
