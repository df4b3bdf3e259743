//! Qifu's terminal app.
