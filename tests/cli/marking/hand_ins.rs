use super::{MARKS, OPEN_QUESTION, feedback, grades, quiz, rows};
use crate::support::{Course, assert_contains};
use serde_json::{Value, json};
use std::io::{Cursor, Write};

/// Returns what writes a student's hand-in for the course's quiz.
fn saver(course: &Course) -> impl Fn(&str, Value) -> String + use<> {
    course.run(&["mark", "quiz.yaml", "--blank", "blank.csv"]).success();
    let fingerprint = rows(course, "blank.csv")[0]["fingerprint"].clone();
    move |id, answers| {
        let head = r#""plybook": "hand-in", "format": 1, "exercise": "quiz", "language": "en""#;
        format!(r#"{{{head}, "fingerprint": "{fingerprint}", "variant": "{id}", "answers": {answers}}}"#)
    }
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_score_for_a_student_whose_hand_in_wasn_t_found_makes_no_zeros() {
    let course = quiz(OPEN_QUESTION);
    course.write("download/one.json", saver(&course)("0071", json!({"q.value": "4"})));
    course.write("scores.csv", "variant,q.value,q.pruned_leaves,why.answer.points\n0071,,,2\n0072,,,1\n");
    course.run(&["mark", "quiz.yaml", "download", "scores.csv"]).success();
    assert_eq!(grades(&course)[..2], ["1.00 0.00 2.00 3.00 6.00", "_ _ 1.00 _ 6.00"]);
}

#[test]
fn hand_ins_are_found_under_any_name_among_other_files() {
    let course = quiz("");
    let save = saver(&course);
    let one = save("0071", json!({"q.value": "4", "q.pruned_leaves": ["B2", "B3", "C3"]}));
    let two = zipped(&[("quiz.json", save("0072", json!({"q.pruned_leaves": []})).as_bytes())]);
    let files: [(&str, &[u8]); 5] = [
        ("Pupil One_4417_assignsubmission_file/quiz (1).txt", one.as_bytes()),
        ("pupiltwo_LATE_1002_work.zip", &two),
        ("pupilthree_photo.jpg", b"\xff\xd8\xff"),
        ("other.json", b"{\"answers\": 1}"),
        ("__MACOSX/._quiz.json", b"\0\x05"),
    ];
    course.write("download.zip", zipped(&files));
    files.iter().for_each(|(name, content)| course.write(&format!("download/{name}"), content));
    for given in ["download.zip", "download"] {
        let printed = course.run(&["mark", "quiz.yaml", given]).success();
        assert_eq!(grades(&course), ["1.00 3.00 4.00 4.00", "0.00 0.00 0.00 4.00", "_ _ _ 4.00"]);
        assert_contains(&printed, &["no hand-in: 2", "pupilthree_photo.jpg"]);
    }
}

#[test]
fn an_open_answer_is_shown_to_the_marker_who_scores_it_in_a_sheet() {
    let course = quiz(OPEN_QUESTION);
    course.write("in/a.json", saver(&course)("0071", json!({"q.value": "4", "why.answer": "It cuts."})));
    course.run(&["mark", "quiz.yaml", "in"]).success();
    assert_eq!(super::review(&course)[0]["answer"], "It cuts.");
    course.write("scores.csv", "variant,why.answer.points\n0071,1\n0072,\n");
    course.run(&["mark", "quiz.yaml", "in", "scores.csv"]).success();
    assert_eq!(grades(&course)[..2], ["1.00 0.00 1.00 2.00 6.00", "_ _ _ _ 6.00"]);
}

#[test]
fn a_hand_in_that_can_t_be_trusted_is_refused_by_name() {
    let course = quiz("");
    let save = saver(&course);
    let good = save("0071", json!({"q.value": "4"}));
    course.write("in/a.json", &good);
    let cases: [(String, &[&str]); 6] = [
        (save("0071", json!({"q.value": "5"})), &["two hand-ins for `0071`", "a.json"]),
        (good.replace("\"fingerprint\": \"", "\"fingerprint\": \"f"), &["fingerprint"]),
        (good[..good.len() - 3].into(), &["damaged"]),
        (save("0072", json!({"q.cuts": []})), &["no `q.cuts`"]),
        (save("0099", json!({})), &["no variant `0099`"]),
        (good.replace("\"format\": 1", "\"format\": 2"), &["newer plybook"]),
    ];
    for (content, words) in cases {
        course.write("in/b.json", content);
        assert_contains(&course.run(&["mark", "quiz.yaml", "in"]).refusal(words), &["b.json"]);
    }
    assert!(course.files(MARKS).is_empty());
}

#[test]
fn a_damaged_or_huge_zip_is_refused() {
    let course = quiz("");
    let good = zipped(&[("a.json", saver(&course)("0071", json!({"q.value": "4"})).as_bytes())]);
    let mut garbled = good.clone();
    garbled[60] ^= 0xff;
    let huge = zipped(&[("inner.zip", &vec![0; 129 << 20])]);
    let cases = [(&good[..good.len() - 30], "damaged"), (&garbled, "damaged"), (&huge, "128 MiB")];
    for (content, word) in cases {
        course.write("in.zip", content);
        course.run(&["mark", "quiz.yaml", "in.zip"]).refusal(&["in.zip", word]);
    }
}

#[test]
fn what_a_student_types_stays_text_in_pages_and_spreadsheets() {
    let course = quiz(OPEN_QUESTION).with("students.csv", "id,name\n../up,=1+1 <b>\n");
    let answers = json!({"q.value": "=SUM(A1)", "q.pruned_leaves": ["<img src=x>"], "why.answer": "{{ 6 * 7 }};@x\n</p>"});
    course.write("a.json", saver(&course)("../up", answers));
    course.run(&["mark", "quiz.yaml", "a.json"]).success();
    let page = feedback(&course, "%2E.%2Fup");
    assert_contains(&page, &["&lt;img src=x&gt;", "{{ 6 * 7 }}", "=1+1 &lt;b&gt;"]);
    assert!(!page.contains("<img"));
    assert_contains(&course.read(&format!("{MARKS}/review.csv")), &[",'=1+1 <b>,", ",'=SUM(A1),", "; @x"]);
    assert_contains(&course.read(&format!("{MARKS}/grades.csv")), &[",'=1+1 <b>,"]);
}
