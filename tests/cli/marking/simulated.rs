//! A simulated class, whose members each make one slip in a textbook search that shares no code with plybook's.

use super::{Row, feedback, grades, write_rows};
use crate::support::Course;
use serde_json::Value;

const RIGHT: &str = "no slip";
const SWAPPED: &str = "Swapped MAX and MIN";
const REVERSED: &str = "Searched from the other side";
const STRICT: &str = "Used the other rule for α = β";
const SHALLOW: &str = "Compared each node with its parent only";
const NO_SIGNS: &str = "Took a bound for a value";
const SLIPS: [&str; 6] = [RIGHT, SWAPPED, REVERSED, STRICT, SHALLOW, NO_SIGNS];

struct Student {
    slip: &'static str,
    read: Vec<String>,
    bounds: Vec<String>,
}

impl Student {
    /// Searches fail-soft. Every node has two children, and the root's name is empty.
    fn search(&mut self, node: &Value, name: &str, is_max: bool, (mut alpha, mut beta): (f64, f64)) -> f64 {
        let Some(children) = node.as_array() else {
            self.read.push(name.to_owned());
            return node.as_f64().unwrap();
        };
        let window = (alpha, beta);
        let mut best = if is_max { f64::NEG_INFINITY } else { f64::INFINITY };
        for index in if self.slip == REVERSED { [1, 0] } else { [0, 1] } {
            let child = match name.len() {
                0 => ["A", "B"][index].to_owned(),
                1 => format!("{name}{}", index + 1),
                _ => format!("{name}.{}", index + 1),
            };
            let handed = match (self.slip, is_max) {
                (SHALLOW, true) => (best, f64::INFINITY),
                (SHALLOW, false) => (f64::NEG_INFINITY, best),
                _ => (alpha, beta),
            };
            let value = self.search(&children[index], &child, !is_max, handed);
            best = if is_max { best.max(value) } else { best.min(value) };
            (alpha, beta) = if is_max { (alpha.max(best), beta) } else { (alpha, beta.min(best)) };
            if alpha > beta || (alpha == beta && self.slip != STRICT) {
                break;
            }
        }
        let is_past = |end: f64, sign: f64| (best - end) * sign > 0.0 || (best == end && self.slip != STRICT);
        let sign = match self.slip {
            NO_SIGNS => "",
            _ if is_past(window.0, -1.0) => "<=",
            _ if is_past(window.1, 1.0) => ">=",
            _ => "",
        };
        self.bounds.push(format!("{} {sign} {best}", if name.is_empty() { "root" } else { name }));
        best
    }
}

fn answers(id: &str, tree: &Value, slip: &'static str) -> Row {
    let mut student = Student { slip, read: Vec::new(), bounds: Vec::new() };
    let value = student.search(tree, "", slip != SWAPPED, (f64::NEG_INFINITY, f64::INFINITY));
    let cells = [
        ("variant", id.to_owned()),
        ("q.value", value.to_string()),
        ("q.evaluated_leaves", student.read.join(", ").to_lowercase()),
        ("q.bounds", student.bounds.join("; ")),
    ];
    cells.into_iter().map(|(heading, cell)| (heading.to_owned(), cell)).collect()
}

#[test]
fn each_member_of_a_simulated_class_is_told_of_their_own_slip() {
    let file = "seed: 11\nvariants: 120\nmarking: {slips: 0.5}\nquestions:\n  - id: q\n    \
                ask: [value, evaluated_leaves, bounds]\n    random:\n      branching: [2, 2, 2, 2]\n      \
                values: {min: 1, max: 7}\n      distinct: false\n      require: {deep_cuts: {min: 1}}\n";
    let course = Course::empty().with("quiz.yaml", file);
    course.run(&["exam", "quiz.yaml"]).success();
    let key: Value = serde_json::from_str(&course.read("output/exams/quiz/keys/key.json")).unwrap();
    let class = Vec::from_iter(key["variants"].as_array().unwrap().iter().zip(SLIPS.into_iter().cycle()));
    let row = |&(variant, slip): &(&Value, _)| {
        answers(variant["id"].as_str().unwrap(), &variant["questions"][0]["problem"]["tree"], slip)
    };
    write_rows(&course, "answers.csv", &Vec::from_iter(class.iter().map(row)));
    course.run(&["mark", "quiz.yaml", "answers.csv"]).success();

    let mut diagnosed = Vec::new();
    for ((variant, slip), scores) in class.into_iter().zip(grades(&course)) {
        let page = feedback(&course, variant["id"].as_str().unwrap());
        let named = page.lines().find(|line| line.contains("match a known slip"));
        // On some trees, a slip changes no answer.
        if scores.ends_with("3.00 3.00") {
            assert_eq!(named, None);
        } else {
            assert!(named.is_some_and(|line| line.contains(slip)), "{}: {slip}, {named:?}", variant["id"]);
            assert!(scores.split(' ').all(|score| score >= "0.50"), "{scores}");
            diagnosed.push(slip);
        }
    }
    for slip in &SLIPS[1..] {
        assert!(diagnosed.iter().filter(|it| *it == slip).count() >= 5, "{slip}: {diagnosed:?}");
    }
}
