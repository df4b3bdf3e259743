//! The crate's integration tests, in one binary so that they link once.

mod dates;
mod dhtmlxq;
mod editing;
mod engine_lines;
mod jkf;
mod kept_as_written;
mod merging;
mod nothing_silent;
mod other_programs;
mod pgn;
mod round_trip;
mod rules;
mod shapes;
mod shogi_dialects;
mod shogi_notation;
mod shogi_records;
mod shogi_support;
mod shogi_western;
mod shogi_writers;
mod shogiboard;
mod sniffing;
mod wrapping;
mod xiangqi_files;
mod xiangqi_notation;
mod xiangqi_servers;
mod xiangqi_text;
