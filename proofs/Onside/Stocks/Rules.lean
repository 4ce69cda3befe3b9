import Onside.Candidate
import Onside.Stocks.OneSided
import Onside.Stocks.Stacking
import Onside.Stocks.SureGame

/-! Each rule for dropping a graph is sound, once all the simpler graphs are stocked. -/
namespace Onside
open Player

variable {g s : Graph} {stocks : Graph → Prop} {p q : Nat} {P : Player}

/-- `g` is a block on `s`, and each graph with fewer positions or a smaller block is stocked. -/
structure IsNext (stocks : Graph → Prop) (s g : Graph) : Prop where
  on : g.IsOn s
  larger : s.size < g.size
  smaller : ∀ h : Graph, h.size < g.size → IsStocked stocks h
  higher : ∀ t h : Graph, s.size < t.size → t.size < g.size → h.size = g.size → h.IsOn t →
    IsStocked stocks h

theorem IsNext.of_same_size {h : Graph} (next : IsNext stocks s g) (on : h.IsOn s)
    (size : h.size = g.size) : IsNext stocks s h :=
  ⟨on, size ▸ next.larger, size ▸ next.smaller, size ▸ next.higher⟩

/-- More of the graph can be counted as its base. -/
theorem IsNext.rebase (next : IsNext stocks s g) (t : Graph) (top : Nat → Bool)
    (enough : ∀ p < g.size, ¬ top p → t.HasValue (g.game p))
    (noMore : ∀ G, t.HasValue G → g.HasValue G) (between : s.size < t.size ∧ t.size < g.size)
    (size : t.size + g.positionsIn top ≤ g.size)
    (moves : t.moves.length + g.movesFrom top ≤ g.moves.length) : IsStocked stocks g := by
  have ⟨h, on, _, _, same⟩ := exists_rebased g t top enough noMore
  by_cases small : h.size < g.size
  · exact (next.smaller h small).of_simpler same (.inl small)
  · exact (next.higher t h between.1 between.2 (by omega) on).of_simpler same (by omega)

/-- **Rule 1**. All that `p` leads to joins the base. -/
theorem IsNext.not_connected (next : IsNext stocks s g) (hp : s.size ≤ p ∧ p < g.size)
    (hq : s.size ≤ q ∧ q < g.size) (apart : ¬ (g.game p).Leads p q) : IsStocked stocks g := by
  classical
  let part (x : Nat) : Bool := x < s.size ∨ (g.game p).Leads p x
  have closed : ∀ m ∈ g.moves, part m.source → part m.target := by
    simp only [part, decide_eq_true_eq]
    exact fun m mem => Or.imp (fun low => (s.inside m ((next.on.mem_iff low).mp mem)).2)
      (Game.Leads.step (P := m.player) · mem)
  have ⟨t, size, moves, values⟩ := exists_part g part closed
  let top (x : Nat) : Bool := ¬ part x
  have allPositions : g.size = g.positionsIn part + g.positionsIn top :=
    List.length_range.symm.trans (List.length_eq_countP_add_countP part)
  have allMoves : g.moves.length = g.movesFrom part + g.movesFrom top :=
    List.length_eq_countP_add_countP _
  have some : 0 < g.positionsIn top :=
    List.countP_pos_iff.mpr ⟨q, List.mem_range.mpr hq.2, by simp [top, part, hq.1, apart]⟩
  have fewer : g.positionsIn top < g.positionsIn (s.size ≤ ·) :=
    countP_lt (List.mem_range.mpr hp.2) (by simp +contextual [top, part])
      (by simpa [top, part] using fun _ => .here) (by simp [hp.1])
  have := g.positionsIn_above s.size
  refine next.rebase t top (fun x inside low => ?_) (fun G has => ?_) (by omega) (by omega)
    (by omega)
  · exact (values _).mpr ⟨x, inside, by simpa [top] using low, Game.equiv_refl _⟩
  · exact ((values G).mp has).imp fun _ h => ⟨h.1, h.2.2⟩

/-- No position leads to all the others. -/
def Graph.HasNoRoot (g : Graph) := ∀ p < g.size, ∃ q < g.size, ¬ (g.game p).Leads p q

/-- **Rule 1** at the last size, where a block must lead to the whole stock too. -/
theorem IsNext.falls_short (next : IsNext stocks s g) (hp : s.size ≤ p ∧ p < g.size)
    (hq : q < g.size) (apart : ¬ (g.game p).Leads p q) : IsStocked stocks g ∨ g.HasNoRoot := by
  refine Classical.or_iff_not_imp_left.mpr fun unstocked x inside => ?_
  by_cases low : x < s.size
  · exact ⟨p, hp.2, fun leads => Nat.not_le_of_lt (next.on.stays low leads) hp.1⟩
  · refine ⟨q, hq, fun leads => unstocked ?_⟩
    refine next.not_connected hp ⟨by omega, inside⟩ fun first => ?_
    exact apart (first.trans (leads_of_more leads fun _ => id))

/-- **Rule 2**. The move can go. -/
theorem exists_without_idle {c : Cube} {m} (on : g.IsOn s) (has : c.Holds g.move)
    (idle : c.IsIdle m) (mem : m ∈ g.moves) (high : s.size ≤ m.source) :
    ∃ h : Graph, h.IsOn s ∧ h.size = g.size ∧ h.moves.length < g.moves.length ∧ SameValues g h := by
  classical
  let h : Graph :=
    ⟨g.size, g.moves.filter (· ≠ m), fun x mem => g.inside x (List.mem_filter.mp mem).1⟩
  have move_iff : ∀ P p q, h.move P p q ↔ g.move P p q ∧ ⟨P, p, q⟩ ≠ m := by simp [h, Graph.move]
  refine ⟨h, ?_, rfl, List.length_filter_lt_length_iff_exists.mpr ⟨m, mem, by simp⟩,
    sameValues_of_equal rfl fun p => idle.equal ?_ ?_ ?_⟩
  · obtain ⟨block, moves, above⟩ := on
    refine ⟨block.filter (· ≠ m), ?_, fun x mem => above x (List.mem_filter.mp mem).1⟩
    have kept : s.moves.filter (· ≠ m) = s.moves := List.filter_eq_self.mpr fun x old =>
      decide_eq_true fun same => Nat.not_le_of_lt (s.inside x old).1 (same ▸ high)
    simp only [h, moves, List.filter_append, kept]
  · exact fun P p q => ⟨fun must => (has P p q).1 must.1, (has P p q).2⟩
  · exact fun P p q => ⟨fun must => (move_iff ..).mpr ⟨(has P p q).1 must.1, must.2⟩,
      fun move => (has P p q).2 ((move_iff ..).mp move).1⟩
  · exact fun P p q other => by simp [move_iff, other]

/-- The block without `p`. -/
def Graph.blockWithout (s : Graph) (p x : Nat) : Bool := s.size ≤ x ∧ x ≠ p

theorem positionsIn_blockWithout (hp : s.size ≤ p ∧ p < g.size) :
    g.positionsIn (s.blockWithout p) < g.size - s.size :=
  g.positionsIn_above s.size ▸ countP_lt (List.mem_range.mpr hp.2)
    (by simp +contextual [Graph.blockWithout]) (by simp [Graph.blockWithout]) (by simp [hp.1])

theorem Graph.IsOn.hasValue_rest {x} (on : g.IsOn s) (rest : ¬ s.blockWithout p x) (other : x ≠ p) :
    s.HasValue (g.game x) :=
  have low : x < s.size := by simpa [Graph.blockWithout, other] using rest
  ⟨x, low, (on.equal low).symm.equiv⟩

/-- **Rule 3**. The position can go. -/
theorem IsNext.repeats (next : IsNext stocks s g) (hp : s.size ≤ p ∧ p < g.size) (low : q < s.size)
    (same : Equal g.move p g.move q) : IsStocked stocks g := by
  have enough : ∀ x < g.size, ¬ s.blockWithout p x → s.HasValue (g.game x) := by
    intro x _ rest
    by_cases isP : x = p
    · exact ⟨q, low, isP ▸ (same.trans (next.on.equal low).symm).equiv⟩
    · exact next.on.hasValue_rest rest isP
  have ⟨h, _, _, _, values⟩ := exists_rebased g s _ enough fun _ => next.on.hasValue (by omega)
  have := positionsIn_blockWithout hp
  exact (next.smaller h (by omega)).of_simpler values (by omega)

/-- A position that equals one new position on `s`, with at most one move, can go under the rest. -/
theorem IsNext.sinks (next : IsNext stocks s g) (two : s.size + 2 ≤ g.size)
    (hp : s.size ≤ p ∧ p < g.size) (target : Option Nat) (near : ∀ q ∈ target, q ≤ s.size)
    (same : ∀ t : Graph, t.IsOn s → (∀ Q q, t.move Q s.size q ↔ Q = P ∧ target = some q) →
      Equal g.move p t.move s.size) : IsStocked stocks g := by
  by_cases mobile : ∃ m ∈ g.moves, m.source = p
  case neg =>
    have ⟨q, hq, other⟩ : ∃ q, (s.size ≤ q ∧ q < g.size) ∧ q ≠ p :=
      if _ : p = s.size then ⟨s.size + 1, by omega⟩ else ⟨s.size, by omega⟩
    have stays : ∀ x, (g.game p).Leads p x → x = p := by
      intro x leads
      induction leads with
      | here => rfl
      | step _ move ih => exact (mobile ⟨_, move, ih⟩).elim
    exact next.not_connected hp hq fun leads => other (stays q leads)
  let new : List Move := target.toList.map (⟨P, s.size, ·⟩)
  have mem_new : ∀ {m}, m ∈ new ↔ ∃ q, target = some q ∧ ⟨P, s.size, q⟩ = m := by simp [new]
  let t : Graph := ⟨s.size + 1, s.moves ++ new, fun m mem => by
    rcases List.mem_append.mp mem with old | mem
    · have := s.inside m old; omega
    · obtain ⟨q, isTarget, rfl⟩ := mem_new.mp mem
      exact ⟨Nat.lt_succ_self _, Nat.lt_succ_of_le (near q isTarget)⟩⟩
  have on : t.IsOn s := ⟨new, rfl, fun m mem => by
    obtain ⟨q, -, rfl⟩ := mem_new.mp mem; exact Nat.le_refl _⟩
  have same := same t on fun Q q => by
    have : ⟨Q, s.size, q⟩ ∉ s.moves := fun old => Nat.lt_irrefl _ (s.inside _ old).1
    simp only [Graph.move, t, List.mem_append, this, mem_new, Move.mk.injEq]
    grind
  have size : t.size = s.size + 1 := rfl
  have moves : t.moves.length ≤ s.moves.length + 1 := by cases target <;> simp [t, new]
  have ⟨m, mem, source⟩ := mobile
  have : g.movesFrom (s.blockWithout p) < g.movesFrom (s.size ≤ ·) := countP_lt mem
    (by simp +contextual [Graph.blockWithout]) (by simp [Graph.blockWithout, source])
    (by simp [source, hp.1])
  have := positionsIn_blockWithout hp
  have := next.on.moves_length
  refine next.rebase t (s.blockWithout p) (fun x _ rest => ?_) ?_ (by omega) (by omega) (by omega)
  · by_cases isP : x = p
    · exact ⟨s.size, by omega, isP ▸ same.equiv⟩
    · exact on.hasValue (by omega) (next.on.hasValue_rest rest isP)
  · rintro G ⟨x, inside, equiv⟩
    rcases Nat.lt_succ_iff_lt_or_eq.mp inside with low | rfl
    · exact next.on.hasValue (by omega) ⟨x, low, Game.equiv_trans equiv (on.equal low).symm.equiv⟩
    · exact ⟨p, hp.2, Game.equiv_trans equiv same.symm.equiv⟩

/-- Of the integers that the block has, the one nearest to 0 can go under the rest. -/
theorem IsNext.integer {n} (next : IsNext stocks s g) (two : s.size + 2 ≤ g.size)
    (hp : s.size ≤ p ∧ p < g.size) (same : Equal g.move p (spare P) n) : IsStocked stocks g := by
  induction n generalizing p with
  | zero =>
    refine next.sinks (P := P) two hp none nofun fun t _ moves => same.trans (Matches.equal ?_)
    exact ⟨nofun, fun Q q move => nomatch ((moves Q q).mp move).2⟩
  | succ n ih =>
    have ⟨(q : Nat), lasts, less⟩ :=
      option_lasts (G := g.game p) (P := P) same (spare_canonical _) ⟨rfl, rfl⟩
    have inside : q < g.size := lasts.1.is_option.elim fun _ move => (g.inside _ move).2
    by_cases low : q < s.size
    case neg => exact ih ⟨Nat.le_of_not_lt low, inside⟩ less
    refine next.sinks (P := P) two hp (some q) (by simp; omega) fun t on moves => ?_
    have less := less.symm.trans ((next.on.equal low).symm.trans (on.equal low))
    refine same.trans (Matches.equal ⟨?_, fun Q r move => ?_⟩)
    · exact fun Q m move => ⟨q, (moves Q q).mpr ⟨move.1, rfl⟩, Nat.succ.inj move.2 ▸ less⟩
    · obtain ⟨rfl, ⟨⟩⟩ := (moves Q r).mp move
      exact ⟨n, ⟨rfl, rfl⟩, less⟩

/-- **Rule 4**. -/
theorem IsNext.one_sided (next : IsNext stocks s g) (two : s.size + 2 ≤ g.size)
    (hp : s.size ≤ p ∧ p < g.size) (stuck : ∀ q, ¬ g.move P p q) : IsStocked stocks g := by
  rcases equal_of_one_sided (A := g.move) (P := P.other) (all := List.range g.size)
    (fun _ _ _ move => List.mem_range.mpr (g.inside _ move).2) (P.other_other.symm ▸ stuck) with
    ⟨n, same⟩ | same
  · exact next.integer two hp same
  refine next.sinks (P := P.other) two hp (some s.size) (by simp) fun t _ moves => same.trans ?_
  refine equal_image (fun _ => s.size) (fun _ => True) (fun _ _ => ⟨?_, fun Q q move => ?_⟩) trivial
  · exact fun Q _ move => ⟨s.size, (moves Q _).mpr ⟨move, rfl⟩, trivial, rfl⟩
  · obtain ⟨rfl, ⟨⟩⟩ := (moves Q q).mp move
    exact ⟨(), rfl, trivial, rfl⟩

/-- With nothing under it, a block that escapes rule 4 has only the value `on`. -/
theorem IsNext.on_nothing (next : IsNext stocks s g) (empty : s.size = 0) (two : 2 ≤ g.size) :
    IsStocked stocks g := by
  by_cases mobile : ∀ p < g.size, ∃ q, g.move left p q
  case neg =>
    obtain ⟨p, inside, stuck⟩ : ∃ p < g.size, ∀ q, ¬ g.move left p q := by simpa using mobile
    exact next.one_sided (by omega) ⟨by omega, inside⟩ stuck
  let on : Graph := ⟨1, [⟨left, 0, 0⟩], by simp⟩
  have same : ∀ p < g.size, ∀ q < 1, Equal g.move p on.move q := fun p inside q only =>
    ⟨ge_of_moving (· < g.size) (fun _ _ _ _ move => (g.inside _ move).2) mobile inside,
      ge_of_moving (· < 1) (fun _ _ _ _ move => (on.inside _ move).2)
        (fun p only => ⟨0, by simp [Graph.move, on]; omega⟩) only⟩
  refine (next.smaller on two).of_simpler (sameValues_of ?_ ?_) (.inl two)
  · exact fun p inside => ⟨0, Nat.one_pos, (same p inside 0 Nat.one_pos).equiv⟩
  · exact fun q only => ⟨0, by omega, (same 0 (by omega) q only).symm.equiv⟩

end Onside
