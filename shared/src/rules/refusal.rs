//! The one error that games deal in.

/// Why something was not done, in words for the player. A refused move changes nothing.
///
/// ```
/// # use diskette_shared::Refusal;
/// let why: Refusal = "There are no stairs here.".into();
/// assert_eq!(why.to_string(), "There are no stairs here.");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

impl From<&str> for Refusal {
    fn from(why: &str) -> Self {
        Self(crate::text::clean(why))
    }
}

impl From<String> for Refusal {
    fn from(why: String) -> Self {
        why.as_str().into()
    }
}
