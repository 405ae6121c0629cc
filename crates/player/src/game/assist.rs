//! The kinds of help that keep a game from setting records.

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

/// One kind of help. Its text is its name in stored data and in links.
#[derive(Debug, EnumSetType, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[enumset(serialize_repr = "list")]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Assist {
    /// A hint was shown.
    Hint,
    /// The odds were shown, after the first click.
    Odds,
    /// A move that opened a cell was taken back.
    Undo,
    /// The board had been played before.
    Retry,
    /// The mines were shared or exported before the end.
    Shared,
    /// The game was taken up from a review.
    Practice,
    /// The board came from a link or a file, which holds its mines.
    Known,
    /// A daily board was played before its day.
    Early,
    /// A click on a number flagged its neighbours.
    AutoFlag,
    /// The board had been seen on this device: in another game, or in a replay.
    Seen,
    /// No hand could play an imported win in its time, or its file states another.
    DoubtfulTime,
    /// Help of a kind that was not recorded, or that this release does not know.
    #[serde(other)]
    Other,
}

/// All the help that one game had. A game with any is *assisted*.
pub type Assists = EnumSet<Assist>;

/// The help in a stored value, whose `assisted` may be set with no kind beside it.
pub(crate) fn from_fields(assisted: bool, kinds: Assists) -> Assists {
    if assisted && kinds.is_empty() { Assist::Other.into() } else { kinds }
}

/// The `assisted` and `assists` fields of a stored value.
pub(crate) fn to_fields(assists: Assists) -> (bool, Assists) {
    (!assists.is_empty(), if assists == Assist::Other { Assists::new() } else { assists })
}
