//! Matching the uses of labels with their definitions.
//!
//! A use takes the innermost definition around it: a labelled position that contains it, or an
//! equation of a system that contains it. Failing that, it takes the only definition in the text
//! with its spelling, or the only one that differs just in letter case.

use rustc_hash::{FxHashMap, FxHashSet};

use super::error::{Fault, Span, excerpt};
use super::term::{TermId, Terms};
use super::words::is_built_in;

#[derive(Default)]
pub(super) struct Labels<'a> {
    /// The uses of each label that are not yet bound, in the order of the text.
    unbound: FxHashMap<&'a str, Vec<TermId>>,
    /// The definitions of each label.
    exact: FxHashMap<&'a str, Vec<TermId>>,
    folded: FxHashMap<String, Vec<TermId>>,
    /// The labels that have equations, in lower case.
    equations: FxHashSet<String>,
    colons: Vec<BeforeColon<'a>>,
}

/// The label of `a:{…}`.
struct BeforeColon<'a> {
    name: &'a str,
    span: Span,
    /// Whether its own braces use it.
    is_used: bool,
}

impl<'a> Labels<'a> {
    pub fn mention(&mut self, name: &'a str, label: TermId) {
        self.unbound.entry(name).or_default().push(label);
    }

    /// Binds the uses of `name` from byte `scope` on, and gives the term that they stand for.
    pub fn define(
        &mut self,
        terms: &mut Terms,
        name: &'a str,
        game: TermId,
        scope: usize,
    ) -> TermId {
        let target = terms.labelled(game, name);
        let uses = self.unbound.entry(name).or_default();
        while let Some(label) = uses.pop_if(|label| terms.span_of(*label).start >= scope) {
            terms.bind(label, target);
        }
        self.exact.entry(name).or_default().push(target);
        self.folded.entry(name.to_lowercase()).or_default().push(target);
        target
    }

    /// Records a label that stands before a colon and braces, once those are read and before it is defined.
    pub fn before_colon(&mut self, terms: &Terms, name: &'a str, span: Span) {
        let last_use = self.unbound.get(name).and_then(|uses| uses.last());
        let is_used = last_use.is_some_and(|&label| terms.span_of(label).start >= span.start);
        self.colons.push(BeforeColon { name, span, is_used });
    }

    /// Records a label that has an equation.
    pub fn with_equation(&mut self, name: &str) {
        self.equations.insert(name.to_lowercase());
    }

    /// `up:{1|0}` could be a label with its position, or an ordinal sum. It is a label if the word is no
    /// other game, or is a built-in one that the braces use to come back.
    fn refuse_ordinal_sums(&self) -> Result<(), Fault> {
        let could_be_game = |colon: &&BeforeColon<'_>| {
            self.equations.contains(&colon.name.to_lowercase())
                || (!colon.is_used && is_built_in(colon.name))
        };
        let Some(BeforeColon { name, span, .. }) = self.colons.iter().find(could_be_game) else {
            return Ok(());
        };
        let word = excerpt(name);
        let message = format!(
            "`{word}:` could be a label or the start of an ordinal sum: write `({word}):` for the \
            sum, or choose another label"
        );
        Err(Fault::new(span.clone(), message))
    }

    /// Binds the uses that no definition surrounds.
    pub fn finish(self, terms: &mut Terms) -> Result<(), Fault> {
        self.refuse_ordinal_sums()?;
        let mut unbound: Vec<_> =
            self.unbound.into_iter().filter(|(_, uses)| !uses.is_empty()).collect();
        unbound.sort_unstable_by_key(|(_, uses)| uses[0].index());
        for (name, uses) in unbound {
            let definitions =
                self.exact.get(name).or_else(|| self.folded.get(&name.to_lowercase()));
            let problem = match definitions.map(Vec::as_slice) {
                Some(&[target]) => {
                    uses.into_iter().for_each(|label| terms.bind(label, target));
                    continue;
                }
                Some(_) => "is defined more than once, so this use is ambiguous",
                None => "is never defined; expected a game, or a label that has an equation",
            };
            return Err(Fault::new(
                terms.span_of(uses[0]),
                format!("`{}` {problem}", excerpt(name)),
            ));
        }
        Ok(())
    }
}
