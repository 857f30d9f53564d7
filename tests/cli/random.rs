//! Seeded random numbers (SplitMix64), so that every run sees the same cases.

pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % bound as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn pairs(&mut self, colors: &str, slots: usize, count: usize) -> Vec<(String, String)> {
        let colors: Vec<char> = colors.chars().collect();
        (0..count)
            .map(|_| (self.code(&colors, slots), self.code(&colors, slots)))
            .collect()
    }

    fn code(&mut self, colors: &[char], slots: usize) -> String {
        (0..slots).map(|_| self.pick(colors)).collect()
    }
}
