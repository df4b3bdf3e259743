//! The words for changing a file of many games, and for the choices of an export.

messages! {
    SelectedGames: "{0} selected", "已选 {0} 局", "已選 {0} 局", "{0} 局を選択";
}
