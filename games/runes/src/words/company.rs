//! What is said of a stone's neighbours.
//!
//! Every meaning has a whole sentence of its own for a fair neighbour, a doubtful one and a hard
//! one. So two runes are never joined by setting their clauses side by side.

use diskette_shared::text;

use super::{compass::side, phrases, teller::Teller};
use crate::rules::{Cast, Omen, Rune, Stone};

/// Tells of the neighbours in one cast, and remembers what need not be said twice.
pub struct Company<'a> {
    cast: &'a Cast,
    /// Each rune that has spoken of a neighbour, with that neighbour's omen.
    spoken: Vec<(Rune, Omen)>,
    has_told_of_kin: bool,
    has_told_of_one_alone: bool,
}

impl<'a> Company<'a> {
    pub fn of(cast: &'a Cast) -> Self {
        Self { cast, spoken: Vec::new(), has_told_of_kin: false, has_told_of_one_alone: false }
    }

    /// How a stone stands to those read before it.
    pub fn tell(&mut self, teller: &mut Teller, stone: Stone) -> Option<String> {
        // It is no news that the only stone of a cast has no neighbours.
        let is_alone = self.cast.stands_alone(stone) && self.cast.stones.len() > 1;
        // With a subject, the passage has something better to say.
        if is_alone && self.cast.subject().is_none() && !self.has_told_of_one_alone {
            self.has_told_of_one_alone = true;
            return Some(teller.say("company", "alone", &[("rune", called(stone))]));
        }
        let mut sentences: Vec<String> = Vec::new();
        let partners = self.cast.partners(stone);
        // Kinship is an aside, for which a crowded passage has no room.
        let has_room = partners.len() == 1;
        for other in partners {
            let sentence = self.pair(teller, stone, other);
            let has_turned = sentences.iter().any(|earlier| earlier.starts_with("But "));
            match sentence.strip_prefix("But ") {
                Some(rest) if has_turned => sentences.push(text::capital(rest)),
                _ => sentences.push(sentence),
            }
            if has_room && stone.is_kin_to(other) && !self.has_told_of_kin {
                self.has_told_of_kin = true;
                let names = [("rune", called(stone)), ("other", called(other))];
                sentences.push(teller.say("kin", temper(stone, other), &names));
            }
        }
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }

    /// What `other`, which was read earlier, does to `stone`.
    fn pair(&mut self, teller: &mut Teller, stone: Stone, other: Stone) -> String {
        let omen = stone.meaning().omen;
        let blanks = [("other", called(other)), ("side", side(stone.square, other.square))];
        if stone.rune == Rune::BLANK {
            return teller.say("company", "unsettled", &blanks);
        }
        if self.spoken.contains(&(other.rune, omen)) {
            return teller.say("again", &format!("{}_{omen}", other.meaning().omen), &blanks);
        }
        self.spoken.push((other.rune, omen));
        let beside = phrases::ways(&phrases::section_of(other), "beside");
        phrases::fill(beside[omen as usize], &blanks)
    }
}

fn called(stone: Stone) -> &'static str {
    &stone.rune.lore().called
}

/// How two kin get on.
fn temper(one: Stone, other: Stone) -> &'static str {
    match (one.meaning().omen, other.meaning().omen) {
        (Omen::Doubtful, _) | (_, Omen::Doubtful) => "doubtful",
        (Omen::Fair, Omen::Fair) => "fair",
        (Omen::Hard, Omen::Hard) => "hard",
        _ => "mixed",
    }
}
