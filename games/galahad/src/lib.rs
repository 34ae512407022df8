//! Galahad and the Holy Grail.

// The `map` example paints the whole land with these.
#[doc(hidden)]
pub mod land;
#[doc(hidden)]
pub mod scenery;
