//! Serves the web board's modules beside the app's own page.

use std::borrow::Cow;

use tauri::utils::assets::{AssetKey, AssetsIter, CspHash};
use tauri::{Assets, Context, Wry};

/// Where the page finds them: the path that leads there from `ui/` in the repository too.
const BOARD: &str = "/web/src/";

struct WithBoard(Option<Box<dyn Assets<Wry>>>);

impl Assets<Wry> for WithBoard {
    fn get(&self, key: &AssetKey) -> Option<Cow<'_, [u8]>> {
        let Some(wanted) = key.as_ref().strip_prefix(BOARD) else {
            return self.0.as_ref()?.get(key);
        };
        let (_, source) = qifu_web::MODULES.iter().find(|(name, _)| *name == wanted)?;
        Some(source.as_bytes().into())
    }

    fn iter(&self) -> Box<AssetsIter<'_>> {
        Box::new(self.0.iter().flat_map(|page| page.iter()))
    }

    // The page has no inline script or style to allow.
    fn csp_hashes(&self, _: &AssetKey) -> Box<dyn Iterator<Item = CspHash<'_>> + '_> {
        Box::new(std::iter::empty())
    }
}

pub(crate) fn with_board(mut context: Context) -> Context {
    let page = context.set_assets(Box::new(WithBoard(None)));
    context.set_assets(Box::new(WithBoard(Some(page))));
    context
}
