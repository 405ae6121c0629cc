//! The rules and the controls, for reference. The course teaches them.

use leptos::prelude::*;
use ninesquare_player::address::{Address, LearnParams};

use crate::components::glossary::{FIGURES, TermList};
use crate::components::key_list::KeyList;
use crate::components::layout::{Card, Fact};
use crate::components::link::Link;
use crate::components::page::Page;
use crate::text::{text, use_i18n};

#[component]
pub fn HelpPage() -> impl IntoView {
    let i18n = use_i18n();
    view! {
        <Page class="wide" title=text!(i18n, common.help)>
            <Card title=text!(i18n, common.minesweeper)>
                <p>{text!(i18n, help.rules_open)}</p>
                <p>{text!(i18n, help.rules_flag)}</p>
                <p>{text!(i18n, help.rules_hint)}</p>
                <dl class="terms">
                    <Fact name=text!(i18n, help.mouse) value=text!(i18n, help.mouse_text) />
                    <Fact name=text!(i18n, help.touch) value=text!(i18n, help.touch_text) />
                    <Fact name=text!(i18n, help.face) value=text!(i18n, help.face_text) />
                </dl>
                <div class="row">
                    <Link to=Address::Learn(LearnParams::default()) label=text!(i18n, help.course) />
                </div>
            </Card>
            <div class="cards">
                <div class="stack">
                    <Card title=text!(i18n, help.figures_title)>
                        <TermList terms=FIGURES />
                    </Card>
                    <Card title=text!(i18n, tictactoe.name)>
                        <p>{text!(i18n, help.tictactoe)}</p>
                        <p>{text!(i18n, ultimate.rules)}</p>
                        <p>{text!(i18n, tictactoe.link_help)}</p>
                    </Card>
                </div>
                <Card title=text!(i18n, common.keys)>
                    <KeyList />
                </Card>
            </div>
        </Page>
    }
}
