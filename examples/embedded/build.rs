//! Builds and packs the small file, as `onside build --small` and `onside pack` would. You can
//! instead run those once, and keep the `.zst` with your source.

use std::path::PathBuf;

use onside::build::{Options, build, pack};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let folder = PathBuf::from(std::env::var_os("OUT_DIR").ok_or("Cargo sets OUT_DIR")?);
    let (path, mut options) = (folder.join("small.sqlite"), Options::default());
    options.small = true;
    build(&path, options, |_| ())?;
    pack(&path, &folder)?;
    Ok(())
}
