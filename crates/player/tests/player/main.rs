//! What counts for a player, and all that is stored: the rules one by one, and then at random.

mod addresses;
mod analysis;
mod assists;
mod backup;
mod copies;
mod daily;
mod default_deal;
mod for_two;
mod formats;
mod help;
mod identity;
mod imports;
mod inbox;
mod later_releases;
mod merging;
mod no_luck;
mod progress;
mod random_devices;
mod random_play;
mod seen;
mod storage;
mod summary;
mod support;
mod tabs;
mod tictactoe;
mod undo;
