//! Tells a date that a spreadsheet has made of an answer such as `7/3`, once it is saved as text.

use crate::engine::tree::Number;

const MONTHS: [&str; 16] = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec", "mai", "okt", "des",
    "mär",
];

/// Knows `03/07/26`, `2026-03-07`, `7-Mar`, `Mar-07` and `3月7日`.
pub fn looks_like_date(text: &str) -> bool {
    let lower = text.to_lowercase();
    let is_number =
        |part: &str| (1..=4).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_digit());
    let is_month = |part: &str| MONTHS.contains(&part);
    let parts: Vec<&str> = lower.split(['/', '-', '.', ' ']).filter(|part| !part.is_empty()).collect();
    match parts[..] {
        [one, other] if (is_number(one) && is_month(other)) || (is_month(one) && is_number(other)) => true,
        [first, second, third] if [first, second, third].into_iter().all(is_number) => {
            let has_year = first.len() == 4 || third.len() == 4 || (third.len() == 2 && lower.contains('/'));
            has_year
                && ['/', '-', '.'].iter().any(|&between| lower.matches(between).count() == 2)
                && !lower.contains(' ')
        }
        _ => lower.starts_with(char::is_numeric) && lower.ends_with(['日', '일']),
    }
}

/// A date whose format was cleared is a count of days, which between 2000 and 2100 is far from any small answer.
pub fn may_be_day_number(given: Number, right: Number) -> bool {
    given.as_whole().is_some_and(|days| (36_526..73_050).contains(&days))
        && right.approximate().abs() < 10_000.0
}

#[cfg(test)]
mod tests {
    #[test]
    fn dates_are_told_from_fractions_and_lists() {
        for date in
            ["03/07/26", "7/3/2026", "2026-03-07", "07.03.2026", "7-Mar", "Mar-07", "07. Mär", "7月3日"]
        {
            assert!(super::looks_like_date(date), "{date}");
        }
        for answer in ["7/3", "1 1/12", "1-2-5", "0/5/5", "B2.1", "-1.5", "2 5 1000", "mar", "1.5/2000"] {
            assert!(!super::looks_like_date(answer), "{answer}");
        }
    }
}
