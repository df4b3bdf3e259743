//! The library's folders and its opening tree, as the page shows them.

use qifu_core::Move;
use qifu_view::grouped;

use super::state::Window;
use crate::error::Error;
use crate::library::tree_notation;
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

    pub(super) fn tree(&self, spot: Spot) -> Result<Option<OpeningTree>, Error> {
        let board = self.documents.games.get(spot.game)?;
        let (node, language) = (board.node(spot.node), self.language());
        let position = node.position();
        let notation = tree_notation(&self.app.settings().0, position.variant(), language);
        self.app.library.ask(|store| {
            let tree = store.tree(&position, &Default::default(), &Default::default())?;
            let branches = tree.branches.iter().map(|branch| TreeBranch {
                played: branch.played.coordinates(position.variant()),
                text: notation.write(&position, branch.played, node.played().map(Move::to)),
                games: grouped(branch.games),
                share: tree.share(branch),
                results: branch.results().map(|count| count as usize),
                about: [branch.period(), branch.notable.clone().unwrap_or_default()],
                in_game: node.children().any(|child| child.played() == Some(branch.played)),
            });
            Ok(OpeningTree {
                is_reached: tree.games > 0,
                count: language.games(tree.games),
                branches: branches.collect(),
            })
        })
    }
}
