//! The files that a player names by their paths.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::{MAIN_SEPARATOR, Path, PathBuf, is_separator},
    sync::Arc,
};

use diskette_saves::{Error, FileStorage, Storage, replace_file};
use diskette_shared::{Import, text};

use crate::{environment::Paths, failure::Failure};

#[derive(Debug)]
pub struct FileSystem;

fn cannot(doing: &'static str, path: &Path, cause: io::Error) -> Failure {
    Error::Io { doing, path: path.display().to_string(), cause }.into()
}

/// A file's bytes, or none if it has more than `limit`.
fn read_at_most(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    if length > limit {
        return Ok(None);
    }
    // A pipe has no length, so the reading is bounded too.
    let mut bytes = Vec::with_capacity(length as usize + 1);
    file.take(limit + 1).read_to_end(&mut bytes)?;
    Ok(if bytes.len() as u64 > limit { None } else { Some(bytes) })
}

impl Paths for FileSystem {
    fn expand(&self, typed: &str) -> PathBuf {
        match (typed.strip_prefix('~'), std::env::home_dir()) {
            (Some(""), Some(home)) => home,
            (Some(rest), Some(home)) if rest.starts_with(is_separator) => {
                home.join(rest.trim_start_matches(is_separator))
            }
            _ => PathBuf::from(typed),
        }
    }

    fn working_folder(&self) -> PathBuf {
        std::env::current_dir().unwrap_or_default()
    }

    fn folder(&self, path: &Path) -> Option<PathBuf> {
        if path.is_dir() { std::path::absolute(path).ok() } else { None }
    }

    fn names_in(&self, folder: &Path) -> Vec<String> {
        let mut names = Vec::new();
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let Ok(mut name) = entry.file_name().into_string() else { continue };
            if entry.path().is_dir() {
                name.push(MAIN_SEPARATOR);
            }
            names.push(name);
        }
        names
    }

    fn is_file(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn read(&self, path: &Path, megabytes: u64) -> Result<Import, Failure> {
        let bytes =
            read_at_most(path, megabytes << 20).map_err(|cause| cannot("read", path, cause))?;
        let bytes =
            bytes.ok_or_else(|| Error::TooLarge { path: path.display().to_string(), megabytes })?;
        Ok(Import::new(&path.file_name().unwrap_or_default().to_string_lossy(), bytes))
    }

    fn write(&self, path: &Path, contents: &[u8]) -> Result<(), Failure> {
        // A pipe or a device is written to, and never replaced.
        let is_special = path.exists() && !path.is_file();
        let written =
            if is_special { fs::write(path, contents) } else { replace_file(path, contents) };
        written.map_err(|cause| cannot("write", path, cause))
    }

    fn write_new(&self, name: &str, contents: &[u8]) -> Result<String, Failure> {
        text::check_name(name)?;
        let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
        let mut path = name.to_owned();
        let mut number = 1;
        loop {
            match File::create_new(&path).and_then(|mut file| file.write_all(contents)) {
                Ok(()) => return Ok(path),
                Err(cause) if cause.kind() == ErrorKind::AlreadyExists => number += 1,
                Err(cause) => return Err(cannot("write", Path::new(&path), cause)),
            }
            path = format!("{stem}-{number}{extension}");
        }
    }

    fn storage(&self, folder: &Path) -> Arc<dyn Storage> {
        Arc::new(FileStorage::at(folder))
    }
}
