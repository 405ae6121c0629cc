//! Finished games on their way to the database, and their order.
//!
//! A database write takes time, and the tab may close first. So a record goes to the outbox at
//! once, and leaves it when the database has it.

use serde::{Deserialize, Serialize};

use super::values::{Profile, Section};
use crate::game::assist::Assist;
use crate::game::save::Save;
use crate::history::record::{self, Record};
use crate::storage::json::{ReadError, Stored};

/// The highest [`RecordKey::order`](crate::history::record::RecordKey::order) on this device.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Order {
    last: u64,
}

impl Stored for Order {
    type Fields = Order;

    fn to_fields(&self) -> Order {
        *self
    }

    fn from_fields(order: Order) -> Result<Order, ReadError> {
        Ok(order)
    }
}

impl Profile {
    /// The records that wait for the database, newest first.
    pub fn outbox(&self) -> Vec<Record> {
        let mut records = self.all(Section::Outbox);
        record::arrange(&mut records);
        records
    }

    /// Whether any record does.
    pub fn has_outbox(&self) -> bool {
        !self.keys(Section::Outbox).is_empty()
    }

    /// Puts a record in the outbox.
    pub fn post(&mut self, record: &Record) {
        self.set_text(&Section::Outbox.key(record.key), &record.to_json());
    }

    /// Takes a record out of the outbox, unless it has been given a verdict since it was read.
    pub fn delivered(&mut self, record: &Record) {
        let key = Section::Outbox.key(record.key);
        if self.text(&key).is_some_and(|text| Record::from_json(&text).as_ref() == Ok(record)) {
            self.remove(&key);
        }
    }

    /// Makes sure that every later game comes after the one with this order.
    pub fn note_order(&mut self, order: u64) {
        if order > self.last_order() {
            self.put(Section::Order.key(""), &Order { last: order });
        }
    }

    /// The place of a game that ends now: after all others, even if the clock has gone back.
    pub(super) fn next_order(&mut self, save: &Save, unix_ms: u64) -> u64 {
        // A day that was begun on time must not look early, wherever the clock is at its end.
        let day = save.source.date().filter(|_| !save.assists.contains(Assist::Early));
        let least = day.map_or(0, record::first_reached_at);
        let order = unix_ms.max(least).max(self.last_order().saturating_add(1));
        self.note_order(order);
        order
    }

    fn last_order(&self) -> u64 {
        self.get::<Order>(Section::Order.key("")).unwrap_or_default().last
    }
}
