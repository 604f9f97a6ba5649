//! The values that an expression computes with.

use super::fault::{Fault, Result, USAGE, fault};
use super::number::Real;
use super::shown::Shown;
use crate::engine::problem::Solved;
use crate::engine::tree::Datum;
use indexmap::IndexMap;
use num_traits::ToPrimitive;
use std::borrow::Cow;
use std::rc::Rc;
use std::sync::Arc;

/// A value is the result of any part of an expression. It is cheap to clone.
#[derive(Clone)]
pub enum Value {
    /// A missing name, field or item. Often that is no error, so its explanation is put off.
    Undefined(Rc<dyn Fn() -> Fault>),
    Null,
    Bool(bool),
    Number(Rc<Real>),
    Text(Rc<str>, Origin),
    List(Rc<[Value]>),
    Map(Rc<Map>),
    /// A solved tree, whose fields are built only when they are read.
    Tree(Arc<Solved>),
    /// A bound, a move or other words that wait for the page's language.
    Shown(Rc<Shown>),
}

/// An origin is what a text remembers of how it was made. It takes no part in comparisons.
#[derive(Clone)]
pub enum Origin {
    Plain,
    /// The text came from `safe` or `escape`, so `escape` leaves it alone.
    Safe,
    /// The text is this number's digits, from which `float` gets the number back.
    Number(Rc<Real>),
}

pub type Map = IndexMap<Key, Value>;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Key {
    Bool(bool),
    Integer(i128),
    Text(Cow<'static, str>),
}

impl Key {
    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }
}

impl Value {
    pub fn is_truthy(&self) -> Result<bool> {
        Ok(match self {
            Self::Undefined(_) | Self::Null => false,
            Self::Bool(value) => *value,
            Self::Text(text, _) => !text.is_empty(),
            Self::List(items) => !items.is_empty(),
            Self::Map(entries) => !entries.is_empty(),
            Self::Number(number) => number.sign()?.is_ne(),
            Self::Tree(_) | Self::Shown(_) => true,
        })
    }

    pub fn is_safe(&self) -> bool {
        matches!(self, Self::Text(_, Origin::Safe))
    }

    /// Marks a text as safe if `is_safe` holds, and returns any other value as it is.
    pub fn safe_if(self, is_safe: bool) -> Self {
        match self {
            Self::Text(text, _) if is_safe => Self::Text(text, Origin::Safe),
            other => other,
        }
    }

    pub fn kind(&self) -> &'static str {
        match self {
            Self::Undefined(_) => "nothing",
            Self::Null => "null",
            Self::Bool(_) => "a truth value",
            Self::Number(number) if number.whole().is_some() => "a whole number",
            Self::Number(_) => "a number",
            Self::Text(..) => "text",
            Self::List(_) => "a list",
            Self::Map(_) => "a record",
            Self::Tree(_) => "a whole solution",
            Self::Shown(_) => "words for the page",
        }
    }

    /// Refuses this value where `wanted` belongs. A missing value tells why it is missing.
    pub fn mismatch<T>(&self, wanted: &str) -> Result<T> {
        let hint = match self {
            Self::Undefined(explain) => return Err(explain()),
            Self::Shown(_) => "put `bound`, `move`, `plural` or `particle` last, in braces of its own",
            _ => USAGE,
        };
        fault(format!("expected {wanted}, found {}", self.kind()), hint)
    }

    pub fn number(&self) -> Result<&Real> {
        if let Self::Number(number) = self { Ok(number) } else { self.mismatch("a number") }
    }

    pub fn integer(&self) -> Result<i128> {
        match self.number()?.whole().map(ToPrimitive::to_i128) {
            Some(Some(integer)) => Ok(integer),
            Some(None) => fault("this number is too large to count with", "use a smaller one"),
            None => self.mismatch("a whole number"),
        }
    }

    pub fn text(&self) -> Result<&str> {
        if let Self::Text(text, _) = self { Ok(text) } else { self.mismatch("text") }
    }

    pub fn list(&self) -> Result<&[Value]> {
        if let Self::List(items) = self { Ok(items) } else { self.mismatch("a list") }
    }

    pub fn map(&self) -> Result<&Map> {
        if let Self::Map(entries) = self { Ok(entries) } else { self.mismatch("a record") }
    }

    pub fn key(&self) -> Result<Key> {
        self.as_key()?.map_or_else(|| self.mismatch("text or a whole number"), Ok)
    }

    /// The key that equals this value, or `None` if there can be none.
    pub fn as_key(&self) -> Result<Option<Key>> {
        Ok(match self {
            Self::Bool(value) => Some(Key::Bool(*value)),
            Self::Text(text, _) => Some(Key::from(&**text)),
            Self::Number(number) => {
                number.check_wholeness_is_known()?;
                number.whole().and_then(ToPrimitive::to_i128).map(Key::Integer)
            }
            _ => None,
        })
    }

    /// Writes the value as `~` and `join` do, which is the same in every language.
    pub fn to_text(&self) -> Result<String> {
        let quoted = |item: &Self| match item {
            Self::Text(text, _) => Ok(format!("{text:?}")),
            _ => item.to_text(),
        };
        let entry = |(key, item): (&Key, _)| Ok(format!("{}: {}", quoted(&key.into())?, quoted(item)?));
        Ok(match self {
            Self::Undefined(_) | Self::Null => String::new(),
            Self::Bool(value) => value.to_string(),
            Self::Number(number) => number.to_text()?,
            Self::Text(text, _) => text.to_string(),
            Self::List(items) => {
                format!("[{}]", items.iter().map(quoted).collect::<Result<Vec<_>>>()?.join(", "))
            }
            Self::Map(entries) => {
                format!("{{{}}}", entries.iter().map(entry).collect::<Result<Vec<_>>>()?.join(", "))
            }
            Self::Tree(_) | Self::Shown(_) => return self.mismatch("plain text"),
        })
    }

    /// The value as a result to print.
    pub fn show(&self) -> Result<Shown> {
        match self {
            Self::Undefined(explain) => Err(explain()),
            Self::Null => fault(
                "this is null, so there is nothing to print",
                "a leaf or a chance node has no best move, and a cut may have no source",
            ),
            Self::Bool(_) | Self::Text(..) => self.to_text().map(Shown::Text),
            Self::Number(number) => (number.to_number().map(Shown::Number)).or_else(|fault| {
                number.to_decimal().or(number.measurement()).map(Shown::LongDecimal).ok_or(fault)
            }),
            Self::List(items) => items.iter().map(Self::show).collect::<Result<_>>().map(Shown::List),
            Self::Map(_) | Self::Tree(_) => fault(
                "this is a whole record, not something to print",
                "add a field such as `.exact` or `.value`, or the filter `| bound`",
            ),
            Self::Shown(shown) => Ok(Shown::clone(shown)),
        }
    }
}

impl From<&str> for Key {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned().into())
    }
}

macro_rules! value_from {
    ($($name:ident: $type:ty => $value:expr,)*) => {$(
        impl From<$type> for Value {
            fn from($name: $type) -> Self {
                $value
            }
        }
    )*};
}

value_from! {
    value: bool => Self::Bool(value),
    number: Real => Self::Number(number.into()),
    integer: i128 => Real::Integer(integer.into()).into(),
    count: usize => Real::Integer(count.into()).into(),
    character: char => character.to_string().into(),
    text: &str => Self::Text(text.into(), Origin::Plain),
    text: String => Self::Text(text.into(), Origin::Plain),
    entries: Map => Self::Map(entries.into()),
    shown: Shown => Self::Shown(shown.into()),
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

impl From<&Key> for Value {
    fn from(key: &Key) -> Self {
        match key {
            Key::Bool(value) => (*value).into(),
            Key::Integer(integer) => (*integer).into(),
            Key::Text(text) => text.as_ref().into(),
        }
    }
}

impl From<Datum> for Value {
    fn from(datum: Datum) -> Self {
        match datum {
            Datum::Null => Self::Null,
            Datum::Bool(value) => value.into(),
            Datum::Number(number) => Real::from(number).into(),
            Datum::Inexact(number) => Real::measured(number).into(),
            Datum::Text(text) => text.into(),
            Datum::List(items) => items.into(),
            Datum::Map(entries) => {
                entries.into_iter().map(|(key, item)| (Key::Text(key), item.into())).collect::<Map>().into()
            }
        }
    }
}
