//! Prints the view JSON of a UTF-8 record: `cargo run -p qifu-view --example view -- FILE`.

use qifu_core::Reader;
use qifu_view::{ViewJson, ViewOptions};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let bytes = std::fs::read(std::env::args().nth(1).ok_or("name a file")?)?;
    let mut view = ViewJson::default();
    let reader = Reader::new(|bytes, _| String::from_utf8_lossy(bytes).into_owned());
    reader.read(&bytes, &mut |record| view.add(&record, ViewOptions::default()))?;
    println!("{}", view.finish());
    Ok(())
}
