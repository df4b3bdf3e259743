use indexmap::IndexSet;

/// Each distinct text of a table, once. A million games have few players and fewer events, so a
/// test or a comparison is made on each text and not on each row.
#[derive(Debug, Default)]
pub(super) struct Texts {
    texts: IndexSet<Box<str>>,
    /// The texts that have been sorted so far.
    sorted: Vec<u32>,
}

impl Texts {
    pub(super) fn add(&mut self, text: String) -> u32 {
        let known = self.texts.get_index_of(text.as_str());
        known.unwrap_or_else(|| self.texts.insert_full(text.into_boxed_str()).0) as u32
    }

    pub(super) fn get(&self, id: u32) -> &str {
        &self.texts[id as usize]
    }

    /// The texts from an id on.
    pub(super) fn since(&self, id: usize) -> impl Iterator<Item = &str> {
        self.texts.as_slice()[id..].iter().map(|text| &**text)
    }

    /// Each text's place in alphabetical order, by id. The empty text has none.
    pub(super) fn ranks(&mut self) -> Vec<Option<u32>> {
        let Texts { texts, sorted } = self;
        let letters = |id: u32| texts[id as usize].bytes().map(|byte| byte.to_ascii_lowercase());
        // The stable sort finds the run that is sorted already, and only merges the new texts in.
        sorted.extend(sorted.len() as u32..texts.len() as u32);
        sorted.sort_by(|&a, &b| letters(a).cmp(letters(b)));
        let mut ranks = vec![None; texts.len()];
        for (rank, &id) in (0..).zip(&*sorted).filter(|&(_, &id)| !texts[id as usize].is_empty()) {
            ranks[id as usize] = Some(rank);
        }
        ranks
    }
}
