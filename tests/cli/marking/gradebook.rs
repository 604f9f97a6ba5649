use super::{HEADER, MARKS, quiz};
use crate::support::{Course, Run, assert_contains};

/// Each platform's export, with `@1` and `@2` where the first two students' grades go.
const EXPORTS: [&str; 5] = [
    "Student,ID,SIS User ID,Quiz 1 (12),Quiz (13),Current Score\r\n    Points Possible,,,10.00,4.00,(read only)\r\n\
     \"One, Pupil\",1001,0071,9,@1,90\r\n\"Two, Pupil\",1002,0072,8,@2,80\r\n\"Three, Pupil\",1003,0073,7,,70\r\n",
    "\u{feff}First name,ID number,Assignment: Quiz (Real),Course total (Real)\r\nPupil,0072,@2,-\r\nPupil,0071,@1,-\r\n",
    "\u{feff}Last Name,Username,Student ID,Quiz [Total Pts: 4 Score] |55\r\nOne,one,0071,@1\r\nTwo,two,0072,@2\r\n",
    "OrgDefinedId,Quiz Points Grade <Numeric MaxPoints:4>,End-of-Line Indicator\r\n#0071,@1,#\r\n#0072,@2,#\r\n",
    "Student;SIS User ID;Quiz (13)\r\nÉn;0071;@1\r\nTo;0072;@2\r\n",
];

fn fill(export: &str, column: &str) -> (Course, Run) {
    let sheet = format!("{HEADER}\n0071,4,B2 B3\n0072,4,\n0073,smudged,\n");
    let course = quiz("").with("answers.csv", sheet).with("export.csv", export);
    let run =
        course.run(&["mark", "quiz.yaml", "answers.csv", "--gradebook", "export.csv", "--column", column]);
    (course, run)
}

#[test]
fn each_platform_s_export_comes_back_with_only_its_column_changed() {
    for export in EXPORTS {
        let (course, run) = fill(&export.replace("@1", "").replace("@2", ""), "Quiz");
        assert_eq!(run.stderr, "");
        let expected = export.replace("@1", "3.00").replace("@2", "1.00");
        assert_eq!(course.read(&format!("{MARKS}/gradebook.csv")), expected);
    }
}

#[test]
fn an_export_with_decimal_commas_gets_them() {
    let (course, _) = fill("id;Test;Quiz\n0071;8,50;\n0072;;\n", "Quiz");
    assert_contains(&course.read(&format!("{MARKS}/gradebook.csv")), &["3,00"]);
    let (course, _) = fill("id,Groups,Quiz\n0071,\"1,12\",\n0073,,1.50\n", "Quiz");
    assert_contains(&course.read(&format!("{MARKS}/gradebook.csv")), &["3.00"]);
}

#[test]
fn students_are_matched_by_the_column_that_the_roster_chose() {
    let export = "Student,ID,SIS User ID,Quiz (9)\r\nAnn,2,1,\r\nBob,1,2,\r\n";
    let course = quiz("").with("students.csv", export);
    let roster = "{file: students.csv, id: SIS User ID}";
    course.write("quiz.yaml", course.read("quiz.yaml").replace("students.csv", roster));
    course.write("answers.csv", "ID,SIS User ID,q.value,q.pruned_leaves\n2,1,4,\n1,2,0,\n");
    course
        .run(&["mark", "quiz.yaml", "answers.csv", "--gradebook", "students.csv", "--column", "Quiz"])
        .success();
    assert_contains(&course.read(&format!("{MARKS}/gradebook.csv")), &["Ann,2,1,1.00", "Bob,1,2,0.00"]);
}

#[test]
fn moodle_s_points_are_taken_before_its_percentages_and_its_maximum_is_read() {
    let (course, run) = fill("id,Maximum Grade,Quiz (Percentage),Quiz (Real)\n0071,100.00,,\n", "Quiz");
    assert_contains(&course.read(&format!("{MARKS}/gradebook.csv")), &["100.00,,3.00"]);
    assert_contains(&run.stderr, &["out of 100"]);
}

#[test]
fn a_replaced_grade_another_maximum_and_a_student_without_a_row_are_warned_of() {
    let (_, run) = fill("Student,SIS User ID,Quiz (13)\nPoints Possible,,100\nOne,0071,2\n", "Quiz");
    assert_contains(&run.stderr, &["`2` is replaced by 3.00", "out of 100", "no row for `0072`"]);
}

#[test]
fn an_export_that_doesn_t_say_where_a_grade_goes_is_refused() {
    let cases = [
        ("id,Quiz (1),Quiz (2)\n0071,,\n", "could be this column"),
        ("id,Quizz\n0071,\n", "Quizz"),
        ("id,Quiz\n71,\n", "no id in this export"),
        ("id,Quiz\n0071,\n0071,\n", "two rows"),
        ("id,Quiz: Quiz (Percentage)\n0071,\n", "takes percentages"),
        ("id,Quiz (resit) (12)\n0071,\n", "no column of grades"),
        ("ID,SIS User ID,Quiz\n0071,0072,\n0072,0071,\n", "could be this column or `ID`"),
    ];
    for (export, words) in cases {
        let (course, run) = fill(export, "Quiz");
        run.refusal(&["export.csv", words]);
        assert!(course.files(MARKS).is_empty());
    }
}
