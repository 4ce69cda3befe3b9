import Onside.Difference

/-! Games in a form with which the kernel can compute. It is several times faster with `Bool` than
with `Decidable`, and with `Nat.add` than with `+`, so the inner loops use those. -/
namespace Onside
open Player

instance {fact : Player → Prop} [DecidablePred fact] : Decidable (∀ P, fact P) :=
  decidable_of_iff (fact left ∧ fact right)
    ⟨fun h P => P.casesOn h.1 h.2, fun h => ⟨h left, h right⟩⟩

/-- A list of positions for each position and player. -/
abbrev Rows := List (List Nat × List Nat)

def Rows.get (rows : Rows) : Player → Nat → List Nat
  | left, p => (rows.getD p ([], [])).1
  | right, p => (rows.getD p ([], [])).2

/-- Numbers of so many bits each, packed into one from its low end. -/
structure Packed where (bits all : Nat)

def Packed.get (packed : Packed) (i : Nat) : Nat :=
  (packed.all.shiftRight (packed.bits.mul i)).mod (Nat.pow 2 packed.bits)

/-- Left's entry for the place `i` comes just before Right's. -/
def Packed.entry (packed : Packed) : Player → Nat → Nat
  | left, i => packed.get (i.mul 2)
  | right, i => packed.get ((i.mul 2).add 1)

/-- A game on the positions below `size`, which starts at 0. -/
structure Table where
  size : Nat
  options : Player → Nat → List Nat
  nonempty : 0 < size
  closed : ∀ {P p q}, p < size → q ∈ options P p → q < size

namespace Table

def move (A : Table) : Moves Nat := fun P p q => q ∈ A.options P p
def game (A : Table) : Game := ⟨Nat, A.move, 0⟩

def ofRows (rows : Rows) : Table where
  size := (rows.flatMap fun row => row.1 ++ row.2).max?.getD 0 + 1
  options := rows.get
  nonempty := Nat.succ_pos _
  closed {P p q} _ mem := by
    refine Nat.lt_succ_of_le (List.le_max?_getD_of_mem (List.mem_flatMap.mpr ?_))
    cases row : rows[p]? <;> cases P <;> simp [Rows.get, row] at mem <;>
      exact ⟨_, List.mem_of_getElem? row, by simp [mem]⟩

theorem listed_eq (rows : Rows) : listed rows = (ofRows rows).game :=
  congrArg (Game.mk Nat · 0) (funext fun P => by cases P <;> rfl)

def region (code : Nat) : Table :=
  let options bit := (List.range 6).filter fun q => code.testBit (bit + q)
  ofRows ((List.range 6).map fun p => (options (6 * p), options (36 + 6 * p)))

theorem R6_eq (code : Nat) : R6 code = (region code).game := listed_eq _

def neg (A : Table) : Table := { A with options := fun P => A.options P.other, closed := A.closed }

theorem neg_game (A : Table) : A.neg.game = -A.game := rfl

/-- The pair of `a` and `b` is the position `b + B.size * a`. -/
def add (A B : Table) : Table where
  size := B.size * A.size
  options P p := (A.options P (p / B.size)).map (p % B.size + B.size * ·) ++
    (B.options P (p % B.size)).map (· + B.size * (p / B.size))
  nonempty := Nat.mul_pos B.nonempty A.nonempty
  closed {P p q} inside mem := by
    have fits : ∀ {a b}, a < A.size → b < B.size → b + B.size * a < B.size * A.size := fun ha hb =>
      Nat.lt_of_lt_of_le (by rw [Nat.mul_succ]; omega) (Nat.mul_le_mul_left B.size ha)
    have ⟨ha, hb⟩ := And.intro (Nat.div_lt_of_lt_mul inside) (Nat.mod_lt p B.nonempty)
    simp only [List.mem_append, List.mem_map] at mem
    rcases mem with ⟨a, move, rfl⟩ | ⟨b, move, rfl⟩
    · exact fits (A.closed ha move) hb
    · exact fits ha (B.closed hb move)

theorem add_equiv (A B : Table) : A.game + B.game ≈ (A.add B).game := by
  refine equiv_iff.mpr (equal_image (B := (A.add B).move)
    (fun p : Pair Nat Nat => p.second + B.size * p.first) (·.second < B.size) ?_ B.nonempty)
  rintro ⟨a, b, _⟩ (inside : b < B.size)
  have move_iff : ∀ P q, (A.add B).move P (b + B.size * a) q ↔
      (∃ a' ∈ A.options P a, b + B.size * a' = q) ∨ ∃ b' ∈ B.options P b, b' + B.size * a = q := by
    simp [move, add, Nat.add_mul_div_left _ _ B.nonempty, Nat.div_eq_of_lt inside,
      Nat.mod_eq_of_lt inside]
  constructor
  · rintro P ⟨a', b', _ | _⟩ ⟨move, rfl⟩
    · exact ⟨_, (move_iff ..).mpr (.inr ⟨b', move, rfl⟩), B.closed inside move, rfl⟩
    · exact ⟨_, (move_iff ..).mpr (.inl ⟨a', move, rfl⟩), inside, rfl⟩
  · intro P q either
    rcases (move_iff P q).mp either with ⟨a', move, rfl⟩ | ⟨b', move, rfl⟩
    · exact ⟨⟨a', b, true⟩, ⟨move, rfl⟩, inside, rfl⟩
    · exact ⟨⟨a, b', false⟩, ⟨move, rfl⟩, B.closed inside move, rfl⟩

theorem leads_inside (A : Table) {p : Nat} (leads : A.game.Leads A.game.start p) : p < A.size :=
  leads.rec (motive := fun (p : Nat) _ => p < A.size) A.nonempty fun _ move ih => A.closed ih move

theorem isFinite (A : Table) : IsFinite A.game :=
  ⟨List.range A.size, fun _ leads => List.mem_range.mpr (A.leads_inside leads)⟩

end Table
end Onside
