import Onside.Difference

/-! The order as either player sees it, so that one proof serves both. -/
namespace Onside
open Player

variable {α β γ : Type} {A : Moves α} {B : Moves β} {C : Moves γ} {a a' : α} {b b' : β} {c : γ}
  {P : Player}

/-- `a` is at least as good as `b` for `P`. -/
def Good (P : Player) (A : Moves α) (a : α) (B : Moves β) (b : β) : Prop :=
  match P with | left => Ge A a B b | right => Ge B b A a

/-- `a ▷ b` for Left, and `b ▷ a` for Right. -/
def Ahead (P : Player) (A : Moves α) (a : α) (B : Moves β) (b : β) : Prop :=
  match P with | left => Beats A a B b | right => Beats B b A a

theorem asGood_iff {G : Game} {x y} : G.AsGood P x y ↔ Good P G.move x G.move y := by
  cases P <;> exact atLeast_iff

theorem good_other : Good P.other A a B b ↔ Good P B b A a := by cases P <;> rfl

theorem ahead_other : Ahead P.other A a B b ↔ Ahead P B b A a := by cases P <;> rfl

theorem good_iff : Good P A a B b ↔
    (∀ a', A P.other a a' → Ahead P A a' B b) ∧ ∀ b', B P b b' → Ahead P A a B b' := by
  cases P
  · exact ge_iff
  · exact ge_iff.trans and_comm

theorem ahead_iff : Ahead P A a B b ↔
    (∃ a', A P a a' ∧ Good P A a' B b) ∨ ∃ b', B P.other b b' ∧ Good P A a B b' := by
  cases P
  · exact beats_iff
  · exact beats_iff.trans or_comm

theorem Equal.good (h : Equal A a B b) : Good P A a B b := by
  cases P
  · exact h.1
  · exact h.2

theorem Good.refl : Good P A a A a := Equal.refl.good

theorem Good.antisymm (ab : Good P A a B b) (ba : Good P B b A a) : Equal A a B b := by
  cases P
  · exact ⟨ab, ba⟩
  · exact ⟨ba, ab⟩

theorem Good.trans (ab : Good P A a B b) (bc : Good P B b C c) : Good P A a C c := by
  cases P
  · exact Wins.trans ab bc
  · exact Wins.trans bc ab

/-- Equal games compare alike. -/
theorem good_congr (first : Equal A a B b) (second : Equal A a' B b') :
    Good P A a A a' ↔ Good P B b B b' :=
  ⟨fun h => first.symm.good.trans (h.trans second.good),
    fun h => first.good.trans (h.trans second.symm.good)⟩

theorem Good.trans_ahead (ab : Good P A a B b) (bc : Ahead P B b C c) : Ahead P A a C c := by
  cases P
  · exact Wins.compose.1 ab bc
  · exact Wins.trans bc ab

theorem ahead_of_not_good (h : ¬ Good P A a B b) : Ahead P B b A a := by
  cases P <;> exact beats_of_not_ge h

theorem ahead_of_option (move : A P a a') : Ahead P A a A a' :=
  ahead_iff.mpr (.inl ⟨a', move, .refl⟩)

/-- Among finitely many positions of some kind, each is below a best one. -/
theorem exists_best (all : List α) (kind : α → Prop) (listed : ∀ x, kind x → x ∈ all) (h : kind a) :
    ∃ x, kind x ∧ Good P A x A a ∧ ∀ y, kind y → Good P A y A x → Good P A x A y := by
  suffices ∃ x, kind x ∧ Good P A x A a ∧ ∀ y ∈ all, kind y → Good P A y A x → Good P A x A y from
    this.imp fun x ⟨ofKind, good, best⟩ => ⟨ofKind, good, fun y h => best y (listed y h) h⟩
  clear listed
  induction all with
  | nil => exact ⟨a, h, .refl, nofun⟩
  | cons z rest ih =>
    obtain ⟨x, ofKind, good, best⟩ := ih
    by_cases better : kind z ∧ Good P A z A x
    · refine ⟨z, better.1, better.2.trans good, List.forall_mem_cons.mpr ⟨fun _ => id, ?_⟩⟩
      exact fun y mem h above => better.2.trans (best y mem h (above.trans better.2))
    · exact ⟨x, ofKind, good,
        List.forall_mem_cons.mpr ⟨fun h above => (better ⟨h, above⟩).elim, best⟩⟩

end Onside
