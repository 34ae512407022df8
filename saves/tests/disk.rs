//! The move list, the records and the shelf, on a real disk.

#![allow(clippy::unwrap_used, reason = "a failure here is a failed test")]

use std::{fs, sync::Arc, time::Duration};

use diskette_saves::{DiskShelf, Home, Mark, Scribe};
use diskette_shared::{
    Console, Dice, Fact, Game, Host, Info, Outcome, Refusal, Setup, Status,
    engine::{Cartridge, MemoryStore, Playthrough, Save, Store, use_shelf, verify},
};
use jiff::civil::date;

#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Sum(i64);

impl Game for Sum {
    const INFO: Info = Info::new("sum", "Sum");
    type Screen = Console;
    fn start(_: &Setup, _: &mut Host) -> Result<Self, Refusal> {
        Ok(Self(0))
    }
    fn play(&mut self, command: &str, _: &mut Host) -> Result<(), Refusal> {
        self.0 += command.parse::<i64>().map_err(|_| "A number, please.")?;
        Ok(())
    }
    fn status(&self) -> Status {
        Status::new(self.0.to_string()).reach(Outcome::Won).fact(Fact::highest("sum", self.0))
    }
}

fn fresh() -> Playthrough {
    Playthrough::start(Cartridge::of::<Sum>(), Setup::new(1), Arc::new(MemoryStore::default()))
        .unwrap()
}

#[test]
fn any_mix_of_moves_undos_restarts_and_crashes_leaves_exactly_the_moves_that_count() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let slot = home.slot("sum", "a").unwrap();
    slot.claim().unwrap().fill(fresh().snapshot(), &[]).unwrap();
    // The model: every move that can be redone, and how many of them stand.
    let (mut dice, mut moves, mut made) = (Dice::new(1), Vec::new(), 0_usize);
    for _ in 0..60 {
        let mut game = Playthrough::inspect(Cartridge::of::<Sum>(), slot.read().unwrap()).unwrap();
        let shelf = Arc::new(DiskShelf::new(&home, "sum", None, true));
        let scribe = Scribe::open(
            &home,
            "a",
            Some(slot.hold().unwrap()),
            &game.save,
            shelf,
            Duration::ZERO,
            || (),
        );
        game.set_archive(Box::new(scribe.clone()));
        for _ in 0..dice.roll(200) {
            let steps = dice.below(30) + 1;
            match dice.below(25) {
                0 => (_, made) = (game.undo(steps as u64), made.saturating_sub(steps)),
                1 => (_, made) = (game.redo(steps as u64), moves.len().min(made + steps)),
                _ => {
                    moves.truncate(made);
                    moves.push(steps);
                    (_, made) = (game.play(&steps.to_string()), made + 1);
                }
            }
            assert_eq!(game.save.status.summary, moves[..made].iter().sum::<usize>().to_string());
            scribe.submit(game.snapshot(), game.take_changes().unwrap_or_default(), Vec::new());
        }
        scribe.close();
        let stored = slot.moves(&slot.read().unwrap());
        assert!(
            stored
                .iter()
                .map(|entry| entry.command.parse::<usize>().unwrap())
                .eq(moves[..made].iter().copied())
        );
        verify(&game, &stored).unwrap();

        // A crash leaves moves that no snapshot knows of, and perhaps half a line.
        let list = slot.path().with_extension("moves");
        let stray = r#"{"n":1,"move":"1000","digest":"1"}"#.to_owned() + "\n{\"n\":2,\"mo";
        fs::write(&list, fs::read_to_string(&list).unwrap() + &stray[..dice.below(stray.len())])
            .unwrap();
    }
}

#[test]
fn records_keep_first_outcomes_and_honest_bests_and_streaks() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let mark = |id: &str, sum: &str, day: &str, change: fn(&mut Save)| {
        let mut game = fresh();
        game.play(sum).unwrap();
        let mut save = Save { id: id.to_owned(), daily: Some(day.to_owned()), ..game.snapshot() };
        change(&mut save);
        home.add_marks("sum", &[Mark::played(&save), Mark::outcome(&save).unwrap()]).unwrap();
    };
    mark("a", "10", "1986-02-27", |_| ());
    mark("a", "99", "1986-02-27", |_| ());
    let file = folder.path().join("records/sum.jsonl");
    fs::write(&file, fs::read_to_string(&file).unwrap() + "\n{\"id\":\"half a li").unwrap();
    mark("b", "20", "1986-02-28", |save| save.ironman = true);
    mark("c", "30", "1986-03-01", |save| save.assisted = true);
    mark("d", "5", "1986-03-03", |_| ());

    let record = home.record("sum", date(1986, 3, 4)).unwrap();
    assert_eq!(
        (record.plays, record.wins, record.ironman_wins, record.assisted_wins),
        (4, 4, 1, 1)
    );
    assert_eq!(
        record.best.iter().map(|best| (best.figure.value, best.assisted)).collect::<Vec<_>>(),
        [(20, false), (30, true)]
    );
    assert!(record.damage.unwrap().contains("1 damaged line of"));
    assert_eq!((record.daily_streak, record.longest_daily_streak), (1, 3));
    assert_eq!(home.record("sum", date(1986, 3, 5)).unwrap().daily_streak, 0);
}

fn count_up(store: &Arc<dyn Store>) -> u32 {
    let counted = use_shelf(store, |shelf| {
        let count = shelf.note("count").unwrap_or(None).unwrap_or(0_u32) + 1;
        shelf.set_note("count", &count).map(|()| count)
    });
    counted.unwrap()
}

#[test]
fn shelves_that_are_used_at_once_lose_no_write() {
    let folder = tempfile::tempdir().unwrap();
    let shelf = || -> Arc<dyn Store> {
        Arc::new(DiskShelf::new(&Home::at(folder.path()), "sum", None, true))
    };
    std::thread::scope(|scope| {
        (0..4).for_each(|_| drop(scope.spawn(|| (0..10).for_each(|_| _ = count_up(&shelf())))))
    });
    assert_eq!(count_up(&shelf()), 41);
}

#[test]
fn a_note_that_the_disk_refuses_is_used_meanwhile_and_written_later() {
    let folder = tempfile::tempdir().unwrap();
    let obstacle = folder.path().join("shelves");
    fs::write(&obstacle, "").unwrap();
    let shelf = Arc::new(DiskShelf::new(&Home::at(folder.path()), "sum", None, true));
    let store: Arc<dyn Store> = shelf.clone();
    assert_eq!((count_up(&store), count_up(&store), shelf.trouble().is_some()), (1, 2, true));
    fs::remove_file(&obstacle).unwrap();
    shelf.retry();
    assert_eq!(
        (fs::read_to_string(obstacle.join("sum/count.json")).unwrap().as_str(), shelf.trouble()),
        ("2", None)
    );
}

#[test]
fn a_damaged_note_is_kept_when_it_is_written_over() {
    let folder = tempfile::tempdir().unwrap();
    let notes = folder.path().join("shelves/sum");
    fs::create_dir_all(&notes).unwrap();
    fs::write(notes.join("count.json"), "4o4").unwrap();
    assert_eq!(
        count_up(
            &(Arc::new(DiskShelf::new(&Home::at(folder.path()), "sum", None, true))
                as Arc<dyn Store>)
        ),
        1
    );
    assert!(
        fs::read_dir(notes).unwrap().any(|file| fs::read(file.unwrap().path()).unwrap() == b"4o4")
    );
}
