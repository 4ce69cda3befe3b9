//! Strongly connected components: the largest sets of positions that all lead to one another.

use super::graph::Graph;

/// Calls `visit` on each component of a graph, after every component that it leads to.
///
/// This is Tarjan's algorithm. It keeps its own stack, since a chain may have millions of positions.
pub(super) fn for_each_component<E>(
    graph: &Graph,
    mut visit: impl FnMut(&mut [usize]) -> Result<(), E>,
) -> Result<(), E> {
    let mut marks = vec![Mark::New; graph.len()];
    // The positions that have been met and are in no component yet, in the order of meeting.
    let mut open: Vec<usize> = Vec::new();
    let mut path: Vec<Step> = Vec::new();
    for root in 0..graph.len() {
        let mut next = (marks[root] == Mark::New).then_some(root);
        loop {
            if let Some(position) = next.take() {
                marks[position] = Mark::Open(open.len());
                path.push(Step { position, tried: 0, place: open.len(), lowest: open.len() });
                open.push(position);
            }
            let Some(step) = path.last_mut() else { break };
            if let Some(&option) = graph.all_options(step.position).get(step.tried) {
                step.tried += 1;
                match marks[option] {
                    Mark::New => next = Some(option),
                    Mark::Open(place) => step.lowest = step.lowest.min(place),
                    Mark::Done => {}
                }
                continue;
            }
            let Step { place, lowest, .. } = *step;
            path.pop();
            if lowest == place {
                open[place..].iter().for_each(|&member| marks[member] = Mark::Done);
                visit(&mut open[place..])?;
                open.truncate(place);
            } else if let Some(parent) = path.last_mut() {
                parent.lowest = parent.lowest.min(lowest);
            }
        }
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    New,
    /// Its place among the open positions.
    Open(usize),
    Done,
}

/// A position on the path of the search.
#[derive(Clone, Copy)]
struct Step {
    position: usize,
    /// How many of its options have been followed.
    tried: usize,
    /// Its place among the open positions, and the lowest such place that it is known to lead to.
    place: usize,
    lowest: usize,
}
