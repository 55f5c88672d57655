//! What looking back adds to the panel: comments, turning points, viewpoints and charts.

use crate::model::control::{Control, Icon};
use crate::model::play::{Command, Play, Sheet};
use crate::model::presenter::{Chart, TurningPoint, Viewpoint};
use crate::model::words::quoted;

/// The Comment dialog and the record have the rest.
const LONGEST_COMMENT: usize = 4000;
/// A longer series is thinned to about this many points.
const POINTS_PLOTTED: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Annotations {
    pub turning_point: Option<String>,
    pub comment: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Retrospect {
    /// In a running game there is only the way back.
    Glance(Control<Command>),
    Replay(ReplayTools),
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReplayTools {
    pub controls: Vec<Control<Command>>,
    pub viewpoints: Vec<Viewpoint>,
    pub viewpoint: Viewpoint,
    pub has_spoilers: bool,
    pub plots: Vec<Plot>,
}

/// One small area chart a row, with a line at the current ply.
#[derive(Clone, Debug, PartialEq)]
pub struct Plot {
    pub title: String,
    pub rows: Vec<PlotRow>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlotRow {
    pub name: String,
    /// Plies, each with a percentage.
    pub points: Vec<(usize, u8)>,
    pub last_ply: usize,
    pub current_ply: usize,
    pub current_percent: u8,
}

/// They give secrets away, so they are spoilers.
pub(super) fn turning_points(play: &Play) -> &[(usize, TurningPoint)] {
    if play.exposure.has_spoilers() { &play.sheet.hindsight().turning_points } else { &[] }
}

impl Annotations {
    pub(super) fn of(play: &Play) -> Option<Self> {
        let ply = play.exposure.reviewed()?;
        let here = turning_points(play).iter().find(|(at, _)| *at == ply);
        let turning_point = here.map(|(_, point)| match point {
            TurningPoint::Seen => "A turning point".into(),
            TurningPoint::Unseen(words) => words.clone(),
        });
        Some(Self { turning_point, comment: quoted(play.game().comment(ply), LONGEST_COMMENT) })
    }
}

impl Retrospect {
    pub(super) fn of(play: &Play) -> Option<Self> {
        let ply = play.exposure.reviewed()?;
        if play.session().is_over() {
            return Some(Self::Replay(ReplayTools::of(play, ply)));
        }
        let back = Control::new("Back to the game", Command::ReturnToPresent);
        Some(Self::Glance(back.icon(Icon::Play).primary()))
    }
}

impl ReplayTools {
    fn of(play: &Play, ply: usize) -> Self {
        let has_spoilers = play.exposure.has_spoilers();
        let next = turning_points(play).iter().map(|(at, _)| *at).find(|&at| at > ply);
        let comment = Control::new("Comment", Command::Open(Sheet::Comment)).icon(Icon::Pen);
        let branch = Control::new("Play from here", Command::AskBranch).icon(Icon::Branch);
        let controls = [
            Some(Control::maybe("Next turning point", next.map(Command::Review))),
            play.mode.is_saved().then_some(comment),
            Some(branch.enabled(ply < play.game().plies())),
            Some(Control::new("Result", Command::ReturnToPresent).icon(Icon::Flag)),
        ];
        let applies = |viewpoint: &Viewpoint| match viewpoint {
            Viewpoint::Table => true,
            Viewpoint::Player(_) => play.presenter().about().reveal.is_some(),
            Viewpoint::All => has_spoilers,
        };
        let charts = play.sheet.hindsight().charts.iter().filter(|_| has_spoilers);
        Self {
            controls: controls.into_iter().flatten().collect(),
            viewpoints: Viewpoint::CHOICES.into_iter().filter(applies).collect(),
            viewpoint: play.exposure.chosen(),
            has_spoilers,
            plots: charts.map(|chart| Plot::of(chart, ply)).collect(),
        }
    }
}

impl Plot {
    fn of(chart: &Chart, ply: usize) -> Self {
        let percent = |value: f32| (value * 100.0).round().clamp(0.0, 100.0) as u8;
        let row = |(name, values): &(String, Vec<f32>)| {
            let last_ply = values.len().saturating_sub(1);
            let current_ply = ply.min(last_ply);
            let points = values.iter().copied().map(percent).enumerate();
            PlotRow {
                name: name.clone(),
                points: points.step_by(last_ply / POINTS_PLOTTED + 1).collect(),
                last_ply,
                current_ply,
                current_percent: values.get(current_ply).copied().map_or(0, percent),
            }
        };
        Self { title: chart.title.clone(), rows: chart.rows.iter().map(row).collect() }
    }
}
