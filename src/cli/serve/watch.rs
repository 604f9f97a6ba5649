//! Waits for a course's sources to change.

use crate::base::diagnostic::{Diagnostics, Outcome, Place};
use crate::publish::course::{Folder, is_litter};
use crate::publish::output::SOURCE_FOLDERS;
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

/// One save is several events. It is over after this much quiet.
const QUIET: Duration = Duration::from_millis(10);
/// A file that is written without pause doesn't hold the build up for longer than this.
const MAX_BURST: Duration = Duration::from_millis(300);

pub struct Sources {
    root: PathBuf,
    watcher: RecommendedWatcher,
    changes: Receiver<Change>,
    /// The number of changes that wait in `changes`, which only one thread can look into.
    waiting: Arc<AtomicUsize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    /// Files changed only under `content/translations/`.
    Catalogues,
    /// Files changed only under `content/lessons/`.
    Lessons,
    Files,
    /// A source folder itself may be new, and so not yet watched.
    Folders,
}

impl Change {
    fn and(self, other: Self) -> Self {
        if self == other { self } else { self.max(other).max(Self::Files) }
    }
}

impl Sources {
    pub fn watch(root: &Path) -> Outcome<Self> {
        let root = Folder::new(root).root;
        let (sender, changes) = channel();
        let waiting = Arc::new(AtomicUsize::new(0));
        let (watched, sent) = (root.clone(), Arc::clone(&waiting));
        let watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            if let Some(change) = event.map_or(Some(Change::Folders), |event| change_in(&event, &watched)) {
                sent.fetch_add(1, Ordering::Relaxed);
                // Nobody listens only when the program is ending.
                let _ = sender.send(change);
            }
        });
        let mut watcher = watcher.map_err(|error| unwatchable(&root, &error))?;
        // Not recursively: output/, .git/ and the like can be huge.
        watcher.watch(&root, RecursiveMode::NonRecursive).map_err(|error| unwatchable(&root, &error))?;
        let mut sources = Self { root, watcher, changes, waiting };
        sources.watch_folders()?;
        Ok(sources)
    }

    pub fn wait_for_change(&mut self) -> Outcome<Change> {
        let mut change = self.changes.recv().map_err(|error| unwatchable(&self.root, &error))?;
        let (start, mut taken) = (Instant::now(), 1);
        while start.elapsed() < MAX_BURST
            && let Ok(next) = self.changes.recv_timeout(QUIET)
        {
            (change, taken) = (change.and(next), taken + 1);
        }
        self.waiting.fetch_sub(taken, Ordering::Relaxed);
        if change == Change::Folders {
            self.watch_folders()?;
        }
        Ok(change)
    }

    /// Returns a test, for any thread, of whether `wait_for_change` would return at once.
    pub fn has_changed(&self) -> impl Fn() -> bool + Sync {
        let waiting = &*self.waiting;
        || waiting.load(Ordering::Relaxed) > 0
    }

    fn watch_folders(&mut self) -> Outcome<()> {
        for folder in SOURCE_FOLDERS.map(|name| self.root.join(name)) {
            match self.watcher.watch(&folder, RecursiveMode::Recursive) {
                Err(error) if folder.is_dir() => return Err(unwatchable(&folder, &error)),
                _ => {}
            }
        }
        Ok(())
    }
}

/// Reading a file is an event too, and heeding it would rebuild for ever.
fn change_in(event: &Event, root: &Path) -> Option<Change> {
    if event.need_rescan() {
        return Some(Change::Folders);
    }
    let change_at = |path: &PathBuf| {
        let parts: Vec<_> = path.strip_prefix(root).ok()?.iter().map(|part| part.to_string_lossy()).collect();
        let (top, rest) = parts.split_first()?;
        let is_source = SOURCE_FOLDERS.contains(&top.as_ref()) && !rest.iter().any(|part| is_litter(part));
        is_source.then_some(match rest {
            [] => Change::Folders,
            [folder, ..] if top == "content" && folder == "lessons" => Change::Lessons,
            [folder, ..] if top == "content" && folder == "translations" => Change::Catalogues,
            _ => Change::Files,
        })
    };
    event.paths.iter().filter(|_| !event.kind.is_access()).filter_map(change_at).reduce(Change::and)
}

fn unwatchable(folder: &Path, error: &dyn std::error::Error) -> Diagnostics {
    let hint = "check that you may read it; on Linux, the limits under fs.inotify may need raising";
    Place::named(folder.display()).error(format!("can't watch this folder for changes: {error}"), hint).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use notify::event::{AccessKind, EventKind, ModifyKind};

    #[test]
    fn only_a_write_to_a_source_is_a_change() {
        let root = Path::new("/home/.hidden/course");
        let change = |kind, path| change_in(&Event::new(kind).add_path(root.join(path)), root);
        let write = EventKind::Modify(ModifyKind::Any);
        assert_eq!(change(write, "content/lessons/a.md"), Some(Change::Lessons));
        assert_eq!(change(write, "content/trees/a.yaml"), Some(Change::Files));
        assert_eq!(change(write, "content/translations/nb.po"), Some(Change::Catalogues));
        assert_eq!(Change::Catalogues.and(Change::Lessons), Change::Files);
        assert_eq!(change(write, "templates"), Some(Change::Folders));
        assert_eq!(change(EventKind::Access(AccessKind::Any), "content/lessons/a.md"), None);
        for path in ["output/site/index.html", "README.md", "content/.a.md.swp", "content/a.md~"] {
            assert_eq!(change(write, path), None, "{path}");
        }
    }
}
