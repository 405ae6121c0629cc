//! Tic-tac-toe.

use super::Text;
use crate::engine::tictactoe::{Reason, Value};

pub const NAME: Text = Text("Tic-tac-toe", "井字棋");
pub const SINGLE: Text = Text("Single player", "单人模式");
pub const SINGLE_DETAIL: Text = Text("Against the computer", "与电脑对弈");
pub const TWO: Text = Text("Two players", "双人模式");
pub const TWO_DETAIL: Text = Text("At one device", "共用一台设备");
pub const BOARD: Text = Text("Tic-tac-toe board", "井字棋棋盘");
pub const NOTED: Text = Text(", {0}", "，{0}");
pub const RESTART: Text = Text("Restart", "重新开始");
pub const OUTCOMES: Text = Text("Outcomes", "胜负");
pub const COMPUTER: Text = Text("Computer", "电脑");
pub const OPENER: Text = Text("Who opens", "先手");
pub const YOU: Text = Text("You", "你");
pub const DRAWS: Text = Text("Draws", "平局");
pub const RESET_SCORE: Text = Text("Reset score", "比分清零");

pub const YOUR_TURN: Text = Text("Your turn ({0})", "轮到你了（{0}）");
pub const COMPUTERS_TURN: Text = Text("Computer's turn ({0})", "轮到电脑（{0}）");
pub const TURN: Text = Text("{0}'s turn", "轮到 {0}");
pub const NO_WINNER: Text = Text("No winner yet", "目前没有赢家");
pub const YOU_WIN: Text = Text("You win", "你赢了");
pub const YOU_LOSE: Text = Text("You lose", "你输了");
pub const WINS: Text = Text("{0} wins", "{0} 赢了");
pub const DRAW: Text = Text("Draw", "平局");

pub const PLAY_HERE: Text = Text("Play here", "下这里");
pub const PLAY_AT: Text = Text("Take the {0} square. {1}", "下在{0}。{1}");
pub const MISTAKE: Text = Text("Mistake", "败着");
pub const HELD: Text = Text("Missed", "错过");
pub const LOSING_MOVE: Text = Text(
    "Move {0}, {1} in the {2} square, lost the game. The {3} square would have held.",
    "第 {0} 步（{1}）下在{2}是败着。下在{3}就能守住。",
);
pub const OR: Text = Text(" or ", "或");

pub fn reason(reason: Reason) -> Text {
    match reason {
        Reason::Wins => Text("It wins: that makes three in a line.", "连成一线，直接获胜。"),
        Reason::Blocks => Text(
            "It blocks the line that the other side is about to finish.",
            "挡住对方即将连成的一线。",
        ),
        Reason::Forks => Text(
            "It makes a fork: two threats, and only one can be blocked.",
            "形成双杀：同时有两处威胁，对方只能挡一处。",
        ),
        Reason::ForcesWin => {
            Text("It leads to a fork, whatever the reply.", "无论对方怎么应，接下来都能形成双杀。")
        }
        Reason::StopsFork => Text(
            "It stops a fork: the other side was about to make two threats at once.",
            "防住双杀：对方正要同时做出两处威胁。",
        ),
        Reason::HoldsDraw => Text(
            "It holds the draw. Nothing does better against best play.",
            "守住平局。对方不出错的话，没有更好的下法。",
        ),
        Reason::Delays => Text(
            "Every square loses against best play, but none holds out longer.",
            "对方不出错的话怎么下都会输，这一步能撑得最久。",
        ),
    }
}

/// A square's outcome for the side to move.
pub fn value(value: Value) -> Text {
    match value {
        Value::Win => Text("Wins", "胜"),
        Value::Draw => Text("Draws", "平"),
        Value::Loss => Text("Loses", "负"),
    }
}
