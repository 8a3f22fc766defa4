//! Rosters as teachers paste them, and marks as spreadsheets open them.

use crate::homework::roster::read_roster;
use crate::homework::spreadsheet::{Gradebook, marks_csv};

#[test]
fn a_roster_reads_the_same_however_it_is_laid_out() {
    let layouts = [
        "20260001\tStudent A\n20260002\tStudent B\n20260003\tStudent C",
        "\u{feff}id,name\r\n\"20260001\",\"Student A\"\r\n\r\n20260002,Student B\r\n20260003,Student C\r\n,\r\n",
        "Name;ID\nStudent A;20260001\nStudent B;20260002\nStudent C;20260003",
        "Autumn 2026\nStudent A 20260001\nStudent B  20260002\n  Student C\u{3000}20260003 ",
        "2026 秋 花名册\n序号\t班级\t学号\t姓名\n1\t计科2301\t２０２６０００１\tStudent A\n2\t计科2301\t20260002\tStudent B\n3\t计科2301\t20260003\tStudent C\n合计",
        "1 20260001 Student A\n2 20260002 Student B\n3 20260003 Student C\n3 20260003 Student C",
        "20260001，Student A\n20260002，Student B\n20260003，Student C",
    ];
    for (layout, known) in layouts.iter().flat_map(|it| [(it, &[][..]), (it, &["20260002"][..])]) {
        let read = Vec::from_iter(
            read_roster(layout, known).into_iter().map(|it| it.student + " " + &it.name),
        );
        assert_eq!(
            read,
            ["20260001 Student A", "20260002 Student B", "20260003 Student C"],
            "{layout}"
        );
    }
}

#[test]
fn the_ids_that_handed_in_show_which_column_is_theirs() {
    let ids = |text, known: &[&str]| {
        Vec::from_iter(read_roster(text, known).into_iter().map(|it| it.student))
    };
    assert_eq!(ids("13800000001,7,A\n13800000002,8,B", &["007"]), ["7", "8"]);
    assert_eq!(ids("Username\nalpha\nbeta", &[]), ["ALPHA", "BETA"]);
}

#[test]
fn a_spreadsheet_keeps_ids_and_names_as_text() {
    let row =
        |id: &str, name: &str| (id.into(), name.into(), vec![Some(2.5), None], "a, \"b\"".into());
    let rows = vec![row("007", "=1+1"), row("MAR12", "甲"), row("\"&A1&\"", "@x")];
    let expected = [
        "\u{feff}\"id\",\"name\"",
        r#""=""007""","'=1+1",2.5,,"a, ""b""""#,
        r#""=""MAR12""","甲",2.5,,"a, ""b""""#,
        r#""""&A1&""","'@x",2.5,,"a, ""b""""#,
        "",
    ];
    assert_eq!(
        marks_csv(&Gradebook(vec!["id".into(), "name".into()], rows)),
        expected.join("\r\n")
    );
}
