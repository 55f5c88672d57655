//! Serde support for cozy-chess's types, which have none: `#[serde(with = "packed")]`.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{BitBoard, ByColor, Color, Move, Role, Square};

/// A value that travels as plain numbers.
pub trait Packed: Copy {
    type Wire: Serialize + DeserializeOwned;
    fn pack(self) -> Self::Wire;
    fn unpack(wire: Self::Wire) -> Option<Self>;
}

pub fn serialize<T: Packed, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    value.pack().serialize(serializer)
}

pub fn deserialize<'de, T: Packed, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    T::unpack(T::Wire::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("out of range"))
}

macro_rules! packed_by_index {
    ($($name:ty),*) => {$(
        impl Packed for $name {
            type Wire = u8;
            fn pack(self) -> u8 {
                self as u8
            }
            fn unpack(wire: u8) -> Option<Self> {
                Self::try_index(wire.into())
            }
        }
    )*};
}
packed_by_index!(Square, Color, Role);

impl Packed for BitBoard {
    type Wire = u64;
    fn pack(self) -> u64 {
        self.0
    }
    fn unpack(wire: u64) -> Option<Self> {
        Some(Self(wire))
    }
}

impl<T: Packed> Packed for Option<T> {
    type Wire = Option<T::Wire>;
    fn pack(self) -> Self::Wire {
        self.map(T::pack)
    }
    fn unpack(wire: Self::Wire) -> Option<Self> {
        wire.map_or(Some(None), |wire| T::unpack(wire).map(Some))
    }
}

impl<const N: usize> Packed for [BitBoard; N]
where
    [u64; N]: Serialize + DeserializeOwned,
{
    type Wire = [u64; N];
    fn pack(self) -> Self::Wire {
        self.map(|set| set.0)
    }
    fn unpack(wire: Self::Wire) -> Option<Self> {
        Some(wire.map(BitBoard))
    }
}

impl Packed for ByColor<BitBoard> {
    type Wire = [u64; 2];
    fn pack(self) -> Self::Wire {
        self.0.pack()
    }
    fn unpack(wire: Self::Wire) -> Option<Self> {
        Packed::unpack(wire).map(Self)
    }
}

impl Packed for Move {
    type Wire = (u8, u8, Option<u8>);
    fn pack(self) -> Self::Wire {
        (self.from.pack(), self.to.pack(), self.promotion.pack())
    }
    fn unpack((from, to, promotion): Self::Wire) -> Option<Self> {
        let (from, to) = (Square::unpack(from)?, Square::unpack(to)?);
        Some(Self { from, to, promotion: Packed::unpack(promotion)? })
    }
}
