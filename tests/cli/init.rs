use crate::support::{Course, assert_contains};

const WORKFLOW: &str = ".github/workflows/pages.yml";

#[test]
fn a_new_course_builds_strictly_and_says_what_to_run() {
    let folder = Course::empty();
    assert_contains(
        &folder.run(&["init", "new/my course"]).success(),
        &[if cfg!(windows) { "cd \"new/my course\"" } else { "cd 'new/my course'" }, "plybook serve"],
    );
    let build = folder.run(&["build", "new/my course", "--strict"]);
    assert_eq!(build.stderr, "");
    build.success();
    let page = folder.read("new/my course/output/site/en/index.html");
    assert_contains(&page, &["The best move is A, which is worth 6", "data-node=\"B2\""]);
    assert_contains(&folder.read("new/my course/.gitignore"), &["/output/"]);
}

#[test]
fn other_files_in_the_folder_are_no_obstacle() {
    let folder = Course::empty().with("README.md", "mine").with("content/notes.txt", "mine too");
    assert!(!folder.run(&["init", "."]).success().contains("cd "));
    assert_eq!(folder.read("README.md"), "mine");
    folder.run(&["check", "--strict"]).success();
}

#[test]
fn everything_in_the_way_is_named_and_nothing_is_written() {
    let folder = Course::empty().with(".gitignore", "mine").with("exercises", "a file, not a folder");
    let before = folder.files("");
    folder.run(&["init", "."]).refusal(&[".gitignore", "exercises", "nothing was written"]);
    assert_eq!(folder.files(""), before);
    assert!(!folder.path("content").exists());
}

#[cfg(unix)]
#[test]
fn a_dangling_link_is_not_written_through() {
    let folder = Course::empty();
    std::os::unix::fs::symlink("elsewhere", folder.path(".gitignore")).unwrap();
    folder.run(&["init", "."]).refusal(&[".gitignore"]);
    assert!(folder.files("").is_empty());
}

#[test]
fn a_failure_part_way_leaves_no_folder_behind() {
    let folder = Course::empty();
    folder.run(&["init", &format!("new/{}", "long".repeat(100))]).refusal(&["can't write here"]);
    assert!(!folder.path("new").exists());
}

#[test]
fn every_yaml_file_points_at_a_schema_that_is_there() {
    let folder = Course::empty();
    folder.run(&["init", "."]).success();
    let names: Vec<String> = folder.files("").into_keys().filter(|name| name.ends_with(".yaml")).collect();
    assert!(!names.is_empty());
    for name in names {
        let text = folder.read(&name);
        let schema = text.lines().next().unwrap().strip_prefix("# yaml-language-server: $schema=").unwrap();
        assert!(folder.path(&name).with_file_name(schema).is_file(), "{name}");
    }
}

#[test]
fn the_pages_workflow_publishes_the_site_alone_and_comes_with_a_warning() {
    let folder = Course::empty();
    let run = folder.run(&["init", ".", "--pages"]);
    assert_contains(&run.stderr, &["warning", "a public repository gives away its exams"]);
    run.success();
    let workflow: serde_yaml::Value = serde_yaml::from_str(&folder.read(WORKFLOW)).unwrap();
    let steps = workflow["jobs"]["publish"]["steps"].as_sequence().unwrap();
    let build = steps.iter().find_map(|step| step["run"].as_str()?.strip_prefix("plybook ")).unwrap();
    folder.run(&Vec::from_iter(build.split(' '))).success();
    let uploaded = Vec::from_iter(steps.iter().filter_map(|step| step["with"]["path"].as_str()));
    assert_eq!(uploaded, ["output/site"]);
    assert!(folder.path("output/site/index.html").is_file());
}

#[test]
fn a_course_that_is_already_there_gets_only_the_workflow_and_only_once() {
    let course = Course::new("en");
    course.run(&["init", ".", "--pages"]).success();
    assert_eq!(Vec::from_iter(course.files("").into_keys()), [WORKFLOW, "content/course.yaml"]);
    course.write(WORKFLOW, "mine");
    course.run(&["init", ".", "--pages"]).refusal(&["pages.yml", "nothing was written"]);
    assert_eq!(course.read(WORKFLOW), "mine");
}
