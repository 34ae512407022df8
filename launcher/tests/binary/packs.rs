//! `packs`, with real files.

use crate::support::Sandbox;

#[test]
fn an_export_has_a_byte_order_mark_only_in_a_file_and_replaces_none_unasked() {
    let home = Sandbox::new();
    home.write("list.csv", "category,puzzle\nDrink,Café\n");
    home.ok("packs import wordplay home/list.csv");
    let export = "packs export wordplay list";
    assert_eq!(home.ok(export), "category,puzzle\nDrink,CAFÉ\n");

    home.fails(&format!("{export} --output home/list.csv"), 1, "add --replace");
    assert!(home.read("list.csv").contains("Café"));
    for flags in ["home/new.csv", "home/new.csv", "home/list.csv --replace"] {
        home.ok(&format!("{export} --output {flags}"));
    }
    for file in ["new.csv", "list.csv"] {
        assert_eq!(home.read(file), "\u{feff}category,puzzle\nDrink,CAFÉ\n");
    }
}
