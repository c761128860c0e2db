//! A share of a bankroll, written `2.5%`.

use super::{Notation, Written, whole_fault};
use ridotto_syntax::TextFault;
use serde::{Deserialize, Serialize};

/// A share of a bankroll.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Written<Self>", into = "Written<Self>")]
pub struct Share {
    /// Above 0, and up to 100.
    pub percent: f64,
}

impl Share {
    /// From 0 to 1.
    #[inline]
    pub fn fraction(self) -> f64 {
        self.percent / 100.0
    }
}

impl From<Written<Self>> for Share {
    fn from(written: Written<Self>) -> Self {
        written.value
    }
}

impl From<Share> for Written<Share> {
    fn from(value: Share) -> Self {
        Self { text: format!("{}%", value.percent), value }
    }
}

impl Notation for Share {
    const FORMAT: &str = "share";
    const EXAMPLE: &str = "2%";

    fn parse(text: &str) -> Result<Self, TextFault> {
        let percent =
            text.trim().strip_suffix('%').and_then(|number| number.trim().parse::<f64>().ok());
        let remedy =
            r#"write a share up to "100%", like "2.5%", or an amount without quotes, like 10"#;
        match percent {
            Some(percent) if percent > 0.0 && percent <= 100.0 => Ok(Self { percent }),
            _ => Err(whole_fault(text, "is not a share of the bankroll", remedy)),
        }
    }
}
