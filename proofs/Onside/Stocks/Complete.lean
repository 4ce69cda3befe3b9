import Onside.Stocks.Rules

/-! Claim 12, by induction on the positions, then the size of the block, then the moves. -/
namespace Onside
open Player

variable {g s : Graph} {stocks : Graph → Prop} {c : Cube}

/-- The graph with its block renumbered. -/
theorem exists_renumbered (on : g.IsOn s) (f : Nat → Nat)
    (fixed : ∀ p, p < s.size ∨ g.size ≤ p → f p = p) (injective : f.Injective)
    (surjective : f.Surjective) :
    ∃ h : Graph, h.IsOn s ∧ h.size = g.size ∧ h.moves.length = g.moves.length ∧ SameValues g h ∧
      ∀ P p q, h.move P (f p) (f q) ↔ g.move P p q := by
  have keeps : ∀ p, (f p < g.size ↔ p < g.size) ∧ (s.size ≤ p → s.size ≤ f p) := fun p => by
    have := fixed p
    have := fun outside => injective (fixed (f p) outside)
    omega
  let renumber (m : Move) : Move := ⟨m.player, f m.source, f m.target⟩
  let h : Graph := ⟨g.size, g.moves.map renumber, List.forall_mem_map.mpr fun m mem =>
    (g.inside m mem).imp (keeps _).1.mpr (keeps _).1.mpr⟩
  have move_iff : ∀ P p q, h.move P (f p) (f q) ↔ g.move P p q := by
    refine fun P p q => ⟨fun move => ?_, List.mem_map_of_mem (f := renumber)⟩
    obtain ⟨⟨_, _, _⟩, mem, same⟩ := List.mem_map.mp move
    obtain ⟨rfl, source, target⟩ := Move.mk.inj same
    exact injective source ▸ injective target ▸ mem
  have same : ∀ p, Equal g.move p h.move (f p) := by
    refine fun p => equal_image f (fun _ => True) (fun p _ => ⟨?_, fun P y move => ?_⟩) trivial
    · exact fun P q move => ⟨f q, (move_iff ..).mpr move, trivial, rfl⟩
    · obtain ⟨q, rfl⟩ := surjective y
      exact ⟨q, (move_iff ..).mp move, trivial, rfl⟩
  refine ⟨h, ?_, rfl, List.length_map _, sameValues_of ?_ fun y inside => ?_, move_iff⟩
  · obtain ⟨block, moves, high⟩ := on
    refine ⟨block.map renumber, ?_, List.forall_mem_map.mpr fun m mem => (keeps _).2 (high m mem)⟩
    have kept : s.moves.map renumber = s.moves.map id := List.map_congr_left fun m mem => by
      simp [renumber, fixed _ (.inl (s.inside m mem).1), fixed _ (.inl (s.inside m mem).2)]
    simp only [h, moves, List.map_append, kept, List.map_id]
  · exact fun p inside => ⟨f p, (keeps p).1.mpr inside, (same p).equiv⟩
  · obtain ⟨p, rfl⟩ := surjective y
    exact ⟨p, (keeps p).1.mp inside, (same p).symm.equiv⟩

theorem Cube.Holds.without {m} (has : c.Holds g.move) (absent : m ∉ g.moves) :
    (c.without m).Holds g.move := fun P p q =>
  ⟨(has P p q).1, fun move => ⟨(has P p q).2 move, fun same => absent (same ▸ move)⟩⟩

/-- A graph of a cube that we are done with is stocked, if all the simpler graphs are. -/
theorem Done.stocked {isLast n bound} (done : Done stocks isLast s.size n c)
    (unwanted : isLast → ∀ h : Graph, h.size = n → h.HasNoRoot → IsStocked stocks h)
    (lighter : ∀ h : Graph, h.size = n → h.IsOn s → h.moves.length < bound → IsStocked stocks h)
    (next : IsNext stocks s g) (size : g.size = n) (moves : g.moves.length ≤ bound)
    (has : c.Holds g.move) : IsStocked stocks g := by
  have wasteful : ∀ {c : Cube} {g : Graph} {m}, g.IsOn s → g.size = n → g.moves.length ≤ bound →
      c.Holds g.move → c.IsIdle m → m ∈ g.moves → s.size ≤ m.source → IsStocked stocks g := by
    intro c g m on size moves has idle mem high
    have ⟨h, on, _, _, same⟩ := exists_without_idle on has idle mem high
    exact (lighter h (by omega) on (by omega)).of_simpler same (by omega)
  induction done generalizing g with
  | keep h sameSize once stocked =>
    have same : g.move = h.move := by ext P p q; exact ⟨(has P p q).2, (has P p q).1⟩
    exact stocked.of_simpler (sameValues_of_equal (by omega) fun _ => same ▸ .refl)
      (.inr ⟨by omega, once.length_le_of_subset fun m => (has m.player m.source m.target).1⟩)
  | split c m _ _ without adding =>
    by_cases mem : m ∈ g.moves
    · exact adding next size moves fun P p q =>
        ⟨fun must => must.elim (has P p q).1 fun same => (same ▸ mem : _ ∈ g.moves), (has P p q).2⟩
    · exact without next size moves (has.without mem)
  | narrow c m high idle _ without =>
    by_cases mem : m ∈ g.moves
    · exact wasteful next.on size moves has idle mem high
    · exact without next size moves (has.without mem)
  | renumber c f fixed injective surjective _ ih =>
    have ⟨h, on, sameSize, _, same, move_iff⟩ :=
      exists_renumbered next.on f (size ▸ fixed) injective surjective
    refine (ih (next.of_same_size on sameSize) (by omega) (by omega) ?_).of_simpler same (by omega)
    intro P x y
    obtain ⟨⟨p, rfl⟩, q, rfl⟩ := And.intro (surjective x) (surjective y)
    rw [move_iff]
    exact has P p q
  | drop c broken =>
    obtain ⟨p, high, _, rule⟩ := broken
    rcases rule with ⟨q, _, place, apart⟩ | ⟨P, q, must, idle⟩ | ⟨q, low, ge, le⟩ | ⟨_, P, stuck⟩
    · have apart : ¬ (g.game p).Leads p q := fun leads =>
        apart (leads_of_more leads fun m => (has m.player m.source m.target).2)
      rcases place with inBlock | last
      · exact next.not_connected (by omega) (by omega) apart
      · exact (next.falls_short (by omega) (by omega) apart).elim id (unwanted last g size)
    · exact wasteful next.on size moves has idle ((has P p q).1 must) high
    · exact next.repeats (p := p) (by omega) low ⟨ge.ge has, le.ge has⟩
    · exact next.one_sided (p := p) (by omega) (by omega) fun q move => stuck q ((has P p q).2 move)

/-- A stock, under a block whose moves are all free. -/
def blocksOn (s : Graph) (n : Nat) : Cube :=
  ⟨fun m => m ∈ s.moves, fun m => m ∈ s.moves ∨ s.size ≤ m.source ∧ m.source < n ∧ m.target < n⟩

theorem Graph.IsOn.blocksOn (on : g.IsOn s) : (blocksOn s g.size).Holds g.move := by
  refine fun P p q => ⟨fun old => (on.mem_iff (s.inside _ old).1).mpr old, fun move => ?_⟩
  by_cases low : p < s.size
  · exact .inl ((on.mem_iff low).mp move)
  · exact .inr ⟨Nat.le_of_not_lt low, g.inside _ move⟩

/-- What lies under the block has the values of a stock, and may be taken to be that stock. -/
theorem IsNext.stocked {isLast} (next : IsNext stocks s g) (swept : IsSwept stocks isLast g.size)
    (unwanted : isLast → ∀ h : Graph, h.size = g.size → h.HasNoRoot → IsStocked stocks h) :
    IsStocked stocks g := by
  induction bound : g.moves.length using Nat.strongRecOn generalizing s g with | ind n lighter
  have larger := next.larger
  by_cases first : s.size = 0 ∧ 2 ≤ g.size
  · exact next.on_nothing first.1 first.2
  have ⟨t, stock, values, simpler⟩ := next.smaller s larger
  unfold Graph.IsNoLarger at simpler
  have enough : ∀ p < g.size, ¬ decide (s.size ≤ p) → t.HasValue (g.game p) := fun p _ low =>
    have low : p < s.size := by simpa using low
    (values _).mp ⟨p, low, (next.on.equal low).symm.equiv⟩
  have ⟨h, on, size, moves, same⟩ := exists_rebased g t (s.size ≤ ·) enough
    fun G has => next.on.hasValue (by omega) ((values G).mpr has)
  have := g.positionsIn_above s.size
  have := next.on.moves_length
  refine IsStocked.of_simpler ?_ same (by omega)
  rcases simpler with _ | ⟨sameBase, _⟩
  · exact next.smaller h (by omega)
  have size : h.size = g.size := by omega
  have next : IsNext stocks t h :=
    ⟨on, by omega, size ▸ next.smaller, size ▸ sameBase ▸ next.higher⟩
  refine (swept t stock (by omega) (by omega)).stocked (bound := n) unwanted ?_ next size (by omega)
    (size ▸ on.blocksOn)
  exact fun x sameSize on less =>
    lighter _ less (next.of_same_size on (by omega)) (sameSize ▸ swept) (sameSize ▸ unwanted) rfl

/-- **Claim 12**, where the sizes `isLast` have no need of graphs with no root. -/
theorem stocked_of_swept {N} (isLast : Nat → Prop) (empty : stocks .empty)
    (swept : ∀ n ≤ N, IsSwept stocks (isLast n) n)
    (unwanted : ∀ n, isLast n → ∀ h : Graph, h.size = n → h.HasNoRoot → IsStocked stocks h)
    (small : g.size ≤ N) : IsStocked stocks g := by
  induction size : g.size using Nat.strongRecOn generalizing g with | ind n smaller
  by_cases none : n = 0
  · exact ⟨_, empty, sameValues_of (by omega) nofun, .inr ⟨(size.trans none).symm, Nat.zero_le _⟩⟩
  suffices ∀ block (s h : Graph), s.size + block = n → s.size < n → h.size = n → h.IsOn s →
      IsStocked stocks h from
    this n .empty g (Nat.zero_add n) (Nat.pos_of_ne_zero none) size g.isOn_empty
  intro block
  induction block using Nat.strongRecOn with | ind block higher
  intro s h _ _ _ on
  refine IsNext.stocked ⟨on, by omega, fun x _ => smaller _ (by omega) (by omega) rfl, ?_⟩
    (swept _ (by omega)) (unwanted _)
  exact fun t x _ _ _ => higher (n - t.size) (by omega) t x (by omega) (by omega) (by omega)

/-- All that a position leads to is a graph with its value. -/
theorem exists_smaller {p q} (hp : p < g.size) (hq : q < g.size) (apart : ¬ (g.game p).Leads p q) :
    ∃ h : Graph, h.size < g.size ∧ h.HasValue (g.game p) := by
  classical
  have ⟨h, size, _, values⟩ := exists_part g (fun x => decide ((g.game p).Leads p x))
    fun m mem leads => decide_eq_true ((of_decide_eq_true leads).step (P := m.player) mem)
  have fewer : h.size < g.positionsIn (0 ≤ ·) :=
    size ▸ countP_lt (List.mem_range.mpr hq) (by simp) (by simpa using apart) (by simp)
  exact ⟨h, Nat.lt_of_lt_of_eq fewer (g.positionsIn_above 0),
    (values _).mpr ⟨p, hp, decide_eq_true .here, Game.equiv_refl _⟩⟩

theorem Done.mono {more : Graph → Prop} {last alsoLast k n} (done : Done stocks last k n c)
    (within : ∀ g, stocks g → more g) (still : last → alsoLast) : Done more alsoLast k n c := by
  induction done with
  | keep g size once stocked => exact .keep g size once (stocked.imp fun s h => ⟨within s h.1, h.2⟩)
  | split c m _ _ without adding => exact .split c m without adding
  | narrow c m high idle _ without => exact .narrow c m high idle without
  | renumber c f fixed injective surjective _ ih =>
    exact .renumber c f fixed injective surjective ih
  | drop c broken =>
    exact .drop c (broken.imp fun _ h => ⟨h.1, h.2.1,
      h.2.2.imp_left fun ⟨q, inside, place, apart⟩ => ⟨q, inside, place.imp_right still, apart⟩⟩)

/-- At the last size we count each graph with no root as a stock: smaller graphs have its values. -/
theorem stocks_are_complete : StocksAreComplete := by
  intro stocks N empty swept
  have upTo : ∀ g : Graph, g.size ≤ N → IsStocked stocks g := fun _ =>
    stocked_of_swept (fun _ => False) empty swept nofun
  refine ⟨upTo, fun lastSwept g G size has => ?_⟩
  let more (s : Graph) := stocks s ∨ s.size = N + 1 ∧ s.HasNoRoot
  have allSwept : ∀ n ≤ N + 1, IsSwept more (n = N + 1) n := by
    intro n small s stock larger first
    have stock : stocks s := stock.resolve_right (by omega)
    by_cases last : n = N + 1
    · subst last
      exact (lastSwept s stock larger first).mono (fun _ => .inl) fun _ => rfl
    · exact (swept n (by omega) s stock larger first).mono (fun _ => .inl) nofun
  obtain ⟨s, stock | ⟨sameSize, noRoot⟩, values, simpler⟩ :=
    stocked_of_swept (g := g) (stocks := more) (· = N + 1) (.inl empty) allSwept
      (fun _ last _ size noRoot => isStocked_self (.inr ⟨size.trans last, noRoot⟩)) (by omega)
  · exact ⟨s, stock, (values G).mp has, simpler⟩
  have ⟨p, hp, same⟩ := (values G).mp has
  have ⟨q, hq, apart⟩ := noRoot p hp
  have ⟨h, _, has⟩ := exists_smaller hp hq apart
  have ⟨t, stock, values, simpler⟩ := upTo h (by omega)
  exact ⟨t, stock, (values G).mp (has.of_equiv same), .inl (by rcases simpler <;> omega)⟩

end Onside
