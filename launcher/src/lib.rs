//! The Diskette launcher.
