use super::{HEADER, MARKS, feedback, mark, quiz, rows, write_rows};
use crate::support::{Course, assert_contains};

#[test]
fn feedback_is_in_the_student_s_language_and_says_nothing_of_anyone_else() {
    let course = quiz("");
    mark(&course, &format!("{HEADER}\n0071,4,B2 B3\n0072,4,B2 B3 C3\n")).success();
    let (one, two) = (feedback(&course, "0071"), feedback(&course, "0072"));
    assert_contains(&one, &["Pupil One", "3 of 4", "the first mistake is at C3", "class=\"comparison\""]);
    assert_contains(&two, &["lang=\"fa\" dir=\"rtl\"", "Pupil Two"]);
    assert!(!one.contains("Pupil Two") && !two.contains("Pupil One") && !two.contains("class=\"diagnosis\""));
    assert!(!course.path(&format!("{MARKS}/feedback/0073.html")).exists());
}

#[test]
fn a_false_cut_is_explained_at_the_node_where_the_student_made_it() {
    let course = quiz("");
    for (pruned, cutter) in [("B1", "B"), ("B1 B2 B3", "root"), ("A3 B2 B3 C3", "A")] {
        mark(&course, &format!("{HEADER}\n0071,4,{pruned}\n")).success();
        assert_contains(&feedback(&course, "0071"), &[&format!("The search enters {cutter} with")]);
    }
}

/// Returns the cells of one section of the report, a row on each line.
fn table(course: &Course, id: &str) -> Vec<String> {
    let report = course.read(&format!("{MARKS}/report.html"));
    let section = report.split("<section").find(|it| it.starts_with(&format!(" id=\"{id}\""))).unwrap();
    let rows =
        section.lines().filter_map(|line| line.trim().strip_prefix("<tr><td>")?.strip_suffix("</td></tr>"));
    rows.map(|row| row.replace("</td><td>", " | ")).collect()
}

#[test]
fn the_report_has_the_figures_of_the_class() {
    let course = quiz("");
    mark(&course, &format!("{HEADER}\n0071,4,B2 B3 C3\n0072,4,B2\n0073,7,\n")).success();
    // The totals are 4, 2 and 0, and the two asks' scores are (1, 1, 0) and (3, 1, 0).
    assert_eq!(table(&course, "totals"), ["3 | 0 | 0 | 2.00 | 2.00 | 1.63 | 4.00"]);
    assert_eq!(
        table(&course, "asks"),
        ["1 | q.value | 1 | 0 | 0.67 | 0.76", "2 | q.pruned_leaves | 3 | 1 | 0.44 | 0.76"]
    );
    assert_eq!(table(&course, "slips"), ["Swapped MAX and MIN | q | 1 | 1"]);
}

fn random_quiz() -> (Course, Vec<super::Row>) {
    let question =
        |id| format!("{{id: {id}, random: {{branching: [2, 2, 2]}}, ask: [value, pruned_leaves]}}");
    let file =
        format!("seed: 3\ngenerator: 2\nvariants: 60\nquestions: [{}, {}]", question("p"), question("q"));
    let course = Course::empty().with("quiz.yaml", file);
    course.run(&["exam", "quiz.yaml"]).success();
    let key = rows(&course, "output/exams/quiz/keys/key.csv");
    (course, key)
}

#[test]
fn the_report_names_the_variant_whose_key_a_student_gave() {
    let (course, mut sheet) = random_quiz();
    sheet[4] = sheet[9].clone();
    sheet[4]["variant"] = "5".into();
    write_rows(&course, "answers.csv", &sheet);
    course.run(&["mark", "quiz.yaml", "answers.csv"]).success();
    let found = table(&course, "other_keys");
    assert!(found.len() == 1 && found[0].starts_with("5 | 10 | p.value"), "{found:?}");
}

#[test]
fn the_report_tells_a_kind_of_tree_that_was_harder_from_chance() {
    let (course, mut sheet) = random_quiz();
    let hard = sheet[0]["p.pruned_leaves"].clone();
    for (index, row) in sheet.iter_mut().enumerate() {
        if row["p.pruned_leaves"] == hard {
            row["p.value"].clear();
        }
        if index % 7 < 3 {
            row["q.value"].clear();
        }
    }
    write_rows(&course, "answers.csv", &sheet);
    course.run(&["mark", "quiz.yaml", "answers.csv"]).success();
    let found = table(&course, "variants");
    assert!(found[0].ends_with("harder.") && found[1].ends_with("No difference shows."), "{found:?}");
}
