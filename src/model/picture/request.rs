//! The bare diagram that an `<odd-board diagram>` asks for with its attributes.

use super::{Camera, Drawing, NoSuchPosition, Shot};
use crate::chess::Color;
use crate::model::presenter::Viewpoint;
use crate::model::problem::Problem;
use crate::model::session::Session;
use crate::referee::{Rng, excerpt};
use crate::store::Address;

#[derive(Debug, thiserror::Error)]
pub enum DiagramError {
    #[error("A diagram needs a record or a link.")]
    NoGame,
    #[error(transparent)]
    Game(#[from] Problem),
    #[error("This diagram cannot be drawn: {0}.")]
    Position(#[from] NoSuchPosition),
    #[error("There is no view called \"{}\". The views are table, white, black and all.", excerpt(.0))]
    View(String),
}

pub fn diagram_at(address: &Address) -> Result<Drawing, DiagramError> {
    let record = address.record().map_err(Problem::Link)?.ok_or(DiagramError::NoGame)?;
    let session = Session::import(&record, &mut Rng::new(0)).map_err(Problem::Record)?;
    let camera = Camera::on_named_line(&session, address.get("line").unwrap_or_default())?;
    let read_view = |id: &str| Viewpoint::from_id(id).ok_or_else(|| DiagramError::View(id.into()));
    let shot = Shot {
        ply: camera.named_ply(address.get("ply"))?,
        viewpoint: address.get("view").map_or(Ok(Viewpoint::Table), read_view)?,
        bottom: if address.is_on("flip") { Color::Black } else { Color::White },
        has_marks: !matches!(address.get("marks"), Some("0" | "false")),
    };
    Ok(camera.poster(shot, "").draw_bare())
}
