//! The names of months and weekdays, from the GNU C library's locales.

use pure_rust_locales::Locale::{self, *};
use pure_rust_locales::locale_match;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound;
use std::sync::LazyLock;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Croatian is left out, since several of its names are those of other months in Polish and Czech.
const LOCALES: [Locale; 24] = [
    en_US, de_DE, de_AT, fr_FR, es_ES, es_PE, pt_BR, it_IT, nl_NL, sv_SE, da_DK, nb_NO, fi_FI,
    pl_PL, cs_CZ, sk_SK, sl_SI, hu_HU, ro_RO, tr_TR, el_GR, ru_RU, uk_UA, id_ID,
];

/// Each name's month, from 0.
static MONTHS: LazyLock<BTreeMap<String, usize>> = LazyLock::new(|| {
    let mut months = BTreeMap::new();
    // Excel's German for March is in no locale.
    months.insert("mrz".to_owned(), 2);
    for locale in LOCALES {
        let lists = [
            locale_match!(locale => LC_TIME::MON),
            locale_match!(locale => LC_TIME::ABMON),
            locale_match!(locale => LC_TIME::ALT_MON).unwrap_or_default(),
        ];
        for (month, name) in lists.into_iter().flat_map(|list| list.iter().enumerate()) {
            months.entry(bare(name)).or_insert(month);
        }
    }
    months
});

static WEEKDAYS: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
    let lists = |locale| {
        [locale_match!(locale => LC_TIME::DAY), locale_match!(locale => LC_TIME::ABDAY)].concat()
    };
    LOCALES.into_iter().chain([ja_JP, zh_CN, ko_KR]).flat_map(lists).map(bare).collect()
});

/// In lower case, without accents or dots.
fn bare(name: &str) -> String {
    let letters = name.nfd().filter(|&letter| !is_combining_mark(letter));
    letters.take_while(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The short English name of the month that a word names, or is the start of and of no other.
pub(super) fn in_english(word: &str) -> Option<&'static str> {
    let word = Some(word).filter(|word| word.chars().all(char::is_alphabetic)).map(bare)?;
    // In a Finnish date the month is in the partitive.
    let word = word.replace("kuuta", "kuu");
    let later = MONTHS.range::<str, _>((Bound::Included(&*word), Bound::Unbounded));
    let mut fitting = later.take_while(|(name, _)| name.starts_with(&word));
    let (name, month) = fitting.next()?;
    let is_sure = *name == word || word.len() >= 3 && fitting.all(|(_, other)| other == month);
    is_sure.then(|| pure_rust_locales::POSIX::LC_TIME::ABMON[*month])
}

pub(super) fn is_weekday(word: &str) -> bool {
    if !word.starts_with(char::is_alphabetic) {
        return false;
    }
    let word = bare(word);
    let mut later = WEEKDAYS.range::<str, _>((Bound::Included(&*word), Bound::Unbounded));
    later.next().is_some_and(|name| name.starts_with(&word))
}
