//! The table, a topic a file.

mod clocks;
mod computer;
mod continuity;
mod endings;
mod hell_aids;
mod late_presses;
mod lessons;
mod overlay;
mod page_api;
mod reports;
mod reviews;
mod storage;
mod tabs;
mod takebacks;
