//! The words by which columns and categories are recognised.

use unicode_normalization::UnicodeNormalization;

/// What a column's heading says that it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    Puzzles,
    Categories,
    SomethingElse,
}

/// Headings that are known. Of two for the same thing, the earlier wins: a list with both a
/// `category` and a `hint` has its categories in the first. Those from `clue` on stand for clues.
const HEADINGS: [(Holds, &str); 3] = [
    (
        Holds::Puzzles,
        "puzzle answer solution phrase text sentence saying proverb idiom expression word quote \
         frase frasi corpo testo texto texte soluzione solucion respuesta resposta reponse enigme \
         ratsel losung antwort satz begriff zin puzzel haslo entry item title name palabra \
         wort mot slowo слово",
    ),
    (
        Holds::Categories,
        "category categories categoria categorie kategorie kategoria kategori cat theme tema thema \
         topic subject genre group type kind категория тема clue hint pista indice indizio hinweis question \
         tipp dica podpowiedz подсказка",
    ),
    (
        Holds::SomethingElse,
        "id no number index date airdate round episode season year note comment difficulty level \
         source author used length letter puzzleid puzzlenumber version description",
    ),
];

/// Categories that lists commonly use, in the singular.
const CATEGORIES: &str = "phrase thing person people place title quotation quote event occupation \
    landmark character fictionalcharacter fictionalplace propername famousname famouspeople \
    beforeafter samename sameletter rhymetime showbiz fungame fooddrink food drink onthemap \
    aroundthehouse inthekitchen livingthing whatareyoudoing whatareyouwearing wherearewe headline \
    songlyric songtitle song movie movietitle moviequote film book booktitle tvshow tvtitle \
    starrole husbandwife family slogan proverb saying idiom animal sport music nature science \
    history geography travel holiday country countries city cities job object fruit plant";

/// Lower-case letters and digits alone, without accents or the word "and".
fn bare(name: &str) -> String {
    let lower = name.trim().chars().take(40).nfkd().collect::<String>().to_lowercase();
    lower.replace("&amp;", "").replace(" and ", "").replace(|c: char| !c.is_alphanumeric(), "")
}

fn position(names: &str, name: &str) -> Option<usize> {
    names.split(' ').position(|known| name == known || name.strip_suffix('s') == Some(known))
}

/// What a heading stands for, and its rank among the headings for that: the lower, the surer.
pub fn heading(name: &str) -> Option<(Holds, usize)> {
    let name = bare(name.split('(').next().unwrap_or_default());
    let stem = ["text", "name", "list"].iter().find_map(|tail| name.strip_suffix(tail));
    [Some(name.as_str()), stem].into_iter().flatten().find_map(|name| {
        HEADINGS.iter().find_map(|&(holds, names)| Some((holds, position(names, name)?)))
    })
}

/// Whether a heading stands for clues, which are the categories of a list that has no others.
pub fn heads_clues(name: &str) -> bool {
    let first = position(HEADINGS[1].1, "clue");
    heading(name).is_some_and(|(holds, rank)| holds == Holds::Categories && Some(rank) >= first)
}

/// Whether a heading is known to stand for this.
pub fn heads(name: &str, holds: Holds) -> bool {
    heading(name).is_some_and(|(held, _)| held == holds)
}

/// Whether this is a category that many lists use.
pub fn is_category(name: &str) -> bool {
    position(CATEGORIES, &bare(name)).is_some()
}

/// Whether text has a word that the titles of lists have.
pub fn speaks_of_a_list(text: &str) -> bool {
    const WORDS: [&str; 6] = ["puzzles", "phrases", "list", "wordplay", "exported", "fortune"];
    let mut words = text.split(|c: char| !c.is_alphabetic());
    words.any(|word| WORDS.iter().any(|known| known.eq_ignore_ascii_case(word)))
}

/// Whether text has capitals and no small letters.
pub fn in_capitals(text: &str) -> bool {
    let mut words = text.split(['<', '&']);
    // What follows a tag or an entity is not the writer's choice of case.
    words
        .next()
        .is_some_and(|it| it.contains(char::is_uppercase) && !it.contains(char::is_lowercase))
}
