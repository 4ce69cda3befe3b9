import Onside.Arithmetic
import Onside.Certificates.Found

/-! Facts that the books have, from the definitions of `Statement.lean`. -/
namespace Onside
open Table

theorem on_add_off_is_endless : ¬ IsStopper (listed [([0], [])] + -listed [([0], [])]) := by
  intro stopper
  refine (isStopper_iff.mp stopper _ .here .left).induction
    (motive := fun _ (p : Pair Nat Nat) => ¬ (p.first = 0 ∧ p.second = 0)) ?_ ⟨rfl, rfl⟩
  rintro (_ | _) ⟨_, _, _⟩ ih ⟨⟨⟩, ⟨⟩⟩
  · exact ih (⟨0, 0, true⟩ : Pair Nat Nat) ⟨List.Mem.head _, rfl⟩ ⟨rfl, rfl⟩
  · exact ih (⟨0, 0, false⟩ : Pair Nat Nat) ⟨List.Mem.head _, rfl⟩ ⟨rfl, rfl⟩

theorem book_facts : BookFacts := by
  let on := ofRows [([0], [])]
  refine ⟨?_, ?_, ?_, ?_, on_add_off_is_endless, ?_, ?_, fun _ _ _ => AtLeast.trans,
    fun _ _ K ge => ⟨ge.add_right K, ge.add_left K⟩, fun _ _ stopper ge => ge.neg stopper⟩ <;>
    simp only [listed_eq, ← neg_game]
  · exact Game.equiv_symm (Found.overUnder.upsum (by decide +kernel)).2
  · exact Game.equiv_symm (Found.onOffUpsum.upsum (by decide +kernel)).2
  · exact Game.equiv_symm (Found.onOffDownsum.downsum (S := neg on) (A := on) (B := neg on)
      (by decide +kernel)).2
  · exact ShowsUnequal.sound (verdicts := Found.onOff) (by decide +kernel)
  · exact ShowsNotAtLeast.sound (verdicts := Found.starZero) (by decide +kernel)
  · exact ShowsNotAtLeast.sound (verdicts := Found.zeroStar) (by decide +kernel)

end Onside
