//! Tera templates and assets: the built-in files, and a course's replacements for them.

use crate::base::diagnostic::{Diagnostic, Diagnostics, Outcome, Place, SourceFile};
use crate::base::source::decode;
use include_dir::{Dir, include_dir};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;
use tera::{Context, ErrorKind, Tera};

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates");

pub struct Templates {
    tera: Tera,
    /// Everything but interface text, by its path under `templates/`.
    files: BTreeMap<String, Cow<'static, [u8]>>,
    sources: BTreeMap<String, Arc<SourceFile>>,
}

impl Templates {
    /// `replacements` are a course's files, by their paths under `templates/`.
    pub fn new(replacements: Vec<(String, Vec<u8>)>) -> Outcome<Self> {
        let mut files = BTreeMap::new();
        let mut folders = vec![&BUILT_IN];
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            files.extend(folder.files().map(|file| {
                (file.path().to_string_lossy().replace('\\', "/"), Cow::Borrowed(file.contents()))
            }));
        }
        files.extend(replacements.into_iter().map(|(path, content)| (path, Cow::Owned(content))));
        files.retain(|path, _| !path.starts_with("text/") && !path.ends_with(".DS_Store"));

        let mut errors = Diagnostics::default();
        let is_template =
            |path: &str| !path.starts_with("assets/") && (path.ends_with(".html") || path.ends_with(".xml"));
        let sources = (files.iter().filter(|(path, _)| is_template(path)))
            .filter_map(|(path, content)| {
                Some((path.clone(), errors.keep(decode(&format!("templates/{path}"), content, None))?))
            })
            .collect();
        let mut templates = errors.or(Self { tera: Tera::new(), files, sources })?;
        let added =
            templates.tera.add_raw_templates(templates.sources.iter().map(|(path, file)| (path, &file.text)));
        added.map_err(|error| templates.explain(&error, None))?;
        Ok(templates)
    }

    pub fn render(&self, name: &str, context: &Context) -> Outcome<String> {
        Ok(self.tera.render(name, context).map_err(|error| self.explain(&error, Some(name)))?)
    }

    pub fn is_replaced(&self, path: &str) -> bool {
        matches!(self.files.get(path), Some(Cow::Owned(_)))
    }

    /// A stylesheet or another text that is copied rather than rendered.
    pub fn text(&self, path: &str) -> Cow<'_, str> {
        String::from_utf8_lossy(self.files.get(path).map_or(&[], |content| content.as_ref()))
    }

    /// The files under `assets/`, which every site gets.
    pub fn assets(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files
            .iter()
            .filter(|(path, _)| path.starts_with("assets/"))
            .map(|(path, content)| (path.as_str(), content.as_ref()))
    }

    fn explain(&self, error: &tera::Error, rendering: Option<&str>) -> Diagnostic {
        let hint = "mend the template, or delete it to use the built-in one";
        if let ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report) = error.kind()
            && let Some(file) = self.sources.get(report.filename())
        {
            return file.at(report.span().range.start).error(report.message(), hint);
        }
        // Other errors tell their place only in their text, as `--> name:line:column`.
        let text = error.to_string();
        let place = text.split_once("--> ").and_then(|(_, rest)| {
            let mut parts = rest.lines().next()?.split(':');
            let (file, line) = (self.sources.get(parts.next()?)?, parts.next()?.parse::<usize>().ok()?);
            Some(file.at(file.text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum()))
        });
        let place =
            place.unwrap_or_else(|| Place::named(format!("templates/{}", rendering.unwrap_or_default())));
        place.error(text.lines().next().unwrap_or_default().trim_start_matches("error: "), hint)
    }
}
