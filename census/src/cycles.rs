//! Measuring the cycles of a small graph.

use onside_core::unstable::{Form, Graph};

/// The most moves in a cycle of a form that repeats no position: 0 for a short game, and
/// 1 if its only cycles are passes. It tries every path, so it is for the few positions of a region.
pub fn longest_cycle(form: &Form) -> u32 {
    fn extending(graph: &Graph, path: &mut Vec<usize>) -> u32 {
        let mut longest = 0;
        for &option in graph.all_options(path[path.len() - 1]) {
            if option == path[0] {
                longest = longest.max(path.len() as u32);
            } else if !path.contains(&option) {
                path.push(option);
                longest = longest.max(extending(graph, path));
                path.pop();
            }
        }
        longest
    }
    let from = |start| extending(form.positions(), &mut vec![start]);
    (0..form.positions().len()).map(from).max().unwrap_or(0)
}
