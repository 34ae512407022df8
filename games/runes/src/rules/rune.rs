//! The 25 runes, as `data/runes.toml` describes them.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::Lie;

/// Read on first use, so that the menu starts no slower for it.
static LORE: LazyLock<Vec<Lore>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        rune: Vec<Lore>,
    }
    let file: File = toml::from_str(include_str!("../../data/runes.toml"))
        .expect("the runes are built in, and the tests read them");
    file.rune
});

/// One of the 25. It is saved by name, and an unknown name does not load, so every `Rune` is real.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub struct Rune(usize);

/// All that is known of a rune, and all that we have made up.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lore {
    pub id: String,
    /// The English title.
    pub title: String,
    /// The title as a sentence has it: "the Yew", but "Ice".
    pub called: String,
    /// The name that scholars have reconstructed.
    pub name: Option<String>,
    pub old_norse: Option<String>,
    pub old_english: Option<String>,
    pub sound: Option<String>,
    pub keywords: String,
    pub history: String,
    pub paths: Vec<Vec<(i8, i8)>>,
    upright: Meaning,
    sideways: Option<Meaning>,
    reversed: Option<Meaning>,
}

/// What a rune says when it lies one way.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Meaning {
    pub omen: Omen,
    pub refrain: String,
    pub sense: String,
    pub counsel: String,
}

/// Whether a meaning is welcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Omen {
    Fair,
    Doubtful,
    Hard,
}

/// A group of eight runes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aett {
    Freyr,
    Hagal,
    Tyr,
}

impl Rune {
    pub const COUNT: usize = 25;
    pub const BLANK: Self = Self(24);

    /// The whole bag, in the traditional order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// The rune with this number, any of its names or its title, in either case.
    pub fn find(word: &str) -> Option<Self> {
        let word = word.to_lowercase();
        Self::all().find(|rune| {
            let Lore { id, title, called, name, old_norse, old_english, .. } = rune.lore();
            let old = [name, old_norse, old_english].into_iter().flatten();
            let old = old.flat_map(|names| names.split(" or ").flat_map(|name| name.split(", ")));
            let mut names = old.chain([id, title, called].map(String::as_str));
            word.parse() == Ok(rune.number())
                || names.any(|name| name.trim_matches('*').to_lowercase() == word.trim_matches('*'))
        })
    }

    /// Its place in the traditional order, from 1.
    pub fn number(self) -> usize {
        self.0 + 1
    }

    pub fn lore(self) -> &'static Lore {
        &LORE[self.0]
    }

    /// The blank belongs to none.
    pub fn aett(self) -> Option<Aett> {
        [Aett::Freyr, Aett::Hagal, Aett::Tyr].get(self.0 / 8).copied()
    }

    /// How a fall is read: a lie for which the rune has no meaning counts as upright.
    pub fn counts_as(self, lie: Lie) -> Lie {
        if self.own_meaning(lie).is_some() { lie } else { Lie::Upright }
    }

    pub fn meaning(self, lie: Lie) -> &'static Meaning {
        self.own_meaning(lie).unwrap_or(&self.lore().upright)
    }

    /// Each meaning that it has: three, two or, for the blank, one.
    pub fn meanings(self) -> impl Iterator<Item = (Lie, &'static Meaning)> {
        Lie::ALL.into_iter().filter_map(move |lie| Some((lie, self.own_meaning(lie)?)))
    }

    fn own_meaning(self, lie: Lie) -> Option<&'static Meaning> {
        let lore = self.lore();
        match lie {
            Lie::Upright => Some(&lore.upright),
            Lie::Sideways => lore.sideways.as_ref(),
            Lie::Reversed => lore.reversed.as_ref(),
        }
    }
}

impl From<Rune> for &str {
    fn from(rune: Rune) -> Self {
        &rune.lore().id
    }
}

impl TryFrom<String> for Rune {
    type Error = &'static str;

    fn try_from(id: String) -> Result<Self, Self::Error> {
        Self::all().find(|rune| rune.lore().id == id).ok_or("there is no such rune")
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn strokes(rune: Rune, turn: i8) -> BTreeSet<BTreeSet<(i8, i8)>> {
        let pairs = rune.lore().paths.iter().flat_map(|path| path.windows(2));
        pairs.map(|pair| pair.iter().map(|&(x, y)| (x * turn, y * turn)).collect()).collect()
    }

    #[test]
    fn there_are_sixty_four_meanings_and_no_two_alike() {
        assert_eq!(LORE.len(), Rune::COUNT);
        let meanings: Vec<_> = Rune::all().flat_map(Rune::meanings).map(|(_, it)| it).collect();
        assert_eq!(meanings.len(), 64);
        let parts = meanings.iter().flat_map(|it| [&it.refrain, &it.sense, &it.counsel]);
        assert_eq!(parts.collect::<BTreeSet<_>>().len(), 3 * 64);
    }

    #[test]
    fn just_the_runes_that_look_the_same_upside_down_are_never_reversed() {
        for rune in Rune::all() {
            let never_reversed = rune.counts_as(Lie::Reversed) == Lie::Upright;
            assert_eq!(strokes(rune, 1) == strokes(rune, -1), never_reversed, "{:?}", rune.lore());
        }
    }

    #[test]
    fn a_rune_has_at_most_seven_strokes_and_fits_its_stone() {
        for rune in Rune::all() {
            let strokes = strokes(rune, 1);
            assert_eq!(strokes.is_empty(), rune == Rune::BLANK);
            assert!(strokes.len() <= 7);
            assert!(strokes.iter().flatten().all(|(x, y)| x * x + y * y <= 25));
        }
    }

    #[test]
    fn sixteen_runes_have_an_old_norse_name() {
        assert_eq!(LORE.iter().filter(|lore| lore.old_norse.is_some()).count(), 16);
        assert_eq!(LORE.iter().filter(|lore| lore.name.is_some()).count(), 24);
    }

    #[test]
    fn a_rune_is_found_by_any_of_its_names() {
        for word in ["6", "torch", "The Torch", "kenaz", "*kaunan", "KAUN"] {
            assert_eq!(Rune::find(word), Some(Rune(5)), "{word}");
        }
        assert_eq!([Rune::find("0"), Rune::find("26"), Rune::find("or")], [None; 3]);
    }
}
