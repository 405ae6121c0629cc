//! The grade of the move on show, and those of the whole game.

use leptos::prelude::*;

use super::replay::{Grades, Replay};
use crate::app::components::coaching::alert;
use crate::app::components::controls::{Button, facts, group, paragraph};
use crate::app::live::words;
use crate::app::live::{dynamic, nothing};
use crate::app::state::app;
use crate::app::tag::tag;
use crate::app::text::{Text, figures, mines, review as t};
use crate::app::timeline::{Kind, Moment, time_at};
use crate::engine::minesweeper::Grade;

const GRADES: [Grade; 4] =
    [Grade::Certain, Grade::ForcedGuess, Grade::NeedlessGuess, Grade::Blunder];

/// The class that gives a kind of moment its colour and its sign.
pub fn class(kind: Kind) -> &'static str {
    match kind {
        Kind::Graded(Grade::Certain) => "grade certain",
        Kind::Graded(Grade::ForcedGuess) => "grade forced",
        Kind::Graded(Grade::NeedlessGuess) => "grade needless",
        Kind::Graded(Grade::Blunder) => "grade blunder",
        Kind::Graded(Grade::Unknown) => "grade",
        Kind::Think(_) => "grade think",
    }
}

pub fn name(kind: Kind) -> Text {
    match kind {
        Kind::Graded(grade) => t::grade(grade),
        Kind::Think(_) => t::LONG_THINK,
    }
}

/// The last move, and its grade if it opened something. A replay that is playing is not narrated.
pub fn current(replay: Replay) -> AnyView {
    let told = dynamic(move || {
        let (session, lang) = (replay.session.read(), app().lang.get());
        let game = session.game();
        let Some(&step) = game.moves().last() else { return nothing() };
        let mut lines = vec![paragraph("quiet", t::describe(step, game.size(), lang))];
        if let Grades::Known(all) = &*replay.grades.read()
            && let Some(&graded) = all.iter().find(|it| it.index as usize + 1 == game.moves().len())
        {
            lines.push(paragraph(class(Kind::Graded(graded.grade)), t::grade(graded.grade)));
            lines.push(paragraph("", t::reason(graded, lang)));
        }
        lines.into_any()
    });
    let live = words(move || if replay.playing.get() { "off" } else { "polite" }.into());
    tag("div", "move").live("aria-live", live).with(told).into_any()
}

pub fn overview(replay: Replay) -> AnyView {
    dynamic(move || {
        let counts = match &*replay.grades.read() {
            Grades::Pending => return paragraph("quiet late", t::GRADING),
            Grades::Failed => return alert(mines::NO_WORKER.into()),
            Grades::Known(all) => GRADES.map(|grade| {
                (
                    t::grade(grade),
                    all.iter().filter(|it| it.grade == grade).count().to_string().into(),
                )
            }),
        };
        let mut moments: Vec<AnyView> =
            replay.moments().into_iter().map(|it| moment(replay, it)).collect();
        if moments.is_empty() {
            moments.push(paragraph("quiet", t::NO_MOMENTS));
        }
        let title = tag("h2", "").text(t::MOMENTS).into_any();
        group(
            "stack",
            vec![facts("figures grades", counts.into()), title, group("moments", moments)],
        )
    })
}

fn moment(replay: Replay, Moment { made, kind }: Moment) -> AnyView {
    let label = move || {
        let time = |ms: u32| figures::time(ms, app().lang.get());
        let length =
            if let Kind::Think(ms) = kind { format!(" ({})", time(ms)) } else { String::new() };
        format!(
            "{} · {}{length}",
            time(time_at(replay.game.read_value().moves(), made)),
            name(kind).now()
        )
    };
    view! { <Button label class=class(kind) press=move || replay.seek(made) /> }.into_any()
}
