//! A lesson's own `expect`: claims that compare its trees, written as expressions.

use crate::base::diagnostic::{Diagnostics, Outcome, Text, excerpt};
use crate::text::expression::{self, Comparison, Truth, Variables};
use crate::text::translator::interface::english;

pub fn check(claim: &Text, variables: &Variables, notices: &mut Diagnostics) -> Outcome<()> {
    let braced = claim.text.strip_prefix("{{").and_then(|rest| rest.strip_suffix("}}"));
    let expression = braced.unwrap_or(&claim.text);
    match expression::judge(expression, variables, &claim.place)? {
        Truth::True | Truth::Unknown => Ok(()),
        Truth::Vacuous(fault) => {
            let message = format!("this claim compares two missing values: {}", fault.message);
            notices.add(claim.place.notice(message, fault.hint));
            Ok(())
        }
        Truth::False(comparison) => {
            let sides = comparison.map(|Comparison { left, sign, right }| {
                format!(", which is {} {sign} {}", left.code(english()), right.code(english()))
            });
            claim.place.fail(
                format!("false claim: `{}`{}", excerpt(expression.trim()), sides.unwrap_or_default()),
                "correct the claim and any text that rests on it, or correct the tree",
            )
        }
        Truth::NeitherTrueNorFalse => claim
            .place
            .fail("this claim is neither true nor false", "write a comparison, such as `t.value == r.value`"),
    }
}
