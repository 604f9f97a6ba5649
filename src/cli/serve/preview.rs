//! What the builder shares with the server: the last good site, and the errors since.

use crate::publish::output::{Content, Files};
use std::collections::BTreeMap;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime, UNIX_EPOCH};
use xxhash_rust::xxh3::xxh3_64;

/// The pages that were fetched last are taken to be open.
const MAX_OPEN_PAGES: usize = 4;

/// Files by their paths within the site. Papers and keys never get here.
type Site = Arc<BTreeMap<String, Content>>;

#[derive(Clone, Default)]
pub struct Snapshot {
    whole: Site,
    /// The newer files of a build that hasn't finished, or that then failed.
    early: Site,
    is_building: bool,
    open_pages: Vec<String>,
    /// A time rather than a count, so that an open page also notices a restarted server's changes.
    pub site: String,
    /// The rendered errors, which are empty after a good build.
    pub errors: String,
}

impl Snapshot {
    /// Changes when the site or the errors do.
    pub fn version(&self) -> String {
        format!("{}-{:x}", self.site, xxh3_64(self.errors.as_bytes()))
    }

    pub fn file(&self, path: &str) -> Option<&Content> {
        self.early.get(path).or_else(|| self.whole.get(path))
    }

    pub fn has_ever_built(&self) -> bool {
        !self.whole.is_empty()
    }
}

#[derive(Default)]
pub struct Preview {
    snapshot: Mutex<Snapshot>,
    changed: Condvar,
}

impl Preview {
    /// Has the pages reload. A request for any other file than these waits for the build to end.
    pub fn start_site(&self, early: Files) {
        let time = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        self.update(|now| {
            (now.early, now.is_building) = (site_of(early), true);
            (now.site, now.errors) = (format!("{:x}", time.as_nanos()), String::new());
        });
    }

    pub fn finish_site(&self, whole: Files) {
        let whole = site_of(whole);
        self.update(|now| (now.whole, now.early, now.is_building) = (whole, Site::default(), false));
    }

    pub fn show_errors(&self, errors: String) {
        self.update(|now| (now.errors, now.is_building) = (errors, false));
    }

    pub fn open_pages(&self) -> Vec<String> {
        self.lock().open_pages.clone()
    }

    /// Waits until the file at `path` is as new as it will get.
    pub fn settled(&self, path: &str) -> Snapshot {
        let mut now = self.lock();
        if path.ends_with(".html") {
            now.open_pages.retain(|page| page != path);
            now.open_pages.insert(0, path.to_owned());
            now.open_pages.truncate(MAX_OPEN_PAGES);
        }
        let waited = self.changed.wait_while(now, |now| now.is_building && !now.early.contains_key(path));
        waited.unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Waits until the version is another than `seen`, or `patience` runs out.
    pub fn after(&self, seen: &str, patience: Duration) -> Snapshot {
        let waited = self.changed.wait_timeout_while(self.lock(), patience, |now| now.version() == seen);
        waited.unwrap_or_else(PoisonError::into_inner).0.clone()
    }

    fn update(&self, change: impl FnOnce(&mut Snapshot)) {
        change(&mut self.lock());
        self.changed.notify_all();
    }

    fn lock(&self) -> MutexGuard<'_, Snapshot> {
        self.snapshot.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn site_of(made: Files) -> Site {
    let within_site = |(path, content): (String, _)| Some((path.strip_prefix("site/")?.to_owned(), content));
    Arc::new(made.contents.into_iter().filter_map(within_site).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files(paths: &[&str], text: &str) -> Files {
        let mut files = Files::default();
        paths.iter().for_each(|path| files.insert(*path, text));
        files
    }

    #[test]
    fn only_the_site_is_kept_of_a_build() {
        let preview = Preview::default();
        preview.finish_site(files(&["site/index.html", "exams/final/keys/key.json"], ""));
        assert_eq!(preview.settled("").whole.keys().collect::<Vec<_>>(), ["index.html"]);
    }

    #[test]
    fn during_a_build_no_page_is_served_as_it_was_before() {
        let (preview, both) = (Preview::default(), ["site/open.html", "site/other.html"]);
        let text = |path| preview.settled(path).file(path).unwrap().bytes();
        preview.finish_site(files(&both, "old"));
        preview.start_site(files(&both[..1], "new"));
        assert_eq!(text("open.html"), b"new");
        std::thread::scope(|scope| {
            let other = scope.spawn(|| text("other.html"));
            while preview.open_pages()[0] != "other.html" {
                std::thread::yield_now();
            }
            preview.finish_site(files(&both, "new"));
            assert_eq!(other.join().unwrap(), b"new");
        });
    }
}
