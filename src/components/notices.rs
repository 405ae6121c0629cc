//! The notices at the top of every page: an error, what is wrong with storage, and a transfer.

use leptos::prelude::*;
use ninesquare_player::address::Address;
use ninesquare_player::storage::error::{DataError, Part};
use ninesquare_worker::jobs::{ImportReport, Refusal};

use super::button::Button;
use super::icons;
use super::later::later;
use super::link::Link;
use super::work::WorkReport;
use crate::browser::focus::focus_first;
use crate::providers::history::use_history;
use crate::providers::navigator::use_navigator;
use crate::providers::notices::use_notices;
use crate::providers::profile::use_profile;
use crate::providers::replays::use_replay_import;
use crate::providers::settings::use_settings;
use crate::providers::transfers::{Transfer, use_transfers};
use crate::text::errors::Describe;
use crate::text::{say, text, use_i18n};

#[component]
pub fn NoticeBar() -> impl IntoView {
    let (transfers, report) = (use_transfers(), use_replay_import().report);
    let (profile, history) = (use_profile(), use_history());
    let has_any = move || {
        report.read().is_some()
            || transfers.running.get().is_some()
            || !(profile.errors.read().is_empty() && history.errors.read().is_empty())
    };
    view! {
        <div class="notices">
            <WorkReport work=use_settings().language_change />
            <ErrorNotice />
            <Show when=has_any>{later!(=> view! { <DataNotices /> })}</Show>
        </div>
    }
}

#[component]
fn ErrorNotice() -> impl IntoView {
    let (i18n, notices) = (use_i18n(), use_notices());
    let error =
        i18n.text(move |locale| notices.error.get().map(|it| it(locale)).unwrap_or_default());
    view! {
        <Show when=move || notices.error.read().is_some()>
            <Notice on_dismiss=move || notices.clear_error()>
                <div>
                    <p>{error}</p>
                </div>
            </Notice>
        </Show>
    }
}

#[component]
fn DataNotices() -> impl IntoView {
    let (transfers, report) = (use_transfers(), use_replay_import().report);
    view! {
        <StorageNotice />
        {move || report.get().map(|report| view! { <ImportNotice report /> })}
        <Show when=move || transfers.running.get().is_some()>
            <TransferNotice />
        </Show>
    }
}

#[component]
fn Notice(#[prop(into)] on_dismiss: Callback<()>, children: Children) -> impl IntoView {
    let i18n = use_i18n();
    let dismiss = move || {
        on_dismiss.run(());
        focus_first("h1");
    };
    view! {
        <div class="notice" role="alert">
            {children()}
            <Button label=text!(i18n, common.dismiss) icon=icons::CLOSE class="bare" on_press=dismiss />
        </div>
    }
    .into_any()
}

/// One notice for all that is wrong with storage. It goes when the errors do.
#[component]
fn StorageNotice() -> impl IntoView {
    let (i18n, notices, transfers) = (use_i18n(), use_notices(), use_transfers());
    let (profile, history) = (use_profile(), use_history());
    let errors = Memo::new(move |_| {
        let mut errors = profile.errors.get();
        for error in history.errors.get() {
            let error = DataError { error, part: Part::History };
            errors.extend((!errors.contains(&error)).then_some(error));
        }
        errors.retain(|error| !notices.dismissed.read().contains(error));
        errors
    });
    let line = move |error: DataError| view! { <p>{error.describe(i18n.locale())}</p> };
    let dismiss = move || {
        let mut shown = errors.get();
        notices.dismissed.write().append(&mut shown);
    };
    view! {
        <Show when=move || !errors.read().is_empty()>
            <Notice on_dismiss=dismiss>
                <div>{move || errors.get().into_iter().map(line).collect_view()}</div>
                <Button label=text!(i18n, data.export) icon=icons::SAVE on_press=move || transfers.export_backup() />
            </Notice>
        </Show>
    }
}

/// What became of many replays, with each that was refused and why.
#[component]
fn ImportNotice(report: ImportReport) -> impl IntoView {
    let (i18n, replays, ImportReport { added, known, refused }) =
        (use_i18n(), use_replay_import(), report);
    let count = refused.len();
    // Like an error, it stays until the player moves on.
    on_cleanup(move || replays.report.maybe_update(|report| report.take().is_some()));
    let line = move |(name, refusal): (String, Refusal)| {
        view! { <li>{i18n.text(move |locale| say!(locale, names.pair, name = &name, value = refusal.describe(locale)))}</li> }
    };
    let leads_on = added > 0 && !use_navigator().is_on(&Address::Records);
    view! {
        <Notice on_dismiss=move || replays.report.set(None)>
            <div class="report" class:refused={count > 0}>
                <p>{text!(i18n, replays.report, added, known, refused = count)}</p>
                {(count > 0).then(|| view! { <ul tabindex="0">{refused.into_iter().map(line).collect_view()}</ul> })}
            </div>
            {leads_on.then(|| view! { <Link to=Address::Records label=text!(i18n, common.records) icon=icons::CUP /> })}
        </Notice>
    }
}

#[component]
fn TransferNotice() -> impl IntoView {
    let (i18n, transfers) = (use_i18n(), use_transfers());
    let label = i18n.text(move |locale| match transfers.running.get() {
        Some(Transfer::Import) => say!(locale, data.importing),
        Some(Transfer::Export) => say!(locale, data.exporting),
        Some(Transfer::Erase) | None => say!(locale, data.erasing),
    });
    view! {
        <div class="notice transfer">
            <div>
                <p role="status">{label}</p>
                <progress max="100" value=move || transfers.progress.get().to_string() aria-label=label />
            </div>
            <Button
                label=text!(i18n, common.cancel)
                enabled=move || transfers.running.get() != Some(Transfer::Erase)
                on_press=move || transfers.cancel()
            />
        </div>
    }
}
