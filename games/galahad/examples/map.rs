//! Writes the whole land as one picture, with each room in its place on the map.
//!
//!     cargo run -p diskette-galahad --example map -- land.png
//!     cargo run -p diskette-galahad --example map -- mere.png mere
//!
//! A second argument names one region, which is drawn larger. The picture gives away where
//! everything starts, but secret passages look as they do in the game.

use std::{env, error::Error, fs::File, io::BufWriter, process::ExitCode};

use diskette_galahad::{
    land::{Changes, HEIGHT, Lock, Object, Point, Region, Room, WIDTH, land},
    scenery,
};
use diskette_shared::widgets::Pixels;

/// The dark line between two rooms, in pixels.
const GAP: i32 = 1;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("map: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (path, region) = match &arguments[..] {
        [path] => (path, None),
        [path, name] => (path, Some(region_named(name)?)),
        _ => return Err("usage: map FILE.png [REGION]".into()),
    };
    let wanted = |room: &&Room| region.is_none_or(|region| room.region == region);
    let rooms: Vec<&Room> = land().rooms().iter().filter(wanted).collect();
    let map = lay_out(&rooms);
    let (width, height) = map.size();
    let zoom = if region.is_some() { 5 } else { 2 };
    write(&map.resized(width * zoom, height * zoom), path)
        .map_err(|error| format!("cannot write {path}: {error}").into())
}

fn region_named(name: &str) -> Result<Region, String> {
    Region::ALL.into_iter().find(|region| region.name() == name).ok_or_else(|| {
        let names = Region::ALL.map(Region::name).join(", ");
        format!("there is no region called {name}; choose from {names}")
    })
}

fn lay_out(rooms: &[&Room]) -> Pixels {
    let span = |along: fn(&&Room) -> i32| {
        let first = rooms.iter().map(along).min().unwrap_or(0);
        (first, rooms.iter().map(along).max().unwrap_or(0) - first + 1)
    };
    let (west, columns) = span(|room| room.place.0);
    let (north, rows) = span(|room| room.place.1);
    let mut map = Pixels::new((columns * (WIDTH + GAP)) as u16, (rows * (HEIGHT + GAP)) as u16);
    for room in rooms {
        let picture = portrait(room);
        let left = (room.place.0 - west) * (WIDTH + GAP);
        let top = (room.place.1 - north) * (HEIGHT + GAP);
        for Point { x, y } in Point::all() {
            map.set(left + x, top + y, picture.get(x, y).unwrap_or_default());
        }
    }
    map
}

/// A room at the start of a game, with a square for each object and a cross for each creature.
fn portrait(room: &Room) -> Pixels {
    let changes = Changes::default();
    let ground = changes.ground(room.id);
    let mut picture = scenery::paint(ground);
    scenery::animate(&mut picture, ground, 0);
    for object in Object::ALL {
        let spot = land().start_of(object);
        if spot.room == room.id {
            let lock = Lock::ALL.into_iter().find(|lock| lock.key() == object);
            let colour = lock.map_or(0xffffff, scenery::lock_colour);
            picture.fill(spot.at.x - 2, spot.at.y - 2, 5, 5, 0x000000);
            picture.fill(spot.at.x - 1, spot.at.y - 1, 3, 3, colour);
        }
    }
    for home in land().homes().iter().filter(|home| home.spot.room == room.id) {
        let at = home.spot.at;
        picture.fill(at.x - 2, at.y, 5, 1, 0xff30c0);
        picture.fill(at.x, at.y - 2, 1, 5, 0xff30c0);
    }
    picture
}

fn write(picture: &Pixels, path: &str) -> Result<(), Box<dyn Error>> {
    let (width, height) = picture.size();
    let file = BufWriter::new(File::create(path)?);
    let mut encoder = png::Encoder::new(file, width.into(), height.into());
    encoder.set_color(png::ColorType::Rgb);
    let bytes: Vec<u8> = (0..height.into())
        .flat_map(|y| (0..width.into()).map(move |x| picture.get(x, y).unwrap_or(0x08080c)))
        .flat_map(|colour| colour.to_be_bytes().into_iter().skip(1))
        .collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&bytes)?;
    Ok(writer.finish()?)
}
