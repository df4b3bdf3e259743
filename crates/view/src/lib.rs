//! What a person sees of a xiangqi or shogi record.
