//! The interface text that is built in: `templates/text/*.yaml`, each key with its languages side
//! by side. The English is the message that catalogues translate, so rewording it outdates them.

use crate::base::diagnostic::{Outcome, Place, SourceFile, Text};
use crate::base::source::YamlFile;
use crate::text::locale::Locale;
use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

static ENTRIES: OnceLock<BTreeMap<String, InterfaceText>> = OnceLock::new();

pub struct InterfaceText {
    pub english: Text,
    by_language: Vec<(String, Text)>,
}

impl InterfaceText {
    /// Makes an entry of one text, which is in English unless its `locale` is given.
    pub fn new(text: Text, locale: Option<&Locale>) -> Self {
        let by_language = locale.map(|locale| (shipped_as(locale).to_owned(), text.clone()));
        Self { english: text, by_language: by_language.into_iter().collect() }
    }

    pub fn shipped(&self, locale: &Locale) -> Option<&Text> {
        self.by_language.iter().find(|(known, _)| known == shipped_as(locale)).map(|(_, text)| text)
    }
}

fn shipped_as(locale: &Locale) -> &str {
    if locale.language == "no" { "nb" } else { &locale.language }
}

/// Gives the browser's build its text, since it has none built in. Any other build ignores this.
pub fn supply(entries: impl Iterator<Item = (String, InterfaceText)>) {
    if cfg!(target_family = "wasm") {
        ENTRIES.get_or_init(|| entries.collect());
    }
}

fn entries() -> &'static BTreeMap<String, InterfaceText> {
    ENTRIES.get_or_init(|| {
        read_all().unwrap_or_else(|errors| panic!("built-in text is broken:\n{}", errors.render(false)))
    })
}

#[cfg(target_family = "wasm")]
fn read_all() -> Outcome<BTreeMap<String, InterfaceText>> {
    Ok(BTreeMap::new())
}

#[cfg(not(target_family = "wasm"))]
fn read_all() -> Outcome<BTreeMap<String, InterfaceText>> {
    static FILES: include_dir::Dir<'_> = include_dir::include_dir!("$CARGO_MANIFEST_DIR/templates/text");
    let mut entries = BTreeMap::new();
    // macOS leaves files of its own in a checkout.
    for file in FILES.files().filter(|file| file.path().extension().is_some_and(|it| it == "yaml")) {
        let name = format!("templates/text/{}", file.path().display());
        let yaml = YamlFile::parse(&SourceFile::new(name, file.contents_utf8().unwrap_or_default()))?;
        for (key, languages) in yaml.root().entries()? {
            let by_language =
                languages.entries()?.into_iter().map(|(language, text)| Ok((language.text, text.text()?)));
            let by_language = by_language.collect::<Outcome<Vec<_>>>()?;
            let english =
                by_language.iter().find(|(language, _)| language == "en").map(|(_, text)| text.clone());
            let english = english.ok_or_else(|| key.place.error("this has no English", "add `en`"))?;
            if entries.insert(key.text.clone(), InterfaceText { english, by_language }).is_some() {
                return key.place.fail("another file has this key", "rename one of them");
            }
        }
    }
    Ok(entries)
}

/// Keys come from our own code, never from a user.
pub fn entry(key: &str) -> &'static InterfaceText {
    entries().get(key).unwrap_or_else(|| panic!("no interface text has the key `{key}`"))
}

pub fn all() -> impl Iterator<Item = (&'static str, &'static InterfaceText)> {
    entries().iter().map(|(key, entry)| (key.as_str(), entry))
}

pub fn english() -> &'static Locale {
    static ENGLISH: LazyLock<Locale> = LazyLock::new(|| {
        Locale::new(&Text { text: "en".to_owned(), place: Place::named("built-in text") }, None)
            .expect("`en` is a language")
    });
    &ENGLISH
}
