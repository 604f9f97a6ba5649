//! `plybook serve`: a preview that writes no output, and in which no request ever names a file on the disk.
//!
//! - `watch` waits for a source to be saved.
//! - `preview` holds the last good site and the present errors, and `rebuild` renews them.
//! - `http` reads requests, and `routes` answers them from the preview.
//! - `reload.js` runs in every page, and asks to be told of the next change.

mod http;
mod preview;
mod rebuild;
mod routes;
mod watch;

use super::console;
use crate::base::diagnostic::{Diagnostics, Outcome, Place};
use crate::publish::course::Course;
use preview::Preview;
use rebuild::{Cache, rebuild};
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;
use watch::{Change, Sources};

const EXAMPLES: &str = "\
Examples:
  plybook serve
  plybook serve my-course --port 0";

/// Preview the site on this computer, and reload it whenever a file is saved
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The course's folder
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// The port to listen on; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = 8000)]
    port: u16,
}

impl Arguments {
    pub fn run(self) -> Outcome<()> {
        Course::check_root(&self.dir)?;
        let (listener, port) = self.listen()?;
        // Watching starts first, so that a save during the first build isn't missed.
        let mut sources = Sources::watch(&self.dir)?;
        let preview = Arc::new(Preview::default());
        let mut cache = Cache::default();
        let mut outcome = self.refresh(Change::Folders, &mut cache, &preview, &|| false);

        let shared = Arc::clone(&preview);
        std::thread::spawn(move || http::listen(&listener, move |request| routes::answer(request, &shared)));
        console::print(&format!("Serving http://127.0.0.1:{port}/ until you press Ctrl+C\n"))?;
        loop {
            console::print(&outcome)?;
            let change = sources.wait_for_change()?;
            outcome = self.refresh(change, &mut cache, &preview, &sources.has_changed());
        }
    }

    fn listen(&self) -> Outcome<(TcpListener, u16)> {
        let bound = TcpListener::bind((Ipv4Addr::LOCALHOST, self.port))
            .and_then(|listener| listener.local_addr().map(|address| (listener, address.port())));
        bound.or_else(|error| {
            Place::named("--port").fail(
                format!("can't listen on port {}: {error}", self.port),
                "choose another, or let `--port 0` find a free one",
            )
        })
    }

    /// Returns a line that says how it went, unless another save has come first.
    fn refresh(
        &self,
        change: Change,
        cache: &mut Cache,
        preview: &Preview,
        is_outdated: &(dyn Fn() -> bool + Sync),
    ) -> String {
        let start = Instant::now();
        let mut diagnostics = Diagnostics::default();
        let files = rebuild(&self.dir, change, cache, preview, is_outdated, &mut diagnostics);
        let files = diagnostics.keep(files);
        diagnostics.tidy();
        let outcome = match files {
            Some(None) => return String::new(),
            Some(Some(files)) if !diagnostics.has_errors() => {
                preview.finish_site(files);
                format!("Built in {} ms.\n", start.elapsed().as_millis())
            }
            _ => {
                preview.show_errors(diagnostics.errors_only().render(false));
                "The build failed. Waiting for a change.\n".to_owned()
            }
        };
        console::report(diagnostics);
        outcome
    }
}
