//! Numbers of any width, packed five bits to a letter with the lowest first.

#[derive(Default)]
pub(super) struct BitWriter(Vec<u8>);

impl BitWriter {
    pub(super) fn put(&mut self, value: usize, width: usize) {
        self.0.extend((0..width).map(|place| (value >> place & 1) as u8));
    }

    pub(super) fn flag(&mut self, is_set: bool) {
        self.put(is_set.into(), 1);
    }

    /// A number of any size: four bits at a time, each after a bit that says that they follow.
    pub(super) fn number(&mut self, mut value: usize) {
        while value > 0 {
            self.flag(true);
            self.put(value, 4);
            value >>= 4;
        }
        self.flag(false);
    }

    pub(super) fn text(&mut self, text: &str) {
        self.number(text.len());
        text.bytes().for_each(|byte| self.put(byte.into(), 8));
    }

    pub(super) fn digits(&self) -> Vec<u8> {
        self.0.chunks(5).map(|five| five.iter().rfold(0, |digit, bit| digit << 1 | bit)).collect()
    }
}

/// Each of its functions gives `None` past the end.
pub(super) struct BitReader<'a> {
    digits: &'a [u8],
    place: usize,
}

impl<'a> BitReader<'a> {
    pub(super) fn new(digits: &'a [u8]) -> Self {
        Self { digits, place: 0 }
    }

    pub(super) fn take(&mut self, width: usize) -> Option<usize> {
        let bit = |place: usize| Some(usize::from(self.digits.get(place / 5)? >> (place % 5) & 1));
        let value = (0..width).try_fold(0, |value, index| Some(value | bit(self.place + index)? << index));
        self.place += width;
        value
    }

    pub(super) fn flag(&mut self) -> Option<bool> {
        Some(self.take(1)? == 1)
    }

    pub(super) fn number(&mut self) -> Option<usize> {
        let mut value = 0;
        for shift in (0..32).step_by(4) {
            if !self.flag()? {
                return Some(value);
            }
            value |= self.take(4)? << shift;
        }
        None
    }

    pub(super) fn text(&mut self) -> Option<String> {
        let bytes = (0..self.number()?).map(|_| Some(self.take(8)? as u8));
        String::from_utf8(bytes.collect::<Option<_>>()?).ok()
    }

    pub(super) fn has_only_padding_left(&mut self) -> bool {
        self.take(5).is_none()
    }
}
