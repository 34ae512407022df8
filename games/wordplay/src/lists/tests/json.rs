//! JSON in its many shapes.

use super::{assert_refused, reading, taken, taken_with};

#[test]
fn every_usual_shape_is_read_in_order() {
    for list in [
        r#" {"Thing": ["Red kite"], "Place": ["Old mill"]}"#,
        r#"{"version": 2, "categories": {"Thing": ["Red kite"], "Place": ["Old mill"]}}"#,
        r#"[{"puzzle": "Red kite", "category": "Thing"}, {"category": "Place", "puzzle": "Old mill"}]"#,
        r#"{"meta": {"by": "us"}, "phrases": [{"id": 1, "text": "Red kite", "type": "Thing", "tags": ["x"]},
            {"id": 2, "text": "Old mill", "type": "Place"}]}"#,
        r#"[{"name": "Thing", "phrases": ["Red kite"]}, {"category": "Place", "items": ["Old mill"]}]"#,
        r#"{"Thing": [{"answer": "Red kite"}], "Place": [{"answer": "Old mill"}]}"#,
        r#"{"1": {"a": "Red kite", "b": "Thing"}, "2": {"a": "Old mill", "b": "Place"}}"#,
        r#"[["category", "puzzle"], ["Thing", "Red kite"], ["Place", "Old mill"]]"#,
        r#"{"Red kite": "Thing", "Old mill": "Place"}"#,
        r#"{"category": ["Thing", "Place"], "puzzle": ["Red kite", "Old mill"]}"#,
        "{\"puzzle\": \"Red kite\", \"topic\": \"Thing\"}\n{\"puzzle\": \"Old mill\", \"topic\": \"Place\"}",
    ] {
        assert_eq!(taken(list), ["Thing/RED KITE", "Place/OLD MILL"], "{list}");
    }
}

#[test]
fn a_wrapper_is_no_category_but_a_category_may_share_its_name() {
    assert_eq!(taken_with(r#"{"phrases": ["Oak"]}"#, &[("category", "Trees")]), ["Trees/OAK"]);
    assert_eq!(taken(r#"{"Title": ["Emma"], "Clue": ["Oak"]}"#), ["Title/EMMA", "Clue/OAK"]);
}

#[test]
fn a_repeated_key_loses_nothing() {
    assert_eq!(taken(r#"{"Trees": ["Oak"], "Trees": ["Ash"]}"#), ["Trees/OAK", "Trees/ASH"]);
}

#[test]
fn refusals_name_the_line() {
    let report = reading("[\n\"Oak\",\n7,\n\"\"\n]", &[]).report;
    assert!(
        report.ends_with(
            "Line 3 refused, \"7\": It is not text.\nLine 4 refused, \"\": It is empty."
        ),
        "{report}"
    );
    assert_refused("[\n\"Oak\"\n\"Ash\"]", &[], "line 3");
}

#[test]
fn deep_nesting_is_refused() {
    assert_refused(["[".repeat(20_000), "]".repeat(20_000)].concat(), &[], "more than 16 deep");
}
