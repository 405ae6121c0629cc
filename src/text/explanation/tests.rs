use ninesquare_engine::testing;
use ninesquare_player::settings::language::Language;

use super::conflict::explain_conflict;
use super::parts::Paint;
use super::*;
use crate::text::locale::Locale;
use ninesquare_engine::minesweeper::puzzle::{Lesson, Order, Theme, make};
use ninesquare_engine::minesweeper::{Action, CellId, Diagram, Verdict, conflict, inquire, loss};
use ninesquare_engine::testing::players::{
    click, flagged_at_random, follow_hints, hint_for, lost, play_without_flags, scattered,
    seeded_game,
};
use ninesquare_worker::jobs::Posed;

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
fn check_ties(explanation: &Explanation) {
    let text = read(&explanation.look) + &read(&explanation.reason);
    assert!(!text.contains(['{', '}', '|']) && !text.contains("  "), "{text}");
    let mut named = Vec::new();
    for piece in explanation.look.iter().chain(&explanation.reason) {
        if let Piece::Chip { tone, label, cells, .. } = piece {
            assert!(!cells.is_empty(), "{text}");
            for cell in cells {
                let paints = Vec::from_iter(explanation.paints.iter().filter(|p| p.cell == *cell));
                assert!(paints.len() == 1 && paints[0].tone == *tone, "{text}");
                assert!(label.is_none() || paints[0].label == *label, "{text}");
            }
            named.extend(cells);
        }
    }
    let explained = |paint: &Paint| paint.tone == Tone::Known || named.contains(&&paint.cell);
    assert!(explanation.paints.iter().all(explained), "{text}");
    let tells = |piece: &Piece| matches!(piece, Piece::Chip { tone, .. } if *tone != Tone::Clue);
    assert!(!explanation.look.iter().any(tells), "{text}");
}

/// The title and the reason of the hint for a board drawn as text.
fn explained(rows: &str, mines: usize, language: Language) -> String {
    let (hint, size) = hint_for(rows, mines);
    let explanation = explain_hint(&hint, size, Locale::of(language));
    format!("{}: {}", explanation.title, read(&explanation.reason))
}

fn sorted(cells: &[CellId]) -> Vec<CellId> {
    let mut cells = cells.to_vec();
    cells.sort();
    cells
}

fn painted(explanation: &Explanation, tone: Tone) -> Vec<CellId> {
    explanation.paints.iter().filter(|paint| paint.tone == tone).map(|paint| paint.cell).collect()
}

#[test]
fn words_and_paints_agree_in_seeded_games() {
    let games = (0..60).map(seeded_game).chain((0..30).map(flagged_at_random));
    for mut game in games.chain((0..300).map(scattered)) {
        follow_hints(&mut game, |game, hint| {
            for language in [Language::En, Language::Zh] {
                let explanation = explain_hint(hint, game.size(), Locale::of(language));
                check_ties(&explanation);
                assert_eq!(painted(&explanation, Tone::Safe), sorted(hint.safe()));
                assert_eq!(painted(&explanation, Tone::Mine), sorted(hint.mines()));
                assert_eq!(painted(&explanation, Tone::Guess), Vec::from_iter(hint.guess()));
            }
        });
    }
}

#[test]
fn words_and_paints_agree_in_verdicts() {
    for seed in 0..150 {
        play_without_flags(&mut seeded_game(seed), |game| {
            let loss = loss(&lost(game)).unwrap();
            for language in [Language::En, Language::Zh] {
                let explanation = explain_verdict(&loss, game.size(), Locale::of(language));
                check_ties(&explanation);
                if let Verdict::Mine(hint) | Verdict::SafeCell(hint) = &loss.verdict {
                    assert_eq!(painted(&explanation, Tone::Safe), sorted(hint.safe()));
                    assert_eq!(painted(&explanation, Tone::Mine), sorted(hint.mines()));
                }
            }
        });
    }
}

#[test]
fn a_reason_names_its_cells_by_colour_and_its_numbers_by_letter() {
    assert_eq!(
        explained("11...\n.....", 2, Language::En),
        "1-1 pattern: [The 1 A] has one mine somewhere in [the blue cells]. [The 1 B] touches that \
         hidden mine too. That is all it needs, so [the green cells] are safe."
    );
    assert_eq!(
        explained("11...\n.....", 2, Language::Zh),
        "1-1 定式: [数字 1 A]的一颗雷就在[蓝色格子]里。[数字 1 B]也挨着这一颗雷，雷数正好够了，\
         所以[绿色格子]是安全的。"
    );
}

#[test]
fn verbs_agree_with_one_cell_and_with_many() {
    assert_eq!(
        asked("4x1x2-1ccc", 1),
        "A mine: [The 1] touches only one covered cell, so [the red cell] must be a mine."
    );
    assert_eq!(
        asked("5x1x3-c2ccc", 0),
        "A mine: [The 2] touches only two covered cells, so [the red cells] must be mines."
    );
}

/// The title and the reason of the answer about a cell.
fn asked(link: &str, cell: u16) -> String {
    let (sketch, cell) = (link.parse().unwrap(), CellId::new(cell));
    let answer = inquire(&sketch, Default::default(), cell).unwrap();
    let explanation = explain_cell(&answer, cell, &sketch, Locale::of(Language::En));
    check_ties(&explanation);
    format!("{}: {}", explanation.title, read(&explanation.reason))
}

#[test]
fn a_zero_is_called_blank_since_it_shows_no_digit() {
    assert_eq!(
        explained("0F..", 1, Language::En),
        "Wrong flag: [The blank cell] touches no mine, so [the green cell] is safe. Take the flag \
         off [the green cell]."
    );
}

/// The title and the reason of the verdict on these clicks.
fn judged(rows: &str, clicks: &[(Action, u16)]) -> String {
    let mut game = testing::game(rows);
    clicks.iter().for_each(|&(action, at)| click(&mut game, action, CellId::new(at)));
    let explanation = explain_verdict(&loss(&game).unwrap(), game.size(), Locale::of(Language::En));
    check_ties(&explanation);
    format!("{}: {}", explanation.title, read(&explanation.reason))
}

#[test]
fn a_forced_guess_is_good_or_poor_or_a_toss() {
    let opened = |rows, cells: [u16; 2]| judged(rows, &cells.map(|at| (Action::Open, at)));
    assert_eq!(
        opened(".*...\n.....\n....*", [0, 14]),
        "Unlucky: Nothing was certain. Your risk was 9%, and that was the lowest."
    );
    assert_eq!(
        opened(".*...\n.....\n....*", [0, 1]),
        "Poor guess: You had to guess, but your risk was 33% where [the orange cell] had only 9%."
    );
    assert_eq!(
        opened(".*..\n....", [3, 1]),
        "Unlucky: It was a 50/50. The risk was 50%, whenever you took it."
    );
    assert_eq!(
        opened("*.*.....\n..*....*", [4, 0]),
        "Unlucky: It could be a mine only as part of a 50/50, so its 25% risk had to be taken."
    );
}

#[test]
fn a_chord_that_lost_names_its_wrong_flag() {
    let clicks = [(Action::Open, 0), (Action::Flag, 5), (Action::Chord, 0)];
    let verdict = judged(".*...\n.....\n....*", &clicks);
    assert!(
        verdict.contains(": Opening the cells around that number relied on [a wrong flag]."),
        "{verdict}"
    );
}

#[test]
fn an_impossible_position_names_what_clashes() {
    let told = |link: &str| {
        let diagram: Diagram = link.parse().unwrap();
        let conflict = conflict(diagram.position()).unwrap();
        let explanation = explain_conflict(&conflict, diagram.position(), Locale::of(Language::En));
        check_ties(&explanation);
        read(&explanation.reason)
    };
    assert!(told("5x1x2-0c2cc").starts_with("[The ringed numbers] can't all be right"));
    assert!(told("3x1x1-2cc").starts_with("[The ringed number] touches too few"));
    assert_eq!(told("3x1x1-c2c"), "[The ringed number] needs more mines than the total of 1.");
    assert_eq!(told("3x1x3-c2c"), "There are fewer covered cells than the total of 3.");
}

#[test]
fn each_solution_ends_on_an_answer() {
    let lessons = Lesson::ALL.iter().map(|&lesson| Order::Lesson(lesson));
    let orders = lessons.chain(Theme::ALL.iter().map(|&theme| Order::Theme(theme)));
    let puzzles = orders.flat_map(|order| (0..5).map(move |seed| make(order, seed)));
    for posed in puzzles.chain(Lesson::ALL.iter().map(|it| it.example())).map(Posed::from) {
        let last = posed.solution.len().saturating_sub(1);
        let paints = explain_step(&posed, last, Locale::of(Language::En)).paints;
        assert!(
            paints.iter().any(|it| it.tone.is_answer() && posed.puzzle.answer(it.cell).is_some())
        );
    }
}

#[test]
fn a_guess_is_told_with_its_odds() {
    let (posed, locale) = (Posed::from(Lesson::Guessing.example()), Locale::of(Language::En));
    let best = "No cell is sure to be safe. [The orange cells] have the lowest risk of a mine: 25%. \
                Every other cell has 50% or more.";
    assert_eq!(read(&explain_step(&posed, 0, locale).reason), best);
    let miss = explain_miss(&posed.puzzle, 0.5, locale);
    assert!(read(&miss.reason).starts_with("That cell's risk is 50%."));
}
