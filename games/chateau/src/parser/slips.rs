//! Tells a slip of the fingers from a different word.

const KEYBOARD: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

/// The first of the `known` words for which `typed` is a likely slip.
pub fn likely_slip<'a>(typed: &str, mut known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    known.find(|word| is_slip(typed, word))
}

/// One letter dropped, added, swapped with the next, or mistaken for one like it. A long word may
/// have two slips, as it is unlikely to be so near to any other.
fn is_slip(typed: &str, word: &str) -> bool {
    if !typed.is_ascii() || typed.len() < 3 || typed.len().abs_diff(word.len()) > 2 {
        return false;
    }
    let begins_alike = typed.chars().next() == word.chars().next();
    let differences: Vec<_> = typed.chars().zip(word.chars()).filter(|(a, b)| a != b).collect();
    match (strsim::damerau_levenshtein(typed, word), &differences[..]) {
        (1, &[(hit, meant)]) if typed.len() == word.len() => is_easily_mistaken(hit, meant),
        // A letter more or less at the front of a short word makes another: "flask", "ask".
        (1, _) => begins_alike || typed.len() == word.len() || word.len() > 5,
        (2, _) => begins_alike && word.len() >= 8 && typed.len() >= 8,
        _ => false,
    }
}

fn is_easily_mistaken(hit: char, meant: char) -> bool {
    let place =
        |letter| KEYBOARD.iter().enumerate().find_map(|(y, row)| Some((row.find(letter)?, y)));
    let are_neighbours = match (place(hit), place(meant)) {
        (Some((x, y)), Some((other_x, other_y))) => {
            x.abs_diff(other_x) <= 1 && y.abs_diff(other_y) <= 1
        }
        _ => false,
    };
    are_neighbours || [hit, meant].iter().all(|&letter| "aeiouy".contains(letter))
}
