//! Computes the value of a parsed expression.

use super::access::{self, FieldCache};
use super::budget::Budget;
use super::builtins::{Builtin, Call};
use super::compare::{contains, equal, missing_on_both_sides, order};
use super::fault::{Fault, Result, fault};
use super::number::Real;
use super::syntax::{Comprehension, Expr, Member, Operator, Selector, Step};
use super::value::{Key, Map, Value};
use super::variables::Variables;
use std::rc::Rc;

/// The rough cost to the budget of building one node's record.
const NODE_COST: usize = 500;

/// An interpreter holds the state of one expression while it runs.
pub struct Interpreter<'a> {
    source: &'a str,
    variables: &'a Variables,
    /// The comprehensions' variables, the innermost last.
    locals: Vec<(&'a str, Value)>,
    fields: FieldCache,
    budget: Budget,
    /// This explains the first missing value that was compared with another missing one.
    pub vacuous_comparison: Option<Fault>,
    /// Explains the first missing value that was compared, or taken for false.
    pub missing_operand: Option<Rc<dyn Fn() -> Fault>>,
}

impl<'a> Interpreter<'a> {
    pub fn new(source: &'a str, variables: &'a Variables) -> Self {
        Self {
            source,
            variables,
            locals: Vec::new(),
            fields: FieldCache::default(),
            budget: Budget::default(),
            vacuous_comparison: None,
            missing_operand: None,
        }
    }

    pub fn value(&mut self, expr: &Expr<'a>) -> Result<Value> {
        self.budget.step()?;
        match expr {
            Expr::Literal(value) => Ok(value.clone()),
            Expr::Name(name) => Ok(self.named(name).unwrap_or_else(Variables::unknown_name)),
            Expr::Path(root, steps) => self.path(root, steps),
            Expr::List(entries) => self.list(entries),
            Expr::Map(entries) => self.map(entries),
            Expr::Comprehension(comprehension) => self.comprehension(comprehension),
            Expr::Negative(operand) => Ok(self.paid(operand)?.number()?.negated().into()),
            Expr::Not(operand) => Ok((!self.holds(operand)?).into()),
            Expr::Binary(left, operator, right) => self.binary(left, *operator, right),
            Expr::Ternary { condition, then, otherwise } => {
                let holds = self.holds(condition)?;
                self.value(if holds { then } else { otherwise })
            }
            Expr::Call { builtin, input, arguments } => self.call(*builtin, input, arguments),
        }
    }

    /// Computes a value that will be stored or examined in full, and pays for that.
    fn paid(&mut self, expr: &Expr<'a>) -> Result<Value> {
        let value = self.value(expr)?;
        self.budget.spend_on(&value).map(|()| value)
    }

    fn holds(&mut self, condition: &Expr<'a>) -> Result<bool> {
        self.noted(condition)?.is_truthy()
    }

    fn named(&self, name: &str) -> Option<Value> {
        let local = self.locals.iter().rfind(|(known, _)| *known == name);
        local.map(|(_, value)| value.clone()).or_else(|| self.variables.value(name))
    }

    fn path(&mut self, root: &Expr<'a>, steps: &[Step<'a>]) -> Result<Value> {
        let mut here = match root {
            Expr::Name(name) => self.named(name).unwrap_or_else(|| self.variables.unknown_tree(name)),
            _ => self.value(root)?,
        };
        let mut steps = steps.iter().peekable();
        while let Some(mut step) = steps.next() {
            if step.is_optional && matches!(here, Value::Undefined(_) | Value::Null) {
                here = access::skipped(here, step.owner);
                continue;
            }
            let key = self.key(&step.selector)?;
            here = if let Selector::Slice(limits) = &step.selector {
                self.slice(&here, limits)?
            } else if let (Value::Tree(tree), Value::Text(field, _)) = (&here, &key)
                && &**field == "nodes"
                && let Some(next) = steps.next()
            {
                step = next;
                self.budget.spend(NODE_COST)?;
                access::node(tree, &self.key(&step.selector)?, step.owner)?
            } else {
                if matches!(here, Value::Text(..)) {
                    self.budget.spend_on(&here)?;
                }
                self.fields.part(&here, &key, step.owner)?
            };
            // `t.nodes.B2.1` is a slip for a dotted name, which `default` or `==` must not hide.
            if let (Value::Undefined(explain), Selector::Field(field)) = (&here, &step.selector)
                && field.starts_with(char::is_numeric)
            {
                return Err(explain());
            }
        }
        Ok(here)
    }

    fn key(&mut self, selector: &Selector<'a>) -> Result<Value> {
        match selector {
            Selector::Field(name) => Ok((*name).into()),
            Selector::Index(index) => self.paid(index),
            Selector::Slice(_) => Ok(Value::Null),
        }
    }

    fn slice(&mut self, container: &Value, limits: &[Expr<'a>; 3]) -> Result<Value> {
        let mut limit = |index: usize| match self.value(&limits[index])? {
            Value::Null => Ok(None),
            limit => limit.integer().map(Some),
        };
        let slice = access::slice(container, [limit(0)?, limit(1)?, limit(2)?])?;
        self.budget.spend_on(if matches!(container, Value::Text(..)) { container } else { &slice })?;
        Ok(slice.safe_if(container.is_safe()))
    }

    fn list(&mut self, entries: &[Member<'a, ()>]) -> Result<Value> {
        let mut items = Vec::new();
        for entry in entries {
            match entry {
                Member::Single((), item) => items.push(self.paid(item)?),
                Member::Spread(list) => items.extend_from_slice(self.paid(list)?.list()?),
            }
        }
        Ok(items.into())
    }

    fn map(&mut self, entries: &[Member<'a, Key>]) -> Result<Value> {
        // Tera lists the entries from the last to the first if any is a spread. The last value wins.
        let is_reversed = entries.iter().any(|entry| matches!(entry, Member::Spread(_)));
        let mut parts = Vec::new();
        for entry in entries {
            parts.push(match entry {
                Member::Single(key, item) => vec![(key.clone(), self.paid(item)?)],
                Member::Spread(other) => Vec::from_iter(self.paid(other)?.map()?.clone()),
            });
        }
        let mut map = Map::new();
        if is_reversed {
            map.extend(parts.iter().rev().flatten().cloned());
        }
        map.extend(parts.into_iter().flatten());
        Ok(map.into())
    }

    fn comprehension(&mut self, comprehension: &Comprehension<'a>) -> Result<Value> {
        let Comprehension { result, key, item, source, condition } = comprehension;
        let source = self.value(source)?;
        let rounds: Box<dyn Iterator<Item = (Option<&Key>, Value)>> = match &source {
            Value::Map(entries) => Box::new(entries.iter().map(|(key, item)| (Some(key), item.clone()))),
            _ if key.is_some() => return source.mismatch("a record"),
            Value::Text(text, _) => Box::new(text.chars().map(|character| (None, character.into()))),
            _ => Box::new(source.list()?.iter().map(|item| (None, item.clone()))),
        };
        let (mut results, outer) = (Vec::new(), self.locals.len());
        for (this_key, this_item) in rounds {
            self.locals.extend(key.zip(this_key).map(|(name, key)| (name, key.into())));
            self.locals.push((item, this_item));
            if condition.as_ref().map_or(Ok(true), |condition| self.holds(condition))? {
                results.push(self.paid(result)?);
            }
            self.locals.truncate(outer);
        }
        Ok(results.into())
    }

    /// Computes what an operator is applied to, and notes it if it is missing.
    fn noted(&mut self, expr: &Expr<'a>) -> Result<Value> {
        let value = self.value(expr)?;
        if let (Value::Undefined(explain), None) = (&value, &self.missing_operand) {
            self.missing_operand = Some(Rc::clone(explain));
        }
        Ok(value)
    }

    fn binary(&mut self, left: &Expr<'a>, operator: Operator, right: &Expr<'a>) -> Result<Value> {
        let left = self.noted(left)?;
        if matches!(operator, Operator::Or | Operator::And) && left.is_truthy()? == (operator == Operator::Or)
        {
            return Ok(left);
        }
        let right = self.noted(right)?;
        let result = self.operate(&left, operator, &right)?;
        if self.vacuous_comparison.is_none() && operator.comparison_sign().is_some() {
            self.vacuous_comparison = missing_on_both_sides(&left, &right);
        }
        Ok(result)
    }

    /// Applies an operator whose left side hasn't settled the result.
    fn operate(&self, left: &Value, operator: Operator, right: &Value) -> Result<Value> {
        match (operator, right) {
            (Operator::Or | Operator::And, _) => {}
            // A record finds its key without a search.
            (Operator::In | Operator::NotIn, Value::Map(_)) => self.budget.spend_on(left)?,
            _ => [left, right].into_iter().try_for_each(|side| self.budget.spend_on(side))?,
        }
        Ok(match operator {
            Operator::Or | Operator::And => right.clone(),
            Operator::In => contains(right, left)?.into(),
            Operator::NotIn => (!contains(right, left)?).into(),
            Operator::Equal => equal(left, right)?.into(),
            Operator::NotEqual => (!equal(left, right)?).into(),
            Operator::Less => order(left, right)?.is_lt().into(),
            Operator::LessOrEqual => order(left, right)?.is_le().into(),
            Operator::Greater => order(left, right)?.is_gt().into(),
            Operator::GreaterOrEqual => order(left, right)?.is_ge().into(),
            Operator::Concatenate => (left.to_text()? + &right.to_text()?).into(),
            Operator::Arithmetic(operation) => {
                let result = operation.apply(self.operand(left)?, self.operand(right)?)?.into();
                self.budget.spend_on(&result).map(|()| result)?
            }
        })
    }

    fn operand<'v>(&self, value: &'v Value) -> Result<&'v Real> {
        if !matches!(value, Value::Number(_) | Value::Undefined(_)) && self.source.contains('|') {
            return fault(
                format!("expected a number, found {}", value.kind()),
                "a filter binds more tightly than arithmetic: write `(a - b) | particle`",
            );
        }
        value.number()
    }

    fn call(
        &mut self,
        builtin: Builtin,
        input: &Expr<'a>,
        arguments: &[(&'a str, Expr<'a>)],
    ) -> Result<Value> {
        let input = self.value(input)?;
        let arguments =
            arguments.iter().map(|(name, value)| Ok((*name, self.paid(value)?))).collect::<Result<_>>()?;
        let (source, variables, budget) = (self.source, self.variables, &self.budget);
        (builtin.run)(&Call { name: builtin.name, input, arguments, source, variables, budget })
    }
}
