import Onside.Difference

/-! Claim 9: the top of a graph can be put on any base that has the values under it. -/
namespace Onside

variable {g h s : Graph} {G H : Game} {stocks : Graph → Prop} {p q : Nat}

def Graph.move (g : Graph) : Moves Nat := fun P p q => ⟨P, p, q⟩ ∈ g.moves

def Graph.empty : Graph := ⟨0, [], nofun⟩

/-- A path is still one where there are more moves, and whatever the start. -/
theorem leads_of_more {few many : Move → Prop} {a b : Nat} (leads : (withMoves few a).Leads p q)
    (more : ∀ m, few m → many m) : (withMoves many b).Leads p q :=
  Game.Leads.rec (G := withMoves few a) (motive := fun x _ => (withMoves many b).Leads p x) .here
    (fun _ move ih => ih.step (more _ move)) leads

theorem Equal.equiv (same : Equal g.move p h.move q) : g.game p ≈ h.game q :=
  (equiv_iff (G := g.game p) (H := h.game q)).mpr same

theorem Graph.HasValue.of_equiv (has : g.HasValue H) (same : G ≈ H) : g.HasValue G :=
  has.imp fun _ h => ⟨h.1, Game.equiv_trans same h.2⟩

theorem sameValues_of (forth : ∀ p < g.size, h.HasValue (g.game p))
    (back : ∀ p < h.size, g.HasValue (h.game p)) : SameValues g h := fun _ =>
  ⟨fun ⟨p, inside, same⟩ => (forth p inside).of_equiv same,
    fun ⟨p, inside, same⟩ => (back p inside).of_equiv same⟩

theorem sameValues_of_equal (size : h.size = g.size) (same : ∀ p, Equal g.move p h.move p) :
    SameValues g h :=
  sameValues_of (fun p inside => ⟨p, size ▸ inside, (same p).equiv⟩)
    fun p inside => ⟨p, size ▸ inside, (same p).symm.equiv⟩

theorem IsStocked.of_simpler (stocked : IsStocked stocks h) (same : SameValues g h)
    (simpler : h.size < g.size ∨ h.size = g.size ∧ h.moves.length ≤ g.moves.length) :
    IsStocked stocks g :=
  have ⟨s, stock, values, small⟩ := stocked
  ⟨s, stock, fun G => (same G).trans (values G), by unfold Graph.IsNoLarger at *; omega⟩

theorem isStocked_self (stock : stocks g) : IsStocked stocks g :=
  ⟨g, stock, fun _ => Iff.rfl, .inr ⟨rfl, Nat.le_refl _⟩⟩

/-- `g` is `s` with more moves, none of which is from a position of `s`. -/
def Graph.IsOn (g s : Graph) := ∃ block, g.moves = s.moves ++ block ∧ ∀ m ∈ block, s.size ≤ m.source

theorem Graph.isOn_empty (g : Graph) : g.IsOn .empty := ⟨g.moves, rfl, fun _ _ => Nat.zero_le _⟩

theorem Graph.IsOn.mem_iff (on : g.IsOn s) {m : Move} (low : m.source < s.size) :
    m ∈ g.moves ↔ m ∈ s.moves := by
  obtain ⟨block, moves, high⟩ := on
  rw [moves, List.mem_append]
  exact or_iff_left fun mem => Nat.not_le_of_lt low (high m mem)

theorem Graph.IsOn.stays (on : g.IsOn s) (low : p < s.size) (leads : (g.game p).Leads p q) :
    q < s.size :=
  leads.rec (motive := fun (q : Nat) _ => q < s.size) low
    fun _ move low => (s.inside _ ((on.mem_iff low).mp move)).2

theorem Graph.IsOn.equal (on : g.IsOn s) (low : p < s.size) : Equal s.move p g.move p :=
  equal_image id (· < s.size) (fun _ low =>
    ⟨fun _ q move => ⟨q, (on.mem_iff low).mpr move, (s.inside _ move).2, rfl⟩, fun _ q move =>
      have move := (on.mem_iff low).mp move
      ⟨q, move, (s.inside _ move).2, rfl⟩⟩) low

theorem Graph.IsOn.hasValue (on : g.IsOn s) (larger : s.size ≤ g.size) (has : s.HasValue G) :
    g.HasValue G :=
  have ⟨p, low, same⟩ := has
  ⟨p, by omega, Game.equiv_trans same (on.equal low).equiv⟩

/-- The number of positions in a set. -/
def Graph.positionsIn (g : Graph) (top : Nat → Bool) := (List.range g.size).countP top
/-- The number of moves from a set of positions. -/
def Graph.movesFrom (g : Graph) (top : Nat → Bool) := g.moves.countP (top ·.source)

/-- **Claim 9**. The positions `top` of `g`, put on `s`, keep their values. -/
theorem exists_stacked (g s : Graph) (top : Nat → Bool)
    (under : ∀ m ∈ g.moves, top m.source → ¬ top m.target → s.HasValue (g.game m.target)) :
    ∃ h : Graph, h.IsOn s ∧ h.size = s.size + g.positionsIn top ∧
      h.moves.length = s.moves.length + g.movesFrom top ∧
      ∀ G, h.HasValue G ↔ s.HasValue G ∨ ∃ p < g.size, top p ∧ G ≈ g.game p := by
  let tops := (List.range g.size).filter top
  have mem_tops : ∀ {p}, p ∈ tops ↔ p < g.size ∧ top p := by simp [tops]
  obtain ⟨place, onTop, below⟩ : ∃ place : Nat → Nat,
      (∀ p, top p → place p = s.size + tops.idxOf p) ∧
      ∀ p, ¬ top p → s.HasValue (g.game p) → place p < s.size ∧ g.game p ≈ s.game (place p) := by
    classical
    refine ⟨fun p => if top p then s.size + tops.idxOf p
      else if has : s.HasValue (g.game p) then has.choose else 0, fun _ isTop => if_pos isTop, ?_⟩
    intro p low has
    simpa only [if_neg low, dif_pos has] using has.choose_spec
  have fits : ∀ {p}, p ∈ tops → place p < s.size + tops.length := fun mem => by
    have := List.idxOf_lt_length_of_mem mem
    have := onTop _ (mem_tops.mp mem).2
    omega
  let block : List Move :=
    (g.moves.filter (top ·.source)).map fun m => ⟨m.player, place m.source, place m.target⟩
  have mem_block : ∀ {x}, x ∈ block ↔
      ∃ m ∈ g.moves, top m.source ∧ ⟨m.player, place m.source, place m.target⟩ = x := by
    simp [block, and_assoc]
  let h : Graph := ⟨s.size + tops.length, s.moves ++ block, fun x either => by
    rcases List.mem_append.mp either with old | new
    · have := s.inside x old; omega
    obtain ⟨m, mem, isTop, rfl⟩ := mem_block.mp new
    refine ⟨fits (mem_tops.mpr ⟨(g.inside m mem).1, isTop⟩), ?_⟩
    by_cases stays : top m.target
    · exact fits (mem_tops.mpr ⟨(g.inside m mem).2, stays⟩)
    · exact Nat.lt_add_right _ (below _ stays (under m mem isTop stays)).1⟩
  have on : h.IsOn s := ⟨block, rfl, fun x new => by
    obtain ⟨m, -, isTop, rfl⟩ := mem_block.mp new
    exact onTop _ isTop ▸ Nat.le_add_right ..⟩
  let R p x := p ∈ tops ∧ x = place p ∨ Equal g.move p h.move x
  have related : ∀ m ∈ g.moves, top m.source → R m.target (place m.target) := by
    intro m mem isTop
    by_cases stays : top m.target
    · exact .inl ⟨mem_tops.mpr ⟨(g.inside m mem).2, stays⟩, rfl⟩
    · have ⟨low, same⟩ := below _ stays (under m mem isTop stays)
      exact .inr ((equiv_iff.mp same).trans (on.equal low))
  have keeps : ∀ p ∈ tops, Equal g.move p h.move (place p) := by
    refine fun p mem => equal_of_matches R (fun p x r => r.symm.imp_right ?_) (.inl ⟨mem, rfl⟩)
    rintro ⟨mem, rfl⟩
    have isTop := (mem_tops.mp mem).2
    refine ⟨fun P q move => ⟨place q, ?_, related _ move isTop⟩, fun P y move => ?_⟩
    · exact List.mem_append_right _ (mem_block.mpr ⟨_, move, isTop, rfl⟩)
    rcases List.mem_append.mp move with old | new
    · have : place p < s.size := (s.inside _ old).1
      have := onTop p isTop
      omega
    obtain ⟨⟨Q, r, q⟩, original, alsoTop, image⟩ := mem_block.mp new
    obtain ⟨rfl, same, rfl⟩ := Move.mk.inj image
    have also : r ∈ tops := mem_tops.mpr ⟨(g.inside _ original).1, alsoTop⟩
    obtain rfl : r = p := by
      have index : tops.idxOf r = tops.idxOf p := by
        rw [onTop p isTop, onTop _ alsoTop] at same; exact Nat.add_left_cancel same
      rw [← List.getElem_idxOf (List.idxOf_lt_length_of_mem also)]
      simp only [index, List.getElem_idxOf]
    exact ⟨q, original, related _ original isTop⟩
  refine ⟨h, on, congrArg _ List.countP_eq_length_filter.symm, ?_, fun G => ⟨?_, ?_⟩⟩
  · simp [h, block, Graph.movesFrom, List.countP_eq_length_filter]
  · rintro ⟨x, (inside : x < s.size + tops.length), same⟩
    by_cases low : x < s.size
    · exact .inl ⟨x, low, Game.equiv_trans same (on.equal low).symm.equiv⟩
    have bound : x - s.size < tops.length := by omega
    have mem := List.getElem_mem bound
    have ⟨small, isTop⟩ := mem_tops.mp mem
    have placed : place tops[x - s.size] = x := by
      rw [onTop _ isTop, List.Nodup.idxOf_getElem (List.nodup_range.filter top)]; omega
    have equal := keeps _ mem
    rw [placed] at equal
    exact .inr ⟨_, small, isTop, Game.equiv_trans same equal.symm.equiv⟩
  · rintro (has | ⟨p, inside, isTop, same⟩)
    · exact on.hasValue (Nat.le_add_right ..) has
    · have mem := mem_tops.mpr ⟨inside, isTop⟩
      exact ⟨place p, fits mem, Game.equiv_trans same (keeps p mem).equiv⟩

/-- A set of positions that no move leaves is a graph. -/
theorem exists_part (g : Graph) (part : Nat → Bool)
    (closed : ∀ m ∈ g.moves, part m.source → part m.target) :
    ∃ h : Graph, h.size = g.positionsIn part ∧ h.moves.length = g.movesFrom part ∧
      ∀ G, h.HasValue G ↔ ∃ p < g.size, part p ∧ G ≈ g.game p :=
  have ⟨h, _, size, moves, values⟩ :=
    exists_stacked g .empty part fun m mem inside leaves => (leaves (closed m mem inside)).elim
  ⟨h, size.trans (Nat.zero_add _), moves.trans (Nat.zero_add _),
    fun G => (values G).trans (or_iff_right nofun)⟩

/-- All that is not `top` can give way to a graph with its values, and no value that `g` lacks. -/
theorem exists_rebased (g s : Graph) (top : Nat → Bool)
    (enough : ∀ p < g.size, ¬ top p → s.HasValue (g.game p))
    (noMore : ∀ G, s.HasValue G → g.HasValue G) :
    ∃ h : Graph, h.IsOn s ∧ h.size = s.size + g.positionsIn top ∧
      h.moves.length = s.moves.length + g.movesFrom top ∧ SameValues g h := by
  have ⟨h, on, size, moves, values⟩ :=
    exists_stacked g s top fun m mem _ => enough _ (g.inside m mem).2
  refine ⟨h, on, size, moves, fun G => ⟨fun ⟨p, inside, same⟩ => (values G).mpr ?_, fun has => ?_⟩⟩
  · by_cases isTop : top p
    · exact .inr ⟨p, inside, isTop, same⟩
    · exact .inl ((enough p inside isTop).of_equiv same)
  · exact ((values G).mp has).elim (noMore G) fun ⟨p, inside, _, same⟩ => ⟨p, inside, same⟩

theorem countP_lt {α} {few many : α → Bool} {list : List α} {x} (mem : x ∈ list)
    (within : ∀ y, few y → many y) (notFew : ¬ few x) (isMany : many x) :
    list.countP few < list.countP many := by
  obtain ⟨before, after, rfl⟩ := List.append_of_mem mem
  have := List.countP_mono_left (l := before) fun y _ => within y
  have := List.countP_mono_left (l := after) fun y _ => within y
  simp only [List.countP_append, List.countP_cons, if_pos isMany, if_neg notFew]
  omega

theorem Graph.positionsIn_above (g : Graph) (k : Nat) : g.positionsIn (k ≤ ·) = g.size - k := by
  unfold positionsIn
  induction g.size with
  | zero => simp
  | succ n ih => by_cases h : k ≤ n <;> simp [List.range_succ, ih, h] <;> omega

theorem Graph.IsOn.moves_length (on : g.IsOn s) :
    g.moves.length = s.moves.length + g.movesFrom (s.size ≤ ·) := by
  obtain ⟨block, moves, high⟩ := on
  rw [movesFrom, moves, List.countP_append, List.length_append,
    (List.countP_eq_zero (l := s.moves)).mpr fun m mem => by simpa using (s.inside m mem).1,
    (List.countP_eq_length (l := block)).mpr (by simpa using high), Nat.zero_add]

end Onside
