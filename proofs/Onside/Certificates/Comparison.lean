import Onside.Certificates.Tables

/-! A certificate of who wins each state of a difference `A − B`.

An entry is twice a rank, plus one if Right wins. Where Left wins, the rank falls with each move in
`B`, so play cannot stay there. Where Right wins, it never rises, and it falls with each move
in `A`, so he can bring those to an end. -/
namespace Onside
open Player

variable (A B : Table) (verdicts : Packed)

def verdict (P : Player) (a b : Nat) : Nat := verdicts.entry P (b.add (B.size.mul a))

def isWon (P : Player) (a b : Nat) : Bool := ((verdict B verdicts P a b).mod 2).beq 0

/-- The entries of a pair of positions follow from those that its moves lead to. -/
def isJustified (a b : Nat) : Bool :=
  let won := isWon B verdicts
  let rank := verdict B verdicts
  (bif won left a b then
    (A.options left a).any (won right · b) ||
    (B.options right b).any fun b' => won right a b' && (rank right a b').blt (rank left a b)
  else
    (A.options left a).all (fun a' => !won right a' b && (rank right a' b).blt (rank left a b)) &&
    (B.options right b).all fun b' => !won right a b' && (rank right a b').ble (rank left a b)) &&
  bif won right a b then
    (A.options right a).all (won left · b) &&
    (B.options left b).all fun b' => won left a b' && (rank left a b').blt (rank right a b)
  else
    (A.options right a).any (fun a' => !won left a' b && (rank left a' b).blt (rank right a b)) ||
    (B.options left b).any fun b' => !won left a b' && (rank left a b').ble (rank right a b)

abbrev Compares : Prop :=
  (List.range A.size).all fun a => (List.range B.size).all (isJustified A B verdicts a)

variable {A B verdicts} {P : Player} {a b : Nat}

theorem Compares.justified (h : Compares A B verdicts) (ha : a < A.size) (hb : b < B.size) :
    isJustified A B verdicts a b :=
  List.all_eq_true.mp (List.all_eq_true.mp h a (List.mem_range.mpr ha)) b (List.mem_range.mpr hb)

theorem Compares.wins (h : Compares A B verdicts) (ha : a < A.size) (hb : b < B.size)
    (won : isWon B verdicts P a b) : Wins A.move B.move P a b := by
  refine ⟨fun P a b => a < A.size ∧ b < B.size ∧ isWon B verdicts P a b, ?_, ha, hb, won⟩
  clear ha hb won
  rintro P a b ⟨ha, hb, won⟩
  induction rank : verdict B verdicts P a b using Nat.strongRecOn generalizing P b with | ind _ ih
  subst rank
  have ⟨first, second⟩ := Bool.and_eq_true_iff.mp (h.justified ha hb)
  cases P
  · simp [won] at first
    rcases first with ⟨a', move, won⟩ | ⟨b', move, won, falls⟩
    · exact .inFirst a' move ⟨A.closed ha move, hb, won⟩
    · exact .inSecond b' move (ih _ falls _ _ (B.closed hb move) won rfl)
  · simp [won] at second
    exact .wait (fun a' move => ⟨A.closed ha move, hb, second.1 a' move⟩)
      fun b' move => ih _ (second.2 b' move).2 _ _ (B.closed hb move) (second.2 b' move).1 rfl

theorem Compares.loses (h : Compares A B verdicts) (bound : Nat) : ∀ {P a b}, a < A.size →
    b < B.size → verdict B verdicts P a b ≤ bound → isWon B verdicts P a b = false →
    ¬ Wins A.move B.move P a b := by
  induction bound using Nat.strongRecOn with | ind bound lower
  intro P a b ha hb rank lost wins
  have returns := wins.returns
  clear wins
  induction returns with
  | inFirst a' move ge =>
    have first := (Bool.and_eq_true_iff.mp (h.justified ha hb)).1
    simp [lost] at first
    have ⟨lost, falls⟩ := first.1 a' move
    exact lower _ (by omega) (A.closed ha move) hb (Nat.le_refl _) lost ge
  | inSecond b' move _ ih =>
    have first := (Bool.and_eq_true_iff.mp (h.justified ha hb)).1
    simp [lost] at first
    have ⟨lost, stays⟩ := first.2 b' move
    exact ih (B.closed hb move) (by omega) lost
  | wait beats _ ih =>
    have second := (Bool.and_eq_true_iff.mp (h.justified ha hb)).2
    simp [lost] at second
    rcases second with ⟨a', move, lost, falls⟩ | ⟨b', move, lost, stays⟩
    · exact lower _ (by omega) (A.closed ha move) hb (Nat.le_refl _) lost (beats a' move)
    · exact ih b' move (B.closed hb move) (by omega) lost

theorem Compares.wins_iff (h : Compares A B verdicts) (ha : a < A.size) (hb : b < B.size) :
    Wins A.move B.move P a b ↔ isWon B verdicts P a b :=
  ⟨fun wins => Bool.of_not_eq_false (h.loses _ ha hb (Nat.le_refl _) · wins), h.wins ha hb⟩

abbrev ShowsAtLeast (A B : Table) (verdicts : Packed) :=
  Compares A B verdicts ∧ isWon B verdicts right 0 0
abbrev ShowsNotAtLeast (A B : Table) (verdicts : Packed) :=
  Compares A B verdicts ∧ ¬ isWon B verdicts right 0 0

theorem ShowsAtLeast.sound (h : ShowsAtLeast A B verdicts) : A.game ≽ B.game :=
  atLeast_iff.mpr (h.1.wins A.nonempty B.nonempty h.2)

theorem ShowsNotAtLeast.sound (h : ShowsNotAtLeast A B verdicts) : ¬ A.game ≽ B.game :=
  fun ge => h.2 ((h.1.wins_iff A.nonempty B.nonempty).mp (atLeast_iff.mp ge))

/-- The comparison fails, one way round or the other. -/
abbrev ShowsUnequal (A B : Table) (verdicts : Packed) :=
  ShowsNotAtLeast A B verdicts ∨ ShowsNotAtLeast B A verdicts

theorem ShowsUnequal.sound (h : ShowsUnequal A B verdicts) : ¬ A.game ≈ B.game :=
  fun same => h.elim (·.sound same.1) (·.sound same.2)

end Onside
