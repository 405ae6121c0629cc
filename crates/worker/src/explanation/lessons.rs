//! The idea of each lesson, in words that hold for any of its positions.

use ninesquare_engine::minesweeper::puzzle::Lesson;
use ninesquare_player::language::Language;

use super::text::Text;

const NUMBERS: Text = Text(
    "Some covered cells hide mines. A number counts the mines in the cells that touch it, corners included. A flag marks a mine that has been found. Once a number has all its mines, its other neighbours are safe: press one to open it.",
    "有些格子下面藏着雷。数字表示紧挨着它的格子里有几颗雷，斜角也算。旗子标出已经找到的雷。一个数字的雷找齐了，它周围其余的格子就是安全的，点一下就能翻开。",
);
const FLAGS: Text = Text(
    "Count the covered cells that touch a number. If there are just as many as the number says, every one is a mine. Put a flag on it, so that you need not work it out again.",
    "数一数一个数字周围还有几格没翻开。如果正好等于这个数字，它们就全是雷。插上旗，以后就不用再算一遍。",
);
const CHORDS: Text = Text(
    "When a number has all its flags, press the number itself. All its other neighbours open at once. This is called a chord, and it saves many clicks.",
    "一个数字周围的旗插够了，就直接点这个数字，它周围其余的格子会一起翻开。这叫“连开”，能省下很多次点击。",
);
const ONE_ONE: Text = Text(
    "When no single number helps, compare two. Look for two 1s side by side, where the first touches only two covered cells. Its mine is in one of those. The second 1 touches both, so its other cells are safe.",
    "单看一个数字没办法时，就把两个放在一起看。找两个并排的 1，其中一个只挨着两个没翻开的格子，它的雷就在这两格里。另一个 1 也挨着这两格，所以它其余的格子都安全。",
);
const ONE_TWO: Text = Text(
    "Look for a 1 beside a 2 that touches three covered cells. The 1 touches two of them, and allows only one mine there. So the third cell is a mine, and any cell that only the 1 touches is safe.",
    "找并排的 1 和 2，其中 2 挨着三个没翻开的格子。1 也挨着其中两格，那两格里最多一颗雷。所以第三格是雷，只挨着 1 的格子则是安全的。",
);
const ONE_TWO_ONE: Text = Text(
    "Learn this one by sight. When 1-2-1 runs along a wall of covered cells, the mines face the two 1s. The cell that faces the 2 is safe, and so are the cells past each end.",
    "这个形状值得记住。1-2-1 贴着一排没翻开的格子时，两颗雷正对着两个 1。正对着 2 的那一格是安全的，两头外侧的格子也是。",
);
const ONE_TWO_TWO_ONE: Text = Text(
    "When 1-2-2-1 runs along a wall of covered cells, the mines face the two 2s. The cells that face the 1s are safe, and so are the cells past each end.",
    "1-2-2-1 贴着一排没翻开的格子时，两颗雷正对着两个 2。正对着 1 的格子是安全的，两头外侧的格子也是。",
);
const HIDDEN: Text = Text(
    "Take the flags away from each number that touches them: a 2 beside one flag acts as a 1, and a 3 as a 2. Then look again for the patterns that you know.",
    "把每个数字减去它旁边的旗数：挨着一面旗的 2 相当于 1，3 相当于 2。减完再看，学过的定式就露出来了。",
);
const CORNERS: Text = Text(
    "Two numbers need not stand side by side on a wall. Round a corner or inside a hole, ask the same question: which covered cells do they share, and how many mines must be there? If that fills one number, its other cells are safe.",
    "两个数字不一定要贴着墙并排。在拐角或缺口里，问题还是那一个：它们共用哪些格子？那里必须有几颗雷？如果这已经让一个数字的雷够了，它其余的格子就安全。",
);
const COUNTING: Text = Text(
    "The counter above the board shows how many mines have no flag yet. Near the end, it is one more clue. If a few numbers need all those mines, every cell that they don't touch is safe.",
    "棋盘上方的计数器显示还有几颗雷没插旗。快结束时，它也是一条线索：如果几个数字已经用光了这些雷，不挨着它们的格子就都安全。",
);
const WHAT_IF: Text = Text(
    "When no pattern fits, pick a cell and suppose that it is a mine. Follow what that forces, number by number. If some number ends up with too many mines or too few, the cell is safe.",
    "什么定式都套不上时，就挑一格，假设它是雷，再顺着数字一个个往下推。如果推到某个数字的雷多了或少了，这一格就是安全的。",
);
const GUESSING: Text = Text(
    "Sometimes nothing is sure, and you must guess. Compare the risks. One mine in two cells is 50%; one in four is 25%. Cells that touch no number share the mines that are left over.",
    "有时哪一格都确定不了，只能猜。这时要比较风险：两格里有一颗雷是 50%，四格里有一颗是 25%。不挨着任何数字的格子，平分剩下的雷。",
);

pub(crate) fn explain_lesson(lesson: Lesson, language: Language) -> String {
    let text = match lesson {
        Lesson::Numbers => NUMBERS,
        Lesson::Flags => FLAGS,
        Lesson::Chords => CHORDS,
        Lesson::OneOne => ONE_ONE,
        Lesson::OneTwo => ONE_TWO,
        Lesson::OneTwoOne => ONE_TWO_ONE,
        Lesson::OneTwoTwoOne => ONE_TWO_TWO_ONE,
        Lesson::Hidden => HIDDEN,
        Lesson::Corners => CORNERS,
        Lesson::Counting => COUNTING,
        Lesson::WhatIf => WHAT_IF,
        _ => GUESSING,
    };
    text.get(language).into()
}
