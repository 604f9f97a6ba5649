//! The ways in which a key could get out, each of which is named.

use crate::support::{Course, assert_contains};

const SECRET: &str = "k3vq8m-zt2hwn-c7ydxa-p5rbfe";
const TREE: &str =
    "tree: [{estimate: 1, children: [3, 5]}, {estimate: 2, children: [2, 9]}]\nexpect: {value: 3}";

fn exam(head: &str) -> String {
    format!("{head}\nquestions: [{{id: q, random: {{branching: [3, 3]}}, ask: value}}]")
}

/// What `check --strict` and `exam` both say, neither of which may fail.
fn complaints(course: &Course) -> [String; 2] {
    [&["check", "--strict"][..], &["exam", "exercises/e.yaml"]].map(|arguments| {
        let run = course.run(arguments);
        let said = run.stderr.clone();
        run.success();
        said
    })
}

#[test]
fn an_exam_with_random_trees_and_a_guessable_seed_gets_a_notice() {
    for head in ["seed: 2026", "title: No seed", "seed: autumn", "seed: 1111111111111111111111"] {
        for said in complaints(&Course::new("en").with("exercises/e.yaml", exam(head))) {
            assert_contains(
                &said,
                &["notice: this exam's `seed` can be guessed", "e.yaml:1:", "plybook seed"],
            );
        }
    }
    let fixed = "seed: 1\nquestions: [{tree: [1, 2], ask: value}]".to_owned();
    for quiet in
        [exam(&format!("seed: {SECRET}")), exam("seed: 830571946203857119"), exam("kind: practice"), fixed]
    {
        assert_eq!(complaints(&Course::new("en").with("exercises/e.yaml", quiet)), ["", ""]);
    }
}

#[test]
fn every_character_of_a_long_seed_counts_and_only_the_keys_hold_it() {
    let key = |seed: &str| {
        let course = Course::new("en").with("exercises/e.yaml", exam(&format!("seed: {seed}")));
        course.run(&["build"]).success();
        let holds = |(_, content): &(String, Vec<u8>)| String::from_utf8_lossy(content).contains(seed);
        let holders: Vec<String> = course.files("output").into_iter().filter(holds).map(|it| it.0).collect();
        assert_eq!(holders, ["exams/e/keys/key.json"]);
        serde_json::from_str::<serde_json::Value>(&course.read("output/exams/e/keys/key.json")).unwrap()
    };
    for seed in [SECRET, "1234567890123456789012345678901234567890"] {
        let (one, other) = (key(seed), key(&format!("{}7", &seed[..seed.len() - 1])));
        assert_eq!(one["seed"], seed);
        assert!(one["fingerprint"] != other["fingerprint"] && one["variants"] != other["variants"]);
    }
}

#[test]
fn init_and_the_seed_command_make_a_new_secret_each_time() {
    let folder = Course::empty();
    let from_init = |name: &str| {
        folder.run(&["init", name]).success();
        let quiz = folder.read(&format!("{name}/exercises/quiz.yaml"));
        quiz.lines().find(|line| line.starts_with("seed: ")).unwrap().to_owned()
    };
    let lines =
        [from_init("a"), from_init("b"), folder.run(&["seed"]).success(), folder.run(&["seed"]).success()];
    assert_eq!(lines.iter().collect::<std::collections::HashSet<_>>().len(), 4);
    for line in lines {
        assert_eq!(complaints(&Course::new("en").with("exercises/e.yaml", exam(&line))), ["", ""]);
    }
}

#[test]
fn a_copy_that_gives_a_student_the_same_tree_again_gets_a_notice() {
    let own = exam(&format!("id: e\nseed: {SECRET}\nspares: 1\nroster: a.csv"));
    let with_copy = |path: &str, copy: &str| {
        let rosters = Course::new("en").with("exercises/a.csv", "id\n7\n8").with("exercises/b.csv", "id\n9");
        complaints(&rosters.with("exercises/e.yaml", &own).with(path, copy))
    };
    for (path, copy) in
        [("exercises/resit.yaml", own.clone()), ("exercises/old/e.yaml", own.replace("a.csv", "../a.csv"))]
    {
        for said in with_copy(path, &copy) {
            assert_contains(
                &said,
                &[&format!("notice: {path} has the same `id` and `seed`, so variant `7`")],
            );
        }
    }
    for (old, new) in [("a.csv", "b.csv"), ("id: e", "id: resit"), ("k3vq", "k3vr"), ("id: q", "id: r")] {
        assert_eq!(with_copy("exercises/resit.yaml", &own.replace(old, new)), ["", ""], "{new}");
    }
    let alone = Course::empty().with("a.yaml", exam("id: e")).with("b.yaml", exam("id: e"));
    assert_contains(&alone.run(&["exam", "b.yaml"]).stderr, &["a.yaml has the same"]);
}

#[test]
fn a_link_to_an_exam_s_tree_gets_a_notice() {
    let course = |question: &str, lesson: &str| {
        let exam = format!("questions: [{{id: q, {question}, ask: value}}]");
        let course = Course::new("en").with("content/trees/t.yaml", TREE).with("content/copy.yml", TREE);
        complaints(&course.with("exercises/e.yaml", exam).with("content/lessons/a.md", lesson))
    };
    for (question, lesson) in [
        ("tree: t", "[A tree](../trees/t.yaml)"),
        ("tree: t, depth: 1", "[[t.yaml]]"),
        ("tree: [[3, 5], [2, 9]]", "<a href=\"../copy.yml\">A tree</a>"),
    ] {
        for said in course(question, lesson) {
            assert_contains(&said, &["notice: question `q` uses the tree in content/", "links to"]);
        }
    }
    assert_eq!(course("tree: [1, 2]", "[A tree](../trees/t.yaml)"), ["", ""]);
    assert_eq!(course("tree: t", "It is in `t.yaml`."), ["", ""]);
}

#[test]
fn output_never_goes_among_the_papers() {
    for (course, file) in [(Course::new("en"), "exercises/e.yaml"), (Course::empty(), "e.yaml")] {
        course.write(file, exam(""));
        course.run(&["exam", file]).success();
        let before = course.files("");
        for folder in ["output/exams/e/papers", "output/exams/e/keys/../papers/en/late"] {
            course.run(&["exam", file, "--output", folder]).refusal(&["would be handed out"]);
            course.run(&["build", "--output", folder]).refusal(&["would be handed out"]);
        }
        assert_eq!(course.files(""), before);
        course.run(&["exam", file, "--output", "papers"]).success();
    }
}

#[test]
fn exam_tells_what_the_best_fixed_guess_earns() {
    let exam = "variants: 9\nquestions: [{id: q, random: {branching: [3, 3]}, ask: [{what: count.leaves, points: 1.5}]}]";
    let report = Course::empty().with("e.yaml", exam).run(&["exam", "e.yaml"]).success();
    assert_contains(&report, &["Best fixed guess: 1.5 of the 1.5 points"]);
}

#[test]
fn leaves_that_only_give_a_tree_its_shape_leak_nothing() {
    let lesson = "# T\n\n```figure\n{tree: [[0], [0]], algorithm: mcts, rollouts: [1]}\n```\n";
    let exam = "questions:
  - {tree: [[0], [0]], blank: true, ask: prunable_leaves}
  - {tree: {stats: [0, 1], children: [[0], [0]]}, algorithm: mcts, rollouts: [1], ask: mcts.stats}";
    let course = Course::new("en").with("content/lessons/a.md", lesson).with("exercises/e.yaml", exam);
    assert_eq!(complaints(&course), ["", ""]);
}
