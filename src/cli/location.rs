//! Which database to use, and why that one.

use std::path::{Path, PathBuf};

use onside::{Database, Error};

use super::report::note;

const VARIABLE: &str = "ONSIDE_DB";

pub(super) enum Location {
    Flag(PathBuf),
    Environment(PathBuf),
    Default,
}

impl Location {
    pub fn choose(flag: Option<PathBuf>) -> Self {
        let variable = || std::env::var_os(VARIABLE).filter(|path| !path.is_empty());
        flag.map(Self::Flag)
            .or_else(|| variable().map(|path| Self::Environment(path.into())))
            .unwrap_or(Self::Default)
    }

    pub fn path(&self) -> &Path {
        match self {
            Self::Flag(path) | Self::Environment(path) => path,
            Self::Default => Path::new("./onside.sqlite"),
        }
    }

    pub fn open(&self) -> Result<Database, Error> {
        Database::open(self.path())
    }

    /// For a command that can do without a file. One that was named must still be there. `loss` says
    /// what the user goes without.
    pub fn open_or_do_without(&self, loss: &str) -> Result<Database, Error> {
        match (self, self.open()) {
            (Self::Default, Err(missing @ Error::Missing { .. })) => {
                note(&format!("note: {missing}, the default path, so {loss}"));
                note(&format!("  build it with: {}", self.build_command()));
                Ok(Database::empty())
            }
            (_, opened) => opened,
        }
    }

    pub fn origin(&self) -> String {
        match self {
            Self::Flag(_) => "the path came from --db".to_owned(),
            Self::Environment(_) => format!("the path came from ${VARIABLE}"),
            Self::Default => {
                format!("that is the default path, since neither --db nor ${VARIABLE} is set")
            }
        }
    }

    /// The command that builds a database here.
    pub fn build_command(&self) -> String {
        let Self::Flag(path) = self else { return "onside build".to_owned() };
        let path = path.to_string_lossy();
        if path.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c)) {
            format!("onside build --db {path}")
        } else {
            format!("onside build --db '{}'", path.replace('\'', r"'\''"))
        }
    }
}
