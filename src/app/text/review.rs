//! The review of a game.

use super::{Lang, Text, names, percent};
use crate::engine::minesweeper::{Action, Grade, Graded, Move, Size};

pub const PLAY: Text = Text("Play", "播放");
pub const STEP_BACK: Text = Text("Previous move", "上一步");
pub const STEP_ON: Text = Text("Next move", "下一步");
pub const SPEED: Text = Text("Speed", "速度");
pub const SCRUBBER: Text = Text("Move", "步数");
pub const MOVE_OF: Text = Text("Move {0} of {1}", "第 {0} 步，共 {1} 步");
pub const PLAY_FROM_HERE: Text = Text("Play from here", "从这里接着玩");
pub const BEAT: Text = Text("Beat this time", "挑战这个成绩");
pub const PLAY_BOARD: Text = Text("Play this board", "玩这个棋盘");
pub const CHART: Text = Text("Progress over time", "进度随时间的变化");
pub const GRADING: Text = Text("Grading the moves…", "正在评估每一步…");
pub const MOMENTS: Text = Text("Key moments", "关键时刻");
pub const LONG_THINK: Text = Text("Long think", "长考");
pub const NO_MOMENTS: Text = Text("No guesses and no long thinks.", "没有猜测，也没有长考。");
pub const NOT_STORED: Text = Text(
    "That game is not in this browser's history. To pass a game on, use Share in its review.",
    "这个浏览器的历史里没有这一局。想把对局发给别人，请在复盘中使用“分享”。",
);

pub fn grade(grade: Grade) -> Text {
    match grade {
        Grade::Certain => Text("Certain", "确定"),
        Grade::ForcedGuess => Text("Forced guess", "不得不猜"),
        Grade::NeedlessGuess => Text("Needless guess", "不必要的猜测"),
        Grade::Blunder => Text("Blunder", "失误"),
        Grade::Unknown => Text("Not graded", "未评估"),
    }
}

/// Why a move has its grade.
pub fn reason(graded: Graded, lang: Lang) -> String {
    let text = match (graded.grade, graded.risk) {
        (Grade::Certain, _) => Text("It was sure to be safe.", "这一步一定安全。"),
        (Grade::Blunder, _) => Text("It was sure to hit a mine.", "这一步必定踩雷。"),
        (Grade::Unknown, _) | (_, None) => {
            Text("Its risk is too hard to count exactly.", "局面太复杂，无法精确计算风险。")
        }
        (Grade::ForcedGuess, _) => Text(
            "No cell was sure to be safe. The risk was {0}%, and the lowest was {1}%.",
            "当时没有确定安全的格子。这一步的风险是 {0}%，最低是 {1}%。",
        ),
        (Grade::NeedlessGuess, _) => Text(
            "It took a {0}% risk while another cell was sure to be safe.",
            "当时有确定安全的格子，这一步却冒了 {0}% 的风险。",
        ),
    };
    let [risk, lowest] = [graded.risk, graded.lowest].map(|it| percent(it.unwrap_or_default()));
    text.fill(lang, &[&risk, &lowest])
}

/// What a move did, and where.
pub fn describe(step: Move, size: Size, lang: Lang) -> String {
    let text = match step.action {
        Action::Open => Text("Open at {0}", "翻开{0}"),
        Action::Chord => Text("Chord at {0}", "连开{0}"),
        Action::Flag => Text("Flag at {0}", "在{0}插旗"),
        Action::Question => Text("Question mark at {0}", "在{0}标问号"),
        Action::Unmark => Text("Unmark at {0}", "清除{0}的标记"),
    };
    text.fill(lang, &[&names::place(size.locate(step.cell), lang)])
}
