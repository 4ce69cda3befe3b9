use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use indicatif::{ProgressBar, ProgressStyle};

use super::output::Format;
use super::{Settings, report};
use onside::build::{BuildError, Obstacle, Options, Progress, build};

/// Compute everything from the rules and write the database
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  onside build\n  onside build --small --db small.sqlite\n  onside build --full --db full.sqlite\n  onside build --with large_rulesets\n  onside build --with six_position_sides\n  onside build --with conjectures,seven_position_stoppers"
)]
pub(super) struct Build {
    /// Write only what an embedder needs: day three, the sides with their sums, and the packed index
    #[arg(long, conflicts_with_all = ["full", "with"])]
    small: bool,
    /// Add the census of five positions
    #[arg(long)]
    full: bool,
    /// Add a collection, by its name in the table `collections`, and whatever it needs; may be repeated
    #[arg(long, value_name = "COLLECTION", value_delimiter = ',')]
    with: Vec<String>,
    /// Replace the file even if it is not an onside database, or holds tables or changes of your own
    #[arg(long)]
    force: bool,
}

impl Build {
    pub fn run(self, settings: &Settings) -> Result<()> {
        let (location, started) = (settings.location(), Instant::now());
        let mut options =
            self.with.iter().try_fold(Options::default(), |options, name| options.with(name))?;
        (options.small, options.full, options.force) = (self.small, self.full, self.force);
        let spinner = ProgressStyle::with_template("{spinner} {msg}")?;
        let counter = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} left")?;
        let bar = ProgressBar::no_length().with_style(spinner.clone());
        bar.enable_steady_tick(Duration::from_millis(100));
        let show = |Progress { stage, done, total, .. }| {
            if bar.message() != stage {
                bar.set_style(if total == 0 { &spinner } else { &counter }.clone());
                bar.set_message(stage);
                bar.set_length(total as u64);
                bar.reset_eta();
            }
            bar.set_position(done as u64);
        };
        let summary = build(location.path(), options, show);
        bar.finish_and_clear();
        let summary = summary.map_err(with_remedy)?;

        let mut output = settings.rows(&["collection", "size"])?;
        for (name, size) in summary.collections {
            output.fields([("collection", name.into()), ("size", size.into())])?;
        }
        output.flush()?;
        let file = format!("{} ({:.1} MB)", location.path().display(), summary.bytes as f64 / 1e6);
        let time = format!("{:.1} s", started.elapsed().as_secs_f64());
        let done = match summary.is_written {
            true => format!("wrote {file} in {time}"),
            false => {
                format!("built in {time}, and left {file} untouched, since it has that content")
            }
        };
        report::note(&format!(
            "{}{done}; every check passed\ndigest {}",
            if settings.format == Format::Table { "\n" } else { "" },
            summary.digest,
        ));
        Ok(())
    }
}

/// An error, with what a user of the command can do about it.
fn with_remedy(error: BuildError) -> anyhow::Error {
    match &error {
        BuildError::Occupied { reason: Obstacle::Locked, .. } => {
            anyhow!("{error}; let that finish, or close it")
        }
        BuildError::Occupied { reason, .. } if reason.yields_to_force() => {
            anyhow!("{error}; use --force to replace it")
        }
        _ => error.into(),
    }
}
