//! The pages of the manual, and finding a place in them.

use super::markdown::{self, Block};
use std::sync::LazyLock;

macro_rules! pages {
    ($($name:literal,)*) => {
        &[$(($name, include_str!(concat!("../../../manual/", $name, ".md"))),)*]
    };
}

/// In the order of the contents.
const PAGES: &[(&str, &str)] = pages![
    "getting-started",
    "battles",
    "playing",
    "playing-black-powder",
    "reading-the-table",
    "designing",
    "forces",
    "terms",
    "art",
    "balance",
    "computer",
    "saving",
    "sharing",
    "live",
    "browser",
    "umpiring",
    "printing",
    "reports",
    "exchange",
    "rules-board",
    "rules-hcg",
    "rules-black-powder",
    "rules-ordnance",
    "rules-terms",
    "files",
    "command-line",
    "credits",
];

pub(crate) struct Page {
    name: &'static str,
    pub(super) blocks: Vec<Block>,
    /// Each block's words in lower case, for search.
    words: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bookmark {
    pub(crate) page: usize,
    pub(crate) block: usize,
}

pub(crate) fn pages() -> &'static [Page] {
    static PARSED: LazyLock<Vec<Page>> =
        LazyLock::new(|| PAGES.iter().map(|(name, text)| Page::new(name, text)).collect());
    &PARSED
}

impl Page {
    fn new(name: &'static str, text: &str) -> Self {
        let blocks = markdown::parse(text);
        Self { name, words: blocks.iter().map(|block| block.plain_text().to_lowercase()).collect(), blocks }
    }

    pub(crate) fn title(&self) -> &str {
        self.headings().next().map_or(self.name, |(_, _, title)| title)
    }

    /// Each with its place among the blocks, and its level.
    fn headings(&self) -> impl Iterator<Item = (usize, u8, &str)> {
        self.blocks.iter().enumerate().filter_map(|(place, block)| match block {
            Block::Heading(level, text) => Some((place, *level, text.as_str())),
            _ => None,
        })
    }

    pub(crate) fn sections(&self) -> impl Iterator<Item = (usize, &str)> {
        self.headings().filter(|&(_, level, _)| level == 2).map(|(place, _, text)| (place, text))
    }
}

/// The section whose heading starts with a rule's number, such as H5.
pub(super) fn find_rule(rule: &str) -> Option<Bookmark> {
    pages().iter().enumerate().find_map(|(page, contents)| {
        let starts_with_rule = |heading: &str| heading.split(['.', ' ']).next() == Some(rule);
        let (block, ..) = contents.headings().find(|(_, _, heading)| starts_with_rule(heading))?;
        Some(Bookmark { page, block })
    })
}

/// Where a link leads: `page`, `page.md`, `page.md#some-heading`, `#some-heading` on the page `from`, or a rule.
pub(super) fn follow(link: &str, from: usize) -> Option<Bookmark> {
    let (name, anchor) = link.split_once('#').unwrap_or((link, ""));
    let name = name.trim_end_matches(".md");
    let Some(page) = pages().iter().position(|page| page.name == name).or(name.is_empty().then_some(from)) else {
        return find_rule(link);
    };
    if anchor.is_empty() {
        return Some(Bookmark { page, block: 0 });
    }
    let (block, ..) = pages()[page].headings().find(|(_, _, heading)| anchor_of(heading) == anchor)?;
    Some(Bookmark { page, block })
}

/// As GitHub makes them, so that the pages' links work there too.
fn anchor_of(heading: &str) -> String {
    heading.to_lowercase().replace(' ', "-").replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "")
}

/// The sections that have every word of the query, each with its heading, at the first block that has one.
pub(crate) fn search(query: &str) -> Vec<(Bookmark, &'static str)> {
    let query = query.to_lowercase();
    let mut found = Vec::new();
    for (page, contents) in pages().iter().enumerate() {
        let ends = contents.headings().skip(1).map(|(place, ..)| place).chain([contents.blocks.len()]);
        for ((start, _, heading), end) in contents.headings().zip(ends) {
            let section = &contents.words[start..end];
            let firsts = query.split_whitespace().map(|word| section.iter().position(|words| words.contains(word)));
            // None is least, so one word that is missing rules the section out.
            if let Some(Some(first)) = firsts.min() {
                found.push((Bookmark { page, block: start + first }, heading));
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use rules::Rule;

    #[test]
    fn every_page_in_the_folder_is_in_the_contents() {
        for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/manual")).unwrap() {
            let name = entry.unwrap().file_name().into_string().unwrap();
            assert!(!name.ends_with(".md") || follow(&name, 0).is_some(), "{name} is not in PAGES");
        }
    }

    #[test]
    fn every_link_leads_somewhere() {
        for (number, page) in pages().iter().enumerate() {
            for link in page.blocks.iter().flat_map(Block::spans).filter_map(|span| span.link.as_deref()) {
                let is_rule = Rule::ALL.iter().any(|rule| rule.to_string() == link);
                assert!(
                    is_rule || link.starts_with("https://") || follow(link, number).is_some(),
                    "{}: {link}",
                    page.name
                );
            }
        }
    }

    #[test]
    fn every_rule_of_a_page_has_its_section() {
        for rule in Rule::ALL.iter().map(Rule::to_string) {
            assert!(find_rule(&rule).is_some(), "{rule}");
        }
        assert_ne!(find_rule("H1"), find_rule("H10"));
    }
}
