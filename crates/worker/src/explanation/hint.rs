//! A hint in words.

use ninesquare_engine::minesweeper::advice::Advice;
use ninesquare_engine::minesweeper::{Hint, Size};
use ninesquare_player::language::Language;

use super::parts::{Explanation, Tone};
use super::phrase::Writer;
use super::text::Text;
use super::{guess, proof};

const WRONG_FLAG: Text = Text("Wrong flag", "旗插错了");
const SOME_FLAG_IS_WRONG: Text = Text("One of your flags is wrong.", "有一面旗插错了。");
const TAKE_FLAG_OFF: Text = Text("Take the {0:flag/flags} off {0}.", "请拔掉{0}上的旗。");
const FLAG_IT: Text = Text("Flag {0:it/them}.", "给{0:它/它们}插上旗吧。");
const CLEARED: Text = Text("Nothing left", "已经扫完");
const ALL_ARE_MINES: Text = Text("Every covered cell is a mine.", "没翻开的格子全都是雷。");
const NO_HINT: Text = Text("No hint", "无法提示");
const IMPOSSIBLE: Text =
    Text("No layout of mines fits these numbers.", "没有任何一种布雷方式符合这些数字。");

pub(crate) fn explain_hint(hint: &Hint, size: Size, language: Language) -> Explanation {
    let mut writer = Writer::new(size, language);
    let title = match hint.advice() {
        Advice::Sure(proof) if proof.wrong_flags.is_empty() => {
            proof::look(&mut writer, proof);
            proof::reason(&mut writer, proof);
            if proof.safe.is_empty() {
                // The next hint builds on the flag.
                writer.say(FLAG_IT, &[&writer.count(proof.mines.len())]);
            }
            proof::title(proof)
        }
        Advice::Sure(proof) => {
            writer.look(SOME_FLAG_IS_WRONG, &[]);
            proof::look(&mut writer, proof);
            proof::reason(&mut writer, proof);
            let flagged = writer.cells(Tone::Safe, None, &proof.wrong_flags);
            writer.say(TAKE_FLAG_OFF, &[&flagged]);
            WRONG_FLAG
        }
        Advice::Guess(guess) => guess::explain(&mut writer, guess),
        Advice::Cleared => plain(&mut writer, CLEARED, ALL_ARE_MINES),
        _ => plain(&mut writer, NO_HINT, IMPOSSIBLE),
    };
    writer.finish(title)
}

/// A hint with nothing to hold back for the second press.
fn plain(writer: &mut Writer, title: Text, text: Text) -> Text {
    writer.look(text, &[]);
    writer.say(text, &[]);
    title
}
