//! The program itself. The sites that it writes are tested in a browser, by `web/tests`.

use std::{error::Error, process::Command};

#[test]
fn a_build_that_fails_writes_no_site() -> Result<(), Box<dyn Error>> {
    let out = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("no-site");
    let mut site = Command::new(env!("CARGO_BIN_EXE_diskette-site"));
    // Outside any workspace, cargo fails at once.
    site.current_dir(std::env::temp_dir()).args(["web", "--package", "nothing", "--out"]).arg(&out);
    let ran = site.output()?;
    assert!(!ran.status.success() && !out.exists());
    assert!(String::from_utf8(ran.stderr)?.contains("the build failed"));
    Ok(())
}
