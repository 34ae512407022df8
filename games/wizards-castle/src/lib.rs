//! Wizard's Castle.
