import Onside.Certificates.Found

/-! The concrete theorems. `decide +kernel` has Lean's kernel check a certificate. -/
namespace Onside
open Table

theorem not_finite_sides : NotFiniteSides := by
  simp only [NotFiniteSides, R6_eq]
  refine ⟨ShowsStopper.sound (heights := Found.firstTerm) (by decide +kernel),
    ShowsStopper.sound (heights := Found.secondTerm) (by decide +kernel), ?_⟩
  rintro ⟨S, stopper, same⟩
  exact Found.sumOfTerms.denies (by decide +kernel)
    ⟨S, stopper, Game.equiv_trans (Game.equiv_symm (add_equiv ..)) same⟩

open Found in
theorem not_stability : NotStability := by
  simp only [NotStability, R6_eq]
  refine ⟨⟨ShowsStopper.sound (heights := unstable) (by decide +kernel),
    fun _ _ _ => ShowsNoLongCycle.sound (ranks := unstableRanks) (by decide +kernel)⟩,
    degree.table.game, innerDownsum.table.game, upsumVariety.table.game, innerUpsum.table.game,
    downsumVariety.table.game, ?_⟩
  simp only [← neg_game]
  exact ⟨degree.upsum (by decide +kernel), degreeUpsum.upsum (by decide +kernel),
    degreeDownsum.downsum (by decide +kernel), innerDownsum.downsum (by decide +kernel),
    upsumVariety.upsum (by decide +kernel), innerUpsum.upsum (by decide +kernel),
    downsumVariety.downsum (by decide +kernel),
    ShowsUnequal.sound (verdicts := varieties) (by decide +kernel)⟩

/-- Each member of a list has the certificate that stands at its place in another. -/
abbrev EachShown {α β} (shows : α → β → Prop) (list : List α) (certificates : List β) :=
  list.length ≤ certificates.length ∧ ∀ pair ∈ list.zip certificates, shows pair.1 pair.2

theorem EachShown.exists {α β} {shows : α → β → Prop} {list certificates x}
    (h : EachShown shows list certificates) (mem : x ∈ list) : ∃ c, shows x c := by
  obtain ⟨pair, zipped, rfl⟩ := List.mem_map.mp ((List.map_fst_zip h.1).symm ▸ mem)
  exact ⟨_, h.2 pair zipped⟩

/-- Each region is unequal to each later one. -/
def allUnequal : List Nat → List (List Packed) → Bool
  | [], _ => true
  | a :: later, certificates => allUnequal later certificates.tail &&
    EachShown (fun b => ShowsUnequal (region a) (region b)) later (certificates.headD [])

theorem allUnequal_sound {codes certificates} (h : allUnequal codes certificates) :
    codes.Pairwise fun a b => ¬ R6 a ≈ R6 b := by
  induction codes generalizing certificates with
  | nil => exact .nil
  | cons a later ih =>
    have ⟨rest, first⟩ := Bool.and_eq_true_iff.mp h
    refine .cons (fun b mem => ?_) (ih rest)
    rw [R6_eq, R6_eq]
    exact ((of_decide_eq_true first).exists mem).elim fun _ => ShowsUnequal.sound

theorem six_positions_suffice : SixPositionsSuffice := by
  refine ⟨rfl, fun code mem => ?_,
    allUnequal_sound (certificates := Found.pairs) (by decide +kernel)⟩
  have denied : EachShown (fun code c => c.Denies (region code)) theTwentyFour Found.twentyFour :=
    by decide +kernel
  exact R6_eq code ▸ (denied.exists mem).elim fun c => c.denies

end Onside
