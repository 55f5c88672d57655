use super::{BitBoard, Position};

/// Counts the move paths of plain chess to `depth`, making every move.
pub fn perft(position: &Position, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    let mut nodes = 0;
    position.legal_sets(BitBoard::EMPTY, |set| {
        set.for_each(|mv| {
            let mut after = *position;
            after.play(mv);
            // Without the barrier the compiler would skip making the last move.
            let after = std::hint::black_box(&after);
            nodes += if depth == 1 { 1 } else { perft(after, depth - 1) };
        });
    });
    nodes
}
