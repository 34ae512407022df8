//! Everything that moves, as pixels and as characters. All are drawn facing east.

use diskette_shared::widgets::Art;

/// One look of a thing.
#[derive(Clone, Copy)]
pub struct Sprite {
    pub art: Art,
    /// Its form where there are no blocks or no colours. A space is transparent.
    pub text: &'static str,
    /// The colour of that text.
    pub ink: u32,
}

const fn sprite(rows: &'static str, legend: &'static [(char, u32)], text: &'static str) -> Sprite {
    Sprite { art: Art::new(rows, legend), text, ink: legend[0].1 }
}

pub const WHITE: u32 = 0xffffff;
pub const STEEL: u32 = 0xd8f0ff;
pub const GOLD: u32 = 0xffd83c;
pub const FLAME: u32 = 0xff7020;
pub const SCARLET: u32 = 0xff3038;
pub const HALO: u32 = 0x80ffe8;

const GALAHAD: &[(char, u32)] = &[('w', WHITE), ('r', SCARLET), ('s', 0xa0b0d0), ('k', 0x4058a0)];
pub const KNIGHT: [Sprite; 2] = [
    sprite("rr..\n.ww.\n.wk.\nwrrw\n.ww.\n.ss.", GALAHAD, " () \n[++]\n || "),
    sprite("rr..\n.ww.\n.wk.\nwrrw\n.ww.\ns..s", GALAHAD, " () \n[++]\n /\\ "),
];
pub const KNIGHT_FALLEN: Sprite = sprite("...ws.\nrwwrws\nrwkrws", GALAHAD, "x[+]==");

const ERRANTS: &[(char, u32)] =
    &[('b', 0x4884ff), ('l', 0xa8d0ff), ('y', GOLD), ('s', 0x88a8e0), ('k', 0x101030)];
pub const ERRANT: [Sprite; 2] = [
    sprite("yy..\n.ll.\n.lk.\nlbbl\n.bb.\n.ss.", ERRANTS, " {} \n[EE]\n || "),
    sprite("yy..\n.ll.\n.lk.\nlbbl\n.bb.\ns..s", ERRANTS, " {} \n[EE]\n /\\ "),
];
pub const SHIELD: Sprite = sprite("yy\nyy\no.", &[('y', GOLD), ('o', 0xe09820)], ")\n)");

const DRAGONS: &[(char, u32)] = &[
    ('g', 0x48e858),
    ('d', 0x189040),
    ('p', 0xc050e8),
    ('y', 0xfff070),
    ('r', SCARLET),
    ('w', WHITE),
];
pub const DRAGON: [Sprite; 2] = [
    sprite(
        "..p....y....\n..pp....gg..\n..ppp...grgg\n...ppp..gggg\ng...pp.gg...\ng..gggggy...\n.gggggyy....\n...d..d.....\n...dd.dd....",
        DRAGONS,
        "  \\\\    ,,  \n   \\\\\\  (o==\n\\  /DDDD/   \n \\DDDDD/    \n   L  L     ",
    ),
    sprite(
        ".......y....\n........gg..\n........grgg\n........gggg\n....pp.gg...\ng.ppppggy...\ngpppggyy....\n.ppd..d.....\n.p.dd.dd....",
        DRAGONS,
        "        ,,  \n        (o==\n   /DDDD/   \n\\///DDD/    \n / L  L     ",
    ),
];
pub const DRAGON_GAPING: Sprite = sprite(
    "..p....y..gg\n..pp....gggw\n..ppp...gr..\n...ppp..gr.w\ng...pp.ggggg\ng..gggggy...\n.gggggyy....\n...d..d.....\n...dd.dd....",
    DRAGONS,
    "  \\\\    ,/VV\n   \\\\\\  (O  \n\\  /DDDD/\\AA\n \\DDDDD/    \n   L  L     ",
);
const FIRES: &[(char, u32)] = &[('o', FLAME), ('y', 0xfff070), ('r', SCARLET), ('w', WHITE)];
pub const EMBER: [Sprite; 2] =
    [sprite(".o.\noyo\n.o.", FIRES, "*"), sprite("ryr\nywy\nryr", FIRES, "**")];
pub const JET: [Sprite; 2] = [
    sprite(
        ".....r.roor.r.\n.oooyyyoyyooor\nwwyyyyoyoyoor.\n...r.oooro.r.r",
        FIRES,
        "   ~*~*~*~*~*~\n=*~*~*~*~*~*~*",
    ),
    sprite(
        "....r.orro.r.r\n.ooyyyoyoyoor.\nwwwyyyyyyoooor\n....roo.oor.r.",
        FIRES,
        "   *~*~*~*~*~*\n=~*~*~*~*~*~*~",
    ),
];

const RABBITS: &[(char, u32)] = &[('w', WHITE), ('p', 0xffa8c8), ('r', SCARLET), ('k', 0x503040)];
pub const RABBIT: [Sprite; 2] = [
    sprite("..p.\n..wk\n.www\nwww.", RABBITS, "  !!\n(R.)"),
    sprite(".pp.\n..wr\nwwww\nw..r", RABBITS, " \\\\ \n(R><"),
];

const SPIDERS: &[(char, u32)] =
    &[('v', 0xe068ff), ('d', 0x9030c8), ('e', 0xfff070), ('r', SCARLET)];
pub const SPIDER: [Sprite; 2] = [
    sprite("v.dd.v\n.vddv.\n.veev.\nv....v", SPIDERS, "\\(SS)/\n/ '' \\"),
    sprite("..dd..\nvvddvv\n.vrrv.\n.v..v.", SPIDERS, "-(SS)-\n |**| "),
];

const MOTHS: &[(char, u32)] = &[('m', 0xf8e0a8), ('o', 0xe08840), ('k', 0x704838)];
pub const MOTH: [Sprite; 2] = [
    sprite("mm...mm\nmomkmom\n.mmkmm.\n.omkmo.\n.m...m.", MOTHS, "(\\ M /)\n (/V\\) "),
    sprite("..k.k..\n..mkm..\n.mokom.\n.mmkmm.\n..m.m..", MOTHS, "  \\M/  \n  /V\\  "),
];

pub const SWORD: Sprite =
    sprite(".y.....\noywwwww\n.y.....", &[('w', STEEL), ('y', GOLD), ('o', 0xc07830)], "-|===");
const BLADES: &[(char, u32)] = &[('w', STEEL), ('y', GOLD)];
pub const BLADE_LEVEL: Sprite = sprite("ywwww", BLADES, "+====");
pub const BLADE_RAISED: Sprite = sprite(".w.\n.w.\n.w.\n.w.\nyyy", BLADES, "|\n|\n+");
pub const BLADE_DRAWN_BACK: Sprite =
    sprite("w....\n.w...\n..w..\n...wy\n...y.", BLADES, "\\  \n \\ \n  +");
pub const BLADE_LOWERED: Sprite = sprite("y..\n.w.\n..w", BLADES, "\\");
const HALOES: &[(char, u32)] = &[('c', HALO)];
pub const AURA: [Sprite; 2] = [
    sprite(
        "...c.c....\n.c.....c..\n.........c\nc.........\n.........c\nc.........\n.........c\nc.........\n..c.....c.\n....c.c...",
        HALOES,
        "  . .   \n.      .\n        \n.      .\n   . .  ",
    ),
    sprite(
        "....c.c...\n..c.....c.\nc.........\n.........c\nc.........\n.........c\nc.........\n.........c\n.c.....c..\n...c.c....",
        HALOES,
        "   . .  \n        \n.      .\n        \n  . .   ",
    ),
];
pub const REMAINS: Sprite = sprite("b..b\n.bb.", &[('b', 0xb8b0a0)], "x,");
pub const WEDGE: Sprite =
    sprite("o....\nooo..\noyyoo", &[('o', 0xff9828), ('y', 0xfff0a0)], "|>>>");
pub const RING: Sprite = sprite(".cc.\ny..y\ny..y\n.yy.", &[('c', HALO), ('y', GOLD)], "(o)");
pub const GRENADE: [Sprite; 2] = [
    sprite(
        "..w..\n.yyy.\nywyyo\nyykoo\n.yoo.",
        &[('y', 0xe8b030), ('o', 0xb87820), ('w', WHITE), ('k', 0xb02050)],
        " + \n(G)",
    ),
    sprite("..r..\n.www.\nwwwww\nwwrww\n.www.", &[('r', SCARLET), ('w', WHITE)], " * \n(!)"),
];
pub const GRAIL: [Sprite; 2] = [
    sprite(
        "ywyyo\n.yyo.\n..y..\n.yyo.",
        &[('y', GOLD), ('w', WHITE), ('o', 0xe09820)],
        "\\___/\n _|_ ",
    ),
    sprite(
        "yyywy\n.yyo.\n..w..\n.yyo.",
        &[('y', GOLD), ('w', WHITE), ('o', 0xe09820)],
        "\\_*_/\n _|_ ",
    ),
];
pub const GOLD_KEY: Sprite = sprite(".k.....\nk.kkkkk\n.k..k.k", &[('k', GOLD)], "O--m");
pub const RED_KEY: Sprite = sprite("kkk....\nk.kkkkk\nkkk.k.k", &[('k', 0xff5050)], "#--m");
pub const BLUE_KEY: Sprite = sprite("k.k....\n.kkkkkk\nk.k..kk", &[('k', 0x60b8ff)], "X--m");

const SPARKS: &[(char, u32)] = &[('w', WHITE), ('y', GOLD)];
pub const SPARK: [Sprite; 2] = [
    sprite(".y.\nywy\n.y.", SPARKS, "*"),
    sprite("y...y\n.....\n.....\n.....\ny...y", SPARKS, "\\ /\n/ \\"),
];
pub const SHARD: Sprite = sprite(".oy\nowy\nyo.", FIRES, "**");
/// Over something that is about to strike, or at the edge by which it is about to come.
pub const WARNING: Sprite = sprite("yy\nyy\nyy\n..\nyy", &[('y', 0xfff040)], "!!");
/// Over the knight, when he has halted at a brink or tried the wrong key.
pub const DOUBT: Sprite = sprite("ww.\n..w\n.w.\n...\n.w.", &[('w', WHITE)], "?");

/// The Grail as the pages show it, for a quest achieved or a tournament won.
pub const CUP: Art = Art::new(
    "w...w...w\n.........\nyyyyyyyyo\nywyyyyyoo\n.wyyryyo.\n.yyyyyoo.\n..yyyoo..\n....y....\n...yyo...\n....y....\n...yyo...\n.yyyyyoo.",
    &[('y', GOLD), ('w', WHITE), ('o', 0xe09820), ('r', SCARLET)],
);
