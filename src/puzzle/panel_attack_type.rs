//! The type that Panel Attack gave a puzzle. It changes nothing here, and is kept for the way back.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub enum PanelAttackType {
    #[default]
    Moves,
    Chain,
    /// A `chain` puzzle that has no move limit there, though it may have been given one here.
    UnlimitedChain,
}

impl PanelAttackType {
    pub fn is_moves(&self) -> bool {
        *self == Self::Moves
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Moves => "moves",
            Self::Chain => "chain",
            Self::UnlimitedChain => "unlimited_chain",
        }
    }
}

impl From<PanelAttackType> for &str {
    fn from(kind: PanelAttackType) -> Self {
        kind.name()
    }
}

impl TryFrom<String> for PanelAttackType {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let mut all = [Self::Moves, Self::Chain, Self::UnlimitedChain].into_iter();
        all.find(|kind| kind.name().eq_ignore_ascii_case(&name))
            .ok_or("panel_attack_type must be moves, chain or unlimited_chain")
    }
}
