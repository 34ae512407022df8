//! The move list, the records and the shelf, on a real disk.

#![allow(clippy::unwrap_used, reason = "a failure here is a failed test")]

use std::{fs, path::Path, sync::Arc};

use diskette_saves::{Autosaver, FileStorage, Home, Mark, Record, StoredShelf};
use diskette_shared::{
    Console, Dice, Fact, Game, Host, Info, Outcome, Refusal, Setup, Status,
    engine::{DynGame, MemoryShelf, Playthrough, Save, ShelfStore, use_shelf, verify},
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

fn home_at(folder: &Path) -> Home {
    Home::new(Arc::new(FileStorage::at(folder)), true, None)
}

fn shelf_at(folder: &Path) -> Arc<StoredShelf> {
    Arc::new(StoredShelf::new(&home_at(folder), "sum", None, Some(&Autosaver::default()), |_| {
        String::new()
    }))
}

fn fresh() -> Playthrough {
    Playthrough::start(DynGame::of::<Sum>(), Setup::new(1), Arc::new(MemoryShelf::default()))
        .unwrap()
}

#[test]
fn any_mix_of_moves_undos_restarts_and_crashes_leaves_exactly_the_moves_that_count() {
    let folder = tempfile::tempdir().unwrap();
    let home = home_at(folder.path());
    let slot = home.slot("sum", "a").unwrap();
    slot.claim().unwrap().fill(fresh().snapshot(), &[]).unwrap();
    // The model: every move that can be redone, and how many of them stand.
    let mut moves = Vec::new();
    let mut made = 0_usize;
    let mut dice = Dice::new(1);
    for _ in 0..60 {
        let mut game = Playthrough::inspect(DynGame::of::<Sum>(), slot.read().unwrap()).unwrap();
        let autosaver = Autosaver::default();
        let writer = autosaver.open(&game, slot.clone(), slot.hold().ok(), shelf_at(folder.path()));
        game.set_archive(Box::new(writer.clone()));
        for _ in 0..dice.roll(200) {
            let steps = dice.below(30) + 1;
            match dice.below(25) {
                0 => {
                    drop(game.undo(steps as u64));
                    made = made.saturating_sub(steps);
                }
                1 => {
                    drop(game.redo(steps as u64));
                    made = moves.len().min(made + steps);
                }
                2..6 => _ = autosaver.write_pending(),
                _ => {
                    game.play(&steps.to_string()).unwrap();
                    moves.truncate(made);
                    moves.push(steps);
                    made += 1;
                }
            }
            assert_eq!(game.save.status.summary(), moves[..made].iter().sum::<usize>().to_string());
            writer.submit(game.snapshot(), game.take_changes().unwrap_or_default(), Vec::new());
        }
        writer.close();
        let saved = Playthrough::inspect(DynGame::of::<Sum>(), slot.read().unwrap()).unwrap();
        let stored = slot.history(&saved);
        let commands: Vec<usize> =
            stored.iter().map(|entry| entry.command.parse().unwrap()).collect();
        assert_eq!(commands, moves[..made]);
        verify(&game, &stored).unwrap();

        // A crash leaves moves that no snapshot knows of, and perhaps half a line.
        let list = folder.path().join("saves/sum/a.moves");
        let stray = r#"{"n":1,"move":"1000","digest":"1"}"#.to_owned() + "\n{\"n\":2,\"mo";
        fs::write(&list, fs::read_to_string(&list).unwrap() + &stray[..dice.below(stray.len())])
            .unwrap();
    }
}

#[test]
fn records_keep_first_outcomes_and_honest_bests_and_streaks() {
    let folder = tempfile::tempdir().unwrap();
    let home = home_at(folder.path());
    let mark = |id: &str, sum: &str, day: &str, change: fn(&mut Save)| {
        let mut game = fresh();
        game.play(sum).unwrap();
        let mut save = Save { id: id.to_owned(), daily: Some(day.to_owned()), ..game.snapshot() };
        change(&mut save);
        let mode = save.played_mode(game.info());
        let played = Mark::played(&save, mode, day.parse().unwrap());
        home.add_marks("sum", &[played, Mark::outcome(&save, mode).unwrap()]).unwrap();
    };
    mark("a", "10", "1986-02-27", |_| ());
    mark("a", "99", "1986-02-27", |_| ());
    let file = folder.path().join("records/sum.jsonl");
    fs::write(&file, fs::read_to_string(&file).unwrap() + "\n{\"id\":\"half a li").unwrap();
    mark("b", "20", "1986-02-28", |save| save.ironman = true);
    mark("c", "30", "1986-03-01", |save| save.assisted = true);
    mark("d", "5", "1986-03-03", |_| ());

    let ledger = home.ledger("sum").unwrap();
    let record = Record::of(&ledger.plays, date(1986, 3, 4));
    assert_eq!(
        (record.plays, record.wins, record.ironman_wins, record.assisted_wins),
        (4, 4, 1, 1)
    );
    assert_eq!(
        record.best.iter().map(|best| (best.fact.value(), best.assisted)).collect::<Vec<_>>(),
        [(20, false), (30, true)]
    );
    assert!(ledger.damage.unwrap().contains("1 damaged line of"));
    assert_eq!((record.daily_streak, record.longest_daily_streak), (1, 3));
    assert_eq!(Record::of(&ledger.plays, date(1986, 3, 5)).daily_streak, 0);
}

fn count_up(store: &Arc<dyn ShelfStore>) -> u32 {
    let counted = use_shelf(store, |shelf| {
        let count = shelf.note("count").unwrap_or(None).unwrap_or(0_u32) + 1;
        shelf.set_note("count", &count).map(|()| count)
    });
    counted.unwrap()
}

#[test]
fn shelves_that_are_used_at_once_lose_no_write() {
    let folder = tempfile::tempdir().unwrap();
    let shelf = || -> Arc<dyn ShelfStore> { shelf_at(folder.path()) };
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                for _ in 0..10 {
                    count_up(&shelf());
                }
            });
        }
    });
    assert_eq!(count_up(&shelf()), 41);
}

#[test]
fn a_note_that_the_disk_refuses_is_used_meanwhile_and_written_later() {
    let folder = tempfile::tempdir().unwrap();
    let obstacle = folder.path().join("shelves");
    fs::write(&obstacle, "").unwrap();
    let autosaver = Autosaver::default();
    let home = home_at(folder.path());
    let shelf = || -> Arc<dyn ShelfStore> {
        Arc::new(StoredShelf::new(&home, "sum", None, Some(&autosaver), |_| String::new()))
    };
    assert_eq!([count_up(&shelf()), count_up(&shelf())], [1, 2]);
    fs::remove_file(&obstacle).unwrap();
    autosaver.write_pending();
    assert_eq!(fs::read_to_string(obstacle.join("sum/count.json")).unwrap(), "2");
}

#[test]
fn a_damaged_note_is_kept_when_it_is_written_over() {
    let folder = tempfile::tempdir().unwrap();
    let notes = folder.path().join("shelves/sum");
    fs::create_dir_all(&notes).unwrap();
    fs::write(notes.join("count.json"), "4o4").unwrap();
    let store: Arc<dyn ShelfStore> = shelf_at(folder.path());
    assert_eq!(count_up(&store), 1);
    assert!(
        fs::read_dir(notes).unwrap().any(|file| fs::read(file.unwrap().path()).unwrap() == b"4o4")
    );
}
