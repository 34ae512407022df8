//! Small sets of things that have one name in moves, in saves and in `state`.

/// Declares an enum whose variants are each spelled one way everywhere.
macro_rules! named {
    ($(#[$about:meta])* $set:ident { $($(#[$note:meta])* $member:ident = $name:literal),+ $(,)? }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub enum $set {
            $($(#[$note])* #[serde(rename = $name)] $member),+
        }

        impl $crate::rules::Named for $set {
            const ALL: &'static [Self] = &[$(Self::$member),+];

            fn name(self) -> &'static str {
                match self {
                    $(Self::$member => $name),+
                }
            }
        }

        impl std::fmt::Display for $set {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                out.write_str($crate::rules::Named::name(*self))
            }
        }
    };
}
pub(super) use named;

/// A member of a set declared with `named!`.
pub trait Named: Copy + 'static {
    /// Every member, in the order in which dice count them.
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    fn named(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|member| member.name() == word)
    }
}
