//! What levels, deals, cells and squares are called.

use super::{Lang, Text, common, figures};
use crate::app::store::{Category, Outcome, Source};
use crate::engine::minesweeper::{CellId, Deal, Face, Game, Level};
use crate::engine::tictactoe::{self, Mark, Opponent, Square};

const LIST: Text = Text("; ", "；");
const PAIR: Text = Text("{0}: {1}", "{0}：{1}");

pub fn level(level: Level) -> Text {
    match level {
        Level::Beginner => Text("Beginner", "初级"),
        Level::Intermediate => Text("Intermediate", "中级"),
        Level::Expert => Text("Expert", "高级"),
        Level::Wide => Text("Wide", "宽屏"),
        Level::Custom(_) => common::CUSTOM,
    }
}

/// A level's size and mines.
pub fn shape(level: Level, lang: Lang) -> String {
    let text = match level.mines() {
        Some(1) => Text("{0} × {1}, 1 mine", "{0} × {1}，1 颗雷"),
        Some(_) => Text("{0} × {1}, {2} mines", "{0} × {1}，{2} 颗雷"),
        None => Text("{0} × {1}, 12% mines", "{0} × {1}，12% 是雷"),
    };
    text.fill(lang, &[&level.size().width(), &level.size().height(), &level.mines().unwrap_or(0)])
}

pub fn deal(deal: Deal) -> Text {
    match deal {
        Deal::Classic => Text("Classic", "经典"),
        Deal::Opening => Text("Opening", "开局"),
        Deal::NoGuess => Text("No guess", "无猜"),
    }
}

pub fn promise(deal: Deal) -> Text {
    match deal {
        Deal::Classic => Text("Your first click is safe.", "第一次点击一定安全。"),
        Deal::Opening => Text("Your first click opens an area.", "第一次点击一定能翻开一片。"),
        Deal::NoGuess => Text("Logic alone clears the board.", "只靠推理就能扫完，不用猜。"),
    }
}

pub fn category(category: Category, lang: Lang) -> String {
    match category {
        Category::Dealt { level: named, deal: dealt } => {
            let name = match named {
                Level::Custom(_) => shape(named, lang),
                _ => level(named).get(lang).into(),
            };
            [&name, " · ", deal(dealt).get(lang)].concat()
        }
        Category::Fixed => Text("Fixed board", "指定棋盘").get(lang).into(),
        Category::Daily => common::DAILY.get(lang).into(),
    }
}

pub fn source(source: Source, lang: Lang) -> String {
    let name = category(Category::of(&source), lang);
    match source {
        Source::Daily { date, .. } => format!("{name} · {date}"),
        _ => name,
    }
}

/// How a game ended, and for a win how long it took.
pub fn outcome(outcome: Outcome, time_ms: u32, lang: Lang) -> String {
    let text = match outcome {
        Outcome::Won => Text("Won in {0}", "获胜，{0}"),
        Outcome::Lost => Text("Lost after {0}", "失败，{0}"),
        Outcome::Abandoned => Text("Abandoned", "中途放弃"),
    };
    text.fill(lang, &[&figures::time(time_ms, lang)])
}

/// A cell's position, counted from 1.
pub fn place((column, row): (usize, usize), lang: Lang) -> String {
    Text("row {0}, column {1}", "第 {0} 行第 {1} 列").fill(lang, &[&(row + 1), &(column + 1)])
}

/// What a cell's label says before the name of its [`face`].
pub fn cell_lead(at: (usize, usize), lang: Lang) -> String {
    PAIR.fill(lang, &[&place(at, lang), &""])
}

pub fn face(face: Face, lang: Lang) -> &'static str {
    let text = match face {
        Face::Covered => Text("covered", "未翻开"),
        Face::Flag => Text("flag", "旗"),
        Face::Question => Text("question mark", "问号"),
        Face::Open(0) => Text("empty", "空白"),
        Face::Open(number) => return &"012345678"[usize::from(number)..][..1],
        Face::Mine => Text("mine", "雷"),
        Face::Exploded => Text("exploded mine", "踩中的雷"),
        Face::WrongFlag => Text("wrong flag", "插错的旗"),
    };
    text.get(lang)
}

const DIRECTIONS: [Text; 9] = [
    Text("top left", "左上"),
    Text("top", "上方"),
    Text("top right", "右上"),
    Text("left", "左侧"),
    Text("centre", "中央"),
    Text("right", "右侧"),
    Text("bottom left", "左下"),
    Text("bottom", "下方"),
    Text("bottom right", "右下"),
];

/// Each neighbour of a cell, by its direction.
pub fn around(game: &Game, cell: CellId, lang: Lang) -> String {
    let size = game.size();
    let (column, row) = size.locate(cell);
    let tell = |near: CellId| {
        let (x, y) = size.locate(near);
        let direction = DIRECTIONS[(y + 1 - row) * 3 + x + 1 - column];
        PAIR.fill(lang, &[&direction.get(lang), &face(game.face(near), lang)])
    };
    size.neighbours(cell).map(tell).collect::<Vec<String>>().join(LIST.get(lang))
}

pub fn opponent(opponent: Opponent) -> Text {
    match opponent {
        Opponent::Easy => Text("Easy", "简单"),
        Opponent::Classic => Text("Classic", "经典"),
        Opponent::Perfect => Text("Perfect", "完美"),
    }
}

pub fn mark(mark: Mark) -> &'static str {
    if mark == Mark::X { "X" } else { "O" }
}

pub fn direction(square: Square) -> Text {
    DIRECTIONS[square.index()]
}

/// A square and what is in it.
pub fn square(game: &tictactoe::Game, square: Square, lang: Lang) -> String {
    let content = game.mark(square).map_or(Text("empty", "空").get(lang), mark);
    PAIR.fill(lang, &[&direction(square).get(lang), &content])
}

pub fn squares(game: &tictactoe::Game, lang: Lang) -> String {
    let all: Vec<String> = Square::all().map(|it| square(game, it, lang)).collect();
    all.join(LIST.get(lang))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::minesweeper::formats::read_board;
    use crate::engine::minesweeper::{Action, Move};

    #[test]
    fn neighbours_are_read_by_direction_and_tell_nothing_of_what_is_covered() {
        let mut game = Game::on(read_board(b"*..\n..*").unwrap());
        game.apply(Move { action: Action::Open, cell: CellId::new(1), at_ms: 0 });
        let told = around(&game, CellId::new(3), Lang::En);
        assert_eq!(told, "top: covered; top right: 2; right: covered");
    }
}
