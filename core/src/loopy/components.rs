//! Strongly connected components: the largest sets of positions that all lead to one another.

use super::graph::Graph;
use crate::limit::Limit;

/// A graph that need not be known until it is walked.
pub(super) trait Walk {
    /// The next position that `from` leads to. `tried` starts at 0, and is kept between the calls.
    fn next_option(&mut self, from: usize, tried: &mut usize) -> Result<Option<usize>, Limit>;

    /// Is given each component, in the order of meeting, after every component that it leads to.
    fn visit(&mut self, members: &mut [usize]) -> Result<(), Limit>;
}

/// Visits the components of all that the first `roots` positions lead to.
///
/// This is Tarjan's algorithm. It keeps its own stack, since a chain may have millions of positions.
pub(super) fn for_each_component(graph: &mut impl Walk, roots: usize) -> Result<(), Limit> {
    let mut marks = vec![Mark::New; roots];
    // The positions that have been met and are in no component yet, in the order of meeting.
    let mut open: Vec<usize> = Vec::new();
    let mut path: Vec<Step> = Vec::new();
    for root in 0..roots {
        let mut next = (marks[root] == Mark::New).then_some(root);
        loop {
            if let Some(position) = next.take() {
                marks[position] = Mark::Open(open.len() as u32);
                path.push(Step { position, tried: 0, place: open.len(), lowest: open.len() });
                open.push(position);
            }
            let Some(step) = path.last_mut() else { break };
            if let Some(option) = graph.next_option(step.position, &mut step.tried)? {
                marks.resize(marks.len().max(option + 1), Mark::New);
                match marks[option] {
                    Mark::New => next = Some(option),
                    Mark::Open(place) => step.lowest = step.lowest.min(place as usize),
                    Mark::Done => {}
                }
                continue;
            }
            let Step { place, lowest, .. } = *step;
            path.pop();
            if lowest == place {
                open[place..].iter().for_each(|&member| marks[member] = Mark::Done);
                graph.visit(&mut open[place..])?;
                open.truncate(place);
            } else if let Some(parent) = path.last_mut() {
                parent.lowest = parent.lowest.min(lowest);
            }
        }
    }
    Ok(())
}

impl Graph {
    /// Gives `visit` the positions of each component, after those of every component that it leads to.
    pub fn for_each_component(&self, visit: impl FnMut(&mut [usize])) {
        self.for_each_component_from(self.len(), visit);
    }

    /// The same for the components that can be reached from the start.
    pub(crate) fn for_each_reached_component(&self, visit: impl FnMut(&mut [usize])) {
        self.for_each_component_from(1, visit);
    }

    fn for_each_component_from(&self, roots: usize, visit: impl FnMut(&mut [usize])) {
        struct Whole<'a, F>(&'a Graph, F);
        impl<F: FnMut(&mut [usize])> Walk for Whole<'_, F> {
            fn next_option(
                &mut self,
                from: usize,
                tried: &mut usize,
            ) -> Result<Option<usize>, Limit> {
                *tried += 1;
                Ok(self.0.all_options(from).get(*tried - 1).copied())
            }

            fn visit(&mut self, members: &mut [usize]) -> Result<(), Limit> {
                self.1(members);
                Ok(())
            }
        }
        for_each_component(&mut Whole(self, visit), roots).expect("this walk meets no limit");
    }

    /// The number of positions in the largest component.
    pub(super) fn largest_component(&self) -> usize {
        let mut largest = 0;
        self.for_each_component(|members| largest = largest.max(members.len()));
        largest
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    New,
    /// Its place among the open positions.
    Open(u32),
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
