//! Galahad, the knights errant and their arms.

use super::{GOLD, Legend, SCARLET, Sprite, WHITE, sprite};

const GALAHAD: Legend = &[
    ('w', WHITE),
    ('W', 0xd0dcf0),
    ('s', 0x98a8c8),
    ('k', 0x101028),
    ('r', SCARLET),
    ('S', 0x586890),
    ('y', GOLD),
    ('o', 0xd88818),
    ('R', 0xa81828),
];
pub const KNIGHT: [Sprite; 2] = [
    sprite(
        GALAHAD,
        "..Ws..\n\
         .WWWs.\n\
         .Wkkk.\n\
         .WWks.\n\
         wrwssW\n\
         rrrSs.\n\
         wrwsS.\n\
         .W.W..",
        ".....WWs....\n\
         ....WwWWs...\n\
         ...WwWWWWs..\n\
         ...Wkkkkkk..\n\
         ...WWWWkWs..\n\
         ...WWWWkWs..\n\
         ....SSSSS...\n\
         wwrrwwWWWWs.\n\
         wwrrwwWWsWWs\n\
         rrrrrrWWs.Ws\n\
         rrrrrryyo.ss\n\
         wwrrwwWsS...\n\
         .wrrwsSWs...\n\
         ..rrWs.Ws...\n\
         ....Ws.Ws...\n\
         ....WWsWWs..",
        " () \n[++]\n || ",
    ),
    sprite(
        GALAHAD,
        "..Ws..\n\
         .WWWs.\n\
         .Wkkk.\n\
         .WWks.\n\
         wrwssW\n\
         rrrSs.\n\
         wrwsS.\n\
         W...W.",
        ".....WWs....\n\
         ....WwWWs...\n\
         ...WwWWWWs..\n\
         ...Wkkkkkk..\n\
         ...WWWWkWs..\n\
         ...WWWWkWs..\n\
         ....SSSSS...\n\
         wwrrwwWWWWs.\n\
         wwrrwwWWsWWs\n\
         rrrrrrWWs.Ws\n\
         rrrrrryyo.ss\n\
         wwrrwwWsS...\n\
         .wrrwsSWs...\n\
         ..rrs...Ws..\n\
         ..Ws.....Ws.\n\
         ..WWs....WWs",
        " () \n[++]\n /\\ ",
    ),
];
pub const KNIGHT_FALLEN: Sprite = sprite(
    GALAHAD,
    ".....W......\n\
     .WWW.s.....W\n\
     WkWkWwrwsssW\n\
     WWkWsrrrs...\n\
     .sssRwrwssWW\n\
     RRRRRR......",
    "...........Ws...........\n\
     ..........Ws............\n\
     ..........Ws..........Ws\n\
     ..WWWWs...Ws..........Ws\n\
     .WkWkWWs.wwrrww......sWs\n\
     WWWkWWWWswwrrwwWWWWWWWWs\n\
     WWkWkWWWSrrrrrrsssssss..\n\
     WWWWWWWWSrrrrrrWs.......\n\
     .sWWWWWsSwwrrwwWWWWWs.Ws\n\
     ..sssssRRwwrrww.sssWWWWs\n\
     RRRRRRRRRRRrrRRR....sss.\n\
     ..RRRRRRRRR.............",
    "x[+]==",
);

const ERRANTS: Legend = &[
    ('b', 0x4884ff),
    ('y', GOLD),
    ('l', 0xa8d0ff),
    ('k', 0x101028),
    ('B', 0x2848b0),
    ('o', 0xd88818),
    ('r', SCARLET),
];
pub const ERRANT: [Sprite; 2] = [
    sprite(
        ERRANTS,
        "y....y\n\
         ybllby\n\
         .bkkk.\n\
         .bblb.\n\
         lbbbbl\n\
         lbbbb.\n\
         .BBBB.\n\
         .l..l.",
        ".y.......y..\n\
         .yo.llb.oy..\n\
         ..yllllby...\n\
         ...lllllb...\n\
         ...lkrkrk...\n\
         ...lllklb...\n\
         ....BBBB....\n\
         .llbbbbbbll.\n\
         llbblbbbbbll\n\
         lb.bbbbbB.lb\n\
         bb.yyyyyo.bb\n\
         ...bbbbbB...\n\
         ...bbB.bbB..\n\
         ...lb..lb...\n\
         ...lb..lb...\n\
         ...llb.llb..",
        " {} \n[EE]\n || ",
    ),
    sprite(
        ERRANTS,
        "y....y\n\
         ybllby\n\
         .bkkk.\n\
         .bblb.\n\
         lbbbbl\n\
         lbbbb.\n\
         .BBBB.\n\
         l....l",
        ".y.......y..\n\
         .yo.llb.oy..\n\
         ..yllllby...\n\
         ...lllllb...\n\
         ...lkrkrk...\n\
         ...lllklb...\n\
         ....BBBB....\n\
         .llbbbbbbll.\n\
         llbblbbbbbll\n\
         lb.bbbbbB.lb\n\
         bb.yyyyyo.bb\n\
         ...bbbbbB...\n\
         ...bbB.bbB..\n\
         ..lb....lb..\n\
         .lb......lb.\n\
         .llb.....llb",
        " {} \n[EE]\n /\\ ",
    ),
];

const SHIELDS: Legend = &[('y', GOLD), ('o', 0xd88818), ('Y', 0xfff4a8)];
pub const SHIELD: Sprite = sprite(
    SHIELDS,
    "yyo\n\
     yyo\n\
     yyo\n\
     .o.",
    "YYYooo\n\
     Yyyooo\n\
     Yyyooo\n\
     yyyooo\n\
     oooyyo\n\
     oooyyo\n\
     .ooyo.\n\
     ..oo..",
    ")\n)",
);

const BLADES: Legend = &[
    ('w', WHITE),
    ('y', GOLD),
    ('n', 0xb07838),
    ('N', 0x583418),
    ('s', 0x98a8c8),
    ('o', 0xd88818),
];
pub const BLADE_LEVEL: Sprite = sprite(
    BLADES,
    "y.....\n\
     ywwwww\n\
     y.....",
    "............\n\
     .y..........\n\
     nywwwwwwwww.\n\
     Nysssssssssw\n\
     .o..........\n\
     ............",
    "+====",
);
pub const BLADE_RAISED: Sprite = sprite(
    BLADES,
    ".w.\n\
     .w.\n\
     .w.\n\
     .w.\n\
     yyy\n\
     .n.",
    "..w...\n\
     ..ws..\n\
     ..ws..\n\
     ..ws..\n\
     ..ws..\n\
     ..ws..\n\
     ..ws..\n\
     ..ws..\n\
     yyyyyo\n\
     ..nN..\n\
     ..nN..\n\
     ..yo..",
    "|\n|\n+",
);
pub const BLADE_DRAWN_BACK: Sprite = sprite(
    BLADES,
    "w....\n\
     .w...\n\
     ..w.y\n\
     ...y.\n\
     ..y.n",
    "ww........\n\
     sww.......\n\
     .sww......\n\
     ..sww.....\n\
     ...sww..y.\n\
     ....swwy..\n\
     .....sy...\n\
     .....y.n..\n\
     ....o...n.\n\
     .........y",
    "\\  \n \\ \n  +",
);
pub const BLADE_LOWERED: Sprite = sprite(
    BLADES,
    ".y..\n\
     yw..\n\
     ..w.\n\
     ...w",
    "n..y....\n\
     .ny.....\n\
     .yww....\n\
     o.sww...\n\
     ...sww..\n\
     ....sww.\n\
     .....sww\n\
     ......sw",
    "\\",
);
