//! The monsters, and what is left of the slain.

use super::{GOLD, Legend, SCARLET, Sprite, WHITE, sprite};

const DRAGONS: Legend = &[
    ('g', 0x48e858),
    ('p', 0xc050e8),
    ('y', GOLD),
    ('r', SCARLET),
    ('G', 0x189040),
    ('P', 0x702898),
    ('Y', 0xfff4a8),
    ('k', 0x101028),
    ('w', WHITE),
    ('R', 0xa81828),
];
pub const DRAGON: [Sprite; 2] = [
    sprite(
        DRAGONS,
        "..p....y....\n\
         ..pp....gg..\n\
         ..ppp...grgg\n\
         ...ppp..gggg\n\
         g...pp.gg...\n\
         g..gggggy...\n\
         .gggggyy....\n\
         ...G..G.....\n\
         ...GG.GG....",
        "...P.........Y..Y.......\n\
         ...PPP........Y.Yg......\n\
         ..PppPPP......Gggggg....\n\
         ..PppPppP.....ggYkgggggg\n\
         .PpppPpppP...Ggggggggggk\n\
         .PppPppppP....ggggkwkwk.\n\
         .P.pPpppPpP..Ggggggggg..\n\
         ....P.ppPpP...gggY......\n\
         .g.....Pppp...gggY......\n\
         ggg..G.GPPGG.ggggY......\n\
         .g..gggggggggggggY......\n\
         .g.gggggggggggggYY......\n\
         .ggggGggggggggYYY.......\n\
         ..ggGGgggYYYYYYG........\n\
         .....Gggg....Ggg........\n\
         ......Ggg.....Gg........\n\
         ......Gg......Gg........\n\
         ......Gggww...Gggww.....",
        "  \\\\    ,,  \n   \\\\\\  (o==\n\\  /DDDD/   \n \\DDDDD/    \n   L  L     ",
    ),
    sprite(
        DRAGONS,
        ".......y....\n\
         ........gg..\n\
         ........grgg\n\
         ........gggg\n\
         ....pp.gg...\n\
         g.ppppggy...\n\
         gpppggyy....\n\
         .ppG..G.....\n\
         .p.GG.GG....",
        ".............Y..Y.......\n\
         ..............Y.Yg......\n\
         ..............Gggggg....\n\
         ..............ggYkgggggg\n\
         .....PPP.....Ggggggggggk\n\
         ...PPpppPP....ggggkwkwk.\n\
         ..PppPppppP..Ggggggggg..\n\
         .PpppPpppPpP..gggY......\n\
         .Pp.pPp.pPpp..gggY......\n\
         ggg..G.GPPGG.ggggY......\n\
         .g..gggggggggggggY......\n\
         .g.gggggggggggggYY......\n\
         .ggggGggggggggYYY.......\n\
         ..ggGGgggYYYYYYG........\n\
         .....Gggg....Ggg........\n\
         ......Ggg.....Gg........\n\
         ......Gg......Gg........\n\
         ......Gggww...Gggww.....",
        "        ,,  \n        (o==\n   /DDDD/   \n\\///DDD/    \n / L  L     ",
    ),
];
pub const DRAGON_GAPING: Sprite = sprite(
    DRAGONS,
    "..p....y..gg\n\
     ..pp....gggw\n\
     ..ppp...gr..\n\
     ...ppp..gr.w\n\
     g...pp.ggggg\n\
     g..gggggy...\n\
     .gggggyy....\n\
     ...G..G.....\n\
     ...GG.GG....",
    "...P.........Y..Y....ggk\n\
     ...PPP........Y.Yg.gggg.\n\
     ..PppPPP......Ggggggw.w.\n\
     ..PppPppP.....ggYkgR....\n\
     .PpppPpppP...GggggRr....\n\
     .PppPppppP....ggggRrrr..\n\
     .P.pPpppPpP..Gggggggw.w.\n\
     ....P.ppPpP...gggYgggggg\n\
     .g.....Pppp...gggY......\n\
     ggg..G.GPPGG.ggggY......\n\
     .g..gggggggggggggY......\n\
     .g.gggggggggggggYY......\n\
     .ggggGggggggggYYY.......\n\
     ..ggGGgggYYYYYYG........\n\
     .....Gggg....Ggg........\n\
     ......Ggg.....Gg........\n\
     ......Gg......Gg........\n\
     ......Gggww...Gggww.....",
    "  \\\\    ,/VV\n   \\\\\\  (O  \n\\  /DDDD/\\AA\n \\DDDDD/    \n   L  L     ",
);

const RABBITS: Legend = &[
    ('w', WHITE),
    ('k', 0x101028),
    ('i', 0xffa8c8),
    ('W', 0xd0dcf0),
    ('r', SCARLET),
    ('R', 0xa81828),
];
pub const RABBIT: [Sprite; 2] = [
    sprite(
        RABBITS,
        "...w.w.\n\
         ...w.w.\n\
         ...www.\n\
         .wwwkwi\n\
         wwwwww.\n\
         .wwWww.",
        "......ww..ww..\n\
         ......wi..wi..\n\
         ......wi.wi...\n\
         ......wiwwi...\n\
         .......wwww...\n\
         ......wwwkww..\n\
         ...wwwwwwwwwi.\n\
         ..wwwwwwwwww..\n\
         wwwwwwwwwwW...\n\
         wwwwWWwwww....\n\
         ..wwwwWwww....\n\
         ..wwwwww.www..",
        "  !!\n(R.)",
    ),
    sprite(
        RABBITS,
        "..w.w..\n\
         ...w.w.\n\
         ...www.\n\
         wwwwrwi\n\
         .wwwwr.\n\
         ww...ww",
        "...ww..ww.....\n\
         ....wi..wi....\n\
         .....wi.wi....\n\
         ......wiwww...\n\
         .......wwwww..\n\
         ww.wwwwwwrrwwi\n\
         wwwwwwwwwwwww.\n\
         ..wwwwwwwwRwR.\n\
         ..wwWwwwwwww..\n\
         .wwwWwwwwww...\n\
         wwww......ww..\n\
         ww.........ww.",
        " \\\\ \n(R><",
    ),
];

const SPIDERS: Legend =
    &[('v', 0xe068ff), ('p', 0xc050e8), ('P', 0x702898), ('r', SCARLET), ('w', WHITE)];
pub const SPIDER: [Sprite; 2] = [
    sprite(
        SPIDERS,
        "..v....v..\n\
         v.v.pp.v.v\n\
         v..pppp..v\n\
         .vvppppvv.\n\
         ....PP....\n\
         .vvvrrvvv.\n\
         v..v..v..v\n\
         v.v....v.v",
        "....................\n\
         ....................\n\
         ...vv..........vv...\n\
         ..v..v..PPPP..v..v..\n\
         .v....vPpvppPv....v.\n\
         ..vvv..PpvppP..vvv..\n\
         .v...vvPppppPvv...v.\n\
         v.......PppP.......v\n\
         ...vvvvvPPPPvvvvv...\n\
         ..v....PppppP....v..\n\
         .v...vvPrpprPvv...v.\n\
         .v..v...PppP...v..v.\n\
         ...v....w..w....v...\n\
         ...v............v...\n\
         ....v..........v....\n\
         ....................",
        "\\(SS)/\n/ '' \\",
    ),
    sprite(
        SPIDERS,
        ".v......v.\n\
         ..v.pp.v..\n\
         ...pppp...\n\
         vvvppppvvv\n\
         ....PP....\n\
         vvvvrrvvvv\n\
         ...v..v...\n\
         ..v....v..",
        "....................\n\
         ....................\n\
         ....v..........v....\n\
         ...v.v..PPPP..v.v...\n\
         ...v..vPpvppPv..v...\n\
         vvvvv..PpvppP..vvvvv\n\
         .....vvPppppPvv.....\n\
         ........PppP........\n\
         ..vvvvvvPPPPvvvvvv..\n\
         .v.....PppppP.....v.\n\
         v....vvPrpprPvv....v\n\
         ....v...PppP...v....\n\
         ....v....ww....v....\n\
         .....v........v.....\n\
         .....v........v.....\n\
         ....................",
        "-(SS)-\n |**| ",
    ),
];

const MOTHS: Legend =
    &[('m', 0xf8e0a8), ('N', 0x583418), ('o', 0xd88818), ('n', 0xb07838), ('k', 0x101028)];
pub const MOTH: [Sprite; 2] = [
    sprite(
        MOTHS,
        "...N.N...\n\
         mmm.N.mmm\n\
         mommNmmom\n\
         .mmmNmmm.\n\
         ..omNmo..\n\
         ..mm.mm..",
        ".....n......n.....\n\
         ......n....n......\n\
         mmmm...n..n...mmmm\n\
         mmmmmm..NN..mmmmmm\n\
         mmoommm.NN.mmmoomm\n\
         mmokommmnnmmmokomm\n\
         .mmoommmNNmmmoomm.\n\
         ..mmmmmmnnmmmmmm..\n\
         ....nnmmNNmmnn....\n\
         ...mmmmmnnmmmmm...\n\
         ...mommmNNmmmom...\n\
         ....mmm....mmm....",
        "(\\ M /)\n (/V\\) ",
    ),
    sprite(
        MOTHS,
        "...N.N...\n\
         ..m.N.m..\n\
         .momNmom.\n\
         .mmmNmmm.\n\
         ..omNmo..\n\
         ...m.m...",
        ".....n......n.....\n\
         ......n....n......\n\
         ...mm..n..n..mm...\n\
         ..mmmm..NN..mmmm..\n\
         ..moomm.NN.mmoom..\n\
         ..mokommnnmmokom..\n\
         ...moommNNmmoom...\n\
         ....mmmmnnmmmm....\n\
         .....nnmNNmnn.....\n\
         ....mmmmnnmmmm....\n\
         ....mommNNmmom....\n\
         .....mm....mm.....",
        "  \\M/  \n  /V\\  ",
    ),
];

const BONES: Legend = &[('e', 0xe8e0c8), ('k', 0x101028), ('E', 0x989080)];
pub const REMAINS: Sprite = sprite(
    BONES,
    ".eee.\n\
     ekeke\n\
     eeeee\n\
     .e.e.",
    "..eeeeee..\n\
     .eeeeeeee.\n\
     eekkeekkee\n\
     eekkeekkeE\n\
     .eeeekeeE.\n\
     ..eeeeeE..\n\
     ..ekekeE..\n\
     ..eeeeEE..",
    "x,",
);
