import Onside.Certificates.Comparison
import Onside.Stoppers

/-! Certificates that a game is a stopper, and that it is the upsum or downsum of two others. -/
namespace Onside
open Player

variable {A B S : Table} {heights : Packed}

/-- Each move of alternating play leads lower down. -/
abbrev ShowsStopper (A : Table) (heights : Packed) := ∀ P, ∀ p ∈ List.range A.size,
  ∀ q ∈ A.options P p, heights.entry P.other q < heights.entry P p

theorem ShowsStopper.sound (h : ShowsStopper A heights) : IsFiniteStopper A.game := by
  refine ⟨A.isFinite, isStopper_iff.mpr fun (p : Nat) leads P => ?_⟩
  have inside := A.leads_inside leads
  clear leads
  induction height : heights.entry P p using Nat.strongRecOn generalizing P p with | ind _ ih
  exact .intro fun q move =>
    ih _ (height ▸ h P p (List.mem_range.mpr inside) q move) q _ (A.closed inside move) rfl

/-- No move leads to a lower rank, and only a pass to the same one. -/
abbrev ShowsNoLongCycle (A : Table) (ranks : Packed) := ∀ P, ∀ p ∈ List.range A.size,
  ∀ q ∈ A.options P p, p = q ∨ ranks.get q < ranks.get p

theorem ShowsNoLongCycle.sound {ranks P p q} (h : ShowsNoLongCycle A ranks)
    (reached : A.game.Leads A.game.start p) (move : A.game.move P p q) (back : A.game.Leads q p) :
    p = q := by
  have step : ∀ {P p q}, A.game.Leads A.game.start p → A.game.move P p q →
      p = q ∨ ranks.get q < ranks.get p := fun reached move =>
    h _ _ (List.mem_range.mpr (A.leads_inside reached)) _ move
  have falls : ∀ r, A.game.Leads q r → ranks.get r ≤ ranks.get q := by
    intro r leads
    induction leads with
    | here => exact Nat.le_refl _
    | step leads last ih =>
      exact (step ((reached.step move).trans leads) last).elim (· ▸ ih) fun _ => by omega
  exact (step reached move).resolve_right (Nat.not_lt_of_le (falls p back))

/-- A stopper, and its comparison both ways with a sum. -/
structure SumCertificate where
  rows : Rows
  (heights above below : Packed)

def SumCertificate.table (sum : SumCertificate) := Table.ofRows sum.rows

abbrev ShowsUpsum (S A B : Table) (sum : SumCertificate) := ShowsStopper S sum.heights ∧
  ShowsAtLeast S (A.add B) sum.above ∧ ShowsAtLeast (A.add B) S sum.below

abbrev ShowsDownsum (S A B : Table) (sum : SumCertificate) := ShowsStopper S sum.heights ∧
  ShowsAtLeast S.neg (A.neg.add B.neg) sum.above ∧ ShowsAtLeast (A.neg.add B.neg) S.neg sum.below

theorem SumCertificate.upsum (sum : SumCertificate) (h : ShowsUpsum S A B sum) :
    IsUpsum S.game A.game B.game :=
  ⟨h.1.sound, Game.equiv_trans ⟨h.2.1.sound, h.2.2.sound⟩ (Game.equiv_symm (A.add_equiv B))⟩

theorem SumCertificate.downsum (sum : SumCertificate) (h : ShowsDownsum S A B sum) :
    IsDownsum S.game A.game B.game :=
  ⟨h.1.sound, Game.equiv_trans (G := S.neg.game) ⟨h.2.1.sound, h.2.2.sound⟩
    (Game.equiv_symm (A.neg.add_equiv B.neg))⟩

end Onside
