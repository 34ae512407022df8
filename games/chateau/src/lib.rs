//! Chateau Gaillard.
