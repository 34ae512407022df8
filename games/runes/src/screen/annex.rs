//! The book and the journal, which open over the table and the lobby alike.

use diskette_shared::{Canvas, Event, Keys, Ui};

use super::{book::Book, journal::Journal};
use crate::rules::Rune;

pub enum Annex {
    Closed,
    Book(Book),
    Journal(Box<Journal>),
}

impl Annex {
    /// The book, open at this rune or else at the first.
    pub fn book(rune: Option<Rune>) -> Self {
        Self::Book(Book::at(rune))
    }

    pub fn journal(ui: &mut Ui) -> Self {
        Self::Journal(Box::new(Journal::open(ui)))
    }

    pub fn is_open(&self) -> bool {
        !matches!(self, Self::Closed)
    }

    pub fn keys(&self, keys: &mut Keys) {
        match self {
            Self::Closed => {}
            Self::Book(book) => book.keys(keys.overlay()),
            Self::Journal(journal) => journal.keys(keys.overlay()),
        }
    }

    pub fn handle(&mut self, event: &Event, ui: &mut Ui) {
        match self {
            Self::Journal(journal) if journal.has_page_open() => journal.handle(event, ui),
            _ if *event == Event::Escape => *self = Self::Closed,
            Self::Closed => {}
            Self::Book(book) => book.handle(event),
            Self::Journal(journal) => journal.handle(event, ui),
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        match self {
            Self::Closed => {}
            Self::Book(book) => book.draw(canvas),
            Self::Journal(journal) => journal.draw(canvas),
        }
    }
}
