//! Keeps text from being read as TeX.

/// LaTeX knows these without a package.
pub fn is_latin(c: char) -> bool {
    matches!(c, ' '..='\u{17e}' | 'Ș'..='ț' | '–' | '—' | '‘' | '’' | '‚' | '“' | '”' | '„' | '†' | '•' | '…' | '€')
        && !"ĦħĸĿŀŉŦŧ".contains(c)
}

/// Returns the formula that sets a sign which TeX's text fonts lack.
pub fn symbol(c: char) -> Option<&'static str> {
    Some(match c {
        'α' => r"$\alpha$",
        'β' => r"$\beta$",
        '≤' => r"$\le$",
        '≥' => r"$\ge$",
        '≠' => r"$\ne$",
        '≈' => r"$\approx$",
        '−' => r"$-$",
        '×' => r"$\times$",
        '∞' => r"$\infty$",
        '→' => r"$\to$",
        '←' => r"$\gets$",
        '↑' => r"$\uparrow$",
        '≅' => r"$\cong$",
        '⇄' => r"$\rightleftharpoons$",
        '\u{202f}' | '\u{2009}' => r"\,",
        _ => return None,
    })
}

/// Returns TeX that prints the text. Any that is neither Latin nor a sign needs a font for it.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => escaped.extend(['\\', c]),
            '\\' => escaped += r"\textbackslash{}",
            '^' => escaped += r"\textasciicircum{}",
            '~' => escaped += r"\textasciitilde{}",
            '`' => escaped += r"\textasciigrave{}",
            '<' => escaped += r"\textless{}",
            '>' => escaped += r"\textgreater{}",
            '|' => escaped += r"\textbar{}",
            // TeX's first encoding lacks these, and every LaTeX has the second.
            '"' | '«' | '»' | '‚' | '„' | 'Ð' | 'ð' | 'Þ' | 'þ' | 'Đ' | 'đ' | 'Ŋ' | 'ŋ' | 'Ą' | 'ą' | 'Ę'
            | 'ę' | 'Į' | 'į' | 'Ų' | 'ų' => {
                let glyph = if c == '"' { r"\textquotedbl".to_owned() } else { c.to_string() };
                escaped +=
                    &format!(r"{{\ifdefined\directlua\else\fontencoding{{T1}}\selectfont\fi {glyph}}}");
            }
            // Two of these in a row would make a ligature.
            '-' | '\'' | ',' if escaped.ends_with(c) => escaped += &format!(r"\kern0pt{c}"),
            _ => escaped += symbol(c).unwrap_or(c.encode_utf8(&mut [0; 4])),
        }
    }
    escaped
}
