//! Builds that fail, are killed, overlap, or are led astray.

use crate::support::Course;
use std::process::Stdio;
use std::time::Instant;

fn write_lessons(course: &Course, numbers: std::ops::Range<usize>, leaf: usize) {
    let _ = std::fs::remove_dir_all(course.path("content/lessons"));
    for number in numbers {
        let text = format!("# Lesson {number}\n\n```figure\ntree: [[{leaf}, {number}], [2, 9]]\n```\n");
        course.write(&format!("content/lessons/{}/{number}.md", number / 5), text);
    }
}

fn quiet_build(course: &Course) -> std::process::Child {
    course.command(&["build"]).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
}

fn fresh_site(course: &Course) -> std::collections::BTreeMap<String, Vec<u8>> {
    let elsewhere = Course::empty();
    course.run(&["build", "--output", elsewhere.path("out").to_str().unwrap()]).success();
    elsewhere.files("out/site")
}

#[test]
fn a_failed_build_leaves_the_output_and_a_good_one_removes_only_its_own_stale_files() {
    let course = Course::new("en");
    write_lessons(&course, 0..2, 3);
    course.run(&["build"]).success();
    course.write("output/site/en/0/notes.txt", "mine");
    let before = course.files("output");
    course.write("content/lessons/0/1.md", "{{ oops }}");
    course.run(&["build"]).refusal(&["1.md:1:4"]);
    assert!(course.files("output") == before);

    write_lessons(&course, 5..6, 3);
    course.run(&["build"]).success();
    let mut expected = fresh_site(&course);
    expected.insert("en/0/notes.txt".into(), b"mine".into());
    assert!(course.files("output/site") == expected);
}

#[test]
fn the_bytes_do_not_depend_on_the_thread_count_and_unchanged_files_are_left_alone() {
    let course = Course::new("en, fa");
    write_lessons(&course, 0..12, 3);
    assert!(course.command(&["build"]).env("RAYON_NUM_THREADS", "1").output().unwrap().status.success());
    let again = course.command(&["build"]).env("RAYON_NUM_THREADS", "7").output().unwrap();
    assert!(String::from_utf8(again.stdout).unwrap().contains("Wrote 0 files"));
}

/// The clock only spreads the kills over the build: the test holds wherever they fall.
#[test]
fn after_a_kill_at_any_moment_the_next_build_is_exactly_right() {
    const KILLS: u32 = 8;
    let course = Course::new("en");
    write_lessons(&course, 0..30, 1);
    let start = Instant::now();
    course.run(&["build"]).success();
    let whole = start.elapsed();
    for kill in 1..=KILLS {
        let first = 4 * kill as usize;
        write_lessons(&course, first..first + 30, first);
        let mut build = quiet_build(&course);
        std::thread::sleep(whole * (KILLS + kill) / (2 * KILLS));
        build.kill().unwrap();
        build.wait().unwrap();
        write_lessons(&course, first + 2..first + 12, 0);
        course.run(&["build"]).success();
        assert!(course.files("output/site") == fresh_site(&course), "kill {kill}");
    }
}

#[test]
fn a_build_without_a_temporary_folder_writes_the_same_files() {
    let course = Course::new("en");
    write_lessons(&course, 0..2, 3);
    let missing = ["TMPDIR", "TMP"].map(|name| (name, course.path("missing")));
    assert!(course.command(&["build"]).envs(missing).output().unwrap().status.success());
    assert!(course.files("output/site") == fresh_site(&course));
}

#[test]
fn builds_at_the_same_time_do_not_corrupt_the_output() {
    let course = Course::new("en");
    write_lessons(&course, 0..20, 1);
    let builds: Vec<_> = (0..3).map(|_| quiet_build(&course)).collect();
    builds.into_iter().for_each(|mut build| assert!(build.wait().unwrap().success()));
    assert!(course.files("output/site") == fresh_site(&course));
}

#[test]
fn a_lesson_cannot_link_a_key_into_the_site() {
    let course = Course::new("en")
        .with("output/exams/final/keys/key.json", "{}")
        .with("exercises/trees/t.yaml", "tree: [1]");
    for link in [
        "[k](../../output/exams/final/keys/key.json)",
        "![k](..%2F..%2Fexercises/trees/t.yaml)",
        "<img src=\"../../exercises/trees/t.yaml\">",
        "[k](../../content/../exercises/trees/t.yaml)",
    ] {
        course.write("content/lessons/a.md", link);
        course.run(&["check"]).refusal(&["outside content/"]);
    }
    for tree in ["t", "../../exercises/trees/t"] {
        course.write("content/lessons/a.md", format!("```figure\ntree: {tree}\n```"));
        course.run(&["check"]).refusal(&["there is no tree named"]);
    }
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_cannot_lead_out_of_content() {
    for (link, lesson) in [
        ("lessons/key.txt", "[k](key.txt)"),
        ("lessons/b.md", ""),
        ("trees/t.yaml", ""),
        ("translations/en.po", ""),
    ] {
        let course = Course::new("en")
            .with("exercises/trees/t.yaml", "tree: [1]")
            .with("content/lessons/a.md", lesson);
        let link = course.path("content").join(link);
        std::fs::create_dir_all(link.parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(course.path("exercises/trees/t.yaml"), link).unwrap();
        course.run(&["build"]).refusal(&["symbolic link that leads out of content/"]);
    }
}

#[test]
fn an_output_folder_among_the_sources_is_refused() {
    let course = Course::new("en").with("content/lessons/a.md", "# A");
    let before = course.files("");
    for output in [".", "content", "content/lessons/out", "exercises"] {
        course.run(&["build", "--output", output]).refusal(&["hint"]);
    }
    assert!(course.files("") == before);
}

#[test]
fn deep_markdown_and_maths_are_refused_by_name() {
    let course = Course::new("en");
    for text in [
        ">".repeat(50_000) + " deep",
        "- ".repeat(5_000) + "deep",
        format!("${}x{}$", "{".repeat(1000), "}".repeat(1000)),
        format!("${}x$", "\\sqrt ".repeat(500)),
        (3..40).rev().map(|length| "`".repeat(length) + "solution\n").collect(),
    ] {
        course.write("content/lessons/a.md", text);
        course.run(&["check"]).refusal(&["a.md:", "past the limit"]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_that_outgrows_the_memory_allowed_is_refused() {
    let course = Course::empty().with("t.yaml", format!("tree: [{}1]", "{value: 1},".repeat(600_000)));
    let mut capped = std::process::Command::new("sh");
    capped.args(["-c", "ulimit -v 400000 && exec \"$0\" solve \"$1\"", env!("CARGO_BIN_EXE_plybook")]);
    let run: crate::support::Run = capped.arg(course.path("t.yaml")).output().unwrap().into();
    run.refusal(&["t.yaml", "MiB of memory"]);
}

#[test]
fn a_catalogue_that_cannot_be_written_is_reported_and_kept() {
    let course = Course::new("en, nb");
    course.run(&["translate", "update"]).success();
    let (path, before) = (course.path("content/translations/nb.po"), course.files("content/translations"));
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(path, permissions).unwrap();
    course.write("content/lessons/a.md", "# A");
    let run = course.run(&["translate", "update"]);
    assert_eq!(run.stdout, "");
    run.refusal(&["nb.po", "can't write here"]);
    assert!(course.files("content/translations") == before);
}

#[test]
fn a_figure_is_not_saved_under_the_name_of_another_format() {
    let course = Course::empty().with("a.yaml", "tree: [1, 2]").with("b.yaml", "tree: [3, 4]");
    let before = course.files("");
    for name in ["figure.JPG", "figure.eps", "b.yaml"] {
        course.run(&["draw", "a.yaml", "-o", name]).refusal(&["ends in `.svg`"]);
    }
    assert!(course.files("") == before);
}
