//! What the rules say, which is all that a player of the line modes hears.

use diskette_shared::{Refusal, text};

use super::{NOTICE, Passage, Reading, book, face, old_names, spelt, verdict};
use crate::rules::{
    Cast, Casting, Rune, Spread, Stage, Stone,
    journal::{Note, Record},
};

pub fn opening(cast: &Cast) -> String {
    let stones = spelt(cast.stones.len(), "stone");
    let purpose = match cast.spread {
        Spread::Scattered => "",
        Spread::Norns => {
            ", one for each Norn: Urd for what was, Verdandi for what is and Skuld for what shall be"
        }
    };
    format!(
        "{NOTICE}\nYou reach into the bag of 25 runes and draw {stones}{purpose}. The cloth lies bare."
    )
}

/// The question and its subject, if there is either.
pub fn question(cast: &Cast) -> Option<String> {
    match (cast.subject(), &cast.question) {
        (Some(subject), Some(question)) => Some(format!("You asked about {subject}: {question}")),
        (Some(subject), None) => Some(format!("You asked about {subject}.")),
        (None, Some(question)) => Some(format!("You asked: {question}")),
        (None, None) => None,
    }
}

pub fn note(Note { date, text }: &Note) -> String {
    format!("What came to pass, noted {date}: {text}")
}

/// How a stone lies, naming its rune only if that may be known.
pub fn fall(casting: &Casting, stone: Stone) -> String {
    let name = if casting.shows(stone) { &stone.rune.lore().called } else { "a stone" };
    let (name, lie, face) = (text::capital(name), stone.lie(), face(stone));
    let fell = if casting.page_of(stone).is_some() { "fell" } else { "lies" };
    format!("{name} {fell} {face} and {lie}, {}.", place(casting.cast(), stone))
}

fn place(cast: &Cast, stone: Stone) -> String {
    match cast.norn_of(stone) {
        Some(norn) => format!("for {norn}"),
        None => format!("at row {}, column {}", stone.square.row, stone.square.column),
    }
}

/// The question and every stone thrown.
pub fn cloth(casting: &Casting) -> String {
    let bare = casting.on_cloth().is_empty().then(|| "The cloth lies bare.".to_owned());
    let stones = casting.on_cloth().iter().map(|&stone| fall(casting, stone));
    question(casting.cast()).into_iter().chain(bare).chain(stones).collect::<Vec<_>>().join("\n")
}

/// The page that is open, if the reading has begun.
pub fn page(casting: &Casting) -> Option<String> {
    let cast = casting.cast();
    match casting.stage() {
        Stage::Reading(place) => Some(passage(cast, &Reading::of(cast), place)),
        Stage::Closing => Some(closing(cast)),
        _ => None,
    }
}

fn passage(cast: &Cast, reading: &Reading, place: usize) -> String {
    let passage = &reading.passages[place];
    let stone = passage.stone;
    let (title, names) = (&stone.rune.lore().title, old_names(stone.rune).join(", "));
    let (number, stones, fall) = (place + 1, reading.passages.len(), super::fall(stone));
    let time = cast.norn_of(stone).map(|norn| format!(", {norn}")).unwrap_or_default();
    let mut lines = vec![format!("Stone {number} of {stones}{time}: {title} ({names}), {fall}.")];
    lines.extend(passage.preface.clone());
    lines.push(passage.meaning.clone());
    if cast.subject().is_some() {
        // What is said on the subject stands by itself.
        lines.extend([&passage.remark, &passage.company].into_iter().flatten().cloned());
    } else {
        lines.push(passage.afterword());
    }
    lines.join("\n").trim_end().to_owned()
}

/// The last words, and the list of the stones in reading order.
pub fn closing(cast: &Cast) -> String {
    let Reading { passages, closing, parting } = Reading::of(cast);
    let list = passages.iter().zip(1..).map(|(&Passage { stone, .. }, number)| {
        let (title, omen) = (&stone.rune.lore().title, stone.meaning().omen);
        let (lie, face, place) = (stone.lie(), face(stone), place(cast, stone));
        format!("\n{number}. {title}, {lie} and {face}, {place}: a {omen} omen.")
    });
    let list = list.collect::<Vec<_>>().concat();
    format!("All told, {}.\n{closing} {parting}{list}", verdict(cast))
}

/// What can be done now.
pub fn prompt(casting: &Casting) -> String {
    let left = text::capital(&spelt(casting.in_hand(), "stone"));
    match casting.stage() {
        Stage::Chosen if casting.cast().subject().is_none() => {
            let ask =
                if casting.cast().question.is_none() { "ask and a question, or " } else { "" };
            format!(
                "{left} in hand. Type throw, or throw all. First you may type {ask}about and a \
                 subject: love, work, home or choice."
            )
        }
        Stage::Chosen if casting.cast().question.is_none() => {
            format!("{left} in hand. Type throw, throw all, or first ask and a question.")
        }
        Stage::Chosen | Stage::Throwing => format!("{left} in hand. Type throw, or throw all."),
        Stage::Fallen => "Your hand is empty. Type next to begin the reading.".to_owned(),
        Stage::Reading(_) if casting.page() < casting.size() => "Type next to read on.".to_owned(),
        _ => "Type again for a new cast, or back, export text, export svg, journal or book.".into(),
    }
}

/// A finished cast from first to last, with an empty line between its parts.
pub fn whole(cast: &Cast, later: Option<&Note>) -> String {
    let reading = Reading::of(cast);
    let passages = (0..reading.passages.len()).map(|place| passage(cast, &reading, place));
    let parts = question(cast).into_iter().chain(passages).chain([closing(cast)]);
    parts.chain(later.map(note)).collect::<Vec<_>>().join("\n\n")
}

/// A journal entry in one line: its date, whether it has a note, and its question or else its runes.
pub fn entry(record: &Result<Record, Refusal>) -> String {
    match record {
        Ok(Record { date, cast, note }) => {
            let noted = if note.is_some() { " (noted)" } else { "" };
            format!("{date}{noted} {}", cast.question.clone().unwrap_or_else(|| titles(cast)))
        }
        Err(why) => why.to_string(),
    }
}

fn titles(cast: &Cast) -> String {
    let stones = cast.reading_order();
    text::list(&stones.iter().map(|stone| &stone.rune.lore().title).collect::<Vec<_>>())
}

pub fn contents() -> String {
    let runes = Rune::all().map(|rune| format!("{} {}", rune.number(), rune.lore().title));
    let runes = text::list(&runes.collect::<Vec<_>>());
    format!("The book holds {runes}.\nType book and a name or number, or history.")
}

pub fn book_page(rune: Rune) -> String {
    let heading = format!("{}: {}.", rune.lore().title, book::facts(rune).join("; "));
    let meanings = book::meanings(rune).map(|(lie, meaning)| format!("{lie}: {meaning}"));
    [heading, book::lore(rune)].into_iter().chain(meanings).collect::<Vec<_>>().join("\n")
}
