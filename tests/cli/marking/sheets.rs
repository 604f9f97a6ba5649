use super::{HEADER, MARKS, OPEN_QUESTION, grades, mark, quiz, review, rows};
use crate::support::{Course, assert_contains};
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};

#[test]
fn a_sheet_reads_alike_however_it_was_saved() {
    let text =
        "Quiz, room 2\r\n\r\nStudent ID;notes;Q.Value;q.pruned_leaves;\r\n0071;late;4,0;b2, b3;\r\n;;;;\r\n";
    let utf16 =
        format!("\u{feff}{}", text.replace(';', "\t")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    for content in [text.into(), format!("\u{feff}{text}").into_bytes(), utf16] {
        let course = quiz("").with("answers.txt", content);
        course.run(&["mark", "quiz.yaml", "answers.txt"]).success();
        assert_eq!(grades(&course)[0], "1.00 2.00 3.00 4.00");
    }
}

#[test]
fn a_cell_that_can_t_be_read_or_has_become_a_date_is_reviewed_and_not_wrong() {
    let course = quiz("");
    let printed = mark(&course, &format!("{HEADER}\n0071,7-Mar,B2\n0072,4,B2 B9\n0073,46088,B2\n")).success();
    assert_eq!(grades(&course), ["_ 1.00 _ 4.00", "1.00 _ _ 4.00", "_ 1.00 _ 4.00"]);
    assert_contains(&printed, &["Cells to review: 3"]);
    let review = review(&course);
    assert_contains(&review[0]["why"], &["date"]);
    assert_contains(&review[1]["why"], &["`B9`"]);
    assert_contains(&review[1]["where"], &["answers.csv:3"]);
}

#[test]
fn a_score_or_a_part_of_an_answer_is_never_dropped_for_its_heading() {
    let course = quiz("");
    for heading in ["q.value points", "q.value .points", "q.value.points (1)", "q.value.points."] {
        mark(&course, &format!("{HEADER},{heading}\n0071,5,B2,1\n")).refusal(&["asks for no"]);
    }
    mark(&course, &format!("{HEADER},\n0071,4,B2,B3\n")).refusal(&["more cells than the header"]);
}

#[test]
fn a_persian_slash_that_is_right_only_as_a_decimal_point_is_reviewed() {
    let course = quiz("");
    mark(&course, &format!("{HEADER}\n0071,۵/۲,\n0072,۸/۲,\n")).success();
    assert_eq!(grades(&course)[..2], ["0.00 0.00 0.00 4.00", "1.00 0.00 1.00 4.00"]);
    course.write("quiz.yaml", course.read("quiz.yaml").replace("[4, 9", "[4.5, 9"));
    mark(&course, &format!("{HEADER}\n0071,۴/۵,\n")).success();
    assert_eq!(grades(&course)[0], "_ 0.00 _ 4.00");
}

#[test]
fn a_score_that_a_workbook_shows_as_a_percentage_is_reviewed() {
    let (course, mut workbook) = (quiz(""), Workbook::new());
    let sheet = workbook.add_worksheet();
    sheet.write_row(0, 0, HEADER.split(',').chain(["q.pruned_leaves.points"])).unwrap();
    sheet.write(1, 0, "0071").unwrap();
    sheet.write_with_format(1, 3, 0.5, &Format::new().set_num_format("0.00%")).unwrap();
    workbook.save(course.path("answers.xlsx")).unwrap();
    course.run(&["mark", "quiz.yaml", "answers.xlsx"]).success();
    assert_contains(&review(&course)[0]["why"], &["`50%`"]);
}

#[test]
fn a_column_that_is_missing_is_not_a_blank() {
    let course = quiz("");
    mark(&course, "variant,q.value\n0071,4\n").success();
    assert_eq!(grades(&course)[0], "1.00 _ _ 4.00");
}

#[test]
fn a_workbook_s_numbers_are_read_and_its_dates_are_reviewed() {
    let (course, mut workbook) = (quiz(""), Workbook::new());
    let (sheet, date) = (workbook.add_worksheet(), Format::new().set_num_format("d-mmm"));
    sheet.write_row(0, 0, HEADER.split(',')).unwrap().write_column(1, 0, ["0071", "0072"]).unwrap();
    sheet.write(1, 1, 4.0).unwrap().write(1, 2, "C3").unwrap();
    sheet.write_with_format(2, 1, ExcelDateTime::from_ymd(2026, 3, 7).unwrap(), &date).unwrap();
    workbook.save(course.path("answers.xlsx")).unwrap();
    course.run(&["mark", "quiz.yaml", "answers.xlsx"]).success();
    assert_eq!(grades(&course)[..2], ["1.00 1.00 2.00 4.00", "_ 0.00 _ 4.00"]);
    assert_contains(&review(&course)[0]["why"], &["date"]);
}

#[test]
fn a_sheet_that_could_give_a_wrong_grade_is_refused_and_earlier_results_stay() {
    let course = quiz("");
    mark(&course, &format!("{HEADER}\n0071,4,B2\n")).success();
    let (before, grades) = (course.files(MARKS), course.read(&format!("{MARKS}/grades.csv")));
    let cases: [(String, &[&str]); 9] = [
        (format!("{HEADER}\n0099,4,B2\n"), &["answers.csv:2", "no variant `0099`"]),
        (format!("{HEADER}\n71,4,B2\n"), &["dropped the zeros of `0071`"]),
        (format!("{HEADER}\n0071,4,B2\n۰۰۷۱,4,B3\n"), &["answers.csv:3", "two rows"]),
        (format!("{HEADER}\n0071,4,B2,B3\n"), &["answers.csv:2"]),
        (format!("{HEADER}\n0071,4,\"B2\n0072,4,B3\n"), &["answers.csv:2", "quote"]),
        (format!("{HEADER},fingerprint\n0071,4,B2,0badf00d\n"), &["0badf00d"]),
        ("variant,q.value,q.prunedleaves\n0071,4,B2\n".into(), &["q.pruned_leaves"]),
        (format!("{HEADER},q.value\n0071,4,B2,5\n"), &["two columns"]),
        (grades, &["holds grades"]),
    ];
    for (sheet, words) in cases {
        mark(&course, &sheet).refusal(words);
        assert!(course.files(MARKS) == before, "{sheet}");
    }
}

#[test]
fn two_markers_sheets_are_merged_unless_they_disagree() {
    let course =
        quiz("").with("a.csv", "id,q.value\n0071,4\n").with("b.csv", "id,q.pruned_leaves\n0071,C3\n");
    course.run(&["mark", "quiz.yaml", "a.csv", "b.csv"]).success();
    assert_eq!(grades(&course)[0], "1.00 1.00 2.00 4.00");
    course.write("b.csv", "id,q.value\n0071,5\n");
    course.run(&["mark", "quiz.yaml", "a.csv", "b.csv"]).refusal(&["a.csv:2", "b.csv:2"]);
}

#[test]
fn a_blank_sheet_has_every_student_and_no_answer_and_never_overwrites() {
    let course = quiz(OPEN_QUESTION);
    for name in ["blank.csv", "blank.xlsx"] {
        course.run(&["mark", "quiz.yaml", "--blank", name]).success();
        let run = course.run(&["mark", "quiz.yaml", name]);
        assert_contains(&run.stderr, &["are empty, and score 0"]);
        assert_eq!(grades(&course), ["0.00 0.00 _ _ 6.00"; 3]);
    }
    assert_eq!(rows(&course, "blank.csv")[1]["why.answer.points"], "");
    course.write("blank.csv", "a day's work");
    course.run(&["mark", "quiz.yaml", "--blank", "blank.csv"]).refusal(&["blank.csv"]);
    assert_eq!(course.read("blank.csv"), "a day's work");
}

#[test]
fn a_build_never_removes_marks_even_of_an_exam_that_is_gone() {
    let course = Course::empty();
    course.run(&["init", "."]).success();
    course.run(&["build"]).success();
    course.run(&["mark", "exercises/quiz.yaml", "output/exams/quiz/keys/key.csv"]).success();
    let marks = course.files(MARKS);
    course.run(&["exam", "exercises/quiz.yaml"]).success();
    std::fs::remove_file(course.path("exercises/quiz.yaml")).unwrap();
    course.run(&["build", "--strict"]).success();
    assert!(marks.contains_key("grades.csv") && course.files(MARKS) == marks);
    assert!(course.files("output/exams/quiz/keys").is_empty());
}

#[test]
fn grades_that_were_edited_by_hand_are_kept_aside_when_marking_again() {
    let course = quiz("");
    mark(&course, &format!("{HEADER}\n0071,4,B2\n")).success();
    course.write(&format!("{MARKS}/grades.csv"), "my own");
    assert_contains(&mark(&course, &format!("{HEADER}\n0071,4,B2 B3\n")).stderr, &["grades.csv"]);
    assert!(course.files(MARKS).into_values().any(|content| content == b"my own"));
}
