//! Rune-Caster.
