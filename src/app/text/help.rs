//! The rules, the controls and the lessons.

use super::Text;
use crate::app::lesson::Lesson;

pub const RULES: [Text; 3] = [
    Text(
        "Open every cell that has no mine. A number tells how many mines are in the eight cells around it. Your first click is safe.",
        "翻开所有没有雷的格子就算获胜。数字表示它周围八格里有几颗雷。第一次点击一定安全。",
    ),
    Text(
        "Flag the mines that you have worked out. Flags are not needed to win, but they let you chord: when a number has all its flags, one click on it opens the rest of its neighbours.",
        "推断出的雷可以插旗。获胜不需要插旗，但插旗后可以“连开”：数字周围的旗够数时，点一下它就能翻开其余相邻格。",
    ),
    Text(
        "Stuck? Press Hint once to see where to look, and again for the reason. A game with a hint, the odds, an undo or a known board is assisted: it is kept, but sets no record.",
        "卡住了？按一次“提示”知道该看哪里，再按一次看理由。用过提示、概率、撤销或已知棋盘的对局记为“有辅助”：会保存，但不计入纪录。",
    ),
];

pub const CONTROLS: [(Text, Text); 3] = [
    (
        Text("Mouse", "鼠标"),
        Text(
            "Left opens and right flags. To chord, click a number with the left button, both buttons, the middle button, or Shift and left.",
            "左键翻开，右键插旗。在数字上按左键、左右键、中键或 Shift + 左键都能连开。",
        ),
    ),
    (
        Text("Touch", "触屏"),
        Text(
            "A tap opens or chords, and a long press flags. The Flag switch swaps the two. Drag to move the board, and pinch to zoom.",
            "轻点翻开或连开，长按插旗；“插旗”开关可以对调两者。拖动可移动棋盘，双指可缩放。",
        ),
    ),
    (
        Text("The face", "笑脸"),
        Text(
            "It starts a new game. Retry plays the same board again.",
            "点它开始新游戏。“重玩”则再玩一次同一个棋盘。",
        ),
    ),
];

pub const FIGURES_TITLE: Text = Text("The figures", "成绩指标");
pub const FIGURES: [(Text, Text); 3] = [
    (
        super::mines::BBBV,
        Text(
            "The fewest clicks that clear the board without chords.",
            "不用连开时，扫完棋盘所需的最少点击数。",
        ),
    ),
    (
        super::mines::SPEED,
        Text("How much of the 3BV you solved each second.", "平均每秒完成多少 3BV。"),
    ),
    (
        super::mines::EFFICIENCY,
        Text(
            "Solved 3BV for each click. Chords can take it past 100%.",
            "完成的 3BV 除以点击数。善用连开可以超过 100%。",
        ),
    ),
];

pub const NOUGHTS: Text = Text(
    "X moves first, and three in a line wins. Easy plays at random. Classic wins or blocks when it can. Perfect never loses. Outcomes shows where each square leads if both sides play their best.",
    "X 先下，三子连成一线即获胜。“简单”随机落子；“经典”能赢就赢、该挡就挡；“完美”从不会输。“胜负”会显示双方都不出错时每一格的结果。",
);

pub const KEYS: [(Text, Text); 13] = [
    (Text("← ↑ → ↓", "← ↑ → ↓"), Text("Move on the board", "在棋盘上移动")),
    (
        Text("Home, End, Page Up, Page Down", "Home、End、Page Up、Page Down"),
        Text("Go to an edge", "移到边缘"),
    ),
    (
        Text("Enter, Space", "Enter、空格"),
        Text("Open, chord, or place your mark", "翻开、连开或落子"),
    ),
    (Text("F", "F"), Text("Flag", "插旗")),
    (Text("A", "A"), Text("Read out the cells around this one", "朗读周围的格子")),
    (Text("H, J", "H、J"), Text("Hint, and jump to its cell", "提示；跳到提示的格子")),
    (Text("O", "O"), Text("Odds or outcomes", "概率或胜负")),
    (Text("U", "U"), Text("Undo", "撤销")),
    (Text("P", "P"), Text("Pause or resume", "暂停或继续")),
    (Text("N, F2", "N、F2"), Text("New game", "新游戏")),
    (Text("R, F3", "R、F3"), Text("Retry the same board", "重玩同一棋盘")),
    (Text("+ −", "+ −"), Text("Zoom", "缩放")),
    (Text(", .", ", ."), Text("Step back or on in a review", "复盘时后退或前进一步")),
];

pub const PATTERNS: Text = Text("Learn by playing", "边玩边学");
pub const SOLVED: Text = Text("That's it!", "答对了！");
pub const HIT: Text = Text("That was a mine.", "这一格是雷。");

pub const LESSONS: [Lesson; 6] = [
    Lesson {
        title: Text("One number", "一个数字"),
        text: Text(
            "The top left 1 touches one covered cell, so that is a mine. The 1s next to it touch the same mine and need no more. Open their two safe cells.",
            "左上的 1 只挨着一个未翻开的格子，那就是雷。它旁边两个 1 的雷也正是这颗。请翻开它们旁边的两个安全格。",
        ),
        rows: "oooo oo*s oos*",
    },
    Lesson {
        title: Text("Chord", "连开"),
        text: Text(
            "This 1 has its flag. Click the 1 to open all its other neighbours at once.",
            "这个 1 的旗已经插好。点一下 1，就能同时翻开它周围其余的格子。",
        ),
        rows: "Fss* sos. sss*",
    },
    Lesson {
        title: Text("1-1", "1-1"),
        text: Text(
            "The 1 at the edge has its mine in the first two cells. The next 1 touches both, so its third cell is safe. Open it.",
            "靠边那个 1 的雷就在前两格里。旁边的 1 也挨着这两格，所以它的第三格是安全的。请翻开它。",
        ),
        rows: "*.s*. ooooo",
    },
    Lesson {
        title: Text("1-2", "1-2"),
        text: Text(
            "A 1 and a 2 share two cells, which hold one mine at most. So the 2's far cell is a mine, and the 1's far cell is safe. Open it.",
            "相邻的 1 和 2 共用两格，其中最多一颗雷。所以 2 外侧那格是雷，1 外侧那格安全。请翻开它。",
        ),
        rows: "*s.**. oooooo",
    },
    Lesson {
        title: Text("1-2-1", "1-2-1"),
        text: Text(
            "This is 1-2 from both sides: the mines are above the 1s. Open all the rest.",
            "两边各是一个 1-2：雷就在两个 1 的正上方。请翻开其余所有格子。",
        ),
        rows: "s*s*s sooos",
    },
    Lesson {
        title: Text("1-2-2-1", "1-2-2-1"),
        text: Text(
            "Again 1-2 from both sides: here the mines are above the 2s. Open all the rest.",
            "两边同样各是一个 1-2：这次雷在两个 2 的正上方。请翻开其余所有格子。",
        ),
        rows: "ss**ss soooos",
    },
];
