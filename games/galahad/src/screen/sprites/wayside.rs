//! The shrines, and the signs with what they show.

use super::{FLAME, GOLD, HALO, Legend, SCARLET, Sprite, WHITE, sprite};

const SHRINES: Legend = &[
    ('e', 0xe8e0c8),
    ('y', GOLD),
    ('R', 0xa81828),
    ('k', 0x101028),
    ('w', WHITE),
    ('E', 0x989080),
    ('o', 0xd88818),
    ('r', SCARLET),
    ('W', 0xd0dcf0),
    ('N', 0x583418),
    ('O', FLAME),
    ('Y', 0xfff4a8),
];
/// Dark, and with its candle lit.
pub const SHRINE: [Sprite; 2] = [
    sprite(
        SHRINES,
        "....y....\n\
         ...yyy...\n\
         ....y....\n\
         ...RRR...\n\
         .RRRRRRR.\n\
         RReeeeeRR\n\
         .ekkkkke.\n\
         .ekkkkke.\n\
         .ekkwkke.\n\
         .ekkwkke.\n\
         EeeeeeeeE",
        "........yo........\n\
         ......yyyyyo......\n\
         ........yo........\n\
         ........yo........\n\
         ........RR........\n\
         ......RRrrRR......\n\
         ....RRrrrrrrRR....\n\
         ..RRrrReeeeRrrRR..\n\
         RRrrReeeeeeeeRrrRR\n\
         RRReeeekkkkeeeERRR\n\
         ..eeekkkkkkkkeeE..\n\
         ..eekkkkkkkkkkeE..\n\
         ..eekkkkkkkkkkeE..\n\
         ..eekkkkkkkkkkeE..\n\
         ..eekkkkwWkkkkeE..\n\
         ..eekkkkwWkkkkeE..\n\
         ..eekkkkwWkkkkeE..\n\
         ..eekkkyyyokkkeE..\n\
         ..eeeeeeeeeeeeeE..\n\
         .eeeeeeeeeeeeeeeE.\n\
         eeeeeeeeeeeeeeeeeE\n\
         EEEEEEEEEEEEEEEEEE",
        "  +  \n /-\\ \n[ i ]\n[___]",
    ),
    sprite(
        SHRINES,
        "....y....\n\
         ...yyy...\n\
         ....y....\n\
         ...RRR...\n\
         .RRRRRRR.\n\
         RReeeeeRR\n\
         .eNNONNe.\n\
         .eNNYNNe.\n\
         .eNNwNNe.\n\
         .eNNwNNe.\n\
         EeeeeeeeE",
        "........yo........\n\
         ......yyyyyo......\n\
         ........yo........\n\
         ........yo........\n\
         ........RR........\n\
         ......RRrrRR......\n\
         ....RRrrrrrrRR....\n\
         ..RRrrReeeeRrrRR..\n\
         RRrrReeeeeeeeRrrRR\n\
         RRReeeeNNNNeeeERRR\n\
         ..eeeNNNNONNNeeE..\n\
         ..eeNNNNOONNNNeE..\n\
         ..eeNNNOYYONNNeE..\n\
         ..eeNNNNYYNNNNeE..\n\
         ..eeNNNNwWNNNNeE..\n\
         ..eeNNNNwWNNNNeE..\n\
         ..eeNNNNwWNNNNeE..\n\
         ..eeNNNyyyoNNNeE..\n\
         ..eeeeeeeeeeeeeE..\n\
         .eeeeeeeeeeeeeeeE.\n\
         eeeeeeeeeeeeeeeeeE\n\
         EEEEEEEEEEEEEEEEEE",
        "  +  \n /-\\ \n[ * ]\n[_i_]",
    ),
];

const WOOD: Legend = &[('n', 0xb07838), ('N', 0x583418)];
pub const BOARD: Sprite = sprite(
    WOOD,
    "nnnnnnnnnnn\n\
     nNNNNNNNNNn\n\
     nNNNNNNNNNn\n\
     nNNNNNNNNNn\n\
     nNNNNNNNNNn\n\
     nNNNNNNNNNn\n\
     nNNNNNNNNNn\n\
     nnnnnnnnnnn\n\
     .n.......n.\n\
     .n.......n.\n\
     .n.......n.",
    ".nnnnnnnnnnnnnnnnnnnn.\n\
     nnNNNNNNNNNNNNNNNNNNnn\n\
     nNNNNNNNNNNNNNNNNNNNNn\n\
     nNNNNNNNNNNNNNNNNNNNNn\n\
     nNNNNNNNNNNNNNNNNNNNNn\n\
     nNNNNNNNNNNNNNNNNNNNNn\n\
     nNNNNNNNNNNNNNNNNNNNNn\n\
     nNNNNNNNNNNNNNNNNNNNNn\n\
     nNNNNNNNNNNNNNNNNNNNNn\n\
     nNNNNNNNNNNNNNNNNNNNNn\n\
     nNNNNNNNNNNNNNNNNNNNNn\n\
     nNNNNNNNNNNNNNNNNNNNNn\n\
     nNNNNNNNNNNNNNNNNNNNNn\n\
     nNNNNNNNNNNNNNNNNNNNNn\n\
     nnNNNNNNNNNNNNNNNNNNnn\n\
     .nnnnnnnnnnnnnnnnnnnn.\n\
     ..nN..............nN..\n\
     ..nN..............nN..\n\
     ..nN..............nN..\n\
     ..nN..............nN..\n\
     ..nN..............nN..\n\
     ..nN..............nN..",
    "+---------+\n|         |\n|         |\n+---------+\n |       | ",
);

const ARROWS: Legend = &[('w', WHITE)];
pub const ARROW_NORTH: Sprite = sprite(
    ARROWS,
    "...w...\n\
     ..www..\n\
     .wwwww.\n\
     wwwwwww\n\
     ..www..\n\
     ..www..\n\
     ..www..",
    "......ww......\n\
     .....wwww.....\n\
     ....wwwwww....\n\
     ...wwwwwwww...\n\
     ..wwwwwwwwww..\n\
     .wwwwwwwwwwww.\n\
     wwwwwwwwwwwwww\n\
     ....wwwwww....\n\
     ....wwwwww....\n\
     ....wwwwww....\n\
     ....wwwwww....\n\
     ....wwwwww....\n\
     ....wwwwww....\n\
     ....wwwwww....",
    " ^ \n/|\\\n | ",
);
pub const ARROW_EAST: Sprite = sprite(
    ARROWS,
    "...w...\n\
     ...ww..\n\
     wwwwww.\n\
     wwwwwww\n\
     wwwwww.\n\
     ...ww..\n\
     ...w...",
    ".......w......\n\
     .......ww.....\n\
     .......www....\n\
     .......wwww...\n\
     wwwwwwwwwwww..\n\
     wwwwwwwwwwwww.\n\
     wwwwwwwwwwwwww\n\
     wwwwwwwwwwwwww\n\
     wwwwwwwwwwwww.\n\
     wwwwwwwwwwww..\n\
     .......wwww...\n\
     .......www....\n\
     .......ww.....\n\
     .......w......",
    "===>\n ",
);
pub const ARROW_SOUTH: Sprite = sprite(
    ARROWS,
    "..www..\n\
     ..www..\n\
     ..www..\n\
     wwwwwww\n\
     .wwwww.\n\
     ..www..\n\
     ...w...",
    "....wwwwww....\n\
     ....wwwwww....\n\
     ....wwwwww....\n\
     ....wwwwww....\n\
     ....wwwwww....\n\
     ....wwwwww....\n\
     ....wwwwww....\n\
     wwwwwwwwwwwwww\n\
     .wwwwwwwwwwww.\n\
     ..wwwwwwwwww..\n\
     ...wwwwwwww...\n\
     ....wwwwww....\n\
     .....wwww.....\n\
     ......ww......",
    " | \n\\|/\n v ",
);

const PORTALS: Legend = &[('p', 0xc050e8), ('P', 0x702898), ('c', HALO), ('w', WHITE)];
pub const PORTAL: Sprite = sprite(
    PORTALS,
    ".ppppp.\n\
     pPPPPPp\n\
     pPcccPp\n\
     pPcPcPp\n\
     pPcPPpp\n\
     pPcccc.\n\
     .pp....",
    "....pppppp....\n\
     ..ppPPPPPPpp..\n\
     .pPPccccccPPp.\n\
     .pPcPPPPPPcPp.\n\
     pPcPPwwwwPPcPp\n\
     pPcPwPPPPwPcPp\n\
     pPcPwPwwPwPcPp\n\
     pPcPwPwPPwPcPp\n\
     pPcPwPPwwPPcPp\n\
     pPcPPwPPPPcPPp\n\
     .pPcPPwcccPPp.\n\
     .pPPcPPPPPPpp.\n\
     ..ppPcccppp...\n\
     ....ppp.......",
    "{}{}\n{}{}",
);

const GOLDS: Legend = &[('y', GOLD), ('k', 0x101028), ('o', 0xd88818)];
pub const GOLD_DOOR: Sprite = sprite(
    GOLDS,
    ".yyy.\n\
     yyyyy\n\
     yyyyy\n\
     yyyky\n\
     yyyyy\n\
     yyyyy",
    "...yyyy...\n\
     .yyoyyoyy.\n\
     .yyoyyoyy.\n\
     yyyoyyoyyy\n\
     yyyoyyoyyy\n\
     yyyoyykkyy\n\
     yyyoyykkyy\n\
     yyyoyyokyy\n\
     yyyoyyokyy\n\
     yyyoyyoyyy\n\
     yyyoyyoyyy\n\
     oooooooooo",
    "[O|]\n[O|]",
);

const REDS: Legend = &[('q', 0xff5050), ('k', 0x101028), ('R', 0xa81828)];
pub const RED_DOOR: Sprite = sprite(
    REDS,
    ".qqq.\n\
     qqqqq\n\
     qqqqq\n\
     qqqkq\n\
     qqqqq\n\
     qqqqq",
    "...qqqq...\n\
     .qqRqqRqq.\n\
     .qqRqqRqq.\n\
     qqqRqqRqqq\n\
     qqqRqqRqqq\n\
     qqqRqqkkqq\n\
     qqqRqqkkqq\n\
     qqqRqqRkqq\n\
     qqqRqqRkqq\n\
     qqqRqqRqqq\n\
     qqqRqqRqqq\n\
     RRRRRRRRRR",
    "[#|]\n[#|]",
);

const BLUES: Legend = &[('u', 0x60b8ff), ('k', 0x101028), ('B', 0x2848b0)];
pub const BLUE_DOOR: Sprite = sprite(
    BLUES,
    ".uuu.\n\
     uuuuu\n\
     uuuuu\n\
     uuuku\n\
     uuuuu\n\
     uuuuu",
    "...uuuu...\n\
     .uuBuuBuu.\n\
     .uuBuuBuu.\n\
     uuuBuuBuuu\n\
     uuuBuuBuuu\n\
     uuuBuukkuu\n\
     uuuBuukkuu\n\
     uuuBuuBkuu\n\
     uuuBuuBkuu\n\
     uuuBuuBuuu\n\
     uuuBuuBuuu\n\
     BBBBBBBBBB",
    "[X|]\n[X|]",
);

const CHAPELS: Legend =
    &[('w', WHITE), ('y', GOLD), ('b', 0x4884ff), ('k', 0x101028), ('u', 0x60b8ff)];
pub const CHAPEL: Sprite = sprite(
    CHAPELS,
    "...y...\n\
     ...b...\n\
     .bbbbb.\n\
     bwwwwwb\n\
     .wwkww.\n\
     .wwkww.",
    "......yy......\n\
     .....yyyy.....\n\
     ......yy......\n\
     ......bb......\n\
     ....bbbbbb....\n\
     ..bbbbwwbbbb..\n\
     bbbbwwwwwwbbbb\n\
     ..wwwwwwwwww..\n\
     ..wuwwkkwwuw..\n\
     ..wuwkkkkwuw..\n\
     ..wwwkkkkwww..\n\
     ..wwwkkkkwww..",
    " /+\\ \n[_n_]",
);
