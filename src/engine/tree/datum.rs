//! JSON-like data whose numbers are exact.

use super::number::Number;
use serde::ser::{Error, Serialize, Serializer};
use serde_json::value::RawValue;
use std::borrow::Cow;
use std::fmt;

#[derive(Debug, Clone, PartialEq)]
pub enum Datum {
    Null,
    Bool(bool),
    Number(Number),
    /// A number with no exact form, to many more places than are ever shown.
    Inexact(Number),
    Text(String),
    List(Vec<Datum>),
    Map(Vec<(Cow<'static, str>, Datum)>),
}

impl Datum {
    pub fn list<T: Into<Datum>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    pub fn map<K: Into<Cow<'static, str>>>(entries: impl IntoIterator<Item = (K, Datum)>) -> Self {
        Self::Map(entries.into_iter().map(|(key, value)| (key.into(), value)).collect())
    }

    pub fn get(&self, key: &str) -> Option<&Datum> {
        self.entries().iter().find(|(name, _)| name == key).map(|(_, value)| value)
    }

    /// Returns a map's entries. Anything else has none.
    pub fn entries(&self) -> &[(Cow<'static, str>, Datum)] {
        if let Self::Map(entries) = self { entries } else { &[] }
    }

    /// Writes a map as a YAML file, one key a line. JSON is YAML, and its quoting is never misread.
    pub fn to_yaml(&self) -> String {
        self.entries().iter().map(|(key, value)| format!("{key}: {}\n", value.to_yaml_value())).collect()
    }

    /// Writes one value of a YAML file, on one line.
    pub fn to_yaml_value(&self) -> String {
        let mut yaml = String::new();
        for c in self.to_string().chars() {
            match c {
                // JSON leaves these bare, but a YAML reader refuses them or takes them for spacing.
                '\u{7f}'..='\u{a0}'
                | '\u{2028}'
                | '\u{2029}'
                | '\u{202f}'
                | '\u{feff}'
                | '\u{fffe}'
                | '\u{ffff}' => {
                    yaml += &format!("\\u{:04x}", u32::from(c));
                }
                _ => yaml.push(c),
            }
        }
        yaml
    }
}

/// Writes JSON on one line, spaced for reading.
impl fmt::Display for Datum {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quoted = |text: &str| serde_json::to_string(text).map_err(|_| fmt::Error);
        let comma = |index: usize| if index == 0 { "" } else { ", " };
        match self {
            Self::Null => out.write_str("null"),
            Self::Bool(value) => write!(out, "{value}"),
            Self::Number(number) if number.is_decimal() => write!(out, "{number}"),
            Self::Number(number) => write!(out, "\"{number}\""),
            Self::Inexact(number) => write!(out, "{:.6}", number.approximate()),
            Self::Text(text) => out.write_str(&quoted(text)?),
            Self::List(items) => {
                out.write_str("[")?;
                for (index, item) in items.iter().enumerate() {
                    write!(out, "{}{item}", comma(index))?;
                }
                out.write_str("]")
            }
            Self::Map(entries) => {
                out.write_str("{")?;
                for (index, (key, value)) in entries.iter().enumerate() {
                    write!(out, "{}{}: {value}", comma(index), quoted(key)?)?;
                }
                out.write_str("}")
            }
        }
    }
}

/// Serializes for serde_json only: a decimal is written digit for digit, never through a float.
impl Serialize for Datum {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => out.serialize_none(),
            Self::Bool(value) => out.serialize_bool(*value),
            Self::Number(number) => match number.as_whole() {
                Some(whole) => out.serialize_i64(whole),
                None if !number.is_decimal() => out.collect_str(number),
                None => RawValue::from_string(self.to_string()).map_err(S::Error::custom)?.serialize(out),
            },
            Self::Inexact(_) => {
                RawValue::from_string(self.to_string()).map_err(S::Error::custom)?.serialize(out)
            }
            Self::Text(text) => out.serialize_str(text),
            Self::List(items) => out.collect_seq(items),
            Self::Map(entries) => out.collect_map(entries.iter().map(|(key, value)| (key, value))),
        }
    }
}

macro_rules! datum_from {
    ($($type:ty => $variant:ident),*) => {$(
        impl From<$type> for Datum {
            fn from(value: $type) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

datum_from!(bool => Bool, Number => Number, usize => Number, String => Text, &str => Text);

impl<T: Into<Datum>> From<Option<T>> for Datum {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}
