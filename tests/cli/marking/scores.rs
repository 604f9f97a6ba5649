use super::{HEADER, OPEN_QUESTION, feedback, grades, mark, quiz, review, rows};
use crate::support::{Course, assert_contains, repository};
use serde_json::Value;

/// Makes an exam of this repository, with a student for each of its languages.
fn made(path: &str) -> Course {
    let text = std::fs::read_to_string(repository(path)).unwrap();
    let languages = text.lines().find_map(|line| line.strip_prefix("languages: [")?.strip_suffix(']'));
    let roster = languages.unwrap_or("en").split(", ").map(|tag| format!("in-{tag},{tag}\n"));
    let kept = text.lines().filter(|line| !line.starts_with("variants:")).map(|line| format!("{line}\n"));
    let course = Course::copy_of(".", &["content/trees", "exercises"])
        .with("content/course.yaml", "title: Course\nlanguages: [en]\n")
        .with("exercises/students.csv", format!("id,language\n{}", String::from_iter(roster)))
        .with("exercises/exam.yaml", format!("roster: students.csv\n{}", String::from_iter(kept)));
    course.run(&["exam", "exercises/exam.yaml"]).success();
    course
}

#[test]
fn the_key_earns_full_marks_in_every_language_and_blanks_earn_none() {
    let paths = [
        "exercises/midterm.yaml",
        "exercises/final.yaml",
        "tests/cli/every-ask.yaml",
        "tests/cli/questions.yaml",
    ];
    for course in paths.map(made) {
        let marked = |sheet: &str| {
            course.run(&["mark", "exercises/exam.yaml", sheet]).success();
            rows(&course, "output/exams/exam/marks/grades.csv")
        };
        course.run(&["mark", "exercises/exam.yaml", "--blank", "blank.csv"]).success();
        let (full, none) = (marked("output/exams/exam/keys/key.csv"), marked("blank.csv"));
        let key: Value = serde_json::from_str(&course.read("output/exams/exam/keys/key.json")).unwrap();
        for (index, variant) in key["variants"].as_array().unwrap().iter().enumerate() {
            for question in variant["questions"].as_array().unwrap() {
                for ask in question["answers"].as_object().unwrap().keys() {
                    let heading = format!("{}.{ask}", question["id"].as_str().unwrap());
                    let scores = [&full, &none].map(|grades| grades[index][&heading].parse().ok());
                    assert_eq!(scores, [question["points"][ask].as_f64(), Some(0.0)], "{heading}");
                }
            }
        }
    }
}

#[test]
fn the_key_earns_full_marks_on_random_trees_with_ties_fractions_and_chance() {
    let asks = "value, best_move, best_moves, principal_variation, evaluated_leaves, pruned_leaves, cuts, \
                node_values, bounds, windows_in, windows_out";
    let settings = [
        "names: letters",
        "names: numbers, fail: hard",
        "order: reversed, cut_on_equal: false",
        "players: [max, chance, min]",
    ];
    let recipe = "random: {branching: [3, {min: 1, max: 3}, 2], values: {min: -3, max: 3}, distinct: false}";
    let questions = (settings.iter().enumerate())
        .map(|(index, settings)| format!("  - {{id: q{index}, {settings}, {recipe}, ask: [{asks}]}}\n"));
    let file = format!("seed: 5\nvariants: 30\nquestions:\n{}", String::from_iter(questions));
    let course = Course::empty().with("quiz.yaml", file);
    course.run(&["exam", "quiz.yaml"]).success();
    course.run(&["mark", "quiz.yaml", "output/exams/quiz/keys/key.csv"]).success();
    assert_eq!(grades(&course), vec![format!("{}44.00 44.00", "1.00 ".repeat(44)); 30]);
}

#[test]
fn a_set_earns_part_of_its_points_and_a_student_without_a_row_is_absent() {
    let course = quiz("");
    let printed = mark(&course, &format!("{HEADER}\n0071,4,b2 b3\n0072,,\"B۲، B۳، C۳\"\n")).success();
    assert_eq!(grades(&course), ["1.00 2.00 3.00 4.00", "0.00 3.00 3.00 4.00", "_ _ _ 4.00"]);
    assert_contains(&printed, &["Absent: 1 (0073)"]);
}

#[test]
fn marking_rules_change_the_scores_and_not_the_fingerprint() {
    let sheet = format!("{HEADER}\n0071,4,B2\n");
    let cases = [
        ("{}", "1.00 1.00 2.00 4.00"),
        ("{partial: false}", "1.00 0.00 1.00 4.00"),
        ("{void: [q.pruned_leaves]}", "1.00 1.00 1.00 1.00"),
        ("{points: {q.pruned_leaves: 2, q.value: 0.5}}", "0.50 0.67 1.17 2.50"),
    ];
    let printed = cases.map(|(marking, expected)| {
        let course = quiz(&format!("marking: {marking}\n"));
        let printed = mark(&course, &sheet).success();
        assert_eq!(grades(&course)[0], expected, "{marking}");
        printed
    });
    assert!(printed.iter().all(|it| it.lines().next() == printed[0].lines().next()));
    mark(&quiz("marking: {void: [q.valeu]}\n"), &sheet).refusal(&["quiz.yaml:8", "q.value"]);
}

#[test]
fn a_slip_earns_its_share_only_where_it_explains_every_answer_that_is_given() {
    // With MIN at the root, the tree is worth 7.
    let course = quiz("marking: {slips: 0.5}\n");
    mark(&course, &format!("{HEADER}\n0071,7,\n0072,7,A2\n0073,,none\n")).success();
    assert_eq!(grades(&course), ["0.50 0.00 0.50 4.00", "0.00 0.00 0.00 4.00", "0.00 0.00 0.00 4.00"]);
    assert_contains(&feedback(&course, "0071"), &["Swapped MAX and MIN"]);
    assert!(!feedback(&course, "0073").contains("known slip"));
}

#[test]
fn never_cutting_is_no_slip_though_a_search_from_the_right_cuts_nothing_either() {
    let file =
        "marking: {slips: 0.5}\nquestions: [{id: q, tree: [[3, 5], [2, 9]], ask: [count.pruned, bounds]}]";
    let course = Course::empty().with("quiz.yaml", file);
    mark(&course, "variant,q.count.pruned,q.bounds\n1,0,A=3 B=2 root=3\n").success();
    assert_eq!(grades(&course), ["0.00 0.67 0.67 2.00"]);
    assert!(!feedback(&course, "1").contains("known slip"));
}

#[test]
fn a_value_that_follows_from_a_wrong_one_costs_nothing_more() {
    let file = "questions: [{id: q, tree: [[4, 9], [2, 5]], ask: [{what: node_values, points: 3}]}]";
    let course = Course::empty().with("quiz.yaml", file);
    mark(&course, "variant,q.node_values\n1,A=9 B=2 root=9\n").success();
    assert_eq!(grades(&course), ["2.00 2.00 3.00"]);
    assert_contains(&feedback(&course, "1"), &["the first mistake is at A", "follows from your own values"]);
}

#[test]
fn a_marker_s_score_overrides_and_an_unscored_open_question_holds_the_total_back() {
    let course = quiz(OPEN_QUESTION);
    let sheet = "0071,5,B2 B3 C3,\"0,5\",1½\n0072,4,smudged,,\n0073,four,B2 B3 C3,1,3\n";
    mark(&course, &format!("{HEADER},q.value.points,why.answer.points\n{sheet}")).success();
    assert_eq!(grades(&course), ["0.50 3.00 1.50 5.00 6.00", "1.00 _ _ _ 6.00", "1.00 3.00 _ _ 6.00"]);
    let listed = review(&course).into_iter().map(|row| format!("{} {}", row["variant"], row["column"]));
    assert_eq!(Vec::from_iter(listed), ["0072 q.pruned_leaves", "0072 why.answer", "0073 why.answer.points"]);
}

#[test]
fn a_void_question_needs_no_review() {
    let course = quiz(&format!("{OPEN_QUESTION}marking: {{void: [why, q.value]}}\n"));
    mark(&course, &format!("{HEADER}\n0071,smudged,B2 B3 C3\n")).success();
    assert_eq!(grades(&course)[0], "_ 3.00 _ 3.00 3.00");
    assert!(review(&course).is_empty());
}
