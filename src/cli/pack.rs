use std::path::{Path, PathBuf};

use anyhow::Result;

use super::output::Cell;
use super::{Settings, report};
use onside::build::pack;

/// Verify the database, then write the compressed dataset, its checksum and metadata for Datasette
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  onside pack --output dist\n  cd dist && sha256sum -c onside.sqlite.zst.sha256 && zstd -d onside.sqlite.zst"
)]
pub(super) struct Pack {
    /// The folder to write to [default: the database's]
    #[arg(long, short, value_name = "FOLDER")]
    output: Option<PathBuf>,
}

impl Pack {
    pub fn run(self, settings: &Settings) -> Result<()> {
        let location = settings.location();
        let folder = self.output.as_deref().or(location.path().parent()).unwrap_or(Path::new("."));
        let packed = pack(location.path(), folder)?;
        if !packed.user_objects.is_empty() {
            let user_objects = packed.user_objects.join(", ");
            report::note(&format!(
                "note: the dataset includes what was added to it: {user_objects}"
            ));
        }
        let mut output = settings.rows(&["file", "bytes"])?;
        for (path, bytes) in packed.files {
            output.fields([("file", Cell::text(path.display())), ("bytes", bytes.into())])?;
        }
        output.flush()
    }
}
