//! The marks that warn him.

use super::{GOLD, Legend, Sprite, sprite};

const WARNINGS: Legend = &[('y', GOLD), ('k', 0x101028), ('o', 0xd88818)];
/// Near something that is about to strike, or at the edge by which it is about to come.
pub const WARNING: Sprite = sprite(
    WARNINGS,
    "...y...\n\
     ..yky..\n\
     ..yky..\n\
     .yykyy.\n\
     .yyyyy.\n\
     yyykyyy\n\
     yyyyyyy",
    "......yy......\n\
     .....yyyy.....\n\
     .....yyyy.....\n\
     ....yykkyy....\n\
     ....yykkyy....\n\
     ...yyykkyyy...\n\
     ...yyykkyyy...\n\
     ..yyyykkyyyy..\n\
     ..yyyykkyyyy..\n\
     .yyyyyyyyyyyy.\n\
     .yyyyykkyyyyy.\n\
     yyyyyykkyyyyyy\n\
     yyyyyyyyyyyyyy\n\
     .oooooooooooo.",
    "/!\\\n ",
);

const BUBBLES: Legend = &[('l', 0xa8d0ff), ('k', 0x101028)];
/// Over the knight, when he has halted at a brink or tried the wrong key.
pub const DOUBT: Sprite = sprite(
    BUBBLES,
    ".lll.\n\
     lkkkl\n\
     lllkl\n\
     llkll\n\
     lllll\n\
     llkll\n\
     .lll.\n\
     .l...",
    "..llllll..\n\
     .llkkkkll.\n\
     llkkllkkll\n\
     llllllkkll\n\
     lllllkklll\n\
     llllkkllll\n\
     llllkkllll\n\
     llllllllll\n\
     llllkkllll\n\
     llllkkllll\n\
     .llllllll.\n\
     ..llllll..\n\
     ..lll.....\n\
     ..ll......\n\
     ..l.......\n\
     ..........",
    "(?)\n ",
);
