//! Galahad and the Holy Grail.
