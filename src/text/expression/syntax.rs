//! The tree of a parsed expression.

use super::builtins::Builtin;
use super::number::Operation;
use super::value::{Key, Value};

/// An `Expr` is an expression or a part of one. It borrows its names from the source.
pub enum Expr<'a> {
    Literal(Value),
    Name(&'a str),
    /// Fields, items and slices, taken in turn.
    Path(Box<Expr<'a>>, Vec<Step<'a>>),
    List(Vec<Member<'a, ()>>),
    Map(Vec<Member<'a, Key>>),
    Comprehension(Box<Comprehension<'a>>),
    Negative(Box<Expr<'a>>),
    Not(Box<Expr<'a>>),
    Binary(Box<Expr<'a>>, Operator, Box<Expr<'a>>),
    Ternary {
        condition: Box<Expr<'a>>,
        then: Box<Expr<'a>>,
        otherwise: Box<Expr<'a>>,
    },
    /// A filter, a test, or a function, whose input is null.
    Call {
        builtin: Builtin,
        input: Box<Expr<'a>>,
        arguments: Vec<(&'a str, Expr<'a>)>,
    },
}

/// A step is one link of a path.
pub struct Step<'a> {
    /// The path's text before this step, for messages.
    pub owner: &'a str,
    /// Whether the step is written `?.` or `?[`.
    pub is_optional: bool,
    pub selector: Selector<'a>,
}

pub enum Selector<'a> {
    Field(&'a str),
    Index(Expr<'a>),
    /// The start, the end and the stride, each null where it is left out.
    Slice(Box<[Expr<'a>; 3]>),
}

/// An entry is what stands between the commas of a map, or of a list, which has no keys.
pub enum Member<'a, K> {
    Single(K, Expr<'a>),
    Spread(Expr<'a>),
}

/// A comprehension is `[result for key, item in source if condition]`.
pub struct Comprehension<'a> {
    pub result: Expr<'a>,
    pub key: Option<&'a str>,
    pub item: &'a str,
    pub source: Expr<'a>,
    pub condition: Option<Expr<'a>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Operator {
    Or,
    And,
    In,
    NotIn,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Concatenate,
    Arithmetic(Operation),
}

/// How tightly the operators that aren't in [`OPERATORS`] bind, on its scale.
pub const NOT_POWER: u8 = 3;
pub const TEST_POWER: u8 = 3;
pub const FILTER_POWER: u8 = 8;
pub const NEGATIVE_POWER: u8 = 9;

/// The binary operators, with how tightly each binds in Tera. A sign precedes any that it starts with.
pub const OPERATORS: [(&str, Operator, u8); 18] = [
    ("or", Operator::Or, 1),
    ("and", Operator::And, 2),
    ("in", Operator::In, 3),
    ("not", Operator::NotIn, 3),
    ("==", Operator::Equal, 4),
    ("!=", Operator::NotEqual, 4),
    ("<=", Operator::LessOrEqual, 4),
    (">=", Operator::GreaterOrEqual, 4),
    ("<", Operator::Less, 4),
    (">", Operator::Greater, 4),
    ("+", Operator::Arithmetic(Operation::Add), 5),
    ("-", Operator::Arithmetic(Operation::Subtract), 5),
    ("**", Operator::Arithmetic(Operation::Power), 7),
    ("*", Operator::Arithmetic(Operation::Multiply), 6),
    ("//", Operator::Arithmetic(Operation::Quotient), 6),
    ("/", Operator::Arithmetic(Operation::Divide), 6),
    ("%", Operator::Arithmetic(Operation::Remainder), 6),
    ("~", Operator::Concatenate, 6),
];

impl Operator {
    /// The operator's sign, if it is one of the six that compare.
    pub fn comparison_sign(self) -> Option<&'static str> {
        let (sign, ..) = OPERATORS.into_iter().find(|(_, operator, _)| *operator == self)?;
        sign.starts_with(['=', '!', '<', '>']).then_some(sign)
    }
}
