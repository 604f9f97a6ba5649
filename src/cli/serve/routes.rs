//! Answers a request from the preview.

use super::http::{Request, Response};
use super::preview::{Preview, Snapshot};
use crate::base::escape::escape;
use crate::base::source::normalize;
use percent_encoding::percent_decode_str;
use std::time::Duration;

/// No file of a site is called these, since a course's hidden files are never published.
const SCRIPT: &str = "/.plybook/reload.js";
const CHANGES: &str = "/.plybook/changes";
/// How long a page's question about changes is held open.
const PATIENCE: Duration = Duration::from_secs(25);

pub fn answer(request: &Request<'_>, preview: &Preview) -> Response {
    if !is_this_computer(request.host) {
        return Response::new("403 Forbidden", "text/plain", "Open the preview as 127.0.0.1 or localhost.\n");
    }
    if !["GET", "HEAD"].contains(&request.method) {
        return Response::new("405 Method Not Allowed", "text/plain", "").with_header("Allow", "GET, HEAD");
    }
    match request.target.split_once('?').unwrap_or((request.target, "")) {
        (SCRIPT, _) => Response::new("200 OK", "text/javascript", include_str!("reload.js")),
        (CHANGES, seen) => {
            let now = preview.after(seen, PATIENCE);
            let news = serde_json::json!({"version": now.version(), "site": now.site, "errors": now.errors});
            Response::new("200 OK", "application/json", news.to_string())
        }
        (path, _) => site_file(path, preview),
    }
}

/// Another site can point its own name at 127.0.0.1, and would then be let read the preview.
fn is_this_computer(host: &str) -> bool {
    let name = host.rsplit_once(':').map_or(host, |(name, _port)| name);
    ["127.0.0.1", "localhost"].iter().any(|own| name.eq_ignore_ascii_case(own))
}

fn site_file(encoded: &str, preview: &Preview) -> Response {
    let decoded = percent_decode_str(encoded).decode_utf8_lossy();
    let climbs = |path: &&str| path.split(['/', '\\']).any(|part| part == "..");
    let Some(path) = decoded.strip_prefix('/').filter(|path| !climbs(path)) else {
        return Response::new("400 Bad Request", "text/plain", "This path leads out of the site.\n");
    };
    let mut path = normalize(path).into_owned();
    if path.is_empty() || path.ends_with('/') {
        path += "index.html";
    }
    let now = &preview.settled(&path);
    match now.file(&path) {
        Some(page) if path.ends_with(".html") => live_page("200 OK", &page.bytes(), now),
        Some(content) => {
            let media_type = mime_guess::from_path(&path).first_raw().unwrap_or("application/octet-stream");
            Response::new("200 OK", media_type, content.bytes())
        }
        None if now.file(&format!("{path}/index.html")).is_some() => {
            Response::new("302 Found", "text/plain", "").with_header("Location", format!("{encoded}/"))
        }
        None if !now.has_ever_built() => {
            let errors = format!("<noscript><pre>{}</pre></noscript>", escape(&now.errors));
            notice("503 Service Unavailable", "The course doesn't build yet", &errors, now)
        }
        None => notice("404 Not Found", "The site has no such page", "<a href=\"/\">Front page</a>", now),
    }
}

/// It reloads like any page, and so turns into the one that was asked for once that exists.
fn notice(status: &'static str, title: &str, html: &str, now: &Snapshot) -> Response {
    let page = format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta name=\"color-scheme\" content=\"light dark\">\n\
         <title>{title}</title>\n<body style=\"font-family: system-ui; margin: 2rem\">\n\
         <h1>{title}</h1>\n{html}\n"
    );
    live_page(status, page.as_bytes(), now)
}

/// A browser moves what follows `</html>` into the body, so this works with any template.
fn live_page(status: &'static str, page: &[u8], now: &Snapshot) -> Response {
    let script = format!("<script src=\"{SCRIPT}\" data-site=\"{}\"></script>\n", now.site);
    Response::new(status, "text/html", [page, script.as_bytes()].concat())
}
