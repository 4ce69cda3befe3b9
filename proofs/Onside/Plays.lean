import Statement

/-! Players, and how to put finite plays together into an endless one. -/
namespace Onside
open Player

/-- The moves of a game, without its start. -/
abbrev Moves (α : Type) := Player → α → α → Prop

@[simp] theorem Player.other_left : left.other = right := rfl
@[simp] theorem Player.other_right : right.other = left := rfl
@[simp] theorem Player.other_other (P : Player) : P.other.other = P := by cases P <;> rfl
@[simp] theorem Player.other_ne (P : Player) : P.other ≠ P := by cases P <;> simp

variable {α : Type}

/-- The first `n` moves of a play, and then one to `q`. -/
def extend (play : Nat → α) (n : Nat) (q : α) (i : Nat) : α := if i ≤ n then play i else q

theorem extend_old {play : Nat → α} {n i q} (h : i ≤ n) : extend play n q i = play i := if_pos h

@[simp] theorem extend_new {play : Nat → α} {n q} : extend play n q (n + 1) = q :=
  if_neg (by omega)

/-- A property of finite plays that one more move can always keep is kept by an endless play. -/
theorem exists_endless (I : (Nat → α) → Nat → Prop)
    (congr : ∀ f g n, (∀ i ≤ n, f i = g i) → I f n → I g n)
    (step : ∀ f n, I f n → ∃ q, I (extend f n q) (n + 1))
    {play n} (start : I play n) : ∃ endless, ∀ k, I endless (n + k) := by
  let stage (k : Nat) : { f // I f (n + k) } :=
    k.rec ⟨play, start⟩ fun k f => ⟨_, (step f.1 (n + k) f.2).choose_spec⟩
  have settled : ∀ k d i, i ≤ n + k → (stage (k + d)).1 i = (stage k).1 i := by
    intro k d i hi
    induction d with
    | zero => rfl
    | succ d ih => exact (extend_old (by omega : i ≤ n + (k + d))).trans ih
  refine ⟨fun i => (stage i).1 i, fun k => congr _ _ _ (fun i hi => ?_) (stage k).2⟩
  rw [← settled k i i hi, Nat.add_comm k i, settled i k i (by omega)]

variable {G : Game} {P : Player} {f g : Nat → G.Position} {n : Nat}

theorem IsPlay.congr (same : ∀ i ≤ n, f i = g i) (h : IsPlay G P f n) : IsPlay G P g n :=
  ⟨same 0 (by omega) ▸ h.1, fun i hi => same i (by omega) ▸ same (i + 1) hi ▸ h.2 i hi⟩

theorem IsPlay.extend {q} (h : IsPlay G P f n) (move : G.move (turn P n) (f n) q) :
    IsPlay G P (extend f n q) (n + 1) := by
  have old : IsPlay G P (Onside.extend f n q) n := h.congr fun _ hi => (extend_old hi).symm
  refine ⟨old.1, fun i hi => ?_⟩
  rcases Nat.lt_succ_iff_lt_or_eq.mp hi with hi | rfl
  · exact old.2 i hi
  · rwa [extend_new, extend_old (Nat.le_refl i)]

variable {σ : Strategy G}

theorem Strategy.pick_congr (same : ∀ i ≤ n, f i = g i) : σ.pick f n = σ.pick g n :=
  congrArg σ (List.map_congr_left fun i hi => same i (Nat.le_of_lt_succ (List.mem_range.mp hi)))

theorem LeftFollows.congr (same : ∀ i ≤ n, f i = g i) (h : LeftFollows σ P f n) :
    LeftFollows σ P g n := by
  refine ⟨h.1.congr same, fun i hi hers => ?_⟩
  rw [← same (i + 1) hi, h.2 i hi hers]
  exact σ.pick_congr fun j hj => same j (by omega)

theorem LeftFollows.shorter {m} (h : LeftFollows σ P f n) (le : m ≤ n) : LeftFollows σ P f m :=
  ⟨⟨h.1.1, fun i hi => h.1.2 i (by omega)⟩, fun i hi => h.2 i (by omega)⟩

theorem LeftFollows.extend {q} (h : LeftFollows σ P f n) (move : G.move (turn P n) (f n) q)
    (picked : turn P n = left → q = σ.pick f n) : LeftFollows σ P (extend f n q) (n + 1) := by
  have same : ∀ i ≤ n, f i = Onside.extend f n q i := fun _ hi => (extend_old hi).symm
  refine ⟨h.1.extend move, fun i hi hers => ?_⟩
  rcases Nat.lt_succ_iff_lt_or_eq.mp hi with hi | rfl
  · exact (h.congr same).2 i hi hers
  · rw [extend_new, ← σ.pick_congr same, picked hers]

end Onside
