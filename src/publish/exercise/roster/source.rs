//! The `roster` key of an exercise file.

use crate::base::diagnostic::{Outcome, Text, excerpt};
use crate::base::source::Yaml;
use crate::publish::input::read_bytes;
use std::path::Path;

/// A roster's file, and the headings of its columns where the usual ones won't do.
pub struct Source {
    pub file: Text,
    pub id: Option<Text>,
    /// The columns that make up a name, in order.
    pub name: Option<Vec<Text>>,
}

impl Source {
    pub fn read(yaml: Yaml<'_>) -> Outcome<Self> {
        if !yaml.is_map() {
            return Ok(Self { file: yaml.text()?, id: None, name: None });
        }
        let mut fields = yaml.fields()?;
        let file = fields.required("file", Yaml::text);
        let id = fields.optional("id", Yaml::text);
        let name = fields.optional("name", |yaml| yaml.each(Yaml::text));
        fields.finish_with(file.map(|file| Self { file, id, name }))
    }

    /// Returns what messages call the file, and its bytes. Its path starts from the `exercise` file's folder.
    pub fn open(&self, exercise: &Path) -> Outcome<(String, Vec<u8>)> {
        let relative = self.file.text.replace('\\', "/");
        let path = exercise.with_file_name(&relative);
        if !path.is_file() {
            return self.file.place.fail(
                format!("there is no roster at `{}`", excerpt(&self.file.text)),
                "give its path from this file's folder",
            );
        }
        let name = Path::new(self.file.place.file_name()).with_file_name(&relative).display().to_string();
        let bytes = read_bytes(&path, &name)?;
        Ok((name, bytes))
    }
}
