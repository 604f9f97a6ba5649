//! `tests/marking/forms.json`, which `tests/browser/forms.test.js` holds a practice page to as well.

use super::{MARKS, rows};
use crate::support::Course;
use serde_json::{Map, Value, json};

/// Every share in the table is a whole number of these points.
const POINTS: u32 = 60;

fn points_of(share: &str) -> String {
    let (above, below) = share.split_once('/').unwrap_or((share, "1"));
    let [above, below] = [above, below].map(|it| it.parse::<u32>().unwrap());
    assert_eq!(POINTS % below, 0);
    format!("{}.00", POINTS * above / below)
}

/// Gives a question's one ask an id and its points.
fn weighted(question: &Value, id: &str) -> Value {
    let mut ask = question["ask"].get(0).cloned().unwrap_or_else(|| json!({"what": question["ask"]}));
    (ask["id"], ask["points"]) = ("it".into(), POINTS.into());
    let mut question = question.clone();
    (question["id"], question["ask"]) = (id.into(), json!([ask]));
    question
}

#[test]
fn every_answer_of_the_shared_table_earns_its_share() {
    let table: Value = serde_json::from_str(include_str!("../../marking/forms.json")).unwrap();
    let (mut questions, mut answers, mut expected) = (Vec::new(), Map::new(), Vec::new());
    for (name, case) in table["cases"].as_object().unwrap() {
        for answer in case["answers"].as_array().unwrap() {
            let (id, share, entry) = (format!("q{}", questions.len()), &answer[0], &answer[1]);
            let heading = format!("{id}.it");
            questions.push(weighted(&case["question"], &id));
            answers.extend((!entry.is_null()).then(|| (heading.clone(), entry.clone())));
            expected.push((heading, points_of(share.as_str().unwrap()), format!("{name}: {entry}")));
        }
    }

    let course = Course::empty().with("quiz.yaml", json!({"questions": questions}).to_string());
    course.run(&["mark", "quiz.yaml", "--blank", "blank.csv"]).success();
    let hand_in = json!({
        "plybook": "hand-in", "format": 1, "exercise": "quiz", "language": "en", "variant": "1",
        "fingerprint": rows(&course, "blank.csv")[0]["fingerprint"], "answers": answers,
    });
    course.write("1.json", hand_in.to_string());
    course.run(&["mark", "quiz.yaml", "1.json"]).success();

    let grades = &rows(&course, &format!("{MARKS}/grades.csv"))[0];
    let misjudged: Vec<String> = (expected.iter())
        .filter(|(heading, points, _)| grades[heading] != *points)
        .map(|(heading, points, case)| format!("{case} earns `{}`, and not {points}", grades[heading]))
        .collect();
    assert!(misjudged.is_empty(), "{}", misjudged.join("\n"));
}
