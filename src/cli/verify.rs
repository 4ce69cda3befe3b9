use anyhow::{Result, bail};

use super::output::Format;
use super::{Settings, report};
use onside::build::{Verification, verify};

/// Check the file's integrity, digest, invariants and index, and recompute a sample of it
#[derive(clap::Args)]
#[command(after_help = "Example:\n  onside verify --db downloaded.sqlite")]
pub(super) struct Verify {}

impl Verify {
    pub fn run(self, settings: &Settings) -> Result<()> {
        let verification = verify(settings.location().path())?;
        let (findings, printed) = (&verification.findings, print(&verification, settings));
        // A failure is reported even if the reader of the table has left.
        let failed: Vec<&str> = verification.failures().map(|finding| &*finding.name).collect();
        if !failed.is_empty() {
            bail!("{} of {} checks failed: {}", failed.len(), findings.len(), failed.join(", "));
        } else if printed.is_ok() && settings.format == Format::Table {
            report::note(&format!("\nall {} checks passed", findings.len()));
        }
        printed
    }
}

fn print(verification: &Verification, settings: &Settings) -> Result<()> {
    let mut output = settings.rows(&["check", "passed", "detail"])?;
    let mut print_check = |check: &str, passed: bool, detail: String| {
        output.fields([
            ("check", check.into()),
            ("passed", passed.into()),
            ("detail", detail.into()),
        ])
    };
    for finding in &verification.findings {
        let detail =
            if finding.passed() { finding.claim.to_owned() } else { finding.faults.join("; ") };
        print_check(&finding.name, finding.passed(), detail)?;
    }
    if !verification.user_objects.is_empty() {
        let detail =
            format!("Added by a user, and not checked: {}", verification.user_objects.join(", "));
        print_check("user-objects", true, detail)?;
    }
    output.flush()
}
