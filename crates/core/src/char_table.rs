//! Looking up what a character means, in the same time for each: which comes next cannot be predicted.

/// Some characters and their meanings. No two may leave the same remainder by `SLOTS`.
pub(crate) struct CharTable<T, const SLOTS: usize>([(u16, Option<T>); SLOTS]);

impl<T: Copy, const SLOTS: usize> CharTable<T, SLOTS> {
    pub(crate) const fn new(mut meanings: &[(&[char], T)]) -> Self {
        let mut slots = [(0, None); SLOTS];
        while let [(spellings, meaning), others @ ..] = meanings {
            let mut index = 0;
            while index < spellings.len() {
                let slot = &mut slots[spellings[index] as usize % SLOTS];
                assert!(slot.1.is_none(), "two characters share a slot: raise SLOTS");
                *slot = (spellings[index] as u16, Some(*meaning));
                index += 1;
            }
            meanings = others;
        }
        CharTable(slots)
    }

    #[inline]
    pub(crate) fn of(&self, ch: char) -> Option<T> {
        self.of_code(ch.into())
    }

    /// The meaning of the character at the start of some UTF-8, if it takes three bytes as CJK does.
    #[inline]
    pub(crate) fn of_wide(&self, [lead, middle, last]: [u8; 3]) -> Option<T> {
        self.of_code(
            u32::from(lead ^ 0xe0) << 12 | u32::from(middle & 0x3f) << 6 | u32::from(last & 0x3f),
        )
    }

    #[inline]
    fn of_code(&self, code: u32) -> Option<T> {
        let (known, meaning) = self.0[(code % SLOTS as u32) as usize];
        meaning.filter(|_| u32::from(known) == code)
    }
}
