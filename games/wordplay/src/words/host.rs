//! The host's remarks. They are short, because the prompt window is small.

use diskette_shared::{Tone, text};

use super::{ladder, money, quote, round, tries, verdict};
use crate::{
    puzzle::Letter,
    rules::{Format, Happening, Segment, Sight, Solo, TRIES, TossUp, Wedge},
};

const NUMBERS: [&str; 9] = ["One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"];

/// What the host says of a happening, if anything.
pub fn remark(happening: &Happening, sight: &Sight) -> Option<(Tone, String)> {
    let table = &sight.table;
    let name = &table.player().name;
    let does = |verb| super::does(table, name, verb);
    let alone = table.players.len() == 1;
    // The wording varies with the state of play, and so needs no dice.
    let patter = |lines: &[&'static str]| lines[table.called.iter().count() % lines.len()];
    Some(match happening {
        Happening::Spins | Happening::Appears => return None,
        Happening::Dealt => (Tone::Heading, introduction(sight)),
        Happening::Landed(wedge @ Wedge::Cash(1000..)) => {
            (Tone::Good, format!("{} {wedge}!", does("spins")))
        }
        Happening::Landed(wedge @ Wedge::Cash(_)) => {
            (Tone::Plain, format!("{} {wedge}.", does("spins")))
        }
        Happening::Landed(Wedge::FreeSpin) => {
            (Tone::Good, format!("{} a FREE SPIN!", does("wins")))
        }
        Happening::Landed(Wedge::Bankrupt) => (Tone::Bad, format!("{} BANKRUPT!", does("goes"))),
        Happening::Landed(Wedge::LoseATurn) => {
            (Tone::Bad, format!("{} LOSE A TURN.", does("spins")))
        }
        Happening::Calls(letter) => (Tone::Plain, format!("{} {letter}.", does("calls"))),
        Happening::Buys(vowel) => (Tone::Plain, format!("{} {}.", does("buys"), one(*vowel))),
        Happening::Found { letter, count, dollars } => {
            let number = NUMBERS.get(*count as usize - 1).map_or(count.to_string(), |&n| n.into());
            let found = format!("{number} {letter}{}", if *count == 1 { "" } else { "'s" });
            let pay =
                if *dollars > 0 { format!(", for {}", money(*dollars)) } else { String::new() };
            (Tone::Good, format!("{found}{pay}{}", if *count > 2 { '!' } else { '.' }))
        }
        Happening::Missed(letter) => {
            (Tone::Bad, format!("{} {letter}.", patter(&["Sorry, no", "There is no", "Not one"])))
        }
        Happening::OnlyVowelsLeft => (Tone::Heading, "Only vowels are left.".to_owned()),
        Happening::NoMoreVowels => (Tone::Heading, "No more vowels.".to_owned()),
        Happening::Answers(answer) => (Tone::Plain, format!("{} \"{answer}\".", does("tries"))),
        Happening::WrongAnswer => {
            (Tone::Bad, patter(&["That is not it.", "Sorry, that is wrong."]).to_owned())
        }
        Happening::TimeUp => (Tone::Bad, format!("Time is up, {name}.")),
        Happening::Passes => (Tone::Plain, format!("{}.", does("passes"))),
        Happening::Offered if table.player().rival.is_some() => return None,
        Happening::Offered => (Tone::Heading, "A free spin would save the turn.".to_owned()),
        Happening::SpendsFreeSpin => (Tone::Good, format!("{} a free spin.", does("spends"))),
        Happening::TakesTurn if alone => (Tone::Plain, format!("Go again, {name}.")),
        Happening::TakesTurn => (Tone::Heading, format!("Over to {name}.")),
        Happening::Buzzes => (Tone::Heading, format!("{name} buzzes!")),
        Happening::LockedOut(seat) => {
            (Tone::Plain, format!("{} is out of the toss-up.", table.players[*seat].name))
        }
        Happening::TriesLeft(left) => (Tone::Plain, format!("{} left.", tries(*left))),
        Happening::Given => {
            let given: Vec<_> = sight.alphabet.given_in_order().chars().map(String::from).collect();
            (Tone::Plain, format!("We give you {}.", text::list(&given)))
        }
        Happening::Picks(letter) => (Tone::Plain, format!("{name} picks {letter}.")),
        Happening::Uncovered { count: 0 } => (Tone::Bad, "Not one of them is there.".to_owned()),
        Happening::Uncovered { count } => {
            (Tone::Good, format!("That shows {}.", text::count(*count, "letter")))
        }
        Happening::Envelope { prize, won: true } => {
            (Tone::Good, format!("The envelope holds {}, and {name} wins it!", money(*prize)))
        }
        Happening::Envelope { prize, won: false } => {
            (Tone::Plain, format!("The envelope held {}.", money(*prize)))
        }
        Happening::Clue(clue) => (Tone::Heading, format!("Clue: {clue}")),
        Happening::Corrected { seat, of_bank, from, to } => {
            let (team, from, to) = (&table.players[*seat].name, money(*from), money(*to));
            let score = if *of_bank { "bank" } else { "total" };
            (Tone::Heading, format!("The {score} of {team} goes from {from} to {to}."))
        }
        Happening::Says { seat, line } => (Tone::Plain, quote(&table.players[*seat].name, line)),
        Happening::Ladder => (Tone::Heading, ladder(table)?),
        Happening::Solved { answer, prize: 0, .. } => {
            (Tone::Good, format!("{} it: \"{answer}\"!", does("solves")))
        }
        Happening::Solved { answer, prize, topped_up } => {
            let minimum = if *topped_up { "the house minimum of " } else { "" };
            let prize = money(*prize);
            (Tone::Good, format!("{} it: \"{answer}\", for {minimum}{prize}!", does("solves")))
        }
        Happening::GivenUp { answer } if matches!(table.segment, Segment::Bonus(_)) => {
            (Tone::Plain, format!("{name} does not get it. The answer was \"{answer}\"."))
        }
        Happening::GivenUp { answer } if matches!(table.segment, Segment::Solo(_)) => {
            (Tone::Plain, format!("The answer was \"{answer}\"."))
        }
        Happening::GivenUp { answer } => {
            (Tone::Plain, format!("The answer was \"{answer}\". Nobody is paid."))
        }
        Happening::MatchOver if matches!(table.segment, Segment::Solo(_)) => {
            (Tone::Heading, format!("{}.", text::capital(&verdict(table))))
        }
        Happening::MatchOver => (Tone::Heading, format!("That is the match: {}.", verdict(table))),
        Happening::Notice(notice) => (Tone::Aside, notice.clone()),
    })
}

/// What is said of a puzzle as it goes up.
fn introduction(sight: &Sight) -> String {
    let (table, name) = (&sight.table, &sight.table.player().name);
    let stop = if sight.category.ends_with(['.', '?', '!']) { "" } else { "." };
    let category = format!("{}{stop}", sight.category);
    match table.segment {
        Segment::Wheel => {
            let (round, starts) =
                (text::capital(&round(table)), super::does(table, name, "starts"));
            let is_first = table.format == Format::Show && table.round == 1;
            let rule = if is_first { " Only the solver keeps the round's money." } else { "" };
            format!("{round}: {category} {starts}.{rule}")
        }
        Segment::TossUp(_) => format!(
            "A toss-up for {}: {category} Letters appear one by one, and the first to buzz may solve.",
            money(TossUp::PRIZE)
        ),
        Segment::Bonus(_) => format!("The bonus round: {category} {name} plays for the envelope."),
        Segment::Solo(_) => format!(
            "{category} Call up to {} letters, with no more than {} vowels. You have {TRIES} tries \
             at the answer. Each call that you save adds {}.",
            Solo::CALLS,
            Solo::VOWELS,
            money(Solo::PER_CALL)
        ),
    }
}

/// A vowel with its article, if English has one for it. U is said "you".
fn one(vowel: Letter) -> String {
    if !"AEIOU".contains(vowel.capital()) {
        return vowel.to_string();
    }
    format!("{} {vowel}", if vowel.capital() == 'U' { "a" } else { "an" })
}
