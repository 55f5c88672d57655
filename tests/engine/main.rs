//! The engine's tests, in one binary so that they link once.

mod chess;
mod contract;
mod facade;
mod fuzz;
mod record;
mod rules;
mod store;
mod support;
