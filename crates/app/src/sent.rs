//! The types that a page receives.

/// Declares such types, with the page's own spelling of their fields.
macro_rules! sent {
    ($($item:item)*) => {$(
        #[derive(Debug, Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}
