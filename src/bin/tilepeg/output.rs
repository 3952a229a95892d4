//! Results to standard output, notices to standard error, and the exit status.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use serde::Serialize;
use tilepeg::calculator::Notices;

/// Why a command did not end well.
pub enum Failure {
    /// A record disagrees with the rules.
    Disagrees(String),
    Unusable(String),
    Io(io::Error),
}

impl Failure {
    pub fn unusable(reason: impl Display) -> Self {
        Self::Unusable(reason.to_string())
    }

    pub fn report(self) -> ExitCode {
        let (status, reason) = match self {
            // The reader, such as `head`, has all it wants.
            Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Io(error) => (2, error.to_string()),
            Self::Disagrees(reason) => (1, reason),
            Self::Unusable(reason) => (2, reason),
        };
        tell("error", reason);
        ExitCode::from(status)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// Where and how results are printed.
#[derive(Clone, Copy)]
pub struct Output {
    pub json: bool,
}

impl Output {
    /// Prints `text` for people, or `json` for programs.
    pub fn print(self, text: &str, json: &impl Serialize) -> Result<(), Failure> {
        let mut out = BufWriter::new(io::stdout().lock());
        if self.json {
            serde_json::to_writer_pretty(&mut out, json).map_err(io::Error::from)?;
        }
        writeln!(out, "{}", if self.json { "" } else { text })?;
        Ok(out.flush()?)
    }
}

/// Prints each notice, and returns their texts for the JSON.
pub fn notices(notices: &Notices) -> Vec<String> {
    notices
        .iter()
        .map(ToString::to_string)
        .inspect(|text| notice(text))
        .collect()
}

pub fn notice(text: impl Display) {
    tell("notice", text);
}

fn tell(kind: &str, text: impl Display) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{kind}: {text}");
}
