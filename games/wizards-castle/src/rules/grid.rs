//! One value for each room, saved as a letter a room.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Place, SIDE};

const ROW: usize = SIDE as usize;
const LEVEL: usize = ROW * ROW;
pub const ROOMS: usize = LEVEL * ROW;

/// Something that a save writes as one ASCII character.
pub trait Coded: Copy {
    fn code(self) -> u8;
    fn decode(code: u8) -> Option<Self>;
}

/// Saved as eight strings, one a level, each of eight rows with a space between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T>([T; ROOMS]);

impl<T: Copy> Grid<T> {
    pub fn filled(value: T) -> Self {
        Self([value; ROOMS])
    }

    /// The values in the order of [`Place::index`].
    pub fn values(&self) -> &[T; ROOMS] {
        &self.0
    }
}

impl<T> Index<Place> for Grid<T> {
    type Output = T;

    fn index(&self, place: Place) -> &T {
        &self.0[place.index()]
    }
}

impl<T> IndexMut<Place> for Grid<T> {
    fn index_mut(&mut self, place: Place) -> &mut T {
        &mut self.0[place.index()]
    }
}

impl<T: Coded> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.0.chunks(LEVEL).map(Level))
    }
}

struct Level<'a, T>(&'a [T]);

impl<T: Coded> Serialize for Level<'_, T> {
    /// This runs after every move, so the text is built on the stack.
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut text = [b' '; LEVEL + ROW - 1];
        for (room, value) in self.0.iter().enumerate() {
            text[room + room / ROW] = value.code();
        }
        to.serialize_str(str::from_utf8(&text).map_err(serde::ser::Error::custom)?)
    }
}

impl<'de, T: Coded> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let levels = <[String; ROW]>::deserialize(from)?;
        if !levels.iter().all(|level| level.split(' ').map(str::len).eq([ROW; ROW])) {
            return Err(D::Error::custom("a level is not eight rows of eight rooms"));
        }
        let codes = levels.iter().flat_map(|level| level.bytes()).filter(|&code| code != b' ');
        let values: Option<Vec<T>> = codes.map(T::decode).collect();
        let values = values.and_then(|values| values.try_into().ok());
        values.map(Self).ok_or_else(|| D::Error::custom("a room has an unknown letter"))
    }
}
