//! The table of the games under some paths.

use std::path::PathBuf;

use qifu_files::Table;

use crate::app::App;

impl App {
    /// Starts to read the games under some paths.
    pub fn table(&self, paths: Vec<PathBuf>) -> Table {
        let options = self.options_for(&paths);
        Table::open(paths, options)
    }

    /// The same for a glance, which downloads no file that is kept only in the cloud.
    pub fn preview_table(&self, paths: Vec<PathBuf>) -> Table {
        let mut options = self.options_for(&paths);
        options.spares_the_cloud = true;
        Table::open(paths, options)
    }
}
