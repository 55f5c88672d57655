//! The formats that outlive a page.

mod address;
mod clock;
mod link;
mod save;
