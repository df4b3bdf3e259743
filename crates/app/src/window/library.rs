//! The library's folders, its opening tree and its players, as the page shows them.

use qifu_core::{Move, Side};
use qifu_files::Cancel;
use qifu_view::{Message, grouped, side_name};

use super::state::Window;
use crate::error::Error;
use crate::library::{Criteria, PlayerPage, reaching, tree_notation};
use crate::protocol::{LibraryRoot, Named, OpeningTree, Spot, TreeBranch};

impl Window {
    pub(super) fn roots(&self) -> Result<Vec<LibraryRoot>, Error> {
        let roots = self.app.library.roots()?.into_iter().map(|root| LibraryRoot {
            folder: Named::new(&root.path),
            games: self.language().games(root.games),
            available: root.is_available,
        });
        Ok(roots.collect())
    }

    pub(super) fn player(
        &self,
        name: &str,
        criteria: &Criteria,
    ) -> Result<Option<PlayerPage>, Error> {
        if name.trim().is_empty() && self.app.players()?.mine.is_empty() {
            return self.app.library.ask(|_| Ok(PlayerPage::default()));
        }
        let search = self.app.player_search(name, criteria)?;
        self.app.library.ask(|store| search.page(store, Cancel::default(), self.language()))
    }

    pub(super) fn tree(
        &self,
        spot: Spot,
        criteria: &Criteria,
    ) -> Result<Option<OpeningTree>, Error> {
        let board = self.documents.games.get(spot.game)?;
        let (node, language) = (board.node(spot.node), self.language());
        let position = node.position();
        let notation = tree_notation(&self.app.settings().0, position.variant(), language);
        let query = self.app.narrow(reaching(position.clone()), criteria)?;
        let [first, second] = Side::BOTH.map(|side| side_name(side, position.variant(), language));
        self.app.library.ask(|store| {
            let tree = store.tree_of(&query)?;
            let branches = tree.branches.iter().map(|branch| TreeBranch {
                played: branch.played.coordinates(position.variant()),
                text: notation.write(&position, branch.played, node.played().map(Move::to)),
                games: grouped(branch.games),
                share: tree.share(branch),
                results: branch.results().map(|count| count as usize),
                about: [tree.name(branch, language as usize), branch.period()],
                in_game: node.children().any(|child| child.played() == Some(branch.played)),
            });
            Ok(OpeningTree {
                legend: [first, language.say(Message::TreeDraws), second],
                is_reached: tree.games > 0,
                count: language.games(tree.games),
                branches: branches.collect(),
            })
        })
    }
}
