//! Backups and stored values.

use super::{Describe, EMPTY, Lang, Text};
use crate::app::store::{BackupError, Fault, Flaw, MAX_BACKUP_BYTES, Part};

impl Flaw {
    fn describe(self, lang: Lang) -> String {
        match self {
            Flaw::Field(name) => Text("Its “{0}” is missing or wrong.", "其中的“{0}”缺失或有误。")
                .fill(lang, &[&name]),
            Flaw::Newer => Text(
                "It is from a newer version of Ninesquare. Reload to update.",
                "它来自更新版本的九宫。请刷新页面以更新。",
            )
            .get(lang)
            .into(),
            Flaw::Game(error) => error.describe(lang),
        }
    }
}

impl BackupError {
    pub(crate) fn describe(&self, lang: Lang) -> String {
        let cause = match *self {
            BackupError::TooLarge => {
                Text("The file is too large: the limit is {0} MB.", "文件太大：上限为 {0} MB。")
                    .fill(lang, &[&(MAX_BACKUP_BYTES >> 20)])
            }
            BackupError::Empty => EMPTY.get(lang).into(),
            BackupError::Unknown => Text(
                "This is not a Ninesquare backup. Choose the .json file that Export made.",
                "这不是九宫的备份。请选择“导出”生成的 .json 文件。",
            )
            .get(lang)
            .into(),
            BackupError::CutShort => {
                Text("The backup is cut short: its end is missing.", "备份不完整：缺少结尾部分。")
                    .get(lang)
                    .into()
            }
            BackupError::Syntax => Text(
                "The backup is damaged: it is not valid JSON.",
                "备份已损坏：它不是有效的 JSON。",
            )
            .get(lang)
            .into(),
            BackupError::File(flaw) => Text("The backup can't be read. {0}", "无法读取备份。{0}")
                .fill(lang, &[&flaw.describe(lang)]),
            BackupError::Item { list, number, flaw } => Text(
                "Item {0} of “{1}” in the backup can't be read. {2}",
                "无法读取备份中“{1}”的第 {0} 项。{2}",
            )
            .fill(lang, &[&number, &list, &flaw.describe(lang)]),
            BackupError::Store(fault) => fault.describe(lang),
        };
        Text("{0} Nothing was imported.", "{0}没有导入任何内容。").fill(lang, &[&cause])
    }
}

impl Fault {
    pub(crate) fn describe(&self, lang: Lang) -> String {
        let (text, part) = match *self {
            Fault::Blocked(part) => (
                Text(
                    "This browser blocks storage, so your {0} are not being saved.",
                    "浏览器禁止了存储，你的{0}不会被保存。",
                ),
                part,
            ),
            Fault::Full(part) => (
                Text(
                    "Storage is full, so your {0} are not being saved.",
                    "存储空间已满，你的{0}不会被保存。",
                ),
                part,
            ),
            Fault::Damaged(part) => (
                Text(
                    "Some of your stored {0} are damaged. They were left untouched.",
                    "已保存的{0}有一部分已损坏，已原样保留。",
                ),
                part,
            ),
            Fault::Newer(part) => (
                Text(
                    "Some of your stored {0} are from a newer version of Ninesquare. They were left untouched; reload to update.",
                    "已保存的{0}有一部分来自更新版本的九宫，已原样保留。请刷新页面以更新。",
                ),
                part,
            ),
        };
        let name = match part {
            Part::Settings => Text("settings", "设置"),
            Part::Games => Text("games in progress", "未完成对局"),
            Part::History => Text("records", "战绩"),
            Part::Scores => Text("tic-tac-toe scores", "井字棋比分"),
        };
        text.fill(lang, &[&name.get(lang)])
    }
}
