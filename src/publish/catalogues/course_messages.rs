//! A course's messages, merged into its catalogues.

use super::extract::Values;
use super::{extract, header, merge};
use crate::base::diagnostic::{Diagnostic, Diagnostics, Outcome, Place, Severity, collect_all, excerpt};
use crate::base::source::decode;
use crate::publish::build::Build;
use crate::publish::course::{CONFIG_FILE, Domain, Language, report_newer_text};
use crate::publish::input::read_bytes;
use crate::publish::output::write_atomically;
use crate::text::po::PoFile;
use crate::text::translator::{Context, Usage, interface};
use std::path::{Path, PathBuf};

/// The name that status gives the interface text, which it lists like a page.
const INTERFACE: &str = "interface text";

/// Every text of a course, as each language would show it.
pub struct CourseMessages {
    pub(super) build: Build,
    /// Faults in catalogues. They hide no message, so they don't stand in the way of an update.
    pub faults: Vec<Diagnostic>,
}

/// A catalogue as it should now be.
#[derive(Clone)]
pub struct Merged {
    pub name: String,
    pub(super) domain: Domain,
    path: PathBuf,
    /// The file's bytes before the merge, or `None` where there is no such file yet.
    bytes_before: Option<Vec<u8>>,
    pub(super) catalogue: PoFile,
}

impl CourseMessages {
    /// Gathers a course's messages. It fails on any error in the course itself: a lesson that can't be
    /// read has no messages, and its translations would all be made obsolete.
    pub fn extract(root: &Path) -> Outcome<Self> {
        let mut found = Diagnostics::default();
        let build = Build::run(root, None, true, &mut found);
        let build = found.keep(build);
        let errors = found.iter().filter(|fault| fault.severity == Severity::Error);
        let (faults, others): (Vec<_>, Vec<_>) =
            errors.cloned().partition(|fault| fault.place.file_name().ends_with(".po"));
        let Some(mut build) = build.filter(|_| others.is_empty()) else { return Err(found) };
        gather_interface(&mut build);
        Ok(Self { build, faults })
    }

    /// Tells of each interface text that is newer than its language's catalogue.
    pub fn notices(&self) -> Diagnostics {
        let mut notices = Diagnostics::default();
        report_newer_text(&self.build.usage, &mut notices);
        self.build.course.config.weigh_notices(&mut notices);
        notices
    }

    /// The languages with these tags, or all of them where none is given.
    pub fn languages(&self, tags: &[String]) -> Outcome<Vec<&Language>> {
        let all = self.build.course.languages.all();
        let is_named = |language: &Language, tag: &String| language.locale.tag.eq_ignore_ascii_case(tag);
        let mut errors = Diagnostics::default();
        for tag in tags.iter().filter(|tag| !all.iter().any(|language| is_named(language, tag))) {
            let known: Vec<&str> = all.iter().map(|language| language.locale.tag.as_str()).collect();
            errors.add(Place::named(CONFIG_FILE).error(
                format!("the course has no language `{}`", excerpt(tag)),
                format!("add it to `languages: [{}]`", known.join(", ")),
            ));
        }
        errors.or(all
            .iter()
            .filter(|language| tags.is_empty() || tags.iter().any(|tag| is_named(language, tag)))
            .collect())
    }

    /// A language's catalogues, merged in memory, less those that don't exist and would be empty.
    pub fn merge(&self, language: &Language) -> Outcome<Vec<Merged>> {
        let stored =
            collect_all([Domain::Lessons, Domain::Exams].map(|domain| self.read_domain(language, domain)))?;
        let mut merged: Vec<Merged> = (stored.iter().zip(stored.iter().rev()))
            .map(|(own, other)| self.merge_domain(language, own.clone(), &other.catalogue))
            .collect();
        merged.retain(|merged| {
            merged.bytes_before.is_some() || merged.catalogue.entries.iter().any(|entry| !entry.is_header())
        });
        Ok(merged)
    }

    fn read_domain(&self, language: &Language, domain: Domain) -> Outcome<Merged> {
        let (course, locale) = (&self.build.course, &language.locale);
        let name = domain.catalogue_name(&locale.tag);
        let path = course.folder.root.join(&name);
        // A linked folder must not lead the write out of the course.
        let existing = path.ancestors().find(|path| path.symlink_metadata().is_ok()).unwrap_or(&path);
        course.folder.check_inside(existing, &name)?;
        let bytes_before = (existing == path).then(|| read_bytes(&path, &name)).transpose()?;
        let mut catalogue =
            PoFile::parse(&decode(&name, bytes_before.as_deref().unwrap_or_default(), None)?)?;
        header::complete(&mut catalogue, &course.config.title.text, locale);
        Ok(Merged { name, domain, path, bytes_before, catalogue })
    }

    fn merge_domain(&self, language: &Language, mut stored: Merged, other: &PoFile) -> Merged {
        let (domain, locale) = (stored.domain, &language.locale);
        // One domain only, so that no value of an exam reaches the lessons' catalogue.
        let values = Values::new(self.build.usage.iter().filter(|usage| usage.domain == domain));
        let look_ups =
            self.usage(language).filter(|usage| usage.domain == domain).flat_map(|usage| &usage.messages);
        let mut messages = extract::messages(look_ups, &values, locale);
        if domain == Domain::Exams {
            // The lessons' catalogue asks for interface text, but this one may override it for exams.
            let interface = self
                .usage(language)
                .filter(|usage| usage.page == INTERFACE)
                .flat_map(|usage| &usage.messages);
            messages.extend(
                extract::messages(interface, &values, locale)
                    .into_iter()
                    .map(|message| merge::Message { optional: true, ..message }),
            );
        }
        merge::borrow(&mut stored.catalogue, other, &messages);
        Merged { catalogue: merge::merge(stored.catalogue, &messages), ..stored }
    }

    pub(super) fn usage<'a>(&'a self, language: &'a Language) -> impl Iterator<Item = &'a Usage<Domain>> {
        self.build.usage.iter().filter(|usage| usage.language == language.locale.tag)
    }
}

/// Takes the interface text off the pages and lists all of it once, with the lessons. A translator
/// then has it whole, and isn't asked for more when a lesson first uses an alert or a game.
fn gather_interface(build: &mut Build) {
    for usage in &mut build.usage {
        usage.messages.retain(|message| message.context != Context::Interface);
    }
    let languages = &build.course.languages;
    for language in languages.all() {
        let translator = languages.translator(language, Domain::Lessons, true);
        for (key, _) in interface::all() {
            translator.ui_wording(key);
        }
        let (language, messages) = (language.locale.tag.clone(), translator.into_log().messages);
        build.usage.push(Usage { domain: Domain::Lessons, language, page: INTERFACE.to_owned(), messages });
    }
}

impl Merged {
    /// Writes the file, and returns what became of it: `created`, `updated` or `unchanged`.
    pub fn write(&self) -> Outcome<&'static str> {
        let text = self.catalogue.to_string();
        write_atomically(&self.path, text.as_bytes())?;
        Ok(match &self.bytes_before {
            None => "created",
            Some(before) if before == text.as_bytes() => "unchanged",
            Some(_) => "updated",
        })
    }
}
