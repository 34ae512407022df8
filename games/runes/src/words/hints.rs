//! The subject that a question hints at, for the prompt to offer.

use crate::rules::Subject;

/// "Should" is left out on purpose: a reading must not seem to answer "Should I see a doctor?"
const HINTS: [(Subject, &str); 4] = [
    (
        Subject::Love,
        "love loves loved lover marry married marriage wedding together romance relationship \
         boyfriend girlfriend husband wife crush dating kiss",
    ),
    (Subject::Work, "work job boss career office colleague project promotion interview exam exams"),
    (Subject::Home, "home house family household neighbour neighbours neighbor flatmate roommate"),
    (Subject::Choice, "choose choice decide decision"),
];

pub fn hinted_subject(question: &str) -> Option<Subject> {
    let question = question.to_lowercase();
    let words: Vec<_> = question.split(|letter: char| !letter.is_alphabetic()).collect();
    let fits = |hints: &str| hints.split(' ').any(|hint| words.contains(&hint));
    HINTS.into_iter().find(|(_, hints)| fits(hints)).map(|(subject, _)| subject)
}
