//! What goes wrong with files and streams, and how the tool then ends.

use std::error::Error;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

/// A bare [`io::Error`] is always standard output's. Every other one is wrapped in this.
#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("cannot read standard input: {0}")]
    Input(io::Error),
    #[error("cannot read {}: {}", .0.display(), .1)]
    Read(PathBuf, io::Error),
    #[error("cannot write {}: {}", .0.display(), .1)]
    Write(PathBuf, io::Error),
    #[error("--records needs a folder, and {} is a file", .0.display())]
    NotAFolder(PathBuf),
    #[error("cannot make the folder {}: {}", .0.display(), .1)]
    Folder(PathBuf, io::Error),
}

/// A reader that has had enough, such as `head`, is no failure.
pub fn has_reader_left(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

pub fn exit_with(error: &(dyn Error + 'static)) -> ExitCode {
    let message = match error.downcast_ref::<io::Error>() {
        Some(error) if has_reader_left(error) => return ExitCode::SUCCESS,
        Some(error) => format!("cannot write to standard output: {error}"),
        None => error.to_string(),
    };
    // With standard error gone too, the exit status is all that can be said.
    _ = writeln!(io::stderr(), "oddboard: {message}");
    ExitCode::FAILURE
}
