use crate::support::{Course, assert_contains, repository};
use serde_json::{Value, json};

const QUIZ: &str = "\
title: Secret quiz
instructions: Closed *book*.
questions:
  - {id: q, text: Search the zebra tree., tree: [[4, 9, 6], [2, -5, 10], [5, 3, 7]], ask: [value, pruned_leaves]}
  - {id: why, tree: [[6, 9], [4, 1]], text: Why?, answer: 'B is worth {{ t.nodes.B.exact }}, truly.', points: 2}
";
const RANDOM: &str = "questions: [{id: q, random: {branching: [3, 3]}, ask: [value]}]\n";

fn course(exam: &str) -> Course {
    Course::new("en, fa").with("content/lessons/index.md", "# Home\n").with("exercises/quiz.yaml", exam)
}

fn key(course: &Course, name: &str) -> Value {
    serde_json::from_str(&course.read(&format!("output/exams/{name}/keys/key.json"))).unwrap()
}

fn tree(key: &Value, variant: usize) -> &Value {
    let tree = &key["variants"][variant]["questions"][0]["problem"]["tree"];
    assert!(tree.is_array());
    tree
}

#[test]
fn build_writes_papers_and_keys_that_share_a_fingerprint() {
    let course = course(QUIZ);
    course.run(&["build"]).success();
    let written: Vec<String> = course.files("output/exams/quiz").into_keys().collect();
    assert_eq!(
        written,
        [
            "keys/en.html",
            "keys/en/1.html",
            "keys/key.csv",
            "keys/key.json",
            "papers/en.html",
            "papers/en/1.html"
        ]
    );
    let fingerprint = key(&course, "quiz")["fingerprint"].as_str().unwrap().to_owned();
    let (paper, worked) =
        (course.read("output/exams/quiz/papers/en/1.html"), course.read("output/exams/quiz/keys/en/1.html"));
    assert_contains(
        &paper,
        &[&fingerprint, "Closed <em>book</em>", "from left to right", "α ≥ β", "fail-soft", "4 points"],
    );
    assert_contains(
        &worked,
        &[&fingerprint, "B2, B3, C3", "B is worth 1, truly.", "Searched from the other side", "data-cut"],
    );
    assert!(!paper.contains("truly"));
}

#[test]
fn each_problem_in_a_key_solves_to_its_answers() {
    let asks = "[value, best_move, best_moves, principal_variation, evaluated_leaves, pruned_leaves, count.visited, \
                cuts, node_values, bounds, windows_in, windows_out]";
    let course = course(&format!(
        "variants: 3\nquestions:\n\
         - {{id: a, random: {{branching: [2, {{min: 1, max: 3}}, 2, 2], values: {{min: 0, max: 4}}, distinct: false}}, \
             names: letters, parts: [{{ask: {asks}}}, {{order: reversed, fail: hard, cut_on_equal: true, ask: {asks}}}]}}\n\
         - {{id: b, random: {{branching: [2, 3, 2]}}, players: [min, chance, max], order: best, ask: {asks}}}\n\
         - {{game: nim, heaps: [1, 2], ask: {asks}}}\n"
    ));
    course.write("content/course.yaml", "title: T\nsearch: {cut_on_equal: false}\n");
    course.run(&["exam", "exercises/quiz.yaml"]).success();
    let key = key(&course, "quiz");
    let entries: Vec<&Value> = key["variants"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|it| it["questions"].as_array().unwrap())
        .collect();
    assert_eq!(entries.len(), 12);
    for entry in entries {
        let solution = course.run_with_input(&["solve", "-", "--json"], entry["problem"].to_string()).json();
        let by_node = |needed: &str, read: &dyn Fn(&Value) -> Value| -> Value {
            let nodes = solution["nodes"].as_object().unwrap().iter();
            let nodes = nodes.filter(|(_, node)| node["children"].is_array() && !node[needed].is_null());
            Value::Object(nodes.map(|(name, node)| (name.clone(), read(node))).collect())
        };
        for (ask, answer) in entry["answers"].as_object().unwrap() {
            let expected = match ask.as_str() {
                "count.visited" => solution["count"]["visited"].clone(),
                "cuts" => (solution["cuts"].as_array().unwrap().iter())
                    .map(|cut| json!({"node": cut["node"], "skipped": cut["skipped"], "kind": cut["kind"]}))
                    .collect(),
                "node_values" => by_node("exact", &|node| node["exact"].clone()),
                "bounds" => by_node(
                    "returned",
                    &|it| json!({"returned": it["returned"], "bound": it["bound"], "window_bound": it["window_bound"]}),
                ),
                "windows_in" => {
                    by_node("returned", &|it| json!({"alpha": it["alpha_in"], "beta": it["beta_in"]}))
                }
                "windows_out" => {
                    by_node("returned", &|it| json!({"alpha": it["alpha_out"], "beta": it["beta_out"]}))
                }
                field => solution[field].clone(),
            };
            assert_eq!(*answer, expected, "{ask} of {}", entry["problem"]);
        }
    }
}

/// Whatever told the two apart, other than their digits, would be a clue to the answers.
#[test]
fn papers_with_different_answers_differ_only_in_their_leaves() {
    let paper = |tree: &str| {
        let course = course(&format!(
            "questions: [{{tree: {tree}, show: [windows, best_line, ties], parts: [\
             {{ask: [value, best_moves, principal_variation, evaluated_leaves, pruned_leaves, cuts, bounds, windows_out]}}, \
             {{unknown: A1.1, ask: [{{what: x_prunes, node: B2}}]}}]}}]"
        ));
        course.run(&["exam", "exercises/quiz.yaml"]).success();
        let fingerprint = key(&course, "quiz")["fingerprint"].as_str().unwrap().to_owned();
        course
            .read("output/exams/quiz/papers/en/1.html")
            .replace(&fingerprint, "")
            .replace(['7', '8', '9'], "#")
    };
    assert_eq!(paper("[[[9, 9], [9, 9]], [[7, 7], [8, 8]]]"), paper("[[[7, 8], [7, 7]], [[8, 9], [7, 9]]]"));
}

#[test]
fn the_number_written_at_an_unknown_leaf_is_not_on_the_paper() {
    let course =
        course("questions: [{tree: [[4, 9], [31337, 5]], unknown: B1, ask: [{what: x_prunes, node: B2}]}]");
    course.run(&["build"]).success();
    let paper = course.read("output/exams/quiz/papers/en/1.html");
    assert!(paper.contains(">x<") && !paper.contains("337"));
    assert_contains(&course.read("output/exams/quiz/keys/en/1.html"), &["x ≤ 4"]);
}

#[test]
fn a_student_gets_one_paper_whatever_their_id_and_name() {
    let course = course(&format!("languages: [en, fa]\nroster: students.csv\nspares: 1\n{RANDOM}"));
    course.write("exercises/students.csv", "ID;Name;Language\n007;<b>;fa\n../x;=1+1;\n");
    course.run(&["build"]).success();
    let papers: Vec<String> = course.files("output/exams/quiz/papers").into_keys().collect();
    assert_eq!(
        papers,
        ["en.html", "en/%2E.%2Fx.html", "en/spare-1.html", "fa.html", "fa/007.html", "fa/spare-1.html"]
    );
    assert_contains(
        &course.read("output/exams/quiz/papers/fa/007.html"),
        &["<bdi>&lt;b&gt;</bdi>", "dir=\"rtl\"", "ارزش ریشه"],
    );
    assert_contains(&course.read("output/exams/quiz/keys/key.csv"), &["\"\t007\",<b>,fa,", "../x,'=1+1,en,"]);

    let before = key(&course, "quiz");
    course.write("exercises/students.csv", "id\nlate\n007\n");
    course.run(&["build"]).success();
    let after = key(&course, "quiz");
    assert_eq!((tree(&after, 1), &after["fingerprint"]), (tree(&before, 0), &before["fingerprint"]));
}

#[test]
fn nothing_of_an_exam_reaches_the_site() {
    let course = course(QUIZ);
    course.run(&["build"]).success();
    let site = course.files("output/site");
    assert!(site.contains_key("en/index.html"));
    for (path, content) in site {
        let public = path + &String::from_utf8_lossy(&content);
        assert!(["quiz", "zebra", "truly"].iter().all(|word| !public.contains(word)), "{public}");
    }
}

#[test]
fn an_exams_messages_stay_out_of_the_lessons_catalogue() {
    let course = course(&format!("languages: [en, fa]\ndraft: true\n{QUIZ}"));
    course.write("exercises/sheet.yaml", format!("kind: practice\ntitle: Open sheet\n{RANDOM}"));
    course.run(&["translate", "update"]).success();
    let (secrets, lessons) = (["Secret quiz", "zebra", "truly"], course.read("content/translations/fa.po"));
    assert_contains(&course.read("exercises/translations/fa.po"), &secrets);
    assert!(
        lessons.contains("Open sheet") && secrets.iter().all(|secret| !lessons.contains(secret)),
        "{lessons}"
    );
}

#[test]
fn an_exam_is_set_only_in_a_language_that_it_is_fully_translated_into() {
    let course =
        course("title: Quiz\nlanguages: [fa]\nquestions: [{text: Search., tree: [1, -2], ask: [value]}]");
    course.write("exercises/translations/fa.po", "msgctxt \"title\"\nmsgid \"Quiz\"\nmsgstr \"آزمونک\"\n");
    course.run(&["build"]).refusal(&["quiz.yaml:3:", "exercises/translations/fa.po"]);
    course.write(
        "exercises/translations/fa.po",
        course.read("exercises/translations/fa.po") + "\nmsgid \"Search.\"\nmsgstr \"بجویید.\"\n",
    );
    course.run(&["build"]).success();
    assert_contains(&course.read("output/exams/quiz/papers/fa/1.html"), &["آزمونک", "بجویید.", "−۲"]);
}

#[test]
fn a_practice_sheet_copied_from_an_exam_draws_other_trees() {
    let course = course(RANDOM).with("exercises/sheet.yaml", format!("kind: practice\n{RANDOM}"));
    course.run(&["build"]).success();
    assert_ne!(tree(&key(&course, "quiz"), 0), tree(&key(&course, "sheet"), 0));
    course.write("exercises/sheet.yaml", format!("kind: practice\nid: quiz\n{RANDOM}"));
    course.run(&["build"]).refusal(&["sheet.yaml", "the same `id` and `seed`"]);
}

#[test]
fn only_an_exam_can_name_an_exam_tree() {
    let question = "questions: [{tree: hidden, ask: [value]}]";
    let course = course(question).with("exercises/trees/hidden.yaml", "tree: [1, 2]");
    course.run(&["check"]).success();
    course.write("exercises/quiz.yaml", format!("kind: practice\n{question}"));
    course.run(&["check"]).refusal(&["no tree named `hidden`"]);
}

#[test]
fn a_tree_that_a_lesson_solves_is_warned_of() {
    let course = course(QUIZ).with("content/course.yaml", "title: T\n");
    course.run(&["check", "--strict"]).success();
    course.write("content/lessons/index.md", "# Home\n\n```figure\ntree: [[6, 9], [4, 1]]\n```\n");
    course.run(&["check", "--strict"]).refusal(&["question `why` uses a tree that the site solves"]);
}

#[test]
fn build_skips_a_draft_and_leaves_its_output() {
    let course = course(&format!("draft: true\n{QUIZ}"));
    course.run(&["build"]).success();
    assert!(course.files("output/exams").is_empty());
    course.run(&["exam", "exercises/quiz.yaml"]).success();
    course.write("exercises/quiz.yaml", "draft: true\nquestions: [{tree: to-do}]");
    course.run(&["build"]).success();
    assert_contains(&course.read("output/exams/quiz/papers/en.html"), &["zebra"]);
}

#[test]
fn an_export_stays_while_it_is_current_and_goes_after() {
    let course = course(QUIZ);
    let export = course.path("output/exams/quiz/keys/en.moodle.xml");
    course.run(&["exam", "exercises/quiz.yaml", "--format", "moodle"]).success();
    course.run(&["build"]).success();
    course.run(&["exam", "exercises/quiz.yaml"]).success();
    assert!(export.exists() && course.path("output/site/index.html").exists());
    course.write("exercises/quiz.yaml", QUIZ.replace("zebra", "horse"));
    course.run(&["build"]).success();
    assert!(!export.exists());
}

#[test]
fn an_exam_needs_no_course() {
    let course = Course::empty().with("quiz.yaml", format!("languages: [ja]\n{QUIZ}"));
    assert_contains(&course.run(&["exam", "quiz.yaml", "--output", "out"]).success(), &["papers"]);
    assert_contains(&course.read("out/exams/quiz/papers/ja/1.html"), &["根の評価値", "zebra"]);
}

#[test]
fn without_a_browser_it_says_how_to_print() {
    let course = course(QUIZ);
    let mut command = course.command(&["exam", "exercises/quiz.yaml", "--format", "pdf"]);
    let run = command.env("PLYBOOK_BROWSER", course.path("no-browser")).output().unwrap();
    assert_eq!(run.status.code(), Some(1));
    assert_contains(&String::from_utf8_lossy(&run.stderr), &["PLYBOOK_BROWSER", "papers/LANG.html"]);
}

#[test]
fn the_bundled_exercises_are_fair() {
    for name in ["midterm", "practice"] {
        let (course, file) = (Course::empty(), repository(&format!("exercises/{name}.yaml")));
        let run = course.run(&["exam", file.to_str().unwrap(), "--output", "out"]);
        assert!(!run.stderr.contains("variants"), "{}", run.stderr);
        run.success();
    }
}

#[test]
fn an_exam_that_the_next_build_would_remove_is_warned_of() {
    let resit = format!("seed: long-and-secret-enough\n{RANDOM}");
    let course = course(QUIZ).with("exercises/old/resit.yaml", resit);
    assert_contains(&course.run(&["exam", "exercises/old/resit.yaml"]).stderr, &["the next one removes"]);
    assert_eq!(course.run(&["exam", "exercises/old/resit.yaml", "--output", "resit"]).stderr, "");
    assert_eq!(course.run(&["exam", "exercises/quiz.yaml"]).stderr, "");
}
