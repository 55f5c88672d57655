//! The record: how it is written, what the reader forgives, and what it refuses.

mod discretion;
mod limits;
mod refusals;
mod tolerance;
mod writing;

const AMONG_US: &str = r#"[Game "among-us"] pick:b7,g7 pick:b2,c2"#;
const HELL: &str = r#"[Game "hell"] lair:e5"#;
const KINGDOM: &str = "[Game \"kingdom\"] \
    tower:a6 tower:a3 tower:b6 tower:b3 tower:h6 tower:h3 tower:g6 tower:g3 \
    card:AS card:JH card:QC card:10D card:KS card:2C card:10H card:JD";
