//! Parses Tera's expression grammar by precedence climbing.

use super::builtins::{Builtin, FILTERS, FUNCTIONS, TESTS};
use super::cursor::Cursor;
use super::fault::{Result, fault};
use super::number::{Operation, Real};
use super::syntax::{
    Comprehension, Expr, FILTER_POWER, Member, NEGATIVE_POWER, NOT_POWER, OPERATORS, Operator, Selector,
    Step, TEST_POWER,
};
use super::value::{Key, Value};

/// The limits that bound the tree's height, so that nothing that walks it overflows the stack.
const MAX_NESTING: usize = 40;
const MAX_OPERATORS: usize = 256;

const NULL: Expr<'_> = Expr::Literal(Value::Null);

pub fn parse(source: &str) -> Result<Expr<'_>> {
    let mut parser = Parser { cursor: Cursor::new(source), nesting: 0, operators: 0 };
    let parsed = parser.expression(0)?;
    if parser.cursor.rest.is_empty() { Ok(parsed) } else { parser.cursor.unexpected("an operator") }
}

struct Parser<'a> {
    cursor: Cursor<'a>,
    nesting: usize,
    operators: usize,
}

impl<'a> Parser<'a> {
    /// Reads as far as the operators bind with at least `min_power`. Only zero admits a ternary.
    fn expression(&mut self, min_power: u8) -> Result<Expr<'a>> {
        self.nesting += 1;
        self.check_limits()?;
        let start = self.cursor.rest;
        let mut left = self.operand()?;
        loop {
            left = self.path(left, start)?;
            if self.cursor.rest.is_empty() {
                break;
            }
            let next = OPERATORS.into_iter().find(|(sign, ..)| self.cursor.sees(sign));
            left = if let Some((sign, operator, power)) = next.filter(|(.., power)| *power >= min_power) {
                self.cursor.expect(sign)?;
                if operator == Operator::NotIn {
                    self.cursor.expect("in")?;
                }
                let groups_leftward = operator != Operator::Arithmetic(Operation::Power);
                let right = self.expression(power + u8::from(groups_leftward))?;
                Expr::Binary(left.into(), operator, right.into())
            } else if min_power <= FILTER_POWER && self.cursor.eat("|") {
                let filter = FILTERS.find(self.cursor.word()?)?;
                self.call(filter, left)?
            } else if min_power <= TEST_POWER && self.cursor.eat("is") {
                let is_negated = self.cursor.eat("not");
                let test = TESTS.find(self.cursor.word()?)?;
                let call = self.call(test, left)?;
                if is_negated { Expr::Not(call.into()) } else { call }
            } else {
                break;
            };
            self.operators += 1;
            self.check_limits()?;
        }
        if min_power == 0 && self.cursor.eat("if") {
            let condition = self.expression(0)?.into();
            self.cursor.expect("else")?;
            left = Expr::Ternary { condition, then: left.into(), otherwise: self.expression(0)?.into() };
        }
        self.nesting -= 1;
        Ok(left)
    }

    fn check_limits(&self) -> Result<()> {
        if self.nesting > MAX_NESTING || self.operators > MAX_OPERATORS {
            return fault("this expression is too complex", "split it into shorter ones");
        }
        Ok(())
    }

    fn operand(&mut self) -> Result<Expr<'a>> {
        if let Some(numeral) = self.cursor.numeral() {
            return Ok(Expr::Literal(Real::parse(numeral)?.into()));
        }
        if let Some(text) = self.cursor.string()? {
            return Ok(Expr::Literal(text.into()));
        }
        if self.cursor.rest.starts_with(|first: char| first.is_alphabetic() || first == '_') {
            return self.named();
        }
        if self.cursor.eat("-") {
            Ok(Expr::Negative(self.expression(NEGATIVE_POWER)?.into()))
        } else if self.cursor.eat("(") {
            let inner = self.expression(0)?;
            self.cursor.expect(")").map(|()| inner)
        } else if self.cursor.eat("[") {
            self.list()
        } else if self.cursor.eat("{") {
            self.separated("}", |parser| parser.entry(Self::key)).map(Expr::Map)
        } else {
            self.cursor.unexpected("a value")
        }
    }

    fn named(&mut self) -> Result<Expr<'a>> {
        Ok(match self.cursor.word()? {
            // A tree may have a keyword for its name, as `none` is for a search without pruning.
            name if self.cursor.sees(".") => Expr::Name(name),
            "true" | "True" => Expr::Literal(true.into()),
            "false" | "False" => Expr::Literal(false.into()),
            "none" | "None" | "null" => NULL,
            "not" => Expr::Not(self.expression(NOT_POWER)?.into()),
            name if self.cursor.sees("(") => self.call(FUNCTIONS.find(name)?, NULL)?,
            name => Expr::Name(name),
        })
    }

    /// Adds the steps that follow `root`, whose text begins at `start`.
    fn path(&mut self, root: Expr<'a>, start: &'a str) -> Result<Expr<'a>> {
        let mut steps = Vec::new();
        loop {
            let owner = self.cursor.since(start);
            let is_optional = self.cursor.eat("?");
            let selector = if self.cursor.eat(".") {
                Selector::Field(self.cursor.word()?)
            } else if self.cursor.eat("[") {
                self.subscript()?
            } else if is_optional {
                return self.cursor.unexpected("`.` or `[`");
            } else {
                return Ok(if steps.is_empty() { root } else { Expr::Path(root.into(), steps) });
            };
            steps.push(Step { owner, is_optional, selector });
        }
    }

    fn subscript(&mut self) -> Result<Selector<'a>> {
        let start = if self.cursor.sees(":") { NULL } else { self.expression(0)? };
        let selector = if self.cursor.eat(":") {
            let end = if self.cursor.sees(":") || self.cursor.sees("]") { NULL } else { self.expression(0)? };
            let stride = if self.cursor.eat(":") { self.expression(0)? } else { NULL };
            Selector::Slice([start, end, stride].into())
        } else {
            Selector::Index(start)
        };
        self.cursor.expect("]").map(|()| selector)
    }

    fn call(&mut self, builtin: Builtin, input: Expr<'a>) -> Result<Expr<'a>> {
        let mut names = Vec::new();
        let argument = |parser: &mut Self| {
            let name = parser.cursor.word()?;
            if names.contains(&name) {
                return fault(format!("the argument `{name}` is given twice"), "remove one");
            }
            names.push(name);
            parser.cursor.expect("=")?;
            Ok((name, parser.expression(0)?))
        };
        let arguments = if self.cursor.eat("(") { self.separated(")", argument)? } else { Vec::new() };
        Ok(Expr::Call { builtin, input: input.into(), arguments })
    }

    fn list(&mut self) -> Result<Expr<'a>> {
        let entry = |parser: &mut Self| parser.entry(|_| Ok(()));
        if self.cursor.eat("]") {
            return Ok(Expr::List(Vec::new()));
        }
        let mut entries = match entry(self)? {
            Member::Single((), result) if self.cursor.eat("for") => return self.comprehension(result),
            first => vec![first],
        };
        if self.cursor.eat(",") {
            entries.extend(self.separated("]", entry)?);
        } else {
            self.cursor.expect("]")?;
        }
        Ok(Expr::List(entries))
    }

    fn comprehension(&mut self, result: Expr<'a>) -> Result<Expr<'a>> {
        let first = self.cursor.word()?;
        let (key, item) =
            if self.cursor.eat(",") { (Some(first), self.cursor.word()?) } else { (None, first) };
        self.cursor.expect("in")?;
        let source = self.expression(1)?;
        let condition = self.cursor.eat("if").then(|| self.expression(1)).transpose()?;
        self.cursor.expect("]")?;
        Ok(Expr::Comprehension(Comprehension { result, key, item, source, condition }.into()))
    }

    fn entry<K>(&mut self, key: fn(&mut Self) -> Result<K>) -> Result<Member<'a, K>> {
        if self.cursor.eat("...") {
            return self.expression(0).map(Member::Spread);
        }
        Ok(Member::Single(key(self)?, self.expression(0)?))
    }

    fn key(&mut self) -> Result<Key> {
        let Expr::Literal(key) = self.expression(0)? else {
            return fault("a map's key is computed", "write it in quotes");
        };
        self.cursor.expect(":")?;
        key.key()
    }

    /// Reads items up to `close`. A comma follows each, and is optional after the last.
    fn separated<T>(&mut self, close: &str, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        while !self.cursor.eat(close) {
            items.push(item(self)?);
            if !self.cursor.eat(",") {
                self.cursor.expect(close)?;
                break;
            }
        }
        Ok(items)
    }
}
