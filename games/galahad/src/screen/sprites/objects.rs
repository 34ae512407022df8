//! What he can take.

use super::{FLAME, GOLD, HALO, Legend, SCARLET, Sprite, WHITE, sprite};

const SWORDS: Legend = &[
    ('W', 0xd0dcf0),
    ('y', GOLD),
    ('o', 0xd88818),
    ('n', 0xb07838),
    ('w', WHITE),
    ('N', 0x583418),
    ('s', 0x98a8c8),
];
pub const SWORD: Sprite = sprite(
    SWORDS,
    "..y......\n\
     ..y......\n\
     onyWWWWWw\n\
     ..y......\n\
     ..y......",
    "..................\n\
     ....yy............\n\
     ....yo............\n\
     ....yo............\n\
     yonnyowwwwwwwwwww.\n\
     ooNNyossssssssssWw\n\
     ....yo............\n\
     ....yo............\n\
     ....oo............\n\
     ..................",
    "-|===",
);

const WEDGES: Legend = &[('O', FLAME), ('o', 0xd88818), ('Y', 0xfff4a8)];
pub const WEDGE: Sprite = sprite(
    WEDGES,
    "OO.......\n\
     OOOO.....\n\
     OOOOOO...\n\
     OOOOOOOO.\n\
     ooooooooo",
    "YY................\n\
     OOYY..............\n\
     OOOOYY............\n\
     OOOOOOYY..........\n\
     OOOOOOOOYY........\n\
     OOOOOOOOOOYY......\n\
     OOOOOOOOOOOOYY....\n\
     OOOOOOOOOOOOOOYY..\n\
     OOOOOOOOOOOOOOOOYY\n\
     oooooooooooooooooo",
    "|>>>",
);

const JEWELS: Legend = &[
    ('c', HALO),
    ('y', GOLD),
    ('o', 0xd88818),
    ('w', WHITE),
    ('C', 0x20a8b8),
    ('Y', 0xfff4a8),
    ('r', SCARLET),
];
pub const RING: Sprite = sprite(
    JEWELS,
    "..c..\n\
     .yyy.\n\
     y...y\n\
     y...o\n\
     y...o\n\
     .ooo.",
    "...cwcc...\n\
     ...cccC...\n\
     ....cC....\n\
     ...yyyy...\n\
     .yyY..yyo.\n\
     .yY....yo.\n\
     yY......yo\n\
     yy......yo\n\
     yy......oo\n\
     .yo....oo.\n\
     .yoo..ooo.\n\
     ...oooo...",
    "(o)",
);
pub const RELIC: Sprite = sprite(
    JEWELS,
    "..ccc..\n\
     c..c..c\n\
     cccwccc\n\
     c..c..c\n\
     ...c...\n\
     ...c...\n\
     ..ccc..",
    "....cccccc....\n\
     .....cccC.....\n\
     c.....cC.....c\n\
     cc....cC....cC\n\
     ccccccwwcccccC\n\
     cCCCCCwrCCCCCC\n\
     cC....cC....CC\n\
     C.....cC.....C\n\
     ......cC......\n\
     ......cC......\n\
     ......cC......\n\
     ......cC......\n\
     .....cccC.....\n\
     ....cCCCCC....",
    "-+-\n | ",
);
/// Over his head, for as long as he has a relic.
pub const RELIC_WORN: Sprite = sprite(
    JEWELS,
    ".cccc.\n\
     c....c\n\
     .cccc.",
    "............\n\
     ...cccccc...\n\
     .cc......cc.\n\
     .cc......cc.\n\
     ...cccccc...\n\
     ............",
    "__",
);

const GRENADES: Legend = &[
    ('y', GOLD),
    ('O', FLAME),
    ('n', 0xb07838),
    ('s', 0x98a8c8),
    ('w', WHITE),
    ('S', 0x586890),
    ('Y', 0xfff4a8),
    ('r', SCARLET),
    ('R', 0xa81828),
];
pub const GRENADE: [Sprite; 2] = [
    sprite(
        GRENADES,
        "....O.\n\
         ...n..\n\
         .sss..\n\
         swssS.\n\
         sssSS.\n\
         .SSS..",
        ".........O.O\n\
         ........nYO.\n\
         .......n.O.O\n\
         ....yyyy....\n\
         ...ssyyss...\n\
         ..swwssssS..\n\
         .swssyysssS.\n\
         .sssyyyysSS.\n\
         .ssssyyssSS.\n\
         .ssssyysSSS.\n\
         ..sssssSSS..\n\
         ...SSSSSS...",
        " + \n(G)",
    ),
    sprite(
        GRENADES,
        "....Y.\n\
         ...n..\n\
         .rrr..\n\
         rwrrR.\n\
         rrrRR.\n\
         .RRR..",
        ".........Y.Y\n\
         ........nYY.\n\
         .......n.Y.Y\n\
         ....yyyy....\n\
         ...rryyrr...\n\
         ..rwwrrrrR..\n\
         .rwrryyrrrR.\n\
         .rrryyyyrRR.\n\
         .rrrryyrrRR.\n\
         .rrrryyrRRR.\n\
         ..rrrrrRRR..\n\
         ...RRRRRR...",
        " * \n(!)",
    ),
];

const GRAILS: Legend =
    &[('y', GOLD), ('w', WHITE), ('o', 0xd88818), ('r', SCARLET), ('Y', 0xfff4a8), ('R', 0xa81828)];
pub const GRAIL: [Sprite; 2] = [
    sprite(
        GRAILS,
        "yywyyyo\n\
         yyyryyo\n\
         .yyyyo.\n\
         ...y...\n\
         ...y...\n\
         .yyyoo.",
        ".YYYYYYYYYYYy.\n\
         .yooooooooooo.\n\
         .ywYyyyyyyyoo.\n\
         .ywYyyrryyyoo.\n\
         ..wYyyrRyyoo..\n\
         ...Yyyyyyoo...\n\
         ....yyyyoo....\n\
         ......yo......\n\
         .....Yyyo.....\n\
         ......yo......\n\
         ....Yyyyoo....\n\
         ..YYyyyyyooo..",
        "\\___/\n _|_ ",
    ),
    sprite(
        GRAILS,
        "yyyywyo\n\
         yyyryyo\n\
         .yyyyo.\n\
         ...y...\n\
         ...y...\n\
         .yyyoo.",
        ".YYYYYYYYYYYy.\n\
         .yooooooooooo.\n\
         wywYyywyyyyoow\n\
         .ywYyyrryyyoo.\n\
         ..wYyyrRyyoo..\n\
         ...Yyyyyyoo...\n\
         ....yyyyoo....\n\
         ......yo......\n\
         .....Yyyo.....\n\
         ......yo......\n\
         ....Yyyyoo....\n\
         ..YYyyyyyooo..",
        "\\_*_/\n _|_ ",
    ),
];

const GOLDS: Legend = &[('y', GOLD), ('o', 0xd88818)];
pub const GOLD_KEY: Sprite = sprite(
    GOLDS,
    ".yy......\n\
     y..yyyyyy\n\
     y..y..y.y\n\
     .yy...y.y",
    "..yyyy............\n\
     .yyyyyy...........\n\
     yyo..yyy..........\n\
     yy....yyyyyyyyyyyy\n\
     yy....yoooooyyooyy\n\
     yyy..yyo....yy..yy\n\
     .yyyyoo.....yyy.yy\n\
     ..oooo......ooo.oo",
    "O--m",
);

const REDS: Legend = &[('q', 0xff5050), ('R', 0xa81828)];
pub const RED_KEY: Sprite = sprite(
    REDS,
    "qqqq.....\n\
     q..qqqqqq\n\
     q..q..q.q\n\
     qqqq..q.q",
    "qqqqqqqq..........\n\
     qqRRRRqq..........\n\
     qq....qq..........\n\
     qq....qqqqqqqqqqqq\n\
     qq....qRRRRRqqRRqq\n\
     qq....qR....qq..qq\n\
     qqqqqqqR....qqq.qq\n\
     RRRRRRRR....RRR.RR",
    "#--m",
);

const BLUES: Legend = &[('u', 0x60b8ff), ('B', 0x2848b0)];
pub const BLUE_KEY: Sprite = sprite(
    BLUES,
    "u...u....\n\
     .uuu.....\n\
     .u.uuuuuu\n\
     .uuu..u.u\n\
     u...u.u.u",
    "uu......uu........\n\
     uuu....uuu........\n\
     .uuuuuuuu.........\n\
     ..uuBBuu..........\n\
     ..u....uuuuuuuuuuu\n\
     ..u....uBBBBuuBBuu\n\
     ..uu..uu....uu..uu\n\
     .uuuuuuuu...uuu.uu\n\
     uuB....BuB..BBB.BB\n\
     BB......BB........",
    "X--m",
);
