//! The engine's tests, in one binary so that they link once.

mod chess;
mod contract;
mod record;
mod rules;
mod support;
