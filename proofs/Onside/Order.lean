import Onside.Plays

/-! The onside order as a fixed point, and claims 1 to 3. -/
namespace Onside
open Player

variable {α β γ : Type} {A : Moves α} {B : Moves β} {C : Moves γ}

/-- In `a − b` with this player to move, Left can force a win, or a move in `a` into `W`. -/
inductive Returns (A : Moves α) (B : Moves β) (W : Player → α → β → Prop) (a : α) :
    Player → β → Prop
  | inFirst {b} a' : A left a a' → W right a' b → Returns A B W a left b
  | inSecond {b} b' : B right b b' → Returns A B W a right b' → Returns A B W a left b
  | wait {b} : (∀ a', A right a a' → W left a' b) → (∀ b', B left b b' → Returns A B W a left b') →
      Returns A B W a right b

/-- Left wins `a − b` with `P` to move: it lies in a set to which she can always return. -/
def Wins (A : Moves α) (B : Moves β) (P : Player) (a : α) (b : β) :=
  ∃ W : Player → α → β → Prop, (∀ P a b, W P a b → Returns A B W a P b) ∧ W P a b

/-- `a ≥ b`. -/
abbrev Ge (A : Moves α) (a : α) (B : Moves β) (b : β) := Wins A B right a b
/-- `a ▷ b`: Left wins `a − b` moving first. -/
abbrev Beats (A : Moves α) (a : α) (B : Moves β) (b : β) := Wins A B left a b
/-- `a` and `b` have the same onside. -/
def Equal (A : Moves α) (a : α) (B : Moves β) (b : β) := Ge A a B b ∧ Ge B b A a

variable {a a' : α} {b b' : β} {c : γ} {P : Player}

theorem Returns.mono {V W : Player → α → β → Prop} (h : Returns A B V a P b)
    (larger : ∀ P a b, V P a b → W P a b) : Returns A B W a P b := by
  induction h with
  | inFirst a' move inV => exact .inFirst a' move (larger _ _ _ inV)
  | inSecond b' move _ ih => exact .inSecond b' move ih
  | wait inV _ ih => exact .wait (fun a' move => larger _ _ _ (inV a' move)) ih

theorem Wins.returns (h : Wins A B P a b) : Returns A B (Wins A B) a P b :=
  have ⟨W, closed, inW⟩ := h
  (closed _ _ _ inW).mono fun _ _ _ inW => ⟨W, closed, inW⟩

theorem Returns.wins (h : Returns A B (Wins A B) a P b) : Wins A B P a b :=
  ⟨fun P a b => Returns A B (Wins A B) a P b, fun _ _ _ h => h.mono fun _ _ _ => Wins.returns, h⟩

/-- Left wins a set if she can always return to it, or to a state that she is known to win. -/
theorem wins_of_returns (W : Player → α → β → Prop)
    (closed : ∀ P a b, W P a b → Returns A B (fun P a b => W P a b ∨ Wins A B P a b) a P b)
    (h : W P a b) : Wins A B P a b :=
  ⟨fun P a b => W P a b ∨ Wins A B P a b,
    fun _ _ _ h => h.elim (closed _ _ _) fun h => h.returns.mono fun _ _ _ => .inr, .inl h⟩

theorem Wins.returns_or {W : Player → α → β → Prop} (h : Wins A B P a b) :
    Returns A B (fun P a b => W P a b ∨ Wins A B P a b) a P b :=
  h.returns.mono fun _ _ _ => .inr

/-- **Claim 1**, with Right to move. -/
theorem ge_iff : Ge A a B b ↔
    (∀ a', A right a a' → Beats A a' B b) ∧ ∀ b', B left b b' → Beats A a B b' := by
  refine ⟨fun h => ?_, fun h => Returns.wins (.wait h.1 fun b' move => (h.2 b' move).returns)⟩
  cases h.returns with
  | wait first second => exact ⟨first, fun b' move => (second b' move).wins⟩

/-- **Claim 1**, with Left to move. -/
theorem beats_iff : Beats A a B b ↔
    (∃ a', A left a a' ∧ Ge A a' B b) ∨ ∃ b', B right b b' ∧ Ge A a B b' := by
  constructor
  · intro h
    cases h.returns with
    | inFirst a' move ge => exact .inl ⟨a', move, ge⟩
    | inSecond b' move ge => exact .inr ⟨b', move, ge.wins⟩
  · rintro (⟨a', move, ge⟩ | ⟨b', move, ge⟩)
    · exact Returns.wins (.inFirst a' move ge)
    · exact Returns.wins (.inSecond b' move ge.returns)

/-- **Claim 2**. Left plays `a − c` by imagining `a − b` and `b − c`, one of which she may start. -/
theorem Wins.compose :
    (Ge A a B b → Wins B C P b c → Wins A C P a c) ∧
    (Beats A a B b → Ge B b C c → Beats A a C c) := by
  let W (P : Player) a c := ∃ b, Ge A a B b ∧ Wins B C P b c ∨ P = left ∧ Beats A a B b ∧ Ge B b C c
  have relay : ∀ a Q b, Returns A B (Wins A B) a Q b →
      (Q = right → ∀ P c, Wins B C P b c → Returns A C W a P c) ∧
      (Q = left → ∀ c, Ge B b C c → Returns A C W a left c) := by
    intro a Q b first
    induction first with
    | inFirst a' move ge => exact ⟨nofun, fun _ c bc => .inFirst a' move ⟨_, .inl ⟨ge, bc⟩⟩⟩
    | inSecond b' move _ ih =>
      exact ⟨nofun, fun _ c bc => ih.1 rfl _ _ ((ge_iff.mp bc).1 b' move)⟩
    | @wait b beats _ ih =>
      refine ⟨fun _ P c bc => ?_, nofun⟩
      have second := bc.returns
      clear bc
      induction second with
      | inFirst b' move ge => exact (ih b' move).2 rfl _ ge
      | inSecond c' move _ ih => exact .inSecond c' move ih
      | wait inB inC ih =>
        exact .wait (fun a' move => ⟨b, .inr ⟨rfl, beats a' move, (Returns.wait inB inC).wins⟩⟩) ih
  have closed : ∀ P a c, W P a c → Returns A C W a P c := by
    rintro P a c ⟨b, ⟨ab, bc⟩ | ⟨rfl, ab, bc⟩⟩
    · exact (relay _ _ _ ab.returns).1 rfl _ _ bc
    · exact (relay _ _ _ ab.returns).2 rfl _ bc
  exact ⟨fun ab bc => ⟨W, closed, b, .inl ⟨ab, bc⟩⟩,
    fun ab bc => ⟨W, closed, b, .inr ⟨rfl, ab, bc⟩⟩⟩

theorem Wins.trans {Q} (ab : Wins A B Q a b) (bc : Ge B b C c) : Wins A C Q a c := by
  cases Q
  · exact (Wins.compose (P := left)).2 ab bc
  · exact Wins.compose.1 ab bc

/-- **Claim 3**. -/
theorem beats_of_not_ge (h : ¬ Ge A a B b) : Beats B b A a := by
  let V (P : Player) b a := ¬ Wins A B P.other a b
  refine ⟨V, fun P b a lost => Classical.byContradiction fun stuck => lost ?_, h⟩
  refine wins_of_returns (fun P a b => ¬ Returns B A V b P.other a) ?_ (by simpa using stuck)
  intro P a b stuck
  cases P
  · refine Classical.byContradiction fun none => stuck (.wait ?_ ?_)
    · exact fun b' move (won : Ge ..) => none (.inSecond b' move won.returns_or)
    · exact fun a' move => Classical.byContradiction fun no => none (.inFirst a' move (.inl no))
  · refine .wait (fun a' move => .inl fun back => stuck (.inSecond a' move back)) fun b' move => ?_
    exact Wins.returns_or (Classical.byContradiction fun lost => stuck (.inFirst b' move lost))

end Onside
