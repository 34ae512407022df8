//! Reads the land's files. `docs/games/galahad-land.md` describes their format.

use super::{
    Cell, Colours, Decor, Edge, Home, Land, Lock, Object, Portal, Pull, ROWS, Region, Room, RoomId,
    Species, Spot, Terrain, decor,
    picture::Picture,
    sites::{Access, Cache, Haunt, Sites, Wayside},
};

/// The lines of a heading that are one word.
const FLAGS: [&str; 3] = ["indoors", "renowned", "parted"];

/// A line of a file, which knows where it came from so that a fault can be found.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    pub file: &'static str,
    pub number: usize,
    pub text: &'static str,
}

impl Line {
    pub fn fault(&self, problem: &str) -> String {
        format!("land/{}.txt, line {}: {problem}", self.file, self.number)
    }

    pub fn words(&self) -> Vec<&'static str> {
        self.text.split_ascii_whitespace().collect()
    }

    /// All that follows the first word.
    fn rest(&self) -> &'static str {
        self.text.split_once(' ').map_or("", |(_, rest)| rest.trim())
    }

    /// The one of `all` that is called `word`.
    fn choose<T: Copy>(
        &self,
        all: &[T],
        name: impl Fn(T) -> &'static str,
        word: &str,
    ) -> Result<T, String> {
        let found = all.iter().copied().find(|&one| name(one) == word);
        found.ok_or_else(|| self.fault(&format!("nothing of this kind is called `{word}`")))
    }

    fn pair(&self, word: &str) -> Result<(i32, i32), String> {
        let number = |digits: &str| digits.parse::<u8>().ok().map(i32::from);
        let pair = word.split_once(',').and_then(|(x, y)| number(x).zip(number(y)));
        pair.ok_or_else(|| self.fault(&format!("`{word}` is not a column and row such as 20,12")))
    }

    fn cell(&self, word: &str) -> Result<Cell, String> {
        let cell = Cell::from(self.pair(word)?);
        match cell.beyond() {
            None => Ok(cell),
            Some(_) => Err(self.fault(&format!("{word} is outside the room"))),
        }
    }

    fn colour(&self, word: &str) -> Result<u32, String> {
        let colour = u32::from_str_radix(word, 16).ok().filter(|_| word.len() == 6);
        colour.ok_or_else(|| self.fault(&format!("`{word}` is not a colour such as 4f8a3c")))
    }
}

/// Reads a whole land from the text of each region and the text of the decor.
pub(super) fn read(files: &[(Region, &'static str)], decor: &'static str) -> Result<Land, String> {
    let mut entries: Vec<(Region, Vec<Line>)> = Vec::new();
    for &(region, text) in files {
        let first = entries.len();
        for (number, text) in (1..).zip(text.lines()) {
            let line = Line { file: region.name(), number, text };
            if text.starts_with("room ") {
                entries.push((region, vec![line]));
            } else if !text.is_empty() && !text.starts_with("// ") {
                let entry = entries[first..].last_mut();
                entry.ok_or_else(|| line.fault("expected `room` and a name"))?.1.push(line);
            }
        }
    }
    let mut reader = Reader {
        names: entries.iter().map(|(_, lines)| lines[0].rest()).collect(),
        decor: decor::read(decor)?,
        start: None,
        objects: [None; Object::ALL.len()],
        homes: Vec::new(),
    };
    let rooms = entries.iter().map(|(region, lines)| reader.room(*region, lines));
    let rooms = rooms.collect::<Result<_, _>>()?;
    let objects = Object::ALL.iter().zip(reader.objects).map(|(object, spot)| {
        spot.ok_or_else(|| format!("no room has an `object {}` line", object.name()))
    });
    let start = reader.start.ok_or("no room has a `start` line")?;
    Ok(Land { rooms, start, objects: objects.collect::<Result<_, _>>()?, homes: reader.homes })
}

/// What is known, or is being gathered, about the land as a whole.
struct Reader {
    names: Vec<&'static str>,
    decor: Vec<Decor>,
    start: Option<Spot>,
    objects: [Option<Spot>; Object::ALL.len()],
    homes: Vec<Home>,
}

/// What the lines above a room's picture say.
#[derive(Default)]
struct Heading {
    title: Option<&'static str>,
    landmark: Option<&'static str>,
    place: Option<(i32, i32)>,
    colours: Option<Colours>,
    indoors: bool,
    links: [Option<RoomId>; 4],
    /// Where the portal leads in the full form and in the simple one.
    portal: Option<(Spot, Spot)>,
    pull: Option<Pull>,
    door: Option<Lock>,
    island: Option<(Cell, Cell)>,
    legend: Vec<(u8, Decor)>,
    sites: Sites,
}

impl Reader {
    fn id(&self, line: &Line, name: &str) -> Result<RoomId, String> {
        let mut found = (0..=u8::MAX).zip(&self.names).filter(|(_, known)| **known == name);
        match (found.next(), found.next()) {
            (Some((index, _)), None) => Ok(RoomId(index)),
            (Some(_), Some(_)) => Err(line.fault(&format!("two rooms are called `{name}`"))),
            (None, _) => Err(line.fault(&format!("there is no room called `{name}`"))),
        }
    }

    fn room(&mut self, region: Region, lines: &[Line]) -> Result<Room, String> {
        let first = &lines[0];
        let name = first.rest();
        let id = self.id(first, name)?;
        let is_heading = |line: &&Line| line.text.contains(' ') || FLAGS.contains(&line.text);
        let (above, rows) = lines.split_at(lines.iter().take_while(is_heading).count());
        if rows.len() != ROWS as usize {
            return Err(first.fault(&format!("the picture has {} rows, not 24", rows.len())));
        }
        let mut heading = Heading::default();
        for line in &above[1..] {
            self.note(id, line, &mut heading)?;
        }
        let Heading { links, pull, door, island, .. } = heading;
        let (tiles, ornaments) = Picture { rows, door, legend: &heading.legend }.read()?;
        let corner = Cell::all().zip(&tiles).find(|(_, tile)| tile.terrain == Terrain::Portal);
        let portal = match (corner, heading.portal) {
            (Some((corner, _)), Some((full, simple))) => {
                Some(Portal { centre: corner.offset(1, 1), full, simple })
            }
            (None, None) => None,
            _ => return Err(first.fault("a portal needs both a `portal` line and `o` marks")),
        };
        let missing = |word| first.fault(&format!("this room has no `{word}` line"));
        Ok(Room {
            id,
            name,
            title: heading.title.ok_or_else(|| missing("title"))?,
            landmark: heading.landmark.ok_or_else(|| missing("landmark"))?,
            region,
            place: heading.place.ok_or_else(|| missing("map"))?,
            colours: heading.colours.ok_or_else(|| missing("colours"))?,
            outdoors: !heading.indoors,
            portal,
            pull,
            door,
            ornaments,
            sites: heading.sites,
            has_trap: tiles.iter().any(|tile| {
                matches!(tile.terrain, Terrain::Pit | Terrain::Spikes | Terrain::Hungry)
            }),
            secret_ways: Edge::ALL.map(|edge| {
                edge.cells().any(|cell| tiles[cell.index()].terrain == Terrain::Secret)
            }),
            links,
            island,
            tiles,
        })
    }

    /// Takes in one line of a room's heading.
    fn note(&mut self, room: RoomId, line: &Line, heading: &mut Heading) -> Result<(), String> {
        let here = |cell| line.cell(cell).map(|cell| Spot { room, at: cell.centre() });
        let there =
            |name, cell| Ok::<_, String>(Spot { room: self.id(line, name)?, ..here(cell)? });
        let edge = |word| line.choose(&Edge::ALL, Edge::name, word);
        match line.words()[..] {
            ["title", _, ..] => heading.title = Some(line.rest()),
            ["landmark", _, ..] => heading.landmark = Some(line.rest()),
            ["map", place] => heading.place = Some(line.pair(place)?),
            ["colours", ground, way, stone, accent] => {
                heading.colours = Some(Colours {
                    ground: line.colour(ground)?,
                    way: line.colour(way)?,
                    stone: line.colour(stone)?,
                    accent: line.colour(accent)?,
                });
            }
            ["indoors"] => heading.indoors = true,
            [way @ ("north" | "east" | "south" | "west"), name] => {
                heading.links[edge(way)? as usize] = Some(self.id(line, name)?);
            }
            ["portal", name, cell] => {
                heading.portal = Some((there(name, cell)?, there(name, cell)?));
            }
            ["portal", name, cell, "simple", other, other_cell] => {
                heading.portal = Some((there(name, cell)?, there(other, other_cell)?));
            }
            ["pull", way, name, cell] => {
                heading.pull = Some(Pull { edge: edge(way)?, to: there(name, cell)? });
            }
            ["door", lock] => heading.door = Some(line.choose(&Lock::ALL, Lock::name, lock)?),
            ["island", first, last] => heading.island = Some((line.cell(first)?, line.cell(last)?)),
            ["decor", letter, name] => {
                let &[letter @ b'A'..=b'Z'] = letter.as_bytes() else {
                    return Err(line.fault("decor is marked by one capital letter"));
                };
                heading.legend.push((letter, line.choose(&self.decor, |one| one.name, name)?));
            }
            ["start", cell] => self.start = Some(here(cell)?),
            ["object", name, cell] => {
                let object = line.choose(&Object::ALL, Object::name, name)?;
                if self.objects[object as usize].replace(here(cell)?).is_some() {
                    return Err(line.fault(&format!("the {name} is already somewhere else")));
                }
            }
            ["creature", species, name, cell] => {
                let species = line.choose(&Species::ALL, Species::name, species)?;
                self.homes.push(Home { name, species, spot: here(cell)?, is_dealt: false });
            }
            _ => return note_site(line, &mut heading.sites),
        }
        Ok(())
    }
}

/// Takes in a line of a heading that says what a deal may do with the room.
fn note_site(line: &Line, sites: &mut Sites) -> Result<(), String> {
    let at = |cell| line.cell(cell).map(Cell::centre);
    let cache = |cell, access| at(cell).map(|at| Some(Cache { at, access }));
    match line.words()[..] {
        ["renowned"] => sites.renowned = true,
        ["parted"] => sites.parted = true,
        ["cache", cell] => sites.cache = cache(cell, Access::Open)?,
        ["cache", cell, "narrow"] => sites.cache = cache(cell, Access::Narrow)?,
        ["cache", cell, "hidden"] => sites.cache = cache(cell, Access::Hidden)?,
        ["wayside", cell] => sites.wayside = Some(Wayside { at: at(cell)?, landing: None }),
        ["wayside", cell, landing] => {
            sites.wayside = Some(Wayside { at: at(cell)?, landing: Some(at(landing)?) });
        }
        ["haunt", cell] => sites.haunt = Some(Haunt { at: at(cell)?, wide: false }),
        ["haunt", cell, "wide"] => sites.haunt = Some(Haunt { at: at(cell)?, wide: true }),
        _ => return Err(line.fault("this is not a line that a room's heading can have")),
    }
    Ok(())
}
