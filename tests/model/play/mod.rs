//! The table, a topic a file.

mod clocks;
mod computer;
mod continuity;
mod damage;
mod hindsight;
mod late_presses;
mod lesson_answers;
mod lessons;
mod limits;
mod overlay;
mod page_api;
mod reviews;
mod storage;
mod tabs;
mod takebacks;
mod taken_men;
mod typing;
