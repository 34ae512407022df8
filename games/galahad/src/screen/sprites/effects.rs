//! Fire, sparks and light, which need no finer drawing.

use super::{FLAME, GOLD, HALO, Legend, SCARLET, Sprite, WHITE, effect};

const FIRES: Legend = &[('o', FLAME), ('y', 0xfff070), ('r', SCARLET), ('w', WHITE)];
pub const EMBER: [Sprite; 2] =
    [effect(".o.\noyo\n.o.", FIRES, "*"), effect("ryr\nywy\nryr", FIRES, "**")];
pub const JET: [Sprite; 2] = [
    effect(
        ".....r.roor.r.\n.oooyyyoyyooor\nwwyyyyoyoyoor.\n...r.oooro.r.r",
        FIRES,
        "   ~*~*~*~*~*~\n=*~*~*~*~*~*~*",
    ),
    effect(
        "....r.orro.r.r\n.ooyyyoyoyoor.\nwwwyyyyyyoooor\n....roo.oor.r.",
        FIRES,
        "   *~*~*~*~*~*\n=~*~*~*~*~*~*~",
    ),
];

const HALOES: Legend = &[('c', HALO)];
pub const AURA: [Sprite; 2] = [
    effect(
        "...c.c....\n.c.....c..\n.........c\nc.........\n.........c\nc.........\n.........c\nc.........\n..c.....c.\n....c.c...",
        HALOES,
        "  . .   \n.      .\n        \n.      .\n   . .  ",
    ),
    effect(
        "....c.c...\n..c.....c.\nc.........\n.........c\nc.........\n.........c\nc.........\n.........c\n.c.....c..\n...c.c....",
        HALOES,
        "   . .  \n        \n.      .\n        \n  . .   ",
    ),
];

const SPARKS: Legend = &[('w', WHITE), ('y', GOLD)];
pub const SPARK: [Sprite; 2] = [
    effect(".y.\nywy\n.y.", SPARKS, "*"),
    effect("y...y\n.....\n.....\n.....\ny...y", SPARKS, "\\ /\n/ \\"),
];
pub const SHARD: Sprite = effect(".oy\nowy\nyo.", FIRES, "**");
