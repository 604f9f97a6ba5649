use super::manifest::{Digest, FILE_NAME, Manifest, OWN_FOLDER};
use super::write::Summary;
use super::*;
use crate::base::diagnostic::Diagnostics;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::Path;
use tempfile::{TempDir, tempdir};

fn files(contents: &[(&str, &str)]) -> Files {
    let mut files = Files::default();
    contents.iter().for_each(|&(path, content)| files.insert(path, content));
    files
}

fn build(output: &Path, contents: &[(&str, &str)]) -> Summary {
    write(output, &files(contents), "").unwrap()
}

fn built(contents: &[(&str, &str)]) -> TempDir {
    let output = tempdir().unwrap();
    build(output.path(), contents);
    output
}

fn refusal(output: &Path, contents: &[(&str, &str)]) -> String {
    write(output, &files(contents), "").unwrap_err().render(false)
}

/// Every path in a folder, the writer's own too, with a file's content.
fn snapshot(folder: &Path) -> BTreeMap<String, Option<String>> {
    let entries = walkdir::WalkDir::new(folder).min_depth(1).into_iter().map(|entry| {
        let path = entry.unwrap().into_path();
        let name = path.strip_prefix(folder).unwrap().to_string_lossy().replace('\\', "/");
        (name, fs::read_to_string(&path).ok())
    });
    entries.collect()
}

fn paths(output: &Path) -> Vec<String> {
    snapshot(output).into_keys().filter(|path| !path.starts_with(OWN_FOLDER)).collect()
}

/// The files of two runs, between which a file changes, stays, goes and comes, and files and folders
/// swap places.
const OLD: &[(&str, &str)] =
    &[("s/changed", "1"), ("s/same", "2"), ("s/gone/deep/x", "3"), ("s/file", "4"), ("s/folder/x/y", "5")];
const NEW: &[(&str, &str)] =
    &[("s/changed", "6"), ("s/same", "2"), ("s/new/deep/x", "7"), ("s/file/x", "8"), ("s/folder", "9")];

#[test]
fn a_rebuild_ends_like_a_first_build_and_leaves_unchanged_files_untouched() {
    let output = built(OLD);
    let same = output.path().join("s/same");
    File::options().write(true).open(&same).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    let summary = build(output.path(), NEW);
    assert_eq!((summary.written, summary.unchanged, summary.removed), (4, 1, 3));
    assert_eq!(summary.warnings.iter().count(), 0);
    assert_eq!(snapshot(output.path()), snapshot(built(NEW).path()));
    assert_eq!(fs::metadata(same).unwrap().modified().unwrap(), std::time::UNIX_EPOCH);
}

#[test]
fn after_a_kill_at_any_moment_the_next_build_is_exactly_right() {
    for next in [OLD, NEW, &[("s/other", "0")]] {
        let expected = snapshot(built(next).path());
        for done in 0.. {
            let folder = built(OLD);
            let (output, files) = (folder.path(), files(NEW));
            let own = output.join(OWN_FOLDER);
            let before = Manifest::load(&own, &mut Diagnostics::default()).unwrap();
            let staging = commit::Staging::new(output).unwrap();
            let renames =
                staging.fill(&plan::Plan::new(output, &files, "", &before).unwrap(), &before).unwrap();
            // A killed process runs no destructor.
            std::mem::forget(staging);
            renames[..done].iter().for_each(|rename| rename.run().unwrap());
            assert_eq!(build(output, next).warnings.iter().count(), 0);
            assert_eq!(snapshot(output), expected, "killed after {done} renames");
            if done == renames.len() {
                break;
            }
        }
    }
}

#[test]
fn a_replaced_file_is_the_old_one_or_the_new_one_at_every_step_forward_and_back() {
    let folder = built(&[OLD, &[("s/edited", "made")]].concat());
    let (output, files) = (folder.path(), files(&[NEW, &[("s/edited", "made")]].concat()));
    fs::write(output.join("s/edited"), "mine").unwrap();
    let manifest = Manifest::load(&output.join(OWN_FOLDER), &mut Diagnostics::default()).unwrap();
    let staging = commit::Staging::new(output).unwrap();
    let renames = staging.fill(&plan::Plan::new(output, &files, "", &manifest).unwrap(), &manifest).unwrap();
    let read =
        || ["changed", "same", "edited"].map(|it| fs::read_to_string(output.join("s").join(it)).unwrap());
    let forward = renames.iter().map(commit::Rename::run);
    let mut seen = vec![read()];
    for step in forward.chain(renames.iter().rev().map(commit::Rename::undo)) {
        step.unwrap();
        seen.push(read());
    }
    seen.dedup();
    let [old, halfway, new] = [["1", "2", "mine"], ["6", "2", "mine"], ["6", "2", "made"]];
    assert_eq!(seen, [old, halfway, new, halfway, old]);
}

#[cfg(unix)]
#[test]
fn a_reader_never_misses_a_file_while_builds_replace_it() {
    let output = built(OLD);
    std::thread::scope(|threads| {
        let builds =
            threads.spawn(|| [NEW, OLD].repeat(20).iter().for_each(|it| drop(build(output.path(), it))));
        while !builds.is_finished() {
            let read = fs::read_to_string(output.path().join("s/changed")).unwrap();
            assert!(read == "1" || read == "6", "{read}");
        }
    });
}

#[test]
fn a_failure_while_staging_leaves_the_previous_output() {
    let output = built(OLD);
    let before = snapshot(output.path());
    let too_long = format!("s/{}", "x".repeat(5000));
    assert!(refusal(output.path(), &[("s/changed", "6"), (&too_long, "")]).contains("can't write"));
    assert_eq!(snapshot(output.path()), before);
}

#[test]
fn a_failure_while_renaming_puts_everything_back() {
    let folder = built(OLD);
    let (output, files) = (folder.path(), files(NEW));
    let manifest = Manifest::load(&output.join(OWN_FOLDER), &mut Diagnostics::default()).unwrap();
    let plan = plan::Plan::new(output, &files, "", &manifest).unwrap();
    fs::create_dir_all(output.join("s/new/made-meanwhile")).unwrap();
    let before = snapshot(output);
    assert!(commit::apply(output, &plan, &manifest).is_err());
    assert_eq!(snapshot(output), before);
}

#[test]
fn a_user_s_files_are_never_removed_or_overwritten() {
    let folder = built(&[("s/a/page", "1"), ("s/edited", "2")]);
    let output = folder.path();
    fs::write(output.join("s/a/CNAME"), "mine").unwrap();
    fs::write(output.join("s/edited"), "mine too").unwrap();
    fs::create_dir(output.join("s/empty")).unwrap();
    assert!(build(output, &[]).warnings.render(false).contains("so it stays"));
    assert_eq!(paths(output), ["s", "s/a", "s/a/CNAME", "s/edited", "s/empty"]);
    let before = snapshot(output);
    for path in ["s/a/CNAME", "s/a/CNAME/below", "s/a", "s/edited"] {
        assert!(refusal(output, &[("s/other", ""), (path, "ours")]).contains("in the way"), "{path}");
    }
    assert_eq!(snapshot(output), before);
    assert_eq!(build(output, &[("s/a/CNAME", "mine")]).unchanged, 1);
}

#[test]
fn an_edited_file_is_written_afresh_and_the_edit_is_kept_outside_the_site() {
    let output = built(&[("site/page", "made")]);
    fs::write(output.path().join("site/page"), "edited").unwrap();
    assert!(build(output.path(), &[("site/page", "made")]).warnings.render(false).contains("is kept as"));
    let after = snapshot(output.path());
    assert_eq!(after["site/page"].as_deref(), Some("made"));
    assert_eq!(after[&format!(".plybook/edited/{}/page", Digest::of(b"edited"))].as_deref(), Some("edited"));
}

#[test]
fn stale_files_stay_outside_the_scope_when_spared_and_while_their_stamp_is_current() {
    let folder = built(&[("site/x", ""), ("exams/a/old", ""), ("exams/ab/x", "")]);
    let output = folder.path();
    let mut exam = files(&[("exams/a/pdf", "")]);
    exam.stamps.insert("exams/a/pdf".into(), "v1".into());
    write(output, &exam, "exams/a/").unwrap();
    assert_eq!(
        paths(output),
        ["exams", "exams/a", "exams/a/pdf", "exams/ab", "exams/ab/x", "site", "site/x"]
    );
    let later =
        Files { current_stamps: ["v1".into()].into(), spared: vec!["exams/ab/".into()], ..files(&[]) };
    write(output, &later, "").unwrap();
    assert_eq!(paths(output), ["exams", "exams/a", "exams/a/pdf", "exams/ab", "exams/ab/x"]);
    write(output, &Files { current_stamps: ["v2".into()].into(), ..files(&[]) }, "").unwrap();
    assert!(paths(output).is_empty());
}

#[test]
fn builds_at_once_take_turns() {
    let output = tempdir().unwrap();
    std::thread::scope(|threads| {
        for contents in [OLD, NEW, OLD, NEW] {
            threads.spawn(|| (0..5).for_each(|_| drop(build(output.path(), contents))));
        }
    });
    assert!([OLD, NEW].iter().any(|contents| snapshot(built(contents).path()) == snapshot(output.path())));
}

#[test]
fn paths_that_escape_or_collide_are_refused() {
    let folder = tempdir().unwrap();
    let output = folder.path().join("output");
    let absolute = folder.path().join("x");
    for path in ["../x", "s/../../x", absolute.to_str().unwrap(), "", "s//x", "s/./x", ".plybook/lock"] {
        assert!(refusal(&output, &[(path, "")]).contains("would leave"), "{path}");
    }
    assert!(refusal(&output, &[("s/Ș", ""), ("s/ș", "")]).contains("only in case"));
    assert!(refusal(&output, &[("s/A/x", ""), ("s/a/y", "")]).contains("only in case"));
    assert!(refusal(&output, &[("s/a", ""), ("s/a/y", "")]).contains("both a file and a folder"));
    assert!(paths(folder.path()).is_empty());
}

#[test]
fn a_name_may_change_its_case_between_builds() {
    let output = built(&[("s/Page", "1"), ("s/Week/Day/x", "2")]);
    build(output.path(), &[("s/page", "1"), ("s/week/day/x", "2")]);
    assert_eq!(paths(output.path()), ["s", "s/page", "s/week", "s/week/day", "s/week/day/x"]);
}

#[test]
fn a_folder_that_changes_its_case_loses_no_file_of_the_user_s() {
    let output = built(&[("s/Week/x", "1")]);
    fs::write(output.path().join("s/Week/mine"), "kept").unwrap();
    build(output.path(), &[("s/week/x", "2")]);
    for (path, content) in [("s/Week/mine", "kept"), ("s/week/x", "2")] {
        assert_eq!(fs::read_to_string(output.path().join(path)).unwrap(), content);
    }
}

#[test]
fn a_damaged_manifest_removes_nothing() {
    let folder = tempdir().unwrap();
    let (output, outside) = (folder.path().join("output"), folder.path().join("source"));
    fs::write(&outside, "kept").unwrap();
    build(&output, OLD);
    let manifest = output.join(OWN_FOLDER).join(FILE_NAME);
    let naming = |path: &str| {
        serde_json::json!({"format": 1, "files": {path: [{"xxh3": Digest::of(b"kept")}]}}).to_string()
    };
    for text in
        [naming("../source"), naming(outside.to_str().unwrap()), "{\"form".into(), "[]".into(), "".into()]
    {
        fs::write(&manifest, text).unwrap();
        assert!(build(&output, OLD).warnings.render(false).contains("damaged"));
        assert!(outside.exists());
        assert_eq!(snapshot(&output), snapshot(built(OLD).path()));
    }
    fs::write(&manifest, "{\"format\": 2}").unwrap();
    assert!(refusal(&output, OLD).contains("newer plybook"));
}

#[cfg(unix)]
#[test]
fn no_link_is_followed_out_of_the_output_folder() {
    let outside = tempdir().unwrap();
    fs::write(outside.path().join("x"), "1").unwrap();
    fs::create_dir(outside.path().join("empty")).unwrap();
    let before = snapshot(outside.path());
    for (link, target) in [("s", ""), ("s/x", "x"), (".plybook", ""), (".plybook/lock", "new")] {
        let output = built(&[("s/x", "1"), ("s/empty/y", "1")]);
        let link = output.path().join(link);
        fs::remove_dir_all(&link).or_else(|_| fs::remove_file(&link)).unwrap();
        std::os::unix::fs::symlink(outside.path().join(target), link).unwrap();
        assert!(refusal(output.path(), &[("s/x", "2")]).contains("symbolic link"));
        let _ = write(output.path(), &files(&[]), "");
        assert_eq!(snapshot(outside.path()), before);
    }
}

#[test]
fn an_output_folder_that_overlaps_the_sources_is_refused() {
    let folder = tempdir().unwrap();
    let root = folder.path().join("course");
    fs::create_dir_all(root.join("content")).unwrap();
    for path in [".", "..", "content", "content/new/site", "missing/../exercises", "templates"] {
        assert!(check_destination(&root.join(path), Some(&root)).is_err(), "{path}");
    }
    for path in ["output", "contents", "../elsewhere", "content/../public"] {
        assert!(check_destination(&root.join(path), Some(&root)).is_ok(), "{path}");
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("content", root.join("output")).unwrap();
        assert!(check_destination(&root.join("output"), Some(&root)).is_err());
    }
}

#[test]
fn an_output_folder_within_a_site_is_refused() {
    let folder = tempdir().unwrap();
    let root = folder.path();
    fs::create_dir_all(root.join("built/.plybook")).unwrap();
    for path in ["output/site", "output/site/en", "built/site", "built/site/exam"] {
        assert!(check_destination(&root.join(path), Some(root)).is_err(), "{path}");
    }
    for path in ["site", "output/sites", "built", "built/other"] {
        assert!(check_destination(&root.join(path), Some(root)).is_ok(), "{path}");
    }
}

#[test]
fn an_atomic_write_replaces_a_file_and_leaves_nothing_else() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("new/fa.po");
    write_atomically(&path, b"one").unwrap();
    write_atomically(&path, b"two").unwrap();
    assert!(write_atomically(&folder.path().join("new"), b"a folder").is_err());
    assert_eq!(
        snapshot(folder.path()),
        [("new".into(), None), ("new/fa.po".into(), Some("two".into()))].into()
    );
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_leaves_the_previous_output() {
    use std::os::unix::fs::PermissionsExt;
    let output = built(OLD);
    let (before, folder) = (snapshot(output.path()), output.path().join("s/folder/x"));
    fs::set_permissions(&folder, fs::Permissions::from_mode(0o555)).unwrap();
    // No folder is read-only to the superuser.
    if tempfile::tempfile_in(&folder).is_err() {
        assert!(refusal(output.path(), NEW).contains("can't write"));
        assert_eq!(snapshot(output.path()), before);
    }
    fs::set_permissions(&folder, fs::Permissions::from_mode(0o755)).unwrap();
}
