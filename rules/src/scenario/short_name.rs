//! A unit's name cut down to what a counter can show.

const SHORT_NAME_LETTERS: usize = 9;

/// Keeps what tells units apart, which is mostly their number: "Bourgeois, 3rd Bn" becomes "Bourg. 3".
pub(super) fn shortened(name: &str) -> String {
    let length = |text: &str| text.chars().count();
    let name = name.split('(').map(str::trim).find(|part| !part.is_empty()).unwrap_or(name);
    if length(name) <= SHORT_NAME_LETTERS {
        return name.to_owned();
    }
    let cut = |word: &str, room: usize| {
        if length(word) <= room { word.to_owned() } else { word.chars().take(room - 1).chain(['.']).collect() }
    };
    let words: Vec<&str> = name.split([' ', ',']).filter(|word| !word.is_empty()).take(8).collect();
    let is_number = |word: &str| word.starts_with(|first: char| first.is_ascii_digit());
    let digits = |word: &str| word.chars().take_while(char::is_ascii_digit).take(4).collect::<String>();
    match words[..] {
        [number, ..] if is_number(number) && number.contains('/') => cut(number, SHORT_NAME_LETTERS),
        [number, ref rest @ ..] if is_number(number) && !rest.is_empty() => {
            let number = digits(number);
            let acronym = rest.iter().find(|word| length(word) > 1 && word.chars().all(char::is_uppercase));
            format!("{number} {}", cut(acronym.unwrap_or(&rest[0]), SHORT_NAME_LETTERS - 1 - number.len()))
        }
        [first, ref rest @ ..] => match rest.iter().find(|word| is_number(word)).map(|word| digits(word)) {
            Some(number) => format!("{} {number}", cut(first, SHORT_NAME_LETTERS - 2 - number.len())),
            None => cut(first.trim_end_matches("'s").trim_end_matches("’s"), SHORT_NAME_LETTERS + 1),
        },
        [] => cut(name, SHORT_NAME_LETTERS),
    }
}

#[cfg(test)]
mod tests {
    use super::shortened;

    #[test]
    fn a_short_name_keeps_what_tells_units_apart() {
        for (name, short) in [
            ("28th (North Gloucestershire)", "28th"),
            ("Bourgeois, 3rd Bn", "Bourg. 3"),
            ("1/54e Ligne", "1/54e"),
            ("2nd Light KGL", "2 KGL"),
            ("Ross's Troop RHA", "Ross"),
            ("1er Cuirassiers", "1 Cuiras."),
            ("Лейб-гвардии Егерский", "Лейб-гвар."),
        ] {
            assert_eq!(shortened(name), short);
        }
    }
}
