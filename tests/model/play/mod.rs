//! The table, a topic a file.

mod clocks;
mod computer;
mod continuity;
mod late_presses;
mod lessons;
mod overlay;
mod page_api;
mod reviews;
mod storage;
mod tabs;
mod takebacks;
