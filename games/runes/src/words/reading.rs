//! The reading: a passage for each stone, and the closing.
//!
//! A cast keeps only its choices, in the order in which they are made here. So a change to what is
//! said when would reword every journal, and needs a wording of its own, as [`first`] has.

use super::{
    closing::closing, company::Company, compass::bearing, first, phrases::section_of,
    teller::Teller,
};
use crate::rules::{Cast, Importance, Norn, Omen, Rune, Stone};

/// All that a cast has to say.
pub struct Reading {
    /// In reading order.
    pub passages: Vec<Passage>,
    /// A few sentences that draw the stones together.
    pub closing: String,
    /// The very last words, which follow the cast's verdict.
    pub parting: String,
}

/// What is said of one stone.
pub struct Passage {
    pub stone: Stone,
    /// How a Norn brings out her stone.
    pub preface: Option<String>,
    /// What the rune says, lying as it does.
    pub meaning: String,
    /// What that has to do with the subject, how much it counts for, and whether it is hidden.
    pub remark: Option<String>,
    /// How it stands to the stones read before it, if there is anything to tell.
    pub company: Option<String>,
    /// A clause that recalls the meaning.
    pub refrain: &'static str,
}

impl Passage {
    /// The remark and the company as one paragraph, which may be empty.
    pub fn afterword(&self) -> String {
        let parts = [&self.remark, &self.company].into_iter().flatten();
        parts.map(String::as_str).collect::<Vec<_>>().join(" ")
    }
}

impl Reading {
    /// The reading in the words that the cast has kept.
    pub fn of(cast: &Cast) -> Self {
        match &cast.wording {
            Some(wording) => compose(&mut Teller::repeating(&wording.picks), cast),
            None => first::reading(cast),
        }
    }
}

/// Chooses the words for a cast, away from those of `earlier` casts, which are given oldest first.
pub fn choose_words(cast: &Cast, earlier: &[Cast]) -> Vec<u8> {
    let mut heard = Vec::new();
    // A cast that is finished, undone and thrown again must not shy from its own words.
    for other in earlier.iter().filter(|other| other.stones != cast.stones) {
        if let Some(wording) = &other.wording {
            let mut teller = Teller::repeating(&wording.picks);
            compose(&mut teller, other);
            heard.append(&mut teller.said);
        } else {
            heard.extend(other.stones.iter().map(|stone| stone.meaning().sense.as_str()));
        }
    }
    let mut teller = Teller::choosing(cast, &heard);
    compose(&mut teller, cast);
    teller.picks
}

fn compose(teller: &mut Teller, cast: &Cast) -> Reading {
    let mut neighbours = Company::of(cast);
    let mut passages = Vec::new();
    for stone in cast.reading_order() {
        let norn = cast.norn_of(stone);
        let preface = norn.map(|norn| preface(teller, norn, stone));
        let telling = teller.tell(stone);
        let meaning = if gives_counsel(cast, stone) {
            format!("{} {}", telling.sense, telling.counsel)
        } else {
            telling.sense.to_owned()
        };
        // The Norns' stones are joined by time, of which the closing tells.
        let company = if norn.is_some() { None } else { neighbours.tell(teller, stone) };
        let remark = remark(teller, cast, stone, company.is_some());
        let refrain = telling.refrain;
        passages.push(Passage { stone, preface, meaning, remark, company, refrain });
    }
    let (closing, parting) = closing(teller, cast, &passages);
    Reading { passages, closing, parting }
}

fn preface(teller: &mut Teller, norn: Norn, stone: Stone) -> String {
    let section = match norn {
        Norn::Was => "was",
        Norn::Is => "is",
        Norn::ShallBe => "shall_be",
    };
    teller.say(section, &omen_and_face(stone), &[])
}

/// A slight stone gives no counsel unless it leads the reading, and it is too late for the past.
fn gives_counsel(cast: &Cast, stone: Stone) -> bool {
    let counts = stone.square.importance() != Importance::Slight || cast.lead() == Some(stone);
    counts && cast.norn_of(stone) != Some(Norn::Was)
}

/// Speaks of how the stone fell, and to the subject.
fn remark(teller: &mut Teller, cast: &Cast, stone: Stone, has_company: bool) -> Option<String> {
    let mut sentences = Vec::new();
    // A Norn has told of the fall in her preface.
    if cast.norn_of(stone).is_none() {
        sentences.extend(fall(teller, cast, stone, has_company));
    }
    if let Some(subject) = cast.subject() {
        let line = if cast.norn_of(stone) == Some(Norn::Was) {
            teller.say(&format!("past_{}", subject.id()), &stone.meaning().omen.to_string(), &[])
        } else {
            teller.say(&section_of(stone), subject.id(), &[])
        };
        // What is said of the centre refers to the telling, and must stay next to it.
        let is_heart = stone.square.importance() == Importance::Heart;
        sentences.insert(if is_heart { sentences.len() } else { 0 }, line);
    }
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

/// What a stone's place and face mean, if that is worth a sentence. A reader who weighed every stone
/// aloud would sound like a form being filled in.
fn fall(teller: &mut Teller, cast: &Cast, stone: Stone, has_company: bool) -> Option<String> {
    let omen = stone.meaning().omen;
    let is_hidden = !stone.face_up && stone.rune != Rune::BLANK;
    match (stone.square.importance(), cast.subject()) {
        (Importance::Heart, _) => Some(weight(teller, stone)),
        (Importance::Strong, Some(_)) if is_hidden && !has_company => {
            Some(teller.say("hidden", &omen.to_string(), &[]))
        }
        // A neighbour cannot well help or worsen a trouble that has just been made light of.
        (Importance::Slight, None) if has_company && omen == Omen::Hard => None,
        (_, None) if is_hidden || !has_company => Some(weight(teller, stone)),
        _ => None,
    }
}

fn weight(teller: &mut Teller, stone: Stone) -> String {
    if stone.rune == Rune::BLANK {
        return teller.say("blank", face(stone), &[]);
    }
    let section = match stone.square.importance() {
        Importance::Heart => "heart",
        Importance::Strong => "strong",
        Importance::Slight => "slight",
    };
    teller.say(section, &omen_and_face(stone), &[("bearing", bearing(stone.square))])
}

fn omen_and_face(stone: Stone) -> String {
    format!("{}_{}", stone.meaning().omen, face(stone))
}

fn face(stone: Stone) -> &'static str {
    if stone.face_up { "up" } else { "down" }
}
