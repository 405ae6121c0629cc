//! A series as one device knows it.

use ninesquare_engine::Side;
use ninesquare_engine::minesweeper::{Game, Run};
use serde::{Deserialize, Serialize};

use super::half::{Answer, Challenge, Course, Half, Race, Score};
use super::letter::{Letter, agree};
use crate::correspondence::{Correspondence, Standing, Steps};
use crate::game::id::GameId;
use crate::game::save::{Save, SaveFields};
use crate::game::source::Source;
use crate::storage::json::{ReadError, Stored};

/// The most characters in a name.
pub const MAX_NAME: usize = 20;

/// Races between the host, who sent the first link, and one guest who answered it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    /// The same for every guest of that link.
    id: GameId,
    /// `None` in the host's first challenge, of which each guest's series begins as a copy.
    guest: Option<GameId>,
    halves: [Half; 2],
    /// This device's part in it.
    pub correspondence: Correspondence,
    /// The player's game, until it ends.
    pub playing: Option<Save>,
    /// When it last changed, in milliseconds since 1970. It only orders the list.
    pub touched_at: u64,
}

/// A name with nothing in it that would break or turn the line that it stands in.
fn tidy(name: &str) -> String {
    let turns = |letter| matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let letters = name.trim().chars().filter(|&it| !it.is_control() && !turns(it));
    String::from_iter(letters.take(MAX_NAME)).trim().into()
}

impl Series {
    /// A series that this device hosts, with no race yet.
    pub(crate) fn new(id: GameId) -> Series {
        Series {
            id,
            guest: None,
            halves: Default::default(),
            correspondence: Correspondence::new(Side::First),
            playing: None,
            touched_at: 0,
        }
    }

    /// The series among those `known` that a link belongs to, or else a new one, with the link's
    /// news in it. `None` if this device is another guest of the same first link.
    pub(crate) fn receiving(letter: &Letter, known: &[Series], seed: u64) -> Option<Series> {
        let (id, guest) = (GameId(letter.id), letter.guest.map(GameId));
        let related = || known.iter().filter(|it| it.id == id);
        let mut series = match (guest, related().next()) {
            (_, None) => Series {
                guest: guest.or(Some(GameId(seed))),
                correspondence: Correspondence::new(letter.sender.other()),
                ..Series::new(id)
            },
            (None, Some(latest)) => {
                related().find(|it| it.guest.is_some()).unwrap_or(latest).clone()
            }
            (Some(_), Some(latest)) => match related().find(|it| it.guest == guest) {
                Some(series) => series.clone(),
                None if latest.side() == Side::Second && latest.own().runs() > 0 => return None,
                None => {
                    // A guest who has not played has only looked, and may be the host's other device.
                    let side = if latest.side() == Side::First {
                        Side::First
                    } else {
                        letter.sender.other()
                    };
                    let correspondence = Correspondence::new(side);
                    Series { guest, correspondence, ..Series::new(id) }
                }
            },
        };
        series.receive(letter);
        Some(series)
    }

    fn receive(&mut self, letter: &Letter) {
        let (before, side) = (self.steps(), self.side());
        let known_runs = self.friend().runs();
        let sent = letter.sender.of(letter.halves.each_ref());
        if letter.sender != side && sent.runs() >= known_runs {
            letter.sender.of(self.halves.each_mut()).name = tidy(&sent.name);
        }
        self.merge_halves(letter.halves.clone());
        self.correspondence.note_sent(side.of(letter.halves.each_ref()).runs());
        if self.steps() != before || self.friend().runs() != known_runs {
            self.correspondence.note_change(self.steps());
        }
    }

    fn merge_halves(&mut self, halves: [Half; 2]) {
        let runs = self.own().runs();
        self.halves.iter_mut().zip(halves).for_each(|(own, other)| own.merge(other));
        for side in Side::ALL {
            let answered = self.half(side.other()).score.races();
            let half = side.of(self.halves.each_mut());
            half.challenge.take_if(|_| answered >= half.set);
        }
        // The game that was under way has been played on another device.
        self.playing.take_if(|_| self.correspondence.side.of(self.halves.each_ref()).runs() > runs);
    }

    /// Takes in a backup's copy.
    pub(crate) fn merge(&mut self, theirs: Series) {
        self.merge_halves(theirs.halves.clone());
        if theirs.side() != self.side() || theirs.own().runs() < self.own().runs() {
            return;
        }
        if theirs.standing() != Standing::ToSend {
            self.correspondence.note_sent(theirs.own().runs());
        }
        let progress = |series: &Series| series.playing.as_ref().map(Save::progress);
        if progress(&theirs) > progress(self) {
            self.playing = theirs.playing;
        }
    }

    /// The link for the other side. It holds three runs at most, however long the series.
    pub fn letter(&self) -> Letter {
        let (mut halves, sender) = (self.halves.clone(), self.side());
        let friend = sender.other().of(halves.each_mut());
        *friend = Half { set: friend.set, score: friend.score, ..Half::default() };
        Letter { id: self.id.0, guest: self.guest.map(|it| it.0), sender, halves }
    }

    /// What tells it from every other series on this device.
    pub fn key(&self) -> GameId {
        self.guest.unwrap_or(self.id)
    }

    /// Whether it is a first challenge, or an untouched look at one, that `other` has gone on from.
    pub(crate) fn is_superseded_by(&self, other: &Series) -> bool {
        self.id == other.id && self.score().races() == 0 && other.score().races() > 0
    }

    fn side(&self) -> Side {
        self.correspondence.side
    }

    fn half(&self, side: Side) -> &Half {
        side.of(self.halves.each_ref())
    }

    fn own(&self) -> &Half {
        self.half(self.side())
    }

    fn friend(&self) -> &Half {
        self.half(self.side().other())
    }

    /// The player's name, which may be empty.
    pub fn name(&self) -> &str {
        &self.own().name
    }

    /// The friend's, which may be too.
    pub fn friend_name(&self) -> &str {
        &self.friend().name
    }

    /// Sets the name that the next links carry.
    pub fn set_name(&mut self, name: &str) {
        self.correspondence.side.of(self.halves.each_mut()).name = tidy(name);
    }

    /// The score, for the player.
    pub fn score(&self) -> Score {
        let (own, friend) = (self.own().score, self.friend().score);
        Score {
            won: own.won + friend.lost,
            drawn: own.drawn + friend.drawn,
            lost: own.lost + friend.won,
        }
    }

    /// The latest race that both have played.
    pub fn last_race(&self) -> Option<Race> {
        let answers = Side::ALL.map(|side| Some((side, self.half(side).answer.as_ref()?)));
        let (side, answer) = answers.into_iter().flatten().max_by_key(|(_, it)| it.number)?;
        let Answer { challenge: Challenge { course, run: first }, run: second, .. } =
            answer.clone();
        let (own, friend) = if side == self.side() { (second, first) } else { (first, second) };
        Some(Race { course, own, friend })
    }

    /// The friend's challenge that is to be answered.
    pub fn to_answer(&self) -> Option<&Challenge> {
        self.friend().challenge.as_ref()
    }

    /// The player's challenge that the friend has yet to answer.
    pub fn unanswered(&self) -> Option<&Challenge> {
        self.own().challenge.as_ref()
    }

    /// The challenge that the game under way answers.
    pub fn raced(&self) -> Option<&Challenge> {
        let layout = self.playing.as_ref()?.game.layout()?;
        self.to_answer().filter(|it| it.course.layout == *layout)
    }

    /// Whether the player may play the next board first.
    pub fn can_set(&self) -> bool {
        self.friend().set == self.own().score.races()
            && self.own().set == self.friend().score.races()
    }

    /// Whether nothing has been played in it.
    pub(crate) fn is_blank(&self) -> bool {
        self.halves[0].set == 0 && !self.playing.as_ref().is_some_and(Save::is_begun)
    }

    fn steps(&self) -> Steps {
        // With no challenge open, either may go on. It is the turn of the one who heard last.
        let answered_last = self.own().answer.as_ref().map(|it| it.number)
            > self.friend().answer.as_ref().map(|it| it.number);
        let is_own_turn = self.playing.is_some()
            || self.to_answer().is_some()
            || (self.can_set() && !answered_last);
        let turn = if is_own_turn { self.side() } else { self.side().other() };
        Steps { made: self.own().runs(), seen: 0, turn: Some(turn) }
    }

    /// What it needs next.
    pub fn standing(&self) -> Standing {
        self.correspondence.standing(self.steps())
    }

    /// Takes note that a link has left the device.
    pub fn note_sent(&mut self, letter: &Letter) {
        self.correspondence.note_sent(self.side().of(letter.halves.each_ref()).runs());
    }

    /// Begins the answer to the friend's challenge.
    pub fn begin_answer(&mut self, id: GameId) {
        if let Some(course) = self.to_answer().map(|it| it.course.clone()) {
            self.begin(course, id);
        }
    }

    /// Begins a challenge on a fresh board.
    pub fn begin_challenge(&mut self, course: Course, id: GameId) {
        if self.can_set() {
            self.begin(course, id);
        }
    }

    /// A game that is under way stays: only a first attempt counts.
    fn begin(&mut self, Course { layout, start }: Course, id: GameId) {
        self.playing
            .get_or_insert_with(|| Save::new(id, Source::Fixed, Game::on(layout), Some(start)));
        self.correspondence.note_change(self.steps());
    }

    /// Keeps the game under way as it now stands. If it has ended, it counts.
    pub(crate) fn note_game(&mut self, save: &Save) {
        // Both play a board that the link holds, so that is no help here.
        let run = Run::of(&save.game, !save.help_to_tell().is_empty());
        let Some((run, (layout, start))) = run.zip(save.game.layout().cloned().zip(save.start))
        else {
            self.playing = Some(save.clone());
            return;
        };
        let (raced, number) = (self.raced().cloned(), self.score().races() + 1);
        let own = self.correspondence.side.of(self.halves.each_mut());
        match raced {
            Some(challenge) => own.add_answer(Answer { number, challenge, run }),
            None => {
                own.challenge = Some(Challenge { course: Course { layout, start }, run });
                own.set += 1;
            }
        }
        self.playing = None;
        self.merge_halves(Default::default());
    }
}

/// The fields of a stored [`Series`].
#[derive(Serialize, Deserialize)]
pub struct SeriesFields {
    id: GameId,
    guest: Option<GameId>,
    halves: [Half; 2],
    correspondence: Correspondence,
    playing: Option<SaveFields>,
    touched_at: u64,
}

impl Stored for Series {
    type Fields = SeriesFields;

    fn to_fields(&self) -> SeriesFields {
        let Series { id, guest, correspondence, touched_at, .. } = *self;
        let (halves, playing) = (self.halves.clone(), self.playing.as_ref().map(Save::to_fields));
        SeriesFields { id, guest, halves, correspondence, playing, touched_at }
    }

    fn from_fields(fields: SeriesFields) -> Result<Series, ReadError> {
        let SeriesFields { id, guest, halves, correspondence, playing, touched_at } = fields;
        let playing = playing.map(Save::from_fields).transpose()?;
        if !agree(&halves) {
            return Err(ReadError::field("halves"));
        }
        let mut series = Series { id, guest, halves, correspondence, playing, touched_at };
        // A challenge that counts as answered goes.
        series.merge_halves(Default::default());
        Ok(series)
    }
}
