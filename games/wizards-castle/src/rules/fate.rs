//! Where the rules get their dice and send their news.

use super::{Named, News, Place, Shape};

/// All that the rules need of the world. In play it is the launcher's host; the tests load its dice.
pub trait Fate {
    /// One die that decides something: a number from 1 to `sides`.
    fn roll(&mut self, sides: u32) -> u32;

    /// One die that only adds colour, from a stream of its own.
    fn flourish(&mut self, sides: u32) -> u32;

    /// Takes in something that the player notices.
    fn hear(&mut self, news: News);
}

impl dyn Fate + '_ {
    pub fn tell(&mut self, news: impl Into<News>) {
        self.hear(news.into());
    }

    /// A die small enough to be compared with an attribute.
    pub fn d(&mut self, sides: u8) -> u8 {
        self.roll(sides.into()) as u8
    }

    /// The sum of several dice.
    pub fn dice(&mut self, count: u8, sides: u8) -> u8 {
        (0..count).map(|_| self.d(sides)).sum()
    }

    /// One of `things`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, things: &[T]) -> T {
        things[self.roll(things.len() as u32) as usize - 1]
    }

    /// Any member of a set, for colour only.
    pub fn any<T: Named>(&mut self) -> T {
        T::ALL[self.flourish(T::ALL.len() as u32) as usize - 1]
    }

    /// Any room of a castle.
    pub fn place(&mut self, shape: Shape) -> Place {
        Place::wrapped(self.d(shape.side), self.d(shape.side), self.d(shape.levels))
    }
}
