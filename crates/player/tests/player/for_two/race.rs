//! Series of races, with their links in any order.

use ninesquare_engine::minesweeper::formats::GameError;
use ninesquare_engine::minesweeper::{Deal, Diagram, Level, Sketch};
use ninesquare_engine::testing::rng;
use ninesquare_player::address::{Address, LinkError, RaceParams, sealed};
use ninesquare_player::attempt::{Attempt, Event};
use ninesquare_player::correspondence::Standing;
use ninesquare_player::game::assist::Assist;
use ninesquare_player::game::clock::Now;
use ninesquare_player::game::id::GameId;
use ninesquare_player::input::Intent;
use ninesquare_player::race::{Course, MAX_NAME, Score, Series};
use rand::RngExt;

use super::standings;
use crate::support::{Device, fixture};

struct Racer {
    device: Device,
    key: Option<GameId>,
    level: Level,
}

const TINY: &str = "5x5x4";

impl Racer {
    fn new(seed: u64) -> Racer {
        Racer { device: Device::seeded(seed), key: None, level: Level::Beginner }
    }

    fn host(seed: u64, level: Level) -> Racer {
        let mut host = Racer { level, ..Racer::new(seed) };
        host.key = Some(host.device.profile().begin_series(host.course(), host.device.seed(), 0));
        host
    }

    fn course(&self) -> Course {
        let (mut rng, start) = (rng(self.device.seed()), self.level.size().centre());
        let field = self.level.field(Deal::Opening, start, &mut rng);
        Course { layout: field.scatter(Deal::Opening, start, &mut rng).unwrap(), start }
    }

    fn series(&self) -> Series {
        self.device.profile().series(self.key.unwrap()).unwrap()
    }

    fn change(&self, change: impl FnOnce(&mut Series)) {
        self.device.profile().change_series(self.key.unwrap(), change);
    }

    /// Answers the friend's challenge, or else sets one, if either is allowed.
    fn play(&self, time_ms: u32, clears: bool) {
        let (id, course) = (GameId(self.device.seed()), self.course());
        self.change(|it| it.begin_answer(id));
        self.change(|it| it.begin_challenge(course, id));
        self.finish(time_ms, clears);
    }

    fn event(&self, attempt: &mut Attempt, event: Event, ms: u32) {
        let now = Now { monotonic_ms: ms.into(), ..Now::default() };
        self.device.profile().play_race(self.key.unwrap(), attempt, event, now);
    }

    fn finish(&self, time_ms: u32, clears: bool) {
        let Some(save) = self.series().playing else { return };
        let (layout, start) = (save.game.layout().unwrap().clone(), save.start.unwrap());
        let mut attempt = Attempt::new(save, 0);
        let dig = |cell| Event::Input(Intent::Dig(cell), Default::default());
        self.event(&mut attempt, dig(start), 0);
        for cell in layout.size().cells().filter(|&cell| layout.is_mine(cell) != clears) {
            if attempt.game().face(cell).can_open() {
                self.event(&mut attempt, dig(cell), time_ms);
            }
        }
    }

    fn send(&self) -> String {
        let letter = self.series().letter();
        self.change(|it| it.note_sent(&letter));
        sealed(Address::Race(RaceParams::Letter(letter.to_string())).to_link(None))
    }

    fn receive(&self, link: &str) -> Option<GameId> {
        let Ok(Address::Race(RaceParams::Letter(text))) = link.parse() else { panic!("{link}") };
        self.device.profile().open_letter(&text.parse().unwrap(), self.device.seed(), 0)
    }

    fn open(&mut self, link: &str) {
        self.key = Some(self.receive(link).unwrap());
    }
}

fn score(won: u32, drawn: u32, lost: u32) -> Score {
    Score { won, drawn, lost }
}

#[test]
fn both_sides_agree_whatever_links_were_opened_before_the_latest() {
    let (level, mut races) = (Level::Custom(TINY.parse().unwrap()), 0);
    for seed in 0..40 {
        let mut rng = rng(seed);
        let mut racers = [Racer::host(seed, level), Racer { level, ..Racer::new(!seed) }];
        racers[0].finish(500, true);
        let (mut links, mut expected) = (vec![racers[0].send()], [0; 3]);
        racers[1].open(&links[0]);
        for _ in 0..60 {
            let side = rng.random_range(0..2_u32) as usize;
            let racer = &mut racers[side];
            match rng.random_range(0..5_u32) {
                0 | 1 => {
                    let raced = racer.series().to_answer().cloned();
                    racer.play(rng.random_range(1..4_u32) * 500, rng.random_bool(0.7));
                    if let Some(raced) = raced {
                        let race = racer.series().last_race().unwrap();
                        assert_eq!(race.friend, raced.run);
                        let runs = [&race.own, &race.friend];
                        expected[(1 - runs[side].against(runs[1 - side]) as i32) as usize] += 1;
                    }
                    links.push(racer.send());
                }
                2 => racer.open(&links[rng.random_range(0..links.len() as u32) as usize]),
                _ => racer.open(links.last().unwrap()),
            }
        }
        let latest = racers.each_ref().map(Racer::send);
        racers[0].open(&latest[1]);
        racers[1].open(&latest[0]);
        let ([won, drawn, lost], series) = (expected, racers.each_ref().map(Racer::series));
        let scores = series.each_ref().map(Series::score);
        assert_eq!(scores, [score(won, drawn, lost), score(lost, drawn, won)], "seed {seed}");
        assert!(series.iter().any(|it| it.standing() == Standing::YourTurn), "seed {seed}");
        assert!(racers.iter().all(|racer| standings(&racer.device).len() == 1), "seed {seed}");
        races += won + drawn + lost;
    }
    assert!(races > 100, "only {races} races were run");
}

#[test]
fn a_link_to_several_people_starts_a_series_with_each_who_answers() {
    let mut host = Racer::host(1, Level::Beginner);
    host.finish(5_000, true);
    let (invitation, mut guests) = (host.send(), [Racer::new(2), Racer::new(3)]);
    assert_eq!(standings(&host.device), [Some(Standing::Waiting)]);
    for (guest, time_ms) in guests.iter_mut().zip([4_000, 6_000]) {
        guest.open(&invitation);
        guest.play(time_ms, true);
        guest.open(&invitation);
        assert!(guest.series().to_answer().is_none());
        host.open(&guest.send());
    }
    let scores = Vec::from_iter(host.device.profile().all_series().iter().map(Series::score));
    assert_eq!(scores, [score(1, 0, 0), score(0, 0, 1), score(0, 0, 0)]);
    assert_eq!(standings(&host.device), [Some(Standing::YourTurn); 2]);
    assert_eq!(guests[0].receive(&guests[1].send()), None);
}

#[test]
fn a_hint_loses_to_a_clean_game_and_a_stale_tab_gets_no_second_try() {
    let (host, mut guest) = (Racer::host(1, Level::Beginner), Racer::new(2));
    host.finish(5_000, false);
    guest.open(&host.send());
    guest.change(|it| it.begin_answer(GameId(9)));
    let save = guest.series().playing.unwrap();
    let mut stale = Attempt::new(save.clone(), 0);
    guest.event(&mut stale, Event::Helped(Assist::Hint), 0);
    guest.finish(1_000, true);
    let ended = guest.series();
    guest.event(&mut stale, Event::Input(Intent::Dig(save.start.unwrap()), Default::default()), 0);
    assert_eq!((guest.series(), ended.score()), (ended, score(0, 0, 1)));
}

#[test]
fn a_link_with_an_answer_and_a_challenge_on_expert_stays_short() {
    let mut racers =
        [Racer::host(1, Level::Expert), Racer { level: Level::Expert, ..Racer::new(2) }];
    racers[0].finish(300_000, true);
    for turn in 0..4 {
        let link = racers[turn % 2].send();
        // The site's own address comes before it.
        assert!(link.len() <= 1_800, "{} characters", link.len());
        let racer = &mut racers[1 - turn % 2];
        racer.open(&link);
        racer.change(|it| it.set_name(&"🚩".repeat(99)));
        assert_eq!(racer.series().name().chars().count(), MAX_NAME);
        (0..2).for_each(|_| racer.play(300_000, true));
    }
}

#[test]
fn a_link_of_version_one_opens_and_a_cut_or_changed_one_says_so() {
    let (link, mut racer) = (fixture("race-link-v1.txt").trim().to_owned(), Racer::new(1));
    racer.open(&link);
    let series = racer.series();
    assert_eq!((series.friend_name(), series.score()), ("小明", score(1, 0, 0)));
    assert_eq!(series.to_answer().unwrap().run.time_ms, 7_000);
    let data = link.find('#').unwrap();
    for end in data..link.len() {
        assert_eq!(link[..end].parse::<Address>(), Err(LinkError::Race(GameError::CutShort)));
    }
    for at in data + 12..link.len() {
        let letter = if &link[at..=at] == "A" { "B" } else { "A" };
        let changed = [&link[..at], letter, &link[at + 1..]].concat();
        assert!(matches!(changed.parse::<Address>(), Err(LinkError::Race(_))), "{changed}");
    }
}

/// A race whose start has been opened.
fn begun() -> (Racer, Attempt) {
    let host = Racer::host(1, Level::Intermediate);
    let mut attempt = Attempt::new(host.series().playing.unwrap(), 0);
    let start = Intent::Dig(attempt.save().start.unwrap());
    host.event(&mut attempt, Event::Input(start, Default::default()), 0);
    (host, attempt)
}

#[test]
fn analysing_a_race_is_help() {
    let (host, mut attempt) = begun();
    let sketch = Sketch::from(&Diagram::of(attempt.game()).unwrap());
    assert!(host.device.profile().note_analysis(&sketch));
    host.event(&mut attempt, Event::Tick, 1_000);
    assert!(host.series().playing.unwrap().assists.contains(Assist::Odds));
}

#[test]
fn time_that_is_spent_in_another_tab_stays_on_the_clock() {
    let (host, mut first) = begun();
    host.event(&mut first, Event::Pause, 5_000);
    let mut second = Attempt::new(host.series().playing.unwrap(), 0);
    host.event(&mut second, Event::Resume, 0);
    host.event(&mut second, Event::Pause, 60_000);
    host.event(&mut first, Event::Resume, 70_000);
    host.event(&mut first, Event::Pause, 71_000);
    assert_eq!(host.series().playing.unwrap().elapsed_ms, 66_000);
}
