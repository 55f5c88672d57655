use crate::model::problem::Problem;
use crate::model::shelf::bundle::BundleError;
use crate::model::words::quoted;
use crate::referee::Error;
use crate::store::SaveError;
use crate::store::link::LinkError;

const LONGEST_FILE_NAME: usize = 48;

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("{}", .0.discreet())]
    Record(#[from] Error),
    #[error(transparent)]
    Envelope(#[from] SaveError),
    #[error(transparent)]
    Link(LinkError),
    #[error(transparent)]
    Address(Problem),
    #[error(transparent)]
    Bundle(#[from] BundleError),
    #[error("that address holds no game")]
    EmptyAddress,
    #[error("that is larger than the limit of 1 MB for a record and 16 MB at a time")]
    TooLarge,
    #[error("that holds more than the limit of 50,000 games")]
    TooManyGames,
    #[error("it cannot be read")]
    Unreadable,
    #[error("game {0}: {1}")]
    Game(usize, Box<Self>),
    #[error("game {number}, from line {line}: {cause}")]
    CollectedGame { number: usize, line: usize, cause: Box<Self> },
    #[error("{name}: {1}", name = quoted(.0, LONGEST_FILE_NAME))]
    File(String, Box<Self>),
    #[error(
        "there is not enough room in this browser's storage; export and delete old games first"
    )]
    Full,
}

impl From<Problem> for ImportError {
    fn from(problem: Problem) -> Self {
        match problem {
            Problem::Link(error) => Self::Link(error),
            Problem::Record(error) => Self::Record(error),
            other => Self::Address(other),
        }
    }
}
